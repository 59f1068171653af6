package backtrackarcade.run;

/** What a program that the Editor has built calls, to learn which of its edits to make. */
public final class Switch {
    static final int NONE = -1;
    static int edit = NONE;

    public static boolean isOn(int number) {
        return number == edit;
    }

    public static void countPass() {
        Job.current.limits.countPass();
    }
}
