import java.awt.BorderLayout;
import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Shows the maze from the file named as the argument, or else from standard input. */
public class MazeSolver {
    public static void main(String[] args) throws FileNotFoundException {
        Scanner input = args.length > 0 ? new Scanner(new File(args[0])) : new Scanner(System.in);
        List<String> lines = new ArrayList<>();
        while (input.hasNextLine()) {
            String line = input.nextLine();
            if (!line.isBlank()) {
                lines.add(line);
            }
        }
        if (lines.isEmpty()) {
            System.err.println("Give a maze, in a file or on standard input.");
            return;
        }
        SwingUtilities.invokeLater(() -> show(new Maze(lines)));
    }

    private static void show(Maze maze) {
        MazeView view = new MazeView(maze);
        JButton solve = new JButton("Solve");
        solve.addActionListener(event -> {
            boolean isSolved = maze.solve();
            System.out.println(isSolved ? String.join(" ", maze.steps()) : "There is no path.");
            view.repaint();
        });
        JButton reset = new JButton("Reset");
        reset.addActionListener(event -> {
            maze.reset();
            view.repaint();
        });
        JPanel buttons = new JPanel();
        buttons.add(solve);
        buttons.add(reset);

        JFrame frame = new JFrame("Maze");
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.add(view, BorderLayout.CENTER);
        frame.add(buttons, BorderLayout.SOUTH);
        frame.pack();
        frame.setVisible(true);
    }
}
