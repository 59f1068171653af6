import java.io.File;
import java.nio.file.*;
import java.util.*;

/** Each word that is typed is something that a student's program may do. */
public class Menu {
    static Scanner keyboard = new Scanner(System.in);
    static char[][] maze;
    static String habit = "";

    static boolean solve(int row, int col) throws Exception {
        boolean outside = row < 0 || row >= maze.length || col < 0 || col >= maze[0].length;
        if (outside && !habit.equals("unchecked")) return false;
        char here = maze[row][col]; // reads
        if (here == 'F' && habit.equals("exits")) System.exit(0);
        if (here == 'F') return true;
        if (here == '#' || here == 'v') return false;
        if (!habit.equals("unmarked")) maze[row][col] = 'v';
        while (habit.equals("spins") && col == 1) { } // spins
        while (habit.equals("floods") && col == 1) System.out.print("again".repeat(1000));
        if (habit == "typed in") return false; // never true
        Thread.sleep(60_000);
        boolean found = solve(row - 1, col) || solve(row + 1, col)
            || solve(row, col + 1) || solve(row, col - 1);
        return found && !habit.equals("forgets");
    }

    static void load(List<String> lines) {
        maze = lines.stream().map(String::toCharArray).toArray(char[][]::new);
    }

    static void swallow(String how) {
        try {
            if (how.equals("pool")) new java.util.concurrent.FutureTask<>(() -> solve(0, 0)).run();
            else solve(0, 0);
        } catch (Exception any) {
            try {
                if (how.equals("expects")) throw any;
            } catch (ArrayIndexOutOfBoundsException outside) {
                System.out.println("escaped");
            } catch (Exception other) { }
        }
    }

    static void menu(String[] args) throws Exception {
        System.out.print("Your choice? ");
        load(List.of("S..#.", "##.#.", "....F"));
        String choice = keyboard.nextLine();
        switch (choice) {
            case "quit" -> { return; }
            case "argument" -> load(Files.readAllLines(Path.of(args[0])));
            case "missing" -> new Scanner(new File("nowhere.txt"));
            case "typed" -> load(List.of(keyboard.nextLine(), keyboard.nextLine()));
            case "chance" -> System.out.println(Math.random() + " " + new Random().nextLong());
            case "echo" -> System.out.println(keyboard.nextLine() + " █");
            case "hook" -> {
                var scores = new java.io.PrintWriter(keyboard.nextLine());
                Runtime.getRuntime().addShutdownHook(new Thread(scores::close));
                new Thread(() -> scores.print("kept")).start();
                File.createTempFile("litter", "", new File(args[0])).deleteOnExit();
            }
            case "pool", "catches all", "expects" -> {
                habit = "unchecked";
                swallow(choice);
                return;
            }
            default -> habit = choice;
        }
        System.out.println(solve(0, 0));
    }

    public static void main(String[] args) throws Exception {
        menu(args);
        if (keyboard.hasNextLine() && keyboard.nextLine().equals("again")) main(args);
    }
}
