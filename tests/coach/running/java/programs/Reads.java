import java.util.*;

/** Each method is a run of one call, since none of them comes to recurse. */
public class Reads {
    enum Tile { WALL, OPEN }

    static class Spot {
        int row = -1, col = 1;
        boolean seen;

        void visit() { seen = true; }
    }

    static List<int[]> trail = new ArrayList<>();
    static int steps;

    static char at(char[][] maze, int row, int col) {
        return maze[row][col];
    }

    static void arrays(char[][] maze, int n) {
        char[] row = maze[1];
        if (at(maze, 0, 1) == row[0] || row == null) arrays(maze, n);
        maze[1][1]++;
        System.out.print("between");
        row[0] = 'x';
    }

    static void others(String[] text, List<List<Tile>> tiles, Spot[][] spots, int n) {
        switch (text[2].charAt(1)) { case 'a', 'b' -> others(text, tiles, spots, n); }
        if (tiles.get(0).get(1).equals(Tile.WALL)) return;
        if (Objects.equals(spots[0][1], spots[0][0])) return;
        spots[0][0].visit();
    }

    static void outside(int[][] maze, Spot spot) {
        if (spot == null) outside(maze, spot);
        try { steps = maze[0][5]; } catch (RuntimeException error) { steps++; }
        try { steps = maze[spot.row][spot.col]; } catch (RuntimeException error) { steps++; }
    }

    static Deque<String> answers(int n) {
        if (n < 0) answers(n);
        for (int i = 0; i < 6; i++) trail.add(new int[] {i, n});
        return new ArrayDeque<>(Collections.nCopies(5, "north".repeat(20)));
    }

    public static void main(String[] args) {
        arrays(new char[][] {{'a', 'b'}, {'c', 'd'}}, 90);
        List<Tile> tiles = List.of(Tile.WALL, Tile.OPEN);
        others(new String[] {"##", "..", "##"}, List.of(tiles, tiles),
                new Spot[][] {{new Spot(), new Spot()}}, 90);
        int[] row = {0, 0};
        outside(new int[][] {row, row}, new Spot());
        answers(7);
    }
}
