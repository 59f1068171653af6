package backtrackarcade.run;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** What a followed program calls in place of the library; see Substitutions. */
public final class StandIns {
    private StandIns() {}

    public static void exit(int status) {
        Execution.current.exit(false);
        while (true) {
            LockSupport.park(); // the JVM lives on for the next job, but this program must not
        }
    }

    /** Outside a recursion a moment's pause is kept, or a loop that waits for a click would spin. */
    public static void sleep(long time) throws InterruptedException {
        if (Call.innermost() == null) {
            Thread.sleep(Math.min(time, 1));
        }
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static double random() {
        return Execution.current.chance.nextDouble();
    }

    public static long nextSeed() {
        return Execution.current.chance.nextLong();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, Execution.current.chance);
    }

    // With pipes in place of a terminal, System.console() is null.

    public static void printf(String format, Object... values) {
        System.out.printf(format, values);
    }

    public static String readLine(String prompt, Object... values) {
        printf(prompt, values);
        return readLine();
    }

    public static String readLine() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
                if (next < 0) {
                    return null;
                }
                line.write(next);
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return line.toString();
    }
}
