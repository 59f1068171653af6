package backtrackarcade;

/** One number for a line of any of the program's files, as in protocol.py. */
public final class Place {
    public static final int NOWHERE = 0;
    private static final int LINES = 1_000_000;

    private Place() {}

    public static int of(int source, long line) {
        return source * LINES + (int) line;
    }
}
