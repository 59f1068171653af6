package backtrackarcade.build;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Which of the student's methods can call which, and so which can recurse. */
final class CallGraph extends TreePathScanner<Void, Element> {
    private final Trees trees;
    private final Map<ExecutableElement, TreePath> declarations = new LinkedHashMap<>();
    private final Map<Element, Set<Element>> callees = new HashMap<>();

    CallGraph(Iterable<CompilationUnitTree> files, Trees trees, Elements elements) {
        this.trees = trees;
        files.forEach(file -> scan(file, null));
        // A call of a method may really run any method that overrides it.
        for (ExecutableElement method : methods()) {
            TypeElement owner = (TypeElement) method.getEnclosingElement();
            for (ExecutableElement inherited : declarations.keySet()) {
                if (method.getSimpleName().equals(inherited.getSimpleName())
                        && elements.overrides(method, inherited, owner)) {
                    calleesOf(inherited).add(method);
                }
            }
        }
    }

    /** Every method that the student wrote, in the order of the text. */
    List<ExecutableElement> methods() {
        return new ArrayList<>(declarations.keySet());
    }

    TreePath declaration(ExecutableElement method) {
        return declarations.get(method);
    }

    /** Those that have a body, and can lead back to themselves. */
    List<ExecutableElement> recursiveMethods() {
        return methods().stream()
                .filter(method -> ((MethodTree) declaration(method).getLeaf()).getBody() != null)
                .filter(method -> leadsTo(method, method))
                .toList();
    }

    /** Methods that can call each other make one recursion, and all get the same answer. */
    ExecutableElement firstOnCycleWith(ExecutableElement method) {
        return recursiveMethods().stream()
                .filter(other -> leadsTo(method, other) && leadsTo(other, method))
                .findFirst()
                .orElseThrow();
    }

    /** Whether a call of one method can lead, through any others, to a call of the second. */
    private boolean leadsTo(Element from, Element to) {
        Set<Element> reached = new HashSet<>();
        Deque<Element> waiting = new ArrayDeque<>(calleesOf(from));
        while (!waiting.isEmpty()) {
            Element method = waiting.pop();
            if (reached.add(method)) {
                waiting.addAll(calleesOf(method));
            }
        }
        return reached.contains(to);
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
