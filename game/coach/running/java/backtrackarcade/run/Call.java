package backtrackarcade.run;

import java.util.*;

/** One running call of a recursive method. Its public methods are the probes; see Probes. */
public final class Call {
    static final ThreadLocal<Call> INNERMOST = new ThreadLocal<>();

    private final Job job = Job.current;
    private final Call caller = INNERMOST.get();
    private final int depth = caller == null ? 1 : caller.depth + 1;
    private final Run run;
    /** Each argument in its plain form. */
    private final List<Object> arguments = new ArrayList<>();
    private Variables shown;
    private BitSet near;
    /** The cell of a pending store, as in `maze[row][col] = solve(...)`, or null. */
    private final Tables.Cell storeBefore;
    private int place;
    private Object answer = Run.NOTHING;
    private Throwable thrown;

    public static Call enter(int function, int cycle, int place, String names, Object[] values) {
        Call call = new Call(function, cycle, names, values);
        call.place = place;
        INNERMOST.set(call);
        return call;
    }

    private Call(int function, int cycle, String names, Object[] values) {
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
        run.inDoubt = isFirst && !hasNumbers(Values.names(names));
        run.call(function, isFirst ? run.calledFrom : caller.place, arguments);
    }

    /** Notes that a statement is about to run, and returns whether `show` should follow. */
    public boolean reaches(int line) {
        return (line != place || shown == null) && repeats(line);
    }

    /** Notes that a loop is about to make a pass, and returns whether `show` should follow. */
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
