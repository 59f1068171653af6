/** Finds a path through a maze, and marks it with x. */
public class MazeSolver {
    private final Maze maze;
    private final boolean[][] visited;
    private int steps;

    MazeSolver(Maze maze) {
        this.maze = maze;
        visited = new boolean[maze.grid.length][maze.grid[0].length];
    }

    /** The number of moves on the path that was found. */
    int steps() {
        return steps;
    }

    /** Can the exit be reached from this cell, without crossing a visited one? */
    boolean solve(int row, int col) {
        char[][] grid = maze.grid;
        if (row < 0 || row >= grid.length || col < 0 || grid[row][col] == '#' || visited[row][col]) {
            return false;
        }
        visited[row][col] = true;
        if (col == grid[row].length - 1) {
            grid[row][col] = 'x';
            return true;
        }
        if (solve(row - 1, col) || solve(row + 1, col) || solve(row, col + 1) || solve(row, col - 1)) {
            grid[row][col] = 'x';
            steps++;
            return true;
        }
        return false;
    }
}
