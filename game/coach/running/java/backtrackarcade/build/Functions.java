package backtrackarcade.build;

import java.util.*;
import javax.lang.model.element.*;

/** The numbered list of the student's methods and loops that we have added reporting code to. */
final class Functions {
    final List<Map<String, Object>> all = new ArrayList<>();
    /** How many searches each method has, with those in its lambdas. */
    private final Map<Element, Integer> searches = new HashMap<>();

    /** Adds a recursive method, a loop or the last loop's pass, and returns its number. */
    int add(Element method, int place, List<String> parameters, boolean answers, boolean loop) {
        Element owner = method.getEnclosingElement();
        Name name = (method.getKind() == ElementKind.CONSTRUCTOR ? owner : method).getSimpleName();
        int nth = searches.merge(method, loop ? 0 : 1, Integer::sum);
        all.add(Map.of("name", name, "full_name", owner + "." + method, "place", place,
                "parameters", parameters, "answers", answers, "loop", loop, "nth_search", nth));
        return all.size() - 1;
    }
}
