package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;

/**
 * Adds code to a student's method so that it reports its calls, lines and result. Simplified:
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
class Probes extends TreePathScanner<Void, Void> {
    protected final Source source;
    /** The name of the variable, such as `$call`, on which our added code calls methods. */
    protected final String call;
    /** The variables that are in scope and sure to have a value: Java lets us read no others. */
    protected final List<String> readable = new ArrayList<>();
    private final TreePath declaration;
    private int statementStart = -1;
    private int statementPlace;

    Probes(TreePath declaration, Source source, String call) {
        this.declaration = declaration;
        this.source = source;
        this.call = call;
    }

    void insert(int function, int cycle, boolean isPlain, List<String> parameters,
            List<String> fields) {
        MethodTree method = (MethodTree) declaration.getLeaf();
        BlockTree body = method.getBody();
        source.insert(source.start(body), "{ var " + call + " = backtrackarcade.run.Call.enter("
                + function + ", " + cycle + ", " + isPlain + ", " + source.place(body) + ", "
                + namesAndValues(parameters, fields) + "); try ");
        method.getParameters().forEach(parameter -> remember(parameter.getName()));
        scan(new TreePath(declaration, body), null);
        source.insert(source.end(body), leaving() + " }");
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
            scanStatement(tree);
        } else if (tree instanceof StatementTree && isBranch(tree, parent)) {
            boolean isPass = tree == loopBody(parent);
            source.insert(source.start(tree), "{" + (isPass ? beforePass(parent) : ""));
            probe(tree);
            scanStatement(tree);
            source.insert(source.end(tree), (isPass ? afterPass(parent) : "") + "}");
        } else {
            super.scan(tree, unused);
        }
        readable.subList(readableBefore, readable.size()).clear();
        noteValueGiven(tree, parent);
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        if (tree.getExpression() != null && declaration.getLeaf() instanceof MethodTree method) {
            int start = source.start(tree);
            source.replace(start, start + "return".length(),
                    "{ " + method.getReturnType() + " $answer =");
            super.visitReturn(tree, unused);
            source.insert(source.end(tree), " " + call + ".answers($answer); return $answer; }");
        }
        return null;
    }

    /** Adds code to report a call's own line, if it is in a statement of several lines. */
    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        if (!notesLinesOfCalls() || parent instanceof ExpressionStatementTree
                || source.place(tree) == statementPlace) {
            return super.visitMethodInvocation(tree, unused);
        }
        // Only a switch can put a statement inside an expression and leave its type alone.
        source.wrap(tree, "(switch (0) { default -> { " + line(tree) + "yield ", "; } })");
        return super.visitMethodInvocation(tree, unused);
    }

    protected boolean notesLinesOfCalls() {
        return true;
    }

    protected void scanStatement(Tree statement) {
        super.scan(statement, null);
    }

    protected String beforeStatement(Tree statement) {
        return line(statement);
    }

    protected String beforePass(Tree loop) {
        return "if (" + call + ".repeats(" + source.place(loop) + ")) " + show();
    }

    protected String afterPass(Tree loop) {
        return "";
    }

    /** Returns the `catch` and `finally` code that we add to report a method's exit. */
    protected String leaving() {
        return " catch (java.lang.Throwable $thrown) { " + call + ".fails($thrown);"
                + " throw $thrown; } finally { " + call + ".leave(); }";
    }

    private void probe(Tree statement) {
        // In `int a = 1, b = 2;` two statements start at one place.
        if (!(statement instanceof BlockTree) && source.start(statement) != statementStart) {
            statementStart = source.start(statement);
            statementPlace = source.place(statement);
            source.insert(statementStart, beforeStatement(statement));
        }
    }

    private String line(Tree tree) {
        return "if (" + call + ".reaches(" + source.place(tree) + ")) " + show();
    }

    private String show() {
        return call + ".show(" + namesAndValues(readable, List.of()) + "); ";
    }

    protected static String namesAndValues(List<String> named, List<String> more) {
        List<String> all = new ArrayList<>(named);
        all.addAll(more);
        return '"' + String.join(" ", named) + "\", " + values(all);
    }

    protected static String values(List<String> names) {
        return "new java.lang.Object[] {" + String.join(", ", names) + "}";
    }

    /** Notes that a variable is safe to read from here on, if this statement assigns it. */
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
            TreePath assigned = new TreePath(declaration, assignment.getVariable());
            Element target = source.trees.getElement(assigned);
            if (target != null && target.getKind() == ElementKind.LOCAL_VARIABLE) {
                remember(target.getSimpleName());
            }
        }
    }

    protected void remember(CharSequence name) {
        if (!name.isEmpty() && !readable.contains(name.toString())) { // `_` has no name
            readable.add(name.toString());
        }
    }

    private static boolean holdsStatements(Tree tree) {
        return tree instanceof BlockTree
                || tree instanceof CaseTree label && label.getStatements() != null;
    }

    /** Tells whether this is the one statement that an if, a loop or a `case ->` runs. */
    private static boolean isBranch(Tree statement, Tree parent) {
        return parent instanceof IfTree || parent instanceof CaseTree
                || statement == loopBody(parent);
    }

    private static boolean startsLoop(Tree statement, Tree parent) {
        return parent instanceof ForLoopTree loop && loop.getInitializer().contains(statement)
                || parent instanceof EnhancedForLoopTree each && each.getVariable() == statement;
    }

    static Tree loopBody(Tree tree) {
        return switch (tree.getKind()) {
            case FOR_LOOP -> ((ForLoopTree) tree).getStatement();
            case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getStatement();
            case WHILE_LOOP -> ((WhileLoopTree) tree).getStatement();
            case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getStatement();
            default -> null;
        };
    }
}
