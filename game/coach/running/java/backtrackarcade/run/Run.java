package backtrackarcade.run;

import backtrackarcade.Parent;
import java.util.*;

/** Collects the events of one search: a recursive call and all under it, or one loop. */
final class Run {
    /** A placeholder for the result of a void method. */
    static final Object NOTHING = new Object();

    private static final int CALL = 0, RETURN = 1, RAISE = 2, READ = 3, LINE = 4, WRITE = 5;
    private static final int PRINT = 6, NO_MORE_DETAIL = 7, COMPARE = 8, ITEMS = 9, SHARED = 10;
    private static final int LEFT = 11;
    private static final int BATCH_LENGTH = 50_000;
    /** A line that reads more cells than this in one call is printing the grid, or the like. */
    private static final int SWEEP = 30;
    private static final double COST_OF_SWEEPING = 0.02; // of a read that is sent

    /** The id of the recursion (a group of methods that call each other), or of the loop. */
    final int cycle;
    int calledFrom;
    /** Whether lines, variables and writes are still reported. */
    boolean detailed;
    boolean hasRead;
    /** The cell that was last read in the current call or iteration, or null. */
    Tables.Cell lastRead;
    /** True until we know that this really is a search. Until then, nothing is sent. */
    boolean inDoubt = true;
    /** What the search can reach. Null if there were too many searches to report this one. */
    Surroundings around;
    Tables tables;
    /** Watches a loop's stack or queue. It is null if the search is a recursion. */
    Frontiers frontiers;

    private final Reporter reporter;
    private final int id;
    private Shared shared;
    private double readsLeft;
    /** How often each read or comparison has been made in the current call. */
    private final Map<List<Object>, Integer> times = new HashMap<>();
    private Map<String, Object> unsentBeginning;
    private final StringBuilder events = new StringBuilder();
    /** The event that starts this iteration, held back until its variables have values. */
    private List<Object> passCall;
    private Object[] passValues;
    private final StringBuilder passEvents = new StringBuilder();

    Run(Reporter reporter, int id, int cycle) {
        this.reporter = reporter;
        this.id = id;
        this.cycle = cycle;
    }

    void open(int function, String[] names, Object[] values) {
        Job job = Job.current;
        around = new Surroundings(names, values, job.classes);
        around.grids.forEach(job.limits::allowFor);
        reporter.swap.apply(function, around.grids);
        tables = new Tables(this, around.grids);
        calledFrom = job.program.place(new Throwable().getStackTrace(), 1);
        detailed = reporter.hasDetailLeft();
        shared = detailed ? new Shared(around, values) : null;
        readsLeft = reporter.readsOfRun;
        unsentBeginning = Map.of("id", id, "place", calledFrom, "grids", tables.snapshot(),
                "values", Arrays.stream(values).map(Values::plain).toList());
    }

    boolean isReading() {
        return readsLeft > 0;
    }

    /** Tells whether this search's writes to the grid, and its output, are still reported. */
    boolean isWatched() {
        return detailed || readsLeft > 0;
    }

    void call(int function, int from, List<Object> arguments) {
        List<Object> event = new ArrayList<>(List.of(CALL, function, from));
        event.addAll(arguments);
        lastRead = null;
        times.clear();
        add(event);
        if (detailed) {
            reporter.countDetail(1, 0);
        }
    }

    /** Starts recording one iteration of a loop, which fills in `values` as it runs. */
    void beginPass(int function, int place, Object[] values) {
        synchronized (reporter) {
            passCall = new ArrayList<>(List.of(CALL, function, place));
            passValues = values;
            lastRead = null;
            times.clear();
        }
        if (detailed) {
            reporter.countDetail(1, 0);
        }
    }

    /** Writes out the current iteration's events, with the values that are known so far. */
    void settlePass() {
        synchronized (reporter) {
            if (passCall != null) {
                List<Object> event = passCall;
                passCall = null;
                event.addAll(Arrays.asList(passValues));
                write(event, events);
                events.append(passEvents);
                passEvents.setLength(0);
            }
        }
    }

