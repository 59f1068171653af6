package backtrackarcade;

import java.util.Map;

/** Writes JSON, which is how the Java part speaks to the Python part. */
public final class Json {
    private Json() {}

    public static String of(Object value) {
        StringBuilder json = new StringBuilder();
        write(value, json);
        return json.toString();
    }

    public static void write(Object value, StringBuilder json) {
        if (value == null || value instanceof Boolean || value instanceof Number) {
            json.append(value);
        } else if (value instanceof Iterable<?> items) {
            String separator = "";
            json.append('[');
            for (Object item : items) {
                write(item, json.append(separator));
                separator = ",";
            }
            json.append(']');
        } else if (value instanceof Map<?, ?> fields) {
            String separator = "";
            json.append('{');
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                quote(field.getKey().toString(), json.append(separator));
                write(field.getValue(), json.append(':'));
                separator = ",";
            }
            json.append('}');
        } else {
            quote(value.toString(), json);
        }
    }

    /** In plain ASCII, so that no encoding can come between the two parts. */
    private static void quote(String text, StringBuilder json) {
        json.append('"');
        for (char letter : text.toCharArray()) {
            if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') {
                json.append(letter);
            } else {
                String digits = Integer.toHexString(letter);
                json.append("\\u").append("0".repeat(4 - digits.length())).append(digits);
            }
        }
        json.append('"');
    }
}
