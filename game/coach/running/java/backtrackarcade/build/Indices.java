package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;

/**
 * Notes which variables index which tables, to find one `[col][row]` among several `[row][col]`.
 * Names are ignored. A parameter counts as the same variable as its argument, and after `int next =
 * row + 1`, so do `next` and `row`.
 */
final class Indices extends TreePathScanner<Void, Source> {
    record Use(int place, Tree tree, Element table, Element first, Element second) {}

    private final List<Use> uses = new ArrayList<>();
    private final List<Element> indices = new ArrayList<>();
    /** Links each variable to one that counts as the same, as in a union-find structure. */
    private final Map<Element, Element> links = new HashMap<>();

    boolean isIndex(Element variable) {
        return variable != null && indices.stream().anyMatch(index -> areOne(index, variable));
    }

    /** Finds a `grid[col][row]` in code that mostly has `grid[row][col]`, if there is one. */
    Optional<Use> oddOneOut() {
        return uses.stream()
                .filter(use -> !areOne(use.first, use.second))
                .filter(use -> count(use.first, use.second) <= count(use.second, use.first))
                .filter(use -> usual(use) != null).findFirst();
    }

    /** Returns code that indexes the same array as `odd` in the opposite order, or null. */
    Tree usual(Use odd) {
        return uses.stream()
                .filter(use -> areOne(use.table, odd.table) && has(use, odd.second, odd.first))
                .map(Use::tree).findFirst().orElse(null);
    }

    private long count(Element first, Element second) {
        return uses.stream().filter(use -> has(use, first, second)).count();
    }

    private boolean has(Use use, Element first, Element second) {
        return areOne(use.first, first) && areOne(use.second, second);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree tree, Source source) {
        Element second = variableIn(tree.getIndex(), source);
        indices.add(second);
        if (tree.getExpression() instanceof ArrayAccessTree row) {
            Element table = variableIn(row.getExpression(), source);
            Element first = variableIn(row.getIndex(), source);
            if (table != null && first != null && second != null) {
                uses.add(new Use(source.place(tree), tree, table, first, second));
            }
        }
        return super.visitArrayAccess(tree, source);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Source source) {
        ExecutableElement method = (ExecutableElement) source.trees.getElement(getCurrentPath());
        boolean isTheirs = source.trees.getTree(method) != null;
        for (int i = 0; i < tree.getArguments().size() && !method.isVarArgs(); i++) {
            Element argument = variableIn(tree.getArguments().get(i), source);
            if (isTheirs) {
                link(method.getParameters().get(i), argument);
            } else if (Sensing.READERS.contains(method.getSimpleName().toString())) {
                indices.add(argument);
            }
        }
        return super.visitMethodInvocation(tree, source);
    }

    @Override
    public Void visitVariable(VariableTree tree, Source source) {
        link(source.trees.getElement(getCurrentPath()), variableIn(tree.getInitializer(), source));
        return super.visitVariable(tree, source);
    }

    /** Returns the `row` of `row`, `row - 1` or `row + DOWN[i]`; null if there is none. */
    private Element variableIn(Tree tree, Source source) {
        if (tree instanceof BinaryTree sum) {
            boolean isStep = sum.getKind() == Kind.PLUS || sum.getKind() == Kind.MINUS;
            return isStep ? variableIn(sum.getLeftOperand(), source) : null;
        }
        return tree != null && source.trees.getElement(new TreePath(getCurrentPath(), tree))
                instanceof VariableElement variable && variable.getConstantValue() == null
                ? variable : null;
    }

    private void link(Element one, Element other) {
        if (other != null && !areOne(one, other)) {
            links.put(leader(one), leader(other));
        }
    }

    private boolean areOne(Element one, Element other) {
        return leader(one) == leader(other);
    }

    private Element leader(Element variable) {
        return links.containsKey(variable) ? leader(links.get(variable)) : variable;
    }
}
