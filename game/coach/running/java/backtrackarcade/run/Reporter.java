package backtrackarcade.run;

import backtrackarcade.*;
import java.util.*;

/** Gathers one job's events and output from all of its threads, and sends them in order. */
final class Reporter {
    /** So that one call with a long loop cannot send lines without end. */
    private static final int LINES_PER_CALL = 30;

    /** How many more calls and lines are reported in detail. */
    long detailedCallsLeft, linesLeft;
    final long readsOfRun;
    final Swap swap;
    private final long mostRuns;
    private final List<Run> running = new ArrayList<>();
    private final Map<Integer, Integer> runsOfCycle = new HashMap<>();
    private final StringBuilder output = new StringBuilder();
    private long outputLeft;
    private int nextId;
    /** The `finish` of a run that an exception has left, until we know if that is caught. */
    private Map<String, Object> unwinding;
    private boolean justUnwound;

    Reporter(Request job) {
        readsOfRun = job.number("reads");
        swap = new Swap(job);
        mostRuns = job.number("most_runs");
        outputLeft = job.number("most_output");
        detailedCallsLeft = job.number("detail");
        linesLeft = detailedCallsLeft * LINES_PER_CALL;
    }

    synchronized Run begin(int function, int cycle, String parameters, Object[] arguments) {
        Run run = new Run(this, nextId++, cycle);
        if (runsOfCycle.merge(cycle, 1, Integer::sum) <= mostRuns) {
            flush();
            String[] names = parameters.isEmpty() ? new String[0] : parameters.split(" ");
            run.open(function, names, arguments);
            running.add(run);
            switchSensors();
        }
        return run;
    }

    synchronized void finish(Run run, Object result, boolean byException) {
        if (running.contains(run)) {
            flush();
            running.remove(run);
            switchSensors();
            unwinding = run.close(result);
            justUnwound = byException;
            if (!byException) {
                flush();
            }
        }
    }

    /** Leaves the Sensors on only while some run has a use for them. */
    synchronized void switchSensors() {
        boolean isWanted = false;
        for (Run run : running) {
            isWanted |= run.isWatched();
        }
        Sensors.on = isWanted;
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
        Call call = Call.INNERMOST.get();
        if (!kept.isEmpty() && call != null && call.run.isWatched()) {
            call.reportWrites();
            call.run.printed(kept);
        }
    }

    synchronized boolean hasRun(int cycle) {
        return runsOfCycle.containsKey(cycle);
    }

    synchronized boolean isRecursing() {
        return running.stream().anyMatch(Run::isReported);
    }

    /** Keeps the parent up to date, but gives an exception a moment to reach the top. */
    synchronized void tick() {
        if (!justUnwound) {
            flush();
        }
        justUnwound = false;
    }

    synchronized void flush() {
        running.forEach(Run::flush);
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
