package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import java.util.*;

/** A small change that may fix a student's bug. A repeated mistake needs several changes. */
record Edit(Mistake mistake, List<Change> changes) {
    enum Where { INSTEAD, BEFORE, AFTER }

    record Change(Part part, Where where, String text) {}

    /** Comments put around each trial edit, so that a compile error can be traced to it. */
    private static final String OPENING = "/*<edit ", CLOSING = "/*edit>*/";

    Edit(Mistake mistake, Change... changes) {
        this(mistake, List.of(changes));
    }

    /** Replaces `part` with `text`, or its parent if `part` cannot be put inside a `?:`. */
    static Change instead(Part part, String text) {
        boolean canSwitch = part.tree() instanceof StatementTree
                || !part.isTarget() && !part.parent().is(Kind.EXPRESSION_STATEMENT);
        return canSwitch ? new Change(part, Where.INSTEAD, text)
                : instead(part.parent(), part.parent().with(part, text));
    }

    static Change before(Part statement, String text) {
        return new Change(statement, Where.BEFORE, text);
    }

    static Change after(Part statement, String text) {
        return new Change(statement, Where.AFTER, text);
    }

    /** Returns a line break, and the indentation of the line that `part` is on. */
    static String newLine(Part part) {
        String text = part.source().text;
        String line = text.substring(text.lastIndexOf('\n', part.start()) + 1, part.start());
        return "\n" + line.substring(0, line.length() - line.stripLeading().length());
    }

    /** Returns the number of the trial edit at this position in the source text, or -1. */
    static int numberAt(String switched, int position) {
        int opening = switched.lastIndexOf(OPENING, position);
        if (opening <= switched.lastIndexOf(CLOSING, position)) {
            return -1;
        }
        int digits = opening + OPENING.length();
        return Integer.parseInt(switched.substring(digits, switched.indexOf('*', digits)));
    }

    /** Returns how many lines from `line` the nearest statement that this edit changes is. */
    long distanceOfStatementFrom(long line) {
        return changes.stream().map(Change::part)
                .filter(part -> part.tree() instanceof StatementTree)
                .mapToLong(part -> part.source().unit.getLineMap().getLineNumber(part.start()))
                .map(own -> Math.abs(own - line)).min().orElse(Long.MAX_VALUE);
    }

    /** Writes this edit into the source, guarded so that it runs only if Switch.isOn(number). */
    void putBehindSwitch(int number) {
        String mark = OPENING + number + "*/";
        String isOn = "backtrackarcade.run.Switch.isOn(" + number + ")";
        for (Change change : changes) {
            Part part = change.part;
            Source source = part.source();
            String text = Source.withoutComments(change.text).replace('\n', ' ');
            String branch = mark + "if (" + isOn + ") { " + text + " } ";
            if (change.where != Where.INSTEAD) {
                source.insert(change.where == Where.BEFORE ? part.start() : part.end(),
                        branch + CLOSING);
            } else if (part.tree() instanceof StatementTree) {
                source.wrap(part.tree(), "{" + branch + "else " + CLOSING, "}");
            } else {
                // A bare {1, 2} is no expression until it is given its type.
                String type = part.text().startsWith("{") ? "new " + part.typeName() : "";
                source.wrap(part.tree(),
                        mark + "(" + isOn + " ? (" + type + text + ") : (" + type + CLOSING, "))");
            }
        }
    }

    /** Describes this edit (its file, line, hint, and text before and after) for Python. */
    Map<String, Object> describe() {
        List<Change> inOrder = new ArrayList<>(changes);
        inOrder.sort(Comparator.comparing(change -> change.part.start()));
        Source source = inOrder.get(0).part.source();
        String text = source.text + "\n";
        int start = text.lastIndexOf('\n', edge(inOrder.get(0), true) - 1) + 1;
        int end = text.indexOf('\n', edge(inOrder.get(inOrder.size() - 1), false));
        StringBuilder after = new StringBuilder();
        int copied = start;
        for (Change change : inOrder) {
            after.append(text, copied, edge(change, true)).append(switch (change.where) {
                case INSTEAD -> change.text;
                case BEFORE -> change.text + newLine(change.part);
                case AFTER -> newLine(change.part) + change.text;
            });
            copied = edge(change, false);
        }
        String changed = after.append(text, copied, end).toString();
        String before = text.substring(start, end);
        List<String> old = new ArrayList<>(before.lines().toList());
        List<String> lines =
                new ArrayList<>(changed.isBlank() ? List.of() : changed.lines().toList());
        long line = source.unit.getLineMap().getLineNumber(start);
        // A switch may take in several lines, of which only one differs.
        while (old.size() > 1 && lines.size() > 1 && old.get(0).equals(lines.get(0))) {
            old.remove(0);
            lines.remove(0);
            line++;
        }
        while (old.size() > 1 && lines.size() > 1
                && old.get(old.size() - 1).equals(lines.get(lines.size() - 1))) {
            old.remove(old.size() - 1);
            lines.remove(lines.size() - 1);
        }
        return Map.of("source", source.number, "line", line, "hint", mistake.hint,
                "before", String.join("\n", old), "after", String.join("\n", lines));
    }

    /** Returns where in the source the text that a change replaces begins, or ends. */
    private static int edge(Change change, boolean isFirst) {
        boolean isAtStart = change.where == Where.INSTEAD ? isFirst : change.where == Where.BEFORE;
        return isAtStart ? change.part.start() : change.part.end();
    }
}
