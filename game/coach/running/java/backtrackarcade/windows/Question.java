package backtrackarcade.windows;

import java.awt.Component;
import java.io.File;
import java.util.Scanner;
import javax.swing.*;

/** Replaces a dialog box: its message is printed, and its answer is read from standard input. */
public class Question extends Widget {
    /** Answers a yes/no dialog: yes if the program has yet to search, and no afterwards. */
    public static int showConfirmDialog(Component over, Object message) {
        showMessageDialog(over, message);
        boolean agrees = User.current.wantsARun() && User.current.mayPress();
        return agrees ? JOptionPane.YES_OPTION : JOptionPane.NO_OPTION;
    }

    public static int showConfirmDialog(Component over, Object message, String title, int options) {
        return showConfirmDialog(over, message);
    }

    public static int showConfirmDialog(
            Component over, Object message, String title, int options, int kind) {
        return showConfirmDialog(over, message);
    }

    public static void showMessageDialog(Component over, Object message) {
        System.out.println(message);
    }

    public static void showMessageDialog(Component over, Object message, String title, int kind) {
        showMessageDialog(over, message);
    }

    public static String showInputDialog(Object message) {
        System.out.println(message);
        Scanner keyboard = new Scanner(System.in);
        return keyboard.hasNextLine() ? keyboard.nextLine() : null;
    }

    public static String showInputDialog(Component over, Object message) {
        return showInputDialog(message);
    }

    public static String showInputDialog(Object message, Object offered) {
        return showInputDialog(null, message, offered);
    }

    public static String showInputDialog(Component over, Object message, Object offered) {
        String typed = showInputDialog(message);
        return typed == null ? String.valueOf(offered) : typed;
    }

    public static String showInputDialog(Component over, Object message, String title, int kind) {
        return showInputDialog(message);
    }

    public static Object showInputDialog(Component over, Object message, String title, int kind,
            Icon icon, Object[] choices, Object offered) {
        return choices == null ? showInputDialog(over, message, offered) : choices[0];
    }

    public int showOpenDialog(Component over) {
        return getFile() == null ? JFileChooser.CANCEL_OPTION : JFileChooser.APPROVE_OPTION;
    }

    public int showSaveDialog(Component over) {
        return JFileChooser.CANCEL_OPTION;
    }

    public File getSelectedFile() {
        return getText() == null ? null : new File(getFile());
    }

    public String getFile() {
        if (getText() == null || getText().isEmpty()) {
            setText(showInputDialog("Which file?"));
        }
        return getText();
    }

    public String getDirectory() {
        return "";
    }
}
