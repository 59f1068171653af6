"""Finds the line to mend, by trying small edits until every test comes out right."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.coach.diagnosis.answer import Terms
from game.coach.running.child import Child
from game.coach.running.language import Edit, ProgramError
from game.coach.testing.judging import hold_to, judge
from game.coach.testing.tests import Test, run_test
from game.jobs import Work, in_thread

SECONDS = 20  # after which it gives up
_FIRST_ROUND = 16  # tests, after which an edit's terms are learned for the first time
_SECONDS_A_TEST = 0.5  # of CPU time; an edit may well make a loop endless


def locate(child: Child, tests: Sequence[Test], terms: Terms) -> Work[Edit | None]:
    """Return the first small edit to the program that makes every test pass, or None.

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
    # Most edits die on the first test, so those that have killed one are tried first.
    order = [*failed[:3], *(test for test in tests if test.counts and test not in failed[:3])]
    deadline = time.monotonic() + SECONDS
    for number, edit in enumerate(edits):
        if time.monotonic() > deadline:
            break
        if (yield from _mends(child, number, order, terms)):
            return edit
        yield number / len(edits)
    return None


def _mends(child: Child, edit: int, tests: list[Test], terms: Terms) -> Work[bool]:
    """Whether this edit makes every test pass, without just removing a move or an answer."""
    # What it says on every maze can be told only from several of them.
    known = replace(terms, fixed_words="", is_mute=False, refusal="")
    again: list[Test] = []
    for test in tests:
        limits = test.launch.limits()
        seconds = max(_SECONDS_A_TEST, limits.idle_seconds - 2)
        launch = replace(test.launch, edit=edit, own_limits=replace(limits, idle_seconds=seconds))
        again.append((yield from run_test(child, launch, terms.like)))
        hold_to(again[-1:], known if len(terms.moves or ()) >= 4 else _freer(known, again))
        is_silenced = test.review.output and not (again[-1].review.output or test.faults)
        run = again[-1].run
        has_given_up = run and run.answer is False and test.route(run.terms.moves or ())
        if (
            again[-1].faults
            or not again[-1].counts
            or is_silenced
            or (has_given_up and test.faults)
        ):
            tests.insert(0, tests.pop(tests.index(test)))
            return False
        if len(again) in (_FIRST_ROUND, len(tests)):
            learned = yield from in_thread(partial(judge, again, terms.asked, terms.like))
            is_last = len(again) == len(tests)
            if any(each.faults for each in again) or (
                is_last and _is_easier(learned, terms, again)
            ):
                return False
    return True


def _freer(terms: Terms, tests: list[Test]) -> Terms:
    """Return `terms` with the moves learned again, since an edit may add a missing direction."""
    return replace(terms, moves=judge(tests, terms.asked, terms.like).moves)


def _is_easier(new: Terms, old: Terms, tests: list[Test]) -> bool:
    """Whether the edited program passes only because it lost a move, or an answer we check."""
    has_fewer_moves = len(new.moves or ()) < min(len(old.moves or ()), 4)
    answers = ("returns_answer", "refusal", "path", "marks", "length", "gives_all_paths")
    has_fewer_answers = any(getattr(old, name) and not getattr(new, name) for name in answers)
    has_fewer_answers |= old.no_value is not None and new.no_value is None
    is_still_mute = not new.notices_exit or (new.is_mute and bool(old.fixed_words))
    return has_fewer_moves or has_fewer_answers or is_still_mute or not all(t.counts for t in tests)
