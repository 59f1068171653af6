package backtrackarcade.run;

import backtrackarcade.Parent;
import java.io.*;
import java.nio.file.*;
import java.util.*;

/** Our safe versions of library calls such as System.exit, which a student's code is sent to. */
public final class StandIns {
    public static void exit(int status) {
        Job.current.exit(status);
    }

    public static void sleep(long millis) throws InterruptedException {
        Job.current.threads.sleep(millis);
    }

    /** Cuts a timer's delay to 1 ms if the program is sandboxed, since nobody is watching. */
    public static long delay(long time) {
        return Job.current.isConfined ? Math.min(time, 1) : time;
    }

    /** Reports a file that the program will read. In a sandbox, returns its copy's path. */
    public static String opened(String name) {
        Job job = Job.current;
        if (name == null) {
            return null;
        } else if (name.equals("/dev/stdin")) { // which is where we are sent our own orders
            return savedInput(Path.of(job.request.text("scratch"), "stdin")).toString();
        }
        job.program.lastOpened = name;
        Parent.send("opened", Map.of("name", name));
        if (!job.isConfined || !new File(name).isAbsolute()) {
            return name;
        }
        File copy = new File(job.request.text("writable"), name.replaceFirst("^\\w:", ""));
        return copy.exists() ? copy.getPath() : name;
    }

    /** Saves all that is left of the program's input in a file, and returns that file. */
    private static Path savedInput(Path file) {
        try {
            return Files.write(file, System.in.readAllBytes());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static File opened(File file) {
        return file == null ? null : new File(opened(file.getPath()));
    }

    public static Path opened(Path path) {
        return path == null ? null : path.getFileSystem().getPath(opened(path.toString()));
    }

    public static String[] indexed(String[] strings, int place) {
        if (strings == Job.current.program.args) {
            Job.current.program.placeOfArgument = place;
        }
        return strings;
    }

    public static <T extends Throwable> T raised(T error) {
        Job.current.program.raised.add(error);
        return error;
    }

    /**
     * Notes a caught exception as handled, unless it is a crash hidden by `catch (Exception e)`.
     */
    public static void caught(Throwable error, boolean catchesAll) {
        boolean isCrash = error instanceof IndexOutOfBoundsException
                || error instanceof NullPointerException || error instanceof StackOverflowError;
        if (!catchesAll || !isCrash || Job.current.program.raised.contains(error)) {
            Job.current.reporter.excuse(error);
        }
    }

    public static double random() {
        return Job.current.chance.nextDouble();
    }

    public static long nextSeed() {
        return Job.current.chance.nextLong();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, Job.current.chance);
    }

    public static String readLine(String prompt, Object... values) {
        System.out.printf(prompt, values);
        return readLine();
    }

    public static String readLine() {
        return new Scanner(System.in).nextLine();
    }

    public static boolean announce() {
        StackWalker walker = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
        return Job.current.classes.add(walker.getCallerClass());
    }
}
