package backtrackarcade.run;

import backtrackarcade.*;
import java.util.*;

/** Gathers one job's events and output from all of its threads, and sends them in order. */
final class Reporter {
    /** So that one call with a long loop cannot send lines without end. */
    private static final int LINES_PER_CALL = 30;

    /** How many more calls and lines are reported in detail. */
    long detailedCallsLeft, linesLeft;
    private final long mostRuns;
    private final List<Recursion> running = new ArrayList<>();
    private final Map<Integer, Integer> runsOfCycle = new HashMap<>();
    private final StringBuilder output = new StringBuilder();
    private long outputLeft;
    private int nextId;
    /** The `finish` of a recursion that an exception has left, until we know if that is caught. */
    private Map<String, Object> unwinding;
    private boolean justUnwound;

    Reporter(Request job) {
        mostRuns = job.number("most_runs");
        outputLeft = job.number("most_output");
        detailedCallsLeft = job.number("detail");
        linesLeft = detailedCallsLeft * LINES_PER_CALL;
    }

    synchronized Recursion begin(int cycle, String parameters, Object[] arguments) {
        Recursion recursion = new Recursion(this, nextId++, cycle);
        if (runsOfCycle.merge(cycle, 1, Integer::sum) <= mostRuns) {
            flush();
            recursion.open(parameters.isEmpty() ? new String[0] : parameters.split(" "), arguments);
            running.add(recursion);
        }
        return recursion;
    }

    synchronized void finish(Recursion recursion, boolean byException) {
        if (running.contains(recursion)) {
            flush();
            running.remove(recursion);
            unwinding = recursion.close();
            justUnwound = byException;
            if (!byException) {
                flush();
            }
        }
    }

    synchronized void uncaught(Map<String, Object> error) {
        if (unwinding != null) {
            unwinding.put("error", error);
        }
        flush();
    }

    synchronized void print(String text) {
        String kept = text.substring(0, (int) Math.min(text.length(), outputLeft));
        outputLeft -= kept.length();
        output.append(kept);
        if (!kept.isEmpty() && Call.INNERMOST.get() != null) {
            Call.INNERMOST.get().recursion.printed(kept);
        }
    }

    synchronized boolean isRecursing() {
        return running.stream().anyMatch(Recursion::isReported);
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
