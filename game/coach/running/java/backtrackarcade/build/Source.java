package backtrackarcade.build;

import backtrackarcade.Parent;
import com.sun.source.tree.*;
import com.sun.source.util.Trees;
import java.net.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** The text of one of the student's files, with our insertions, which keep its line numbers. */
final class Source extends SimpleJavaFileObject {
    /** Text that replaces `start` to `end`. At one position, the lower rank comes first. */
    private record Edit(int start, int end, long rank, String text) {}

    private static final Pattern LITERAL_OR_COMMENT = Pattern.compile(
            "(?s)(\"{3}.*?\"{3}|\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])*+')"
            + "|//[^\n]*|/\\*.*?\\*/");

    final int number;
    Trees trees;
    CompilationUnitTree unit;
    final String text;
    private final String name;
    private final List<Edit> edits = new ArrayList<>();

    Source(int number, String name, String text) {
        super(address(number, name), Kind.SOURCE);
        this.name = name;
        this.number = number;
        this.text = text;
    }

    private static URI address(int number, String name) {
        try {
            return new URI("source", null, "/" + number + "/" + name, null);
        } catch (URISyntaxException error) {
            throw new IllegalArgumentException(error);
        }
    }

    /** Returns code in which each comment has been turned into as many spaces. */
    static String withoutComments(String code) {
        return LITERAL_OR_COMMENT.matcher(code).replaceAll(
                found -> found.group(1) == null ? " ".repeat(found.group().length()) : "$1");
    }

    /** Returns a copy of this source file with all our edits applied to its text. */
    Source edited() {
        return new Source(number, name, getCharContent(true).toString());
    }

    void undoEdits() {
        edits.clear();
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** Returns the position just past the tree's last character. */
    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    int place(Tree tree) {
        return Parent.place(number, unit.getLineMap().getLineNumber(start(tree)));
    }

    int lastPlace(Tree tree) {
        return Parent.place(number, unit.getLineMap().getLineNumber(end(tree) - 1));
    }

    /** Inserts text before and after an expression, to turn `x` into `f(x)` for example. */
    void wrap(Tree tree, String before, String after) {
        long shortness = text.length() - (end(tree) - start(tree)) + 1;
        long rank = (shortness << Integer.SIZE) + edits.size();
        edits.add(new Edit(start(tree), start(tree), rank, before));
        edits.add(new Edit(end(tree), end(tree), -rank, after));
    }

    /** Inserts text. Insertions at one position appear in the order in which they were made. */
    void insert(int position, String words) {
        replace(position, position, words);
    }

    void replace(int start, int end, String words) {
        String lineEnds = text.substring(start, end).replaceAll("[^\n]", "");
        edits.add(new Edit(start, end, 0, words + lineEnds));
    }

    /** Returns the file's text, with the edits that have been made so far. */
    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end)
                .thenComparingLong(Edit::rank));
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            if (edit.start >= copied) { // or else it is in a part that has been replaced
                edited.append(text, copied, edit.start).append(edit.text);
                copied = edit.end;
            }
        }
        return edited.append(text, copied, text.length());
    }

    /** Accepts any class name, since with `java File.java` a file need not match its class. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info"); // javac also asks if this is module-info or package-info
    }
}
