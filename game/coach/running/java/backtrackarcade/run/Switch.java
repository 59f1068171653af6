package backtrackarcade.run;

/** Tells a program that was compiled with many trial edits which one of them is turned on. */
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
