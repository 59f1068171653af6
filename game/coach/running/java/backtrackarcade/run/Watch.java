package backtrackarcade.run;

import java.util.*;

/** What the Sensors have told of one call, or of the helpers that it has called. */
final class Watch {
    /** An expression is never this deep, but one that throws leaves what it held behind. */
    private static final int MOST_HELD = 32;
    private static final int MOST_TOUCHED = 6;
    private static final int LONGEST_SIDE = 1 << 16;

    private final Run run;
    private final List<Object> held = new ArrayList<>();
    /** The cells that were used last. If anything has been written, it is likely one of them. */
    private final Deque<Tables.Cell> touched = new ArrayDeque<>();
    /** The rows and columns within two steps of the call's numbers, where an object may change. */
    private final BitSet near = new BitSet();

    Watch(Run run, List<Object> arguments) {
        this.run = run;
        for (int number : Values.numbersIn(arguments)) {
            if (0 <= number && number < LONGEST_SIDE) {
                near.set(Math.max(0, number - 2), number + 3);
            }
        }
    }

    static void hold(Object value) {
        Watch watch = current();
        if (watch != null) {
            if (watch.held.size() == MOST_HELD) {
                watch.held.remove(0);
            }
            watch.held.add(value);
        }
    }

    static void access(int index, int nextIndex, int place, boolean isStore) {
        Watch watch = current();
        Tables.Cell cell =
                watch == null ? null : watch.run.tables.cellAt(watch.release(), index, nextIndex);
        if (cell != null) {
            // A store outside the table is told as a read, since it fails in just the same way.
            if (watch.run.isReading() && !(isStore && cell.exists())) {
                watch.lookAtTouched();
                watch.run.read(place, cell);
            }
            watch.touch(cell);
        }
    }

    static void compareWithHeld(Object right, int place, int test) {
        Watch watch = current();
        if (watch != null) {
            compare(watch.release(), right, place, test);
        }
    }

    static void compare(Object left, Object right, int place, int test) {
        Watch watch = current();
        if (watch != null && watch.run.isReading() && left != null && right != null) {
            watch.lookAtTouched();
            watch.run.compared(place, test, left, right);
        }
    }

    /** Reports what has been written. To search the whole of a large maze would be too slow. */
    void lookForWrites() {
        lookAtTouched();
        run.tables.lookForWrites(near);
    }

    private void lookAtTouched() {
        for (Tables.Cell cell : touched) {
            run.tables.lookForWrite(cell);
        }
    }

    private void touch(Tables.Cell cell) {
        touched.remove(cell);
        if (touched.size() == MOST_TOUCHED) {
            run.tables.lookForWrite(touched.remove());
        }
        touched.add(cell);
    }

    private Object release() {
        return held.isEmpty() ? null : held.remove(held.size() - 1);
    }

    private static Watch current() {
        Call call = Call.INNERMOST.get();
        return call == null ? null : call.watch();
    }
}
