package backtrackarcade.run;

import backtrackarcade.*;
import java.util.*;

/** Gathers the events and output of a student's threads, and sends them to Python in order. */
final class Reporter {
    /** The most lines reported for each call, on average, so that a long loop cannot flood us. */
    private static final int LINES_PER_CALL = 30;
    /** We stop recording a loop that has started this many times without being a search. */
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
    /** The last report of a search that threw, held back until we know if that is caught. */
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

    /** Turns the reporting of grid reads and writes on only while some search needs it. */
    synchronized void switchSensors() {
        boolean isWanted = false;
        for (Run run : running) {
            isWanted |= run.isWatched();
        }
        Sensors.on = isWanted;
    }

    /** Notes that the program caught this exception, so that it is not reported as a crash. */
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

    /** Sends the waiting events, unless a new exception may be about to be caught. */
    synchronized void tick() {
        if (!justUnwound) {
            flush();
        }
        justUnwound = false;
    }

    /** Sends every waiting event as the program ends, even those of an unfinished iteration. */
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
