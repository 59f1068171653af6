package backtrackarcade.run;

import backtrackarcade.Request;
import java.awt.Color;
import java.awt.Component;
import java.lang.reflect.*;
import java.util.*;

/** Changes the walls in a student's own maze array, to test their search on another maze. */
final class Swap {
    private record Change(Grid grid, int row, int column, Object value, boolean isWholeCell) {}

    private final List<String> functions, grids, changes;

    Swap(Request job) {
        functions = job.all("swap_function");
        grids = job.all("swap_grid");
        changes = job.all("swap_change");
    }

    /** Changes the walls of the grids to be tested, if `function` is one that the job names. */
    void apply(int function, List<Grid> reached) {
        if (!functions.contains(String.valueOf(function))) {
            return;
        }
        // Every model is read before any cell is changed.
        List<Change> planned = new ArrayList<>();
        try {
            for (Grid grid : reached) {
                if (grids.contains(asText(grid))) {
                    plan(grid, reached, planned);
                }
            }
            for (Change change : planned) {
                make(change);
            }
        } catch (ReflectiveOperationException | RuntimeException cannotBeChanged) {
            return; // such as a record's field; the parent sees the grid as it is, and so knows
        }
    }

    private void plan(Grid grid, List<Grid> reached, List<Change> planned)
            throws ReflectiveOperationException {
        // If one Wall object stands in many cells, to change its field would change them all.
        boolean isWholeCell = grid.aspect == Grid.Aspect.ITSELF || sharesCells(grid);
        for (String change : changes) {
            String[] numbers = change.split(" ");
            int row = Integer.parseInt(numbers[0]), column = Integer.parseInt(numbers[1]);
            int modelRow = Integer.parseInt(numbers[2]), modelColumn = Integer.parseInt(numbers[3]);
            if (modelRow < 0) {
                Object held = Grid.cell(grid.rows.get(row), column);
                Object opposite = held instanceof Boolean truth ? (Object) !truth : (Object) 0;
                planned.add(new Change(grid, row, column, opposite, true));
                continue;
            }
            Object model = Grid.cell(grid.rows.get(modelRow), modelColumn);
            if (isWholeCell) {
                planned.add(new Change(grid, row, column, model, true));
            } else if (grid.aspect == Grid.Aspect.CLASS) {
                Object cell = Grid.cell(grid.rows.get(row), column);
                planned.add(new Change(grid, row, column, remade(cell, model, reached), true));
            } else {
                Object value = grid.valueAt(modelRow, modelColumn);
                planned.add(new Change(grid, row, column, value, false));
            }
        }
    }

    /** Copies the cell object `model`, but keeps the row, column and neighbours of `cell`. */
    private static Object remade(Object cell, Object model, List<Grid> reached)
            throws ReflectiveOperationException {
        Field maker = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        maker.setAccessible(true);
        Object copy = maker.getType().getMethod("allocateInstance", Class.class)
                .invoke(maker.get(null), model.getClass());
        for (Field field : Values.fields(model)) {
            boolean isOfItsPlace = !Values.isSimple(field.get(model)); // such as its neighbours
            for (Grid grid : reached) {
                isOfItsPlace |= field.equals(grid.aspect) && grid.holdsItsOwnIndex();
            }
            boolean isKept = isOfItsPlace && field.getDeclaringClass().isInstance(cell);
            field.set(copy, field.get(isKept ? cell : model));
        }
        return copy;
    }

    private static void make(Change change) throws ReflectiveOperationException {
        Object row = change.grid.rows.get(change.row);
        if (row instanceof CharSequence text) {
            StringBuilder letters =
                    row instanceof StringBuilder own ? own : new StringBuilder(text);
            letters.setCharAt(change.column, (Character) change.value);
            if (row instanceof String) {
                set(change.grid.table, change.row, letters.toString());
            }
        } else if (change.isWholeCell) {
            set(row, change.column, change.value);
        } else if (change.grid.aspect instanceof Field field) {
            Object cell = Grid.cell(row, change.column);
            if (field.getDeclaringClass().isInstance(cell)
                    && (change.value != null || !field.getType().isPrimitive())) {
                field.set(cell, change.value);
            }
        } else if (Grid.cell(row, change.column) instanceof Component component
                && change.value instanceof Color colour) {
            component.setBackground(colour);
        }
    }

    @SuppressWarnings("unchecked")
    private static void set(Object sequence, int index, Object value)
            throws ReflectiveOperationException {
        if (!(sequence instanceof List<?> list)) {
            Array.set(sequence, index, value);
        } else if (list.getClass().getName().endsWith("$ListN")) { // from List.of or toList
            Field elements = list.getClass().getDeclaredField("elements");
            elements.setAccessible(true);
            Array.set(elements.get(list), index, value);
        } else {
            ((List<Object>) list).set(index, value);
        }
    }

    private static boolean sharesCells(Grid grid) {
        Set<Object> cells = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Object row : grid.rows) {
            for (int column = 0; column < Grid.width(row); column++) {
                Object cell = Grid.cell(row, column);
                if (cell != null && !cells.add(cell)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Writes a grid as requests.py does: a line for each row, and a tab after each cell. */
    private static String asText(Grid grid) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < grid.rows.size(); row++) {
            for (int column = 0; column < Grid.width(grid.rows.get(row)); column++) {
                text.append(Values.plain(grid.valueAt(row, column))).append('\t');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
