package backtrackarcade.build;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.Set;
import javax.lang.model.element.Element;

/** Sends the library calls that would wait, end the JVM or vary by chance to our stand-ins. */
final class Substitutions extends TreePathScanner<Void, Void> {
    private static final String STAND_INS = "backtrackarcade.run.StandIns.";
    private static final Set<String> REPLACED = Set.of(
            "java.lang.System.exit(int)",
            "java.lang.Thread.sleep(long)",
            "java.lang.Thread.sleep(long,int)",
            "java.util.concurrent.TimeUnit.sleep(long)",
            "java.io.Console.readLine()",
            "java.io.Console.readLine(java.lang.String,java.lang.Object...)",
            "java.io.Console.printf(java.lang.String,java.lang.Object...)",
            "java.lang.Math.random()",
            "java.util.Collections.shuffle(java.util.List<?>)");

    private final Trees trees;
    private final Edits edits;

    Substitutions(Trees trees, Edits edits) {
        this.trees = trees;
        this.edits = edits;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        Element method = trees.getElement(getCurrentPath());
        if (REPLACED.contains(signature(method))) {
            Tree name = tree.getMethodSelect();
            edits.replace(edits.start(name), edits.end(name), STAND_INS + method.getSimpleName());
            return scan(tree.getArguments(), unused);
        }
        return super.visitMethodInvocation(tree, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        if (signature(trees.getElement(getCurrentPath())).equals("java.util.Random.Random()")) {
            edits.insert(edits.end(tree) - 1, STAND_INS + "nextSeed()");
        }
        return super.visitNewClass(tree, unused);
    }

    private static String signature(Element method) {
        return method.getEnclosingElement() + "." + method;
    }
}
