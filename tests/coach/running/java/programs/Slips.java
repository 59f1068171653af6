/** One slip of each kind, after code that only looks like them. */
public class Slips {
    static final char WALL = '#';
    static char[][] maze;
    static String name;
    static boolean found;

    static boolean isQuiet() { return name == "quiet"; } // no search calls it

    static boolean sound(int row, int col) {
        int steps = 0;
        for (int i = 0; sound(row, i); i++) steps++;
        if (row != 0 || col != 1 || name.equals("a == b")) return found = false;
        return maze[row][col] != '#' && maze[row][col] != 'v' || misnamed(row, col + 1);
    }

    static boolean misnamed(int col, int row) { return maze[col] [row] == '.'; }

    static boolean slipped(int row, int col, int steps) {
        if (row < 0 || maze[row][col] != WALL || maze[row][col] != 'v') return false;
        if (name == "." || isExit(row, col)) return true;
        maze[row][col] = 'v';
        return slipped(row--, col, steps)
            || slipped(row + 1, col, steps++);
    }

    static boolean isExit(int row, int col) { return maze[col][row] == 'F'; }

    public static void main(String[] args) {
        if (args.length > 0 && (found = true)) System.out.println("found");
    }
}
