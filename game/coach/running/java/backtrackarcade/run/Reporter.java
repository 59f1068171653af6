package backtrackarcade.run;

import backtrackarcade.*;
import java.util.*;

/** Gathers one job's events and output from all of its threads, and sends them in order. */
final class Reporter {
    /** The most lines reported for each call, on average, so that a long loop cannot flood us. */
    private static final int LINES_PER_CALL = 30;
    /** A loop that has started so often, and not once proved to be a search, is left alone. */
    private static final int FALSE_ALARMS = 3;

    final long readsOfRun;
    final Swap swap;
    private final long mostRuns;
    private final List<Run> running = new ArrayList<>();
    private final Map<Integer, Integer> runsOfCycle = new HashMap<>();
    private final StringBuilder output = new StringBuilder();
    private final Set<Integer> haveRun = new HashSet<>();
    private final Map<Integer, Integer> falseAlarms = new HashMap<>();
    /** How many more calls and lines are reported in detail. */
    private long detailedCallsLeft, linesLeft;
    private long outputLeft;
    private int nextId;
    /** The `finish` of a run that an exception has left, until we know if that is caught. */
    private Map<String, Object> unwinding;
    private Throwable unwoundBy;
    private boolean justUnwound;

    Reporter(Request job) {
        readsOfRun = job.number("reads");
        swap = new Swap(job);
        mostRuns = job.number("most_runs");
        outputLeft = job.number("most_output");
        detailedCallsLeft = job.number("detail");
        linesLeft = detailedCallsLeft * LINES_PER_CALL;
    }

    synchronized Run begin(int function, int cycle, String[] names, Object[] values) {
        Run run = new Run(this, nextId++, cycle);
        if (runsOfCycle.merge(cycle, 1, Integer::sum) <= mostRuns) {
            flush();
            run.open(function, names, values);
            running.add(run);
            Watch.current().runs.add(run);
            switchSensors();
        }
        return run;
    }

    synchronized void finish(Run run, Object result, Throwable thrown) {
        if (running.contains(run)) {
            excuse(thrown); // it was not swallowed on its way out of an inner run
            flush();
            running.remove(run);
            Watch.current().runs.remove(run);
            falseAlarms.merge(run.cycle, run.inDoubt ? 1 : -FALSE_ALARMS, Integer::sum);
            switchSensors();
            unwinding = run.close(result);
            unwoundBy = thrown;
            justUnwound = thrown != null;
            if (!justUnwound) {
                flush();
            }
        }
    }

    synchronized boolean wantsLoop(int loop) {
        return falseAlarms.getOrDefault(loop, 0) < FALSE_ALARMS
                && runsOfCycle.getOrDefault(loop, 0) < mostRuns;
    }

    synchronized boolean hasDetailLeft() {
        return detailedCallsLeft > 0 && linesLeft > 0;
    }

    synchronized void countDetail(int calls, int lines) {
        detailedCallsLeft -= calls;
        linesLeft -= lines;
        if (detailedCallsLeft < 0 || linesLeft < 0) {
            running.forEach(Run::endDetail);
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

    /** Notes that an exception was handled, so that it is not sent with its run's `finish`. */
    synchronized void excuse(Throwable error) {
        unwoundBy = unwoundBy == error ? null : unwoundBy;
    }

    synchronized void print(String text) {
        String kept = text.substring(0, (int) Math.min(text.length(), outputLeft));
        outputLeft -= kept.length();
        output.append(kept);
        if (!kept.isEmpty()) {
            Watch.current().print(kept);
        }
    }

    synchronized void noteRunOf(int cycle) {
        haveRun.add(cycle);
    }

    synchronized boolean hasRun(int cycle) {
        return haveRun.contains(cycle);
    }

    synchronized boolean isRecursing() {
        return running.stream().anyMatch(run -> !run.inDoubt);
    }

    /** Keeps the parent up to date, but gives an exception a moment to reach the top. */
    synchronized void tick() {
        if (!justUnwound) {
            flush();
        }
        justUnwound = false;
    }

    /** Sends all that is left as the job ends, even a pass that is not over. */
    synchronized void close() {
        running.forEach(Run::settlePass);
        flush();
    }

    synchronized void flush() {
        running.forEach(Run::flush);
        if (unwinding != null) {
            if (unwoundBy != null) {
                unwinding.put("error", Job.current.program.describe(unwoundBy));
            }
            Parent.send("finish", unwinding);
            unwinding = null;
        }
        if (!output.isEmpty()) {
            Parent.send("output", Map.of("text", output));
            output.setLength(0);
        }
    }
}
