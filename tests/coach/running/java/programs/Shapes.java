import java.awt.Color;
import java.awt.Point;
import java.util.*;
import javax.swing.JPanel;

/** One maze, held and walked in each of the ways that students use. All try N, S, E, W. */
public class Shapes {
    static String[] text() {
        return new String[] {
            "#########",
            "#S..#...#",
            "#.#.#.#.#",
            "#.#...#F#",
            "#########",
        };
    }

    static boolean chars(char[][] maze, int row, int col) {
        if (maze[row][col] == 'F') return true;
        if (maze[row][col] == '#' || maze[row][col] == 'v') return false;
        maze[row][col] = 'v';
        System.out.println("at " + row + " " + col);
        return chars(maze, row - 1, col)
            || chars(maze, row + 1, col)
            || chars(maze, row, col + 1)
            || chars(maze, row, col - 1);
    }

    static class Numbers {
        static int[][] grid = new int[5][9];

        static boolean ints(int x, int y) {
            if (x == 7 && y == 3) return true;
            if (grid[y][x] != 0) return false;
            grid[y][x] = 2;
            return ints(x, y - 1) || ints(x, y + 1) || ints(x + 1, y) || ints(x - 1, y);
        }
    }

    static boolean strings(String[] maze, Point at, Set<Point> seen) {
        if (maze[at.y].charAt(at.x) == 'F') return true;
        if (maze[at.y].charAt(at.x) == '#' || !seen.add(at)) return false;
        return strings(maze, new Point(at.x, at.y - 1), seen)
            || strings(maze, new Point(at.x, at.y + 1), seen)
            || strings(maze, new Point(at.x + 1, at.y), seen)
            || strings(maze, new Point(at.x - 1, at.y), seen);
    }

    enum Tile { WALL, OPEN, EXIT, SEEN }

    record Spot(int row, int col) {
        List<Spot> around() {
            return List.of(new Spot(row - 1, col), new Spot(row + 1, col),
                    new Spot(row, col + 1), new Spot(row, col - 1));
        }
    }

    static class Board {
        private final Tile[][] tiles = new Tile[5][9];

        Tile get(Spot spot) { return tiles[spot.row()][spot.col()]; }

        void set(Spot spot, Tile tile) { tiles[spot.row()][spot.col()] = tile; }
    }

    record Walker(Board board) {
        boolean enums(Spot spot) {
            if (board.get(spot) != Tile.OPEN) return board.get(spot) == Tile.EXIT;
            board.set(spot, Tile.SEEN);
            for (Spot next : spot.around()) {
                if (enums(next)) return true;
            }
            return false;
        }
    }

    static List<int[]> lists(List<List<Character>> maze, int[] at) {
        char here = maze.get(at[0]).get(at[1]);
        if (here == 'F') return new ArrayList<>(List.of(at));
        if (here == '#' || here == 'v') return null;
        maze.get(at[0]).set(at[1], 'v');
        for (Spot next : new Spot(at[0], at[1]).around()) {
            List<int[]> path = lists(maze, new int[] {next.row(), next.col()});
            if (path != null) {
                path.add(0, at);
                return path;
            }
        }
        return null;
    }

    static class Square {
        boolean wall, visited;
    }

    static boolean objects(Square[][] maze, int row, int col, int endRow, int endCol) {
        if (row == endRow && col == endCol) return true;
        if (maze[row][col].wall || maze[row][col].visited) return false;
        maze[row][col].visited = true;
        return new Spot(row, col).around().stream()
                .anyMatch(next -> objects(maze, next.row(), next.col(), endRow, endCol));
    }

    static boolean colours(JPanel[][] panels, int row, int col) {
        if (row == 3 && col == 7) return true;
        if (!panels[row][col].getBackground().equals(Color.WHITE)) return false;
        panels[row][col].setBackground(Color.GREEN);
        return colours(panels, row - 1, col) || colours(panels, row + 1, col)
            || colours(panels, row, col + 1) || colours(panels, row, col - 1);
    }

    static class Mouse {
        static int row = 1, col = 1;

        static boolean fields(char[][] maze) {
            if (maze[row][col] == 'F') return true;
            if (maze[row][col] == '#' || maze[row][col] == 'v') return false;
            maze[row][col] = 'v';
            return step(maze, -1, 0) || step(maze, 1, 0) || step(maze, 0, 1) || step(maze, 0, -1);
        }

        static boolean step(char[][] maze, int down, int right) {
            row += down;
            col += right;
            boolean found = fields(maze);
            row -= down;
            col -= right;
            return found;
        }
    }

    static boolean fixed(List<String> maze, int row, int col, boolean[][] seen) {
        if (maze.get(row).charAt(col) == 'F') return true;
        if (maze.get(row).charAt(col) == '#' || seen[row][col]) return false;
        seen[row][col] = true;
        return fixed(maze, row - 1, col, seen) || fixed(maze, row + 1, col, seen)
            || fixed(maze, row, col + 1, seen) || fixed(maze, row, col - 1, seen);
    }

    static class Floor {
        final int row, col;
        boolean seen;

        Floor(int row, int col) { this.row = row; this.col = col; }
    }

    static class Rock extends Floor {
        Rock(int row, int col) { super(row, col); }
    }

    static boolean classes(Floor[][] maze, Floor at) {
        if (at.row == 3 && at.col == 7) return true;
        if (at instanceof Rock || at.seen) return false;
        at.seen = true;
        return classes(maze, maze[at.row - 1][at.col]) || classes(maze, maze[at.row + 1][at.col])
            || classes(maze, maze[at.row][at.col + 1]) || classes(maze, maze[at.row][at.col - 1]);
    }

    static int fib(int n) {
        return n < 2 ? n : fib(n - 1) + fib(n - 2);
    }

    static char[][] letters() {
        return Arrays.stream(text()).map(String::toCharArray).toArray(char[][]::new);
    }

    public static void main(String[] args) {
        System.out.println(fib(5));
        int[][] numbers = new int[5][9];
        Board board = new Board();
        List<List<Character>> lists = new ArrayList<>();
        Square[][] squares = new Square[5][9];
        Floor[][] floors = new Floor[5][9];
        JPanel[][] panels = new JPanel[5][9];
        for (int row = 0; row < 5; row++) {
            lists.add(new ArrayList<>());
            for (int col = 0; col < 9; col++) {
                char symbol = text()[row].charAt(col);
                boolean wall = symbol == '#';
                numbers[row][col] = wall ? 1 : 0;
                board.tiles[row][col] = wall ? Tile.WALL : symbol == 'F' ? Tile.EXIT : Tile.OPEN;
                lists.get(row).add(symbol);
                squares[row][col] = new Square();
                squares[row][col].wall = wall;
                floors[row][col] = wall ? new Rock(row, col) : new Floor(row, col);
                panels[row][col] = new JPanel();
                panels[row][col].setBackground(wall ? Color.BLUE : Color.WHITE);
            }
        }
        chars(letters(), 1, 1);
        strings(text(), new Point(1, 1), new HashSet<>());
        new Walker(board).enums(new Spot(1, 1));
        lists(lists, new int[] {1, 1});
        objects(squares, 1, 1, 3, 7);
        colours(panels, 1, 1);
        fixed(List.of(text()), 1, 1, new boolean[5][9]);
        classes(floors, floors[1][1]);
        Mouse.fields(letters());
        Numbers.grid = numbers;
        Numbers.ints(1, 1);
    }
}
