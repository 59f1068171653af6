package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.util.TreePath;
import java.util.*;
import java.util.stream.Stream;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.ElementFilter;

/** The student's code in which we try fixes: the search method, and the methods that it calls. */
final class Search {
    /** A read of `grid[row][column]`, or the same with `get` or `charAt`. */
    record Cell(Part whole, Part grid, Part line, Part row, Part column) {}

    private static final int MOST_CONSTANTS = 8;
    /** A string with no more kinds of letter than this may be a row of a maze. */
    private static final int LETTERS_OF_A_MAZE = 5;

    /** The search's methods and those that they call, the nearest first. */
    final List<Part> methods = new ArrayList<>();
    final List<Part> parts = new ArrayList<>();
    final List<Part> wholeProgram = new ArrayList<>();
    private final CallGraph graph;

    Search(String name, Compilation program, CallGraph graph) {
        this.graph = graph;
        Set<Element> reached = new LinkedHashSet<>();
        // A method that only starts the recursion may have the same name, so it comes later.
        Set<Element> declared = new LinkedHashSet<>(graph.recursive);
        declared.addAll(graph.declarations.keySet());
        for (Element method : declared) {
            if (method.getSimpleName().contentEquals(name)) {
                reached.add(method);
                reached.addAll(Reach.from(graph.declarations.get(method), program.task, graph));
            }
        }
        for (Element method : reached) {
            TreePath path = program.trees.getPath(method);
            Part part = new Part(program.sourceOf(path.getCompilationUnit()), path);
            if (part.end() >= 0 && ((MethodTree) part.tree()).getBody() != null) {
                methods.add(part);
                parts.addAll(body(part).all());
            }
        }
        for (Source source : program.sources) {
            wholeProgram.addAll(Part.of(source).all());
        }
    }

    static Part body(Part method) {
        return method.child(((MethodTree) method.tree()).getBody());
    }

    boolean isOwn(Element method) {
        return graph.declarations.containsKey(method);
    }

    boolean isRecursiveCall(Part part) {
        return part.is(Kind.METHOD_INVOCATION) && graph.recursive.contains(part.element());
    }

    List<Part> recursiveCallsIn(Part code) {
        return code.all().stream().filter(this::isRecursiveCall).toList();
    }

    /** Returns the recursive calls in `code` or, for a loop, the calls that queue a cell. */
    List<Part> movesIn(Part code) {
        boolean recurses = parts.stream().anyMatch(this::isRecursiveCall);
        return recurses ? recursiveCallsIn(code)
                : code.all().stream().filter(part -> Passes.ADDING.contains(part.calls()))
                        .filter(Search::isInALoop).toList();
    }

    private static boolean isInALoop(Part part) {
        return !part.is(Kind.METHOD) && (Passes.maySearch(part.tree()) || isInALoop(part.parent()));
    }

    /** Returns the arrays of numbers, such as lists of directions, in the search's fields. */
    List<Part> tablesOfNumbers() {
        Set<Element> used = new HashSet<>();
        parts.forEach(part -> used.add(part.element()));
        return wholeProgram.stream()
                .filter(part -> part.is(Kind.NEW_ARRAY) && part.parent().is(Kind.VARIABLE))
                .filter(table -> table.parent().element().getKind() == ElementKind.FIELD)
                .filter(table -> used.contains(table.parent().element()))
                .filter(table -> table.typeName().startsWith("int["))
                .toList();
    }

    /** Returns the constants, as they would be written, that a value of this type might have. */
    List<String> constantsOf(TypeMirror type) {
        if (type.getKind() == TypeKind.BOOLEAN) {
            return List.of("true", "false");
        }
        Set<String> found = new LinkedHashSet<>();
        if (type instanceof DeclaredType named && named.asElement().getKind() == ElementKind.ENUM) {
            Element owner = named.asElement();
            ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
                    .filter(field -> field.getKind() == ElementKind.ENUM_CONSTANT)
                    .forEach(constant -> found.add(spelling(owner) + constant));
        } else {
            boolean isLetter = type.getKind() == TypeKind.CHAR;
            for (Part part : isLetter ? concat(parts, wholeProgram) : parts) {
                if (part.isConstant() && part.typeName().equals(type.toString())
                        && (type.getKind() != TypeKind.INT || isComparedOrStored(part))) {
                    found.add(part.text());
                }
            }
        }
        if (type.getKind() == TypeKind.CHAR) {
            found.addAll(lettersOfMazes());
        }
        return found.stream().limit(MOST_CONSTANTS).toList();
    }

    /** Returns what the program writes before one of an enum's constants, such as `Cell.`. */
    private String spelling(Element owner) {
        return concat(parts, wholeProgram).stream()
                .filter(part -> part.is(Kind.MEMBER_SELECT) && part.isConstant())
                .filter(part -> part.element().getEnclosingElement() == owner)
                .map(part -> ((MemberSelectTree) part.tree()).getExpression() + ".")
                .findFirst().orElse(owner.getSimpleName() + ".");
    }

    private static boolean isComparedOrStored(Part constant) {
        return constant.parent().is(Kind.EQUAL_TO, Kind.NOT_EQUAL_TO, Kind.ASSIGNMENT, Kind.CASE);
    }

    List<String> lettersOfMazes() {
        return wholeProgram.stream().filter(part -> part.is(Kind.STRING_LITERAL))
                .map(part -> (String) ((LiteralTree) part.tree()).getValue())
                .filter(text -> text.chars().distinct().count()
                        <= Math.min(LETTERS_OF_A_MAZE, text.length() - 1))
                .flatMap(text -> text.chars().mapToObj(letter -> "'" + (char) letter + "'"))
                .toList();
    }

    static List<Cell> cellsIn(Part code) {
        List<Cell> cells = new ArrayList<>();
        for (Part part : code.all()) {
            List<Part> outer = sequenceAndIndex(part);
            List<Part> inner = outer == null ? null : sequenceAndIndex(outer.get(0));
            if (inner != null) {
                cells.add(new Cell(part, inner.get(0), outer.get(0), inner.get(1), outer.get(1)));
            }
        }
        return cells;
    }

    private static List<Part> sequenceAndIndex(Part part) {
        if (part.tree() instanceof ArrayAccessTree access) {
            return List.of(part.child(access.getExpression()), part.child(access.getIndex()));
        }
        boolean isRead = Set.of("get", "charAt").contains(part.calls()) && part.receiver() != null
                && part.arguments().size() == 1 && part.arguments().get(0).isA(TypeKind.INT);
        return isRead ? List.of(part.receiver(), part.arguments().get(0)) : null;
    }

    private static List<Part> concat(List<Part> first, List<Part> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
