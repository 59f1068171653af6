package backtrackarcade.run;

import java.util.*;

/** Remembers how some variables were last shown, so that only their changes need be sent. */
final class Variables {
    /** The last value of each variable if that is simple, or else its text. */
    private final Map<String, Object> shown = new HashMap<>();

    /** Returns the text of each variable that has changed, by name. */
    Map<String, String> changes(String[] names, Object[] values) {
        Map<String, String> changed = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            boolean isSimple = Values.isSimple(values[i]);
            Object now = isSimple ? values[i] : Values.text(values[i]);
            if (!shown.containsKey(names[i]) || !Objects.equals(now, shown.get(names[i]))) {
                shown.put(names[i], now);
                changed.put(names[i], isSimple ? Values.text(now) : (String) now);
            }
        }
        return changed;
    }
}
