package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;

/** Inspects a student's loop: whether it may be a search, and what each iteration assigns. */
final class Passes {
    static final Set<String> ADDING =
            Set.of("add", "addAll", "addFirst", "addLast", "offer", "offerLast", "push", "enqueue");
    private static final Set<String> TAKING =
            Set.of("poll", "pollFirst", "remove", "removeFirst", "pop", "dequeue");

    /** Tells whether a loop could be working through a stack or a queue. */
    static boolean maySearch(Tree loop) {
        boolean isOpenEnded = loop instanceof WhileLoopTree || loop instanceof DoWhileLoopTree
                || loop instanceof ForLoopTree counting && !onlyCounts(counting);
        // A pattern's variable may be used after the loop, where our braces would hide it.
        return isOpenEnded
                && partsOf(condition(loop)).stream().noneMatch(BindingPatternTree.class::isInstance)
                && partsOf(loop).stream().anyMatch(it -> it instanceof MethodInvocationTree
                        || it instanceof NewClassTree || it instanceof NewArrayTree);
    }

    /**
     * Returns the loop that takes one item in each pass. That is the search's own loop, unless it
     * goes level by level: `while (!queue.isEmpty()) { for (n = queue.size(); n > 0; n--) ... }`,
     * or an inner loop walks on from each cell that it takes.
     */
    static Tree takingLoop(Tree search) {
        Set<String> tested = receiversIn(condition(search), null);
        for (Tree inner : linesOf(search)) {
            if (walksOn(inner, tested)) {
                return inner;
            }
        }
        for (Tree inner : linesOf(search)) {
            boolean takes = !Collections.disjoint(tested, receiversIn(inner, TAKING))
                    || inner instanceof EnhancedForLoopTree each
                            && tested.contains(each.getExpression().toString())
                            && partsOf(each).stream().anyMatch(Passes::adds);
            if (takes) {
                return Probes.loopBody(inner) == null ? search : inner;
            }
        }
        return search;
    }

    /**
     * Tells whether an inner loop pushes onto a stack and starts its own count again, as
     * `while (direction < 4) { ... stack.push(here); here = next; direction = 0; }` does.
     */
    private static boolean walksOn(Tree inner, Set<String> stacks) {
        if (!(inner instanceof WhileLoopTree loop)
                || Collections.disjoint(stacks, receiversIn(inner, ADDING))) {
            return false;
        }
        List<String> tested = partsOf(loop.getCondition()).stream().map(Tree::toString).toList();
        return partsOf(inner).stream().anyMatch(part -> part instanceof AssignmentTree reset
                && reset.getExpression().getKind() == Tree.Kind.INT_LITERAL
                && tested.contains(reset.getVariable().toString()));
    }

    /** Lists the variables and fields that a loop's body assigns, outside any inner loop. */
    static List<String> assignedIn(Tree loop) {
        return namesAssignedBy(stepsOf(loop));
    }

    /**
     * Returns the inner loop that gives the variable `name` its value for this pass, or null. An
     * example is `best = open.get(0); for (Node each : open) if (each.f < best.f) best = each;`.
     */
    static Tree choosingLoop(Tree loop, String name) {
        boolean isAssigned = false;
        for (Tree line : linesOf(loop)) {
            boolean onlyLooks = Probes.loopBody(line) != null && !maySearch(line)
                    && partsOf(line).stream().noneMatch(Passes::adds);
            if (isAssigned && onlyLooks && namesAssignedBy(partsOf(line)).contains(name)) {
                return line;
            } else if (Probes.loopBody(line) != null) {
                return null;
            }
            isAssigned |= name.equals(assignedBy(line));
        }
        return null;
    }

    /** Lists what a loop's header assigns, such as `here` in `while ((here = next()) != null)`. */
    static List<String> assignedInHeader(Tree loop) {
        if (loop instanceof EnhancedForLoopTree each) {
            return List.of(each.getVariable().getName().toString());
        }
        List<Tree> parts = partsOf(loop);
        parts.removeAll(new HashSet<>(partsOf(Probes.loopBody(loop))));
        return namesAssignedBy(parts);
    }

    /**
     * Lists the objects in a loop's condition, if no line that runs in every pass sets a variable.
     * In `while (!rat.isOut()) { if ... }`, only the rat knows where it is.
     */
    static List<String> askedWhereTheyAre(Tree loop) {
        if (!(loop instanceof WhileLoopTree plain && plain.getStatement() instanceof BlockTree)
                || !namesAssignedBy(linesOf(loop)).isEmpty()) {
            return List.of();
        }
        return receiversIn(plain.getCondition(), null).stream().sorted().toList();
    }

