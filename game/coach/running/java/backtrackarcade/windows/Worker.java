package backtrackarcade.windows;

import java.awt.EventQueue;
import java.util.*;
import java.util.concurrent.*;

/** Replaces SwingWorker, whose threads would linger and whose results would be delayed. */
public abstract class Worker implements RunnableFuture<Object> {
    private final FutureTask<Object> task = new FutureTask<>(this::doInBackground) {
        @Override
        protected void done() {
            EventQueue.invokeLater(Worker.this::done);
        }
    };

    protected abstract Object doInBackground() throws Exception;

    protected void done() {}

    protected void process(List<Object> chunks) {}

    protected void publish(Object... chunks) {
        EventQueue.invokeLater(() -> process(Arrays.asList(chunks)));
    }

    public void execute() {
        new Thread(task).start();
    }

    @Override
    public void run() {
        task.run();
    }

    @Override
    public Object get() throws InterruptedException, ExecutionException {
        return task.get();
    }

    @Override
    public Object get(long time, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return task.get(time, unit);
    }

    @Override
    public boolean cancel(boolean interrupt) {
        return task.cancel(interrupt);
    }

    @Override
    public boolean isCancelled() {
        return task.isCancelled();
    }

    @Override
    public boolean isDone() {
        return task.isDone();
    }
}
