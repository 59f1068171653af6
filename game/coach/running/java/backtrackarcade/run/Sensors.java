package backtrackarcade.run;

import java.util.Deque;

/**
 * What a followed program calls as it reads cells and compares values; see Sensing. Each method is
 * tiny, so that while no run is watched the JVM compiles it down to one test of a flag.
 */
public final class Sensors {
    /** Whether any run still reports its reads or its writes. */
    static boolean on;

    /** Keeps a sequence until its index is known, or a value until the other is. */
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

    /** Tells which way round a deque is used. A Stack's `push` adds at the end. */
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
