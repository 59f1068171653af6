package backtrackarcade.build;

import com.sun.source.tree.*;
import java.io.IOException;
import java.util.*;
import javax.tools.Diagnostic;

/**
 * Builds a program with many small edits in it, each behind a switch that a job can turn on. No
 * line moves, and with every switch off the program does just what it did:
 *
 * <pre>
 * row &gt; 0        (Switch.isOn(7) ? (row &gt;= 0) : (row &gt; 0))
 * path.add(at);  {if (Switch.isOn(8)) { } else path.add(at);}
 * </pre>
 */
final class Editor {
    private static final int MOST_OF_A_KIND = 60;
    private static final int MOST_CHECKS = 30;
    private static final int FIRST_SUSPECTS = 4;

    private final Compilation original;
    private int checks;

    Editor(Compilation original) {
        this.original = original;
    }

    /** Compiles the program with trial edits of `method`. Returns a report that lists them. */
    Map<String, Object> build(String method) throws IOException {
        CallGraph graph = original.callGraph();
        Search search = new Search(method, original, graph);
        List<Edit> edits = thatCompile(List.of(), candidates(search));
        while (true) {
            putBehindSwitches(edits);
            search.wholeProgram.forEach(Editor::countPasses);
            Map<String, Object> report = new HashMap<>(Builder.build(original.again()));
            if (!report.containsKey("error") || edits.isEmpty()) {
                report.put("facts", Facts.of(graph, original::sourceOf));
                report.put("edits", edits.stream().map(Edit::describe).toList());
                return report;
            }
            edits = edits.subList(0, edits.size() / 2); // with the probes, a method is too long
        }
    }

    /** Lists the distinct edits that might fix the student's search, the smallest first. */
    private static List<Edit> candidates(Search search) {
        List<Edit> all = new ArrayList<>();
        new WordEdits(search, all).list();
        new LineEdits(search, all).list();
        new MissingLines(search, all).list();
        all.removeIf(edit -> edit.changes().isEmpty());
        all.sort(Comparator.comparing(Edit::mistake));

        List<Edit> kept = new ArrayList<>();
        Set<List<Object>> seen = new HashSet<>();
        Map<Mistake, Integer> counts = new EnumMap<>(Mistake.class);
        for (Edit edit : all) {
            Map<String, Object> told = edit.describe();
            if (!told.get("before").equals(told.get("after"))
                    && seen.add(List.of(told.get("source"), told.get("line"), told.get("after")))
                    && counts.merge(edit.mistake(), 1, Integer::sum) <= MOST_OF_A_KIND) {
                kept.add(edit);
            }
        }
        return kept;
    }

    /**
     * Returns those of the edits that compile together with some that are known to. Most errors
     * lie inside the switch that caused them. For one that does not, such as a missing `return`,
     * the edits of the nearest statements are tried apart from the rest.
     */
    private List<Edit> thatCompile(List<Edit> sound, List<Edit> doubtful) throws IOException {
        if (doubtful.isEmpty() || ++checks > MOST_CHECKS) {
            return sound;
        }
        List<Edit> all = new ArrayList<>(sound);
        all.addAll(doubtful);
        all.sort(Comparator.comparing(Edit::mistake));
        putBehindSwitches(all);
        Compilation trial = original.again();
        if (trial.errors().isEmpty()) {
            return all;
        }
        List<Edit> left = new ArrayList<>(doubtful);
        culprits(trial).forEach(number -> left.remove(all.get(number)));
        if (left.size() < doubtful.size()) {
            return thatCompile(sound, left);
        } else if (left.size() == 1) {
            return sound;
        }
        long line = trial.errors().get(0).getLineNumber();
        left.sort(Comparator.comparing(edit -> edit.distanceOfStatementFrom(line)));
        int suspects = Math.min(left.size() / 2, FIRST_SUSPECTS);
        List<Edit> others = thatCompile(sound, left.subList(suspects, left.size()));
        return thatCompile(others, left.subList(0, suspects));
    }

    /** Lists the numbers of the trial edits that caused a compilation's errors. */
    private static List<Integer> culprits(Compilation trial) {
        Map<String, List<Integer>> byKind = new HashMap<>();
        for (Diagnostic<?> error : trial.errors()) {
            int number = error.getSource() instanceof Source source
                    ? Edit.numberAt(source.text, (int) error.getPosition()) : -1;
            byKind.computeIfAbsent(error.getCode(), kind -> new ArrayList<>()).add(number);
        }
        byKind.values().removeIf(numbers -> numbers.contains(-1));
        return byKind.values().stream().flatMap(List::stream).toList();
    }

    private void putBehindSwitches(List<Edit> edits) {
        original.sources.forEach(Source::undoEdits);
        for (int number = 0; number < edits.size(); number++) {
            edits.get(number).putBehindSwitch(number);
        }
    }

    /** Adds a counter to a loop, so that we can stop it if an edit makes it endless. */
    private static void countPasses(Part part) {
        Tree body = Probes.loopBody(part.tree());
        if (body != null) {
            part.source().wrap(body, "{backtrackarcade.run.Switch.countPass(); ", "}");
        }
    }
}
