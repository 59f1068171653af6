package backtrackarcade.windows;

import java.awt.*;
import java.awt.event.ActionListener;
import javax.swing.*;

/** A fake window or AWT control for a student's program. It holds others, and shows nothing. */
public class Widget extends JComponent {
    private Container content;
    private String text;

    public Widget() {
        this("");
    }

    public Widget(String text) {
        this.text = text;
        User.current.widgets.add(this);
    }

    public Widget(String text, int columns) {
        this(text);
    }

    public Container getContentPane() {
        if (content == null) {
            setContentPane(new JPanel(new BorderLayout()));
        }
        return content;
    }

    public void setContentPane(Container pane) {
        content = pane;
        add(pane, 0);
    }

    public void setJMenuBar(JMenuBar bar) {
        add(bar);
    }

    @Override
    public JRootPane getRootPane() {
        return new JRootPane();
    }

    public Component getGlassPane() {
        return new JPanel();
    }

    /** Does nothing, since to lay things out would load fonts, which is slow. */
    @Override
    public void setLayout(LayoutManager layout) {}

    public void addActionListener(ActionListener listener) {
        listenerList.add(ActionListener.class, listener);
    }

    public void setText(String text) {
        this.text = text;
    }

    public String getText() {
        return text;
    }

    public String getLabel() {
        return text;
    }
}
