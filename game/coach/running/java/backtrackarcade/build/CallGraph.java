package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.util.Elements;

/** Works out which of the student's methods can call which, and so which can recurse. */
final class CallGraph extends TreePathScanner<Void, Element> {
    /** Every method that the student wrote, in the order of the text. */
    final Map<ExecutableElement, TreePath> declarations = new LinkedHashMap<>();
    /** The methods that have a body, and can lead back to themselves. */
    final List<ExecutableElement> recursive = new ArrayList<>();

    private final Trees trees;
    private final Map<Element, Set<Element>> callees = new HashMap<>();

    CallGraph(Iterable<? extends CompilationUnitTree> units, Trees trees, Elements elements) {
        this.trees = trees;
        units.forEach(unit -> scan(unit, null));
        // A call of a method may really run any method that overrides it.
        for (ExecutableElement method : declarations.keySet()) {
            TypeElement owner = (TypeElement) method.getEnclosingElement();
            for (ExecutableElement inherited : declarations.keySet()) {
                if (elements.overrides(method, inherited, owner)) {
                    calleesOf(inherited).add(method);
                }
            }
        }
        declarations.forEach((method, declaration) -> {
            if (((MethodTree) declaration.getLeaf()).getBody() != null && leadsTo(method, method)) {
                recursive.add(method);
            }
        });
    }

    /** Returns an id for a method's recursion. Methods that call each other share one id. */
    int cycleOf(Element method) {
        int first = 0;
        while (!leadsTo(method, recursive.get(first)) || !leadsTo(recursive.get(first), method)) {
            first++;
        }
        return first;
    }

    /** Returns the methods that can recurse, and those that they call. */
    Set<Element> searching() {
        return reachedFrom(recursive);
    }

    private boolean leadsTo(Element from, Element to) {
        return reachedFrom(calleesOf(from)).contains(to);
    }

    private Set<Element> reachedFrom(Collection<? extends Element> methods) {
        Set<Element> reached = new HashSet<>();
        Deque<Element> waiting = new ArrayDeque<>(methods);
        while (!waiting.isEmpty()) {
            Element method = waiting.pop();
            if (reached.add(method)) {
                waiting.addAll(calleesOf(method));
            }
        }
        return reached;
    }

    private Set<Element> calleesOf(Element caller) {
        return callees.computeIfAbsent(caller, unused -> new HashSet<>());
    }

    @Override
    public Void visitMethod(MethodTree tree, Element outer) {
        ExecutableElement method = (ExecutableElement) trees.getElement(getCurrentPath());
        if (method.getKind() == ElementKind.METHOD) {
            declarations.put(method, getCurrentPath());
        }
        return super.visitMethod(tree, method);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Element caller) {
        calleesOf(caller).add(trees.getElement(getCurrentPath()));
        return super.visitMethodInvocation(tree, caller);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Element caller) {
        calleesOf(caller).add(trees.getElement(getCurrentPath()));
        return super.visitMemberReference(tree, caller);
    }
}
