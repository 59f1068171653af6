package backtrackarcade.run;

import java.util.*;

/** Makes a full copy of a value, such as a path that a student's search returns, to send. */
final class Whole {
    private static final int MOST_ITEMS = 20_000;
    private static final int DEEPEST = 3;

    private int itemsLeft = MOST_ITEMS;

    /** Returns a copy of the value, or null if it is too large. */
    static Object of(Object value) {
        Whole whole = new Whole();
        Object copy = whole.copy(value, DEEPEST);
        return whole.itemsLeft < 0 ? null : copy;
    }

    private Object copy(Object value, int depth) {
        Collection<?> items = Values.asItems(value);
        if (value instanceof CharSequence text && !Program.owns(text.getClass())) {
            itemsLeft -= text.length();
            return text.toString();
        } else if (items == null || depth == 0) {
            return Values.plain(value);
        }
        List<Object> copies = new ArrayList<>();
        itemsLeft -= items.size();
        if (itemsLeft >= 0) {
            for (Object item : items.toArray()) {
                copies.add(copy(item, depth - 1));
            }
        }
        return copies;
    }
}
