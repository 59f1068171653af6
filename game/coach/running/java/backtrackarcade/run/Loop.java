package backtrackarcade.run;

import java.util.*;

/**
 * Records a student's loop that may be a search, reporting each iteration as if it were a call. It
 * counts as a search once it has changed a collection, and either read a grid or taken an item out.
 */
final class Loop {
    private static final int MOST_PASSES_IN_DOUBT = 200;

    final int function;
    /** The loop of the same method that this one is inside, or null. */
    final Loop outer;
    final Run run;
    private final Job job = Job.current;
    private final int place;
    private Object[] variables;
    private int passes;
    private boolean isFinished;
    /** The values assigned in the current iteration, or null between iterations. */
    private Object[] given;
    /** Whether the item taken from the stack or queue is reported as the last value. */
    private boolean isGivenItem;
    private Variables shown;
    private BitSet near = new BitSet();

    Loop(int holder, int function, int place, Loop outer, String[] names, Object[] variables) {
        this.function = function;
        this.place = place;
        this.outer = outer;
        this.variables = variables;
        run = job.reporter.begin(holder, function, names, variables);
        run.call(holder, run.calledFrom, List.of());
        if (run.tables == null || run.tables.grids.isEmpty()) {
            finish(0, null, null);
        } else {
            run.frontiers = new Frontiers(run, run.around, variables);
        }
    }

    boolean isFinished() {
        return isFinished;
    }

    void beginPass(int parameters, boolean withItem, Object[] variablesNow) {
        variables = variablesNow;
        endPass(place, null);
        if (!run.inDoubt) {
            job.limits.countCall(1);
        } else if (++passes > MOST_PASSES_IN_DOUBT) {
            finish(0, null, null);
            return;
        }
        isGivenItem = withItem;
        given = new Object[withItem ? parameters + 1 : parameters];
        shown = null;
        run.beginPass(function, place, given);
    }

    /** Records the first value that the current iteration assigns to a variable. */
    void give(int parameter, Object value) {
        if (given != null && given[parameter] == null) {
            given[parameter] = Values.plain(value);
            near = run.isWatched() ? Tables.near(Arrays.asList(given)) : near;
        }
    }

    /** Tells whether to report the variables at the line that the loop is about to run. */
    boolean shows(boolean isNewLine) {
        return given != null && run.detailed && (isNewLine || shown == null);
    }

    void show(int line, String[] names, Object[] values) {
        run.lookForWrites(near);
        shown = shown == null ? new Variables() : shown;
        run.line(line, shown.changes(names, values));
    }

    /** Reports the loop's end. A search stays open until we see what its method returns. */
    void end(int line, Throwable thrown) {
        endPass(line, thrown);
        if (!isFinished) {
            run.frontiers.reportWhatIsLeft(variables);
        }
        run.endReads();
        if (run.inDoubt || thrown != null) {
            finish(line, null, thrown);
        }
    }

    void finish(int line, Object answer, Throwable thrown) {
        if (!isFinished) {
            isFinished = true;
            run.lookForWrites(near);
            run.leave(line, answer, thrown);
            job.reporter.finish(run, answer, thrown);
        }
    }

    private void endPass(int line, Throwable thrown) {
        if (given != null) {
            run.lookForWrites(near);
            run.leave(thrown == null ? place : line, Run.NOTHING, thrown);
        }
        lookAtSequences();
        run.settlePass();
        given = null;
    }

    void lookAtSequences() {
        if (!isFinished && (run.isWatched() || run.inDoubt || isGivenItem)) {
            if (!run.frontiers.report(variables)) {
                run.endDetail();
            }
            if (isGivenItem && given != null) {
                give(given.length - 1, run.frontiers.taken());
            }
            if (run.inDoubt && run.frontiers.hasChanged
                    && (run.hasRead || run.frontiers.hasShrunk)) {
                run.inDoubt = false;
                job.reporter.noteRunOf(function);
            }
        }
    }
}
