"""What must change nothing: the side that an exit is on, and how a source's lines end."""

from pathlib import Path

import pytest

from game.coach.diagnosis.review import Review
from game.coach.running.program import Launch, Program
from game.jobs import run_to_end
from tests.coach.programs import PLAIN
from tests.coach.reviewing import as_it_is

WAY_OUT_AT_THE_TOP = "#.#####", "#.#...#", "#...#.#", "#.#..##", "#.##..#", "#..#.##", "#######"
ESCAPES = """
grid = [list(row) for row in {rows}]
def walk(r, c):
    if grid[r][c] != ".":
        return False
    if r * c * (6 - r) * (6 - c) == 0:
        return True
    grid[r][c] = "v"
    return walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1)
print(walk(3, 3))
"""


@pytest.mark.parametrize(("turns", "gap"), list(enumerate([(0, 1), (1, 6), (6, 5), (5, 0)])))
def test_one_that_leaves_by_any_side_might_have_left_by_the_others(turns, gap):
    rows = WAY_OUT_AT_THE_TOP
    for _ in range(turns):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
    [run] = as_it_is(ESCAPES.format(rows=rows)).runs
    assert (run.board.finish, run.solved, run.findings) == (gap, True, [])
    assert run.board.exit_lines == {(0, 0), (0, 6), (1, 0), (1, 6)}


@pytest.mark.parametrize("newline", ["\r\n", "\r"], ids=["CRLF", "CR"])
def test_a_source_is_shown_with_plain_line_ends(newline):
    source = PLAIN.replace("return False\n    if", "return True\n    if")
    Path("mine.py").write_text(source, "utf-8", newline=newline)
    [run] = run_to_end(Review(Program.find("mine.py"), Launch()).work()).runs
    assert [each.text for each in run.walk.code.sources] == [source]
    assert run.findings == as_it_is(source).runs[0].findings
