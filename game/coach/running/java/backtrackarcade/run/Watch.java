package backtrackarcade.run;

import java.util.*;

/** Passes each grid read and comparison in one thread to the searches running in that thread. */
final class Watch {
    private static final ThreadLocal<Watch> OF_THREAD = new ThreadLocal<>();
    /** The most values kept for unfinished expressions. An exception can leave some behind. */
    private static final int MOST_HELD = 32;

    /** The searches that are now running in this thread, the outermost first. */
    final List<Run> runs = new ArrayList<>();
    private final List<Object> held = new ArrayList<>();

    static Watch current() {
        if (OF_THREAD.get() == null) {
            OF_THREAD.set(new Watch());
        }
        return OF_THREAD.get();
    }

    void hold(Object value) {
        if (held.size() == MOST_HELD) {
            held.subList(0, MOST_HELD / 2).clear();
        }
        held.add(value);
    }

    Object release() {
        return held.isEmpty() ? null : held.remove(held.size() - 1);
    }

    void access(int index, int nextIndex, int place, boolean isStore) {
        Object sequence = release();
        int firstReader = firstReader();
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            Tables.Cell cell =
                    run.isWatched() ? run.tables.cellAt(sequence, index, nextIndex) : null;
            if (cell != null) {
                // A store outside the table is told as a read, since it fails in just the same way.
                if (i >= firstReader && run.isReading() && !(isStore && cell.exists())) {
                    run.read(place, cell);
                }
                run.tables.touch(cell);
                run.tables.lastStore = isStore ? cell : run.tables.lastStore;
            }
        }
    }

    void field(Object object, String name, boolean isStore, int place) {
        int firstReader = firstReader();
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            Tables.Cell cell = run.isWatched() ? run.tables.cellOf(object, name) : null;
            if (cell != null) {
                if (i >= firstReader && run.isReading() && !isStore && !cell.equals(run.lastRead)) {
                    run.read(place, cell);
                }
                run.tables.touch(cell);
            }
        }
    }

    void compare(Object left, Object right, int place, int test) {
        for (int i = firstReader(); i < runs.size(); i++) {
            if (runs.get(i).isReading() && left != null && right != null) {
                runs.get(i).compared(place, test, left, right);
            }
        }
    }

    void print(String text) {
        for (Run run : runs) {
            if (run.isWatched()) {
                run.printed(text);
            }
        }
    }

    void addsAtFront(Object deque) {
        for (Run run : runs) {
            if (run.frontiers != null) {
                run.frontiers.turnRound(deque);
            }
        }
    }

    /** Returns the index in `runs` of the innermost recursive search, or 0 if there is none. */
    private int firstReader() {
        int first = runs.size() - 1;
        while (first > 0 && runs.get(first).frontiers != null) {
            first--;
        }
        return Math.max(first, 0);
    }
}
