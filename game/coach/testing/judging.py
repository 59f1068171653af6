"""Learns a program's terms (how it moves and answers) from its tests, then judges each test."""

from collections.abc import Sequence
from dataclasses import replace

from game.coach.diagnosis.answer import Asked, Terms
from game.coach.following.board import EIGHT_WAYS, FOUR_WAYS, Moves
from game.coach.following.calls import TRUE
from game.coach.following.walk import Walk
from game.coach.testing.observed import Observed
from game.coach.testing.tests import Test

_NOTHING_ASKED = Asked()


def judge(tests: Sequence[Test], asked: Asked = _NOTHING_ASKED, like: Walk | None = None) -> Terms:
    """Learn the program's terms from the tests, judge each test by them, and return the terms."""
    runs = [test.run for test in tests if test.run]
    moves = FOUR_WAYS if asked.four_ways else _moves([run.walk for run in runs], like)
    terms = Terms(asked, like, moves)
    hold_to(tests, terms)
    if asked == _NOTHING_ASKED and any(run.may_share_output for run in runs):
        hold_to(tests, terms := replace(terms, shares_output=True))
    seen = Observed([test for test in tests if not test.is_excused], moves)
    looks_ahead = not any(run.board and run.board.finish in run.walk.calls.first_on for run in runs)
    terms = replace(terms, refusal=seen.refusal())
    for learn in seen.returned, seen.marks, seen.length, seen.path, seen.count, seen.fixed_words:
        terms = learn(terms)
    notices = seen.notices_the_exit(terms)
    terms = terms if notices else seen.only_result(terms)
    terms = replace(terms, notices_exit=notices, looks_ahead=looks_ahead and notices)
    hold_to(tests, terms)
    excuse_beyond_a_budget(tests, like)
    return terms


def hold_to(tests: Sequence[Test], terms: Terms) -> None:
    """Judge each test, using terms that have already been learned."""
    for test in tests:
        if test.run:
            test.run.judge(terms)
        # Those who move diagonally do not agree on whether they may squeeze between two walls.
        if terms.moves and not set(terms.moves) <= set(FOUR_WAYS):
            straight = tuple(move for move in terms.moves if move in FOUR_WAYS)
            test.is_excused |= bool(test.route(terms.moves)) != bool(test.route(straight))


def _moves(walks: list[Walk], like: Walk | None) -> Moves:
    """Return the smallest usual set of moves, such as four directions, that fits these walks."""
    choices: list[Moves] = []
    for board in [walk.board for walk in walks if walk.board][:1]:
        down, right = (
            1 if to >= at else -1
            for at, to in zip(board.start, board.finish or board.start, strict=True)
        )
        choices = [((down, 0), (0, right)), ((down, 0), (0, right), (down, right))]

    def explains(moves: Moves, walk: Walk) -> bool:
        if walk.is_a_loop and walk.board:
            seen = like.first_steps if like else set(FOUR_WAYS)
            return seen <= set(moves) and walk.stood_on <= walk.board.reach(moves)
        return walk.calls.steps.keys() & EIGHT_WAYS <= set(moves)

    fitting = (m for m in (*choices, FOUR_WAYS, EIGHT_WAYS) if all(explains(m, w) for w in walks))
    return next(fitting, FOUR_WAYS)


def excuse_beyond_a_budget(tests: Sequence[Test], like: Walk | None) -> None:
    """Excuse the tests that failed only for a rule about some number that the search carries.

    It may want a score, and refuse the exit. Or it may limit its steps, and miss long paths. That
    explains a failure only if the search went far there.
    """
    if not (like and like.has_a_counter and like.arrival is not None) or like.is_a_loop:
        return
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
