package backtrackarcade.run;

import static java.lang.Thread.State.RUNNABLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import backtrackarcade.*;
import java.awt.GraphicsEnvironment;
import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;

/**
 * One run of a program that the Builder has compiled. The program has threads of its own, while
 * the JVM's main thread keeps watch. What happens is only reported: all judging is done in Python.
 */
public final class Job extends ThreadGroup {
    static volatile Job current;
    private static final int TICK_MILLIS = 200;

    final Program program;
    final Reporter reporter;
    final Limits limits;
    final Random chance;
    /** Those with static fields that Java has set up so far. */
    final List<Class<?>> classes = new CopyOnWriteArrayList<>();

    private final Request request;
    private final Keyboard keyboard = new Keyboard(this);
    private final Thread main;
    /** The fields of the `end` message, as they become known. */
    private final Map<String, Object> ending = new ConcurrentHashMap<>();
    private final CountDownLatch over = new CountDownLatch(1);
    private NamedCall namedCall;
    /** Given up when memory runs out, to leave room for saying so. */
    private byte[] reserve = new byte[1 << 20];

    public static void main(String[] args) throws IOException, InterruptedException {
        // Closing a Swing window can end the JVM from inside the library.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> current.exit(true)));
        while (true) {
            current = new Job(new Request(Parent.readLine()));
            current.watch();
        }
    }

    private Job(Request request) throws IOException {
        super("student");
        this.request = request;
        main = new Thread(this, this::runProgram, "main", request.number("stack"));
        program = new Program(request);
        reporter = new Reporter(request);
        limits = new Limits(this, request);
        chance = request.has("seed") ? new Random(request.number("seed")) : new Random();
    }

    /** Returns when the job is over, if the JVM is fit for another. */
    private void watch() throws InterruptedException {
        System.setIn(keyboard);
        System.setOut(screen());
        System.setErr(screen());
        main.setContextClassLoader(program);
        main.start();
        while (!over.await(TICK_MILLIS, MILLISECONDS)) {
            reporter.tick();
            List<Thread> threads = threads();
            boolean isStill = threads.stream().noneMatch(thread -> thread.getState() == RUNNABLE);
            boolean waitsInWindow = hasWindow() && (isStill || !reporter.isRecursing());
            limits.countTime(threads, isStill ? TICK_MILLIS : 0, keyboard.waiting || waitsInWindow);
            if (!keyboard.waiting) {
                Parent.send("alive", Map.of("waiting", waitsInWindow));
            }
        }
    }

    private PrintStream screen() {
        return new PrintStream(new OutputStream() {
            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                reporter.print(new String(bytes, offset, length, UTF_8).replace("\r\n", "\n"));
                limits.countOutput(length);
            }
        }, true, UTF_8);
    }

    private void runProgram() {
        try {
            if (request.has("step")) {
                namedCall = new NamedCall(request, program);
                namedCall.make(ending);
            } else {
                program.runMain(request.text("main"), request.all("arg"));
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            uncaughtException(main, wrapped.getCause());
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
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
        Map<String, Object> description = program.describe(error);
        if (hasWindow()) { // which outlives the error
            reporter.uncaught(description);
            System.err.print(description.get("traceback"));
        } else {
            ending.putIfAbsent("error", description);
        }
        if (error instanceof OutOfMemoryError) {
            end(true);
        }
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
            reporter.flush();
            Parent.send("end", ending);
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

    /** Told first by its thread, since to ask the window library would start it up. */
    private boolean hasWindow() {
        return threads().stream().anyMatch(thread -> thread.getName().startsWith("AWT-EventQueue"))
                && request.has("windows") && !GraphicsEnvironment.isHeadless();
    }
}
