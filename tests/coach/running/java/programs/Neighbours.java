import java.util.*;

/** A queue that is fed by an inner loop, which empties a list of each cell's neighbours. */
public class Neighbours {
    static final String[] ROWS = {"S......", ".......", "....###", "....#F#", "......."};

    record Spot(int row, int col) {}

    static LinkedList<Spot> around(Spot spot) {
        LinkedList<Spot> nears = new LinkedList<>();
        for (int[] move : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            Spot near = new Spot(spot.row + move[0], spot.col + move[1]);
            if (near.row >= 0 && near.row < 5 && near.col >= 0 && near.col < 7) nears.add(near);
        }
        return nears;
    }

    static boolean search(boolean[][] seen) {
        LinkedList<Spot> waiting = new LinkedList<>(List.of(new Spot(0, 0)));
        while (!waiting.isEmpty()) {
            Spot spot = waiting.removeFirst();
            LinkedList<Spot> nears = around(spot);
            while (!nears.isEmpty()) {
                Spot near = nears.removeFirst();
                char symbol = ROWS[near.row].charAt(near.col);
                if (symbol == 'F') return true;
                if (symbol == '.' && !seen[near.row][near.col]) {
                    seen[near.row][near.col] = true;
                    waiting.addLast(near);
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(search(new boolean[5][7]));
    }
}
