package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.*;

/**
 * Adds code to a student's program that lets a job replace a maze which is written out in it.
 *
 * <pre>
 * int[][] maze = {{1, 0}, ...};      int[][] maze = Redrawing.of(new int[][] {{1, 0}, ...});
 * </pre>
 */
final class Literals {
    private static final String TEXT = "java.lang.String";
    private static final int FEWEST_ROWS = 3;

    static void insert(Source source) {
        for (Part part : Part.of(source).all()) {
            if (part.tree() instanceof NewArrayTree array && mayBeAMaze(part, array)) {
                String type = array.getType() == null ? "new " + part.typeName() + " " : "";
                source.wrap(array, " backtrackarcade.run.Redrawing.of(" + type, ")");
            }
        }
    }

    private static boolean mayBeAMaze(Part part, NewArrayTree array) {
        return array.getInitializers() != null && array.getInitializers().size() >= FEWEST_ROWS
                && !part.parent().parent().is(Kind.ANNOTATION, Kind.TYPE_ANNOTATION)
                && part.type() instanceof ArrayType table && isARow(table.getComponentType());
    }

    private static boolean isARow(TypeMirror type) {
        return type.toString().equals(TEXT)
                || type instanceof ArrayType row && isASymbol(row.getComponentType());
    }

    private static boolean isASymbol(TypeMirror type) {
        return type.getKind().isPrimitive() || type.toString().equals(TEXT)
                || type instanceof DeclaredType named
                        && named.asElement().getKind() == ElementKind.ENUM;
    }
}
