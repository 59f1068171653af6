package backtrackarcade.run;

import backtrackarcade.Request;
import java.awt.Color;
import java.awt.Component;
import java.lang.reflect.*;
import java.util.*;

/** Puts other walls into the program's own maze; see Swap in language.py. */
final class Swap {
    private record Change(Grid grid, int row, int column, Object value, boolean isWholeCell) {}

    private final List<String> functions, grids, changes;

    Swap(Request job) {
        functions = job.all("swap_function");
        grids = job.all("swap_grid");
        changes = job.all("swap_change");
    }

    /** Changes the grids that the job names, if it also names the run's first function. */
    void apply(int function, List<Grid> reached) {
        if (!functions.contains(String.valueOf(function))) {
            return;
        }
        // Every model is read before any cell is changed.
        List<Change> planned = new ArrayList<>();
        for (Grid grid : reached) {
            if (grids.contains(asText(grid))) {
                plan(grid, planned);
            }
        }
        for (Change change : planned) {
            try {
                make(change);
            } catch (IllegalAccessException | IllegalArgumentException | IndexOutOfBoundsException
                    | UnsupportedOperationException | ArrayStoreException cannotBeChanged) {
                continue; // the parent sees the grid as it is, and so knows
            }
        }
    }

    private void plan(Grid grid, List<Change> planned) {
        // If one Wall object stands in many cells, to change its field would change them all.
        boolean isWholeCell = grid.aspect == Grid.Aspect.ITSELF || sharesCells(grid);
        for (String change : changes) {
            String[] numbers = change.split(" ");
            int row = Integer.parseInt(numbers[2]), column = Integer.parseInt(numbers[3]);
            Object model =
                    isWholeCell ? Grid.cell(grid.rows.get(row), column) : grid.valueAt(row, column);
            planned.add(new Change(grid, Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]),
                    model, isWholeCell));
        }
    }

    private static void make(Change change) throws IllegalAccessException {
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
            field.set(Grid.cell(row, change.column), change.value);
        } else if (Grid.cell(row, change.column) instanceof Component component
                && change.value instanceof Color colour) {
            component.setBackground(colour);
        }
    }

    @SuppressWarnings("unchecked")
    private static void set(Object sequence, int index, Object value) {
        if (sequence instanceof List<?> list) {
            ((List<Object>) list).set(index, value);
        } else {
            Array.set(sequence, index, value);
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

    /** As requests.py writes a grid: a line for each row, and a tab after each cell. */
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
