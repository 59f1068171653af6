package backtrackarcade.build;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;

/**
 * Makes one method report what it does. Spread over more lines, and a little simplified:
 *
 * <pre>
 * int sum(int n) {                 int sum(int n) {
 *                                      Call $call = Call.enter("n", n);
 *                                      try {
 *                                          if ($call.reaches(2)) $call.show("n", n);
 *     return n + sum(n - 1);               return $call.answers(n + sum(n - 1));
 *                                      } finally { $call.leave(); }
 * }                                }
 * </pre>
 */
final class Probes extends TreePathScanner<Void, Void> {
    private final Trees trees;
    private final Edits edits;
    private final TreePath declaration;
    private final MethodTree method;
    /** The variables that are in scope and sure to have a value: Java lets us read no others. */
    private final List<String> readable = new ArrayList<>();
    private int statementStart = -1;
    private int statementPlace;

    Probes(TreePath declaration, Trees trees, Edits edits) {
        this.declaration = declaration;
        this.method = (MethodTree) declaration.getLeaf();
        this.trees = trees;
        this.edits = edits;
    }

    void insert(int function, int cycle, List<String> parameters) {
        BlockTree body = method.getBody();
        edits.insert(edits.start(body), "{ var $call = backtrackarcade.run.Call.enter("
                + function + ", " + cycle + ", " + edits.place(body) + ", "
                + namesAndValues(parameters) + "); try ");
        method.getParameters().forEach(parameter -> remember(parameter.getName()));
        scan(new TreePath(declaration, body), null);
        edits.insert(edits.end(body), " catch (java.lang.Throwable $thrown) {"
                + " $call.fails($thrown); throw $thrown; } finally { $call.leave(); } }");
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null || tree instanceof ClassTree || tree instanceof LambdaExpressionTree) {
            return null; // code in these runs at some other time, and not as part of this call
        }
        Tree parent = getCurrentPath().getLeaf();
        int readableBefore = readable.size();
        if (tree instanceof StatementTree && holdsStatements(parent)) {
            probe(tree);
            super.scan(tree, unused);
        } else if (tree instanceof StatementTree && isBranch(tree, parent)) {
            edits.insert(edits.start(tree), "{" + (tree == loopBody(parent) ? pass(parent) : ""));
            probe(tree);
            super.scan(tree, unused);
            edits.insert(edits.end(tree), "}");
        } else {
            super.scan(tree, unused);
        }
        readable.subList(readableBefore, readable.size()).clear();
        noteValueGiven(tree, parent);
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        if (tree.getExpression() != null) {
            int start = edits.start(tree);
            edits.replace(start, start + "return".length(),
                    "{ " + method.getReturnType() + " $answer =");
            super.visitReturn(tree, unused);
            edits.insert(edits.end(tree), " $call.answers($answer); return $answer; }");
        }
        return null;
    }

    /** In a statement of several lines, each call is made from its own line. */
    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        if (parent instanceof ExpressionStatementTree || edits.place(tree) == statementPlace) {
            return super.visitMethodInvocation(tree, unused);
        }
        // Only a switch can put a statement inside an expression and leave its type alone.
        edits.insert(edits.start(tree), "(switch (0) { default -> { " + line(tree) + "yield ");
        super.visitMethodInvocation(tree, unused);
        edits.insert(edits.end(tree), "; } })");
        return null;
    }

    private void probe(Tree statement) {
        // In `int a = 1, b = 2;` two statements start at one place.
        if (!(statement instanceof BlockTree) && edits.start(statement) != statementStart) {
            statementStart = edits.start(statement);
            statementPlace = edits.place(statement);
            edits.insert(statementStart, line(statement));
        }
    }

    private String line(Tree tree) {
        return "if ($call.reaches(" + edits.place(tree) + ")) " + show();
    }

    private String pass(Tree loop) {
        return "if ($call.repeats(" + edits.place(loop) + ")) " + show();
    }

    private String show() {
        return "$call.show(" + namesAndValues(readable) + "); ";
    }

    private static String namesAndValues(List<String> variables) {
        return '"' + String.join(" ", variables) + '"'
                + ", new java.lang.Object[] {" + String.join(", ", variables) + "}";
    }

    /** If this statement has given a variable a value, the statements after it can read that. */
    private void noteValueGiven(Tree tree, Tree parent) {
        if (!holdsStatements(parent) && !startsLoop(tree, parent)) {
            return;
        }
        if (tree instanceof VariableTree variable) {
            if (variable.getInitializer() != null || parent instanceof EnhancedForLoopTree) {
                remember(variable.getName());
            }
        } else if (tree instanceof ExpressionStatementTree statement
                && statement.getExpression() instanceof AssignmentTree assignment) {
            Element target = trees.getElement(new TreePath(declaration, assignment.getVariable()));
            if (target != null && target.getKind() == ElementKind.LOCAL_VARIABLE) {
                remember(target.getSimpleName());
            }
        }
    }

    private void remember(CharSequence name) {
        if (!name.isEmpty() && !readable.contains(name.toString())) { // `_` has no name
            readable.add(name.toString());
        }
    }

    private static boolean holdsStatements(Tree tree) {
        return tree instanceof BlockTree
                || tree instanceof CaseTree label && label.getStatements() != null;
    }

    /** Whether this is the one statement that an if, a loop or a `case ->` runs. */
    private static boolean isBranch(Tree statement, Tree parent) {
        return parent instanceof IfTree || parent instanceof CaseTree
                || statement == loopBody(parent);
    }

    private static boolean startsLoop(Tree statement, Tree parent) {
        return parent instanceof ForLoopTree loop && loop.getInitializer().contains(statement)
                || parent instanceof EnhancedForLoopTree each && each.getVariable() == statement;
    }

    private static Tree loopBody(Tree tree) {
        return switch (tree.getKind()) {
            case FOR_LOOP -> ((ForLoopTree) tree).getStatement();
            case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getStatement();
            case WHILE_LOOP -> ((WhileLoopTree) tree).getStatement();
            case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getStatement();
            default -> null;
        };
    }
}
