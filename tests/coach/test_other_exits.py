"""A program may take a whole row or column for its exit. The verdict says what that left out."""

import pytest

from game.coach.diagnosis.review import NO_FAULTS
from tests.coach.own_mazes import ALL_PATHS, ROWS, SEARCH
from tests.coach.reviewing import codes, put_to_the_test
from tests.coach.solvers import bug

pytestmark = pytest.mark.usefixtures("few_tests")


def on_grid(rows, exit_test, source):
    source = bug('grid[r][c] == "F"', exit_test, bug(str(ROWS), str(rows), source))
    return source.replace("< 5", f"< {len(rows)}").replace("< 7", f"< {len(rows[0])}")


def test_a_search_that_prints_each_path_to_two_sides_is_a_search_and_is_not_accused():
    rows = "S...", "#.#.", "....", ".#.."
    review, verdict = put_to_the_test(on_grid(rows, "r == 3 or c == 3", ALL_PATHS))
    assert (verdict.run.kind, review.status) == ("recursion", NO_FAULTS)
    assert "It may stop at row 3 or column 3 too" in verdict.summary


def test_a_side_along_which_it_has_walked_is_no_exit():
    rows = "S...###", ".##.###", ".#.....", "####.##", "#...###"
    _, verdict = put_to_the_test(on_grid(rows, "c == 6", SEARCH))
    assert verdict.summary.startswith("Right")
    assert verdict.run.board.exit_lines.isdisjoint([(0, 0), (1, 0)])


def test_a_cell_that_is_kept_out_of_reach_is_named():
    _, verdict = put_to_the_test(bug('in "#v":', 'in "#v" or (r, c) == (2, 2):', SEARCH))
    assert "It may stop at (2, 2) too" in verdict.summary


def test_a_function_that_returns_nothing_is_advised_of_a_wall_on_its_exit():
    source = """
grid = [[1, 1, 0, 1], [1, 1, 1, 0], [0, 1, 0, 1], [1, 1, 1, 1]]
def walk(moves, r, c):
    if r == 3 and c == 3:
        print(moves)
    elif r < 4 and c < 4 and grid[r][c]:
        walk(moves + "D", r + 1, c)
        walk(moves + "R", r, c + 1)
walk("", 0, 0)
"""
    _, verdict = put_to_the_test(source)
    assert codes(verdict.run.advice) == ["through-wall"]
