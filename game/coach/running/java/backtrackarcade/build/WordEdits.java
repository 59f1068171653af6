package backtrackarcade.build;

import static backtrackarcade.build.Edit.instead;
import static backtrackarcade.build.Mistake.*;

import backtrackarcade.build.Edit.Change;
import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;

/** Lists trial fixes that change one operator, constant or name, such as `<` to `<=`. */
final class WordEdits {
    private static final Map<Kind, Map<String, Mistake>> OTHER_OPERATORS = Map.of(
            Kind.LESS_THAN, Map.of("<=", BOUNDARY, ">", COMPARISON, ">=", COMPARISON),
            Kind.LESS_THAN_EQUAL, Map.of("<", BOUNDARY, ">", COMPARISON, ">=", COMPARISON),
            Kind.GREATER_THAN, Map.of(">=", BOUNDARY, "<", COMPARISON, "<=", COMPARISON),
            Kind.GREATER_THAN_EQUAL, Map.of(">", BOUNDARY, "<", COMPARISON, "<=", COMPARISON),
            Kind.EQUAL_TO, Map.of("!=", COMPARISON),
            Kind.NOT_EQUAL_TO, Map.of("==", COMPARISON),
            Kind.PLUS, Map.of("-", SIGN),
            Kind.MINUS, Map.of("+", SIGN));
    private static final List<List<String>> WAYS = List.of(
            List.of("U", "D", "L", "R"), List.of("u", "d", "l", "r"), List.of("N", "S", "W", "E"),
            List.of("up", "down", "left", "right"));
    /** A table with more numbers than eight pairs is a maze, and not a list of directions. */
    private static final int MOST_NUMBERS = 16;

    private final Search search;
    private final List<Edit> edits;
    /** Tests that could be widened in the same way, as when there is one for each direction. */
    private final Map<String, List<Change>> widenings = new TreeMap<>();
    /** For each two opposite moves, the changes that would write each as the other. */
    private final Map<String, List<Change>> exchanges = new TreeMap<>();

    WordEdits(Search search, List<Edit> edits) {
        this.search = search;
        this.edits = edits;
    }

    void list() {
        search.wholeProgram.forEach(this::assignmentInCondition);
        for (Part method : search.methods) {
            List<Part> parts = Search.body(method).all();
            repeatedSlips(parts);
            exchangedBounds(parts);
            for (Part part : parts) {
                if (part.tree() instanceof ExpressionTree && !isFixed(part)) {
                    operators(part);
                    conditions(part);
                    numbers(part);
                    constants(part);
                    moves(part);
                    names(part, method.all());
                    order(part);
                    turns(part);
                }
            }
        }
        widenings.values().forEach(changes -> edits.add(new Edit(NO_CASES, changes)));
        exchanges.values().forEach(changes -> edits.add(new Edit(WRONG_MOVE, changes)));
        for (Part table : search.tablesOfNumbers()) {
            List<Part> parts = table.all();
            if (parts.stream().filter(part -> part.is(Kind.INT_LITERAL)).count() <= MOST_NUMBERS) {
                parts.forEach(this::numbers);
            }
        }
    }

    /** Tells whether a part cannot be edited: a case label, or the header of a `for`. */
    private static boolean isFixed(Part part) {
        Part statement = part.statement();
        return part.parent().is(Kind.CASE) || statement.is(Kind.EXPRESSION_STATEMENT)
                && statement.parent().tree() instanceof ForLoopTree loop
                && loop.getStatement() != statement.tree();
    }

    private void add(Mistake mistake, Part part, String text) {
        edits.add(new Edit(mistake, instead(part, text)));
    }

    private void assignmentInCondition(Part part) {
        if (part.tree() instanceof AssignmentTree assignment && part.isA(TypeKind.BOOLEAN)
                && part.parent().is(Kind.PARENTHESIZED)) {
            add(ASSIGNS, part, part.child(assignment.getVariable()).text() + " == "
                    + part.child(assignment.getExpression()).text());
        }
    }

