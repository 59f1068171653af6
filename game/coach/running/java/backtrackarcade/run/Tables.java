package backtrackarcade.run;

import java.lang.reflect.Field;
import java.util.*;

/** Tracks the 2D arrays that a student's search can reach, and reports the cells it changes. */
final class Tables {
    /** A cell of a table. `table` is the number of the table's first grid. */
    record Cell(int table, int row, int column, boolean exists) {
        /** Compares two cells. A record's automatic `equals` would add 30 ms to start-up. */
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
    /** The row and column of each cell object; null for an object that is in several cells. */
    private final Map<Object, Cell> objects = new IdentityHashMap<>();
    /** The names of the cell objects' fields that we record, apart from row and column. */
    private final Set<String> fields = new HashSet<>();
    /** The cells used most recently. We check just these for changes, which is quick. */
    private final Deque<Cell> touched = new ArrayDeque<>();

    /** Returns every index that is within 2 of a number in `values`: 3 to 7 for 5. */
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

    /** Returns the grid cell that holds this object; null if none, or `field` is not recorded. */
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

    /** Checks for changes in each cell whose row and column are both in the set `near`. */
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

    /** Returns copies of all the grids to send, and remembers them to detect later changes. */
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
