import java.io.File;
import javax.swing.*;

/** A window with two buttons. A file of a button's name stands in for the user's click. */
public class Buttons extends JFrame {
    private char[][] maze;

    boolean solve(int row, int col) {
        if (maze[row][col] == 'F') return true;
        if (maze[row][col] != '.') return false;
        maze[row][col] = 'v';
        return solve(row - 1, col) || solve(row + 1, col)
            || solve(row, col + 1) || solve(row, col - 1);
    }

    void addButton(String name, String top, String side) {
        JButton button = new JButton(name);
        button.addActionListener(click -> {
            maze = new char[][] {top.toCharArray(), "#..F#".toCharArray(), "#####".toCharArray()};
            solve(1, 1);
        });
        add(button, side);
        new Timer(20, tick -> {
            if (new File(name).delete()) button.doClick(0);
        }).start();
    }

    public static void main(String[] args) {
        Buttons window = new Buttons();
        window.addButton("Solve", "#####", "North");
        window.addButton("Crash", "#.###", "South");
        window.setDefaultCloseOperation(EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }
}
