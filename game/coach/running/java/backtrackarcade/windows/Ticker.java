package backtrackarcade.windows;

import java.awt.event.*;
import java.util.*;

/** Replaces Swing's Timer. It never waits, but fires whenever the student's program is idle. */
public class Ticker {
    final List<ActionListener> listeners = new ArrayList<>();
    int ticks;
    private boolean repeats = true;

    public Ticker(int delay, ActionListener listener) {
        addActionListener(listener);
    }

    public void addActionListener(ActionListener listener) {
        if (listener != null) {
            listeners.add(listener);
        }
    }

    public void setRepeats(boolean repeats) {
        this.repeats = repeats;
    }

    public void start() {
        User.current.tickers.addIfAbsent(this);
    }

    public void restart() {
        start();
    }

    public void stop() {
        User.current.tickers.remove(this);
    }

    public boolean isRunning() {
        return User.current.tickers.contains(this);
    }

    void tick() {
        ticks++;
        if (!repeats) {
            stop();
        }
        ActionEvent event = new ActionEvent(this, ActionEvent.ACTION_PERFORMED, null);
        List.copyOf(listeners).forEach(listener -> listener.actionPerformed(event));
    }
}
