package backtrackarcade.run;

import java.util.*;

/** Tracks the loops in one call of a student's method. Code we add to them reports here. */
public final class Loops {
    /** The innermost loop that is running, or null. Each one links to the loop around it. */
    private Loop innermost;
    /** Search loops that have ended, and wait for the method to return its answer. */
    private final List<Loop> ended = new ArrayList<>(0);
    private int place;
    private Object answer = Run.NOTHING;
    private Throwable thrown;

    /** Notes that a loop is about to start. Returns whether we want to record that loop. */
    public boolean wants(int function) {
        for (int i = 0; i < ended.size(); i++) {
            if (ended.get(i).function == function) {
                ended.remove(i).finish(0, Run.NOTHING, null);
            }
        }
        return Job.current.reporter.wantsLoop(function);
    }

    public void begin(int holder, int function, int line, String names, Object[] values) {
        innermost = new Loop(holder, function, line, innermost, Values.names(names), values);
    }

    /** Tells whether the loop with this number is being recorded right now. */
    public boolean follows(int function) {
        return isInnermost(function) && !innermost.isFinished();
    }

    public void pass(int parameters, boolean isGivenItem, Object[] values) {
        innermost.beginPass(parameters, isGivenItem, values);
    }

    public void looks() {
        innermost.lookAtSequences();
    }

    public void give(int parameter, Object value) {
        innermost.give(parameter, value);
    }

    public void breaks(int function, Throwable error) {
        if (isInnermost(function)) {
            innermost.end(place, error);
            innermost = innermost.outer;
        }
    }

    public void ends(int function) {
        if (isInnermost(function)) {
            innermost.end(place, null);
            if (!innermost.isFinished()) {
                ended.add(innermost);
            }
            innermost = innermost.outer;
        }
    }

    /** Notes that a line is about to run. Returns whether to report its variables. */
    public boolean reaches(int line) {
        boolean isNewLine = line != place;
        place = line;
        return innermost != null && innermost.shows(isNewLine);
    }

    public boolean repeats(int line) {
        place = line;
        return innermost != null && innermost.shows(true);
    }

    public void show(String names, Object[] values) {
        innermost.show(place, Values.names(names), values);
    }

    public void answers(Object value) {
        answer = value;
    }

    public void fails(Throwable error) {
        thrown = error;
    }

    public void leave() {
        for (Loop loop : ended) {
            loop.finish(place, answer, thrown);
        }
    }

    private boolean isInnermost(int function) {
        return innermost != null && innermost.function == function;
    }
}
