/** Backtracking on grids that are no mazes. */
public class Boards {
    static boolean queens(boolean[][] board, int row) {
        if (row == board.length) return true;
        for (int col = 0; col < board.length; col++) {
            if (isAttacked(board, row, col)) continue;
            board[row][col] = true;
            if (queens(board, row + 1)) return true;
            board[row][col] = false;
        }
        return false;
    }

    static boolean isAttacked(boolean[][] board, int row, int col) {
        for (int above = 0; above < row; above++) {
            for (int other = 0; other < board.length; other++) {
                boolean isInLine = other == col || Math.abs(other - col) == row - above;
                if (isInLine && board[above][other]) return true;
            }
        }
        return false;
    }

    static boolean sudoku(int[][] board) {
        for (int cell = 0; cell < 16; cell++) {
            int row = cell / 4, col = cell % 4;
            if (board[row][col] != 0) continue;
            for (int digit = 1; digit <= 4; digit++) {
                if (!fits(board, row, col, digit)) continue;
                board[row][col] = digit;
                if (sudoku(board)) return true;
                board[row][col] = 0;
            }
            return false;
        }
        return true;
    }

    static boolean fits(int[][] board, int row, int col, int digit) {
        for (int i = 0; i < 4; i++) {
            int inBox = board[row / 2 * 2 + i / 2][col / 2 * 2 + i % 2];
            if (board[row][i] == digit || board[i][col] == digit || inBox == digit) return false;
        }
        return true;
    }

    static final int[] DOWN = {2, 1, -1, -2, -2, -1, 1, 2}, RIGHT = {1, 2, 2, 1, -1, -2, -2, -1};

    static boolean knight(int[][] board, int row, int col, int move) {
        if (row < 0 || row > 2 || col < 0 || col > 3 || board[row][col] != 0) return false;
        board[row][col] = move;
        if (move == 12) return true;
        for (int i = 0; i < 8; i++) {
            if (knight(board, row + DOWN[i], col + RIGHT[i], move + 1)) return true;
        }
        board[row][col] = 0;
        return false;
    }

    static int paths(int[][] known, int row, int col) {
        if (row == 0 || col == 0) return 1;
        if (known[row][col] > 0) return known[row][col];
        return known[row][col] = paths(known, row - 1, col) + paths(known, row, col - 1);
    }

    public static void main(String[] args) {
        System.out.println(queens(new boolean[6][6], 0));
        int[][] puzzle = {{0, 0, 0, 4}, {0, 0, 1, 0}, {0, 3, 0, 0}, {4, 0, 0, 0}};
        System.out.println(sudoku(puzzle));
        System.out.println(knight(new int[3][4], 0, 0, 1));
        System.out.println(paths(new int[6][6], 5, 5));
    }
}
