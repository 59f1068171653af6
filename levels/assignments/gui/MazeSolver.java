import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Reads a maze from the file named as the argument, or else from standard input. */
public class MazeSolver {
    public static void main(String[] args) throws FileNotFoundException {
        Scanner input = args.length > 0 ? new Scanner(new File(args[0])) : new Scanner(System.in);
        List<String> lines = new ArrayList<>();
        while (input.hasNextLine()) {
            lines.add(input.nextLine());
        }
        Maze maze = new Maze(lines);
        // Show the maze in a window, with Solve and Reset buttons. Move this line to Solve.
        System.out.println(maze.solve(maze.startRow, maze.startCol) ? "Solved." : "No path.");
    }
}

/** A grid of # for wall, . for passage, S for the start and F for the finish. */
class Maze {
    final char[][] grid;
    int startRow;
    int startCol;

    Maze(List<String> lines) {
        grid = new char[lines.size()][];
        for (int row = 0; row < grid.length; row++) {
            grid[row] = lines.get(row).toCharArray();
            if (lines.get(row).contains("S")) {
                startRow = row;
                startCol = lines.get(row).indexOf('S');
            }
        }
    }

    /** Can the finish be reached from this cell? The border of the maze may be open. */
    boolean solve(int row, int col) {
        // 1. Base cases: Off the grid? A wall? Visited? The finish?
        // 2. Mark this cell as visited.
        // 3. Call solve() for north, south, east and west. Stop at the first true.
        // 4. If none is true, this cell is a dead end.
        return false;
    }
}
