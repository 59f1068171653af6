package backtrackarcade.run;

import java.util.*;

/** One running call of a recursive method. Its public methods are the probes; see Probes. */
public final class Call {
    static final ThreadLocal<Call> INNERMOST = new ThreadLocal<>();

    private final Job job = Job.current;
    private final Call caller = INNERMOST.get();
    private final int depth = caller == null ? 1 : caller.depth + 1;
    final Run run;
    /** Each argument in its plain form. */
    private final List<Object> arguments = new ArrayList<>();
    /** Each variable as last reported: its value if that is simple, or else its text. */
    private Map<String, Object> shown;
    private Watch watch;
    private int place;
    private Object answer = Run.NOTHING;
    private Throwable thrown;

    public static Call enter(int function, int cycle, int place, String names, Object[] values) {
        Call call = new Call(function, cycle, names, values);
        call.place = place;
        INNERMOST.set(call);
        return call;
    }

    private Call(int function, int cycle, String names, Object[] values) {
        job.limits.countCall(depth);
        boolean isFirst = caller == null || caller.run.cycle != cycle;
        if (caller != null) {
            caller.reportWrites();
        }
        run = isFirst ? job.reporter.begin(function, cycle, names, values) : caller.run;
        for (Object value : values) {
            arguments.add(Values.plain(value));
        }
        run.call(function, isFirst ? run.calledFrom : caller.place, arguments);
    }

    /** A statement is about to run. Answers whether `show` should follow. */
    public boolean reaches(int line) {
        return (line != place || shown == null) && repeats(line);
    }

    /** A loop is about to make a pass, which is a step even if it stays on one line. */
    public boolean repeats(int line) {
        place = line;
        return run.detailed;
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
        run.line(place, changed);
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
            run.returned(place, answer);
        } else {
            run.raised(place, thrown);
        }
        if (caller == null || caller.run != run) {
            job.reporter.finish(run, answer, thrown != null);
        }
    }

    /** Null once the run reports neither reads nor writes. */
    Watch watch() {
        if (!run.isWatched()) {
            return null;
        }
        return watch = watch == null ? new Watch(run, arguments) : watch;
    }

    void reportWrites() {
        if (run.isWatched()) {
            watch().lookForWrites();
        }
    }
}