    /** Adds edits that mend every `go(row++, col)`, `cell == "#"` or `row > 0` at once. */
    private void repeatedSlips(List<Part> parts) {
        List<Change> steps = new ArrayList<>(), strings = new ArrayList<>();
        Map<String, List<Change>> bounds = new TreeMap<>(); // by what they would become
        for (Part part : parts) {
            OTHER_OPERATORS.getOrDefault(part.tree().getKind(), Map.of()).forEach((sign, why) -> {
                if (why == BOUNDARY) {
                    bounds.computeIfAbsent(sign + right(part).text(), alike -> new ArrayList<>())
                            .add(instead(part, joined(part, sign)));
                }
            });
            if (part.isStep() && search.isRecursiveCall(part.parent())) {
                String sign = part.tidyText().contains("++") ? " + 1" : " - 1";
                steps.add(instead(part, ((UnaryTree) part.tree()).getExpression() + sign));
            } else if (part.is(Kind.EQUAL_TO, Kind.NOT_EQUAL_TO)
                    && left(part).typeName().equals("java.lang.String")
                    && !right(part).is(Kind.NULL_LITERAL)) {
                strings.add(instead(part, (part.is(Kind.EQUAL_TO) ? "" : "!")
                        + left(part).text() + ".equals(" + right(part).text() + ")"));
            }
        }
        bounds.values().forEach(changes -> edits.add(new Edit(BOUNDARY, changes)));
        edits.add(new Edit(OLD_VALUE, steps));
        edits.add(new Edit(SAME_STRING, strings));
    }

    /** Adds an edit that exchanges a method's two bounds, as in `row < width && col < height`. */
    private void exchangedBounds(List<Part> parts) {
        List<Part> bounds = parts.stream().filter(part -> isBound(part) && !part.isConstant()
                && part.parent().is(Kind.LESS_THAN, Kind.LESS_THAN_EQUAL, Kind.GREATER_THAN,
                        Kind.GREATER_THAN_EQUAL) && !part.statement().is(Kind.FOR_LOOP)).toList();
        List<String> texts = bounds.stream().map(Part::tidyText).distinct().toList();
        if (texts.size() == 2) {
            edits.add(new Edit(WRONG_SIDE, bounds.stream().map(
                    it -> instead(it, texts.get(1 - texts.indexOf(it.tidyText())))).toList()));
        }
    }

    private void operators(Part part) {
        if (part.typeName().equals("java.lang.String")) {
            return;
        }
        new TreeMap<>(OTHER_OPERATORS.getOrDefault(part.tree().getKind(), Map.of()))
                .forEach((operator, mistake) -> add(mistake, part, joined(part, operator)));
        if (isConnective(part)) {
            // The other operator binds differently, so the whole chain is written out again.
            Part chain = part;
            while (isConnective(chain.parent())) {
                chain = chain.parent();
            }
            String other = part.is(Kind.CONDITIONAL_AND) ? "||" : "&&";
            add(CONNECTIVE, chain, chain.with(part, joined(part, other)));
            if (chain == part) {
                add(CONNECTIVE, part, part.text().replace(other.equals("||") ? "&&" : "||", other));
            }
            if (search.recursiveCallsIn(part).isEmpty()) {
                add(EXTRA_TEST, part, left(part).text());
                if (!isConnective(left(part))) {
                    add(EXTRA_TEST, part, right(part).text());
                }
            }
        }
    }

    private void conditions(Part part) {
        if (part.is(Kind.BOOLEAN_LITERAL)) {
            add(TRUTH, part, part.text().equals("true") ? "false" : "true");
        } else if (part.is(Kind.LOGICAL_COMPLEMENT)) {
            add(NEGATION, part, part.text().substring(1));
        } else if (part.isA(TypeKind.BOOLEAN) && !part.isTarget()
                && part.is(Kind.IDENTIFIER, Kind.MEMBER_SELECT, Kind.ARRAY_ACCESS,
                        Kind.METHOD_INVOCATION)
                && !part.parent().is(Kind.LOGICAL_COMPLEMENT, Kind.EXPRESSION_STATEMENT)) {
            add(NEGATION, part, "!" + part.text());
        }
    }

