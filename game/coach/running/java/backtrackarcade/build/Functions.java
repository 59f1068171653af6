package backtrackarcade.build;

import java.util.*;
import javax.lang.model.element.*;

/** The numbered list of the student's methods and loops that we have added reporting code to. */
final class Functions {
    final List<Map<String, Object>> all = new ArrayList<>();

    /** Adds a recursive method, a loop or a loop's pass, and returns its number. */
    int add(Element method, int place, List<String> parameters, boolean answers, boolean loop,
            int nthLoop) {
        Element owner = method.getEnclosingElement();
        Name name = (method.getKind() == ElementKind.CONSTRUCTOR ? owner : method).getSimpleName();
        all.add(Map.of("name", name, "full_name", owner + "." + method, "place", place,
                "parameters", parameters, "answers", answers, "loop", loop, "nth_loop", nthLoop));
        return all.size() - 1;
    }
}
