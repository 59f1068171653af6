package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.*;

/** Redirects a student's calls such as System.exit and Thread.sleep to our safe versions. */
final class Substitutions extends TreePathScanner<Void, Void> {
    private static final String STAND_INS = "backtrackarcade.run.StandIns.";
    private static final String SCREEN = "backtrackarcade.windows.Screen.";
    /** Library methods that we replace: they wait, exit, are random, or need a screen. */
    private static final Set<String> REPLACED = Set.of(
            "java.lang.System.exit(int)",
            "java.lang.Thread.sleep(long)",
            "java.util.concurrent.TimeUnit.sleep(long)",
            "java.io.Console.readLine()",
            "java.io.Console.readLine(java.lang.String,java.lang.Object...)",
            "java.awt.Toolkit.getScreenSize()",
            "java.awt.Toolkit.getMenuShortcutKeyMaskEx()",
            "java.awt.GraphicsEnvironment.getMaximumWindowBounds()",
            "java.lang.Math.random()",
            "java.util.Collections.shuffle(java.util.List<?>)");
    private static final Set<String> CATCH_ALLS =
            Set.of("Exception", "RuntimeException", "Throwable");
    /** Matches library calls that read the file which is named by their first argument. */
    private static final Pattern READER = Pattern.compile(
            "(.*\\.(FileReader|FileInputStream|RandomAccessFile)\\(java.lang.String"
            + "|.*\\.(FileReader|FileInputStream|RandomAccessFile|Scanner|ImageIO.read"
            + "|Files.(read\\w+|lines|newBufferedReader|newInputStream))"
            + "\\((java.io.File|java.nio.file.Path))[,)].*");
    private static final Pattern CANVAS =
            Pattern.compile("javax?\\..*Component.(getGraphics\\(\\)|createImage\\(int,int\\))");
    private static final Pattern SCHEDULER =
            Pattern.compile("java.util.(Timer|concurrent.Scheduled\\w+).schedule.*");

    private final Source source;

    Substitutions(Source source) {
        this.source = source;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        Element method = source.trees.getElement(getCurrentPath());
        if (REPLACED.contains(signature(method))) {
            Tree name = tree.getMethodSelect();
            String owner = signature(method).startsWith("java.awt.") ? SCREEN : STAND_INS;
            source.replace(source.start(name), source.end(name), owner + method.getSimpleName());
            return scan(tree.getArguments(), unused);
        }
        if (CANVAS.matcher(signature(method)).matches()) {
            source.wrap(tree, " " + SCREEN + "orBlank(", ")");
        }
        wrapArguments(method, tree.getArguments());
        return super.visitMethodInvocation(tree, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        Element constructor = source.trees.getElement(getCurrentPath());
        if (signature(constructor).equals("java.util.Random.Random()")) {
            source.insert(source.end(tree) - 1, STAND_INS + "nextSeed()");
        }
        wrapArguments(constructor, tree.getArguments());
        return super.visitNewClass(tree, unused);
    }

    private void wrapArguments(Element called, List<? extends Tree> arguments) {
        if (READER.matcher(signature(called)).matches()) {
            source.wrap(arguments.get(0), STAND_INS + "opened(", ")");
        } else if (SCHEDULER.matcher(signature(called)).matches()) {
            for (int i = 0; i < arguments.size(); i++) {
                Element parameter = ((ExecutableElement) called).getParameters().get(i);
                if (parameter.asType().getKind().isPrimitive()) {
                    source.wrap(arguments.get(i), STAND_INS + "delay(", ")");
                }
            }
        }
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree tree, Void unused) {
        Element array =
                source.trees.getElement(new TreePath(getCurrentPath(), tree.getExpression()));
        if (array != null && array.getKind() == ElementKind.PARAMETER
                && array.asType().toString().matches("java.lang.String(\\[]|\\.{3})")) {
            source.wrap(tree.getExpression(), " " + STAND_INS + "indexed(",
                    ", " + source.place(tree) + ")");
        }
        return super.visitArrayAccess(tree, unused);
    }

    @Override
    public Void visitCatch(CatchTree tree, Void unused) {
        VariableTree error = tree.getParameter();
        boolean catchesAll = CATCH_ALLS.contains(error.getType().toString());
        if (!error.getName().isEmpty()) {
            source.wrap(tree.getBlock(),
                    "{ " + STAND_INS + "caught(" + error.getName() + ", "
                            + catchesAll + "); ", "}");
        }
        return super.visitCatch(tree, unused);
    }

    @Override
    public Void visitThrow(ThrowTree tree, Void unused) {
        if (tree.getExpression() instanceof NewClassTree) { // and is not just passed on
            source.wrap(tree.getExpression(), STAND_INS + "raised(", ")");
        }
        return super.visitThrow(tree, unused);
    }

    /**
     * Makes a class with static fields announce when Java sets it up. The maze may be in one of
     * those fields, and to look any sooner would run the class's code out of turn.
     */
    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        for (Tree member : tree.getMembers()) {
            Element field = source.trees.getElement(new TreePath(getCurrentPath(), member));
            if (field != null && field.getKind() == ElementKind.FIELD && Builder.isStatic(field)) {
                String announcement = "static boolean $announced = " + STAND_INS + "announce(); ";
                source.insert(source.start(member), announcement);
                break;
            }
        }
        return super.visitClass(tree, unused);
    }

    private static String signature(Element method) {
        return method.getEnclosingElement() + "." + method;
    }
}
