package backtrackarcade.run;

import java.lang.reflect.*;
import java.util.*;

/** Finds what a run can reach by name, from its arguments and from static fields. */
final class Surroundings {
    private record Named(String name, Object value, int distance, List<Grid> grids) {
        Named(String name, Object value, int distance) {
            this(name, value, distance, new ArrayList<>());
        }
    }

    private static final int FARTHEST = 4;
    private static final int MOST_OBJECTS = 500;
    private static final int LONGEST_LIST_OF_MAZES = 16;

    private final String[] parameters;
    private final Object[] arguments;
    private final List<Class<?>> classes;

    Surroundings(String[] parameters, Object[] arguments, List<Class<?>> classes) {
        this.parameters = parameters;
        this.arguments = arguments;
        this.classes = classes;
    }

    /** Whether the arguments, the object apart, hold anything that could be a position. */
    boolean hasNumbers() {
        for (int i = 0; i < parameters.length; i++) {
            if (!parameters[i].equals("this")
                    && !Values.numbersIn(Values.plain(arguments[i])).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    List<Grid> grids() {
        List<Grid> grids = new ArrayList<>();
        for (Named named : reach()) {
            grids.addAll(named.grids);
        }
        return grids;
    }

    Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Named named : reach()) {
            if (named.grids.isEmpty()) {
                values.put(named.name, Values.plain(named.value));
            }
        }
        return values;
    }

    /** Each number, boolean, text and sequence, whole, but for the tables that are sent as grids. */
    Map<String, Object> stored(List<Grid> sent) {
        Set<Object> tables = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Grid grid : sent) {
            tables.add(grid.table);
        }
        Map<String, Object> stored = new LinkedHashMap<>();
        for (Named named : reach()) {
            Object value = named.value;
            if (!tables.contains(value) && (Values.isSimple(value) || value instanceof CharSequence
                    || Values.asItems(value) != null)) {
                stored.put(named.name, Whole.of(value));
            }
        }
        return stored;
    }

    /** All that can be reached now, the nearest first, and each object by one name only. */
    private List<Named> reach() {
        Queue<Named> waiting = roots();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Named> reached = new ArrayList<>();
        while (!waiting.isEmpty() && seen.size() < MOST_OBJECTS) {
            Named named = waiting.remove();
            if (Values.isSimple(named.value)) {
                reached.add(named);
            } else if (seen.add(named.value)) {
                reached.add(named);
                if (Grid.isTable(Values.asList(named.value))) {
                    named.grids.addAll(Grid.of(named.name, named.value));
                }
                if (named.grids.isEmpty() && named.distance < FARTHEST) {
                    addParts(named, waiting);
                }
            }
        }
        return reached;
    }

    private Queue<Named> roots() {
        Queue<Named> roots = new ArrayDeque<>();
        for (int i = 0; i < parameters.length; i++) {
            roots.add(new Named(parameters[i], arguments[i], 0));
        }
        for (Class<?> owner : classes) {
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isEnumConstant()
                        && !field.getName().startsWith("$") && field.trySetAccessible()) {
                    String name = owner.getSimpleName() + "." + field.getName();
                    roots.add(new Named(name, Values.read(field, null), 0));
                }
            }
        }
        return roots;
    }

    private static void addParts(Named named, Queue<Named> waiting) {
        for (Field field : Values.fields(named.value)) {
            // An inner class reaches its outer object through a field that has no name in the code.
            String name = field.isSynthetic() ? named.name : named.name + "." + field.getName();
            waiting.add(new Named(name, Values.read(field, named.value), named.distance + 1));
        }
        List<?> items = Values.asList(named.value);
        if (items != null && items.size() <= LONGEST_LIST_OF_MAZES) {
            for (int i = 0; i < items.size(); i++) {
                if (!Values.isSimple(items.get(i))) {
                    String name = named.name + "[" + i + "]";
                    waiting.add(new Named(name, items.get(i), named.distance + 1));
                }
            }
        }
    }
}
