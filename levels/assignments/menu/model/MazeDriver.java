import java.util.Scanner;

/** Asks which maze to solve, and shows the result. */
public class MazeDriver {
    private static final String[][] MAZES = {
        {
            "############",
            "#...#......#",
            "..#.#.####.#",
            "###.#....#.#",
            "#....###.#..",
            "####.#.#.#.#",
            "#..#.#.#.#.#",
            "##.#.#.#.#.#",
            "#........#.#",
            "######.###.#",
            "#......#...#",
            "############",
        },
        {
            "############",
            "#...#...##..",
            "#.#...#....#",
            "#.####.#.#.#",
            "#...##.....#",
            "###.####.#.#",
            "..........##",
            "############",
        },
        {
            "#########",
            "#.#.#...#",
            "#...#.###",
            "###.#.#..",
            "......#.#",
            "##.#.##.#",
            "#..#.#..#",
            "##.#.#..#",
            "#########",
        },
    };
    private static final int RANDOM = MAZES.length + 1;

    public static void main(String[] args) {
        int choice = ask(new Scanner(System.in));
        Maze maze = choice == RANDOM ? Maze.random(12) : new Maze(MAZES[choice - 1]);
        MazeSolver solver = new MazeSolver(maze);
        boolean isSolved = solver.solve(maze.entrance(), 0);
        maze.print();
        System.out.println(isSolved ? "Solved in " + solver.steps() + " steps." : "Not solved.");
    }

    /** Asks until it is given one of the menu's numbers. */
    private static int ask(Scanner input) {
        while (true) {
            System.out.println("Choose maze 1, 2 or 3, or 4 for a random one:");
            if (input.hasNextInt()) {
                int choice = input.nextInt();
                if (choice >= 1 && choice <= RANDOM) {
                    return choice;
                }
            } else {
                input.next();
            }
        }
    }
}
