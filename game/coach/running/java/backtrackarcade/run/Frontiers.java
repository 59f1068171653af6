package backtrackarcade.run;

import backtrackarcade.run.Surroundings.Route;
import java.util.*;

/** Reports changes to the collections in a student's loop, to find its stack or queue. */
final class Frontiers {
    private static final int MOST_SEQUENCES = 16;
    /** If one iteration pops more items than this, we send the whole collection again. */
    private static final int MOST_POPS = 3;
    /** Sending an item counts against our budget as much as looking at this many does. */
    private static final int COST_OF_SENDING = 200;

    /** Whether any of the loop's collections has changed since the loop began. */
    boolean hasChanged;
    /** Whether an item has been taken out of one of them. */
    boolean hasShrunk;
    private final Run run;
    private final Map<Sequence, List<Object>> reported = new LinkedHashMap<>();
    /** What each collection held before the latest report, and after it. */
    private final List<List<Object>> before = new ArrayList<>(), after = new ArrayList<>();
    private long looksLeft = 200_000_000;

    Frontiers(Run run, Surroundings around, Object[] variables) {
        this.run = run;
        List<Route> routes = new ArrayList<>(around.routes);
        routes.addAll(around.otherRoutes);
        for (Route route : routes) {
            Sequence sequence = Sequence.at(route);
            if (sequence != null && reported.size() < MOST_SEQUENCES) {
                reported.put(sequence, List.of());
            }
        }
        report(variables);
        hasChanged = false;
    }

    /** Reports the loop's collections that have changed. Returns false once over budget. */
    boolean report(Object[] variables) {
        before.clear();
        after.clear();
        for (Map.Entry<Sequence, List<Object>> entry : reported.entrySet()) {
            if (looksLeft > 0) {
                List<Object> now = entry.getKey().items(variables, entry.getValue());
                before.add(entry.getValue());
                after.add(now);
                report(entry.getKey().name(), entry.setValue(now), now);
            }
        }
        return looksLeft > 0;
    }

    /** Reports which of the collections are not empty, as the loop ends. */
    void reportWhatIsLeft(Object[] variables) {
        List<String> names = new ArrayList<>();
        for (Map.Entry<Sequence, List<Object>> entry : reported.entrySet()) {
            if (!entry.getKey().items(variables, entry.getValue()).isEmpty()) {
                names.add(entry.getKey().name());
            }
        }
        run.left(names);
    }

    /** Returns the first item that the loop has just removed from a collection, or null. */
    Object taken() {
        for (int i = 0; i < before.size(); i++) {
            Set<Object> left = Collections.newSetFromMap(new IdentityHashMap<>());
            left.addAll(after.get(i));
            for (Object item : before.get(i)) {
                if (!left.contains(item)) {
                    return item;
                }
            }
        }
        return null;
    }

    /** Notes that the program adds to the front of this deque, so it is reported in reverse. */
    void turnRound(Object deque) {
        for (Sequence sequence : reported.keySet()) {
            sequence.turnRoundIfItIs(deque);
        }
    }

    private void report(String name, List<Object> old, List<Object> now) {
        int first = 0, kept = 0;
        while (first < old.size() && !now.isEmpty() && old.get(first) != now.get(0)) {
            first++;
        }
        while (first + kept < old.size() && kept < now.size()
                && old.get(first + kept) == now.get(kept)) {
            kept++;
        }
        looksLeft -= now.size();
        if (kept == old.size() && kept == now.size()) {
            return;
        }
        if (kept == 0 || old.size() - first - kept > MOST_POPS) {
            first = kept = 0;
        }
        List<Object> added = new ArrayList<>();
        for (Object item : now.subList(kept, now.size())) {
            added.add(Values.plain(item));
        }
        looksLeft -= COST_OF_SENDING * added.size();
        run.items(name, first, first + kept, added);
        hasChanged = true;
        hasShrunk |= kept < old.size();
    }
}
