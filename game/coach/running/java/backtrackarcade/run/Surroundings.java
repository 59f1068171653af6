package backtrackarcade.run;

import java.lang.reflect.*;
import java.util.*;

/** Finds the objects that a student's search can reach from its variables and static fields. */
final class Surroundings {
    /**
     * How to reach a value from a search's variables, as in `this.maze.cells`. It is a static
     * `field`, a `field` or an item of its parent, or the variable at `index`.
     */
    record Route(String name, Object value, Route parent, Field field, int index) {
        /** Follows this chain of fields from `variables`, and returns the value now at its end. */
        Object follow(Object[] variables) {
            if (parent == null) {
                return field == null ? variables[index] : Values.read(field, null);
            }
            Object owner = parent.follow(variables);
            if (field == null) {
                List<?> items = Values.asList(owner);
                return items != null && index < items.size() ? items.get(index) : null;
            }
            return field.getDeclaringClass().isInstance(owner) ? Values.read(field, owner) : null;
        }

        private int length() {
            return parent == null ? 0 : 1 + parent.length();
        }
    }

    private static final int FARTHEST = 4;
    private static final int MOST_OBJECTS = 500;
    private static final int LONGEST_LIST_OF_MAZES = 16;

    /** For each object found, one chain of fields that leads to it. The shortest come first. */
    final List<Route> routes = new ArrayList<>();
    /** Further chains of fields that lead to objects which were already found. */
    final List<Route> otherRoutes = new ArrayList<>();
    final List<Grid> grids = new ArrayList<>();
    private final Queue<Route> waiting = new ArrayDeque<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    Surroundings(String[] names, Object[] values, List<Class<?>> classes) {
        for (int i = 0; i < names.length; i++) {
            waiting.add(new Route(names[i], values[i], null, null, i));
        }
        for (Class<?> owner : classes) {
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isEnumConstant()
                        && !field.getName().startsWith("$") && field.trySetAccessible()) {
                    String name = owner.getSimpleName() + "." + field.getName();
                    waiting.add(new Route(name, Values.read(field, null), null, field, 0));
                }
            }
        }
        while (!waiting.isEmpty() && seen.size() < MOST_OBJECTS) {
            visit(waiting.remove());
        }
    }

    boolean isGrid(Object value) {
        for (Grid grid : grids) {
            if (grid.table == value) {
                return true;
            }
        }
        return false;
    }

    private void visit(Route route) {
        Object value = route.value;
        if (Values.isSimple(value)) {
            routes.add(route);
        } else if (seen.add(value)) {
            routes.add(route);
            boolean isGrid = Grid.mayBeOne(value) && grids.addAll(Grid.of(route.name, value));
            if (!isGrid && route.length() < FARTHEST) {
                addParts(route);
            }
        } else if (Program.owns(value.getClass()) && !value.getClass().isArray()) {
            otherRoutes.add(route);
        }
    }

    private void addParts(Route route) {
        for (Field field : Values.fields(route.value)) {
            // An inner class reaches its outer object through a field that has no name in the code.
            String name = field.isSynthetic() ? route.name : route.name + "." + field.getName();
            waiting.add(new Route(name, Values.read(field, route.value), route, field, 0));
        }
        List<?> items = Values.asList(route.value);
        if (items != null && items.size() <= LONGEST_LIST_OF_MAZES) {
            for (int i = 0; i < items.size(); i++) {
                if (!Values.isSimple(items.get(i))) {
                    String name = route.name + "[" + i + "]";
                    waiting.add(new Route(name, items.get(i), route, null, i));
                }
            }
        }
    }
}
