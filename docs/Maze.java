/** A plain recursive solver, to try `run` and `--solver` with. */
public class Maze {
    static boolean solve(char[][] maze, int row, int col) {
        if (row < 0 || row >= maze.length || col < 0 || col >= maze[row].length) return false;
        if (maze[row][col] == '#' || maze[row][col] == 'v') return false;
        if (maze[row][col] == 'F') return true;
        maze[row][col] = 'v';
        return solve(maze, row - 1, col)
            || solve(maze, row + 1, col)
            || solve(maze, row, col + 1)
            || solve(maze, row, col - 1);
    }

    public static void main(String[] args) {
        char[][] maze = {
            "###########".toCharArray(),
            "#S..#.....#".toCharArray(),
            "#.#.#.###.#".toCharArray(),
            "#.#...#...#".toCharArray(),
            "#.#####.###".toCharArray(),
            "#...#....F#".toCharArray(),
            "###########".toCharArray(),
        };
        System.out.println(solve(maze, 1, 1) ? "There is a way out." : "There is no way out.");
    }
}
