package backtrackarcade.run;

import backtrackarcade.Parent;
import java.util.*;

/** One top-level call and all that comes of it, as the events of protocol.py. */
final class Run {
    /** What a void method returns. */
    static final Object NOTHING = new Object();

    private static final int CALL = 0, RETURN = 1, RAISE = 2, READ = 3, COMPARE = 8;
    private static final int LINE = 4, WRITE = 5, PRINT = 6, NO_MORE_DETAIL = 7;
    private static final int BATCH_LENGTH = 50_000;

    final int cycle;
    int calledFrom;
    /** Whether lines, variables and writes are still reported. */
    boolean detailed;
    /** Null if the run is one of too many, of which nothing is reported. */
    Tables tables;

    private final Reporter reporter;
    private final int id;
    private Surroundings around;
    private long readsLeft;
    private final StringBuilder events = new StringBuilder();
    private Map<String, Object> unsentBeginning;
    private int calls;
    /** A `main` that can start again on bad input is no recursion until it does. */
    private boolean inDoubt;

    Run(Reporter reporter, int id, int cycle) {
        this.reporter = reporter;
        this.id = id;
        this.cycle = cycle;
    }

    void open(int function, String[] parameters, Object[] arguments) {
        Job job = Job.current;
        around = new Surroundings(parameters, arguments, job.classes);
        List<Grid> grids = around.grids();
        grids.forEach(job.limits::allowFor);
        reporter.swap.apply(function, grids);
        tables = new Tables(this, grids);
        calledFrom = job.program.place(new Throwable().getStackTrace(), 1);
        detailed = reporter.detailedCallsLeft > 0;
        readsLeft = reporter.readsOfRun;
        inDoubt = !around.hasNumbers();
        unsentBeginning = Map.of("id", id, "place", calledFrom, "grids", tables.snapshot(),
                "values", around.values());
    }

    boolean isReading() {
        return readsLeft > 0;
    }

    /** Whether what it writes and prints is still reported. */
    boolean isWatched() {
        return detailed || readsLeft > 0;
    }

    void call(int function, int from, List<Object> arguments) {
        inDoubt &= ++calls == 1;
        List<Object> event = new ArrayList<>(List.of(CALL, function, from));
        event.addAll(arguments);
        add(event);
        endDetailUnless(detailed && --reporter.detailedCallsLeft >= 0);
    }

    void line(int place, Map<String, String> changed) {
        add(List.of(LINE, place, changed));
        endDetailUnless(--reporter.linesLeft >= 0);
    }

    void returned(int place, Object answer) {
        if (answer == NOTHING) {
            add(Arrays.asList(RETURN, place, null, "nothing"));
            return;
        }
        Object plain = Values.plain(answer);
        if (plain == null && answer != null) { // a table, which has no plain form
            plain = Map.of("length", Values.asList(answer).size());
        }
        add(detailed
                ? Arrays.asList(RETURN, place, plain, Values.text(answer))
                : Arrays.asList(RETURN, place, plain));
    }

    void raised(int place, Throwable error) {
        add(List.of(RAISE, place, error.getClass().getSimpleName()));
    }

    void read(int place, Tables.Cell cell) {
        add(List.of(READ, place, cell.table(), cell.row(), cell.column()));
        countRead();
    }

    void compared(int place, int test, Object left, Object right) {
        add(Arrays.asList(COMPARE, place, test, Values.plain(left), Values.plain(right)));
        countRead();
    }

    void wrote(int grid, int row, int column, Object value) {
        add(Arrays.asList(WRITE, grid, row, column, Values.plain(value)));
    }

    void printed(String text) {
        add(List.of(PRINT, text));
    }

    /** The fields of the `finish` message, if one is due. */
    Map<String, Object> close(Object result) {
        if (!isReported()) {
            return null;
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", id);
        fields.put("grids", tables.snapshot());
        fields.put("result", result == NOTHING ? null : Whole.of(result));
        fields.put("stored", around.stored(tables.grids));
        return fields;
    }

    void flush() {
        if (isReported() && unsentBeginning != null) {
            Parent.send("begin", unsentBeginning);
            unsentBeginning = null;
        }
        if (isReported() && !events.isEmpty()) {
            events.setLength(events.length() - 1); // the last comma
            Parent.send("events", ",\"id\":" + id + ",\"events\":[" + events + "]");
            events.setLength(0);
        }
    }

    boolean isReported() {
        return !inDoubt;
    }

    private void countRead() {
        if (--readsLeft == 0) {
            reporter.switchSensors();
        }
    }

    private void endDetailUnless(boolean affordable) {
        if (detailed && !affordable) {
            detailed = false;
            add(List.of(NO_MORE_DETAIL));
            reporter.switchSensors();
        }
    }

    private void add(List<Object> event) {
        if (tables == null) {
            return;
        }
        synchronized (reporter) {
            int whole = events.length();
            try {
                Parent.writeJson(event, events);
                whole = events.append(',').length();
            } finally {
                events.setLength(whole); // the stack may have run out half-way
            }
            if (events.length() > BATCH_LENGTH) {
                reporter.flush();
            }
        }
    }
}
