package backtrackarcade.run;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stops a program that would never end; see Limits in language.py. */
final class Limits {
    /** More than a JVM usually has room for, and two more calls for each cell of the maze. */
    private static final int USUAL_DEPTH = 25_000;
    /** As many as the stack that Python asks for is sure to hold. */
    private static final int GREATEST_DEPTH = 1_100_000;
    private static final int FLOOD_OF_OUTPUT = 10_000_000;

    private final Execution execution;
    private final long givenDepth;
    private final long mostCalls;
    private final double mostSeconds;
    private final double mostIdleSeconds;
    private final Map<Thread, Long> nanosUsed = new HashMap<>();
    private long cells;
    private long calls;
    private long callsAtLastLook;
    private long printedSinceCall;
    private double seconds;
    private double idleSeconds;

    Limits(Execution execution, Job job) {
        this.execution = execution;
        givenDepth = job.number("depth");
        mostCalls = job.number("calls");
        mostSeconds = Double.parseDouble(job.text("seconds"));
        mostIdleSeconds = Double.parseDouble(job.text("idle_seconds"));
    }

    void allowFor(List<Table> tables) {
        tables.forEach(table -> cells = Math.max(cells, table.cellCount()));
    }

    /** We overflow before the JVM does, which could happen half-way through a report. */
    void countCall(int depth) {
        printedSinceCall = 0;
        if (++calls > mostCalls + 8 * cells) {
            execution.stopAt("calls", Thread.currentThread());
        }
        long deepest = givenDepth > 0 ? givenDepth : USUAL_DEPTH + 2 * cells;
        if (depth > Math.min(deepest, GREATEST_DEPTH)) {
            StackOverflowError overflow = new StackOverflowError();
            // It belongs to the line that made this call, since the call itself never began.
            StackTraceElement[] own = execution.program.ownFrames(overflow.getStackTrace())
                    .toArray(new StackTraceElement[0]);
            overflow.setStackTrace(Arrays.copyOfRange(own, 1, own.length));
            throw overflow;
        }
    }

    void countOutput(int length) {
        printedSinceCall += length;
        if (printedSinceCall > FLOOD_OF_OUTPUT) {
            execution.stopAt("output", Thread.currentThread());
        }
    }

    /**
     * Counts the time since the last look: CPU time, so that a busy machine fails nobody, or the
     * clock's if every thread is stuck. None is counted while the program waits for its user.
     */
    void countTime(List<Thread> threads, double clockSeconds, boolean waitsForUser) {
        double spent = 0;
        double most = 0;
        Thread busiest = threads.get(0);
        for (Thread thread : threads) {
            long now = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            Long before = nanosUsed.put(thread, now);
            double used = Math.max(0, now - (before == null ? 0 : before)) / 1e9;
            spent += used;
            if (used > most) {
                most = used;
                busiest = thread;
            }
        }
        if (threads.stream().noneMatch(thread -> thread.getState() == Thread.State.RUNNABLE)) {
            spent = clockSeconds;
        }
        if (!waitsForUser) {
            seconds += spent;
            idleSeconds = calls == callsAtLastLook ? idleSeconds + spent : 0;
        }
        callsAtLastLook = calls;
        if (seconds > mostSeconds || idleSeconds > mostIdleSeconds) {
            execution.stopAt("time", busiest);
        }
    }
}
