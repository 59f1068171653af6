import java.awt.*;
import java.nio.file.*;
import javax.swing.*;

/** Its first argument chooses how its window starts the search. */
public class Desk extends JFrame {
    static char[][] grid = {"S.#".toCharArray(), "#.F".toCharArray()};
    static int starts;
    static volatile boolean asked;

    static boolean walk(int row, int col) {
        if (row > 1 || col > 2 || grid[row][col] == '#') return false;
        return grid[row][col] == 'F' || walk(row + 1, col) || walk(row, col + 1);
    }

    static int dive(int depth) {
        return dive(depth + 1) + 1;
    }

    static int spread(int depth) {
        return depth == 40 ? 1 : spread(depth + 1) + spread(depth + 1);
    }

    static void solve() {
        System.out.print(walk(0, 0));
    }

    void button(String label, java.awt.event.ActionListener listener) {
        JButton button = new JButton(label);
        button.addActionListener(listener);
        getContentPane().add(button, BorderLayout.SOUTH);
    }

    public static void main(String[] args) throws Exception {
        System.out.print(++starts + " ");
        Desk desk = new Desk();
        desk.setDefaultCloseOperation(EXIT_ON_CLOSE);
        desk.setSize(Toolkit.getDefaultToolkit().getScreenSize());
        desk.button("Solve", event -> System.out.print("decoy "));
        desk.setVisible(true);
        desk.createImage(9, 9).getGraphics().fillRect(0, 0, 9, 9);
        switch (args[0]) {
            case "button" -> {
                desk.button("Delete", event -> solve());
                desk.button("Again", event -> solve());
            }
            case "shared" -> {
                for (String label : new String[] {"Quit", "Go"}) {
                    desk.button(label, event -> {
                        if (event.getActionCommand().equals("Quit")) System.exit(0);
                        solve();
                    });
                }
            }
            case "awt" -> {
                Button button = new Button("Go");
                button.addActionListener(event -> solve());
                new Frame("Maze").add(button);
            }
            case "worker" -> desk.button("Go", event -> new Search().execute());
            case "timer" -> new Timer(60_000, event -> solve()).start();
            case "paint" -> desk.add(new JPanel() {
                @Override
                protected void paintComponent(Graphics graphics) {
                    solve();
                }
            });
            case "flag" -> {
                desk.button("Go", event -> asked = true);
                while (!asked) Thread.sleep(100);
                solve();
            }
            case "dialog" -> {
                String name = JOptionPane.showInputDialog(desk, "Which maze?");
                grid[0] = Files.readString(Path.of(name)).toCharArray();
                JOptionPane.showMessageDialog(desk, walk(0, 0));
            }
            case "dives" -> desk.button("Go", event -> dive(0));
            case "spreads" -> desk.button("Go", event -> spread(0));
            case "exits" -> SwingUtilities.invokeLater(() -> System.exit(walk(0, 0) ? 0 : 1));
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    static class Search extends SwingWorker<Boolean, Void> {
        @Override
        protected Boolean doInBackground() {
            return walk(0, 0);
        }

        @Override
        protected void done() {
            System.out.print("done");
        }
    }
}
