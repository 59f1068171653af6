"""Says how many tests a search may have: fewer if it is large or slow, and perhaps none."""

from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.following.board import EIGHT_WAYS
from game.coach.testing.batch import MOST_TESTS
from game.coach.testing.tests import UntestableError

MOST_CELLS = 250_000  # in all of one program's tests together
MOST_CALLS = 1_000_000  # likewise, if each takes as many as its own maze
FEWEST_TESTS = 4  # that are worth making


def allowance_for(run: Run, review: Review) -> int:
    """Return how many tests a run may have, or raise UntestableError if it can have none."""
    board = run.board
    assert board
    if run.walk.missing_exit:
        raise UntestableError("its maze has no exit")
    if run.ending.was_calling and not run.faults:
        raise UntestableError("it takes too long on its own maze")
    if board.has_thin_walls:
        raise UntestableError("its walls lie between its cells")
    if (most := MOST_CELLS // (board.rows * board.cols)) < FEWEST_TESTS:
        raise UntestableError(f"its maze has more than {MOST_CELLS // FEWEST_TESTS:,} cells")
    if run.walk.leaps or (run.walk.first_steps.difference(EIGHT_WAYS) and not run.faults):
        raise UntestableError("it makes moves of more than one cell")
    if (
        run.walk.is_a_loop
        and not (run.faults or board.is_wall(board.start))
        and run.walk.stood_on - board.reach(EIGHT_WAYS)
    ):
        raise UntestableError("it goes where our reading of its maze says that it cannot")
    calls = sum(each.calls for each in review.runs if not each.limit)
    if calls > MOST_CALLS // FEWEST_TESTS:
        raise UntestableError(f"it makes more than {MOST_CALLS // FEWEST_TESTS:,} calls")
    return min(most, MOST_TESTS, MOST_CALLS // max(calls, 1))
