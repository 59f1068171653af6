package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;

/**
 * Makes all of a program's code report the cells that it reads and the values that it compares.
 * Each of the Sensors hands back what it is given, so the program does just what it did:
 *
 * <pre>
 * row[col]           hold(row)[read(col)]
 * cell == '#'        sameLetter(cell, '#')
 * cell.equals("#")   hold(cell).equals(compare("#"))
 * switch (cell)      switch (choose(cell, its labels))
 * </pre>
 */
final class Sensing extends TreePathScanner<Void, Void> {
    static final String SENSORS = "backtrackarcade.run.Sensors.";
    static final Set<String> READERS = Set.of("get", "charAt", "substring");
    private static final Set<String> WRITERS = Set.of("set", "setCharAt");
    private static final Set<String> ADD_AT_FRONT = Set.of("push", "addFirst", "offerFirst");
    private static final Set<String> COMPARERS = Set.of("equals", "equalsIgnoreCase");

    private final Types types;
    private final List<TypeMirror> sequences;
    private Source source;
    /** How many comparisons in the student's code we have numbered so far. */
    private int tests;

    Sensing(Types types, Elements elements) {
        this.types = types;
        sequences = List.of(
                types.erasure(elements.getTypeElement("java.util.List").asType()),
                elements.getTypeElement("java.lang.CharSequence").asType());
    }

    void insert(Source source) {
        this.source = source;
        scan(source.unit, null);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree tree, Void unused) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        boolean isStore = parent instanceof AssignmentTree store && store.getVariable() == tree;
        access(tree.getExpression(), tree.getIndex(), isStore);
        return super.visitArrayAccess(tree, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        ExecutableElement method = (ExecutableElement) source.trees.getElement(getCurrentPath());
        String name = method.getSimpleName().toString();
        List<? extends ExpressionTree> arguments = tree.getArguments();
        ExpressionTree receiver = receiver(tree);
        if (name.equals("equals") && arguments.size() == 2
                && method.getEnclosingElement().toString().equals("java.util.Objects")) {
            equality(arguments.get(0), arguments.get(1));
        } else if (receiver != null && !arguments.isEmpty() && !Builder.isStatic(method)) {
            TypeKind first = method.getParameters().get(0).asType().getKind();
            boolean isIndexed = first == TypeKind.INT && isSequence(receiver);
            if (isIndexed && (READERS.contains(name) || WRITERS.contains(name))) {
                access(receiver, arguments.get(0), WRITERS.contains(name));
            } else if (COMPARERS.contains(name) && arguments.size() == 1
                    && first == TypeKind.DECLARED) {
                equality(receiver, arguments.get(0));
            } else if (ADD_AT_FRONT.contains(name)) {
                source.wrap(receiver, " " + SENSORS + "addsAtFront(", ")");
            }
        }
        return super.visitMethodInvocation(tree, unused);
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void unused) {
        boolean isTest = tree.getKind() == Kind.EQUAL_TO || tree.getKind() == Kind.NOT_EQUAL_TO;
        ExpressionTree left = tree.getLeftOperand(), right = tree.getRightOperand();
        // A constant has to stay one: a case label may need it, and so may `while (1 == 1)`.
        String sensor = isTest && !isConstant(tree) ? sensorFor(typeOf(left), typeOf(right)) : null;
        if (sensor != null) {
            String not = tree.getKind() == Kind.EQUAL_TO ? "" : "!";
            source.wrap(tree, " " + not + SENSORS + sensor + "(", ", " + nextTest(tree) + ")");
            source.replace(source.end(left), source.start(right), ", ");
        }
        return super.visitBinary(tree, unused);
    }

    @Override
    public Void visitSwitch(SwitchTree tree, Void unused) {
        choice(tree.getExpression(), tree.getCases());
        return super.visitSwitch(tree, unused);
    }

    @Override
    public Void visitSwitchExpression(SwitchExpressionTree tree, Void unused) {
        choice(tree.getExpression(), tree.getCases());
        return super.visitSwitchExpression(tree, unused);
    }

    private void access(ExpressionTree sequence, ExpressionTree index, boolean isStore) {
        source.wrap(sequence, " " + SENSORS + "hold(", ")");
        source.wrap(index, SENSORS + (isStore ? "store(" : "read("),
                ", " + nextIndex(index) + ", " + source.place(index) + ")");
    }

    /**
     * Returns the code of the `col` in `maze[row][col]` if it is safe to evaluate early, or "0".
     * Java would never come to it when `maze[row]` fails.
     */
    private String nextIndex(ExpressionTree row) {
        TreePath outer = getCurrentPath().getParentPath();
        ExpressionTree column = null;
        if (outer.getLeaf() instanceof ArrayAccessTree access
                && access.getExpression() == getCurrentPath().getLeaf()) {
            column = access.getIndex();
        } else if (outer.getParentPath().getLeaf() instanceof MethodInvocationTree call
                && call.getMethodSelect() == outer.getLeaf() && !call.getArguments().isEmpty()) {
            column = call.getArguments().get(0);
        }
        return column != null && cannotFail(column, row) ? column.toString() : "0";
    }

