package backtrackarcade.build;

import backtrackarcade.*;
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.net.*;
import java.util.*;
import java.util.stream.Stream;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/**
 * Compiles a student's program so that its recursive methods report what they do. It answers with
 * the first compile `error`, or else with the program's `methods`.
 */
public final class Builder {
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = javac.getStandardFileManager(null, null, null);
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Map<URI, Source> sources = new LinkedHashMap<>();
    private final List<String> options;

    public static void main(String[] args) throws IOException, URISyntaxException {
        Parent.send("built", new Builder(new Request(Parent.readLine())).build());
    }

    private Builder(Request request) throws URISyntaxException {
        options = request.all("option");
        Iterator<String> texts = request.all("text").iterator();
        for (String name : request.all("name")) {
            Source source = new Source(sources.size(), name, texts.next());
            sources.put(source.toUri(), source);
        }
    }

    private Map<String, Object> build() throws IOException {
        // The text is first checked just as it was written, so that an error is the student's.
        JavacTask check = task();
        Trees trees = Trees.instance(check);
        Iterable<? extends CompilationUnitTree> units = check.parse();
        if (firstError() == null) {
            check.analyze();
        }
        if (firstError() != null) {
            return Map.of("error", firstError());
        }
        for (CompilationUnitTree unit : units) {
            sourceOf(unit).trees = trees;
            sourceOf(unit).unit = unit;
        }

        CallGraph graph = new CallGraph(units, trees, check.getElements());
        List<Object> methods = new ArrayList<>();
        Functions functions = new Functions();
        graph.declarations.forEach((method, declaration) -> {
            Source source = sourceOf(declaration.getCompilationUnit());
            TypeElement owner = (TypeElement) method.getEnclosingElement();
            int place = source.place(((MethodTree) declaration.getLeaf()).getReturnType());
            List<String> parameters = parameters(method);
            if (graph.recursive.contains(method)) {
                List<String> fields = fieldsInPlaceOfParameters(method, parameters);
                List<String> all = Stream.concat(parameters.stream(), fields.stream()).toList();
                boolean answers = method.getReturnType().getKind() != TypeKind.VOID;
                int function = functions.add(method.getSimpleName(), place, all, answers, false);
                new Probes(declaration, source, "$call")
                        .insert(function, graph.cycleOf(method), parameters, fields);
            }
            methods.add(Map.of(
                    "owner", check.getElements().getBinaryName(owner),
                    "name", method.getSimpleName(),
                    "place", place,
                    "parameters", parameters));
        });
        Map<String, Object> facts = Facts.of(graph, this::sourceOf);
        sources.values().forEach(new Sensing(check.getTypes(), check.getElements())::insert);
        for (CompilationUnitTree unit : units) {
            new Callbacks(sourceOf(unit), check, graph).scan(unit, null);
            new Substitutions(sourceOf(unit)).scan(unit, null);
        }
        task().call();
        return firstError() == null
                ? Map.of("methods", methods, "functions", functions.all, "facts", facts)
                : Map.of("error", firstError(), "probed", true);
    }

    private static List<String> parameters(ExecutableElement method) {
        List<String> names = new ArrayList<>(isStatic(method) ? List.of() : List.of("this"));
        method.getParameters().forEach(each -> names.add(each.getSimpleName().toString()));
        return names;
    }

    /** A method that is given no int may keep its numbers in its class's static fields. */
    private static List<String> fieldsInPlaceOfParameters(
            ExecutableElement method, List<String> parameters) {
        boolean takesInt = method.getParameters().stream().anyMatch(Builder::isInt);
        return ElementFilter.fieldsIn(method.getEnclosingElement().getEnclosedElements()).stream()
                .filter(field -> !takesInt && isInt(field) && isStatic(field))
                .filter(field -> !field.getModifiers().contains(Modifier.FINAL))
                .map(field -> field.getSimpleName().toString())
                .filter(name -> !parameters.contains(name))
                .toList();
    }

    private static boolean isInt(Element variable) {
        return variable.asType().getKind() == TypeKind.INT;
    }

    static boolean isStatic(Element member) {
        return member.getModifiers().contains(Modifier.STATIC);
    }

    private Source sourceOf(CompilationUnitTree unit) {
        return sources.get(unit.getSourceFile().toUri());
    }

    private JavacTask task() {
        return (JavacTask) javac.getTask(null, files, diagnostics, options, null, sources.values());
    }

    private Map<String, Object> firstError() {
        for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                int source = found.getSource() instanceof Source known ? known.number : 0;
                return Map.of("source", source, "line", Math.max(0, found.getLineNumber()),
                        "code", found.getCode(), "message", found.getMessage(Locale.ROOT));
            }
        }
        return null;
    }
}
