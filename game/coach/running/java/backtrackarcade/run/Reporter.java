package backtrackarcade.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Gathers one job's events and output from all of its threads, and sends them in order. */
final class Reporter {
    /** So that one call with a long loop cannot send lines without end. */
    private static final int LINES_PER_CALL = 30;

    final boolean wantsDetail;
    private final long mostRuns;
    private final List<Recursion> running = new ArrayList<>();
    private final Map<Integer, Integer> runsOfCycle = new HashMap<>();
    private final StringBuilder output = new StringBuilder();
    private long outputLeft;
    private long detailedCallsLeft;
    private long linesLeft;
    private int nextId;
    private boolean anyFinished;
    /** The `finish` of a recursion that an exception has left, until we know if that is caught. */
    private Map<String, Object> unwinding;
    private boolean justUnwound;

    Reporter(Job job) {
        mostRuns = job.number("most_runs");
        outputLeft = job.number("most_output");
        detailedCallsLeft = job.number("detail");
        linesLeft = detailedCallsLeft * LINES_PER_CALL;
        wantsDetail = detailedCallsLeft > 0;
    }

    /** The surroundings take time to find, so that is done only if they will be sent. */
    synchronized Recursion begin(int cycle, int calledFrom, Supplier<Surroundings> surroundings) {
        flush();
        boolean reported = runsOfCycle.merge(cycle, 1, Integer::sum) <= mostRuns;
        Surroundings around = reported ? surroundings.get() : null;
        Recursion recursion = new Recursion(this, nextId++, cycle, calledFrom, around);
        running.add(recursion);
        return recursion;
    }

    synchronized void finish(Recursion recursion, boolean byException) {
        flush();
        running.remove(recursion);
        unwinding = recursion.close();
        anyFinished |= unwinding != null;
        justUnwound = byException;
        if (!byException) {
            flush();
        }
    }

    synchronized void uncaught(Map<String, Object> error) {
        if (unwinding != null) {
            unwinding.put("error", error);
        }
        flush();
    }

    synchronized void end(Map<String, Object> fields) {
        flush();
        Parent.send("end", fields);
    }

    synchronized void print(String text) {
        String kept = text.substring(0, (int) Math.min(text.length(), outputLeft));
        outputLeft -= kept.length();
        output.append(kept);
        if (!kept.isEmpty() && Call.innermost() != null) {
            Call.innermost().printed(kept);
        }
    }

    synchronized boolean affordsCall() {
        return --detailedCallsLeft >= 0;
    }

    synchronized boolean affordsLine() {
        return --linesLeft >= 0;
    }

    synchronized boolean isRecursing() {
        return running.stream().anyMatch(Recursion::isReported);
    }

    synchronized boolean hasFinishedAny() {
        return anyFinished;
    }

    /** Keeps the parent up to date, but gives an exception a moment to reach the top. */
    synchronized void tick() {
        if (!justUnwound) {
            flush();
        }
        justUnwound = false;
    }

    synchronized void flush() {
        running.forEach(Recursion::flush);
        if (unwinding != null) {
            Parent.send("finish", unwinding);
            unwinding = null;
        }
        if (!output.isEmpty()) {
            Parent.send("output", Map.of("text", output));
            output.setLength(0);
        }
    }
}
