package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** A piece of a student's code, such as a statement or a name, with its text and its type. */
record Part(Source source, TreePath path) {
    static Part of(Source source) {
        return new Part(source, new TreePath(source.unit));
    }

    Tree tree() {
        return path.getLeaf();
    }

    boolean is(Kind... kinds) {
        return Arrays.asList(kinds).contains(tree().getKind());
    }

    Part parent() {
        return new Part(source, path.getParentPath());
    }

    Part child(Tree tree) {
        return new Part(source, new TreePath(path, tree));
    }

    int start() {
        return source.start(tree());
    }

    int end() {
        return source.end(tree());
    }

    String text() {
        return source.text.substring(start(), end());
    }

    /** Returns this code as javac would print it: no comments, and standard spacing. */
    String tidyText() {
        return tree().toString();
    }

    /** Returns this code's text, with the piece `inner` replaced by `words`. */
    String with(Part inner, String words) {
        return with(inner.start(), inner.end(), words);
    }

    String with(int from, int to, String words) {
        return source.text.substring(start(), from) + words + source.text.substring(to, end());
    }

    Element element() {
        return source.trees.getElement(path);
    }

    TypeMirror type() {
        return source.trees.getTypeMirror(path);
    }

    /** Returns the name of this expression's type, such as `int` or `java.lang.String`. */
    String typeName() {
        return type() == null ? "" : type().toString();
    }

    boolean isA(TypeKind kind) {
        return tree() instanceof ExpressionTree && type() != null && type().getKind() == kind;
    }

    boolean isConstant() {
        return tree() instanceof LiteralTree && !is(Kind.NULL_LITERAL)
                || is(Kind.IDENTIFIER, Kind.MEMBER_SELECT) && element() instanceof VariableElement
                        named && (named.getConstantValue() != null
                                || named.getKind() == ElementKind.ENUM_CONSTANT);
    }

    /** Tells whether this code is what an assignment, `++` or `--` changes: `x` in `x = 1`. */
    boolean isTarget() {
        Tree parent = parent().tree();
        return parent instanceof AssignmentTree plain && plain.getVariable() == tree()
                || parent instanceof CompoundAssignmentTree other && other.getVariable() == tree()
                || parent().isStep();
    }

    /** Tells whether this code names a variable that was declared without a value. */
    boolean mayLackAValue() {
        return element() instanceof VariableElement variable
                && (variable.getKind() == ElementKind.LOCAL_VARIABLE
                        || variable.getModifiers().contains(Modifier.FINAL))
                && source.trees.getTree(variable) instanceof VariableTree declared
                && declared.getInitializer() == null;
    }

    boolean isStep() {
        return is(Kind.POSTFIX_INCREMENT, Kind.POSTFIX_DECREMENT,
                Kind.PREFIX_INCREMENT, Kind.PREFIX_DECREMENT);
    }

    /** Returns the name of the method that this code calls, or "" if it is not a call. */
    String calls() {
        return is(Kind.METHOD_INVOCATION) ? element().getSimpleName().toString() : "";
    }

    /** Returns the object that this call is made on (`a` in `a.f()`), or null if none. */
    Part receiver() {
        return tree() instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select
                ? child(select).child(select.getExpression()) : null;
    }

    List<Part> arguments() {
        List<? extends Tree> given = tree() instanceof MethodInvocationTree call
                ? call.getArguments()
                : tree() instanceof NewClassTree creation ? creation.getArguments() : List.of();
        return given.stream().map(this::child).toList();
    }

    /** Returns the innermost statement that contains this code, which may be the code itself. */
    Part statement() {
        return tree() instanceof StatementTree ? this : parent().statement();
    }

    /** Returns the statements in this code if it is a block, or else an empty list. */
    List<Part> statements() {
        List<? extends Tree> all =
                tree() instanceof BlockTree block ? block.getStatements() : List.of();
        return all.stream().map(this::child).filter(statement -> statement.end() >= 0).toList();
    }

    boolean holds(Part other) {
        return source == other.source && start() <= other.start() && other.end() <= end();
    }

    /** Lists this code and every piece inside it, except print calls and what javac added. */
    List<Part> all() {
        List<Part> found = new ArrayList<>(List.of(this));
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                Part part = tree == null
                        ? null : new Part(source, new TreePath(getCurrentPath(), tree));
                if (part == null || part.end() < 0 || part.calls().startsWith("print")
                        && part.element().getEnclosingElement().toString().startsWith("java.io.")) {
                    return null;
                }
                found.add(part);
                return super.scan(tree, unused);
            }
        }.scan(path, null);
        return found;
    }
}
