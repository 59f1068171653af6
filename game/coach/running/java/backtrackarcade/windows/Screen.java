package backtrackarcade.windows;

import static java.awt.GraphicsEnvironment.*;

import java.awt.*;
import java.awt.event.InputEvent;
import java.awt.image.BufferedImage;

/** Answers a student's questions about the screen, such as its size, even with no display. */
public final class Screen {
    private static final int WIDTH = 1920, HEIGHT = 1080;

    public static Dimension getScreenSize() {
        return isHeadless()
                ? new Dimension(WIDTH, HEIGHT) : Toolkit.getDefaultToolkit().getScreenSize();
    }

    public static Rectangle getMaximumWindowBounds() {
        return isHeadless() ? new Rectangle(WIDTH, HEIGHT)
                : getLocalGraphicsEnvironment().getMaximumWindowBounds();
    }

    public static int getMenuShortcutKeyMaskEx() {
        return isHeadless() ? InputEvent.CTRL_DOWN_MASK
                : Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    }

    /** Returns the graphics, or blank ones in place of the null that comes with no display. */
    public static Graphics orBlank(Graphics graphics) {
        return graphics == null && isHeadless() ? blankImage().getGraphics() : graphics;
    }

    public static Image orBlank(Image image) {
        return image == null && isHeadless() ? blankImage() : image;
    }

    static Image blankImage() {
        return new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    }
}
