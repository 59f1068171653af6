"""Lists small edits that might fix a bug in a student's Python search, the likeliest first."""

import ast
import warnings
from collections import defaultdict
from collections.abc import Sequence

from game.coach.running.language import Edit, SourceFile
from game.coach.running.python.child.call_graph import CallGraph
from game.coach.running.python.edits.change import Change, apply
from game.coach.running.python.edits.expressions import changes_in_expressions
from game.coach.running.python.edits.scope import Scope
from game.coach.running.python.edits.statements import changes_in_statements

MOST_EDITS = 700


def edits_for(name: str, sources: Sequence[SourceFile]) -> list[tuple[Edit, str]]:
    """List the edits to try in the function `name` and its helpers.

    Each edit is paired with the whole text of the edited file.
    """
    trees, graph = {}, CallGraph()
    for source in sources:
        try:
            with warnings.catch_warnings(action="ignore"):
                trees[source] = ast.parse(source.text)
        except (SyntaxError, ValueError):  # it may be for a newer Python than ours
            continue
        graph.add(trees[source], 0)
    groups = [
        (source, each) for source in trees for each in _groups(Scope(trees[source], name, graph))
    ]
    groups.sort(key=lambda group: group[1][0].rank)
    edits: dict[str, Edit] = {}
    for source, changes in groups[:MOST_EDITS]:
        edit, text = apply(changes, source)
        if text != source.text:
            edits.setdefault(text, edit)
    return [(edit, text) for text, edit in edits.items()]


def _groups(scope: Scope) -> list[list[Change]]:
    """Return the groups of changes to try; each group becomes one edit.

    Every change is tried alone. Related changes, such as the same fix in all four directions, are
    also tried together.
    """
    changes = [*changes_in_expressions(scope), *changes_in_statements(scope)]
    families: dict[str, list[Change]] = defaultdict(list)
    for change in changes:
        families[change.family].append(change)
    together = [members for family, members in families.items() if family and len(members) > 1]
    return [[change] for change in changes] + together
