package backtrackarcade.run;

import java.lang.reflect.Field;
import java.util.*;

/** The tables that one run can reach. It finds which cell an access uses, and reports writes. */
final class Tables {
    /** A cell of a table. `table` is the number of the table's first grid. */
    record Cell(int table, int row, int column, boolean exists) {
        /** Compares two cells. The method that Java would make takes a new JVM 30 ms to set up. */
        @Override
        public boolean equals(Object other) {
            return other instanceof Cell it
                    && table == it.table && row == it.row && column == it.column;
        }
    }

    private record Row(int table, int number) {}

    private static final int MOST_TOUCHED = 6;
    private static final int LONGEST_SIDE = 1 << 16;

    final List<Grid> grids;
    /** The cell that was last on the left of an assignment, or null. */
    Cell lastStore;
    private final Run run;
    private final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private final Map<Object, Row> rows = new IdentityHashMap<>();
    /** Where each cell object stands; null for one that stands in several places. */
    private final Map<Object, Cell> objects = new IdentityHashMap<>();
    /** The fields of those objects that make grids, but for their own row and column. */
    private final Set<String> fields = new HashSet<>();
    /** The cells that were used last. To search a large maze for writes would be too slow. */
    private final Deque<Cell> touched = new ArrayDeque<>();

    /** Returns the rows and columns within two steps of any number in these plain values. */
    static BitSet near(List<Object> values) {
        BitSet near = new BitSet();
        for (int number : Values.numbersIn(values)) {
            if (0 <= number && number < LONGEST_SIDE) {
                near.set(Math.max(0, number - 2), number + 3);
            }
        }
        return near;
    }

    Tables(Run run, List<Grid> grids) {
        this.run = run;
        this.grids = grids;
        for (int number = 0; number < grids.size(); number++) {
            Grid grid = grids.get(number);
            if (numbers.putIfAbsent(grid.table, number) == null) {
                for (int row = 0; row < grid.rows.size(); row++) {
                    rows.putIfAbsent(grid.rows.get(row), new Row(number, row));
                }
                if (grid.aspect instanceof Field) {
                    noteObjects(number);
                }
            }
            if (grid.aspect instanceof Field field && !grid.holdsItsOwnIndex()) {
                fields.add(field.getName());
            }
        }
        rows.remove(null);
        objects.remove(null);
    }

    /** Returns the cell that this object is, or null if none is or if the field is in no grid. */
    Cell cellOf(Object object, String field) {
        return fields.contains(field) ? objects.get(object) : null;
    }

    /** Returns the cell that `sequence[index]` is about to use, or null if it is in no table. */
    Cell cellAt(Object sequence, int index, int nextIndex) {
        Row row = rows.get(sequence);
        if (row != null) {
            boolean exists = 0 <= index && index < Grid.width(sequence);
            return new Cell(row.table, row.number, index, exists);
        }
        Integer table = numbers.get(sequence);
        if (table == null) {
            return null;
        }
        List<?> all = grids.get(table).rows;
        if (index < 0 || index >= all.size()) {
            return new Cell(table, index, nextIndex, false);
        }
        // A row may be new, or stand in several places, as two equal Strings often do.
        if (all.get(index) != null) {
            rows.put(all.get(index), new Row(table, index));
        }
        return null;
    }

    void touch(Cell cell) {
        touched.remove(cell);
        if (touched.size() == MOST_TOUCHED) {
            lookForWrite(touched.remove());
        }
        touched.add(cell);
    }

    void lookAtTouched() {
        for (Cell cell : touched) {
            lookForWrite(cell);
        }
    }

    private void noteObjects(int table) {
        List<?> all = grids.get(table).rows;
        for (int row = 0; row < all.size(); row++) {
            for (int column = 0; column < Grid.width(all.get(row)); column++) {
                Object object = Grid.cell(all.get(row), column);
                boolean isElsewhere = objects.containsKey(object);
                objects.put(object, isElsewhere ? null : new Cell(table, row, column, true));
            }
        }
    }

    private void lookForWrite(Cell cell) {
        Object table = grids.get(cell.table).table;
        for (int n = cell.table; n < grids.size() && grids.get(n).table == table; n++) {
            lookForWrite(n, cell.row, cell.column);
        }
    }

    /** Looks at each cell whose row and column are `near`, where the Sensors may miss a write. */
    void lookAt(BitSet near) {
        for (int number = 0; number < grids.size(); number++) {
            int height = grids.get(number).changesUnseen ? grids.get(number).rows.size() : 0;
            for (int r = near.nextSetBit(0); 0 <= r && r < height; r = near.nextSetBit(r + 1)) {
                for (int c = near.nextSetBit(0); c >= 0; c = near.nextSetBit(c + 1)) {
                    lookForWrite(number, r, c);
                }
            }
        }
    }

    private void lookForWrite(int number, int row, int column) {
        Grid grid = grids.get(number);
        if (grid.hasChanged(row, column)) {
            run.wrote(number, row, column, grid.valueAt(row, column));
        }
    }

    /** Returns the grids in the form of protocol.py. Later writes are counted from here. */
    List<Map<String, Object>> snapshot() {
        List<Map<String, Object>> all = new ArrayList<>();
        for (Grid grid : grids) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("name", grid.name);
            fields.put("rows", grid.snapshot());
            fields.put("table", numbers.get(grid.table));
            if (grid.sharesRows()) {
                fields.put("shared", true);
            }
            all.add(fields);
        }
        return all;
    }
}
