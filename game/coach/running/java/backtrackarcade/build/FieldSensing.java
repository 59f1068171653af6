package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.Types;

/**
 * Adds code to a student's program that reports each use of a cell object's field, such as `wall`.
 * The object may have left its array long before, so no index shows which cell it is.
 *
 * <pre>
 * square.wall        field(square, "wall").wall
 * wall               field(this, "wall").wall
 * </pre>
 */
final class FieldSensing {
    private final Types types;
    /** The classes of the objects that the program takes from tables. */
    private final List<TypeMirror> cells = new ArrayList<>();

    static void insert(List<Source> sources, Types types) {
        FieldSensing sensing = new FieldSensing(types);
        for (Source source : sources) {
            for (Search.Cell cell : Search.cellsIn(Part.of(source))) {
                if (cell.whole().type() instanceof DeclaredType type
                        && type.asElement().getKind() != ElementKind.ENUM
                        && source.trees.getTree(type.asElement()) != null) {
                    sensing.cells.add(types.erasure(type));
                }
            }
        }
        for (Source source : sensing.cells.isEmpty() ? List.<Source>of() : sources) {
            Part.of(source).all().stream().filter(sensing::isFieldOfCell)
                    .forEach(FieldSensing::sense);
        }
    }

    private FieldSensing(Types types) {
        this.types = types;
    }

    private boolean isFieldOfCell(Part part) {
        if (!part.is(Kind.IDENTIFIER, Kind.MEMBER_SELECT)
                || !(part.element() instanceof VariableElement field)
                || field.getKind() != ElementKind.FIELD || Builder.isStatic(field)
                || field.getConstantValue() != null || part.source().trees.getTree(field) == null) {
            return false;
        }
        TypeMirror owner = types.erasure(field.getEnclosingElement().asType());
        return cells.stream()
                .anyMatch(cell -> types.isSubtype(cell, owner) || types.isSubtype(owner, cell));
    }

    private static void sense(Part use) {
        Part member = use;
        while (!(member.parent().tree() instanceof ClassTree)) {
            member = member.parent();
        }
        // A constructor must be able to set a final field, and its object is no cell as yet.
        if (!member.is(Kind.METHOD) || member.element().getKind() != ElementKind.METHOD) {
            return;
        }
        boolean isStore = use.parent().is(Kind.ASSIGNMENT) && use.isTarget();
        String opening = " " + Sensing.SENSORS + "field(";
        String closing = ", \"" + use.element().getSimpleName() + "\", " + isStore + ", "
                + use.source().place(use.tree()) + ")";
        if (use.tree() instanceof MemberSelectTree select) {
            if (!select.getExpression().toString().matches("(.*\\.)?super")) {
                use.source().wrap(select.getExpression(), opening, closing);
            }
        } else if (member.parent().element() == use.element().getEnclosingElement()) {
            use.source().wrap(use.tree(), opening + "this" + closing + ".", "");
        }
    }
}
