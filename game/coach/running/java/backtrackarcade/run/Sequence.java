package backtrackarcade.run;

import backtrackarcade.run.Surroundings.Route;
import java.lang.reflect.*;
import java.util.*;

/**
 * A collection that may be the stack or queue of a student's loop: one of the library's, or the
 * nodes inside a class of their own, or an array of objects. It is looked up again in each
 * iteration, since the variable may be given another collection.
 */
final class Sequence {
    /** A set larger than this holds visited cells, not waiting ones, so we skip it. */
    private static final int LARGEST_SET = 500;
    private static final int LONGEST_CHAIN = 100_000;

    private final Route route;
    /** The fields such as `next` that link nodes, if this is a student's own linked list. */
    private final List<Field> links;
    /** The field that counts the items in an array, or null. */
    private final Field count;
    /** What to add to `count` to get the size: 1 if it is the top item's index, or else 0. */
    private int uncounted;
    private boolean isNewestFirst;
    private Object lastFound;

    /** Wraps a variable's value if that could be a stack or a queue; otherwise returns null. */
    static Sequence at(Route route) {
        if (route.value() instanceof Collection<?> && Values.asItems(route.value()) != null) {
            boolean isMaze = Grid.isWide(Values.asList(route.value()));
            return isMaze ? null : new Sequence(route, List.of(), null);
        }
        boolean isArray = route.value() instanceof Object[]
                && !Grid.isWide(Values.asList(route.value()));
        if (route.field() == null || route.parent() == null) {
            return isArray ? new Sequence(route, List.of(), null) : null;
        }
        Class<?> type = route.field().getType(), owner = route.field().getDeclaringClass();
        List<Field> links = fieldsOfType(type, type), ends = fieldsOfType(owner, type);
        if (!links.isEmpty() && type != owner && ends.indexOf(route.field()) == 0) {
            Sequence nodes = new Sequence(route, links, null);
            nodes.isNewestFirst = ends.size() == 1; // at a guess, as a queue keeps its tail too
            return nodes;
        } else if (isArray) {
            List<Field> counts = fieldsOfType(owner, int.class);
            // A field that holds the array's capacity counts nothing.
            int capacity = Array.getLength(route.value());
            counts.removeIf(it -> Values.read(it, route.parent().value()).equals(capacity));
            return new Sequence(route, List.of(), counts.size() == 1 ? counts.get(0) : null);
        }
        return null;
    }

    private Sequence(Route route, List<Field> links, Field count) {
        this.route = route;
        this.links = links;
        this.count = count;
        if (count != null) {
            int size = (Integer) Values.read(count, route.parent().value());
            Object[] array = (Object[]) route.value();
            uncounted = size < 0 || size < array.length && array[size] != null ? 1 : 0;
        }
    }

    String name() {
        return route.name();
    }

    void turnRoundIfItIs(Object deque) {
        isNewestFirst |= deque == lastFound;
    }

    /** Returns the items now in this stack or queue, newest last. `old` is the last result. */
    List<Object> items(Object[] variables, List<Object> old) {
        lastFound = route.follow(variables);
        List<Object> items;
        if (!links.isEmpty()) {
            items = new ArrayList<>();
            for (Field link : links) { // one of two leads back, and so nowhere
                List<Object> chain = chain(lastFound, link);
                items = chain.size() > items.size() ? chain : items;
            }
            noteWhichEndIsNew(items, old);
        } else if (lastFound instanceof Object[] array) {
            items = filled(array, variables);
        } else if (!(lastFound instanceof Collection<?> all) || Values.asItems(all) == null) {
            items = new ArrayList<>();
        } else if (all instanceof Set) {
            items = all.size() > LARGEST_SET ? old : inOrderOfComing(all, old);
        } else {
            items = Arrays.asList(all.toArray());
        }
        if (isNewestFirst) {
            Collections.reverse(items);
        }
        return items;
    }

    private void noteWhichEndIsNew(List<Object> items, List<Object> old) {
        boolean isFirstOld = false, isLastOld = false;
        for (int i = 0; i < old.size() && !items.isEmpty(); i++) {
            isFirstOld |= old.get(i) == items.get(0);
            isLastOld |= old.get(i) == items.get(items.size() - 1);
        }
        isNewestFirst = isFirstOld == isLastOld ? isNewestFirst : isLastOld;
    }

    private static List<Object> chain(Object first, Field link) {
        List<Object> items = new ArrayList<>();
        Object node = first;
        for (int i = 0; node != null && i < LONGEST_CHAIN; i++) {
            Object item = contents(node, link);
            if (item != null) { // a chain may begin with an empty node
                items.add(item);
            }
            node = Values.read(link, node);
            node = node == first ? null : node; // it may be a ring
        }
        return items;
    }

    /** Returns the one thing that a node holds besides its links, or else the node itself. */
    private static Object contents(Object node, Field link) {
        List<Field> others = new ArrayList<>();
        for (Field field : Values.fields(node)) {
            if (field.getType() != link.getType() && !field.isSynthetic()) {
                others.add(field);
            }
        }
        boolean holdsOne = others.size() == 1 && !others.get(0).getType().isPrimitive();
        return holdsOne ? Values.read(others.get(0), node) : node;
    }

    private List<Object> filled(Object[] array, Object[] variables) {
        int size = count == null ? array.length
                : (Integer) Values.read(count, route.parent().follow(variables)) + uncounted;
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Math.min(size, array.length); i++) {
            if (array[i] != null) {
                items.add(array[i]);
            }
        }
        return items;
    }

    private static List<Object> inOrderOfComing(Collection<?> set, List<Object> old) {
        Set<Object> left = Collections.newSetFromMap(new IdentityHashMap<>());
        left.addAll(set);
        List<Object> items = new ArrayList<>(old);
        items.addAll(set);
        items.removeIf(item -> !left.remove(item));
        return items;
    }

    /** Lists the fields of this type that can change, in a class of the program's own. */
    private static List<Field> fieldsOfType(Class<?> owner, Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Field field : Program.owns(owner) ? Values.fieldsOf(owner) : List.<Field>of()) {
            if (field.getType() == type && !field.isSynthetic()
                    && !(type.isPrimitive() && Modifier.isFinal(field.getModifiers()))) {
                fields.add(field);
            }
        }
        return fields;
    }
}