    /** Tells whether a loop takes items out of the stack or queue called `name`. */
    static boolean takesFrom(Tree loop, String name) {
        return receiversIn(loop, TAKING).contains(name);
    }

    /** Tells whether some code takes an item out of any stack or queue. */
    static boolean takes(Tree code) {
        return !receiversIn(code, TAKING).isEmpty();
    }

    /** Tells whether a loop's body reads the variable `name` before it assigns to it. */
    static boolean usesOldValue(Tree loop, String name) {
        for (Tree part : partsOf(Probes.loopBody(loop))) {
            if (part instanceof VariableTree || part instanceof AssignmentTree) {
                if (name.equals(assignedBy(part))) {
                    return false;
                }
            } else if (name.equals(nameOf(part))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the name of the variable or field that this code assigns, or null. */
    static String assignedBy(Tree tree) {
        if (tree instanceof VariableTree declared && declared.getInitializer() != null) {
            return declared.getName().isEmpty() ? null : declared.getName().toString();
        } else if (tree instanceof ExpressionStatementTree statement) {
            return assignedBy(statement.getExpression());
        } else if (tree instanceof AssignmentTree assignment) {
            return nameOf(assignment.getVariable());
        } else if (tree instanceof CompoundAssignmentTree change) {
            return nameOf(change.getVariable());
        }
        return isStep(tree) ? nameOf(((UnaryTree) tree).getExpression()) : null;
    }

    /** Lists a syntax tree's node and all the nodes under it, in the order of the source. */
    static List<Tree> partsOf(Tree whole) {
        List<Tree> parts = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (tree != null) {
                    parts.add(tree);
                }
                return super.scan(tree, unused);
            }
        }.scan(whole, null);
        return parts;
    }

    /** Lists the statements that stand directly in a loop's body. */
    private static List<Tree> linesOf(Tree loop) {
        Tree body = Probes.loopBody(loop);
        return body instanceof BlockTree block ? List.copyOf(block.getStatements()) : List.of(body);
    }

    /** Lists the statements of a loop's body, taken out of any block, `if`, `switch` or `try`. */
    private static List<Tree> stepsOf(Tree loop) {
        List<Tree> steps = new ArrayList<>();
        Set<Tree> hidden = new HashSet<>();
        for (Tree part : partsOf(Probes.loopBody(loop))) {
            boolean isStep = Probes.loopBody(part) != null || part instanceof VariableTree
                    || part instanceof ExpressionStatementTree || part instanceof ExpressionTree
                    || part instanceof ClassTree;
            if (isStep && !hidden.contains(part)) {
                steps.add(part);
                hidden.addAll(partsOf(part));
            }
        }
        return steps;
    }

    private static List<String> namesAssignedBy(List<Tree> trees) {
        return trees.stream().map(Passes::assignedBy).filter(Objects::nonNull).distinct().toList();
    }

    /** Returns the variable or field that some code names. For `here[0]`, that is `here`. */
    private static String nameOf(Tree tree) {
        if (tree instanceof ArrayAccessTree part && part.getIndex() instanceof LiteralTree) {
            return nameOf(part.getExpression());
        }
        boolean isNamed = tree instanceof IdentifierTree || tree instanceof MemberSelectTree field
                && field.getExpression().toString().equals("this");
        return isNamed ? tree.toString() : null;
    }

    private static ExpressionTree condition(Tree loop) {
        return loop instanceof WhileLoopTree plain ? plain.getCondition()
                : loop instanceof DoWhileLoopTree late ? late.getCondition()
                : ((ForLoopTree) loop).getCondition();
    }

    /** Tells whether a `for` only counts, and never adds to or replaces what it tests. */
    private static boolean onlyCounts(ForLoopTree loop) {
        boolean steps = loop.getUpdate().stream().map(ExpressionStatementTree::getExpression)
                .anyMatch(update -> isStep(update) || update instanceof CompoundAssignmentTree);
        Set<String> changed = receiversIn(loop.getStatement(), ADDING);
        changed.addAll(assignedIn(loop));
        return steps && Collections.disjoint(receiversIn(loop.getCondition(), null), changed);
    }

    /** Lists the objects on which some code calls one of these methods (any method, for null). */
    private static Set<String> receiversIn(Tree code, Set<String> methods) {
        Set<String> receivers = new HashSet<>();
        for (Tree part : partsOf(code)) {
            if (part instanceof MemberSelectTree member
                    && (methods == null || methods.contains(member.getIdentifier().toString()))) {
                receivers.add(member.getExpression().toString());
            }
        }
        return receivers;
    }

    private static boolean adds(Tree part) {
        return part instanceof MemberSelectTree member
                && ADDING.contains(member.getIdentifier().toString());
    }

    private static boolean isStep(Tree tree) {
        return tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT");
    }
}
