"""A maze that is written out in the code is replaced by others, of other sizes and shut ends."""

import pytest

from game.coach.diagnosis.review import NO_FAULTS, Review
from game.coach.running.program import Launch, Program
from game.coach.testing.tester import Tester
from game.jobs import run_to_end
from tests.coach.own_mazes import SEARCH
from tests.coach.reviewing import codes, put_to_the_test, write
from tests.coach.solvers import bug

pytestmark = pytest.mark.usefixtures("few_tests")

NUMBERS = "[[1, 0, 0, 0], [1, 1, 0, 1], [0, 1, 0, 0], [1, 1, 1, 1]]"
INSIDE = "0 <= r < len(grid) and 0 <= c < len(grid[0])"
SWAPPED = "0 <= r < len(grid[0]) and 0 <= c < len(grid)"
RAT = f'''"""A rat in a maze.

It begins at the top left.
"""
from __future__ import annotations
grid = {NUMBERS}
seen = set()
def walk(r, c):
    if {INSIDE} and str(grid[r][c]) == "1" and (r, c) not in seen:
        seen.add((r, c))
        if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
            return True
        return walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1)
    return False
print("No path" if walk(0, 0) == False else "Solved")
'''
JAVA_RAT = """
public class Rat {
    @SuppressWarnings({"unused", "static", "fallthrough"})
    static int[][] grid = {{1, 0, 0, 0}, {1, 1, 0, 1}, {0, 1, 0, 0}, {1, 1, 1, 1}};
    static boolean[][] seen = new boolean[grid.length][grid[0].length];
    static boolean walk(int r, int c) {
        if (r < 0 || c < 0 || r >= grid[0].length || c >= grid.length) return false;
        if (grid[r][c] == 0 || seen[r][c]) return false;
        seen[r][c] = true;
        if (r == grid.length - 1 && c == grid[0].length - 1) return true;
        return walk(r + 1, c) || walk(r, c + 1) || walk(r - 1, c) || walk(r, c - 1);
    }
    public static void main(String[] args) {
        System.out.println(walk(0, 0) ? "Solved" : "No path");
    }
}
"""


def sizes(verdict):
    return {(test.maze.rows, test.maze.cols) for test in verdict.tests}


@pytest.mark.parametrize(
    "literal",
    [
        NUMBERS,
        '("1000", "1101", "0100", "1111")',
        '[list("1000"), list("1101"), list("0100"), list("1111")]',
        '"""\n1000\n1101\n0100\n1111\n""".split()',
    ],
)
def test_swapped_bounds_show_on_an_oblong_maze(literal):
    source = RAT.replace(NUMBERS, literal)
    review, right = put_to_the_test(source, locates=False)
    assert (review.status, sizes(right)) == (NO_FAULTS, {(4, 4), (8, 8), (4, 12), (12, 4)})
    _, wrong = put_to_the_test(bug(INSIDE, SWAPPED, source), locates=False)
    assert {(test.maze.rows, test.maze.cols) for test in wrong.failed} == {(4, 12), (12, 4)}


@pytest.mark.parametrize("are_rows_texts", [False, True])
def test_swapped_bounds_show_in_java_too(are_rows_texts):
    source = JAVA_RAT
    if are_rows_texts:
        table = source[source.index("int[][] grid") : source.index(";")]
        source = bug(table, 'String[] grid = new String[] {"1000", "1101", "0100", "1111"}', source)
        source = bug("grid[r][c] == 0", "grid[r].charAt(c) == '0'", source)
        source = source.replace("grid[0].length", "grid[0].length()")
    review = run_to_end(Review(Program.find(write(source, "Rat.java")), Launch()).work())
    [verdict] = run_to_end(Tester(review).work(locates=False))
    assert {(test.maze.rows, test.maze.cols) for test in verdict.failed} == {(4, 12), (12, 4)}


def test_a_direction_that_a_tiny_maze_never_needs_is_tried_on_a_larger_one():
    source = bug("walk(r, c - 1)", "(c > 9 and walk(r, c - 1))", RAT)
    _, verdict = put_to_the_test(source, locates=False)
    assert "never tries west" in verdict.run.faults[0].message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (INSIDE, "0 <= r < 4 and 0 <= c < 4"),
        ("grid[0]", "grid"),
        ("(len(grid) - 1, len(grid[0]) - 1)", "(3, 3)"),
        ("seen.add((r, c))", "seen.add((r, c)); ([0] * 17)[len(seen)] += 1"),
    ],
    ids=["its bounds", "a square", "its exit", "the length of an array"],
)
def test_code_that_holds_its_maze_may_hold_its_size_too(old, new):
    assert old in RAT
    _, verdict = put_to_the_test(RAT.replace(old, new), locates=False)
    assert verdict.summary.startswith("Right")


def test_a_copy_that_is_made_before_the_search_gets_our_maze_too():
    walls = 'walls = {f"{r} {c}" for r in range(5) for c in range(7) if grid[r][c] == "#"}'
    source = bug("def walk", f"{walls}\ndef walk", SEARCH)
    source = bug('grid[r][c] in "#v"', 'grid[r][c] == "v" or f"{r} {c}" in walls', source)
    assert put_to_the_test(source)[1].summary.startswith("Right")
    assert codes(put_to_the_test(bug(", (-1, 0)]", "]", source))[1].run.faults) == ["wrong-answer"]


