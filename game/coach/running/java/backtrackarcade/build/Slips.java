package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;

/** Finds lines that compile but are probably mistakes, such as `solve(row++, col)`. */
final class Slips extends TreePathScanner<Void, Void> {
    private record Slip(int place, String kind, String message) {}

    /** A call such as `solve(row++, col)`. It matters only if the variable is an index. */
    private record OldValue(int place, Element variable, String message) {}

    private final CallGraph graph;
    private final Set<Element> searching;
    private final Indices indices = new Indices();
    /** The first mistake found of each kind. More would only repeat the same message. */
    private final Map<String, Slip> slips = new LinkedHashMap<>();
    private final List<OldValue> oldValues = new ArrayList<>();
    private Source source;
    private boolean isInSearch;

    Slips(CallGraph graph) {
        this.graph = graph;
        searching = graph.searching();
    }

    void lookIn(TreePath method, Source source) {
        this.source = source;
        isInSearch = searching.contains(source.trees.getElement(method));
        scan(method, null);
        if (isInSearch) {
            indices.scan(method, source);
        }
    }

    List<Map<String, Object>> found() {
        for (OldValue old : oldValues) {
            String kind = indices.isIndex(old.variable) ? "test" : "harmless";
            slips.putIfAbsent("old value " + kind, new Slip(old.place, kind, old.message));
        }
        indices.oddOneOut().ifPresent(odd -> slips.put("axes", new Slip(odd.place(), "axes",
                "This line has `" + odd.tree() + "`, where others have `" + indices.usual(odd)
                        + "`. Are row and column swapped?")));
        return slips.values().stream().sorted(Comparator.comparing(Slip::place))
                .map(slip -> Map.<String, Object>of(
                        "place", slip.place, "kind", slip.kind, "message", slip.message))
                .toList();
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        return null; // its methods have a turn of their own
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        if (tree.getExpression().getKind() == Kind.BOOLEAN_LITERAL && isTested(getCurrentPath())) {
            note("assigns " + source.place(tree), tree, "answer", "`" + tree + "` sets "
                    + tree.getVariable() + ", and does not test it. Write `" + tree.getVariable()
                    + " == " + tree.getExpression() + "`.");
        }
        return super.visitAssignment(tree, unused);
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void unused) {
        if (isInSearch && (tree.getKind() == Kind.EQUAL_TO || tree.getKind() == Kind.NOT_EQUAL_TO)
                && constant(tree.getRightOperand()) instanceof String) {
            note("strings", tree, "harmless", "`" + (tree.getKind() == Kind.EQUAL_TO ? "==" : "!=")
                    + "` asks whether two Strings are one object, and not whether they read the "
                    + "same, so it fails on text that was read in. Use `.equals("
                    + tree.getRightOperand() + ")`.");
        } else if (isInSearch && tree.getKind() == Kind.CONDITIONAL_OR) {
            lookAtEither(lastChoice(tree.getLeftOperand()), bare(tree.getRightOperand()));
        }
        return super.visitBinary(tree, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        if (isInSearch && graph.recursive.contains(elementOf(tree))) {
            for (ExpressionTree argument : tree.getArguments()) {
                if (argument.getKind() == Kind.POSTFIX_INCREMENT) {
                    noteOldValue((UnaryTree) argument, '+');
                } else if (argument.getKind() == Kind.POSTFIX_DECREMENT) {
                    noteOldValue((UnaryTree) argument, '-');
                }
            }
        }
        return super.visitMethodInvocation(tree, unused);
    }

    /** Notes a test such as `cell != '#' || cell != 'v'`, which is true of every cell. */
    private void lookAtEither(Tree first, Tree second) {
        if (first.getKind() == Kind.NOT_EQUAL_TO && first instanceof BinaryTree one
                && second.getKind() == Kind.NOT_EQUAL_TO && second instanceof BinaryTree other
                && one.getLeftOperand().toString().equals(other.getLeftOperand().toString())) {
            Object a = constant(one.getRightOperand()), b = constant(other.getRightOperand());
            if (a != null && b != null && a.getClass() == b.getClass() && !a.equals(b)) {
                note("always", first, "test",
                        one.getLeftOperand() + " always differs from one of these. Use `&&`.");
            }
        }
    }

    private void noteOldValue(UnaryTree change, char sign) {
        Tree variable = change.getExpression();
        oldValues.add(new OldValue(source.place(change), elementOf(variable), "`" + change
                + "` passes the old value, and then changes this call's own " + variable
                + ". Write `" + variable + " " + sign + " 1`."));
    }

    private void note(String sort, Tree tree, String kind, String message) {
        slips.putIfAbsent(sort, new Slip(source.place(tree), kind, message));
    }

    /** Tells whether this code is the condition of an `if` or a loop, or a part of that. */
    private static boolean isTested(TreePath path) {
        Tree parent = path.getParentPath().getLeaf();
        return switch (parent.getKind()) {
            case PARENTHESIZED, LOGICAL_COMPLEMENT, CONDITIONAL_AND, CONDITIONAL_OR ->
                    isTested(path.getParentPath());
            case IF, WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP -> true;
            default -> false;
        };
    }

    /** Returns the `c` of `a || b || c`. */
    private static Tree lastChoice(Tree tree) {
        return bare(tree) instanceof BinaryTree either && either.getKind() == Kind.CONDITIONAL_OR
                ? lastChoice(either.getRightOperand()) : bare(tree);
    }

    private static Tree bare(Tree tree) {
        return tree instanceof ParenthesizedTree inner ? bare(inner.getExpression()) : tree;
    }

    /** Returns the value of a literal or of a named constant, or else null. */
    private Object constant(Tree tree) {
        if (elementOf(tree) instanceof VariableElement named) {
            return named.getKind() == ElementKind.ENUM_CONSTANT ? named : named.getConstantValue();
        }
        return tree instanceof LiteralTree literal ? literal.getValue() : null;
    }

    private Element elementOf(Tree tree) {
        return source.trees.getElement(new TreePath(getCurrentPath(), tree));
    }
}
