import java.util.*;

/** Each search has one mistake. The maze has one path, and that needs all four directions. */
public class Mistaken {
    static final String[] ROWS = {"S#...", ".#.#.", "...#.", "###F."};
    static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}};
    static char[][] maze = new char[4][];
    static List<Integer> path = new ArrayList<>();

    static boolean enter(int row, int col) {
        if (row < 0 || row >= 4 || col < 0 || col >= 5 || maze[row][col] == '#') return false;
        maze[row][col] = '#';
        return true;
    }

    static boolean loses(int row, int col) {
        if (row == 3 && col == 3) return true;
        if (!enter(row, col)) return false;
        loses(row + 1, col); // down
        loses(row, col + 1);
        loses(row - 1, col);
        loses(row, col - 1);
        return false;
    }

    static boolean neverLeft(int row, int col) {
        if (row == 3 && col == 3) return true;
        return enter(row, col)
                && (neverLeft(row + 1, col) || neverLeft(row, col + 1) || neverLeft(row - 1, col));
    }

    static boolean upTwice(int row, int col) {
        if (row == 3 && col == 3) return true;
        return enter(row, col) && (upTwice(row + 1, col) || upTwice(row, col + 1)
                || upTwice(row - 1, col) || upTwice(row - 1, col));
    }

    static boolean table(int row, int col) {
        if (row == 3 && col == 3) return true;
        if (!enter(row, col)) return false;
        for (int[] step : STEPS) {
            if (table(row + step[0], col + step[1])) return true;
        }
        return false;
    }

    static boolean fallsOff(int row, int col) {
        if (maze[row][col] == '#') return false;
        maze[row][col] = '#';
        return row == 3 || fallsOff(row - 1, col) || fallsOff(row, col + 1) || fallsOff(row + 1, col);
    }

    static boolean unmarked(int row, int col) {
        if (row < 0 || row > 3 || col > 4 || maze[row][col] == '#') return false;
        return row == 3 || unmarked(row - 1, col) || unmarked(row, col + 1) || unmarked(row + 1, col);
    }

    static boolean unread(int row, int col) {
        if (row < 0 || row > 3 || col > 4 || maze[row][col] == '#') return false;
        maze[row][col] = 'v';
        return row == 3 || unread(row - 1, col) || unread(row, col + 1) || unread(row + 1, col);
    }

    static void runsOn(int depth) {
        if (depth == 3) path.add(0); // the base case
        if (depth > 5) return;
        path.add(depth);
        runsOn(depth + 1);
    }

    static boolean narrow(int row, int col) {
        return col < maze.length && maze[row][col] == '.';
    }

    static boolean fits(int row, int col, int height, int width) {
        return row < width && col < height;
    }

    static int keeps(int depth) {
        path.add(depth);
        if (depth < 3) keeps(depth + 1);
        return path.size();
    }

    static boolean loops(int goal) {
        int at;
        at = 0;
        while (at < goal - 1) {
            at++;
        }
        return at == goal;
    }

    static boolean even(int number) {
        if (number < 2) {
            return number == 0;
        } else {
            return even(number - 2);
        }
    }

    static class Box {
        final int number;

        Box(int number) {
            this.number = number;
        }
    }

    static boolean solve(String how) {
        return switch (how) {
            case "loses" -> loses(0, 0);
            case "neverLeft" -> neverLeft(0, 0);
            case "upTwice" -> upTwice(0, 0);
            case "table" -> table(0, 0);
            case "fallsOff" -> fallsOff(0, 0);
            case "unmarked" -> unmarked(0, 0);
            case "unread" -> unread(0, 0);
            case "runsOn" -> {
                runsOn(0);
                yield path.equals(List.of(0, 1, 2, 0));
            }
            case "narrow" -> narrow(0, 4);
            case "fits" -> fits(0, 4, 4, 5);
            case "keeps" -> keeps(0) == 0;
            case "loops" -> loops(5);
            default -> even(new Box(4).number);
        };
    }

    public static void main(String[] args) {
        Arrays.setAll(maze, row -> ROWS[row].toCharArray());
        boolean found = solve(args[0]), hidden = args[0].equals("assigns");
        if (hidden && (found = false)) System.out.print("never");
        System.out.print(found);
    }
}
