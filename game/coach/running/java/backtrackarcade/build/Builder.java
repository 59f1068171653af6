package backtrackarcade.build;

import backtrackarcade.*;
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;
import java.util.regex.*;
import java.util.stream.Stream;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/**
 * Compiles a student's program so that its searches report what they do. It answers with
 * the first compile `error`, or else with the program's `classes`, `methods` and so on.
 */
public final class Builder {
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");

    public static void main(String[] args) throws IOException {
        Request request = new Request(Parent.readLine());
        List<Source> sources = new ArrayList<>();
        Iterator<String> texts = request.all("text").iterator();
        for (String name : request.all("name")) {
            sources.add(new Source(sources.size(), name, texts.next()));
        }
        // The text is first checked just as it was written, so that an error is the student's.
        Compilation program = new Compilation(sources, request.all("option"));
        Map<String, Object> error = garbledCode(program, request.all("garbled"));
        error = error == null ? firstError(program) : error;
        Parent.send("built", error != null ? Map.of("error", error)
                : request.has("edit") ? new Editor(program).build(request.text("edit"))
                : build(program));
    }

    static Map<String, Object> build(Compilation program) {
        if (firstError(program) != null) {
            return Map.of("error", firstError(program), "probed", true);
        }
        JavacTask check = program.task;
        CallGraph graph = program.callGraph();
        List<Object> methods = new ArrayList<>();
        Functions functions = new Functions();
        graph.declarations.forEach((method, declaration) -> {
            Source source = program.sourceOf(declaration.getCompilationUnit());
            TypeElement owner = (TypeElement) method.getEnclosingElement();
            int place = source.place(((MethodTree) declaration.getLeaf()).getReturnType());
            List<String> parameters = parameters(method);
            if (graph.recursive.contains(method)) {
                List<String> fields = fieldsInPlaceOfParameters(method, parameters);
                List<String> all = Stream.concat(parameters.stream(), fields.stream()).toList();
                boolean answers = method.getReturnType().getKind() != TypeKind.VOID;
                int function = functions.add(method, place, all, answers, false);
                new Probes(declaration, source, "$call").insert(function, graph.cycleOf(method),
                        graph.plainlyCallsItself(method), parameters, fields);
            }
            methods.add(Map.of(
                    "owner", check.getElements().getBinaryName(owner),
                    "name", method.getSimpleName(),
                    "place", place,
                    "parameters", parameters));
        });
        for (Source source : program.sources) {
            for (Holder holder : Holder.in(source, graph)) {
                new LoopProbes(holder, source, functions).insert();
            }
        }
        Map<String, Object> facts = Facts.of(graph, program::sourceOf);
        program.sources.forEach(new Sensing(check.getTypes(), check.getElements())::insert);
        FieldSensing.insert(program.sources, check.getTypes());
        Set<Object> classes = new LinkedHashSet<>();
        for (Source source : program.sources) {
            new Callbacks(source, check, graph).scan(source.unit, null);
            new Substitutions(source).scan(source.unit, null);
            Literals.insert(source);
            for (Part part : Part.of(source).all()) {
                if (part.tree() instanceof ClassTree) {
                    classes.add(check.getElements().getBinaryName((TypeElement) part.element()));
                }
            }
        }
        program.writeClasses();
        return firstError(program) != null ? Map.of("error", firstError(program), "probed", true)
                : Map.of("classes", classes, "methods", methods, "functions", functions.all,
                        "facts", facts);
    }

    private static List<String> parameters(ExecutableElement method) {
        List<String> names = new ArrayList<>(isStatic(method) ? List.of() : List.of("this"));
        method.getParameters().forEach(each -> names.add(each.getSimpleName().toString()));
        return names;
    }

    /** Lists the static int fields that may hold the position of a method that takes no int. */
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

    /**
     * Returns an error if a file that is not UTF-8 has a non-ASCII character that may matter. One
     * in a comment, or in a text that is only printed, cannot change the search.
     */
    private static Map<String, Object> garbledCode(Compilation program, List<String> numbers) {
        for (String number : numbers) {
            Source source = program.sources.get(Integer.parseInt(number));
            Matcher foreign = NOT_ASCII.matcher(Source.withoutComments(source.text));
            BitSet matters = program.errors().isEmpty() ? valuesIn(source) : null;
            while (foreign.find()) {
                if (matters == null || matters.get(foreign.start())) {
                    long line = source.unit.getLineMap().getLineNumber(foreign.start());
                    return Map.of("source", source.number, "line", line, "garbled", true);
                }
            }
        }
        return null;
    }

    /** Returns the positions in a file of its literals, but for those that it only prints. */
    private static BitSet valuesIn(Source source) {
        BitSet positions = new BitSet();
        Part.of(source).all().stream().filter(part -> part.tree() instanceof LiteralTree)
                .forEach(literal -> positions.set(literal.start(), literal.end()));
        return positions;
    }

    private static Map<String, Object> firstError(Compilation program) {
        for (Diagnostic<? extends JavaFileObject> found : program.errors()) {
            int source = found.getSource() instanceof Source known ? known.number : 0;
            return Map.of("source", source, "line", Math.max(0, found.getLineNumber()),
                    "code", found.getCode(), "message", found.getMessage(Locale.ROOT));
        }
        return null;
    }
}
