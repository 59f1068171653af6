package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import java.util.stream.Stream;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;

/**
 * Adds code to a method's loops, if they may be searches, so that they report each iteration.
 * Inside them, lines are reported as in a recursive method. Much simplified:
 *
 * <pre>
 *                                  $call.begin("maze queue", maze, queue);
 *                                  try {
 * while (!queue.isEmpty()) {           while (!queue.isEmpty()) {
 *                                          $call.pass(maze, queue);
 *     Cell here = queue.poll();            Cell here = queue.poll();
 *                                          $call.give(here);
 * }                                    }
 *                                  } finally { $call.ends(); }
 * </pre>
 */
final class LoopProbes extends Probes {
    /**
     * A loop that may be a search.
     *
     * @param passes the loop whose passes are reported, which is nearly always this one
     * @param variables those that can be read as it begins
     * @param assigned the parameters of a pass
     * @param isGivenItem whether the item that a pass takes is one more parameter
     */
    private record Loop(Tree passes, int number, List<String> variables, List<String> assigned,
            boolean isGivenItem, boolean isStepped) {}

    /** We report no lines in a loop with more statements, or its method could get too big. */
    private static final int MOST_STATEMENTS = 150;
    private static final int MOST_PARAMETERS = 8;

    private final Holder holder;
    private final Functions functions;
    /** The innermost loop around us that may be a search, and the innermost of any kind. */
    private Loop search;
    private Tree innermost;

    LoopProbes(Holder holder, Source source, Functions functions) {
        super(holder.path(), source, "$call" + source.start(holder.body()));
        this.holder = holder;
        this.functions = functions;
    }

    void insert() {
        BlockTree body = holder.body();
        source.insert(holder.opening(source),
                " var " + call + " = new backtrackarcade.run.Loops(); try {");
        holder.parameters().forEach(parameter -> remember(parameter.getName()));
        scan(new TreePath(holder.path(), body), null);
        source.insert(source.end(body) - 1, "} " + leaving());
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        boolean isTooEarly = tree instanceof StatementTree
                && source.end(tree) <= holder.opening(source);
        return isTooEarly ? null : super.scan(tree, unused);
    }

    @Override
    protected void scanStatement(Tree statement) {
        Tree loop = statement;
        while (loop instanceof LabeledStatementTree labelled) {
            loop = labelled.getStatement();
        }
        Loop outerSearch = search;
        Tree outerLoop = innermost;
        innermost = loopBody(loop) == null ? innermost : loop;
        if (Passes.maySearch(loop) && (search == null || loop != search.passes)) {
            begin(statement, loop);
        }
        String lastPass = search == outerSearch ? "" : lastPass(loop);
        super.scanStatement(statement);
        if (search != outerSearch) {
            source.insert(source.end(statement), lastPass
                    + " } catch (java.lang.Throwable $thrown) { "
                    + call + ".breaks(" + search.number + ", $thrown); throw $thrown; }"
                    + " finally { " + call + ".ends(" + search.number + "); } }");
        } else if (search != null && innermost == search.passes) {
            noteAssignment(statement);
        } else if (search != null) {
            search.assigned.stream()
                    .filter(name -> Passes.choosingLoop(search.passes, name) == statement)
                    .forEach(name -> source.insert(source.end(statement), giving(name)));
        }
        search = outerSearch;
        innermost = outerLoop;
    }

    @Override
    protected String beforeStatement(Tree statement) {
        String look = takesLate(statement) ? ifFollowed() + call + ".looks(); " : "";
        if (search != null && search.isStepped) {
            return super.beforeStatement(statement) + look;
        }
        return statement instanceof ReturnTree
                ? call + ".reaches(" + source.place(statement) + "); " : look;
    }

    /**
     * Tells whether a statement may take the next pass's cell, as a last `here = stack.pop();`
     * does. That cell may have been added in the same pass, so we must look at the stack first.
     */
    private boolean takesLate(Tree statement) {
        return search != null && innermost == search.passes && !search.isGivenItem
                && Passes.assignedBy(statement) != null && Passes.takes(statement)
                && !knownAtBeginning(search.passes).isEmpty();
    }

    @Override
    protected String beforePass(Tree loop) {
        if (search == null) {
            return "";
        }
        return (loop == search.passes ? beginningOfPass(loop) : "")
                + (search.isStepped ? super.beforePass(loop) : "")
                + (takesInHeader(loop) ? "try {" : "");
    }

    private String beginningOfPass(Tree loop) {
        StringBuilder probes = new StringBuilder(ifFollowed() + call + ".pass("
                + search.assigned.size() + ", " + search.isGivenItem + ", "
                + values(search.variables) + "); ");
        knownAtBeginning(loop).forEach(name -> probes.append(giving(name)));
        return probes.toString();
    }

    /** Lists the parameters of a pass that have their values as it begins. */
    private List<String> knownAtBeginning(Tree loop) {
        List<String> atHand = readableIn(loopBody(loop));
        return search.assigned.stream()
                .filter(name -> Passes.assignedInHeader(loop).contains(name) ? atHand.contains(name)
                        : Passes.usesOldValue(loop, name)
                                && (atHand.contains(name) || isField(loop, name)))
                .toList();
    }

    /**
     * Returns one more pass for a loop that may end just after a step, as `while (row != goalRow)`
     * or `while (!found)` does. Its last cell would otherwise have none.
     */
    private String lastPass(Tree loop) {
        if (loop != search.passes || takesInHeader(loop)
                || !(loop instanceof WhileLoopTree plain)) {
            return "";
        }
        List<String> known = knownAtBeginning(loop);
        boolean isTested = Passes.partsOf(plain.getCondition()).stream()
                .map(Tree::toString).filter(known::contains)
                .anyMatch(name -> !Passes.takesFrom(loop, name));
        boolean isToldByAFlag = !known.isEmpty() && Passes.partsOf(plain.getCondition()).stream()
                .noneMatch(it -> it instanceof MethodInvocationTree || it instanceof LiteralTree);
        return (isTested || isToldByAFlag) && search.variables.containsAll(known.stream()
                .filter(name -> !isField(loop, name)).toList()) ? beginningOfPass(loop) : "";
    }

