package backtrackarcade.run;

import java.awt.Component;
import java.lang.reflect.Field;
import java.util.*;
import java.util.function.UnaryOperator;

/** Something with rows and columns, which may be the maze. It always shows the cells of now. */
final class Table {
    record Write(int row, int column, Object value) {}

    private final String name;
    private final List<?> rows;
    private final UnaryOperator<Object> aspect;
    private final List<List<Object>> lastSeen = new ArrayList<>();

    private Table(String name, List<?> rows, UnaryOperator<Object> aspect) {
        this.name = name;
        this.rows = rows;
        this.aspect = aspect;
    }

    static boolean isTable(List<?> rows) {
        return rows != null && !rows.isEmpty() && width(rows.get(0)) > 0;
    }

    static int width(Object row) {
        List<?> cells = Values.asList(row);
        return cells != null ? cells.size() : row instanceof CharSequence text ? text.length() : 0;
    }

    /** A table of simple values; or for cells that are objects, one of each simple field. */
    static List<Table> of(String name, List<?> rows) {
        Map<String, UnaryOperator<Object>> aspects = new LinkedHashMap<>();
        Set<Class<?>> classes = new HashSet<>();
        for (Object row : rows) {
            for (int column = 0; column < width(row); column++) {
                Object cell = cell(row, column);
                if (cell instanceof Component && Values.fields(cell).isEmpty()) {
                    aspects.put("colour", c -> c instanceof Component it ? it.getBackground() : c);
                } else if (cell != null && Values.isSimple(cell)) {
                    return List.of(new Table(name, rows, UnaryOperator.identity()));
                } else if (cell != null && classes.add(cell.getClass())) {
                    Values.fields(cell).stream()
                            .filter(field -> Values.isSimple(Values.read(field, cell)))
                            .forEach(field -> aspects.put(field.getName(), reader(field)));
                }
            }
        }
        if (classes.size() > 1) { // such as Wall and Floor, which both extend Tile
            aspects.put("class", cell -> cell.getClass().getSimpleName());
        }
        List<Table> tables = new ArrayList<>();
        aspects.forEach((field, aspect) -> tables.add(new Table(name + "." + field, rows, aspect)));
        return tables;
    }

    private static UnaryOperator<Object> reader(Field field) {
        return cell -> field.getDeclaringClass().isInstance(cell) ? Values.read(field, cell) : null;
    }

    private static Object cell(Object row, int column) {
        return row instanceof CharSequence text
                ? (Object) text.charAt(column) : Values.asList(row).get(column);
    }

    private Object valueAt(Object row, int column) {
        Object cell = cell(row, column);
        Object value = cell == null ? null : aspect.apply(cell);
        return Values.isSimple(value) ? value : null;
    }

    int cellCount() {
        return rows.stream().mapToInt(Table::width).sum();
    }

    /** A grid in the sense of protocol.py. Writes are counted from here. */
    Map<String, Object> snapshot() {
        List<Object> grid = new ArrayList<>();
        lastSeen.clear();
        for (Object row : rows) {
            List<Object> values = new ArrayList<>();
            StringBuilder letters = new StringBuilder();
            for (int column = 0; column < width(row); column++) {
                values.add(valueAt(row, column));
                if (values.get(column) instanceof Character letter) {
                    letters.append(letter.charValue());
                }
            }
            lastSeen.add(values);
            grid.add(letters.length() == values.size()
                    ? letters : values.stream().map(Values::plain).toList());
        }
        return Map.of("name", name, "rows", grid);
    }

    /** What has changed since the last look, among the cells whose row and column are `near`. */
    List<Write> writes(BitSet near) {
        List<Write> writes = new ArrayList<>();
        int height = Math.min(rows.size(), lastSeen.size());
        for (int r = near.nextSetBit(0); 0 <= r && r < height; r = near.nextSetBit(r + 1)) {
            Object row = rows.get(r);
            List<Object> seen = lastSeen.get(r);
            int width = Math.min(width(row), seen.size());
            for (int c = near.nextSetBit(0); 0 <= c && c < width; c = near.nextSetBit(c + 1)) {
                Object value = valueAt(row, c);
                if (!Objects.equals(value, seen.set(c, value))) {
                    writes.add(new Write(r, c, Values.plain(value)));
                }
            }
        }
        return writes;
    }
}
