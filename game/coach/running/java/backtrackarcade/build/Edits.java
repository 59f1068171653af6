package backtrackarcade.build;

import backtrackarcade.Place;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a copy of one file. No line moves, so every line number stays the student's. */
final class Edits {
    private record Edit(int start, int end, String text) {}

    private final List<Edit> edits = new ArrayList<>();
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final Source source;

    Edits(CompilationUnitTree unit, SourcePositions positions, Source source) {
        this.unit = unit;
        this.positions = positions;
        this.source = source;
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    /** Just past the tree's last character. */
    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    int place(Tree tree) {
        return Place.of(source.number, unit.getLineMap().getLineNumber(start(tree)));
    }

    /** Insertions at one position appear in the order in which they were made. */
    void insert(int position, String text) {
        replace(position, position, text);
    }

    void replace(int start, int end, String text) {
        String lineEnds = source.text.substring(start, end).replaceAll("[^\n]", "");
        edits.add(new Edit(start, end, text + lineEnds));
    }

    Source apply() {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
        StringBuilder copy = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            copy.append(source.text, copied, edit.start).append(edit.text);
            copied = edit.end;
        }
        return source.withText(copy.append(source.text, copied, source.text.length()).toString());
    }
}
