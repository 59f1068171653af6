package backtrackarcade.windows;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.GraphicsEnvironment;
import java.io.*;
import java.util.*;
import java.util.regex.*;

/**
 * Loads fake versions of the library's classes that need a display, or make a program wait.
 *
 * <p>A compiled class names the classes that it uses in a table at its start. Changing
 * `javax/swing/JFrame` to `standin/javax/swing/JFrame` there makes it use ours, with no new build.
 */
public final class StandInLoader extends ClassLoader {
    public static final String PREFIX = "standin";
    private static final List<String> REPLACED = List.of(
            "java.applet.Applet", "java.awt.Window", "java.awt.Frame", "java.awt.Dialog",
            "java.awt.FileDialog", "java.awt.Button", "java.awt.Label", "java.awt.Checkbox",
            "java.awt.Choice", "java.awt.List", "java.awt.Scrollbar", "java.awt.ScrollPane",
            "java.awt.TextComponent", "java.awt.TextField", "java.awt.TextArea",
            "java.awt.Canvas", "java.awt.MenuBar", "java.awt.Menu", "java.awt.MenuItem",
            "javax.swing.JApplet", "javax.swing.JWindow", "javax.swing.JFrame",
            "javax.swing.JDialog", "javax.swing.JOptionPane", "javax.swing.JFileChooser",
            "javax.swing.Timer", "javax.swing.SwingWorker");
    private static final Pattern NAME =
            Pattern.compile("(?<=^|L)(" + String.join("|", REPLACED).replace('.', '/') + ")\\b");

    /** The kinds of entry in that table are numbered. These are their sizes, in bytes. */
    private static final int[] ENTRY_SIZES = {
        0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
    };
    private static final int HEADER_SIZE = 8;

    public StandInLoader() {
        super(StandInLoader.class.getClassLoader());
    }

    /** Rewrites a class file to use our fake window classes. With none used, it is unchanged. */
    public static byte[] redirect(byte[] compiled) throws IOException {
        String text = new String(compiled, ISO_8859_1);
        boolean needsAny = REPLACED.stream().anyMatch(it -> text.contains(it.replace('.', '/')));
        if (!needsAny || !GraphicsEnvironment.isHeadless()) {
            return compiled;
        }
        var in = new DataInputStream(new ByteArrayInputStream(compiled));
        var changed = new ByteArrayOutputStream();
        var out = new DataOutputStream(changed);
        out.write(in.readNBytes(HEADER_SIZE));
        int entries = in.readUnsignedShort();
        out.writeShort(entries);
        for (int entry = 1; entry < entries; entry++) {
            int kind = in.read();
            out.write(kind);
            if (kind == BlankClass.TEXT) {
                out.writeUTF(rename(in.readUTF()));
            } else {
                out.write(in.readNBytes(ENTRY_SIZES[kind]));
                entry += ENTRY_SIZES[kind] / 8; // a long or a double counts as two
            }
        }
        in.transferTo(out);
        return changed.toByteArray();
    }

    /** Replaces real class names with those of our fakes, in a name or a method's signature. */
    static String rename(String text) {
        return NAME.matcher(text).replaceAll(PREFIX + "/$1");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!name.startsWith(PREFIX + ".")) {
            throw new ClassNotFoundException(name);
        }
        Class<?> real = Class.forName(name.substring(PREFIX.length() + 1), false, getParent());
        Class<?> base = baseFor(real), parent = real.getSuperclass();
        boolean keepsParent = REPLACED.contains(parent.getName()) && baseFor(parent) == base;
        try {
            byte[] compiled = new BlankClass(real, keepsParent ? parent : base, base).compile();
            return defineClass(name, compiled, 0, compiled.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    /** Returns our class, such as Widget, that the fake version of `real` should extend. */
    private static Class<?> baseFor(Class<?> real) {
        return switch (real.getSimpleName()) {
            case "Timer" -> Ticker.class;
            case "SwingWorker" -> Worker.class;
            case "JOptionPane", "JFileChooser", "FileDialog" -> Question.class;
            default -> Widget.class;
        };
    }
}
