package backtrackarcade.build;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;
import javax.tools.*;

/** A student's source files, parsed and checked by javac, ready to be edited and compiled. */
final class Compilation {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

    final List<Source> sources;
    final JavacTask task;
    final Trees trees;
    private final List<String> options;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    Compilation(List<Source> sources, List<String> options) throws IOException {
        this.sources = sources;
        this.options = options;
        task = newTask();
        trees = Trees.instance(task);
        for (CompilationUnitTree unit : task.parse()) {
            sourceOf(unit).trees = trees;
            sourceOf(unit).unit = unit;
        }
        if (errors().isEmpty()) {
            task.analyze();
        }
    }

    /** Parses and checks the edited source files afresh, and returns that new compilation. */
    Compilation again() throws IOException {
        return new Compilation(sources.stream().map(Source::edited).toList(), options);
    }

    /** Compiles the sources with the edits that have been made to them. */
    void writeClasses() {
        newTask().call();
    }

    CallGraph callGraph() {
        List<CompilationUnitTree> units = sources.stream().map(source -> source.unit).toList();
        return new CallGraph(units, trees, task.getElements());
    }

    Source sourceOf(CompilationUnitTree unit) {
        return sources.stream()
                .filter(source -> source.toUri().equals(unit.getSourceFile().toUri()))
                .findAny().orElseThrow();
    }

    List<Diagnostic<? extends JavaFileObject>> errors() {
        return diagnostics.getDiagnostics().stream()
                .filter(found -> found.getKind() == Diagnostic.Kind.ERROR).toList();
    }

    private JavacTask newTask() {
        return (JavacTask) JAVAC.getTask(null, FILES, diagnostics, options, null, sources);
    }
}
