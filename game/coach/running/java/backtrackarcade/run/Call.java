package backtrackarcade.run;

import java.util.*;

/** One running call of a recursive method. Its public methods are the probes; see Probes. */
public final class Call {
    static final ThreadLocal<Call> INNERMOST = new ThreadLocal<>();
    private static final int LONGEST_SIDE = 1 << 16;

    private final Job job = Job.current;
    private final Call caller = INNERMOST.get();
    private final int depth = caller == null ? 1 : caller.depth + 1;
    final Recursion recursion;
    /** Each argument in its plain form. */
    private final List<Object> arguments = new ArrayList<>();
    /** Each variable as last reported: its value if that is simple, or else its text. */
    private Map<String, Object> shown;
    private BitSet near;
    private int place;
    private Object answer = Recursion.NOTHING;
    private Throwable thrown;

    public static Call enter(int function, int cycle, int place, String names, Object[] values) {
        Call call = new Call(function, cycle, names, values);
        call.place = place;
        INNERMOST.set(call);
        return call;
    }

    private Call(int function, int cycle, String names, Object[] values) {
        job.limits.countCall(depth);
        for (Object value : values) {
            arguments.add(Values.plain(value));
        }
        if (caller != null && caller.recursion.cycle == cycle) {
            recursion = caller.recursion;
            caller.reportWrites();
            recursion.call(function, caller.place, arguments);
        } else {
            recursion = job.reporter.begin(cycle, names, values);
            recursion.call(function, recursion.calledFrom, arguments);
        }
    }

    /** A statement is about to run. Answers whether `show` should follow. */
    public boolean reaches(int line) {
        return (line != place || shown == null) && repeats(line);
    }

    /** A loop is about to make a pass, which is a step even if it stays on one line. */
    public boolean repeats(int line) {
        place = line;
        return recursion.detailed;
    }

    public void show(String names, Object[] values) {
        reportWrites();
        shown = shown == null ? new HashMap<>() : shown;
        Map<String, String> changed = new LinkedHashMap<>();
        String[] variables = names.split(" ");
        for (int i = 0; i < values.length; i++) {
            Object now = Values.isSimple(values[i]) ? values[i] : Values.text(values[i]);
            if (!shown.containsKey(variables[i]) || !Objects.equals(now, shown.get(variables[i]))) {
                shown.put(variables[i], now);
                changed.put(variables[i], Values.text(values[i]));
            }
        }
        recursion.line(place, changed);
    }

    public void answers(Object value) {
        answer = value;
    }

    public void fails(Throwable error) {
        thrown = error;
    }

    public void leave() {
        reportWrites();
        INNERMOST.set(caller);
        if (thrown == null) {
            recursion.returned(place, answer);
        } else {
            recursion.raised(place, thrown);
        }
        if (caller == null || caller.recursion != recursion) {
            job.reporter.finish(recursion, thrown != null);
        }
    }

    /**
     * To search a large maze after every line would be too slow. We look at the rows and columns
     * that are within two steps of any number in the arguments.
     */
    private void reportWrites() {
        if (recursion.detailed && near == null) {
            near = new BitSet();
            for (int number : Values.numbersIn(arguments)) {
                if (0 <= number && number < LONGEST_SIDE) {
                    near.set(Math.max(0, number - 2), number + 3);
                }
            }
        }
        if (recursion.detailed) {
            recursion.lookForWrites(near);
        }
    }
}
