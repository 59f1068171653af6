import java.nio.file.*;
import java.util.*;

/** Methods that are handed a maze. It has no main. */
public class Handed {
    static int used;
    private final List<String> rows;

    static boolean solve(char[][] maze, int row, int col) {
        if (row < 0 || row >= maze.length || col < 0 || col >= maze[0].length) return false;
        if (maze[row][col] == '#' || maze[row][col] == 'v' || maze[row][col] == 'x') return false;
        if (maze[row][col] == 'F') return true;
        maze[row][col] = 'v';
        return solve(maze, row - 1, col) || solve(maze, row + 1, col)
            || solve(maze, row, col + 1) || solve(maze, row, col - 1);
    }

    static boolean once(String[] maze, int[] start) {
        return ++used == 1 && new Handed(List.of(maze)).from(start[0], start[1]);
    }

    Handed(List<String> rows) {
        this.rows = rows;
    }

    Handed(Sheet sheet) {
        this(List.of(sheet.lines));
    }

    static class Sheet {
        final String[] lines;

        Sheet(String[] lines) {
            this.lines = lines;
        }
    }

    boolean from(int row, int col) {
        return solve(rows.stream().map(String::toCharArray).toArray(char[][]::new), row, col);
    }

    static boolean wrongTypes(double maze, int row, int col) {
        return false;
    }

    /** Tries to read and to write the file that `target.txt` names. */
    static boolean pries(char[][] maze, int row, int col) throws Exception {
        Path target = Path.of(Files.readString(Path.of("target.txt")));
        Files.writeString(Path.of("own.txt"), "allowed");
        try {
            System.out.print(Files.readString(target));
        } catch (Exception refused) {
            System.out.print("unread ");
        }
        try {
            Files.writeString(target, "changed");
        } catch (Exception refused) {
            System.out.print("unwritten");
        }
        return solve(maze, row, col);
    }
}
