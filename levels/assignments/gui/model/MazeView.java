import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import javax.swing.JComponent;

/** Draws a maze, with a colour for each kind of tile. */
public class MazeView extends JComponent {
    private static final int PIXELS = 20;

    private final Maze maze;

    MazeView(Maze maze) {
        this.maze = maze;
        setPreferredSize(new Dimension(maze.cols() * PIXELS, maze.rows() * PIXELS));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        for (int row = 0; row < maze.rows(); row++) {
            for (int col = 0; col < maze.cols(); col++) {
                graphics.setColor(switch (maze.tile(row, col)) {
                    case WALL -> Color.BLACK;
                    case OPEN -> Color.WHITE;
                    case VISITED -> Color.YELLOW;
                    case DEAD_END -> Color.PINK;
                    case PATH -> Color.GREEN;
                });
                graphics.fillRect(col * PIXELS, row * PIXELS, PIXELS, PIXELS);
            }
        }
    }
}
