package backtrackarcade.windows;

import java.awt.*;
import java.awt.event.*;
import java.lang.reflect.Field;
import java.util.*;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.swing.*;

/**
 * A pretend user, who presses the buttons in a student's window that start their search.
 *
 * <p>The Builder has noted which recursions each listener leads to; see Callbacks. A button is
 * pressed if it leads to one that has not run yet, so its label makes no difference.
 */
public final class User {
    public static volatile User current;
    private static final int MOST_TICKS = 10_000;

    /** Whether we left a button unpressed because the program is not in a sandbox. */
    public volatile boolean hasHeldBack;
    final List<Component> widgets = new CopyOnWriteArrayList<>();
    final CopyOnWriteArrayList<Ticker> tickers = new CopyOnWriteArrayList<>();
    private final Map<Object, String> leadsOfLambdas = new IdentityHashMap<>();
    private final Set<Component> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final boolean mayPress;
    private final int recursions;
    private final IntPredicate hasRun;

    /** Makes a pretend user, who may press buttons only in a sandbox: they could delete files. */
    public User(boolean mayPress, int recursions, IntPredicate hasRun) {
        this.mayPress = mayPress;
        this.recursions = recursions;
        this.hasRun = hasRun;
    }

    /** Records which recursive methods a button's lambda can reach, and returns the lambda. */
    public static ActionListener leadsTo(String recursions, ActionListener lambda) {
        current.leadsOfLambdas.put(lambda, recursions);
        return lambda;
    }

    public boolean hasSomethingToSee() {
        return !widgets.isEmpty() || !tickers.isEmpty();
    }

    /** Returns the pretend user's next action, such as a click, or null if there is no more. */
    public Runnable nextAction() {
        for (Ticker ticker : tickers) {
            if (ticker.ticks < (anyLeadsOn(ticker.listeners) ? MOST_TICKS : 1)) {
                return ticker::tick;
            }
        }
        List<Component> unused = new ArrayList<>();
        widgets.forEach(widget -> gather(widget, unused));
        for (Component part : unused) {
            if (leadsOn(part, "paint") || leadsOn(part, "paintComponent")) {
                return () -> paint(part);
            }
        }
        unused.removeIf(part -> !part.isEnabled() || listeners(part).isEmpty());
        // A button may also start a loop, or set a flag that another thread is watching.
        Component button = unused.stream().filter(part -> anyLeadsOn(listeners(part))).findFirst()
                .orElse(wantsARun() && !unused.isEmpty() ? unused.get(0) : null);
        return button != null && mayPress() ? () -> press(button) : null;
    }

    public boolean wantsARun() {
        return IntStream.range(0, recursions).noneMatch(hasRun);
    }

    boolean mayPress() {
        hasHeldBack = !mayPress;
        return mayPress;
    }

    private void gather(Component part, List<Component> unused) {
        if (!used.contains(part)) {
            unused.add(part);
        }
        if (part instanceof Container holder) {
            Component[] inner =
                    part instanceof JMenu menu ? menu.getMenuComponents() : holder.getComponents();
            Arrays.stream(inner).forEach(each -> gather(each, unused));
        }
    }

    private void press(Component button) {
        used.add(button);
        if (button instanceof AbstractButton swingButton) {
            swingButton.doClick(0);
            return;
        }
        String label = ((Widget) button).getLabel();
        ActionEvent event = new ActionEvent(button, ActionEvent.ACTION_PERFORMED, label);
        listeners(button).forEach(listener -> listener.actionPerformed(event));
    }

    private void paint(Component part) {
        used.add(part);
        part.setSize(Screen.getScreenSize());
        part.paint(Screen.blankImage().getGraphics());
    }

    private static List<ActionListener> listeners(Component part) {
        boolean isButton = part instanceof AbstractButton || part instanceof Widget;
        return isButton ? List.of(part.getListeners(ActionListener.class)) : List.of();
    }

    private boolean anyLeadsOn(List<ActionListener> listeners) {
        return listeners.stream().anyMatch(listener -> leadsOn(listener, "actionPerformed"));
    }

    /** Tells whether an object's method leads to a recursion that has not run yet. */
    private boolean leadsOn(Object owner, String method) {
        String leads = leadsOfLambdas.getOrDefault(owner, noteIn(owner.getClass(), "$" + method));
        return !leads.isEmpty()
                && !Arrays.stream(leads.split(" ")).mapToInt(Integer::parseInt).allMatch(hasRun);
    }

    private static String noteIn(Class<?> type, String name) {
        if (type.getModule().isNamed()) { // it is the library's
            return "";
        }
        try {
            Field note = type.getDeclaredField(name);
            note.setAccessible(true);
            return (String) note.get(null);
        } catch (ReflectiveOperationException none) {
            return noteIn(type.getSuperclass(), name);
        }
    }
}
