package backtrackarcade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrackarcade.*;
import backtrackarcade.windows.User;
import java.awt.GraphicsEnvironment;
import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs a student's compiled program once. The program has threads of its own, while the JVM's first
 * thread keeps watch. What happens is only reported: all judging is done in Python.
 *
 * <p>A confined JVM takes one job after another. A free one ends with its job, as `java` would.
 */
public final class Job {
    /** Thrown inside the student's threads, to unwind them once we have stopped the program. */
    static final class Stopped extends Error {
        Stopped() {
            super(null, null, false, false);
        }
    }

    static volatile Job current;
    private static final int TICK_MILLIS = 200;
    private static final int LAST_SHUTDOWN_SLOT = 9;
    /** Spare memory, which is freed when memory runs out so that we can report that. */
    private static byte[] reserve = new byte[1 << 20];

    final Request request;
    final boolean isConfined;
    final Program program;
    final Reporter reporter;
    final Limits limits;
    final Threads threads = new Threads(this);
    final Random chance;
    /** The rows of a maze in the program's code, and of the one to put in its place, if any. */
    final List<String> oldMaze, newMaze;
    /** The classes with static fields that Java has set up so far. */
    final List<Class<?>> classes = new CopyOnWriteArrayList<>();

    final Keyboard keyboard = new Keyboard(this);
    private final Visits visits = new Visits(this);
    /** The contents of the last message, which says how the student's program ended. */
    private final Map<String, Object> ending = new ConcurrentHashMap<>();
    private volatile boolean isOver;
    private NamedCall namedCall;

    public static void main(String[] args) throws Exception {
        // The parent stops us once we send `end`, so that must come after the program's shutdown
        // hooks and the library's. Only the JVM's own list of hooks has an order.
        Method addHook = Class.forName("java.lang.Shutdown")
                .getDeclaredMethod("add", int.class, boolean.class, Runnable.class);
        addHook.setAccessible(true);
        addHook.invoke(null, LAST_SHUTDOWN_SLOT, false, (Runnable) () -> current.endWithJvm());
        while (true) {
            current = new Job(new Request(Parent.readLine()));
            current.watch();
        }
    }

    private Job(Request request) throws IOException {
        this.request = request;
        isConfined = request.has("writable");
        program = new Program(request);
        reporter = new Reporter(request);
        limits = new Limits(this, request);
        chance = request.has("seed") ? new Random(request.number("seed")) : new Random();
        oldMaze = request.all("old_maze");
        newMaze = request.all("new_maze");
        Switch.edit = request.has("edit") ? (int) request.number("edit") : Switch.NONE;
        User.current = new User(isConfined, (int) request.number("functions"), reporter::hasRun);
    }

