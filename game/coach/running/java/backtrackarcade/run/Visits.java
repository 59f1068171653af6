package backtrackarcade.run;

import backtrackarcade.windows.User;
import java.awt.EventQueue;
import java.util.List;

/**
 * Lets our pretend user click a button whenever a student's windowed program is idle, and ends the
 * program when there is no more to do. It acts on the event thread, as a real click would.
 */
final class Visits {
    /** A thread that has just been woken still seems to be waiting, until it gets its turn. */
    private static final int MILLIS_TO_WAKE = 25, MILLIS_TO_GIVE_UP = 500;

    private final Job job;
    private volatile boolean isUnderWay;
    private long idleSince, callsWhenIdle = -1;
    /** Whether the program is now handling a click that our pretend user made. */
    volatile boolean isActing;

    Visits(Job job) {
        this.job = job;
    }

    void visitSoon() {
        if (!isUnderWay) {
            isUnderWay = true;
            EventQueue.invokeLater(this::visit);
        }
    }

    private void visit() {
        isUnderWay = false;
        if (job.isOver() || !isIdleFor(MILLIS_TO_WAKE)) {
            return;
        }
        Runnable action = User.current.nextAction();
        if (action == null) {
            if (!User.current.wantsARun() || isIdleFor(MILLIS_TO_GIVE_UP)) {
                job.end();
            }
            return;
        }
        isActing = true;
        try {
            Thread.currentThread().setContextClassLoader(job.program);
            action.run();
        } finally {
            isActing = false;
            callsWhenIdle = -1;
            visitSoon();
        }
    }

    private boolean isIdleFor(int millis) {
        List<Thread> others = Threads.all();
        others.remove(Thread.currentThread());
        if (others.stream().anyMatch(Threads::isBusy) || Threads.hasEventsQueued()) {
            return false;
        }
        if (job.limits.calls() != callsWhenIdle) {
            callsWhenIdle = job.limits.calls();
            idleSince = System.currentTimeMillis();
        }
        return others.stream().allMatch(Thread::isDaemon)
                || System.currentTimeMillis() - idleSince > millis;
    }
}
