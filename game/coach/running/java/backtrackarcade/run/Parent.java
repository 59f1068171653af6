package backtrackarcade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrackarcade.Json;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Map;

/** The pipes to the Python process that started us. When that goes away, so do we. */
final class Parent {
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final BufferedReader IN =
            new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8));

    private Parent() {}

    static void send(String type, Map<String, ?> fields) {
        StringBuilder json = new StringBuilder();
        fields.forEach((name, value) -> Json.write(value, json.append(",\"" + name + "\":")));
        send(type, json);
    }

    /** Each field is JSON already, and has a comma before it. */
    static synchronized void send(String type, CharSequence fields) {
        // It starts on a new line, in case the program has run a command such as `clear`.
        String message = "\n{\"type\":\"" + type + '"' + fields + "}\n";
        try {
            OUT.write(message.getBytes(UTF_8));
        } catch (IOException gone) {
            leave();
        }
    }

    static String readLine() throws IOException {
        String line = IN.readLine();
        if (line == null) {
            leave();
        }
        return line;
    }

    static void leave() {
        Runtime.getRuntime().halt(0);
    }
}
