package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.Set;
import java.util.stream.Collectors;

/** Labels a student's GUI callbacks, such as a button's, with the recursive methods they reach. */
final class Callbacks extends TreePathScanner<Void, Void> {
    private static final Set<String> CALLED_BY_WINDOWS = Set.of(
            "actionPerformed(java.awt.event.ActionEvent)",
            "paint(java.awt.Graphics)",
            "paintComponent(java.awt.Graphics)");

    private final Source source;
    private final JavacTask task;
    private final CallGraph graph;

    Callbacks(Source source, JavacTask task, CallGraph graph) {
        this.source = source;
        this.task = task;
        this.graph = graph;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        if (CALLED_BY_WINDOWS.contains(source.trees.getElement(getCurrentPath()).toString())) {
            source.insert(source.start(tree),
                    "static final java.lang.String $" + tree.getName() + " = " + leads() + "; ");
        }
        return super.visitMethod(tree, unused);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
        noteIfListener(tree);
        return super.visitLambdaExpression(tree, unused);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
        noteIfListener(tree);
        return super.visitMemberReference(tree, unused);
    }

    private void noteIfListener(Tree lambda) {
        String type = String.valueOf(source.trees.getTypeMirror(getCurrentPath()));
        if (type.equals("java.awt.event.ActionListener")) {
            source.wrap(lambda, "backtrackarcade.windows.User.leadsTo(" + leads() + ", ", ")");
        }
    }

    /** Returns the ids of the recursions that this code can reach, as a literal: "0 2". */
    private String leads() {
        return Reach.from(getCurrentPath(), task, graph).stream()
                .filter(graph.recursive::contains)
                .map(method -> String.valueOf(graph.cycleOf(method)))
                .collect(Collectors.joining(" ", "\"", "\""));
    }
}
