package backtrackarcade.run;

import java.awt.Component;
import java.lang.reflect.Field;
import java.util.*;

/**
 * A view of a student's 2D array or list of rows, with one simple value for each cell. If the cells
 * are objects, there is a Grid for each of their simple fields.
 */
final class Grid {
    /** What we record of a cell object if not a field: the object, its colour or its class. */
    enum Aspect { ITSELF, COLOUR, CLASS }

    /** One of a cell's four sides, in an array that is the cell itself or else in this field. */
    record Side(Field field, int index) {
        Object of(Object cell) {
            boolean hasIt = field != null && field.getDeclaringClass().isInstance(cell);
            List<?> sides = Values.asList(hasIt ? Values.read(field, cell) : cell);
            return sides != null && index < sides.size() ? sides.get(index) : null;
        }
    }

    private static final int SIDES = 4;

    final String name;
    final Object table;
    final List<?> rows;
    /** What this grid records of each cell object: an Aspect, a Side, or one of its fields. */
    final Object aspect;
    /** Whether a cell can change without `grid[r][c] = ...`, as when it is an object. */
    final boolean changesUnseen;
    private Object[][] lastSeen = {};

    private Grid(String name, Object table, Object aspect) {
        this.name = name;
        this.table = table;
        this.rows = Values.asList(table);
        this.aspect = aspect;
        changesUnseen = aspect != Aspect.ITSELF || rows.get(0) instanceof CharSequence;
    }

    /** Tells whether a value may be a 2D table, rather than a stack or a list of moves. */
    static boolean mayBeOne(Object value) {
        List<?> rows = Values.asList(value);
        return rows != null && !rows.isEmpty() && width(rows.get(0)) > 0
                && (rows.size() > 1 || isWide(rows) || !(value instanceof List))
                && !isOfMoves(rows);
    }

    /** Tells whether rows are a list of moves, such as `{{-1, 0}, {0, 1}}`, and so no maze. */
    private static boolean isOfMoves(List<?> rows) {
        boolean goesBack = false;
        for (Object row : rows) {
            if (!(row instanceof int[] steps) || steps.length != 2 && rows.size() != 2) {
                return false;
            }
            for (int step : steps) {
                goesBack |= step < 0;
            }
        }
        return goesBack;
    }

    /** Tells whether the rows are too long to be positions such as {row, col}. */
    static boolean isWide(List<?> rows) {
        return rows != null && !rows.isEmpty() && width(rows.get(0)) > Values.MOST_ITEMS;
    }

    static int width(Object row) {
        if (row instanceof CharSequence text) {
            return Program.owns(text.getClass()) ? 0 : text.length();
        }
        List<?> cells = Values.asList(row);
        return cells == null ? 0 : cells.size();
    }

    static List<Grid> of(String name, Object table) {
        Map<String, Object> aspects = new LinkedHashMap<>();
        Set<Class<?>> classes = new HashSet<>();
        for (Object row : Values.asList(table)) {
            for (int column = 0; column < width(row); column++) {
                Object cell = cell(row, column);
                if (cell instanceof Component && Values.fields(cell).isEmpty()) {
                    aspects.put("colour", Aspect.COLOUR);
                } else if (cell != null && Values.isSimple(cell)) {
                    return List.of(new Grid(name, table, Aspect.ITSELF));
                } else if (cell != null && classes.add(cell.getClass())) {
                    addSides(aspects, null, cell);
                    for (Field field : Values.fields(cell)) {
                        addSides(aspects, field, Values.read(field, cell));
                        if (Values.isSimple(Values.read(field, cell))) {
                            aspects.put(field.getName(), field);
                        }
                    }
                }
            }
        }
        if (classes.size() > 1) { // such as Wall and Floor, which both extend Tile
            aspects.put("class", Aspect.CLASS);
        }
        List<Grid> grids = new ArrayList<>();
        aspects.forEach((part, aspect) -> grids.add(new Grid(name + "." + part, table, aspect)));
        return grids;
    }

    /** Adds an aspect for each item of a value, if it is four simple values that may be walls. */
    private static void addSides(Map<String, Object> aspects, Field field, Object value) {
        List<?> sides = Values.asList(value);
        if (sides != null && sides.size() == SIDES && sides.get(0) != null
                && Values.isSimple(sides.get(0))) {
            for (int index = 0; index < SIDES; index++) {
                String owner = field == null ? "" : field.getName() + ".";
                aspects.put(owner + index, new Side(field, index));
            }
        }
    }

    static Object cell(Object row, int column) {
        return row instanceof CharSequence text
                ? (Object) text.charAt(column) : Values.asList(row).get(column);
    }

    Object valueAt(int row, int column) {
        Object value = cell(rows.get(row), column);
        if (aspect instanceof Field field) {
            value = field.getDeclaringClass().isInstance(value) ? Values.read(field, value) : null;
        } else if (aspect instanceof Side side) {
            value = side.of(value);
        } else if (aspect == Aspect.COLOUR && value instanceof Component component) {
            value = component.getBackground();
        } else if (aspect == Aspect.CLASS && value != null) {
            value = value.getClass().getSimpleName();
        }
        return Values.isSimple(value) ? value : null;
    }

    int cellCount() {
        int count = 0;
        for (Object row : rows) {
            count += width(row);
        }
        return count;
    }

    /** Tells whether each cell holds just its row number, or each just its column number. */
    boolean holdsItsOwnIndex() {
        boolean areRows = true, areColumns = true;
        for (int row = 0; row < rows.size() && (areRows || areColumns); row++) {
            for (int column = 0; column < width(rows.get(row)); column++) {
                Object value = valueAt(row, column);
                areRows &= value == null || value.equals(row);
                areColumns &= value == null || value.equals(column);
            }
        }
        return areRows || areColumns;
    }

    /** Tells whether two rows are one object, so that a write in one would show in the other. */
    boolean sharesRows() {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Object row : rows) {
            if (!Values.isSimple(row) && !seen.add(row)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a copy of the grid's rows to send, and remembers it to detect later changes. */
    List<Object> snapshot() {
        List<Object> snapshot = new ArrayList<>();
        lastSeen = new Object[rows.size()][];
        for (int row = 0; row < lastSeen.length; row++) {
            Object[] values = lastSeen[row] = new Object[width(rows.get(row))];
            List<Object> plain = new ArrayList<>(values.length);
            StringBuilder letters = new StringBuilder();
            for (int column = 0; column < values.length; column++) {
                values[column] = valueAt(row, column);
                plain.add(Values.plain(values[column]));
                if (values[column] instanceof Character letter) {
                    letters.append(letter.charValue());
                }
            }
            snapshot.add(letters.length() == values.length ? letters : plain);
        }
        return snapshot;
    }

    /** Tells whether a cell exists, and has changed since it was last looked at. */
    boolean hasChanged(int row, int column) {
        if (row < 0 || row >= Math.min(lastSeen.length, rows.size())
                || column < 0 || column >= lastSeen[row].length || column >= width(rows.get(row))) {
            return false;
        }
        Object before = lastSeen[row][column];
        lastSeen[row][column] = valueAt(row, column);
        return !Objects.equals(before, lastSeen[row][column]);
    }
}
