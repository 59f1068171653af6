package backtrackarcade.build;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/**
 * Makes each class with static fields announce itself when Java sets it up. The maze may be in
 * one of those fields, and to look any sooner would run the class's code out of turn.
 */
final class StaticFields extends TreePathScanner<Void, Void> {
    private static final String ANNOUNCEMENT =
            "static boolean $announced = backtrackarcade.run.Call.announceClass(); ";

    private final Trees trees;
    private final Edits edits;

    StaticFields(Trees trees, Edits edits) {
        this.trees = trees;
        this.edits = edits;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        for (Tree member : tree.getMembers()) {
            Element field = trees.getElement(new TreePath(getCurrentPath(), member));
            if (field != null && field.getKind() == ElementKind.FIELD
                    && field.getModifiers().contains(Modifier.STATIC)) {
                edits.insert(edits.start(member), ANNOUNCEMENT);
                break;
            }
        }
        return super.visitClass(tree, unused);
    }
}
