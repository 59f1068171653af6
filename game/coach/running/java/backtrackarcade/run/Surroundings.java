package backtrackarcade.run;

import java.lang.reflect.*;
import java.util.*;

/** The tables and small values that a call can reach by name, the nearest first. */
final class Surroundings {
    private record Named(String name, Object value, int distance) {}

    private static final int FARTHEST = 4;
    private static final int MOST_OBJECTS = 500;
    private static final int LONGEST_LIST_OF_MAZES = 16;

    final List<Table> tables = new ArrayList<>();
    final Map<String, Object> values = new LinkedHashMap<>();
    /** Whether the arguments, the object apart, hold anything that could be a position. */
    boolean hasNumbers;
    private final Queue<Named> waiting = new ArrayDeque<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    Surroundings(String[] parameters, Object[] arguments, List<Class<?>> classes) {
        for (int i = 0; i < parameters.length; i++) {
            waiting.add(new Named(parameters[i], arguments[i], 0));
            hasNumbers |= !parameters[i].equals("this")
                    && !Values.numbersIn(Values.plain(arguments[i])).isEmpty();
        }
        for (Class<?> owner : classes) {
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isEnumConstant()
                        && !field.getName().startsWith("$") && field.trySetAccessible()) {
                    String name = owner.getSimpleName() + "." + field.getName();
                    waiting.add(new Named(name, Values.read(field, null), 0));
                }
            }
        }
        while (!waiting.isEmpty() && seen.size() < MOST_OBJECTS) {
            visit(waiting.remove());
        }
    }

    private void visit(Named named) {
        Object value = named.value;
        boolean simple = Values.isSimple(value);
        if (!simple && !seen.add(value)) {
            return;
        }
        List<?> items = Values.asList(value);
        if (Table.isTable(items) && tables.addAll(Table.of(named.name, items))) {
            return;
        }
        values.put(named.name, Values.plain(value));
        if (simple || named.distance == FARTHEST) {
            return;
        }
        for (Field field : Values.fields(value)) {
            // An inner class reaches its outer object through a field that has no name in the code.
            String name = field.isSynthetic() ? named.name : named.name + "." + field.getName();
            waiting.add(new Named(name, Values.read(field, value), named.distance + 1));
        }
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
