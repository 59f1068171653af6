package backtrackarcade.run;

import backtrackarcade.Parent;
import java.util.*;

/** One top-level call and all that comes of it, as the events of protocol.py. */
final class Recursion {
    /** What a void method returns. */
    static final Object NOTHING = new Object();

    private static final int CALL = 0, RETURN = 1, RAISE = 2;
    private static final int LINE = 4, WRITE = 5, PRINT = 6, NO_MORE_DETAIL = 7;
    private static final int BATCH_LENGTH = 50_000;

    final int cycle;
    int calledFrom;
    /** Whether lines, variables and writes are still reported. */
    boolean detailed;

    private final Reporter reporter;
    private final int id;
    /** Null if it is one of too many, of which nothing is reported. */
    private List<Table> tables;
    private final StringBuilder events = new StringBuilder();
    private Map<String, Object> unsentBeginning;
    private int calls;
    /** A `main` that can start again on bad input is no recursion until it does. */
    private boolean inDoubt;

    Recursion(Reporter reporter, int id, int cycle) {
        this.reporter = reporter;
        this.id = id;
        this.cycle = cycle;
    }

    void open(String[] parameters, Object[] arguments) {
        Job job = Job.current;
        Surroundings around = new Surroundings(parameters, arguments, job.classes);
        tables = around.tables;
        tables.forEach(job.limits::allowFor);
        calledFrom = job.program.place(new Throwable().getStackTrace(), 1);
        detailed = reporter.detailedCallsLeft > 0;
        inDoubt = !around.hasNumbers;
        unsentBeginning = Map.of(
                "id", id, "place", calledFrom, "grids", grids(), "values", around.values);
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

    void printed(String text) {
        if (detailed) {
            add(List.of(PRINT, text));
        }
    }

    void lookForWrites(BitSet near) {
        for (int table = 0; table < tables.size(); table++) {
            for (Table.Write write : tables.get(table).writes(near)) {
                add(Arrays.asList(WRITE, table, write.row(), write.column(), write.value()));
            }
        }
    }

    /** The fields of the `finish` message, if one is due. */
    Map<String, Object> close() {
        return isReported() ? new HashMap<>(Map.of("id", id, "grids", grids())) : null;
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

    private void endDetailUnless(boolean affordable) {
        if (detailed && !affordable) {
            detailed = false;
            add(List.of(NO_MORE_DETAIL));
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

    private List<Map<String, Object>> grids() {
        return tables.stream().map(Table::snapshot).toList();
    }
}
