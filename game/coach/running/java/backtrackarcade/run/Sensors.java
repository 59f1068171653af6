package backtrackarcade.run;

import java.util.Deque;

/**
 * The methods that our added code calls when a student's program reads a cell or compares values.
 * Each is tiny, so that it costs one test of a flag while no search is watched.
 */
public final class Sensors {
    /** Whether any search still needs its reads or writes of the grid to be reported. */
    static boolean on;

    /** Remembers and returns a value, such as `row` in `row[col]`, for the next report to use. */
    public static <T> T hold(T value) {
        if (on) {
            Watch.current().hold(value);
        }
        return value;
    }

    public static int read(int index, int nextIndex, int place) {
        if (on) {
            Watch.current().access(index, nextIndex, place, false);
        }
        return index;
    }

    public static int store(int index, int nextIndex, int place) {
        if (on) {
            Watch.current().access(index, nextIndex, place, true);
        }
        return index;
    }

    public static <T> T field(T cell, String name, boolean isStore, int place) {
        if (on) {
            Watch.current().field(cell, name, isStore, place);
        }
        return cell;
    }

    /** Notes that the program adds at the front of this deque, and returns the deque. */
    public static <T> T addsAtFront(T sequence) {
        if (on && sequence instanceof Deque) {
            Watch.current().addsAtFront(sequence);
        }
        return sequence;
    }

    public static <T> T compare(T value, int place, int test) {
        if (on) {
            Watch.current().compare(Watch.current().release(), value, place, test);
        }
        return value;
    }

    public static boolean sameLetter(char left, char right, int place, int test) {
        if (on) {
            Watch.current().compare(left, right, place, test);
        }
        return left == right;
    }

    public static boolean sameNumber(long left, long right, int place, int test) {
        if (on) {
            Watch.current().compare(left, right, place, test);
        }
        return left == right;
    }

    public static boolean sameDecimal(double left, double right, int place, int test) {
        if (on) {
            Watch.current().compare(left, right, place, test);
        }
        return left == right;
    }

    public static boolean sameTruth(boolean left, boolean right, int place, int test) {
        if (on) {
            Watch.current().compare(left, right, place, test);
        }
        return left == right;
    }

    public static boolean sameObject(Object left, Object right, int place, int test) {
        if (on) {
            Watch.current().compare(left, right, place, test);
        }
        return left == right;
    }

    public static char choose(char value, Object[] labels, int place, int firstTest) {
        return on ? choose((Character) value, labels, place, firstTest) : value;
    }

    public static int choose(int value, Object[] labels, int place, int firstTest) {
        return on ? choose((Integer) value, labels, place, firstTest) : value;
    }

    public static <T> T choose(T value, Object[] labels, int place, int firstTest) {
        for (int i = 0; on && i < labels.length; i++) {
            Watch.current().compare(value, labels[i], place, firstTest + i);
        }
        return value;
    }
}