    void line(int place, Map<String, String> changed) {
        add(List.of(LINE, place, changed));
        reportShared();
        reporter.countDetail(0, 1);
    }

    /** Reports that a call has returned, or has been left by an exception. */
    void leave(int place, Object answer, Throwable thrown) {
        reportShared();
        if (thrown != null) {
            add(List.of(RAISE, place, thrown.getClass().getSimpleName()));
        } else if (answer == NOTHING) {
            add(Arrays.asList(RETURN, place, null, "nothing"));
        } else {
            Object plain = Values.plain(answer);
            if (plain == null && answer != null) { // a table, which has no plain form
                plain = Map.of("length", Values.asList(answer).size());
            }
            add(detailed
                    ? Arrays.asList(RETURN, place, plain, Values.text(answer))
                    : Arrays.asList(RETURN, place, plain));
        }
    }

    void read(int place, Tables.Cell cell) {
        hasRead = true;
        lastRead = cell;
        addCounted(List.of(READ, place, cell.table(), cell.row(), cell.column()));
    }

    void compared(int place, int test, Object left, Object right) {
        addCounted(Arrays.asList(COMPARE, place, test, Values.plain(left), Values.plain(right)));
    }

    void wrote(int grid, int row, int column, Object value) {
        add(Arrays.asList(WRITE, grid, row, column, Values.plain(value)));
    }

    void items(String name, int first, int last, List<Object> added) {
        add(List.of(ITEMS, name, first, last, added));
    }

    void left(List<String> names) {
        add(List.of(LEFT, names));
    }

    void printed(String text) {
        tables.lookAtTouched();
        add(List.of(PRINT, text));
    }

    void lookForWrites(BitSet near) {
        if (isWatched()) {
            tables.lookAtTouched();
            tables.lookAt(near);
        }
    }

    void endReads() {
        readsLeft = 0;
        reporter.switchSensors();
    }

    void endDetail() {
        if (detailed) {
            detailed = false;
            add(List.of(NO_MORE_DETAIL));
            reporter.switchSensors();
        }
    }

    /** Returns the search's last report (its grids and result), or null if it was no search. */
    Map<String, Object> close(Object result) {
        if (inDoubt) {
            return null;
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", id);
        fields.put("grids", tables.snapshot());
        fields.put("result", result == NOTHING ? null : Whole.of(result));
        return fields;
    }

    void flush() {
        if (!inDoubt && unsentBeginning != null) {
            Parent.send("begin", unsentBeginning);
            unsentBeginning = null;
        }
        if (!inDoubt && !events.isEmpty()) {
            events.setLength(events.length() - 1); // the last comma
            Parent.send("events", ",\"id\":" + id + ",\"events\":[" + events + "]");
            events.setLength(0);
        }
    }

    private void reportShared() {
        Map<String, String> changed = detailed ? shared.changes() : Map.of();
        if (!changed.isEmpty()) {
            add(List.of(SHARED, changed));
        }
    }

    /** Adds a read or a comparison, unless the same one has repeated often in this call. */
    private void addCounted(List<Object> event) {
        tables.lookAtTouched();
        boolean isSent = times.merge(event.subList(0, 3), 1, Integer::sum) <= SWEEP;
        if (isSent) {
            add(event);
        }
        readsLeft -= isSent ? 1 : COST_OF_SWEEPING;
        if (readsLeft <= 0) {
            endReads();
        }
    }

    private void add(List<Object> event) {
        if (tables == null) {
            return;
        }
        synchronized (reporter) {
            write(event, passCall == null ? events : passEvents);
            if (events.length() > BATCH_LENGTH && !inDoubt) {
                reporter.flush();
            }
        }
    }

    private static void write(List<Object> event, StringBuilder json) {
        int whole = json.length();
        try {
            Parent.writeJson(event, json);
            whole = json.append(',').length();
        } finally {
            json.setLength(whole); // the stack may have run out half-way
        }
    }
}
