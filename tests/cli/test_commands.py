import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from game import MazeSolver, __version__, parse_mazes
from game.cli.main import main
from game.coach.running.java.jdk import SHORT_LIVED
from tests.in_process import call
from tests.support import LESSONS, ROOT, command, environment, room, run

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

REPORT = """\
Maze <stdin>: 2 rows, 3 columns, start (0, 0), finish (1, 2)
S..
.#F

Solved in 3 steps (13 calls).

Path, marked with x:
Sxx
.#F

Steps:
1. east to (0, 1)
2. east to (0, 2)
3. south to (1, 2)

"""


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command(*arguments), env=environment(), **pipes | options)


def test_the_report():
    done = run("solve", stdin="S..\n.#F")
    assert (done.returncode, done.stdout, done.stderr) == (0, REPORT, "")


def test_json_and_exit_statuses():
    done = call("solve", "m2", "--json", "m3", "--algorithm", "bfs")
    first, second = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert first | {"source": "m2", "rows": 8, "cols": 12, "start": [6, 0], "steps": 16} == first
    assert second | {"solved": False, "steps": None, "moves": None, "finish": [3, 8]} == second
    assert json.loads(call("solve", "m2", "--json", "--order", "ensw").stdout)["calls"] == 26


def test_good_files_are_solved_beside_bad_ones():
    Path("bad.txt").write_text("S.F\n.\x1b.")
    done = call("solve", "bad.txt", "no\x1b[2Jfile", "m1", "--json")
    assert (done.returncode, json.loads(done.stdout)["steps"]) == (2, 35)
    assert "bad.txt, line 2, column 2: unknown symbol" in done.stderr
    assert "\x1b" not in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "solve m1 --order NSE",
        "solve m1 --start 1,2,3",
        "solve m1 --maze 2",
        "solve m1 --wall S --start S",
        "solve m1 --solver none.py",
        "solve --trace -",
        "generate --size big",
        "generate --count 0",
        "generate --size 3x900 --solvable",
        "generate -o nowhere/maze.txt",
        "export m1 -o m1.bmp",
        "export m1 -o m1.png --at 9999",
        "export m1 -o m1.png --size 1x1",
        "grade nobody.py",
        "grade .",
        "check m1 -",
        "--\x1b[2J",
        "none.txt",
    ],
)
def test_bad_input_gets_status_2_and_a_message(arguments, tmp_path):
    done = call(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("backtrack")
    assert "\x1b" not in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_students_own_modules_do_not_stand_in_for_pythons():
    for name in "random", "queue", "json", "argparse":
        Path(f"{name}.py").write_text("raise SystemExit('mine')")
    assert run("generate", "--seed", "1").stderr == "Seed: 1\n"


def test_a_library_that_cannot_be_loaded_is_one_line(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "game.cli.commands.export", None)
    assert main(["export", "m1", "-o", "m1.png"]) == 2
    assert capsys.readouterr().err.startswith("backtrack: cannot load a library: ")


def test_help_and_version():
    assert call("--version").stdout == f"backtrack {__version__}\n"
    listing = call("--help").stdout
    for name in "solve", "run", "menu", "generate", "export", "template", "check", "grade":
        assert f"  {name} " in listing
        assert call(name, "--help").stdout.startswith(f"usage: backtrack {name}")


@posix
@pytest.mark.parametrize(("settings", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(settings, coloured):
    ours, theirs = os.openpty()
    subprocess.run(
        command("solve", "example"), stdout=theirs, env=environment(TERM="xterm", **settings)
    )
    assert (b"\x1b[" in os.read(ours, 4096)) == coloured
    os.close(ours)
    os.close(theirs)


@posix
def test_an_endless_stream_is_refused():
    with subprocess.Popen(["yes", "#.#"], stdout=subprocess.PIPE) as endless:
        done = run("solve", stdin=endless.stdout)
        endless.kill()
    assert done.returncode == 2
    assert "limit" in done.stderr


def test_a_closed_pipe_is_quiet():
    with start("generate", "--count", "99999999") as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_redirected_output_spells_any_name():
    Path("Łukasz.txt").write_text("S.F")
    done = run("solve", "Łukasz.txt", env={"PYTHONIOENCODING": "cp1252"})
    assert done.stdout.startswith("Maze Łukasz.txt:")


@posix
def test_ctrl_c_is_quiet():
    with start("menu") as process:
        process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


@linux
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full, start("solve", "m1", stdout=full) as process:
        assert process.stderr.read() == b"backtrack: No space left on device\n"
    assert process.returncode == 2


@linux
@pytest.mark.parametrize("megabytes", [100, 200, 600])
def test_too_deep_for_the_memory_is_one_line(megabytes):
    import resource

    Path("deep.txt").write_text(str(room(1501)))
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (megabytes << 20,) * 2)
    done = run("solve", "m1", "deep.txt", preexec_fn=cap)
    assert "Solved in 35 steps" in done.stdout
    assert done.returncode == 2
    assert done.stderr.startswith("backtrack: out of memory")
    assert done.stderr.count("\n") == 1


@linux
def test_a_picture_too_large_for_the_memory_is_one_line():
    import resource

    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (600 << 20,) * 2)
    done = run("export", "m1", "--size", "8192x8192", "-o", "big.png", preexec_fn=cap)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("backtrack: out of memory")
    assert not list(Path().iterdir())


def test_the_menu():
    done = run("menu", "--seed", "5", stdin="one\n9\n\n1\n3\n4\n5\n2\n")
    assert done.returncode == 0
    for words in "'one' is not a whole number", "9 is not between 1 and 5", "Solved in 35 steps":
        assert words in done.stdout
    assert "No path" in done.stdout
    assert run("generate", "--seed", "5").stdout in done.stdout.split("Generating a random maze")[1]
    assert "m2:" not in done.stdout
    assert run("menu", stdin="2").stdout.endswith("Goodbye.\n")
    assert "Solved in 35" in run("menu", stdin="\ufeff1\r\n").stdout  # as PowerShell pipes it


def test_generate_shows_the_seed_that_repeats_it():
    first = call("generate", "--solvable")
    assert call("generate", "--solvable", "--seed", first.stderr.split()[-1]).stdout == first.stdout
    several = parse_mazes(call("generate", "--count", "20", "--solvable").stdout)
    assert len(several) == 20
    assert all(MazeSolver(maze).solve() for maze in several)


def test_no_file_is_replaced_unasked():
    for arguments in ["generate", "-o", "mine.txt"], ["export", "m1", "-o", "mine.png"]:
        Path(arguments[-1]).write_text("mine")
        assert call(*arguments).returncode == 2
        assert Path(arguments[-1]).read_text() == "mine"
        assert call(*arguments, "--force").returncode == 0
        assert Path(arguments[-1]).read_bytes() != b"mine"


@linux
class TestWithNoDisplay:
    def test_it_prints_the_report_and_one_line(self):
        done = run("m3")
        assert (done.returncode, done.stdout) == (1, run("solve", "m3").stdout)
        assert done.stderr.count("\n") == 1
        assert "no display" in done.stderr

    def test_the_maze_may_come_from_a_file_or_a_slow_pipe(self):
        with (ROOT / "levels" / "m2.txt").open() as file:
            assert "Solved in 28 steps" in run(stdin=file).stdout
        with start() as process:
            time.sleep(1)
            assert process.communicate(b"S..\n.#F")[0].decode() == REPORT

    def test_with_nothing_it_is_m1(self):
        assert "Solved in 35 steps" in run().stdout
        assert "Solved in 35 steps" in run(stdin=subprocess.DEVNULL).stdout

    def test_a_driver_that_the_user_chose_is_respected_and_a_silent_pipe_blocks_nothing(self):
        script = (
            "import pygame, sys; from game.cli.main import main;"
            "pygame.display.flip = lambda: pygame.event.post(pygame.event.Event(pygame.QUIT));"
            "sys.exit(main([]))"
        )
        settings = environment(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen([sys.executable, "-c", script], env=settings, **pipes) as process:
            assert (process.wait(60), process.stdout.read()) == (0, b"")


def test_the_template_runs_and_is_told_to_recurse():
    Path("mine.py").write_text(call("template").stdout)
    done = call("solve", "m1", "--solver", "mine.py", "--json")
    assert (done.returncode, json.loads(done.stdout)["faults"][0]) == (1, "no-recursion")


def test_what_a_solver_prints_stays_text():
    Path("mine.py").write_text("print('\\x1b[2J')\n" + (LESSONS / "correct.py").read_text())
    done = call("solve", "m1", "--solver", "mine.py")
    assert done.returncode == 0
    assert "Solved in 35 steps (155 calls)" in done.stdout
    assert "\\x1b[2J" in done.stdout


def test_the_java_solver_in_the_docs():
    maze = ROOT / "levels" / "example.txt"
    trace = subprocess.check_output(
        ["java", *SHORT_LIVED, ROOT / "docs" / "Solver.java", maze], text=True
    )
    result = json.loads(run("solve", maze, "--trace", "-", "--json", stdin=trace).stdout)
    assert (result["moves"], result["calls"], result["faults"]) == ("SSSEEEENNNEESSS", 34, [])
