"""Runs every diagnosis on a run, and drops the faults that only result from another fault."""

from collections.abc import Iterator
from dataclasses import replace

from game.coach.diagnosis import endings, marks, moves, returns  # noqa: F401 (they fill the table)
from game.coach.diagnosis.findings import TABLE, Evidence, Finding, Symptom, diagnosis
from game.coach.running import protocol
from game.coach.running.transcript import Slip

_OF_TESTS = "wrong-answer", "through-wall", "never-marks", "off-edge", "wrong-start"
# For each kind of slip, the faults that it can cause.
_CAUSES = {
    protocol.SLIP_IN_MARK: ("never-marks", "dead-ends-marked", "too-slow"),
    protocol.SLIP_IN_TEST: _OF_TESTS,
    protocol.SLIP_IN_AXES: _OF_TESTS,
    protocol.SLIP_IN_ROWS: ("wrong-answer", "dead-ends-marked"),
    protocol.SLIP_IN_ANSWER: ("wrong-answer",),
}
_WORTH_SAYING = *_CAUSES.keys() - {protocol.SLIP_IN_AXES}, protocol.HARMLESS_SLIP


def diagnose(evidence: Evidence) -> list[Finding]:
    """Return a run's faults and then its advice, each in the order in which they happened."""
    seen = {
        code: seen for code, each in TABLE.items() if (seen := next(each.check(evidence), None))
    }
    outranked = {code for by, s in seen.items() if not s.advice for code in TABLE[by].outranks}
    faults = [
        code for code, symptom in seen.items() if not symptom.advice and code not in outranked
    ]
    for slip in _slips(evidence):
        for code in [code for code in faults if code in _CAUSES.get(slip.kind, ())][:1]:
            what = seen[code].message.partition(". ")[0].rstrip(".")
            seen[code] = replace(seen[code], message=f"{what}. {slip.message}", place=slip.place)
            faults.remove(code)
            if "slip" in seen and seen["slip"].place == slip.place:
                del seen["slip"]
    locate = evidence.walk.code.locate
    found = [
        Finding(code, s.message, *locate(s.place), s.moment, s.advice, s.traceback)
        for code, s in seen.items()
        if code not in outranked
    ]
    return sorted(found, key=lambda finding: (finding.advice, finding.moment))


@diagnosis("slip", "A line does not mean what it seems to")
def slip(evidence: Evidence) -> Iterator[Symptom]:
    for each in _slips(evidence):
        if each.kind in _WORTH_SAYING:
            yield Symptom(each.message, each.place, 1, advice=True)


@diagnosis("shared-default", "A default value keeps what is put in it")
def shared_default(evidence: Evidence) -> Iterator[Symptom]:
    for each in _slips(evidence) if evidence.maze else ():
        if each.kind == protocol.SLIP_IN_DEFAULT:
            yield Symptom(each.message, each.place, 1, advice=True)


def _slips(evidence: Evidence) -> list[Slip]:
    """Return the slips (lines that do not mean what they seem to) in the program's code.

    `[[0] * n] * n` counts only if the run used a grid that was made that way.
    """
    has_shared_rows = any(grid.get("shared") for grid in evidence.walk.reported.grids)
    slips = evidence.walk.code.slips
    return [slip for slip in slips if has_shared_rows or slip.kind != protocol.SLIP_IN_ROWS]