def test_a_search_that_turns_back_at_a_shut_start_must_not_claim_a_path():
    source = bug("    return False\n", "", RAT).replace("c - 1)\n", "c - 1) or False\n")
    _, verdict = put_to_the_test(source)
    [fault] = verdict.run.faults
    assert (fault.code, fault.maze[0][0], len(verdict.failed)) == ("wrong-answer", "#", 1)
    assert fault.edit.after.endswith("\n    return False")
    guarded = bug("if walk(0, 0)", "if not grid[0][0] or walk(0, 0)", source)
    assert put_to_the_test(guarded)[0].status == NO_FAULTS


@pytest.mark.parametrize("guard", ["", "not grid[-1][-1] or "])
def test_a_yes_on_a_shut_exit_is_advice_unless_the_caller_sees_to_it(guard):
    exit_first = "    if (r, c) == (len(grid) - 1, len(grid[0]) - 1):\n        return True\n"
    source = bug("(r, c):\n", f"(r, c):\n{exit_first}", RAT)
    _, verdict = put_to_the_test(bug("if walk(0, 0)", f"if {guard}walk(0, 0)", source))
    assert verdict.summary.startswith("Right")
    assert ("relies on an open exit" in verdict.summary) == (not guard)
    advice = [(found.code, found.maze[-1][-1]) for found in verdict.run.advice]
    assert advice == [("through-wall", "#")] * (not guard)


def test_a_start_beyond_the_size_that_it_knows_is_no_wrong_start():
    cells = "[(r, c) for r in range(5) for c in range(7) if grid[r][c] == 'F']"
    finding = f"[at, *_] = {cells} + [(2, 2)]"
    source = bug('print("Solved" if walk(0, 0)', f'{finding}\nprint("Solved" if walk(*at)', SEARCH)
    source = bug('== "F":', '== "S":', source)
    assert put_to_the_test(source)[0].status == NO_FAULTS


def test_a_loop_that_says_yes_at_its_old_exit_has_not_coped_with_a_larger_maze():
    source = f"""
grid = {NUMBERS.replace("[1, 1, 0, 1]", "[1, 1, 1, 1]")}
def search():
    waiting, seen = [(0, 0)], {{(0, 0)}}
    while waiting:
        row, col = waiting.pop(0)
        if (row, col) == (1, 3):
            return True
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if 0 <= r < 4 and 0 <= c < 4 and grid[r][c] and (r, c) not in seen:
                seen.add((r, c))
                waiting.append((r, c))
    return False
print(search())
"""
    _, verdict = put_to_the_test(source, locates=False)
    assert (verdict.failed, sizes(verdict)) == ([], {(4, 4)})


def test_an_exit_may_be_given_by_its_place_though_it_has_a_symbol():
    source = """
grid = ["#########", "#S..#...#", "#.#.#.#.#", "#.#...#.#", "#.###.#.#", "#...#..E#", "#########"]
def search(start, end):
    waiting, seen = [(start, [])], {start}
    while waiting:
        (r, c), path = waiting.pop(0)
        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if near == end:
                return [*path, near]
            if grid[near[0]][near[1]] == "." and near not in seen:
                seen.add(near)
                waiting.append((near, [*path, near]))
print(search((1, 1), (5, 7)) or "No path")
"""
    assert put_to_the_test(source)[1].summary.startswith("Right")


OPEN_FIELD = """
grid = [[True, True, True], [True, True, True], [True, True, True]]
def walk(moves, r, c):
    if not grid[r][c]:
        return
    if r == len(grid) - 1 and c == len(grid[0]) - 1:
        return print(moves)
    if r < len(grid) - 1:
        walk(moves + "D", r + 1, c)
    if c < len(grid[0]) - 1:
        walk(moves + "R", r, c + 1)
walk("", 0, 0)
"""


@pytest.mark.parametrize(
    ("source", "is_wrong"),
    [
        (OPEN_FIELD, False),
        (OPEN_FIELD.replace("grid[0]", "grid"), False),
        (bug("c < len(grid[0])", "c < len(grid)", OPEN_FIELD), True),
    ],
    ids=["any size", "squares only", "one bound for squares"],
)
def test_a_program_that_finds_the_corner_of_an_oblong_is_held_to_oblongs(source, is_wrong):
    _, verdict = put_to_the_test(source, locates=False)
    assert (bool(verdict.failed), len(sizes(verdict)) > 1) == (is_wrong, True)


def test_a_java_table_of_true_is_given_walls_and_other_sizes():
    numbers = "int[][] grid = {{1, 0, 0, 0}, {1, 1, 0, 1}, {0, 1, 0, 0}, {1, 1, 1, 1}}"
    field = f"boolean[][] grid = {{{', '.join(['{true, true, true}'] * 3)}}}"
    source = bug("grid[r][c] == 0", "!grid[r][c]", bug(numbers, field, JAVA_RAT))
    review = run_to_end(Review(Program.find(write(source, "Rat.java")), Launch()).work())
    [verdict] = run_to_end(Tester(review).work(locates=False))
    assert {test.maze.rows == test.maze.cols for test in verdict.failed} == {False}
