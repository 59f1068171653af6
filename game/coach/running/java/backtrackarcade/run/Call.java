package backtrackarcade.run;

import java.util.*;

/** One unfinished call of a student's recursive method. Code we add to it reports here. */
public final class Call {
    static final ThreadLocal<Call> INNERMOST = new ThreadLocal<>();

    private final Job job = Job.current;
    private final Call caller = INNERMOST.get();
    private final int depth = caller == null ? 1 : caller.depth + 1;
    private final Run run;
    /** The call's arguments, each reduced to a small value that can be sent as JSON. */
    private final List<Object> arguments = new ArrayList<>();
    private Variables shown;
    private BitSet near;
    /** The grid cell that waits for this call's result, as in `maze[r][c] = solve(...)`. */
    private final Tables.Cell storeBefore;
    private int place;
    private Object answer = Run.NOTHING;
    private Throwable thrown;

    /** Notes that a call begins. A method that `isPlain` surely calls itself. */
    public static Call enter(
            int function, int cycle, boolean isPlain, int place, String names, Object[] values) {
        Call call = new Call(function, cycle, isPlain, names, values);
        call.place = place;
        INNERMOST.set(call);
        return call;
    }

    private Call(int function, int cycle, boolean isPlain, String names, Object[] values) {
        job.limits.countCall(depth);
        if (caller != null) {
            caller.reportWrites();
        }
        boolean isFirst = caller == null || caller.run.cycle != cycle;
        if (isFirst) {
            job.reporter.noteRunOf(cycle);
            run = job.reporter.begin(function, cycle, Values.names(names), values);
        } else {
            run = caller.run;
        }
        storeBefore = run.isWatched() ? run.tables.lastStore : null;
        for (Object value : values) {
            arguments.add(Values.plain(value));
        }
        // A `main` that can start again on bad input is no recursion until it does.
        // Nor is a method that may only hand its work on to another object.
        run.inDoubt = isFirst && !(isPlain && hasNumbers(Values.names(names)));
        run.call(function, isFirst ? run.calledFrom : caller.place, arguments);
    }

    /** Notes that a line is about to run. Returns whether to report its variables. */
    public boolean reaches(int line) {
        return (line != place || shown == null) && repeats(line);
    }

    /** Notes that a loop is about to repeat. Returns whether to report its variables. */
    public boolean repeats(int line) {
        place = line;
        return run.detailed;
    }

    public void show(String names, Object[] values) {
        reportWrites();
        shown = shown == null ? new Variables() : shown;
        run.line(place, shown.changes(Values.names(names), values));
    }

    public void answers(Object value) {
        answer = value;
    }

    public void fails(Throwable error) {
        thrown = error;
    }

    public void leave() {
        reportWrites();
        if (storeBefore != null && run.isWatched()) {
            run.tables.touch(storeBefore);
            run.tables.lastStore = storeBefore;
        }
        INNERMOST.set(caller);
        run.leave(place, answer, thrown);
        if (caller == null || caller.run != run) {
            job.reporter.finish(run, answer, thrown);
        }
    }

    /** Tells whether the arguments, apart from `this`, hold anything that could be a position. */
    private boolean hasNumbers(String[] names) {
        int first = names.length > 0 && names[0].equals("this") ? 1 : 0;
        return !Values.numbersIn(arguments.subList(first, names.length)).isEmpty();
    }

    private void reportWrites() {
        if (run.isWatched()) {
            near = near == null ? Tables.near(arguments) : near;
            run.lookForWrites(near);
        }
    }
}