    private void numbers(Part part) {
        boolean isOfLength = part.parent().is(Kind.ARRAY_ACCESS)
                && part.parent().parent().tidyText().endsWith("].length"); // any row will do there
        if (!part.isA(TypeKind.INT) || part.isTarget() || isOfLength) {
            return;
        }
        if (part.tree() instanceof LiteralTree literal) {
            int value = (Integer) literal.getValue();
            if (part.parent().is(Kind.NEW_ARRAY)) {
                add(SIGN, part, String.valueOf(-value));
            }
            add(OFF_BY_ONE, part, String.valueOf(value + 1));
            if (value != 1 || !part.parent().is(Kind.PLUS, Kind.MINUS)) {
                add(OFF_BY_ONE, part, String.valueOf(value - 1));
            }
        } else if (part.is(Kind.PLUS, Kind.MINUS)) {
            if (right(part).text().equals("1")) {
                add(OFF_BY_ONE, part, left(part).text());
            }
        } else if (isBound(part) || search.isRecursiveCall(part.parent())
                || part.parent().is(Kind.RETURN, Kind.VARIABLE, Kind.NEW_CLASS)) {
            Mistake mistake = isBound(part) ? OFF_BY_ONE : NO_STEP;
            add(mistake, part, part.text() + " - 1");
            add(mistake, part, part.text() + " + 1");
        }
    }

    private static boolean isBound(Part part) {
        return part.parent().tree() instanceof BinaryTree test
                && part.parent().isA(TypeKind.BOOLEAN) && test.getRightOperand() == part.tree();
    }

    private void constants(Part part) {
        Part parent = part.parent();
        boolean isTested = parent.is(Kind.EQUAL_TO, Kind.NOT_EQUAL_TO) && isBound(part)
                || parent.calls().equals("equals");
        if (!part.isConstant() || part.isA(TypeKind.BOOLEAN)
                || part.isA(TypeKind.INT) && !isTested && !parent.is(Kind.ASSIGNMENT)) {
            return;
        }
        for (String other : search.constantsOf(part.type())) {
            add(CONSTANT, part, other);
            if (isTested && !other.equals(part.text())) {
                Change widened = overlookedCase(parent, parent.with(part, other));
                edits.add(new Edit(NO_CASE, widened));
                widenings.computeIfAbsent(part.text() + other, alike -> new ArrayList<>())
                        .add(widened);
            }
        }
    }

    /** Adds edits that write a move down as another: `path + 'R'` to `path + 'U'`. */
    private void moves(Part part) {
        if (part.is(Kind.CHAR_LITERAL, Kind.STRING_LITERAL)) {
            String word = ((LiteralTree) part.tree()).getValue().toString();
            WAYS.stream().filter(words -> words.contains(word)).flatMap(List::stream)
                    .forEach(other -> add(WRONG_MOVE, part, part.text().replace(word, other)));
            for (List<String> words : WAYS) {
                int at = words.indexOf(word);
                if (at >= 0) {
                    exchanges.computeIfAbsent(words.get(at / 2 * 2), pair -> new ArrayList<>())
                            .add(instead(part, part.text().replace(word, words.get(at ^ 1))));
                }
            }
        }
    }

    /** Returns a change that widens a test: `cell == '#'` to `cell == '#' || cell == 'v'`. */
    private Change overlookedCase(Part test, String otherTest) {
        boolean isNegated = test.parent().is(Kind.LOGICAL_COMPLEMENT);
        Part whole = isNegated ? test.parent() : test;
        String both = isNegated || test.is(Kind.NOT_EQUAL_TO)
                ? whole.text() + " && " + (isNegated ? "!" : "") + otherTest
                : whole.text() + " || " + otherTest;
        boolean bindsTighter = whole.parent().is(Kind.CONDITIONAL_AND) && both.contains(" || ");
        return instead(whole, bindsTighter ? "(" + both + ")" : both);
    }

    /** Adds edits that replace a variable or getter with another of its type: `row` to `col`. */
    private void names(Part part, List<Part> method) {
        if (!isName(part) || part.isConstant() && !part.isA(TypeKind.INT)
                || part.isTarget() && part.mayLackAValue()) {
            return;
        }
        for (Part other : method) {
            boolean isAlike = other.is(part.tree().getKind()) || isBound(part) && isBound(other);
            if (isAlike && isName(other) && other.typeName().equals(part.typeName())) {
                add(NAME, part, other.text());
            }
        }
        if (part.tree() instanceof MemberSelectTree length && part.tidyText().endsWith(".length")) {
            String array = part.child(length.getExpression()).tidyText();
            int index = array.indexOf('[');
            String other = index < 0 ? array + "[0]" : array.substring(0, index);
            add(boundsOtherIndex(part, index < 0) ? WRONG_SIDE : NAME, part, other + ".length");
        } else if (!part.is(Kind.IDENTIFIER)) {
            siblings(part);
        }
    }

