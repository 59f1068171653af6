import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A maze of # . S and F, which can find a path from its start to its finish. */
public class Maze {
    enum Tile { WALL, OPEN, VISITED, DEAD_END, PATH }

    private final Tile[][] tiles;
    private final List<String> steps = new ArrayList<>();
    private int startRow, startCol, finishRow, finishCol;

    Maze(List<String> lines) {
        tiles = new Tile[lines.size()][lines.get(0).length()];
        for (int row = 0; row < rows(); row++) {
            for (int col = 0; col < cols(); col++) {
                char symbol = lines.get(row).charAt(col);
                tiles[row][col] = symbol == '#' ? Tile.WALL : Tile.OPEN;
                if (symbol == 'S') {
                    startRow = row;
                    startCol = col;
                } else if (symbol == 'F') {
                    finishRow = row;
                    finishCol = col;
                }
            }
        }
    }

    int rows() {
        return tiles.length;
    }

    int cols() {
        return tiles[0].length;
    }

    Tile tile(int row, int col) {
        return tiles[row][col];
    }

    /** The directions that lead from the start to the finish, once the maze is solved. */
    List<String> steps() {
        return steps;
    }

    /** Rubs out the marks of a search. */
    void reset() {
        steps.clear();
        for (Tile[] row : tiles) {
            for (int col = 0; col < row.length; col++) {
                row[col] = row[col] == Tile.WALL ? Tile.WALL : Tile.OPEN;
            }
        }
    }

    /** Searches from the start, and says whether there is a path. */
    boolean solve() {
        reset();
        boolean isSolved = explore(startRow, startCol);
        Collections.reverse(steps); // they were noted on the way back
        return isSolved;
    }

    /** Can the finish be reached from this cell, without crossing a marked one? */
    private boolean explore(int row, int col) {
        if (row < 0 || row >= rows() || col < 0 || col >= cols()) {
            return false;
        }
        if (tiles[row][col] != Tile.OPEN) {
            return false;
        }
        tiles[row][col] = Tile.VISITED;
        boolean found = row == finishRow && col == finishCol
                || note("north", explore(row - 1, col))
                || note("south", explore(row + 1, col))
                || note("east", explore(row, col + 1))
                || note("west", explore(row, col - 1));
        tiles[row][col] = found ? Tile.PATH : Tile.DEAD_END;
        return found;
    }

    /** Keeps a direction if it led to the finish. */
    private boolean note(String direction, boolean ledToFinish) {
        if (ledToFinish) {
            steps.add(direction);
        }
        return ledToFinish;
    }
}
