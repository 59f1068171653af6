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
    /** For each method, those that its calls may run. */
    private final Map<Element, Set<Element>> callees = new HashMap<>();
    /** Likewise, but only the methods that the calls name, and none that overrides those. */
    private final Map<Element, Set<Element>> named = new HashMap<>();
    /** For each method, those that call it other than through `super`. */
    private final Map<Element, Set<Element>> callers = new HashMap<>();

    CallGraph(Iterable<? extends CompilationUnitTree> units, Trees trees, Elements elements) {
        this.trees = trees;
        units.forEach(unit -> scan(unit, null));
        // A call of a method may really run any method that overrides it.
        for (ExecutableElement method : declarations.keySet()) {
            TypeElement owner = (TypeElement) method.getEnclosingElement();
            for (ExecutableElement inherited : declarations.keySet()) {
                if (elements.overrides(method, inherited, owner)) {
                    at(callers, inherited).forEach(caller -> at(callees, caller).add(method));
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

    /** Tells whether a method surely calls itself, and not another class's method of that name. */
    boolean plainlyCallsItself(Element method) {
        return reachedFrom(at(named, method), named).contains(method);
    }

    /** Returns the methods that can recurse, and those that they call. */
    Set<Element> searching() {
        return reachedFrom(recursive, callees);
    }

    private boolean leadsTo(Element from, Element to) {
        return reachedFrom(at(callees, from), callees).contains(to);
    }

    private static Set<Element> reachedFrom(
            Collection<? extends Element> methods, Map<Element, Set<Element>> calls) {
        Set<Element> reached = new HashSet<>();
        Deque<Element> waiting = new ArrayDeque<>(methods);
        while (!waiting.isEmpty()) {
            Element method = waiting.pop();
            if (reached.add(method)) {
                waiting.addAll(at(calls, method));
            }
        }
        return reached;
    }

    private static Set<Element> at(Map<Element, Set<Element>> table, Element method) {
        return table.computeIfAbsent(method, unused -> new HashSet<>());
    }

    private void noteCall(Element caller, ExpressionTree receiver) {
        Element callee = trees.getElement(getCurrentPath());
        at(callees, caller).add(callee);
        at(named, caller).add(callee);
        if (!(receiver instanceof IdentifierTree name && name.getName().contentEquals("super"))) {
            at(callers, callee).add(caller);
        }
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
        noteCall(caller, tree.getMethodSelect() instanceof MemberSelectTree member
                ? member.getExpression() : null);
        return super.visitMethodInvocation(tree, caller);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Element caller) {
        noteCall(caller, tree.getQualifierExpression());
        return super.visitMemberReference(tree, caller);
    }
}
