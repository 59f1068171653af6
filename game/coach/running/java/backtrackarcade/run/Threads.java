package backtrackarcade.run;

import static java.lang.Thread.State.*;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.awt.*;
import java.util.*;
import java.util.List;
import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;

/** Manages a student's threads: sees if they are busy, shortens their sleeps, and ends them. */
final class Threads {
    /** The JVM's first thread, which keeps watch over all the others in its group. */
    static final Thread WATCHER = Thread.currentThread();
    static final long MOMENT = 200_000; // nanoseconds
    private static final int SLEEPS_SKIPPED = 5000;
    private static final int MILLIS_TO_LEAVE = 1000;

    private final Job job;
    private long sleepsSinceCall, callsAtLastSleep;

    Threads(Job job) {
        this.job = job;
    }

    static List<Thread> all() {
        ThreadGroup group = WATCHER.getThreadGroup();
        Thread[] found = new Thread[group.activeCount() + 8];
        List<Thread> all = new ArrayList<>(Arrays.asList(found).subList(0, group.enumerate(found)));
        all.remove(WATCHER);
        return all;
    }

    /** Tells whether this is Swing's event thread. Asking Swing itself would start it up. */
    static boolean isEventThread(Thread thread) {
        return thread.getName().startsWith("AWT-EventQueue");
    }

    static boolean isBusy(Thread thread) {
        return thread.getState() == RUNNABLE && thread != Thread.currentThread();
    }

    /**
     * Sleeps only while another thread has work to do, so that an animation runs at once. A loop
     * that does nothing but sleep is waiting for something, and must not spin.
     */
    void sleep(long millis) throws InterruptedException {
        job.leaveIfOver();
        sleepsSinceCall = job.limits.calls() == callsAtLastSleep ? sleepsSinceCall + 1 : 0;
        callsAtLastSleep = job.limits.calls();
        if (sleepsSinceCall > SLEEPS_SKIPPED) {
            Thread.sleep(Math.min(millis, 2));
        } else if (!job.reporter.isRecursing()) {
            long end = System.nanoTime() + MILLISECONDS.toNanos(millis);
            while (System.nanoTime() < end && all().stream().anyMatch(Threads::isBusy)) {
                LockSupport.parkNanos(MOMENT);
            }
        }
    }

    /** Waits for a stopped program's threads to end, and tells whether they all did. */
    boolean clearAway() throws InterruptedException {
        long end = System.currentTimeMillis() + MILLIS_TO_LEAVE;
        while (System.currentTimeMillis() < end) {
            boolean hasEvents = all().stream().anyMatch(Threads::isEventThread);
            boolean isDrained = !hasEvents || drainEvents();
            List<Thread> left = all().stream().filter(this::couldMeddle).toList();
            if (isDrained && left.isEmpty()) {
                return true;
            }
            left.forEach(Thread::interrupt);
            LockSupport.parkNanos(MOMENT);
        }
        return false;
    }

    /** Tells whether a leftover thread could disturb the next start of the program. */
    private boolean couldMeddle(Thread thread) {
        return !isEventThread(thread)
                && (!thread.isDaemon() || job.program.place(thread.getStackTrace(), 0) != 0);
    }

    private static boolean drainEvents() throws InterruptedException {
        FutureTask<Boolean> wasLast = new FutureTask<>(() -> !hasEventsQueued());
        EventQueue.invokeLater(wasLast);
        try {
            return wasLast.get(MILLIS_TO_LEAVE, MILLISECONDS);
        } catch (ExecutionException | TimeoutException stuck) {
            return false;
        }
    }

    static boolean hasEventsQueued() {
        return Toolkit.getDefaultToolkit().getSystemEventQueue().peekEvent() != null;
    }
}
