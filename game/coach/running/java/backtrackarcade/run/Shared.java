package backtrackarcade.run;

import backtrackarcade.run.Surroundings.Route;
import java.lang.reflect.*;
import java.util.*;

/** Watches the static fields and `this` fields that a student's search may change. */
final class Shared {
    private static final int MOST_FIELDS = 16;
    /** After this many lines have run, a field that has never changed is no longer watched. */
    private static final int PATIENCE = 2000;

    private final List<Route> fields = new ArrayList<>();
    private final Set<String> everChanged = new HashSet<>();
    private final Variables shown = new Variables();
    private final Object[] arguments;
    private int looks;

    Shared(Surroundings around, Object[] arguments) {
        this.arguments = arguments;
        for (Route route : around.routes) {
            Field field = route.field();
            boolean isShared = field != null && !field.isSynthetic() && (route.parent() == null
                    || route.parent().name().equals("this"));
            if (isShared && fields.size() < MOST_FIELDS && !around.isGrid(route.value())
                    && isData(field, route.value())) {
                fields.add(route);
            }
        }
    }

    /** Returns the text of each field that has changed, by name. The first call gives them all. */
    Map<String, String> changes() {
        String[] names = new String[fields.size()];
        Object[] values = new Object[names.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = fields.get(i).name();
            values[i] = fields.get(i).follow(arguments);
        }
        Map<String, String> changed = shown.changes(names, values);
        if (looks++ > 0) {
            everChanged.addAll(changed.keySet());
        }
        if (looks == PATIENCE) {
            fields.removeIf(field -> !everChanged.contains(field.name()));
        }
        return changed;
    }

    /** Tells whether a field is worth showing. A constant or a tool such as a Scanner is not. */
    private static boolean isData(Field field, Object value) {
        return Values.isSimple(value) ? !Modifier.isFinal(field.getModifiers())
                : Values.asItems(value) != null || value instanceof CharSequence
                        || !Values.fields(value).isEmpty();
    }
}
