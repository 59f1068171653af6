package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/** Finds the student's methods and constructors that a piece of code may run, in any thread. */
final class Reach extends TreePathScanner<Void, Void> {
    /** The methods that the library calls on an object that it is given to run. */
    private static final Set<String> TASKS = Set.of("run", "call", "doInBackground", "done");

    private final JavacTask task;
    private final Trees trees;
    private final CallGraph graph;
    private final Set<Element> reached = new LinkedHashSet<>();

    private Reach(JavacTask task, CallGraph graph) {
        this.task = task;
        this.trees = Trees.instance(task);
        this.graph = graph;
    }

    /** Lists the methods and constructors that some code may run, the nearest first. */
    static List<Element> from(TreePath code, JavacTask task, CallGraph graph) {
        Reach reach = new Reach(task, graph);
        reach.scan(code, null);
        for (int next = 0; next < reach.reached.size(); next++) {
            reach.scan(reach.trees.getPath(List.copyOf(reach.reached).get(next)), null);
        }
        return List.copyOf(reach.reached);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        List<Tree> given = new ArrayList<>(tree.getArguments());
        if (tree.getMethodSelect() instanceof MemberSelectTree member) {
            given.add(member.getExpression());
        }
        noteCall(given);
        return super.visitMethodInvocation(tree, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        noteCall(tree.getArguments());
        return super.visitNewClass(tree, unused);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
        noteCall(List.of());
        return super.visitMemberReference(tree, unused);
    }

    private void noteCall(List<? extends Tree> given) {
        if (!(trees.getElement(getCurrentPath()) instanceof ExecutableElement called)) {
            return;
        }
        for (ExecutableElement method : graph.declarations.keySet()) {
            TypeElement owner = (TypeElement) method.getEnclosingElement();
            if (isOwn(called) && task.getElements().overrides(method, called, owner)) {
                reached.add(method);
            }
        }
        if (isOwn(called)) {
            reached.add(called);
            return;
        }
        for (Tree value : given) {
            if (trees.getTypeMirror(new TreePath(getCurrentPath(), value))
                    instanceof DeclaredType type) {
                ElementFilter.methodsIn(type.asElement().getEnclosedElements()).stream()
                        .filter(method -> TASKS.contains(method.getSimpleName().toString()))
                        .filter(this::isOwn)
                        .forEach(reached::add);
            }
        }
    }

    private boolean isOwn(Element method) {
        return trees.getTree(method) != null;
    }
}
