"""Looks in a program's tests for a rule about some number, such as a limit on its steps."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

from game.coach.diagnosis.answer import Terms
from game.coach.following.board import Moves
from game.coach.following.calls import TRUE
from game.coach.following.walk import Walk
from game.coach.testing.tests import Test
from game.maze.model import Cell

_SMALLEST_LIMIT = 3  # steps; a search that gets no further is just stuck
_SHARE_AT_THE_LIMIT = 2 / 3


def limit_on_steps(tests: Sequence[Test], moves: Moves, like: Walk) -> int | None:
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
            return longest_found or steps - 1
    return None


def excuse_beyond_a_budget(tests: Sequence[Test], terms: Terms) -> bool:
    """Excuse the tests that failed only for a rule about some number that the search carries.

    It may want a score, and refuse the exit. Or it may limit its steps, and miss long paths. That
    explains a failure only if the search went far there. Return whether it missed any path so.
    """
    like = None if terms.most_steps else terms.like  # if we know its limit, it is held to that
    if not (like and like.has_a_counter and like.arrival is not None) or like.is_a_loop:
        return False
    runs = [(test, test.run) for test in tests if test.run]
    deepest = max((run.depth for _, run in runs), default=0)
    longest = max((run.calls for _, run in runs), default=0)
    missed: dict[Test, bool] = {}  # whether each went far enough
    for test, run in runs:
        walk, codes = run.walk, [fault.code for fault in test.faults]
        is_a_no = codes == ["wrong-answer"] and not run.answer
        if is_a_no and walk.arrivals:
            test.is_excused |= TRUE in like.calls.answers and TRUE not in walk.calls.answers
        elif is_a_no:  # some steps may cost more than others, and those into dead ends may count
            missed[test] = 2 * run.depth > deepest or 2 * run.calls > longest
        elif codes == ["wrong-count"]:  # it tries every path, so it must have met its limit
            missed[test] = run.depth >= deepest - 1
    for test in missed if all(missed.values()) else ():
        test.is_excused = True
    return bool(missed) and all(missed.values())
