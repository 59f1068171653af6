package backtrackarcade.run;

import java.util.*;
import java.util.concurrent.locks.LockSupport;

/** What a followed program calls in place of the library; see Substitutions. */
public final class StandIns {
    public static void exit(int status) {
        Job.current.exit(false);
        while (true) {
            LockSupport.park(); // the JVM lives on for the next job, but this program must not
        }
    }

    /** Outside a recursion a moment's pause is kept, or a loop that awaits a click would spin. */
    public static void sleep(long time) throws InterruptedException {
        if (Call.INNERMOST.get() == null) {
            Thread.sleep(Math.min(time, 1));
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
