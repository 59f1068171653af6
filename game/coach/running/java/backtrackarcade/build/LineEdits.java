package backtrackarcade.build;

import static backtrackarcade.build.Edit.instead;
import static backtrackarcade.build.Mistake.*;

import backtrackarcade.build.Edit.Change;
import com.sun.source.tree.*;
import com.sun.source.tree.Tree.Kind;
import java.util.*;
import javax.lang.model.type.TypeKind;

/** Lists trial fixes that drop a statement, swap two, or use a call's ignored result. */
final class LineEdits {
    private static final int MOST_STATEMENTS = 5; // in one that is moved or dropped

    private final Search search;
    private final List<Edit> edits;

    LineEdits(Search search, List<Edit> edits) {
        this.search = search;
        this.edits = edits;
    }

    void list() {
        for (Part method : search.methods) {
            results(Search.body(method));
        }
        for (Part block : search.parts) {
            List<Part> statements = block.statements();
            for (int i = 0; i < statements.size(); i++) {
                Part statement = statements.get(i);
                if (isMovable(statement) && search.recursiveCallsIn(statement).isEmpty()) {
                    edits.add(new Edit(EXTRA_LINE, instead(statement, "")));
                }
                if (i > 0 && canSwap(statements.get(i - 1), statement)) {
                    Part previous = statements.get(i - 1);
                    edits.add(new Edit(ORDER_OF_LINES,
                            instead(previous, statement.text()),
                            instead(statement, previous.text())));
                }
            }
        }
    }

    /** Adds edits that return the ignored results of recursive calls: singly, and all at once. */
    private void results(Part body) {
        List<Change> lost = new ArrayList<>(), overwritten = new ArrayList<>();
        List<Change> early = new ArrayList<>(), added = new ArrayList<>();
        for (Part call : body.all()) {
            if (!search.isRecursiveCall(call) || call.isA(TypeKind.VOID)) {
                continue;
            }
            Part parent = call.parent();
            if (parent.is(Kind.EXPRESSION_STATEMENT)) {
                lost.add(instead(parent, passedOn(call)));
                if (isLastOfBlock(parent) && !parent.parent().parent().is(Kind.METHOD)) {
                    edits.add(new Edit(LOST_RESULT, instead(parent, "return " + parent.text())));
                } else if (isFollowedOnlyByReturn(parent)) {
                    Part last = lastOf(parent.parent());
                    edits.add(new Edit(LOST_RESULT,
                            instead(parent, ""), instead(last, "return " + parent.text())));
                }
            } else if (parent.is(Kind.RETURN) && !parent.parent().parent().is(Kind.METHOD)) {
                early.add(instead(parent, passedOn(call)));
            } else if (parent.tree() instanceof AssignmentTree store
                    && call.isA(TypeKind.BOOLEAN)) {
                String variable = parent.child(store.getVariable()).text();
                overwritten.add(instead(call, variable + " || " + call.text()));
            } else if (parent.tree() instanceof CompoundAssignmentTree sum) {
                added.add(instead(parent, sum.getVariable() + " = " + call.text()));
            }
        }
        aloneAndTogether(LOST_RESULT, lost);
        aloneAndTogether(LOST_RESULT, overwritten);
        aloneAndTogether(LOST_RESULT, added);
        aloneAndTogether(EARLY_RESULT, early);
    }

    private void aloneAndTogether(Mistake mistake, List<Change> changes) {
        changes.forEach(change -> edits.add(new Edit(mistake, change)));
        edits.add(new Edit(mistake, changes));
    }

    /** Returns a statement that makes the call, and returns its result if that is a success. */
    private static String passedOn(Part call) {
        Part statement = call.parent();
        String text = "if (" + call.text() + ") return true;";
        if (!call.isA(TypeKind.BOOLEAN)) {
            String success = call.type().getKind().isPrimitive() ? "> 0" : "!= null";
            return "{ var result = " + call.text() + "; if (result " + success
                    + ") return result; }";
        }
        boolean wouldTakeAnElse = statement.parent().tree() instanceof IfTree choice
                && choice.getElseStatement() != null
                && choice.getThenStatement() == statement.tree();
        return wouldTakeAnElse ? "{ " + text + " }" : text;
    }

    private static Part lastOf(Part block) {
        return block.statements().get(block.statements().size() - 1);
    }

    private static boolean isLastOfBlock(Part statement) {
        return !statement.parent().is(Kind.BLOCK)
                || lastOf(statement.parent()).tree() == statement.tree();
    }

    private static boolean isFollowedOnlyByReturn(Part statement) {
        List<Part> all = statement.parent().statements();
        return all.size() > 1 && all.get(all.size() - 2).tree() == statement.tree()
                && all.get(all.size() - 1).is(Kind.RETURN);
    }

    /** Tells whether two statements are worth swapping. Two recursive calls are not. */
    private boolean canSwap(Part first, Part second) {
        return isMovable(first) && isMovable(second) && (search.recursiveCallsIn(first).isEmpty()
                || search.recursiveCallsIn(second).isEmpty());
    }

    /** Tells whether a statement is short, and can be moved or dropped and still compile. */
    private boolean isMovable(Part statement) {
        if (statement.all().stream().filter(part -> part.tree() instanceof StatementTree).count()
                > MOST_STATEMENTS) {
            return false;
        } else if (statement.tree() instanceof ExpressionStatementTree line) {
            return statement.all().size() > 1
                    && !(line.getExpression() instanceof AssignmentTree store
                    && statement.child(store).child(store.getVariable()).mayLackAValue());
        }
        return statement.tree() instanceof IfTree choice && choice.getElseStatement() == null
                || statement.is(Kind.BREAK, Kind.CONTINUE);
    }
}
