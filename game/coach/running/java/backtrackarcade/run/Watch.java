package backtrackarcade.run;

import java.util.*;

/** Hands what the Sensors see in one thread to each of the runs that are going on in it. */
final class Watch {
    private static final ThreadLocal<Watch> OF_THREAD = new ThreadLocal<>();
    /** An expression is never this deep, but one that throws leaves what it held behind. */
    private static final int MOST_HELD = 32;

    /** The outermost comes first. */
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
        for (Run run : runs) {
            Tables.Cell cell = run.isWatched() ? run.tables.cellAt(sequence, index, nextIndex) : null;
            if (cell != null) {
                // A store outside the table is told as a read, since it fails in just the same way.
                if (run.isReading() && !(isStore && cell.exists())) {
                    run.read(place, cell);
                }
                run.tables.touch(cell);
                run.tables.lastStore = isStore ? cell : run.tables.lastStore;
            }
        }
    }

    void compare(Object left, Object right, int place, int test) {
        for (Run run : runs) {
            if (run.isReading() && left != null && right != null) {
                run.compared(place, test, left, right);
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
}
