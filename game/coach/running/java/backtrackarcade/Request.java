package backtrackarcade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.*;

/** A request from our Python process, written like a URL's query: `main=Maze&arg=m1.txt`. */
public record Request(String query) {
    public List<String> all(String name) {
        List<String> values = new ArrayList<>();
        for (String field : query.split("&")) {
            if (field.startsWith(name + "=")) {
                values.add(URLDecoder.decode(field.substring(name.length() + 1), UTF_8));
            }
        }
        return values;
    }

    public boolean has(String name) {
        return !all(name).isEmpty();
    }

    public String text(String name) {
        return all(name).get(0);
    }

    public long number(String name) {
        return Long.parseLong(text(name));
    }
}
