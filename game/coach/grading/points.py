"""Turns a program's results on its mazes into points for each thing that was asked.

Each maze tests one thing, and a mistake is paid for once: under the first thing that shows it.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from game.coach.diagnosis import findings as codes
from game.coach.diagnosis.findings import Finding
from game.coach.grading.assignment import THINGS
from game.coach.grading.suite import Case
from game.coach.grading.wording import OTHER_MAZE, PATH_NOT_SHOWN

_WAYS_OF_INPUT = "file", "stdin", "menu"
# These faults belong to one thing, on whichever maze they show. Its second choice follows.
_THING_OF_FAULT = {
    codes.DEAD_ENDS_MARKED: ["path"],
    PATH_NOT_SHOWN: ["path"],
    "wrong-path": ["path"],
    "wrong-length": ["steps", "path"],
    codes.NO_RECURSION: ["recursion"],
}


@dataclass(frozen=True)
class Result:
    """How a program did on one maze."""

    case: Case
    findings: list[Finding]
    faults: frozenset[str]  # the codes of the findings that fail the maze
    was_stopped: bool = False  # at a limit, before it could answer
    way: str = ""  # "file", "stdin" or "menu", if this test was only of that way of input

    @property
    def is_unfinished(self) -> bool:
        """It was too slow for us to learn its answer, and did nothing wrong."""
        return self.was_stopped and not self.faults


@dataclass(frozen=True)
class Mark:
    """The points for one thing."""

    thing: str
    points: int
    earned: float
    detail: str  # why it earned that

    @property
    def title(self) -> str:
        return THINGS[self.thing]


def marks_for(results: list[Result], points: Mapping[str, int]) -> list[Mark]:
    """A mark for each thing that has points, unless no maze tested it."""
    marks: list[Mark] = []
    paid_for: set[str] = set()
    for thing, faults in _faults_by_thing(results, points).items():
        if marks and not marks[0].earned and thing not in ("recursion", *_WAYS_OF_INPUT):
            share, detail = 0.0, "it must first find a path where there is one"
        elif faults:
            share, detail = _share(faults, paid_for, thing)
        else:
            continue
        marks.append(Mark(thing, points[thing], share * points[thing], detail))
        paid_for = paid_for.union(*faults) - {OTHER_MAZE}  # each way of input has to work
    return marks


def _share(faults: list[set[str]], paid_for: set[str], thing: str) -> tuple[float, str]:
    """How much of a thing's points it earns, and why: all, half or none."""
    right, tried = faults.count(set()), len(faults)
    detail = f"right on {right} of {tried} maze{'s' * (tried != 1)}"
    if right == tried:
        return 1, detail
    if thing == "recursion":
        return float(2 * right > tried), detail  # a maze of two cells needs none
    if 4 * right < tried:
        return 0, detail
    if paid_for.issuperset(set().union(*faults)):
        return 1, f"{detail}; the rest show a fault that is counted above"
    return 0.5, detail


def _faults_by_thing(results: list[Result], points: Mapping[str, int]) -> dict[str, list[set[str]]]:
    """For each thing, the faults against it on each of the mazes that test it."""
    found: dict[str, list[set[str]]] = {thing: [] for thing in THINGS}
    # What all the mazes have, as when they share the program's own border, tells none apart.
    common = set(THINGS).intersection(*(result.case.features for result in results))
    telling = points.keys() - common | {"solvable", "unsolvable"}
    for result in results:
        features = result.case.features
        faults = set(result.faults - _THING_OF_FAULT.keys())
        kind = next(feature for feature in features if feature in telling - {"rooms"})
        if result.way:
            found[result.way].append(faults)
            continue
        if "rooms" in features and not faults:
            found["rooms"].append({codes.UNMARKS} if result.was_stopped else set())
        if result.is_unfinished:
            continue
        if "borders" in features and "borders" in points and kind != "borders":
            found["borders"].append(faults & {codes.OFF_EDGE})
            if codes.OFF_EDGE in faults:
                continue
        found[kind].append(faults)
        has_a_path = "solvable" in features and not faults
        for thing in "path", "steps", "recursion":
            against = {code for code in result.faults if _thing_of(code, points) == thing}
            if against or has_a_path or (thing == "recursion" and OTHER_MAZE not in faults):
                found[thing].append(against)
    return {thing: found[thing] for thing in points}


def _thing_of(fault: str, points: Mapping[str, int]) -> str | None:
    return next((thing for thing in _THING_OF_FAULT.get(fault, ()) if thing in points), None)
