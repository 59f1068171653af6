package backtrackarcade.build;

import backtrackarcade.Parent;
import com.sun.source.tree.*;
import com.sun.source.util.Trees;
import java.net.*;
import java.util.*;
import javax.tools.SimpleJavaFileObject;

/** The text of one of the student's files, and our edits to it. No edit moves a line. */
final class Source extends SimpleJavaFileObject {
    private record Edit(int start, int end, String text) {}

    final int number;
    Trees trees;
    CompilationUnitTree unit;
    private final String text;
    private final List<Edit> edits = new ArrayList<>();

    Source(int number, String name, String text) throws URISyntaxException {
        super(new URI("source", null, "/" + number + "/" + name, null), Kind.SOURCE);
        this.number = number;
        this.text = text;
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** Just past the tree's last character. */
    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    int place(Tree tree) {
        return Parent.place(number, unit.getLineMap().getLineNumber(start(tree)));
    }

    /** Insertions at one position appear in the order in which they were made. */
    void insert(int position, String words) {
        replace(position, position, words);
    }

    void replace(int start, int end, String words) {
        edits.add(new Edit(start, end, words + text.substring(start, end).replaceAll("[^\n]", "")));
    }

    /** With the edits that have been made so far. */
    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            edited.append(text, copied, edit.start).append(edit.text);
            copied = edit.end;
        }
        return edited.append(text, copied, text.length());
    }

    /** As with `java File.java`, a file need not be named after its public class. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info"); // javac also asks if this is module-info or package-info
    }
}