    /** Tells whether a column is compared with the number of rows, or the other way round. */
    private boolean boundsOtherIndex(Part length, boolean countsRows) {
        Part bound = length.parent().is(Kind.MINUS) ? length.parent() : length;
        return isBound(bound) && search.methods.stream()
                .flatMap(method -> Search.cellsIn(method).stream())
                .map(cell -> (countsRows ? cell.column() : cell.row()).tidyText())
                .anyMatch(left(bound.parent()).tidyText()::equals);
    }

    /** Adds edits that put another of an object's fields or getters in place of this one. */
    private void siblings(Part part) {
        Element member = part.element();
        String name = member.getSimpleName().toString();
        int at = part.start() + part.text().lastIndexOf(name);
        for (Element other : member.getEnclosingElement().getEnclosedElements()) {
            if (part.source().trees.getTree(other) != null && other.getKind() == member.getKind()
                    && other.asType().toString().equals(member.asType().toString())) {
                add(NAME, part,
                        part.with(at, at + name.length(), other.getSimpleName().toString()));
            }
        }
    }

    private boolean isName(Part part) {
        return part.is(Kind.IDENTIFIER, Kind.MEMBER_SELECT)
                ? part.element() instanceof VariableElement && !part.text().equals("this")
                : search.isOwn(part.element()) && part.is(Kind.METHOD_INVOCATION)
                        && part.arguments().isEmpty() && !part.isA(TypeKind.VOID);
    }

    private void order(Part part) {
        List<Part> values = part.arguments();
        if (part.tree() instanceof ArrayAccessTree outer
                && outer.getExpression() instanceof ArrayAccessTree inner) {
            values = List.of(part.child(inner).child(inner.getIndex()),
                    part.child(outer.getIndex()));
        }
        for (int i = 1; i < values.size(); i++) {
            Part first = values.get(i - 1), second = values.get(i);
            if (first.typeName().equals(second.typeName())) {
                String between = part.source().text.substring(first.end(), second.start());
                add(ORDER_OF_VALUES, part, part.with(
                        first.start(), second.end(), second.text() + between + first.text()));
            }
        }
    }

    /** Adds edits that step along the other axis: `go(row - 1, col)` to `go(row, col - 1)`. */
    private void turns(Part call) {
        List<Part> values = call.arguments();
        for (int i = 1; i < values.size(); i++) {
            Part first = values.get(i - 1), second = values.get(i);
            for (String step : List.of(" - 1", " + 1")) {
                String pair;
                if (isOneAway(first) && second.isA(TypeKind.INT)) {
                    pair = left(first).text() + ", " + second.text() + step;
                } else if (isOneAway(second) && first.isA(TypeKind.INT)) {
                    pair = first.text() + step + ", " + left(second).text();
                } else {
                    continue;
                }
                add(WRONG_WAY, call, call.with(first.start(), second.end(), pair));
            }
        }
    }

    private static boolean isOneAway(Part value) {
        return value.is(Kind.PLUS, Kind.MINUS) && right(value).text().equals("1");
    }

    private static boolean isConnective(Part part) {
        return part.is(Kind.CONDITIONAL_AND, Kind.CONDITIONAL_OR);
    }

    /** Returns the text of `a < b` or the like with another operator, spaced as it was. */
    static String joined(Part binary, String operator) {
        int from = left(binary).end(), to = right(binary).start();
        String between = binary.source().text.substring(from, to);
        String bare = Source.withoutComments(between);
        int at = from + bare.indexOf(bare.strip());
        return binary.with(at, at + bare.strip().length(), operator);
    }

    static Part left(Part binary) {
        return binary.child(((BinaryTree) binary.tree()).getLeftOperand());
    }

    static Part right(Part binary) {
        return binary.child(((BinaryTree) binary.tree()).getRightOperand());
    }
}
