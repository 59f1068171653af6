package backtrackarcade.build;

import static backtrackarcade.build.Edit.*;
import static backtrackarcade.build.Mistake.*;

import backtrackarcade.build.Search.Cell;
import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Lists trial fixes that add a missing line: a direction, a check, a mark or an unmark. */
final class MissingLines {
    private static final List<String> STEPS = List.of("{-1, 0}", "{1, 0}", "{0, 1}", "{0, -1}");

    private final Search search;
    private final List<Edit> edits;

    MissingLines(Search search, List<Edit> edits) {
        this.search = search;
        this.edits = edits;
    }

    void list() {
        search.tablesOfNumbers().forEach(this::directionInTable);
        search.parts.forEach(this::directionInTable);
        for (Part method : search.methods) {
            Part body = Search.body(method);
            Search.cellsIn(body).forEach(cell -> edgeChecks(method, cell));
            List<Part> calls = search.movesIn(body);
            calls.forEach(call -> direction(call, calls));
            if (!calls.isEmpty()) {
                marks(method, calls.get(0));
                body.all().forEach(line -> undoing(line, calls));
                body.all().stream().filter(line -> line.start() < calls.get(0).start())
                        .forEach(line -> stops(method, line));
            }
        }
    }

    private void directionInTable(Part table) {
        if (table.tree() instanceof NewArrayTree array && table.typeName().equals("int[][]")
                && array.getInitializers() != null && array.getInitializers().size() == 3) {
            int end = table.child(array.getInitializers().get(2)).end();
            List<String> missing = STEPS.stream()
                    .filter(step -> !squeezed(table.text()).contains(squeezed(step))).toList();
            if (missing.size() == 1) {
                String text = table.with(end, end, ", " + missing.get(0));
                edits.add(new Edit(NO_DIRECTION, instead(table, text)));
            }
        }
    }

    /** Adds edits that copy a call such as `go(row - 1, col)` for a direction that is missing. */
    private void direction(Part call, List<Part> calls) {
        Part host = call;
        while (!(host.tree() instanceof StatementTree) && !host.parent().is(Kind.CONDITIONAL_OR)) {
            host = host.parent();
        }
        while (host.tree() instanceof StatementTree && !host.parent().is(Kind.METHOD)
                && search.movesIn(host.parent()).size() == 1) {
            host = host.parent();
        }
        for (Part way : call.all()) {
            for (String other : otherWays(way)) {
                String turned = squeezed(call.with(way, other));
                if (calls.stream().noneMatch(each -> squeezed(each.text()).equals(turned))) {
                    addDirection(host, way.text(), other);
                }
            }
        }
    }

    private List<String> otherWays(Part way) {
        if (way.is(Kind.PLUS, Kind.MINUS) && WordEdits.right(way).is(Kind.INT_LITERAL)) {
            return List.of(WordEdits.joined(way, way.is(Kind.PLUS) ? "-" : "+"));
        }
        boolean isNamed = way.isConstant() && way.isA(TypeKind.DECLARED);
        return isNamed ? search.constantsOf(way.type()) : List.of();
    }

    private void addDirection(Part host, String way, String other) {
        Change change;
        if (host.tree() instanceof ExpressionTree) {
            change = instead(host, host.text() + " || " + host.text().replace(way, other));
        } else if (host.tree() instanceof IfTree choice && !host.parent().is(Kind.BLOCK)
                || host.tree() instanceof IfTree chain && chain.getElseStatement() != null) {
            Part then = host.child(((IfTree) host.tree()).getThenStatement());
            String copy = host.with(then.end(), host.end(), "").replace(way, other);
            change = instead(host, copy + " else " + host.text());
        } else if (host.parent().is(Kind.BLOCK) && !host.is(Kind.VARIABLE, Kind.RETURN)) {
            change = after(host, host.text().replace(way, other));
        } else {
            return;
        }
        edits.add(new Edit(NO_DIRECTION, change));
    }

    /** Adds edits that insert a bounds check before a method first reads a cell of the grid. */
    private void edgeChecks(Part method, Cell cell) {
        Part statement = cell.whole().statement();
        while (!statement.parent().is(Kind.BLOCK)) {
            statement = statement.parent();
        }
        Part first = Search.cellsIn(method).get(0).whole();
        if (first.tree() != cell.whole().tree()) {
            return;
        }
        String row = cell.row().text(), column = cell.column().text();
        String firstLine = cell.line().with(cell.row(), "0");
        List<String> tests = new ArrayList<>(List.of(
                row + " < 0", row + " >= " + cell.grid().text() + size(cell.grid()),
                column + " < 0", column + " >= " + firstLine + size(cell.line())));
        tests.add(String.join(" || ", tests));
        for (String test : tests) {
            for (String refusal : refusals(method, statement)) {
                edits.add(new Edit(NO_EDGE_CHECK,
                        before(statement, "if (" + test + ") " + refusal)));
            }
        }
    }

    private static String size(Part sequence) {
        return sequence.isA(TypeKind.ARRAY) ? ".length"
                : sequence.typeName().startsWith("java.lang.") ? ".length()" : ".size()";
    }

    /** Lists statements that could reject a cell here, such as `return false;` or `continue;`. */
    private List<String> refusals(Part method, Part statement) {
        if (statement.parent().parent()
                .is(Kind.FOR_LOOP, Kind.ENHANCED_FOR_LOOP, Kind.WHILE_LOOP)) {
            return List.of("continue;");
        }
        TypeMirror result = ((ExecutableElement) method.element()).getReturnType();
        List<String> values = switch (result.getKind()) {
            case VOID -> List.of("");
            case INT -> List.of("0", "-1", "1");
            case BOOLEAN -> List.of("false", "true");
            default -> search.constantsOf(result).isEmpty()
                    ? List.of("null") : search.constantsOf(result);
        };
        return values.stream().map(value -> ("return " + value).strip() + ";").toList();
    }

