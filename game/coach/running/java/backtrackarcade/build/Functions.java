package backtrackarcade.build;

import java.util.*;

/** The numbered list of the student's methods and loops that we have added reporting code to. */
final class Functions {
    final List<Map<String, Object>> all = new ArrayList<>();

    /** Adds a function, and returns its number. */
    int add(CharSequence name, int place, List<String> parameters, boolean answers, boolean loop) {
        all.add(Map.of("name", name, "place", place, "parameters", parameters,
                "answers", answers, "loop", loop));
        return all.size() - 1;
    }
}
