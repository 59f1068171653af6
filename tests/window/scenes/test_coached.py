from pathlib import Path

import pytest

from game.coach.following.printed import Printout
from game.coach.grading.template import template
from game.window.dialogs.programs import is_program, student_for
from game.window.document.student import Student
from game.window.ui.canvas import Canvas
from tests.window.scenes.programs import (
    FIBONACCI,
    JAVA_MAIN,
    JAVA_WALKER,
    MENU,
    OWN,
    RAT,
    lit_line,
    notes,
    run,
    save,
    wait_for_program,
)
from tests.window.user import User, saved

SOLVER = """\
def solve(maze, row, col):
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])) or maze[row][col] in "#v":
        return False
    if maze[row][col] == "F":
        return True
    maze[row][col] = "v"
    for down, right in (-1, 0), (1, 0), (0, 1), (0, -1):
        if solve(maze, row + down, col + right):
            return True
    return False
"""
IGNORES = SOLVER.replace(
    "if solve(maze, row + down, col + right):\n            return True",
    "solve(maze, row + down, col + right)",
)
ON_ITS_OWN = "ok: Nothing went wrong on its own maze."


def answer(user, line):
    user.type(line)
    user.press("Enter")
    wait_for_program(user)


def test_a_dropped_program_runs_only_when_confirmed(user):
    Path("mine.py").write_text("import os\nos.mkdir('ran')\n")
    user.drop("mine.py")
    user.press("Enter")  # the default is not to
    assert user.context.document.student is None
    assert not Path("ran").exists()
    run(user, "mine.py")
    assert Path("ran").exists()
    assert "No function in it calls itself" in notes(user)[0]


def test_a_maze_written_as_a_literal_is_opened_and_not_run(user):
    user.drop(saved('maze = ["####", "#SF#", "####"]', "maze.py"))
    assert not user.context.dialog
    assert user.context.document.maze.rows == 3


def test_a_program_is_shown_on_its_own_maze(user):
    run(user, "rat.py", OWN)
    assert user.playback.playing
    assert user.playhead.trace.ground.grid == ("..###", "#...#", "#.#.#", "###..")
    assert notes(user) == [ON_ITS_OWN, "maze: Wall is 1, the exit is (3, 4)."]
    user.press("Home", "Right")
    assert user.playhead.call_at(0).variables == {"row": "0", "col": "0"}
    user.press("End")
    assert user.playhead.marks[3, 4] == "2"
    assert user.playhead.output == "Looking\nFound: True\n"
    assert user.reports[-1][1].output == "Looking\nFound: True\n"


def test_a_search_that_only_prints_can_show_its_path(user):
    prints = RAT.replace("return True", "return print('Out!')").replace("return False", "return")
    run(user, "rat.py", prints + "walk(0, 0)\n")
    user.press("End")
    user.click("Show the path")
    cells = list(map(user.playhead.trace.lattice.cell, user.playhead.state.stack))
    assert cells == [(0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4)]


def test_a_dropped_program_finds_the_files_beside_it(user):
    Path("homework").mkdir()
    Path("homework/start.txt").write_text("1")
    scene = run(user, "homework/rat.py", RAT + "walk(0, int(open('start.txt').read()))\n")
    assert scene.run.board.start == (0, 1)


def test_a_file_that_only_defines_solve_is_given_the_open_maze(user):
    scene = run(user, "mine.py", IGNORES)
    [fault] = scene.run.faults
    assert (fault.code, fault.moment) == ("ignored-return", user.playhead.moment)
    assert notes(user)[0] == f"fault: {fault.message}"
    assert lit_line(user) == ("mine.py", "solve(maze, row + down, col + right)")
    user.press("Left")
    assert lit_line(user) is None
    save(user, "mine.py", SOLVER)
    assert notes(user) == ["ok: Right on this maze."]
    user.press("2")
    wait_for_program(user)
    assert user.context.scene.run.board.grid == user.context.document.maze.grid


@pytest.mark.parametrize(
    ("name", "text", "is_given_the_maze"),
    [
        ("a.py", "import sys\nsys.setrecursionlimit(99)\ndef solve(m, r, c):\n  return (", True),
        ("a.py", "def solve(m, r, c)\n  pass", True),
        ("a.py", "def solve(m, r, c):\n  if\nprint(solve([], 0, 0))", False),
        ("A.java", "class A { static boolean solve(char[][] m, int r, int c) { return } }", True),
        ("A.java", "class A { boolean solve() {} } // boolean solve(m, r, c)", False),
    ],
)
def test_a_file_with_a_syntax_error_is_opened_as_it_will_run(name, text, is_given_the_maze):
    Path(name).write_text(text)
    assert is_program(name)
    assert bool(student_for(name).handover) == is_given_the_maze


