"""The tests in the window: the verdict, the maze that breaks a program, and help in steps."""

from pathlib import Path

import pytest

from game.window.board.contents import contents_at
from tests.window.scenes.programs import lit_line, notes, run, save, wait_for_program
from tests.window.scenes.test_coached import SOLVER

RIGHT = """\
maze = [list(row) for row in ["S..#..", ".#.#.#", ".#....", "##.#.#", "...#.E"]]


def walk(row, col):
    if not (0 <= row < 5 and 0 <= col < 6) or maze[row][col] in "#v":
        return False
    if maze[row][col] == "E":
        return True
    maze[row][col] = "v"
    return walk(row + 1, col) or walk(row, col + 1) or walk(row - 1, col) or walk(row, col - 1)


print(walk(0, 0))
"""
NEVER_POPS = """\
maze = ["S..#.", ".#.#.", ".#...", "##.#E"]
path = []


def walk(row, col):
    if not (0 <= row < 4 and 0 <= col < 5) or maze[row][col] == "#" or (row, col) in path:
        return False
    path.append((row, col))
    if maze[row][col] == "E":
        return True
    return walk(row + 1, col) or walk(row, col + 1) or walk(row - 1, col) or walk(row, col - 1)


print(path if walk(0, 0) else "No way")
"""


@pytest.fixture
def tested(user, few_tests):
    user.context.preferences.tests = True
    return user


def test_a_right_program_is_told_what_was_established(tested):
    scene = run(tested, "rat.py", RIGHT)
    right = f"right: Right on its own maze and {scene.run.tested} others."
    assert notes(tested)[0].startswith(right)
    assert tested.reports[-1][1].runs[0].tested == scene.run.tested


def test_with_the_tests_off_they_wait_to_be_asked(user, few_tests):
    scene = run(user, "rat.py", RIGHT)
    assert (scene.supervisor.tests, scene.run.tested) == (None, 0)
    user.click("Test my solver")
    wait_for_program(user)
    assert notes(user)[0].startswith("right")


def test_help_comes_in_steps_and_a_mend_shows_at_once(tested):
    broken = RIGHT.replace("walk(row, col - 1)", "walk(row + 1, col)")
    scene = run(tested, "rat.py", broken)
    own = tested.playhead.trace.ground
    assert [note.partition(":")[0] for note in notes(tested)] == ["wrong", "maze"]

    tested.click("Show the simplest maze")
    [fault] = scene.shown.faults
    assert tested.playhead.trace.ground != own
    assert (tested.playhead.moment, tested.playback.playing) == (fault.moment, False)
    assert "never tries west" in fault.message
    assert notes(tested) == [f"fault: {fault.message}", "hint: One small edit would mend it."]

    tested.click("Show the line to mend")
    assert notes(tested)[-1].startswith("hint: Line 10. ")
    assert lit_line(tested)[1].startswith("return walk(row + 1, col) or")
    assert "col - 1" not in " ".join(notes(tested))
    tested.resize((800, 600))
    tested.press("Ctrl+H")
    assert "col - 1" in notes(tested)[-1]
    assert tested.sees("col - 1)")
    assert Path("rat.py").read_text() == broken

    tested.click("Back to its own maze")
    assert tested.playhead.trace.ground == own
    save(tested, "rat.py", RIGHT)
    assert scene.supervisor.tests.tester.verdicts[0].mended == 1
    assert notes(tested)[0].startswith("right")


def test_the_path_that_it_gave_is_drawn_and_not_the_one_that_it_walked(tested):
    run(tested, "rat.py", NEVER_POPS)
    tested.press("End")
    path = contents_at(tested.playhead).given_path
    assert path.cells[:4] == [(0, 0), (1, 0), (2, 0), (0, 1)]
    assert path.cells[path.first_wrong] == (2, 0)
    assert tested.sees("It goes wrong at (2, 0).")

    tested.resize((800, 600))  # a long diagnosis scrolls, and leaves the maze its room
    assert tested.spot("divider over the notes").top > 290
    assert not tested.sees("Wall is")
    tested.wheel((100, 450), -5)
    assert tested.sees("Wall is")


def test_a_solver_with_no_maze_of_its_own_is_tested_too(tested):
    scene = run(tested, "mine.py", SOLVER.replace("0 <= row <", "row <"))
    assert not scene.shown.faults  # the open maze has a wall above
    tested.click("Show the simplest maze")
    assert [fault.code for fault in scene.shown.faults] == ["off-edge"]
    save(tested, "mine.py", SOLVER)
    assert notes(tested)[0].startswith("right: Right on this maze and ")
    assert tested.playhead.trace.ground.grid == tested.context.document.maze.grid


def test_a_right_search_does_not_hide_a_wrong_one(tested):
    second = RIGHT.replace("walk", "roam").replace("roam(row, col - 1)", "False")
    scene = run(tested, "rat.py", RIGHT + second)
    [right, other, *_] = notes(tested)
    assert right.startswith("right: Right")
    assert other.startswith("but: Run 2, of roam(): Wrong on ")
    tested.click("Go to run 2")
    assert (scene.run.function, notes(tested)[0][:5]) == ("roam", "wrong")
