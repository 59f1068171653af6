import java.util.Scanner;

/** Asks which maze to solve, and shows the result. */
public class MazeDriver {
    private static final String[][] MAZES = {
        {
            "############",
            "#...#......#",
            "..#.#.####.#",
            "###.#....#.#",
            "#....###.#..",
            "####.#.#.#.#",
            "#..#.#.#.#.#",
            "##.#.#.#.#.#",
            "#........#.#",
            "######.###.#",
            "#......#...#",
            "############",
        },
        {
            "############",
            "#...#...##..",
            "#.#...#....#",
            "#.####.#.#.#",
            "#...##.....#",
            "###.####.#.#",
            "..........##",
            "############",
        },
        {
            "#########",
            "#.#.#...#",
            "#...#.###",
            "###.#.#..",
            "......#.#",
            "##.#.##.#",
            "#..#.#..#",
            "##.#.#..#",
            "#########",
        },
    };

    public static void main(String[] args) {
        System.out.println("Choose maze 1, 2 or 3, or 4 for a random one:");
        // Ask again after a bad number or a word, and make a random maze for 4.
        int choice = new Scanner(System.in).nextInt();
        Maze maze = new Maze(MAZES[choice - 1]);
        boolean isSolved = new MazeSolver(maze).solve(maze.entrance(), 0);
        maze.print();
        // Say how many steps the path has, too.
        System.out.println(isSolved ? "Solved." : "Not solved.");
    }
}

/** A grid of # for wall and . for passage, with an entrance on the left and an exit on the right. */
class Maze {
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
}

/** Finds a path through a maze, and marks it with x. */
class MazeSolver {
    private final Maze maze;

    MazeSolver(Maze maze) {
        this.maze = maze;
    }

    /** Can the exit be reached from this cell? Leave x on the cells of the path, and on no other. */
    boolean solve(int row, int col) {
        // 1. Base cases: Off the grid? A wall? Visited? The exit?
        // 2. Mark this cell as visited.
        // 3. Call solve() for each of the four directions. Stop at the first true.
        // 4. If none is true, this cell is a dead end.
        return false;
    }
}
