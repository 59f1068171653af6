package backtrackarcade.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** One job: the program runs in threads of its own, while the JVM's main thread keeps watch. */
final class Execution extends ThreadGroup {
    static volatile Execution current;

    private static final int TICK_MILLIS = 250;
    /** A program that solves its maze, and then cannot show a window here, has done no wrong. */
    private static final String NO_DISPLAY = "java.awt.HeadlessException";

    final Program program;
    final Reporter reporter;
    final Limits limits;
    final Random chance;
    /** Those with static fields that Java has set up so far. */
    final List<Class<?>> classes = new CopyOnWriteArrayList<>();

    private final Job job;
    private final Keyboard keyboard;
    private final Thread main = new Thread(this, this::runProgram, "main");
    /** The fields of the `end` message, as they become known. */
    private final Map<String, Object> ending = new ConcurrentHashMap<>();
    private final CountDownLatch over = new CountDownLatch(1);
    private NamedCall namedCall;
    /** Given up when memory runs out, to leave room for saying so. */
    private byte[] reserve = new byte[1 << 20];

    Execution(Job job) throws IOException {
        super("student");
        this.job = job;
        program = new Program(job);
        reporter = new Reporter(job);
        limits = new Limits(this, job);
        keyboard = new Keyboard(this, job.has("step"));
        chance = job.has("seed") ? new Random(job.number("seed")) : new Random();
    }

    /** Returns when the job is over, if the JVM is fit for another. */
    void run() throws InterruptedException {
        current = this;
        System.setIn(keyboard);
        System.setOut(new PrintStream(new Screen(this), true, UTF_8));
        System.setErr(new PrintStream(new Screen(this), true, UTF_8));
        main.setContextClassLoader(program);
        main.start();
        while (!over.await(TICK_MILLIS, MILLISECONDS)) {
            reporter.tick();
            List<Thread> threads = threads();
            boolean waitsInWindow = hasWindow(threads) && !reporter.isRecursing();
            limits.countTime(threads, TICK_MILLIS / 1e3, keyboard.waiting || waitsInWindow);
            if (!keyboard.waiting) {
                Parent.send("alive", Map.of("waiting", waitsInWindow));
            }
        }
    }

    private void runProgram() {
        try {
            if (job.has("step")) {
                namedCall = new NamedCall(job, program);
                namedCall.make(ending);
            } else {
                program.runMain(job.text("main"), job.all("arg"));
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            uncaughtException(main, wrapped.getCause());
        } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
            ending.put("unloaded", true);
            uncaughtException(main, error);
        }
        // As in any JVM, the program goes on until all but its daemon threads have ended.
        while (threads().stream().anyMatch(thread -> thread != main && !thread.isDaemon())) {
            LockSupport.parkNanos(MILLISECONDS.toNanos(10));
        }
        end(false);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        reserve = null;
        if (error instanceof OutOfMemoryError) {
            ending.put("limit", "memory");
            ending.put("place", program.place(error.getStackTrace(), 0));
            end(true);
        } else if (thread != main && hasWindow(threads())) {
            reporter.uncaught(program.describe(error)); // a window outlives an error in a button
        } else if (!(error.getClass().getName().equals(NO_DISPLAY) && reporter.hasFinishedAny())) {
            ending.putIfAbsent("error", program.describe(error));
        }
    }

    Recursion begin(int cycle, String[] parameters, Object[] arguments) {
        int calledFrom = program.place(new Throwable().getStackTrace(), 1);
        return reporter.begin(cycle, calledFrom, () -> {
            Surroundings around = new Surroundings(parameters, arguments, classes);
            limits.allowFor(around.tables);
            return around;
        });
    }

    void stopAt(String limit, Thread culprit) {
        ending.put("limit", limit);
        ending.put("place", program.place(culprit.getStackTrace(), 0));
        end(true);
    }

    void exit(boolean jvmIsEnding) {
        ending.put("exited", true);
        end(jvmIsEnding);
    }

    private void end(boolean mustBeLast) {
        synchronized (reporter) {
            if (over.getCount() == 0) {
                return;
            }
            // A thread that we cannot stop would meddle in the next job.
            boolean last = mustBeLast || activeCount() > 1;
            ending.put("last", last);
            if (namedCall != null) {
                ending.put("grid", namedCall.rows());
            }
            reporter.end(ending);
            if (last) {
                Parent.leave();
            }
            over.countDown();
        }
    }

    private List<Thread> threads() {
        Thread[] threads = new Thread[activeCount() + 8];
        return Arrays.asList(threads).subList(0, enumerate(threads));
    }

    /** Told by its thread, since to ask the window library would start it up. */
    private static boolean hasWindow(List<Thread> threads) {
        return threads.stream().anyMatch(thread -> thread.getName().startsWith("AWT-EventQueue"));
    }
}
