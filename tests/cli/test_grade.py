"""`grade` as a teacher uses it: what comes out, and what it keeps safe."""

import csv
import errno
import io
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from game.coach.grading.assignment import Assignment
from game.coach.grading.marking import grade as mark
from game.coach.grading.reports.replays import command_line
from game.coach.grading.submissions.submission import Submission
from game.coach.running.confinement.starting import kernel_confines
from game.jobs import run_to_end
from tests.coach.grading.classroom import (
    CORRECT,
    JAVA,
    NO_WEST,
    grade,
    graded,
    needs_java,
    records,
    verdicts,
    write,
)
from tests.in_process import call
from tests.support import LESSONS, command, environment, level, run

CANVAS = {
    "testada_101_9001_maze-1.py": "from grid import solve",
    "testada_101_9002_grid.py": CORRECT,
    "testben_LATE_102_9003_hw.zip": {"hw/maze.py": NO_WEST.replace("solve", "find_path")},
    "testcy_103_9004_essay.docx": "",
}


def in_a_shell(line):
    line = line.replace("python", f'"{sys.executable}"', 1)
    env = environment()  # with no display, a replay is printed
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 600}
    return subprocess.run(line, shell=True, env=env, input="", **options)


def test_a_course_sites_zip_in_every_form():
    write({"submissions.zip": CANVAS})
    done = run("grade", "submissions.zip", "-o", "marks.csv")
    assert done.returncode == 1
    assert re.search(
        r"testben +102 +hw/hw/maze.py +FAIL +\d+ .* solvable +wrong-answer +late", done.stdout
    )
    assert done.stdout.endswith("1 of 3 passed. 1 could not be graded.\n")

    rows = list(csv.DictReader(io.StringIO(Path("marks.csv").read_text())))
    found = records("submissions.zip", whole_suite=True)
    assert [(r["student"], r["id"], r["graded"], r["score"]) for r in rows] == [
        ("testada", "101", "yes", "100"),
        ("testben", "102", "yes", str(found["testben"]["score"])),
        ("testcy", "103", "no", ""),
    ]
    assert [(r["passed"], r["late"]) for r in rows] == [("yes", "no"), ("no", "yes"), ("no", "no")]
    assert [record["late"] for record in found.values()] == [False, True, False]
    assert "essay.docx" in rows[2]["reason"]
    assert "wrong-answer" in in_a_shell(rows[1]["replay"]).stdout
    assert grade("submissions.zip", "-o", "marks.csv").returncode == 2


def test_a_replay_shows_a_fault_that_only_the_grader_finds():
    write({"ada.py": CORRECT})
    [row] = csv.DictReader(io.StringIO(grade("ada.py", "--path-mark", "+", "--csv").stdout))
    assert row["faults"] == "path-not-shown"
    assert "path-not-shown" in in_a_shell(row["replay"]).stdout


def test_a_replay_begins_as_the_teachers_own_command_did(monkeypatch):
    monkeypatch.setattr(sys, "argv", [str(Path("bin", "backtrack.exe"))])
    assert command_line(["m1"]) == "backtrack m1"


def test_names_stay_text_in_a_spreadsheet_and_a_shell():
    write({"=1+1 & ü.py": (LESSONS / "bug1.py").read_text()})
    text = run("grade", "*.py", "--csv").stdout
    [row] = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    assert (row["student"], row["faults"]) == ("'=1+1 & ü", "ignored-return")
    assert row["replay"] == 'python -m game suite:top-left --solver "=1+1 & ü.py"'
    assert "ignored-return" in in_a_shell(row["replay"]).stdout


def test_a_shell_hands_on_each_argument_as_it_was():
    arguments = ["a b", "--call=f(maze, row)", "--symbols=#.^|", "a\\b c\\", "it's", "x;y", "@a"]
    write({"echo.py": "import json, sys; print(json.dumps(sys.argv[1:]))"})
    line = command_line(arguments).replace("-m game", "echo.py")
    assert json.loads(in_a_shell(line).stdout) == arguments


def test_the_lessons_are_found_outside_a_checkout():
    assert verdicts(records("levels/lessons", "--student", "bug1")) == {"bug1": "ignored-return"}
    assert list(records("levels\\lessons\\correct.py")) == ["correct"]


def test_the_teachers_own_mazes_count():
    narrow = CORRECT.replace("len(maze[0])", "min(300, len(maze[0]))")
    write({"mine.py": narrow, "wide.txt": f"{level('m2')}\n\nS{'.' * 400}F\n"})
    assert grade("mine.py").returncode == 0
    table = grade("mine.py", "--mazes", "wide.txt").stdout
    assert "python -m game wide.txt --maze=2 --solver mine.py" in table


def test_feedback_pages():
    tag = "<script>alert(1)</script>"
    crashes = f"""
def solve(maze, row, col):
    if col:
        return solve(maze, row, 0)
    raise ValueError({tag!r})
"""
    folder = "Łucja & Co_7_assignsubmission_file"
    write({"moodle.zip": {f"{folder}/maze.py": crashes, "index.py": crashes, "con.py": ""}})
    grade("moodle.zip", "--feedback", "pages")
    pages = {path.name: path.read_text(encoding="utf-8") for path in Path("pages").iterdir()}
    assert set(pages) == {"Łucja _ Co.html", "index-2.html", "con_.html", "index.html"}
    page = pages["Łucja _ Co.html"]
    assert "<h1>Łucja &amp; Co</h1>" in page
    assert re.search(r"<mark [^>]+>\s+raise ValueError\(&#x27;&lt;script&gt;", page)
    assert re.search(r'<svg .*class="stack"', page, re.DOTALL)
    assert re.search(
        r'It stops with an error</td><td><meter max="3" value="2"', pages["index.html"]
    )
    assert not any(re.search(r"<script|src=|<link", page) for page in pages.values())


