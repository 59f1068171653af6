package backtrackarcade.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the parent asks for, written like a URL's query: `main=Maze&arg=m1.txt&arg=fast`. */
final class Job {
    private final Map<String, List<String>> fields = new HashMap<>();

    Job(String query) {
        for (String field : query.split("&")) {
            String[] nameAndValue = field.split("=", 2);
            fields.putIfAbsent(nameAndValue[0], new ArrayList<>());
            fields.get(nameAndValue[0]).add(URLDecoder.decode(nameAndValue[1], UTF_8));
        }
    }

    List<String> all(String name) {
        return fields.getOrDefault(name, List.of());
    }

    boolean has(String name) {
        return fields.containsKey(name);
    }

    String text(String name) {
        return all(name).get(0);
    }

    long number(String name) {
        return Long.parseLong(text(name));
    }
}
