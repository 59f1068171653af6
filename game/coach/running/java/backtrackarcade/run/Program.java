package backtrackarcade.run;

import backtrackarcade.*;
import backtrackarcade.windows.StandInLoader;
import java.awt.AWTError;
import java.awt.HeadlessException;
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/** Loads the student's classes, anew for each start, so that their static fields are reset. */
final class Program extends URLClassLoader {
    private static final int FRAMES_SHOWN = 12;
    private static final ClassLoader STAND_INS = new StandInLoader();

    /** The name of each source file, with its package in front: `mazes.Maze.java`. */
    private final List<String> sources;
    /** The exceptions that the student's own `throw` statements have thrown. */
    final Set<Throwable> raised = Collections.synchronizedSet(
            Collections.newSetFromMap(new WeakHashMap<>()));
    /** The file that the student's program last tried to read. */
    volatile String lastOpened = "";
    /** The arguments of the student's main, and the line at which it last read one. */
    String[] args;
    int placeOfArgument = -1;

    Program(Request request) throws IOException {
        super(new URL[0], STAND_INS);
        for (String address : request.all("classpath")) {
            addURL(URI.create(address).toURL());
        }
        sources = request.all("source");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL file = findResource(name.replace('.', '/') + ".class");
        if (file == null) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream contents = file.openStream()) {
            byte[] compiled = StandInLoader.redirect(contents.readAllBytes());
            return defineClass(name, compiled, 0, compiled.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    static boolean owns(Class<?> type) {
        return type.getClassLoader() instanceof Program;
    }

    /** Calls a class's main. From Java 25, that need not be static, nor take arguments. */
    void runMain(String className, List<String> args) throws ReflectiveOperationException {
        Class<?> owner = Class.forName(className, true, this);
        Object[] arguments = {this.args = args.toArray(new String[0])};
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNone) {
            main = owner.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        invoke(main, null, arguments);
    }

    /** Calls a method, on a new object if it needs one and is given none. */
    static Object invoke(Method method, Object target, Object[] arguments)
            throws ReflectiveOperationException {
        if (target == null && !Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            target = constructor.newInstance();
        }
        method.setAccessible(true);
        return method.invoke(target, arguments);
    }

    /** Returns the frames that are in the student's files, innermost first. */
    StackTraceElement[] ownFrames(StackTraceElement[] stack) {
        return Arrays.stream(stack).filter(f -> sourceOf(f) >= 0).toArray(StackTraceElement[]::new);
    }

    /** Returns the file and line, as one number, of the student's frame `skipped` from the top. */
    int place(StackTraceElement[] stack, int skipped) {
        StackTraceElement[] frames = ownFrames(stack);
        return frames.length <= skipped
                ? 0 : Parent.place(sourceOf(frames[skipped]), frames[skipped].getLineNumber());
    }

    Map<String, Object> describe(Throwable error) {
        StackTraceElement[] frames = ownFrames(error.getStackTrace());
        StringBuilder traceback = new StringBuilder(withoutSensors(error.toString()));
        Arrays.stream(frames).limit(FRAMES_SHOWN).forEach(f -> traceback.append("\n    at " + f));
        traceback.append(frames.length > FRAMES_SHOWN ? "\n    ...\n" : "\n");
        String cause = causeOf(error);
        return Map.of(
                "cause", cause,
                "name", cause.equals("no-file") ? lastOpened : "",
                "kind", error.getClass().getSimpleName(),
                "message", withoutSensors(Objects.toString(error.getMessage(), "")),
                "place", place(error.getStackTrace(), 0),
                "traceback", traceback,
                "raised", raised.contains(error));
    }

    /** Removes the names of our added methods from a NullPointerException's message. */
    private static String withoutSensors(String message) {
        return message.replaceFirst(" because .*backtrackarcade.* is null", " because it is null");
    }

    /** Returns a short name for why the program threw this error (see protocol.py), or "". */
    private String causeOf(Throwable error) {
        String message = Objects.toString(error.getMessage(), "");
        if (error instanceof FileNotFoundException || error instanceof NoSuchFileException) {
            return lastOpened.isEmpty() || new File(lastOpened).isFile() ? "" : "no-file";
        } else if (error instanceof HeadlessException || error instanceof AWTError
                || error instanceof LinkageError && message.contains(StandInLoader.PREFIX)) {
            return "no-display";
        } else if (error instanceof AccessDeniedException || error instanceof SecurityException) {
            return "refused";
        } else if (Job.current.keyboard.isToBlameFor(error)) {
            return "no-input";
        } else if (error instanceof ArrayIndexOutOfBoundsException) {
            return place(error.getStackTrace(), 0) == placeOfArgument ? "no-arguments" : "";
        }
        return error.getCause() == null ? "" : causeOf(error.getCause());
    }

    private int sourceOf(StackTraceElement frame) {
        String className = frame.getClassName();
        String packageAndDot = className.substring(0, className.lastIndexOf('.') + 1);
        return sources.indexOf(packageAndDot + frame.getFileName());
    }
}
