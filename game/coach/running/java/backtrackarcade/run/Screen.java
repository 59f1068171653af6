package backtrackarcade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;

/** Where the program's System.out and System.err lead. */
final class Screen extends OutputStream {
    private final Execution execution;

    Screen(Execution execution) {
        this.execution = execution;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        execution.reporter.print(new String(bytes, offset, length, UTF_8).replace("\r\n", "\n"));
        execution.limits.countOutput(length);
    }
}
