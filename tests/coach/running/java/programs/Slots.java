/** Two searches that keep their waiting cells in arrays, with counters. */
public class Slots {
    static final String[] ROWS = {"#######", "#..#..#", "#.##.##", "#.....#", "#.#.#.#", "#######"};
    static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    record Spot(int row, int col) {}

    static class Pile {
        int capacity = 50, count;
        Spot[] slots = new Spot[capacity];
    }

    static boolean stack(boolean[][] seen) {
        Pile pile = new Pile();
        pile.slots[pile.count++] = new Spot(1, 1);
        while (pile.count > 0) {
            Spot spot = pile.slots[--pile.count];
            if (spot.row == 1 && spot.col == 5) return true;
            seen[spot.row][spot.col] = true;
            for (int[] move : MOVES) {
                int row = spot.row + move[0], col = spot.col + move[1];
                if (ROWS[row].charAt(col) == '.' && !seen[row][col]) {
                    pile.slots[pile.count++] = new Spot(row, col);
                }
            }
        }
        return false;
    }

    static boolean queue(boolean[][] seen) {
        Spot[] slots = new Spot[50];
        int front = 0, rear = 0;
        slots[rear++] = new Spot(1, 1);
        while (front < rear) {
            Spot spot = slots[front++];
            if (spot.row == 1 && spot.col == 5) return true;
            seen[spot.row][spot.col] = true;
            for (int[] move : MOVES) {
                int row = spot.row + move[0], col = spot.col + move[1];
                if (ROWS[row].charAt(col) == '.' && !seen[row][col]) {
                    slots[rear++] = new Spot(row, col);
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(stack(new boolean[6][7]) && queue(new boolean[6][7]));
    }
}
