"""Finds the line to mend, by trying small edits until every test comes out right."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from statistics import mode

from game.coach.diagnosis.answer import Terms
from game.coach.diagnosis.findings import Finding
from game.coach.following.board import FOUR_WAYS
from game.coach.running.child import Child
from game.coach.running.language import Edit, ProgramError
from game.coach.testing.judging import judge
from game.coach.testing.tests import Test, hold_to, run_test
from game.jobs import Work, in_thread

SECONDS = 20  # after which it gives up
_FIRST_ROUND = 16  # tests, after which an edit's terms are learned for the first time
_SECONDS_A_TEST = 0.5  # of CPU time; an edit may well make a loop endless
_MOST_HOPEFUL = 12  # edits, that are compared when none mends everything
_MOST_COMPARED = 12  # failed tests, on which they are


@dataclass(frozen=True)
class Mend:
    """An edit that puts failed tests right, and spoils none of the others."""

    edit: Edit
    only: str = ""  # if some tests still fail, the code of the fault that it helps with

    @property
    def is_whole(self) -> bool:
        return not self.only

    def blame(self, finding: Finding) -> Finding:
        """Return the finding with the edit's line, if it is a fault that the edit helps with.

        The edit itself is added only if it mends everything.
        """
        if finding.advice or self.only not in ("", finding.code):
            return finding
        finding = replace(finding, source=self.edit.source, line=self.edit.line)
        if self.is_whole:
            return replace(finding, edit=self.edit)
        part = f"One small edit at line {self.edit.line} mends only some mazes. {self.edit.hint}"
        return replace(finding, message=f"{finding.message} {part}")


def locate(child: Child, tests: Sequence[Test], terms: Terms) -> Work[Mend | None]:
    """Return the first small edit that makes every test pass, or else the one that helps most.

    `tests` must already have been judged.
    """
    failed = sorted((test for test in tests if test.faults), key=lambda test: test.size)
    runs = [test.run for test in failed if test.run]
    if not runs:
        return None
    try:
        edits = yield from child.allow_edits(runs[0].function)
    except ProgramError:
        return None
    trials = _Trials(child, terms)
    # Most edits die on the first test, so those that have killed one are tried first.
    order = [*failed[:3], *(test for test in tests if test.counts and test not in failed[:3])]
    for number, edit in takewhile(trials.has_time, enumerate(edits)):
        if (yield from trials.passes_all(number, order)):
            return Mend(edit)
        yield number / len(edits)
    if not (best := (yield from trials.most_helpful(order))):
        return None
    number, mended = best
    return Mend(edits[number], only=mode(test.faults[0].code for test in mended))


class _Trials:
    """Runs tests again, with one of the program's edits made. Edits are known by their numbers."""

    def __init__(self, child: Child, terms: Terms) -> None:
        self._child, self._terms = child, terms
        self._deadline = time.monotonic() + SECONDS
        self._hopeful: dict[int, None] = {}  # the edits that have put some failed test right

    def has_time(self, _: object) -> bool:
        return time.monotonic() < self._deadline

    def passes_all(self, edit: int, tests: list[Test]) -> Work[bool]:
        """Whether this edit makes these tests pass, without just doing less than it did.

        A test that it fails is moved to the front of the list.
        """
        terms, again = self._terms, list[Test]()
        for test in tests:
            if not (yield from self._passes(edit, test, again)):
                tests.insert(0, tests.pop(tests.index(test)))
                return False
            if test.faults:
                self._hopeful[edit] = None
            if len(again) in (_FIRST_ROUND, len(tests)):
                learned = yield from in_thread(partial(judge, again, terms.asked, terms.like))
                says_less = len(again) == len(tests) and _says_less(learned, terms, again)
                if says_less or any(each.faults for each in again):
                    return False
        return (yield from in_thread(lambda: _ground_covered(tests) <= _ground_covered(again)))

    def most_helpful(self, tests: list[Test]) -> Work[tuple[int, list[Test]] | None]:
        """Return the edit that puts most failed tests right and spoils none, and those tests."""
        failed = [test for test in tests if test.faults]
        compared = failed[:: len(failed) // _MOST_COMPARED + 1]
        right = [test for test in tests if not test.faults]
        mended: dict[int, list[Test]] = defaultdict(list)
        for edit in takewhile(self.has_time, list(self._hopeful)[:_MOST_HOPEFUL]):
            for test in compared:
                mended[edit] += [test] * (yield from self._passes(edit, test, []))
        for edit in takewhile(self.has_time, sorted(mended, key=lambda e: -len(mended[e]))):
            is_a_help = 4 * len(mended[edit]) >= len(compared)
            if is_a_help and (yield from self.passes_all(edit, right + mended[edit])):
                return edit, mended[edit]
        return None

    def _passes(self, edit: int, test: Test, again: list[Test]) -> Work[bool]:
        """Run one test with this edit, add the result to `again`, and return whether it passed."""
        # What it says on every maze can be told only from several of them.
        known = replace(self._terms, fixed_words="", is_mute=False, refusal="")
        limits = test.launch.limits()
        seconds = max(_SECONDS_A_TEST, limits.idle_seconds - 2)
        launch = replace(test.launch, edit=edit, own_limits=replace(limits, idle_seconds=seconds))
        again.append(new := (yield from run_test(self._child, launch, known.like)))
        hold_to([new], known if len(known.moves or ()) >= 4 else _freer(known, again))
        is_silenced = test.review.output and not (new.review.output or test.faults)
        return new.counts and not (new.faults or is_silenced or _has_given_up(test, new))


def _has_given_up(old: Test, new: Test) -> bool:
    """Whether the edited program, on a maze with a path, has taken to saying no or giving none."""
    if not (new.run and old.route(new.run.terms.moves or ())):
        return False
    has_lost_its_path = old.run and old.run.given.path and not new.run.given.path
    return bool(has_lost_its_path or (new.run.answer is False and old.faults))


def _freer(terms: Terms, tests: list[Test]) -> Terms:
    """Return `terms` with the moves learned again, since an edit may add a missing direction."""
    return replace(terms, moves=judge(tests, terms.asked, terms.like).moves)


def _ground_covered(tests: list[Test]) -> set[object]:
    """Return the directions, rows and columns in which it searches, even if no path needs them."""
    walks = [test.run.walk for test in tests if test.run]
    covered: set[object] = {move for move in FOUR_WAYS if any(walk.takes(move) for walk in walks)}
    for walk in walks:
        cells = walk.stood_on_first & walk.board.reach(FOUR_WAYS) if walk.board else set()
        covered.update(line for row, col in cells for line in (("row", row), ("column", col)))
    return covered


def _says_less(new: Terms, old: Terms, tests: list[Test]) -> bool:
    """Whether the edited program passes only because it has lost an answer that we check."""
    answers = ("returns_answer", "refusal", "path", "marks", "length", "gives_all_paths")
    has_fewer_answers = any(getattr(old, name) and not getattr(new, name) for name in answers)
    has_fewer_answers |= old.no_value is not None and new.no_value is None
    is_still_mute = not new.notices_exit or (new.is_mute and bool(old.fixed_words))
    return has_fewer_answers or is_still_mute or not all(t.counts for t in tests)
