import os
import sys
import tempfile
import time
from pathlib import Path

import pytest

from game import MazeError, MazeSolver
from game.coach.lessons import lessons
from game.coach.review import review_student
from game.coach.student import Printout, Script
from game.jobs import run_to_end
from game.replay.searching import RECURSION
from tests.coach.solvers import CORRECT, TEXTBOOK
from tests.support import LESSONS, level, maze_of, room


def write(source, name="mine.py"):
    Path(name).write_text(source, encoding="utf-8")
    return name


def review(source, maze):
    return run_to_end(review_student(Script.read(write(source)), maze))


def codes(result):
    return [finding.code for finding in result.findings]


@pytest.mark.parametrize("name", sorted(set(CORRECT) - {"strings for cells"}))
def test_and_each_is_followed_along_its_path(name):
    assert review(CORRECT[name], level("example")).solution.moves == "SSSEEEENNNEESSS"


def test_each_lesson_shows_its_own_mistake_on_its_own_level():
    found = [
        codes(run_to_end(review_student(Script.read(str(lesson.path)), level(lesson.level))))
        for lesson in lessons().values()
    ]
    mistakes = "ignored-return never-marks off-edge through-wall dead-ends-marked unmarks"
    assert found == [[], *([code] for code in f"{mistakes} wrong-answer crash too-slow".split())]


def test_a_finding_has_the_line_and_the_moment():
    result = review((LESSONS / "bug4.py").read_text(), level("example"))
    [finding] = result.findings
    assert (
        "solve(maze, row + down"
        in result.recording.trace.algorithm.listing.sources[0].lines[finding.line - 1]
    )
    assert result.recording.trace.lattice.cell(
        result.recording.trace.event_at(finding.moment)[0]
    ) == (
        0,
        1,
    )


def test_a_students_trace_is_the_same_as_ours():
    ours = RECURSION.record(level("open-border"))
    run_to_end(ours.record())
    theirs = review(TEXTBOOK, level("open-border"))
    assert list(theirs.recording.trace.events(0, 10**6)) == list(ours.trace.events(0, 10**6))
    assert theirs.solution == ours.result


@pytest.mark.parametrize("name", ["textbook", "a default parameter"])
def test_depth_fails_no_correct_solver(name):
    # From Python 3.12, recursion by way of any() meets a fixed limit inside the interpreter.
    side = 121 if name == "textbook" else 33
    result = review(CORRECT[name], room(side))
    assert codes(result) == []
    assert result.solution.steps >= (side * side - 1 if name == "textbook" else 60)


@pytest.mark.parametrize(
    ("statement", "code"),
    [("__import__('os')._exit(1)", "crash"), ("9**9**9**9", "too-slow"), ("1 / 0", "crash")],
)
def test_the_trace_up_to_a_disaster_is_kept(statement, code):
    result = review(TEXTBOOK.replace('maze[row][col] = "o"', statement), level("m1"))
    assert codes(result) == [code]
    assert result.recording.trace.lattice.cell(result.recording.latest.stack[-1]) == (5, 6)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
def test_memory_is_limited():
    [finding] = review("def solve(*_): return bytes(8 << 30)", level("m1")).findings
    assert "memory" in finding.message


def test_nothing_outlives_a_run(tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    source = "import os\nopen('litter', 'w').close()\nprint(os.getpid())" + TEXTBOOK
    result = review(source, level("m1"))
    assert codes(result) == []
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["mine.py", "scratch"]
    if sys.platform != "win32":
        with pytest.raises(ProcessLookupError):
            os.kill(int(result.ending.output), 0)


def test_a_cancelled_run_is_stopped(tmp_path):
    heartbeat = tmp_path / "heartbeat"
    source = f"while True: open({str(heartbeat)!r}, 'a').write('.')"
    work = review_student(Script.read(write(source)), level("m1"))
    while not heartbeat.exists():
        next(work)
    work.close()
    size = heartbeat.stat().st_size
    time.sleep(0.1)
    assert heartbeat.stat().st_size == size


def printed(lines, maze):
    return run_to_end(review_student(Printout("out.txt", lines.replace(", ", "\n")), maze))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("hello, call 0 0, call 0 1, Call 0 2, return True, return true, return true, bye", []),
        (
            "call 0 0, call 0 1, call 0 2, return true, return false, return false",
            ["ignored-return"],
        ),
        ("call 0 0, call 0 2, return true, return true", ["through-wall"]),
        ("call 0 0, call -1 0, call -2 0, return false, return false, return false", ["off-edge"]),
        ("call 0 0, call 0 1, " * 50, ["never-marks"]),
        ("call 0 0, return false", ["wrong-answer"]),
        ("call 0 0, call 0 1", ["crash"]),
    ],
)
def test_a_printed_trace_is_diagnosed(lines, expected):
    result = printed(lines, maze_of("S.F"))
    assert codes(result) == expected
    assert expected or result.solution.moves == MazeSolver(maze_of("S.F")).solve().moves


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("call 0 0, call 1 0, call 0 1", "never says"),
        ("hello", "no lines"),
        ("hi, return true", "line 2: .*no call"),
        ("call 2 0", "starts at"),
    ],
)
def test_a_trace_that_makes_no_sense_is_refused(lines, cause):
    with pytest.raises(MazeError, match=f"^out.txt.*{cause}"):
        printed(lines, maze_of("S.F"))
