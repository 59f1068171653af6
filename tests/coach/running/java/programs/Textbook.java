import java.util.*;

/** A search whose inner loop walks on, and whose outer loop only backs out of dead ends. */
public class Textbook {
    static int[][] maze = {
        {1, 1, 1, 1, 1, 1, 1},
        {1, 0, 0, 1, 0, 0, 1},
        {1, 0, 1, 1, 0, 1, 1},
        {1, 0, 0, 0, 0, 0, 1},
        {1, 1, 1, 1, 1, 1, 1},
    };
    static int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) {
        Stack<int[]> back = new Stack<>();
        back.push(new int[] {1, 1, 0});
        maze[1][1] = 2;
        while (!back.isEmpty()) {
            int[] top = back.pop();
            int row = top[0], col = top[1], way = top[2];
            while (way < 4) {
                if (row == 1 && col == 5) {
                    while (!back.isEmpty()) System.out.println(Arrays.toString(back.pop()));
                    return;
                }
                int nextRow = row + moves[way][0], nextCol = col + moves[way][1];
                if (maze[nextRow][nextCol] == 0) {
                    maze[nextRow][nextCol] = 2;
                    back.push(new int[] {row, col, way + 1});
                    row = nextRow;
                    col = nextCol;
                    way = 0;
                } else {
                    way++;
                }
            }
        }
    }
}
