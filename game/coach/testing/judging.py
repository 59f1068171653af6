"""Learns a program's terms (how it moves and answers) from its tests, then judges each test."""

from collections.abc import Sequence
from dataclasses import replace

from game.coach.diagnosis.answer import Asked, Terms
from game.coach.following.board import EIGHT_WAYS, FOUR_WAYS, Moves
from game.coach.following.walk import Walk
from game.coach.testing.budgets import allow_for_limits
from game.coach.testing.observed import Observed
from game.coach.testing.tests import Test, hold_to
from game.coach.testing.unread import fixed_number, unread_answer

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
    terms = replace(terms, refusal=seen.refusal())
    for learn in seen.returned, seen.marks, seen.length, seen.path, seen.count, seen.fixed_words:
        terms = learn(terms)
    notices = seen.notices_the_exit(terms)
    terms = terms if notices else seen.only_result(terms)
    terms = replace(terms, notices_exit=notices, looks_ahead=seen.looks_ahead and notices)
    terms = replace(
        terms, unread=unread_answer(seen, terms), fixed_number=fixed_number(seen, terms)
    )
    hold_to(tests, terms)
    return allow_for_limits(tests, terms)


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
