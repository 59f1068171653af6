package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;

/**
 * A method, a constructor or a lambda that holds a loop which may be a search.
 *
 * @param method the method or constructor that it is, or is written in
 */
record Holder(TreePath path, BlockTree body, MethodTree method, ExecutableElement element) {
    /** Lists a file's non-recursive methods and lambdas that hold a loop which may search. */
    static List<Holder> in(Source source, CallGraph graph) {
        Map<Tree, Holder> holders = new LinkedHashMap<>();
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                Holder holder = Passes.maySearch(tree) ? around(getCurrentPath(), source) : null;
                if (holder != null && !graph.recursive.contains(holder.element)) {
                    holders.putIfAbsent(holder.body, holder);
                }
                return super.scan(tree, unused);
            }
        }.scan(new TreePath(source.unit), null);
        return List.copyOf(holders.values());
    }

    int place(Source source) {
        return source.place(method.getReturnType() == null ? method : method.getReturnType());
    }

    boolean answers() {
        return path.getLeaf() == method && !element.getReturnType().toString().equals("void");
    }

    boolean hasThis() {
        return !Builder.isStatic(element);
    }

    List<? extends VariableTree> parameters() {
        return path.getLeaf() instanceof LambdaExpressionTree lambda
                ? lambda.getParameters() : method.getParameters();
    }

    /** Returns where we may insert code: after the brace, or `this(...)` or `super(...)`. */
    int opening(Source source) {
        int opening = source.start(body) + 1;
        for (StatementTree statement : body.getStatements()) {
            if (statement instanceof ExpressionStatementTree it && constructs(it.getExpression())) {
                opening = Math.max(opening, source.end(statement));
            }
        }
        return opening;
    }

    /** Returns the method or lambda around some code, or null if it is in no method's body. */
    private static Holder around(TreePath inside, Source source) {
        TreePath nearest = null;
        for (TreePath path = inside; !(path.getLeaf() instanceof ClassTree)
                && !constructs(path.getLeaf()); path = path.getParentPath()) {
            if (path.getLeaf() instanceof LambdaExpressionTree && nearest == null) {
                nearest = path;
            } else if (path.getLeaf() instanceof MethodTree method) {
                Tree body = nearest == null
                        ? method.getBody() : ((LambdaExpressionTree) nearest.getLeaf()).getBody();
                ExecutableElement element = (ExecutableElement) source.trees.getElement(path);
                return body instanceof BlockTree block
                        ? new Holder(nearest == null ? path : nearest, block, method, element)
                        : null;
            }
        }
        return null;
    }

    private static boolean constructs(Tree tree) {
        return tree instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().matches("this|(?s:.*\\.)?super");
    }
}
