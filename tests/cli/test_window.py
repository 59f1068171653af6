"""The commands that open the window on a student's program, each in a process of its own."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import environment
from tests.window.scenes.programs import RAT

# It drives the real main loop until the program has ended, and says what the window held.
WATCHER = """
import json, sys, time
from game.cli.main import main
from game.window.app import App

def run(app):
    print("open", flush=True)
    scene, end = app.context.scene, time.monotonic() + 300
    while time.monotonic() < end and not (scene.run and scene.supervisor.live.is_done):
        app.tick(1 / 60)
    scene.leave()
    board = scene.run.board
    print(json.dumps([board.rows, board.start, board.finish, bool(app.context.dialog)]))

App.run = run
sys.exit(main(sys.argv[1:]))
"""
ASKS = RAT + "import sys\nwalk(0, int(sys.argv[1] if sys.argv[1:] else input('Column? ')))\n"


def launched(*arguments, piped=""):
    """What the window held, and what was printed. `piped` comes only once it is open."""
    command = [sys.executable, "-c", WATCHER, *arguments]
    settings = environment(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=settings, text=True, **pipes) as window:
        assert window.stdout.readline() == "open\n"
        window.stdin.write(piped)
        window.stdin.close()
        *report, held = window.stdout.read().splitlines()
        assert window.wait(300) == 0
    return json.loads(held), "\n".join(report)


@pytest.mark.parametrize(
    ("arguments", "piped"),
    [
        (["run", "rat.py", "--input", "1"], ""),
        (["rat.py"], "1\n"),
    ],
)
def test_a_program_gets_its_input(arguments, piped):
    Path("rat.py").write_text(ASKS)
    held, report = launched(*arguments, piped=piped)
    assert held == [4, [0, 1], [3, 4], False]
    assert "It reached its exit." in report


def test_a_program_gets_its_arguments_and_its_finish_can_be_given():
    Path("rat.py").write_text(ASKS)
    assert launched("run", "rat.py", "--finish", "2,3", "--", "1")[0][1:3] == [[0, 1], [2, 3]]


@pytest.mark.parametrize("arguments", [["m1", "--solver", "mine.py"], ["mine.py"]])
def test_a_solver_is_given_our_maze(arguments):
    Path("mine.py").write_text("def solve(maze, row, col):\n    return solve(maze, row, col)\n")
    held, report = launched(*arguments)
    assert held == [12, [2, 0], [4, 11], False]
    assert "Endless recursion" in report