    /** Starts the student's program and waits for its end. Returns if the JVM can be reused. */
    private void watch() throws InterruptedException {
        System.setIn(keyboard);
        System.setOut(screen());
        System.setErr(screen());
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> uncaught(error));
        Thread main = new Thread(null, this::runProgram, "main", request.number("stack"));
        main.setContextClassLoader(program);
        main.start();
        for (long lastTick = System.currentTimeMillis(); !isOver; ) {
            main.join(1);
            if (!main.isAlive() && !isOver) {
                endIfFinished();
                LockSupport.parkNanos(isOver ? 0 : (isConfined ? 1 : 50) * Threads.MOMENT);
            } else if (User.current.hasSomethingToSee() && !Threads.isBusy(main)) {
                visits.visitSoon();
            }
            if (System.currentTimeMillis() - lastTick >= TICK_MILLIS) {
                lastTick = System.currentTimeMillis();
                tick();
            }
        }
        sendEnd(!isConfined || reserve == null || !threads.clearAway());
    }

    /** Reports the program's end if only daemon threads are left, and its windows are idle. */
    private void endIfFinished() {
        List<Thread> all = Threads.all();
        boolean hasEvents = all.stream().anyMatch(Threads::isEventThread);
        if (User.current.hasSomethingToSee() || hasEvents && !hasRealWindow()) {
            visits.visitSoon();
        } else if (all.stream().allMatch(Thread::isDaemon)) {
            end();
        }
    }

    private void tick() {
        reporter.tick();
        List<Thread> all = Threads.all();
        boolean isStill = all.stream().noneMatch(Threads::isBusy);
        boolean waitsInWindow = hasRealWindow() && all.stream().allMatch(
                thread -> Threads.isEventThread(thread) && !reporter.isRecursing()
                        || !Threads.isBusy(thread));
        limits.countTime(all, isStill ? TICK_MILLIS : 0, keyboard.waiting || waitsInWindow);
        if (!keyboard.waiting) {
            Parent.send("alive", Map.of("waiting", waitsInWindow && isStill));
        }
    }

    private boolean hasRealWindow() {
        return Threads.all().stream().anyMatch(Threads::isEventThread)
                && !GraphicsEnvironment.isHeadless();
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
            uncaught(wrapped.getCause());
        } catch (Stopped stopped) {
            return;
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            ending.put("unloaded", true);
            uncaught(error);
        }
    }

    private void uncaught(Throwable error) {
        if (isOver || error instanceof Stopped) {
            return;
        }
        reserve = error instanceof OutOfMemoryError ? null : reserve;
        Map<String, Object> description = program.describe(error);
        if (hasRealWindow()) { // which outlives the error
            System.err.print(description.get("traceback"));
        } else {
            reporter.excuse(error);
            ending.putIfAbsent("error", description);
        }
        if (reserve == null) {
            closeReport();
        }
    }

    boolean isOver() {
        return isOver;
    }

    void leaveIfOver() {
        if (isOver && Thread.currentThread() != Threads.WATCHER) {
            throw new Stopped();
        }
    }

    /** Stops the program for passing a limit. If `culprit` is another thread, the JVM exits. */
    void stopAt(String limit, Thread culprit) {
        if (!isOver) {
            ending.put("limit", limit);
            ending.put("place", program.place(culprit.getStackTrace(), 0));
            closeReport();
        }
        if (culprit != Thread.currentThread()) {
            sendEnd(true);
        }
        leaveIfOver();
    }

    /** Stops the program for using too much time, be it slow (`wasCalling`) or stuck. */
    void stopAtTime(Thread culprit, boolean wasCalling) {
        ending.put("was_calling", wasCalling);
        stopAt("time", culprit);
    }

    /** Replaces System.exit: ends the program, unless our pretend user pressed Quit. */
    void exit(int status) {
        if (!isConfined) {
            System.exit(status);
        }
        if (!isOver && !(visits.isActing && User.current.wantsARun())) {
            ending.put("exited", true);
            closeReport();
        }
        throw new Stopped();
    }

    /** Reports that the student's program has finished, with nothing left to do. */
    void end() {
        if (isConfined) {
            closeReport();
        } else if (ending.putIfAbsent("exited", false) == null) {
            new Thread(() -> System.exit(0)).start(); // the watcher still times the hooks
        }
    }

    private void endWithJvm() {
        ending.putIfAbsent("exited", true);
        closeReport();
        sendEnd(true);
    }

    /** Sends all the events so far, and then stops reporting what the program does. */
    private void closeReport() {
        synchronized (reporter) {
            if (isOver) {
                return;
            }
            if (namedCall != null) {
                ending.put("grid", namedCall.rows());
            }
            ending.put("stand_ins", User.current.hasSomethingToSee());
            ending.put("unpressed", User.current.hasHeldBack);
            reporter.close();
            Parent.setMuted(true);
            isOver = true;
        }
        LockSupport.unpark(Threads.WATCHER);
    }

    private void sendEnd(boolean isLast) {
        synchronized (Parent.class) {
            ending.put("last", isLast);
            Parent.setMuted(false);
            Parent.send("end", ending);
            if (isLast) {
                Parent.leave();
            }
        }
    }
}
