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


TO_THE_LAST_COLUMN = """
grid = [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0], [1, 0, 1, 0, 0], [0, 0, 0, 1, 1]]
def count(r, c, seen):
    if r < 0 or c < 0 or r >= len(grid) or grid[r][c] == 1 or (r, c) in seen:
        return 0
    if c == len(grid[0]) - 1:
        return 1
    return sum(count(r + a, c + b, seen | {(r, c)}) for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1)))
print(count(0, 0, set()), "ways")
"""
OFF_THE_BOTTOM = """
grid = [[0, 1, 0, 0, 1], [0, 0, 0, 1, 1], [1, 1, 0, 0, 0], [0, 0, 0, 1, 0], [0, 1, 1, 1, 0]]
def drop(r, c):
    if r == len(grid):
        return True
    if r < 0 or c < 0 or c >= len(grid[0]) or grid[r][c] != 0:
        return False
    grid[r][c] = 2
    return drop(r + 1, c) or drop(r, c - 1) or drop(r, c + 1) or drop(r - 1, c)
print("It drops out" if drop(0, 0) else "It is stuck")
"""


@pytest.mark.parametrize(
    ("source", "side"), [(TO_THE_LAST_COLUMN, "column 4"), (OFF_THE_BOTTOM, "row 4")]
)
def test_a_side_is_an_exit_though_its_own_maze_meets_it_only_in_a_corner(source, side):
    _, verdict = put_to_the_test(source)
    assert verdict.summary.startswith("Right")
    assert f"It may stop at {side} too" in verdict.summary


def test_a_side_that_is_an_exit_stays_shut_in_a_larger_maze():
    _, verdict = put_to_the_test(TO_THE_LAST_COLUMN)
    larger = [test.maze for test in verdict.tests if test.maze.cols > 5]
    assert {"".join(row[-1] for row in maze.grid).count(".") for maze in larger} == {1}


def test_words_for_two_sides_are_no_path_that_ends_where_it_began():
    source = """
grid = [[1, 0, 1, 0, 0], [0, 0, 1, 1, 0], [1, 1, 1, 0, 1], [0, 0, 1, 1, 1], [1, 0, 0, 0, 0]]
def cross(r, c, seen):
    if r < 0 or r > 4 or c < 0 or grid[r][c] == 0 or (r, c) in seen:
        return False
    seen.add((r, c))
    steps = (0, 1), (1, 0), (-1, 0), (0, -1)
    return c == 4 or any(cross(r + a, c + b, seen) for a, b in steps)
print("You can cross from left to right" if cross(2, 0, set()) else "You cannot cross")
"""
    _, verdict = put_to_the_test(source)
    assert verdict.summary.startswith("Right")
    assert "Checked: its yes or no." in verdict.summary


def test_only_the_side_that_it_asks_about_is_named():
    rows = "S######", "..#####", "#......", "####.##", "#...###"
    _, verdict = put_to_the_test(on_grid(rows, "c == 6", SEARCH))
    assert "It may stop at column 6 too" in verdict.summary