def test_advice_is_told_apart_from_a_fault(user):
    text = SOLVER.replace("row, col):", "row, col, seen=[]):", 1)
    scene = run(user, "mine.py", text.replace("    for", "    seen.append((row, col))\n    for"))
    assert [note.partition(":")[0] for note in notes(user)] == ["ok", "advice"]
    assert user.playhead.moment == 0
    assert not scene.view.playback.stops
    user.press("J")
    assert "seen=[]" in lit_line(user)[1]
    moment = user.playhead.moment
    user.press("Space", "Space")
    user.playback.jump(moment)
    assert lit_line(user) is None  # or it would pass for the line that is running


def test_the_starter_file_is_told_its_next_step(user):
    run(user, "mine.py", template())
    assert notes(user)[0].startswith("next step: It runs, and solve() is ready for its recursion.")
    assert [fault.code for fault in user.context.scene.run.faults] == ["no-recursion"]


def test_saving_any_of_its_files_runs_it_again_with_the_same_answers(user):
    Path("rat.py").write_text(RAT)
    run(user, "main.py", "from rat import walk\nprint(walk(0, int(input('Column? '))))\n")
    assert user.context.dialog.title == "Your program asks"
    answer(user, "1")
    assert user.context.scene.run.board.start == (0, 1)
    save(user, "rat.py", RAT.replace("[1, 0, 1, 0, 1]", "[1, 1, 1, 0, 1]  "))
    assert not user.context.dialog
    assert user.playhead.trace.ground.grid[2] == "###.#"
    assert user.context.scene.run.board.start == (0, 1)
    user.click("Run it with new answers")
    wait_for_program(user)
    answer(user, "0")
    assert user.context.scene.run.board.start == (0, 0)


def test_each_search_of_a_menu_is_a_run_to_page_through(user):
    scene = run(user, "menu.py", MENU)
    answer(user, "0")
    assert not user.context.dialog  # the next question must not cover the run
    assert notes(user)[0].endswith("Start at which column, or q?")
    user.press("1", "Enter")  # which is otherwise the key for a level
    wait_for_program(user)
    assert scene.run.board.start == (0, 1)
    user.click("Previous run")
    assert user.playhead.trace.ground.start == (0, 0)
    user.press("]", "End")
    assert (user.playhead.trace.ground.start, user.playhead.answer) == ((0, 1), "True")
    user.click("Stop the program")
    wait_for_program(user)
    assert notes(user)[:2] == ["stopped: You stopped it.", ON_ITS_OWN]


def test_a_later_run_with_no_grid_is_shown_too(user):
    run(user, "fib.py", FIBONACCI.replace("print(fib(5))", "while True: fib(int(input()))"))
    answer(user, "3")
    user.press("4", "Enter")
    wait_for_program(user)
    user.press("End")
    assert (user.playhead.answer, user.context.dialog) == ("3", None)


def test_a_program_that_was_stopped_early_is_not_blamed(user):
    run(user, "menu.py", MENU)
    user.click("Later", "Stop the program")
    wait_for_program(user)
    assert notes(user) == ["stopped: You stopped it."]


def test_the_end_of_the_input_is_not_an_answer_to_reuse(user):
    run(user, "menu.py", MENU)
    user.click("No more input")
    wait_for_program(user)
    assert "asks for input" in notes(user)[0]
    user.press("Enter")
    wait_for_program(user)
    answer(user, "0")
    assert user.context.scene.run.solved


def test_a_grid_that_cannot_be_followed_is_not_called_faultless(user):
    lines = "def go(way):", "    return len(way) < 3 and maze[0][0] == 0 and go(way + 'n')"
    run(user, "lost.py", RAT.partition("def")[0] + "\n".join([*lines, "go('')"]))
    [note] = notes(user)
    assert note.startswith("note: It seems to walk on a grid, but could not be followed")
    assert not user.playhead.trace.ground