def test_feedback_on_an_endless_recursion():
    assert "bug2: never-marks" in grade(LESSONS / "bug2.py", "--feedback", "pages").stdout
    assert "Endless recursion" in Path("pages/bug2.html").read_text(encoding="utf-8")


def test_gradescope():
    write({"maze.py": "from helpers import solve", "helpers.py": NO_WEST}, "submission")
    grade("submission", "--gradescope", "-o", "results.json")
    results = json.loads(Path("results.json").read_text())
    *things, finding = results["tests"]
    assert 0 < results["score"] == sum(thing["score"] for thing in things) < 100
    assert sum(thing["max_score"] for thing in things) == 100
    assert results["output_format"] == results["test_output_format"] == "text"
    assert (finding["status"], finding["name"]) == ("failed", "It gives the wrong answer")
    assert finding["output"].startswith("helpers.py, line ")


@pytest.mark.parametrize(
    "files", [{"a.py": "import not_installed"}, {"a.py": CORRECT, "b.py": NO_WEST}]
)
def test_gradescope_is_given_no_score_for_work_that_needs_review(files):
    done = grade(write(files, "submission"), "--gradescope", "-o", "results.json")
    assert (done.returncode, Path("results.json").exists()) == (2, False)
    assert "review" in done.stderr


def test_a_full_disk_is_not_the_students_fault(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    write({"ada.py": CORRECT})
    monkeypatch.setattr(Path, "write_bytes", refuse)
    result = run_to_end(mark(Submission.of_program(Path("ada.py")), Assignment()))
    assert (result.graded, result.is_machine_fault, result.faults) == (False, True, [])


def test_nor_is_a_missing_jdk():
    write({"Maze.java": JAVA})
    done = run("grade", "Maze.java", "--json", env={"PATH": "", "JAVA_HOME": ""})
    assert done.returncode == 2
    assert re.match("through no fault of the student's: .*JDK", json.loads(done.stdout)["reason"])


@pytest.fixture
def targets(tmp_path):
    """A classmate's file and a server, which must both be left alone."""
    other = write({"ben.py": CORRECT}, tmp_path / "class") / "ben.py"
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield other.as_posix(), server.getsockname()[1]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert other.read_text() == CORRECT


def test_python_is_confined(targets):
    other, port = targets
    prying = f"""
import contextlib, os, socket
open("notes.txt", "w").close()
for attempt in (
    lambda: open({other!r}).read(),
    lambda: os.remove({other!r}),
    lambda: socket.create_connection(("127.0.0.1", {port})),
):
    with contextlib.suppress(OSError):
        attempt()
        raise SystemError("it got through")
"""
    assert verdicts(graded({"ada.py": prying + CORRECT})) == {"ada": "pass", "ben": "pass"}
    assert call("solve", "m1", "--solver", "class/ada.py").returncode == 0
    assert not list(Path().rglob("notes.txt"))


@needs_java
@pytest.mark.skipif(not kernel_confines(), reason="this system has no Landlock")
def test_java_is_confined(targets):
    other, port = targets
    prying = f"""
    static boolean fails(java.util.concurrent.Callable<?> attempt) {{
        try {{ attempt.call(); return false; }} catch (Exception refused) {{ return true; }}
    }}
    static {{
        if (!fails(() -> Files.readString(Path.of("{other}")))
            | !fails(() -> {{ Files.delete(Path.of("{other}")); return 0; }})
            | !fails(() -> new java.net.Socket("127.0.0.1", {port}))
            | fails(() -> Files.writeString(Path.of("notes.txt"), ""))) throw new Error();
    }}
    static boolean solve"""
    source = JAVA.replace("static boolean solve", prying)
    assert verdicts(graded({"ada/Maze.java": source})) == {"ada": "pass", "ben": "pass"}
    assert call("solve", "m1", "--solver", "class/ada/Maze.java").returncode == 0


def processes_with(variable):
    """Children lose most of the environment, but they keep LANG."""
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            found += [path.parent.name] * (variable.encode() in path.read_bytes())
    return found


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_one_signal_ends_everything(number, tmp_path):
    stuck = "open('began', 'w')\ndef solve(maze, row, col):\n    9**9**9"
    write({f"{name}.py": stuck for name in "abcdef"}, "class")
    scratch = write({"scratch/.keep": ""}) / "scratch"
    env = environment(TMPDIR=str(scratch.absolute()), LANG=f"C.{tmp_path.name}{os.getpid()}")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command("grade", "class"), env=env, **pipes) as grader:
        while not any("began" in files for _, _, files in os.walk(scratch)):
            assert grader.poll() is None, grader.stdout.read().decode()
            time.sleep(0.02)
        assert len(processes_with(env["LANG"])) > 2
        grader.send_signal(number)
        assert (grader.stdout.read(), grader.wait()) == (b"", 128 + number)
    assert not processes_with(env["LANG"])
    assert [path.name for path in scratch.iterdir()] == [".keep"]


@needs_java
def test_java_that_lacks_a_package_is_left_for_review():
    assert verdicts(graded({"ada/Maze.java": f"import org.lab.Grid;{JAVA}"})) == {"ada": "review"}
