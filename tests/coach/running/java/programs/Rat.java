import java.util.*;

/** A walker whose position is kept in an object, and whose loop has no variable for it. */
public class Rat {
    static char[][] maze = {
        "#######".toCharArray(),
        "#..#..#".toCharArray(),
        "#.##.##".toCharArray(),
        "#.....#".toCharArray(),
        "#######".toCharArray(),
    };
    int row = 1, col = 1;

    boolean isOut() {
        return row == 1 && col == 5;
    }

    boolean steps(int down, int right, Stack<int[]> back) {
        maze[row][col] = 'v';
        if (maze[row + down][col + right] != '.') return false;
        back.push(new int[] {row, col});
        go(new int[] {row + down, col + right});
        return true;
    }

    void go(int[] cell) {
        row = cell[0];
        col = cell[1];
    }

    public static void main(String[] args) {
        Rat rat = new Rat();
        Stack<int[]> back = new Stack<>();
        while (!rat.isOut()) {
            if (!(rat.steps(0, 1, back) || rat.steps(1, 0, back) || rat.steps(-1, 0, back))) {
                rat.go(back.pop());
            }
        }
    }
}
