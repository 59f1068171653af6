package backtrackarcade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.*;

/** Talks to the Python process that started us, and exits when it does; see protocol.py. */
public final class Parent {
    private static final int LINES = 1_000_000;
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final BufferedReader IN =
            new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private static boolean isMuted;

    /** Returns a place: one number for a line of any of the program's files. */
    public static int place(int source, long line) {
        return source * LINES + (int) line;
    }

    public static String readLine() throws IOException {
        String line = IN.readLine();
        if (line == null) {
            leave();
        }
        return line;
    }

    public static void send(String type, Map<String, ?> fields) {
        StringBuilder json = new StringBuilder();
        fields.forEach((name, value) -> writeJson(value, json.append(",\"" + name + "\":")));
        send(type, json);
    }

    /** Sends Python a message. `fields` is JSON text such as `,"id":3`, with a comma first. */
    public static synchronized void send(String type, CharSequence fields) {
        if (isMuted) {
            return;
        }
        try {
            // It starts on a new line, in case the program has run a command such as `clear`.
            OUT.write(("\n{\"type\":\"" + type + '"' + fields + "}\n").getBytes(UTF_8));
        } catch (IOException gone) {
            leave();
        }
    }

    public static synchronized void setMuted(boolean muted) {
        isMuted = muted;
    }

    public static void leave() {
        Runtime.getRuntime().halt(0);
    }

    /** Writes a value as JSON, in plain ASCII so that no encoding can garble it. */
    public static void writeJson(Object value, StringBuilder json) {
        String separator = "";
        if (value == null || value instanceof Boolean || value instanceof Number) {
            json.append(value);
        } else if (value instanceof Iterable<?> items) {
            json.append('[');
            for (Object item : items) {
                writeJson(item, json.append(separator));
                separator = ",";
            }
            json.append(']');
        } else if (value instanceof Map<?, ?> fields) {
            json.append('{');
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                writeJson(field.getKey(), json.append(separator));
                writeJson(field.getValue(), json.append(':'));
                separator = ",";
            }
            json.append('}');
        } else {
            json.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') {
                    json.append(letter);
                } else {
                    json.append("\\u").append(HexFormat.of().toHexDigits(letter));
                }
            }
            json.append('"');
        }
    }
}
