package backtrackarcade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrackarcade.Parent;
import java.io.*;
import java.util.*;

/** The student's System.in. It asks our Python process for each line when it is needed. */
final class Keyboard extends InputStream {
    private static final int MOST_READS_PAST_THE_END = 1000;

    volatile boolean waiting;
    private final Job job;
    private InputStream line = InputStream.nullInputStream();
    private volatile int readsPastTheEnd;

    Keyboard(Job job) {
        this.job = job;
    }

    @Override
    public synchronized int read() throws IOException {
        return nextLine().read();
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) throws IOException {
        return nextLine().read(into, offset, length);
    }

    /** Whether a Scanner has thrown this error for want of input. An empty queue throws it too. */
    boolean isToBlameFor(Throwable error) {
        return readsPastTheEnd > 0 && error.getClass() == NoSuchElementException.class
                && Arrays.stream(error.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().equals(Scanner.class.getName()));
    }

    private InputStream nextLine() throws IOException {
        job.leaveIfOver();
        if (line.available() == 0 && readsPastTheEnd == 0) {
            waiting = true;
            job.reporter.flush();
            Parent.send("input", Map.of());
            String reply = Parent.readLine();
            waiting = false;
            if (reply.startsWith("+")) {
                line = new ByteArrayInputStream((reply.substring(1) + "\n").getBytes(UTF_8));
            }
        }
        if (line.available() == 0 && ++readsPastTheEnd > MOST_READS_PAST_THE_END) {
            job.stopAt("input", Thread.currentThread());
        }
        return line;
    }
}
