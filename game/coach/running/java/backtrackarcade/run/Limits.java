package backtrackarcade.run;

import backtrackarcade.Request;
import java.lang.management.*;
import java.util.*;

/** Stops a student's program that uses too much time, too many calls or too much output. */
final class Limits {
    /** The default limit on recursion depth. Each cell of the maze raises it by two. */
    private static final int USUAL_DEPTH = 25_000;
    /** The most characters a program may print between two calls; fewer with a trial edit. */
    private static final int FLOOD_OF_OUTPUT = 10_000_000, FLOOD_FROM_AN_EDIT = 100_000;
    /** This many iterations of a loop count as one call against the limit on calls. */
    private static final int PASSES_TO_A_CALL = 20;

    private final Job job;
    private final Request request;
    private final long givenDepth, greatestDepth, mostCalls;
    private final Map<Thread, Long> millisUsed = new HashMap<>();
    private long cells, calls, callsAtLastLook, printedSinceCall, passesSinceCall;
    private long millis, idleMillis;

    Limits(Job job, Request request) {
        this.job = job;
        this.request = request;
        givenDepth = request.number("depth");
        greatestDepth = request.number("greatest_depth");
        mostCalls = request.number("calls");
    }

    void allowFor(Grid grid) {
        cells = Math.max(cells, grid.cellCount());
    }

    long calls() {
        return calls;
    }

    /** Counts a call, and throws a StackOverflowError before the JVM can do so in mid-report. */
    void countCall(int depth) {
        job.leaveIfOver();
        printedSinceCall = passesSinceCall = 0;
        if (++calls > mostCalls + 8 * cells) {
            job.stopAt("calls", Thread.currentThread());
        }
        long deepest = givenDepth > 0 ? givenDepth : USUAL_DEPTH + 2 * cells;
        if (depth > Math.min(deepest, greatestDepth)) {
            StackOverflowError overflow = new StackOverflowError();
            // It belongs to the line that made this call, since the call itself never began.
            StackTraceElement[] own = job.program.ownFrames(overflow.getStackTrace());
            overflow.setStackTrace(Arrays.copyOfRange(own, 1, own.length));
            throw overflow;
        }
    }

    void countPass() {
        if (++passesSinceCall > PASSES_TO_A_CALL * mostCalls) {
            job.stopAt("calls", Thread.currentThread());
        }
    }

    void countOutput(int length) {
        job.leaveIfOver();
        printedSinceCall += length;
        int flood = Switch.edit == Switch.NONE ? FLOOD_OF_OUTPUT : FLOOD_FROM_AN_EDIT;
        if (printedSinceCall > flood) {
            job.stopAt("output", Thread.currentThread());
        }
    }

    /**
     * Counts the time since the last look: CPU time, so that a busy machine fails nobody, and any
     * for which every thread was stuck. None is counted while the program waits for its user.
     */
    void countTime(List<Thread> threads, long stuckMillis, boolean waitsForUser) {
        ThreadMXBean clocks = ManagementFactory.getThreadMXBean();
        long spent = stuckMillis;
        for (Thread thread : threads) {
            long now = clocks.getThreadCpuTime(thread.getId()) / 1_000_000;
            Long before = millisUsed.put(thread, now);
            spent += before == null ? 0 : Math.max(0, now - before); // it may have had other jobs
        }
        if (!waitsForUser) {
            millis += spent;
            idleMillis = calls == callsAtLastLook ? idleMillis + spent : 0;
        }
        callsAtLastLook = calls;
        if (millis > request.number("millis") || idleMillis > request.number("idle_millis")) {
            Thread busiest = Collections.max(threads, Comparator.comparing(millisUsed::get));
            job.stopAtTime(busiest, 2 * idleMillis < request.number("idle_millis"));
        }
    }
}
