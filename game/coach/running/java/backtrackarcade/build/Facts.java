package backtrackarcade.build;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import java.util.function.Function;
import javax.lang.model.element.*;

/** Collects facts from a student's syntax tree, such as the calls whose results are ignored. */
final class Facts extends TreePathScanner<Void, Source> {
    private final CallGraph graph;
    private final List<Object> dropped = new ArrayList<>();
    private final List<Integer> returns = new ArrayList<>();
    private final Map<String, Integer> definitions = new LinkedHashMap<>();

    static Map<String, Object> of(CallGraph graph, Function<CompilationUnitTree, Source> sources) {
        Facts facts = new Facts(graph);
        Slips slips = new Slips(graph);
        graph.declarations.forEach((method, declaration) -> {
            Source source = sources.apply(declaration.getCompilationUnit());
            int place = source.place(((MethodTree) declaration.getLeaf()).getReturnType());
            facts.definitions.putIfAbsent(method.getSimpleName().toString(), place);
            facts.scan(declaration, source);
            slips.lookIn(declaration, source);
        });
        return Map.of("dropped", facts.dropped, "returns", facts.returns,
                "definitions", facts.definitions, "slips", slips.found());
    }

    private Facts(CallGraph graph) {
        this.graph = graph;
    }

    @Override
    public Void visitClass(ClassTree tree, Source source) {
        return null; // its methods have a turn of their own
    }

    @Override
    public Void visitReturn(ReturnTree tree, Source source) {
        returns.add(source.place(tree));
        return super.visitReturn(tree, source);
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree tree, Source source) {
        if (tree.getExpression() instanceof MethodInvocationTree call) {
            Element method = source.trees.getElement(new TreePath(getCurrentPath(), call));
            if (graph.declarations.containsKey(method)) {
                dropped.add(List.of(
                        source.place(tree), source.lastPlace(tree), method.getSimpleName()));
            }
        }
        return super.visitExpressionStatement(tree, source);
    }
}
