package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;

/**
 * Makes the loops of one method, constructor or lambda report each pass, if they may be searches.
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
    /** `variables` are those that can be read as it begins; `assigned` are its parameters. */
    private record Loop(Tree tree, int number, List<String> variables, List<String> assigned,
            boolean isStepped) {}

    /** Lines are not reported in a longer loop, or the method could outgrow Java's limit. */
    private static final int MOST_STATEMENTS = 150;
    private static final int MOST_PARAMETERS = 8;

    private final Holder holder;
    private final Functions functions;
    private int holderNumber = -1;
    /** The innermost loop that may be a search, and the innermost of any kind. */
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
        if (Holder.maySearch(loop)) {
            begin(statement, loop);
        }
        super.scanStatement(statement);
        if (search != outerSearch) {
            source.insert(source.end(statement), " } catch (java.lang.Throwable $thrown) { "
                    + call + ".breaks(" + search.number + ", $thrown); throw $thrown; }"
                    + " finally { " + call + ".ends(" + search.number + "); } }");
        } else if (search != null && innermost == search.tree) {
            noteAssignment(statement);
        }
        search = outerSearch;
        innermost = outerLoop;
    }

    @Override
    protected String beforeStatement(Tree statement) {
        if (search != null && search.isStepped) {
            return super.beforeStatement(statement);
        }
        return statement instanceof ReturnTree
                ? call + ".reaches(" + source.place(statement) + "); " : "";
    }

    @Override
    protected String beforePass(Tree loop) {
        if (search == null) {
            return "";
        }
        StringBuilder probes = new StringBuilder();
        if (loop == search.tree) {
            probes.append(ifFollowed() + call + ".pass(" + search.assigned.size() + ", "
                    + values(search.variables) + "); ");
            List<String> inHeader = assignedInHeader(loop);
            inHeader.retainAll(readableIn(loopBody(loop)));
            inHeader.forEach(name -> probes.append(giving(name)));
        }
        probes.append(search.isStepped ? super.beforePass(loop) : "");
        return probes + (takesInHeader(loop) ? "try {" : "");
    }

    @Override
    protected String afterPass(Tree loop) {
        return takesInHeader(loop) ? "} finally {" + ifFollowed() + call + ".looks(); }" : "";
    }

    /** If so, an item could come and go between the start of one pass and the start of the next. */
    private boolean takesInHeader(Tree loop) {
        return search != null && loop == search.tree && !assignedInHeader(loop).isEmpty();
    }

    @Override
    protected boolean notesLinesOfCalls() {
        return false;
    }

    private void begin(Tree statement, Tree loop) {
        if (holderNumber < 0) {
            holderNumber = functions.add(holder.name(), holder.place(source), List.of(),
                    holder.answers(), false);
        }
        Set<String> assigned = new LinkedHashSet<>(assignedInHeader(loop));
        assigned.retainAll(readableIn(loopBody(loop)));
        collectAssigned(loopBody(loop), assigned);
        List<String> parameters = assigned.stream().limit(MOST_PARAMETERS).toList();
        int place = source.place(loop);
        int number = functions.add(holder.name(), place, parameters, false, true);
        List<String> variables = readableIn(loop);
        if (holder.hasThis()) {
            variables.add(0, "this");
        }
        long size = Holder.partsOf(loop).stream().filter(StatementTree.class::isInstance).count();
        search = new Loop(loop, number, variables, parameters, size <= MOST_STATEMENTS);
        source.insert(source.start(statement), "{ if (" + call + ".wants(" + number + ")) " + call
                + ".begin(" + holderNumber + ", " + number + ", " + place + ", "
                + namesAndValues(variables, List.of()) + "); try { ");
    }

    /** A variable that the code reads and never assigns must have had a value before it. */
    private List<String> readableIn(Tree code) {
        Set<String> read = new LinkedHashSet<>(), notBefore = new HashSet<>();
        for (Tree part : Holder.partsOf(code)) {
            if (part instanceof IdentifierTree name && isLocal(name)) {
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

    private boolean isLocal(IdentifierTree name) {
        Element named = source.trees.getElement(new TreePath(holder.path(), name));
        return named instanceof VariableElement && !named.getKind().isField();
    }

    private void noteAssignment(Tree statement) {
        // In `int a = 1, b = 2;` there is no room for a probe until after the last.
        int end = Holder.partsOf(getCurrentPath().getLeaf()).stream()
                .filter(part -> part instanceof StatementTree
                        && source.start(part) == source.start(statement))
                .mapToInt(source::end).max().orElseThrow();
        source.insert(end, giving(assignedBy(statement)));
    }

    private String giving(String name) {
        int parameter = name == null ? -1 : search.assigned.indexOf(name);
        return parameter < 0 ? "" : ifFollowed() + call + ".give(" + parameter + ", " + name + "); ";
    }

    private String ifFollowed() {
        return " if (" + call + ".follows(" + search.number + ")) ";
    }

    /** As in `while ((here = queue.poll()) != null)`, or the first part of a `for`. */
    private static List<String> assignedInHeader(Tree loop) {
        List<Tree> parts = Holder.partsOf(loop);
        parts.removeAll(new HashSet<>(Holder.partsOf(loopBody(loop))));
        return new ArrayList<>(
                parts.stream().map(LoopProbes::assignedBy).filter(Objects::nonNull).distinct().toList());
    }

    private static void collectAssigned(Tree statement, Set<String> names) {
        if (statement instanceof BlockTree block) {
            block.getStatements().forEach(each -> collectAssigned(each, names));
        } else if (statement instanceof IfTree choice) {
            collectAssigned(choice.getThenStatement(), names);
            collectAssigned(choice.getElseStatement(), names);
        } else if (statement instanceof TryTree attempt) {
            collectAssigned(attempt.getBlock(), names);
        } else if (assignedBy(statement) != null) {
            names.add(assignedBy(statement));
        }
    }

    /** The name of the variable or field that this gives a value, or null. */
    private static String assignedBy(Tree tree) {
        Tree target = null;
        if (tree instanceof VariableTree declared && declared.getInitializer() != null) {
            return declared.getName().isEmpty() ? null : declared.getName().toString();
        } else if (tree instanceof ExpressionStatementTree statement) {
            return assignedBy(statement.getExpression());
        } else if (tree instanceof AssignmentTree assignment) {
            target = assignment.getVariable();
        } else if (tree instanceof CompoundAssignmentTree change) {
            target = change.getVariable();
        } else if (tree instanceof UnaryTree step && Holder.isStep(step)) {
            target = step.getExpression();
        }
        boolean isNamed = target instanceof IdentifierTree || target instanceof MemberSelectTree field
                && field.getExpression().toString().equals("this");
        return isNamed ? target.toString() : null;
    }
}
