package backtrackarcade.run;

import java.io.IOException;

/**
 * Runs a program that the Builder has compiled, once for each job that arrives on standard input.
 * It only reports what happens, in the messages of protocol.py. All judging is done in Python.
 */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        // Closing a Swing window can end the JVM from inside the library.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Execution.current.exit(true)));
        while (true) {
            new Execution(new Job(Parent.readLine())).run();
        }
    }
}
