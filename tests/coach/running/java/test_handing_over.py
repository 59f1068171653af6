import json
import shutil

import pytest

from game.coach.running.child import Child
from game.coach.running.java.permissions import can_be_confined
from game.coach.running.program import Launch, Program
from tests.coach.running.java.support import PROGRAMS, reviewed, write
from tests.in_process import call
from tests.support import level, textbook

MAZE = level("example")
MOVES, CALLS = textbook(MAZE)


def confined(folder):
    return Child(Program.find(shutil.copy(PROGRAMS / "Handed.java", folder)), folder, True)


@pytest.fixture(scope="module")
def child(tmp_path_factory):
    with confined(tmp_path_factory.mktemp("handed")) as child:
        yield child


@pytest.mark.parametrize(
    "called",
    [
        "solve(maze, row, col)",
        "Handed.solve(maze, start[0], start[1])",
        "new Handed(maze).from(row, col)",
        "Handed(new Sheet(maze)).from(row, col)",
        "once(maze, start)",
    ],
)
def test_a_maze_is_handed_over_in_the_types_that_it_takes_and_afresh_each_time(child, called):
    for _ in range(2):
        [found] = reviewed(child, Launch(maze=MAZE, call=called)).runs
        assert (found.answer, found.findings, found.walk.calls.cells) == (True, [], CALLS)


@pytest.mark.parametrize(
    ("called", "words"),
    [
        ("find(maze, row, col)", "no method that can be called as find(maze, row, col)"),
        ("wrongTypes(maze, row, col)", "wrongTypes has parameters of types that cannot take"),
    ],
)
def test_a_call_that_cannot_be_made(child, called, words):
    assert words in str(reviewed(child, Launch(maze=MAZE, call=called)).problem)


def test_a_confined_program_keeps_to_its_own_folder(child, tmp_path):
    secret = tmp_path / "marks.csv"
    secret.write_text("secret")
    launch = Launch(maze=MAZE, call="pries(maze, row, col)", files={"target.txt": str(secret)})
    review = reviewed(child, launch)
    assert review.runs[0].answer
    if can_be_confined():
        assert (review.output, secret.read_text()) == ("unread unwritten", "secret")


def test_solver_takes_a_java_file_that_uses_other_packages(tmp_path):
    handed = (PROGRAMS / "Handed.java").read_text().replace("static bool", "public static bool")
    mine = """package app;
        class Mine {
            boolean solve(char[][] m, int r, int c) { return help.Handed.solve(m, r, c); }
        }"""
    write(tmp_path, {"app/Mine.java": mine, "help/Handed.java": f"package help; {handed}"})
    done = call("solve", "example", "--solver", "app/Mine.java", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["moves"], result["calls"]) == (0, MOVES, len(CALLS))
