import java.nio.file.Files;
import java.nio.file.Path;

/** Solves a maze that is marked with S and F, and prints a trace for Backtrack. */
public class Solver {
    static char[][] maze;

    static boolean solve(int row, int col) {
        System.out.println("call " + row + " " + col);
        boolean answer = explore(row, col);
        System.out.println("return " + answer);
        return answer;
    }

    static boolean explore(int row, int col) {
        if (row < 0 || row >= maze.length || col < 0 || col >= maze[row].length) return false;
        if (maze[row][col] == '#' || maze[row][col] == 'v') return false;
        if (maze[row][col] == 'F') return true;
        maze[row][col] = 'v';
        return solve(row - 1, col) || solve(row + 1, col)
            || solve(row, col + 1) || solve(row, col - 1);
    }

    public static void main(String[] args) throws Exception {
        maze = Files.lines(Path.of(args[0])).map(String::toCharArray).toArray(char[][]::new);
        for (int row = 0; row < maze.length; row++) {
            int col = new String(maze[row]).indexOf('S');
            if (col >= 0) solve(row, col);
        }
    }
}
