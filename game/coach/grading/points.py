"""Turns a program's test results into points for each *thing* asked for, such as "loops".

Each maze tests one thing, and a mistake is paid for once: under the first thing that shows it.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from game.coach.grading.assignment import THINGS
from game.coach.grading.suite import Case

OTHER_MAZE, BAD_MENU = "other-maze", "bad-menu"  # faults that only the grader finds

_WAYS_OF_INPUT = "file", "stdin", "menu"
# These faults belong to one thing, on whichever maze they show. Any second choice follows.
_THING_OF_FAULT = {
    "dead-ends-marked": ["path"],
    "path-not-shown": ["path"],
    "wrong-path": ["path"],
    "wrong-count": ["path"],
    "wrong-length": ["steps", "path"],
    "no-recursion": ["recursion"],
}


def is_about_the_search(fault: str) -> bool:
    """Tell whether a fault means that the search itself went wrong on a maze.

    The other faults are about the path shown, the number of steps, or not using recursion.
    """
    return fault not in _THING_OF_FAULT


@dataclass(frozen=True)
class Result:
    """How a program did on one maze."""

    case: Case | None  # None for a choice from its menu
    faults: frozenset[str]  # the codes of the findings that fail the maze
    was_stopped: bool  # at a limit, before it could answer
    has_searched: bool  # it went on from its start, by recursion or by a loop
    way: str = ""  # "file", "stdin" or "menu", if this test was only of that way of input

    @property
    def is_unfinished(self) -> bool:
        """Whether the program was stopped before it could answer, but had made no mistake."""
        return self.was_stopped and not self.faults


@dataclass(frozen=True)
class Mark:
    """The points available and earned for one part of the assignment, such as "loops"."""

    thing: str
    points: int
    earned: float
    detail: str  # why it earned that

    @property
    def title(self) -> str:
        return THINGS[self.thing]


def marks_for(results: list[Result], points: Mapping[str, int]) -> list[Mark]:
    """Return the points earned for each part of the assignment that some maze has tested."""
    marks: list[Mark] = []
    paid_for: set[str] = set()
    for thing, faults in _faults_by_thing(results, points).items():
        stands_alone = faults and thing in ("recursion", *_WAYS_OF_INPUT)
        if marks and not marks[0].earned and not stands_alone:
            share, detail = 0.0, "it must first find a path where there is one"
        elif faults:
            share, detail = _share(faults, paid_for)
        else:
            continue
        marks.append(Mark(thing, points[thing], share * points[thing], detail))
        paid_for = paid_for.union(*faults) - {OTHER_MAZE}  # each way of input has to work
    return marks


def _share(faults: list[set[str]], paid_for: set[str]) -> tuple[float, str]:
    """Return the fraction of one thing's points that is earned (1, 0.5 or 0), and the reason.

    `faults` has a set for each maze. `paid_for` holds the faults that have already cost points.
    """
    right, tried = faults.count(set()), len(faults)
    detail = f"right on {right} of {tried} maze{'s' * (tried != 1)}"
    if right == tried:
        return 1, detail
    if 4 * right < tried:
        return 0, detail
    if paid_for.issuperset(set().union(*faults)):
        return 1, f"{detail}; the rest show a fault that is counted above"
    return 0.5, detail


def _faults_by_thing(results: list[Result], points: Mapping[str, int]) -> dict[str, list[set[str]]]:
    """Sort the faults by the thing that they count against, such as "loops" or "path".

    Each thing that has points maps to a list, with one set of faults for each maze that tests it.
    """
    found: dict[str, list[set[str]]] = {thing: [] for thing in THINGS}
    # What all the mazes have, as when they share the program's own border, tells none apart.
    common = set(THINGS).intersection(*(r.case.features for r in results if r.case and not r.way))
    kinds = points.keys() - common - {"rooms"} | {"solvable", "unsolvable"}
    for result in results:
        faults = set(filter(is_about_the_search, result.faults))
        if result.way or not result.case:
            found[result.way].append(faults)
            continue
        features = result.case.features
        kind = next(feature for feature in features if feature in kinds)
        if "rooms" in features and not faults:
            found["rooms"].append({"unmarks"} if result.was_stopped else set())
        if result.is_unfinished:
            continue
        if kind != "borders" and "borders" in features and "borders" in points:
            found["borders"].append(faults & {"off-edge"})
            if "off-edge" in faults:
                continue
        found[kind].append(faults)
        has_a_path = "solvable" in features and not faults
        tested = {"path": has_a_path, "steps": has_a_path, "recursion": result.has_searched}
        for thing, is_tested in tested.items():
            against = {fault for fault in result.faults if _thing_of(fault, points) == thing}
            if against or is_tested:
                found[thing].append(against)
    return {thing: found[thing] for thing in THINGS if thing in points}


def _thing_of(fault: str, points: Mapping[str, int]) -> str | None:
    return next((thing for thing in _THING_OF_FAULT.get(fault, ()) if thing in points), None)