    /** Adds edits that mark the current cell as visited, before the first recursive call. */
    private void marks(Part method, Part firstCall) {
        Set<String> lines = new LinkedHashSet<>();
        List<String> numbers = method.all().stream()
                .filter(part -> part.is(Kind.VARIABLE) && part.typeName().equals("int"))
                .map(part -> part.element().toString()).limit(2).toList();
        for (Part code : search.methods) {
            for (Cell cell : Search.cellsIn(code)) {
                if (!cell.whole().is(Kind.ARRAY_ACCESS)) {
                    continue;
                }
                List<String> targets = new ArrayList<>();
                if (numbers.size() == 2) {
                    targets.add(cell.grid().text() + "[" + String.join("][", numbers) + "]");
                }
                if (code == method) {
                    targets.add(cell.whole().text());
                }
                // A wall would do as a mark, but one of the program's own is better.
                List<String> values = new ArrayList<>(search.constantsOf(cell.whole().type()));
                values.sort(Comparator.comparing(search.lettersOfMazes()::contains));
                for (String value : values) {
                    targets.forEach(target -> lines.add(target + " = " + value + ";"));
                }
            }
        }
        for (Part part : method.all()) {
            if (part.calls().equals("contains") && part.receiver() != null) {
                lines.add(part.receiver().text() + ".add(" + part.arguments().get(0).text() + ");");
            }
            lines.addAll(withOtherConstants(part));
        }
        for (Part at = firstCall; !at.is(Kind.METHOD); at = at.parent()) {
            for (String line : at.parent().is(Kind.BLOCK) ? lines : Set.<String>of()) {
                edits.add(new Edit(NO_MARK, before(at, line)));
            }
        }
    }

    /** Adds edits that turn back at a cell which already has this line's mark, or at the exit. */
    private void stops(Part method, Part line) {
        if (!line.parent().is(Kind.BLOCK)) {
            return;
        } else if (line.tree() instanceof ExpressionStatementTree statement
                && statement.getExpression() instanceof AssignmentTree mark
                && mark.getVariable() instanceof ArrayAccessTree) {
            String isMarked = "if (" + mark.getVariable() + " == " + mark.getExpression() + ") ";
            refusals(method, line).forEach(
                    refusal -> edits.add(new Edit(UNREAD_MARK, before(line, isMarked + refusal))));
        } else if (line.tree() instanceof IfTree choice && choice.getElseStatement() == null) {
            Part then = line.child(choice.getThenStatement());
            List<Part> lines = then.is(Kind.BLOCK) ? then.statements() : List.of(then);
            Part last = lines.isEmpty() ? then : lines.get(lines.size() - 1);
            for (String refusal : refusals(method, line)) {
                if (last.is(Kind.EXPRESSION_STATEMENT) && search.movesIn(then).isEmpty()) {
                    edits.add(new Edit(NO_STOP, last == then
                            ? instead(last, "{ " + last.text() + " " + refusal + " }")
                            : after(last, refusal)));
                }
            }
        }
    }

    /** Adds edits that undo a line such as `path.add(cell)` after the recursive calls. */
    private void undoing(Part line, List<Part> calls) {
        if (!(line.tree() instanceof ExpressionStatementTree statement)) {
            return;
        }
        Part action = line.child(statement.getExpression());
        List<String> undone = new ArrayList<>(withOtherConstants(line));
        if (action.isStep()) {
            undone.add(((UnaryTree) action.tree()).getExpression() + "--;");
        } else if (action.receiver() != null && action.arguments().size() == 1) {
            String holder = action.receiver().text();
            if (action.calls().equals("push")) {
                undone.add(holder + ".pop();");
            } else if (action.calls().equals("add")
                    && action.receiver().typeName().contains("Set<")) {
                undone.add(holder + ".remove(" + action.arguments().get(0).text() + ");");
            } else if (action.calls().startsWith("add")) {
                undone.add(holder + ".remove(" + holder + ".size() - 1);");
                undone.add(holder + ".removeLast();");
            }
        }
        line.parent().statements().stream()
                .filter(later -> later.start() > line.start()
                        && calls.stream().anyMatch(later::holds))
                .reduce((earlier, later) -> later)
                .filter(last -> !last.is(Kind.RETURN))
                .ifPresent(last -> undone.forEach(
                        text -> edits.add(new Edit(NO_UNDO, after(last, text)))));
    }

    /** Returns copies of a line such as `set(row, col, PATH);`, each with another constant. */
    private List<String> withOtherConstants(Part line) {
        if (!(line.tree() instanceof ExpressionStatementTree statement)) {
            return List.of();
        }
        Part action = line.child(statement.getExpression());
        List<Part> values = action.tree() instanceof AssignmentTree store
                ? List.of(action.child(store.getExpression())) : action.arguments();
        Part value = values.isEmpty() ? null : values.get(values.size() - 1);
        if (value == null || !value.isConstant() || line.all().size() == 1
                || search.isRecursiveCall(action) || action.calls().equals("sleep")) {
            return List.of();
        }
        return search.constantsOf(value.type()).stream().map(it -> line.with(value, it)).toList();
    }

    private static String squeezed(String code) {
        return Source.withoutComments(code).replaceAll("\\s", "");
    }
}
