package backtrackarcade.build;

import backtrackarcade.Json;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a student's program so that its recursive methods report what they do.
 *
 * <p>Arguments: a folder for the classes, a class path, and the source files in UTF-8. It prints
 * one JSON object: the first compile `error`, or else the program's `methods`.
 */
public final class Builder {
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = javac.getStandardFileManager(null, null, null);
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Map<URI, Source> sources = new LinkedHashMap<>();
    private final List<String> options;

    public static void main(String[] args) throws IOException {
        System.out.println(Json.of(new Builder(args).build()));
    }

    private Builder(String[] args) throws IOException {
        // No processors or plug-ins, so that none of the student's code can run in here.
        options = List.of("-d", args[0], "-classpath", args[1], "-sourcepath", args[0],
                "-proc:none", "-processorpath", args[0], "-XDstringConcat=inline");
        for (String name : List.of(args).subList(2, args.length)) {
            Path path = Path.of(name);
            Source source = new Source(sources.size(), path.toUri(), Files.readString(path));
            sources.put(source.toUri(), source);
        }
    }

    private Map<String, Object> build() throws IOException {
        // The text is first checked just as it was written, so that an error is the student's.
        JavacTask check = task(sources.values());
        Iterable<? extends CompilationUnitTree> units = check.parse();
        if (firstError() == null) {
            check.analyze();
        }
        if (firstError() != null) {
            return Map.of("error", firstError());
        }

        Trees trees = Trees.instance(check);
        Map<CompilationUnitTree, Edits> editsOf = new LinkedHashMap<>();
        for (CompilationUnitTree unit : units) {
            Source source = sources.get(unit.getSourceFile().toUri());
            editsOf.put(unit, new Edits(unit, trees.getSourcePositions(), source));
        }
        List<Object> methods = probeRecursions(check, editsOf);
        editsOf.forEach((unit, edits) -> {
            new StaticFields(trees, edits).scan(unit, null);
            new Substitutions(trees, edits).scan(unit, null);
        });
        task(editsOf.values().stream().map(Edits::apply).toList()).call();
        return firstError() == null
                ? Map.of("methods", methods)
                : Map.of("error", firstError(), "probed", true);
    }

    /** Puts probes in the methods that can recurse, and describes all of the methods. */
    private static List<Object> probeRecursions(
            JavacTask check, Map<CompilationUnitTree, Edits> editsOf) {
        Trees trees = Trees.instance(check);
        CallGraph graph = new CallGraph(editsOf.keySet(), trees, check.getElements());
        List<ExecutableElement> recursive = graph.recursiveMethods();
        List<Object> descriptions = new ArrayList<>();
        for (ExecutableElement method : graph.methods()) {
            TreePath declaration = graph.declaration(method);
            Edits edits = editsOf.get(declaration.getCompilationUnit());
            List<String> parameters = parameters(method);
            if (recursive.contains(method)) {
                int cycle = recursive.indexOf(graph.firstOnCycleWith(method));
                new Probes(declaration, trees, edits)
                        .insert(recursive.indexOf(method), cycle, parameters);
            }
            TypeElement owner = (TypeElement) method.getEnclosingElement();
            descriptions.add(Map.of(
                    "owner", check.getElements().getBinaryName(owner),
                    "name", method.getSimpleName(),
                    "place", edits.place(((MethodTree) declaration.getLeaf()).getReturnType()),
                    "parameters", parameters,
                    "recursive", recursive.contains(method)));
        }
        return descriptions;
    }

    private static List<String> parameters(ExecutableElement method) {
        List<String> names = new ArrayList<>();
        if (!method.getModifiers().contains(Modifier.STATIC)) {
            names.add("this");
        }
        method.getParameters().forEach(each -> names.add(each.getSimpleName().toString()));
        return names;
    }

    private JavacTask task(Iterable<Source> texts) {
        return (JavacTask) javac.getTask(null, files, diagnostics, options, null, texts);
    }

    private Map<String, Object> firstError() {
        for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                int source = found.getSource() instanceof Source known ? known.number : 0;
                return Map.of("source", source, "line", Math.max(0, found.getLineNumber()),
                        "message", found.getMessage(Locale.ROOT));
            }
        }
        return null;
    }
}
