package backtrackarcade.run;

import backtrackarcade.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One top-level call and all that comes of it, as the events of protocol.py. */
final class Recursion {
    private static final int CALL = 0;
    private static final int RETURN = 1;
    private static final int RAISE = 2;
    private static final int LINE = 4;
    private static final int WRITE = 5;
    private static final int PRINT = 6;
    private static final int NO_MORE_DETAIL = 7;
    private static final int BATCH_LENGTH = 50_000;

    final int cycle;
    final int calledFrom;
    /** Whether lines, variables and writes are still reported. */
    boolean detailed;

    private final Reporter reporter;
    private final int id;
    private final List<Table> tables;
    private final StringBuilder events = new StringBuilder();
    private Map<String, Object> unsentBeginning;
    private int calls;
    /** A `main` that can start again on bad input is no recursion until it does. */
    private boolean inDoubt;

    /** With no surroundings, it is one of too many, and nothing of it is reported. */
    Recursion(Reporter reporter, int id, int cycle, int calledFrom, Surroundings around) {
        this.reporter = reporter;
        this.id = id;
        this.cycle = cycle;
        this.calledFrom = calledFrom;
        tables = around == null ? null : around.tables;
        if (around != null) {
            detailed = reporter.wantsDetail;
            inDoubt = !around.hasNumbers;
            unsentBeginning = Map.of(
                    "id", id, "place", calledFrom, "grids", grids(), "values", around.values);
        }
    }

    void call(int function, int from, List<Object> arguments) {
        inDoubt &= ++calls == 1;
        List<Object> event = new ArrayList<>(List.of(CALL, function, from));
        event.addAll(arguments);
        add(event);
        endDetailUnless(detailed && reporter.affordsCall());
    }

    void line(int place, Map<String, String> changed) {
        add(List.of(LINE, place, changed));
        endDetailUnless(reporter.affordsLine());
    }

    void returned(int place, Object answer) {
        add(detailed && answer != null
                ? Arrays.asList(RETURN, place, Values.plain(answer), Values.text(answer))
                : Arrays.asList(RETURN, place, Values.plain(answer)));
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

    /** Sends what is left, and answers the fields of the `finish` message, if one is due. */
    Map<String, Object> close() {
        flush();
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
        return tables != null && !inDoubt;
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
            Json.write(event, events);
            events.append(',');
            if (events.length() > BATCH_LENGTH) {
                reporter.flush();
            }
        }
    }

    private List<Map<String, Object>> grids() {
        return tables.stream().map(Table::snapshot).toList();
    }
}
