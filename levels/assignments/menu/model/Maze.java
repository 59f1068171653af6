import java.util.Random;

/** A grid of # for wall and . for passage, with an entrance on the left and an exit on the right. */
public class Maze {
    final char[][] grid;

    Maze(String[] rows) {
        grid = new char[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            grid[row] = rows[row].toCharArray();
        }
    }

    /** The row of the gap in the left wall. */
    int entrance() {
        int row = 0;
        while (grid[row][0] == '#') {
            row++;
        }
        return row;
    }

    void print() {
        for (char[] row : grid) {
            System.out.println(new String(row));
        }
    }

    /** A square maze with walls scattered inside it. It may have no path. */
    static Maze random(int size) {
        Random random = new Random();
        int entrance = 1 + random.nextInt(size - 2);
        int exit = 1 + random.nextInt(size - 2);
        String[] rows = new String[size];
        rows[0] = rows[size - 1] = "#".repeat(size);
        for (int row = 1; row < size - 1; row++) {
            StringBuilder line = new StringBuilder(row == entrance ? "." : "#");
            for (int col = 1; col < size - 1; col++) {
                line.append(random.nextInt(4) == 0 ? '#' : '.');
            }
            rows[row] = line.append(row == exit ? '.' : '#').toString();
        }
        return new Maze(rows);
    }
}
