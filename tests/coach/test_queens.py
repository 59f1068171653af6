"""Queens that are kept in one list are drawn on a board."""

import pytest

from tests.coach.reviewing import as_it_is, queens_of, recorded
from tests.coach.solvers import bug

IS_SAFE = """
def is_safe(above, col):
    return all(abs(col - c) not in (0, len(above) - r) for r, c in enumerate(above))
"""
IN_PLACE = f"""{IS_SAFE}
cols = [-1] * 8
def place(row):
    for col in range(8):
        if row < 8 and is_safe(cols[:row], col):
            cols[row] = col
            if place(row + 1):
                return True
            cols[row] = -1
    return row == 8
place(0)
"""
GROWING = f"""{IS_SAFE}
def place(cols):
    for col in range(8):
        if is_safe(cols, col):
            cols.append(col)
            if place(cols):
                return True
            cols.pop()
    return len(cols) == 8
place([])
"""
COPIED = f"""{IS_SAFE}
def place(cols):
    if len(cols) == 8:
        raise SystemExit
    for col in range(8):
        if is_safe(cols, col):
            place(cols + (col,))
place(())
"""
FROM_ONE = f"""{IS_SAFE}
def place(cols, row):
    for col in range(1, 9):
        if is_safe(cols[1:row], col):
            cols[row] = col
            if row == 8 or place(cols, row + 1):
                return True
place([0] * 9, 1)
"""
FORMS = {
    "in place": IN_PLACE,
    "None for no queen": IN_PLACE.replace("-1", "None"),
    "never cleared": bug("cols[row] = -1", "pass", bug("[-1]", "[0]", IN_PLACE)),
    "cleared to 0": IN_PLACE.replace("-1", "0"),
    "growing": GROWING,
    "copied": COPIED,
    "from 1, and the last without a call": FROM_ONE,
}


@pytest.mark.parametrize("name", FORMS)
def test_each_queen_is_put_down_and_taken_back_until_the_first_solution_stands(name):
    [run] = as_it_is(FORMS[name]).runs
    boards = list(queens_of(run))
    assert (run.kind, run.board.rows, run.board.cols, run.findings) == ("board", 8, 8, [])
    assert boards[4:7] == [[0, 2, 4, 1, 3], [0, 2, 4, 1], [0, 2, 4, 1, 7]]
    assert boards[-1] == [0, 4, 7, 5, 2, 6, 1, 3]


@pytest.mark.parametrize(
    "source",
    [
        "def mix(done):\n    [mix(done + [n]) for n in range(4) if n not in done]\nmix([])",
        "def evens(done):\n    if len(done) < 6:\n        evens(done + [2 * len(done)])\nevens([])",
    ],
    ids=["permutations", "even numbers"],
)
def test_another_list_of_numbers_gets_no_board(source):
    assert [run.kind for run in as_it_is(source).runs] == [None]


def test_a_list_of_eight_numbers_is_shown_whole_as_it_changes_in_place():
    [run] = as_it_is(IN_PLACE).runs
    shown = [variables["cols"] for _, variables in recorded(run).trace.detail.shared if variables]
    assert (shown[1], shown[-1]) == ("[0, -1, -1, -1, -1, -1, -1, -1]", "[0, 4, 7, 5, 2, 6, 1, 3]")