    private boolean cannotFail(ExpressionTree tree, ExpressionTree row) {
        return typeOf(tree).getKind() == TypeKind.INT && switch (tree.getKind()) {
            case INT_LITERAL, IDENTIFIER -> true;
            case PLUS, MINUS -> cannotFail(((BinaryTree) tree).getLeftOperand(), row)
                    && cannotFail(((BinaryTree) tree).getRightOperand(), row);
            // `at.col` is safe after `at.row`, which has shown that `at` is not null.
            case MEMBER_SELECT -> ((MemberSelectTree) tree).getExpression()
                    instanceof IdentifierTree owner && row.toString().startsWith(owner + ".");
            default -> false;
        };
    }

    private void equality(ExpressionTree left, ExpressionTree right) {
        if (typeOf(left).getKind() != TypeKind.NULL && typeOf(right).getKind() != TypeKind.NULL) {
            source.wrap(left, " " + SENSORS + "hold(", ")");
            source.wrap(right, SENSORS + "compare(", ", " + nextTest(left) + ")");
        }
    }

    private void choice(ExpressionTree selector, List<? extends CaseTree> cases) {
        List<String> labels = new ArrayList<>();
        for (CaseTree each : cases) {
            for (ExpressionTree label : each.getExpressions()) {
                Element named = elementOf(label);
                if (named != null && named.getKind() == ElementKind.ENUM_CONSTANT) {
                    labels.add('"' + named.getSimpleName().toString() + '"');
                } else if (isConstant(label)) {
                    labels.add(label.toString());
                }
            }
        }
        if (!labels.isEmpty()) {
            source.wrap(((ParenthesizedTree) selector).getExpression(), SENSORS + "choose(",
                    ", new java.lang.Object[] {" + String.join(", ", labels) + "}, "
                            + nextTest(selector) + ")");
            tests += labels.size() - 1;
        }
    }

    private String nextTest(Tree tree) {
        return source.place(tree) + ", " + tests++;
    }

    /** Returns the name of the Sensors method that does `==` for these two types, or null. */
    private String sensorFor(TypeMirror left, TypeMirror right) {
        if (!left.getKind().isPrimitive() && !right.getKind().isPrimitive()) {
            boolean hasNull = left.getKind() == TypeKind.NULL || right.getKind() == TypeKind.NULL;
            return hasNull ? null : "sameObject";
        }
        Set<TypeKind> kinds = EnumSet.of(unboxed(left), unboxed(right));
        if (kinds.contains(TypeKind.NONE) || kinds.contains(TypeKind.FLOAT)) {
            return null;
        }
        return kinds.contains(TypeKind.BOOLEAN) ? "sameTruth"
                : kinds.contains(TypeKind.DOUBLE) ? "sameDecimal"
                : kinds.equals(Set.of(TypeKind.CHAR)) ? "sameLetter" : "sameNumber";
    }

    private TypeKind unboxed(TypeMirror type) {
        try {
            return (type.getKind().isPrimitive() ? type : types.unboxedType(type)).getKind();
        } catch (IllegalArgumentException isNoBox) {
            return TypeKind.NONE;
        }
    }

    private boolean isConstant(Tree tree) {
        if (tree instanceof ParenthesizedTree inner) {
            return isConstant(inner.getExpression());
        } else if (tree instanceof TypeCastTree cast) {
            return isConstant(cast.getExpression());
        } else if (tree instanceof UnaryTree unary) {
            return isConstant(unary.getExpression());
        } else if (tree instanceof BinaryTree binary) {
            return isConstant(binary.getLeftOperand()) && isConstant(binary.getRightOperand());
        } else if (tree instanceof ConditionalExpressionTree choice) {
            return isConstant(choice.getCondition()) && isConstant(choice.getTrueExpression())
                    && isConstant(choice.getFalseExpression());
        }
        return tree instanceof LiteralTree literal ? literal.getValue() != null
                : elementOf(tree) instanceof VariableElement named
                        && named.getConstantValue() != null;
    }

    private boolean isSequence(ExpressionTree tree) {
        TypeMirror type = types.erasure(typeOf(tree));
        return sequences.stream().anyMatch(sequence -> types.isSubtype(type, sequence));
    }

    /** Returns the object whose method is called; null if it is not written, or is `super`. */
    private static ExpressionTree receiver(MethodInvocationTree call) {
        return call.getMethodSelect() instanceof MemberSelectTree select
                && !select.getExpression().toString().matches("(.*\\.)?super")
                ? select.getExpression() : null;
    }

    private TypeMirror typeOf(Tree tree) {
        return source.trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    }

    private Element elementOf(Tree tree) {
        return source.trees.getElement(new TreePath(getCurrentPath(), tree));
    }
}
