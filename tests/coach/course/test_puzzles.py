import re
import shutil
from pathlib import Path

import pytest

from game.coach.course.puzzle import puzzle_paths, read_puzzle
from game.coach.course.solvers import run_code
from game.jobs import run_to_end
from game.maze.errors import MazeError
from tests.support import LESSONS


@pytest.mark.parametrize("path", puzzle_paths(), ids=lambda path: path.stem)
def test_a_puzzle_fails_and_one_fix_alone_mends_it(path):
    puzzle = read_puzzle(path)
    assert puzzle.code.startswith("def solve(")
    assert (puzzle.path_mark, puzzle.dead_end_mark) == ("*", "x")  # like the board's cross

    def findings(code):
        return run_to_end(run_code(code, puzzle.maze, puzzle.path_mark)).findings

    assert findings(puzzle.code)
    [fix] = [fix for fix in puzzle.fixes if not findings(fix.code)]
    guilty = puzzle.code.splitlines()[puzzle.guilty[0] - 1]
    was, now = (code.splitlines() for code in (puzzle.code, fix.code))
    assert guilty not in now or now[now.index(guilty) - 1] != was[puzzle.guilty[0] - 2]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("guilty = [18]", "guilty = [2]", "the solver has no code on line 2"),
        ('"*x"', '"*"', "marks is two symbols"),
        ("guilty = [18]", "", "guilty is missing"),
        ("line.18 =", "line.x =", "fix 1: the solver has no code on line x"),
        ("line.18 =", "line.18.a =", "fix 1: give each line that changes"),
        ("bug1.py", "bug0.py", "bug0.py: cannot read it"),
    ],
)
def test_a_bad_puzzle_says_where_and_why(old, new, message):
    shutil.copy(LESSONS / "bug1.py", ".")
    text = puzzle_paths()[0].read_text(encoding="utf-8").replace("../lessons/", "")
    Path("mine.toml").write_text(text.replace(old, new, 1))
    with pytest.raises(MazeError, match=f"^mine.toml: .*{re.escape(message)}"):
        read_puzzle(Path("mine.toml"))
