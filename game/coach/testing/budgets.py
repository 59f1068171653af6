"""Looks in a program's tests for limits of its own: on its steps, or on what it prints."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from math import inf

from game.coach.diagnosis.answer import Terms
from game.coach.following.board import Moves
from game.coach.following.calls import TRUE
from game.coach.following.claims import PRINTED
from game.coach.following.walk import Walk
from game.coach.testing.tests import Test, hold_to
from game.maze.model import Cell

_SMALLEST_LIMIT = 3  # steps; a search that gets no further is just stuck
_FEWEST_AT_THE_LIMIT = 3  # tests
_SHARE_AT_THE_LIMIT = 2 / 3


def allow_for_limits(tests: Sequence[Test], terms: Terms) -> Terms:
    """Return `terms` with any limits that these judged tests show, and judge the tests by those."""
    if not (like := terms.like):
        return terms  # an assignment's mazes are for a program with no limits
    if most_steps := _limit_on_steps(tests, terms.moves or (), like):
        hold_to(tests, terms := replace(terms, most_steps=most_steps, gives_all_paths=False))
    if _cuts_long_paths(tests, terms):
        hold_to(tests, terms := replace(terms, cuts_long_paths=True))
    has_a_budget = not terms.most_steps and _excuse_beyond_a_budget(tests, like)
    return replace(terms, has_a_budget=terms.has_a_budget or has_a_budget)


def _cuts_long_paths(tests: Sequence[Test], terms: Terms) -> bool:
    """Whether it prints only so many cells or moves at once, and cuts or wraps each longer path."""
    if not (terms.path and terms.path[0] == PRINTED):
        return False
    sizes, shortest_cut, longest_whole = set(), inf, 0
    for test in tests:
        if test.run and test.counts and (route := test.route()):
            [first, *_] = test.run.claims.paths.get(terms.path, [[]])
            if test.run.given.flaw:
                sizes.add(len(first))
                shortest_cut = min(shortest_cut, max(len(route), len(test.run.walk.path)))
            else:
                longest_whole = max(longest_whole, len(first))
    is_a_limit = len(sizes) == 1 and _SMALLEST_LIMIT < min(sizes) < shortest_cut
    return is_a_limit and longest_whole < shortest_cut


def _limit_on_steps(tests: Sequence[Test], moves: Moves, like: Walk) -> int | None:
    """Return how many steps the program allows itself, or None if it shows no such limit.

    The sign is that, where it misses a path, it gives up the same number of steps along it.
    """
    missed: dict[int, set[tuple[Cell, ...]]] = defaultdict(set)  # paths, by the steps taken on them
    longest_found = 0
    for test in tests:
        if not (test.run and test.counts and (route := test.route(moves))):
            continue
        walk = test.run.walk
        if walk.arrival is not None and not test.faults:
            longest_found = max(longest_found, len(route) - 1)
        elif [fault.code for fault in test.faults] == ["wrong-answer"]:
            steps = len(list(takewhile(set(walk.gone_on_from).__contains__, route)))
            missed[steps if steps < len(route) - 1 else 0].add(tuple(route))  # 0: only the exit
    for steps, routes in missed.items() if longest_found or like.has_a_counter else ():
        is_usual = len(routes) > max(1, _SHARE_AT_THE_LIMIT * sum(map(len, missed.values())))
        if is_usual and steps >= max(_SMALLEST_LIMIT, longest_found):
            stops_before_the_exit = any(len(route) - 1 == steps for route in missed.get(0, ()))
            return longest_found if longest_found and not stops_before_the_exit else steps - 1
    return None


def _excuse_beyond_a_budget(tests: Sequence[Test], like: Walk) -> bool:
    """Excuse the tests that failed only for a rule about some number that the search carries.

    It may want a score, and refuse the exit. Or it may limit its steps, and miss long paths. That
    explains a failure only if the search went far there. Return whether it missed any path so.
    """
    if not (like.has_a_counter and (like.arrival is not None or like.is_a_loop)):
        return False
    runs = [(test, test.run) for test in tests if test.run]
    deepest = max((run.depth for _, run in runs), default=0)
    longest = max((run.calls for _, run in runs), default=0)
    at_longest = sum(run.calls == longest for _, run in runs)
    missed: dict[Test, bool] = {}  # whether each went far enough
    for test, run in runs:
        walk, codes = run.walk, [fault.code for fault in test.faults]
        is_a_no = codes == ["wrong-answer"] and not run.answer
        if like.is_a_loop:  # it must have stopped at the very pass at which others did
            is_at_the_limit = run.calls == longest and at_longest >= _FEWEST_AT_THE_LIMIT
            missed |= {test: is_at_the_limit} if is_a_no else {}
        elif is_a_no and walk.arrivals:
            test.is_excused |= TRUE in like.calls.answers and TRUE not in walk.calls.answers
        elif is_a_no:  # some steps may cost more than others, and those into dead ends may count
            missed[test] = 2 * run.depth > deepest or 2 * run.calls > longest
        elif codes == ["wrong-count"]:  # it tries every path, so it must have met its limit
            missed[test] = run.depth >= deepest - 1
    for test in missed if all(missed.values()) else ():
        test.is_excused = True
    return bool(missed) and all(missed.values())