@pytest.mark.parametrize("zooms", [0, 9])
@pytest.mark.parametrize("size", [(800, 600), (1024, 768), (1920, 1080)])
def test_a_finding_is_shown_whole(size, zooms, monkeypatch):
    user, drawn, write = User(size=size), [], Canvas.text
    scene = run(user, "mine.py", IGNORES)
    user.press(*["Ctrl++"] * zooms, "Esc")

    def spy(canvas, words, at, *rest, **named):
        if canvas.surface.get_clip().collidepoint(at[0] * canvas.scale, at[1] * canvas.scale):
            drawn.append(words.strip())
        return write(canvas, words, at, *rest, **named)

    monkeypatch.setattr(Canvas, "text", spy)
    user.point_at((0, 0))
    assert f"FAULT {scene.run.faults[0].message}" in " ".join(drawn)


def test_a_click_corrects_the_exit_or_the_wall_and_a_save_keeps_that(user):
    run(user, "rat.py", OWN)
    user.click("Point out the exit", (2, 3))
    assert notes(user)[-1] == "maze: Wall is 1, the exit is (2, 3)."
    assert user.playhead.trace.ground.finish == (2, 3)
    user.click("Point out the wall")
    user.press("Esc")
    user.click((0, 0))
    assert "Wall is 1" in notes(user)[-1]
    user.click("Point out the wall", (1, 1))
    save(user, "rat.py", OWN + "\n")
    assert "Wall is 0, the exit is (2, 3)." in notes(user)[-1]


def test_when_unsure_it_asks(user):
    run(user, "rat.py", OWN.replace("(row, col) == (3, 4)", "False"))
    assert notes(user)[-1].endswith("Is (3, 4) the exit?")
    assert not user.context.scene.run.faults
    user.click("Yes")
    assert notes(user)[0].startswith("fault")
    assert notes(user)[-1] == "maze: Wall is 1, the exit is (3, 4)."


def test_with_no_grid_the_tree_has_the_boards_place(user):
    run(user, "fib.py", FIBONACCI)
    user.press("End")
    assert not user.playhead.trace.ground
    assert "no grid" in notes(user)[0]
    user.click("node 2")
    assert user.playhead.call_at(1).variables == {"n": "4"}


def test_a_syntax_error_has_its_line_lit_until_it_is_mended(user):
    run(user, "rat.py", OWN.replace("(3, 4):", "(3, 4)"))
    assert notes(user)[0].startswith("problem: rat.py, line 13. Syntax error")
    assert lit_line(user) == ("rat.py", "if (row, col) == (3, 4)")
    save(user, "rat.py", OWN)
    assert notes(user)[0].startswith("ok")


def test_endless_recursion_can_be_watched_up_to_where_it_was_stopped(user):
    scene = run(user, "rat.py", OWN.replace("maze[row][col] = 2", "pass"))
    assert scene.run.faults[0].code == "never-marks"
    user.press("End")
    assert user.playhead.state.held > 500


def test_the_window_answers_while_a_program_runs_and_can_stop_it(user):
    Path("slow.py").write_text(OWN + "while True:\n    pass\n")
    user.drop("slow.py")
    user.click("Run it")
    user.wait_until(lambda: user.context.scene.run)
    assert notes(user)[0].startswith("running")
    user.press("End")
    assert user.playhead.answer == "True"
    user.click("Stop the program")
    wait_for_program(user)
    assert notes(user)[:2] == ["stopped: You stopped it.", ON_ITS_OWN]


def test_a_java_project_shows_the_file_that_is_running(user):
    Path("project").mkdir()
    Path("project/Main.java").write_text(JAVA_MAIN)
    Path("project/Walker.java").write_text(JAVA_WALKER.replace("'v';", "'v'"))
    run(user, "project")
    assert lit_line(user) == ("Walker.java", "maze[row][col] = 'v'")
    save(user, "project/Walker.java", JAVA_WALKER)
    user.press("End")
    source, _ = user.playhead.trace.algorithm.listing.locate(user.playhead.line)
    assert (source.name, source.language, user.playhead.answer) == ("Walker.java", "java", "true")


def test_a_printed_trace_is_of_one_maze_only():
    trace = Printout("trace.txt", "call 1 1\ncall 1 2\nreturn true\nreturn true\n")
    user = User(saved("####\n#SF#\n####"), student=Student.solver(trace))
    wait_for_program(user)
    assert notes(user) == ["ok: Right on this maze."]
    user.press("2")
    assert user.context.document.student is None


def test_the_maze_that_a_program_brought_can_be_edited(user):
    run(user, "rat.py", OWN)
    user.press("E")
    assert str(user.context.document.maze) == "S.###\n#...#\n#.#.#\n###.F"
    user.press("E")
    wait_for_program(user)
    assert user.context.scene.run.function == "walk"