    @Override
    protected String afterPass(Tree loop) {
        return takesInHeader(loop) ? "} finally {" + ifFollowed() + call + ".looks(); }" : "";
    }

    /** Tells whether a search loop assigns in its header, as `while ((c = next()) != null)`. */
    private boolean takesInHeader(Tree loop) {
        return search != null && loop == search.passes
                && !Passes.assignedInHeader(loop).isEmpty();
    }

    @Override
    protected boolean notesLinesOfCalls() {
        return false;
    }

    private void begin(Tree statement, Tree loop) {
        int holderNumber = functions.add(holder.element(), holder.place(source), List.of(),
                holder.answers(), false);
        Tree passes = Passes.takingLoop(loop);
        Set<String> assigned = new LinkedHashSet<>(Passes.assignedInHeader(passes));
        assigned.retainAll(readableIn(loopBody(passes)));
        assigned.addAll(Passes.assignedIn(passes));
        assigned.addAll(Passes.askedWhereTheyAre(passes));
        assigned.removeIf(name -> uses(passes, name).anyMatch(this::isTruth));
        int place = source.place(passes);
        // In `while (!done) { step(); count++; }`, no variable says where a pass is.
        boolean isGivenItem = Passes.partsOf(passes).stream().noneMatch(
                part -> (part instanceof VariableTree || part instanceof AssignmentTree)
                        && assigned.contains(Passes.assignedBy(part)));
        if (isGivenItem) {
            assigned.addAll(fieldsAsIndices(passes));
        }
        List<String> parameters = assigned.stream().limit(MOST_PARAMETERS).toList();
        List<String> all = new ArrayList<>(parameters);
        if (isGivenItem) {
            all.add("item");
        }
        int number = functions.add(holder.element(), place, all, false, true);
        List<String> variables = readableIn(loop);
        if (holder.hasThis()) {
            variables.add(0, "this");
        }
        long size = Passes.partsOf(loop).stream().filter(StatementTree.class::isInstance).count();
        search = new Loop(passes, number, variables, parameters, isGivenItem,
                size <= MOST_STATEMENTS);
        source.insert(source.start(statement), "{ if (" + call + ".wants(" + number + ")) " + call
                + ".begin(" + holderNumber + ", " + number + ", " + place + ", "
                + namesAndValues(variables, List.of()) + "); try { ");
    }

    /** Lists the variables that are sure to have a value as this code begins. */
    private List<String> readableIn(Tree code) {
        Set<String> read = new LinkedHashSet<>(), notBefore = new HashSet<>();
        for (Tree part : Passes.partsOf(code)) {
            if (part instanceof IdentifierTree name && elementOf(name) instanceof VariableElement it
                    && !it.getKind().isField()) {
                read.add(name.toString());
            } else if (part instanceof AssignmentTree assignment) {
                notBefore.add(assignment.getVariable().toString().replaceAll("[()]", ""));
            } else if (part instanceof VariableTree declared) {
                notBefore.add(declared.getName().toString());
            }
        }
        read.removeAll(notBefore);
        read.removeAll(readable);
        List<String> all = new ArrayList<>(readable);
        all.addAll(read);
        return all;
    }

    /** Tells whether a name stands for a field throughout the loop, and so always has a value. */
    private boolean isField(Tree loop, String name) {
        List<Element> variables = uses(loop, name).toList();
        return !variables.isEmpty() && variables.stream().allMatch(it -> it.getKind().isField());
    }

    /** Lists the fields that a loop uses as in `maze[row][col]`, which its helpers may move. */
    private List<String> fieldsAsIndices(Tree loop) {
        return Passes.partsOf(loop).stream().filter(ArrayAccessTree.class::isInstance)
                .map(access -> ((ArrayAccessTree) access).getIndex())
                .filter(IdentifierTree.class::isInstance).map(Tree::toString)
                .filter(name -> isField(loop, name)).toList();
    }

    /** Tells whether a variable is a boolean, such as `found`, and so is no position. */
    private boolean isTruth(Element variable) {
        return variable.asType().getKind() == TypeKind.BOOLEAN;
    }

    private Stream<Element> uses(Tree loop, String name) {
        return Passes.partsOf(loop).stream()
                .filter(part -> part instanceof IdentifierTree || part instanceof MemberSelectTree)
                .filter(part -> part.toString().equals(name))
                .map(this::elementOf).filter(VariableElement.class::isInstance);
    }

    private Element elementOf(Tree tree) {
        return source.trees.getElement(new TreePath(holder.path(), tree));
    }

    private void noteAssignment(Tree statement) {
        // In `int a = 1, b = 2;` there is no room for a probe until after the last.
        int end = Passes.partsOf(getCurrentPath().getLeaf()).stream()
                .filter(part -> part instanceof StatementTree
                        && source.start(part) == source.start(statement))
                .mapToInt(source::end).max().orElseThrow();
        String name = Passes.assignedBy(statement);
        if (name != null && Passes.choosingLoop(search.passes, name) == null) {
            source.insert(end, giving(name));
        }
    }

    private String giving(String name) {
        int parameter = name == null ? -1 : search.assigned.indexOf(name);
        return parameter < 0
                ? "" : ifFollowed() + call + ".give(" + parameter + ", " + name + "); ";
    }

    private String ifFollowed() {
        return " if (" + call + ".follows(" + search.number + ")) ";
    }
}
