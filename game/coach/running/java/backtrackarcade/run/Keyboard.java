package backtrackarcade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** The program's System.in. It asks the parent for each line, as the program comes to need it. */
final class Keyboard extends InputStream {
    private static final int MOST_READS_PAST_THE_END = 1000;

    private final Execution execution;
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
    private boolean ended;
    private int readsPastTheEnd;
    volatile boolean waiting;

    Keyboard(Execution execution, boolean ended) {
        this.execution = execution;
        this.ended = ended;
    }

    @Override
    public synchronized int read() throws IOException {
        fill();
        return line.read();
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) throws IOException {
        fill();
        return line.read(into, offset, length);
    }

    private void fill() throws IOException {
        if (line.available() == 0 && !ended) {
            waiting = true;
            execution.reporter.flush();
            Parent.send("input", Map.of());
            String reply = Parent.readLine();
            waiting = false;
            ended = !reply.startsWith("+");
            if (!ended) {
                line = new ByteArrayInputStream((reply.substring(1) + "\n").getBytes(UTF_8));
            }
        } else if (ended && ++readsPastTheEnd > MOST_READS_PAST_THE_END) {
            execution.stopAt("input", Thread.currentThread());
        }
    }
}
