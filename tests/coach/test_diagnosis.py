import os
import sys
import tempfile
import time
from pathlib import Path

import pytest

from game import MazeError, MazeSolver
from game.coach.grading.classes import grade_all
from game.coach.grading.suite import Case, suite, suite_maze
from game.coach.lessons import lessons
from game.coach.review import review_student
from game.coach.student import Printout, Script
from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.replay.searching import RECURSION
from tests.coach.solvers import CORRECT, FAULTY, TEXTBOOK
from tests.support import LESSONS, level, maze_of, room

CASES = suite(1)
MORE_CASES = [
    *(Case(name, level(name)) for name in ("m1", "m3", "no-walls", "next-door", "open-border")),
    *(Case("", run_to_end(generate(Recipe(seed=seed)))) for seed in range(15)),
    Case("", room(7)),
]


def write(source, name="mine.py"):
    Path(name).write_text(source, encoding="utf-8")
    return name


def review(source, maze):
    return run_to_end(review_student(Script.read(write(source)), maze))


def codes(result):
    return [finding.code for finding in result.findings]


@pytest.mark.parametrize("name", CORRECT)
def test_no_correct_solver_is_accused(name):
    [grade] = grade_all([write(CORRECT[name])], CASES + MORE_CASES)
    assert [(str(finding), str(case.maze)) for finding, case in grade.failures] == []
    assert grade.mazes_passed == len(CASES + MORE_CASES)


@pytest.mark.parametrize("name", sorted(set(CORRECT) - {"strings for cells"}))
def test_and_each_is_followed_along_its_path(name):
    assert review(CORRECT[name], level("example")).solution.moves == "SSSEEEENNNEESSS"


@pytest.mark.parametrize(("code", "source"), FAULTY, ids=[code for code, _ in FAULTY])
def test_the_suite_exposes_each_mistake_and_names_no_other(code, source):
    [grade] = grade_all([write(source)], CASES)
    assert grade.faults == [code]
    case = grade.failures[0].case
    assert code == "too-slow" or code in codes(review(source, suite_maze(case.name)))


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


def test_a_hostile_file_spoils_no_other_result(tmp_path):
    leave = "\nimport os\nos._exit(0)"
    hostile = [
        f"open({str(tmp_path / 'good.py')!r}, 'w').close()",
        "import os\nos.kill(os.getppid(), 9)",
        "import subprocess\nsubprocess.Popen(['sleep', '100'])",
        "open('../results.jsonl', 'w').write('{\"end\": 1e999}\\n[]\\n' * 50)" + leave,
        "open('../log', 'r+b').write(b'\\xff' * 999)" + leave,
    ]
    names = [write(source, f"{number}.py") for number, source in enumerate(hostile)]
    write("raise ValueError", "random.py")
    grades = grade_all([*names, write("import random" + TEXTBOOK, "good.py")], CASES)
    assert [grade.faults for grade in grades] == [["crash"]] * len(hostile) + [[]]


def test_a_solver_may_import_a_file_beside_it():
    write(CORRECT["a global, and a look before each call"], "helpers.py")
    [grade] = grade_all([write("from helpers import solve")], CASES)
    assert grade.faults == []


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
