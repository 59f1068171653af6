import inspect
import linecache
import sys
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import MazeSolver
from game.replay.events import Answer
from game.replay.ground import NO_GROUND
from game.replay.listing import Source
from game.search.recursive import explore
from game.window.panels.code import panel
from game.window.panels.code.outline import outline_of
from game.window.panels.code.rows import Row, lines_of, wrapped
from game.window.panels.code.syntax import Ink
from game.window.ui.canvas import Canvas
from tests.support import maze_of
from tests.window.panels.programs import SOLVER, java_in_two_files, recorded, show
from tests.window.user import User, saved


def lit_code(user, ink="thread"):
    """The code that is drawn inside the frame of that colour."""
    texts, rows, coloured, place = {}, [], panel.coloured, Canvas.image

    def spy_on_row(row, *more):
        texts[image := coloured(row, *more)] = row.text.strip()
        return image

    def spy_on_place(canvas, image, at, *more):
        if image in texts:
            rows.append((at[1] * canvas.scale, texts[image]))
        return place(canvas, image, at, *more)

    with patch.object(panel, "coloured", spy_on_row), patch.object(Canvas, "image", spy_on_place):
        user.reads()
    code, surface = user.spot("code"), user.context.display.surface
    colour = getattr(user.context.preferences.theme, ink)
    edge = [y for y in range(code.top, code.bottom) if surface.get_at((code.left, y))[:3] == colour]
    return " ".join(text for y, text in rows if edge and edge[0] <= y <= edge[-1])


def lines_python_runs(maze):
    """What the interpreter itself says, with a call as the line that makes it."""
    lines = []

    def note(frame):
        lines.append(linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip())

    def trace(frame, event, _):
        if frame.f_code != explore.__code__:
            return None
        if event != "call":
            note(frame)
        elif frame.f_back.f_code is frame.f_code:
            note(frame.f_back)
        return trace

    solver, before = MazeSolver(maze), sys.gettrace()
    sys.settrace(trace)
    solver.explore(*maze.start)
    sys.settrace(before)
    return lines


def test_each_line_is_lit_as_python_runs_it_forward_and_back():
    maze = maze_of("#.#", "S.#", "#.F")  # a dead end, walls, an edge and a visited cell
    user, seen = User(saved(maze)), []
    expected = lines_python_runs(maze)
    assert lit_code(user) == ""
    user.press("Down")
    assert lit_code(user).startswith("def explore")
    for _ in expected:
        user.press("Down")
        seen.append(lit_code(user))
    assert seen == expected
    for line in reversed(seen[-30:]):
        assert lit_code(user) == line
        user.press("Up")


@pytest.mark.parametrize(
    ("presses", "code", "answer"),
    [
        (2, "if explore(", None),
        (3, "return False", "returns False"),
    ],
)
def test_a_call_and_a_return_light_their_lines(user, presses, code, answer):
    user.press(*["Right"] * presses)
    assert lit_code(user).startswith(code)
    assert [words for words in user.reads() if words.startswith("returns")] == [answer] * bool(
        answer
    )


def line_with(code):
    lines = inspect.getsource(explore).split("\n")
    return next(number for number, line in enumerate(lines, 1) if code in line)


def test_a_click_on_a_line_runs_to_its_next_execution(user):
    mark = f"line {line_with('] = VISITED')}"
    user.click(mark, mark)
    assert lit_code(user) == "maze[row][col] = VISITED"
    assert user.reads(user.spot("call 2"))[:4] == ["row =", "2", "col =", "1"]
    user.click(f"line {line_with('= PATH')}", mark)
    assert user.notice == f"{mark.capitalize()} does not run from here on."


@pytest.mark.parametrize("presenting", [False, True])
def test_our_recursion_fits_whole_and_unwrapped_on_an_old_projector(presenting):
    user = User(size=(1024, 768))
    user.context.preferences.presenting = presenting
    user.reads()
    heights = [user.spot(f"line {number}").height for number in range(1, 18)]
    assert max(heights) < 1.5 * panel.LINE_PITCH


def test_a_line_wears_its_own_number(user):
    assert [user.reads(user.spot(f"line {number}")) for number in (1, 11)] == [["1"], ["11"]]


def test_code_that_does_not_fit_scrolls_to_the_running_line(user):
    user.press(*["Ctrl++"] * 9, "Esc", "Right")
    assert lit_code(user).startswith("def explore")
    user.press("End")
    assert lit_code(user) == "return True"
    assert "line 1" not in {spot.name for spot in user.context.mouse.spots}


def test_a_caption_tells_how_each_test_came_out(user):
    user.press("Right", "Right", "Down", "Down", "Down")
    wall = line_with("== WALL")
    assert user.sees(f"Line {line_with('if col')} is false. Next, line {wall}: if maze")
    user.press("Down")
    assert user.sees(f"Line {wall} is true. Next, line {wall + 1}: return False")
    user.press("Left")
    assert user.sees("try north: a new call, on (1, 0)")


def test_a_selected_call_lights_the_line_where_it_waits(user):
    user.press("D")
    user.click("call 15")
    assert (lit_code(user), lit_code(user, "accent")[:11]) == ("", "if explore(")
    assert not user.sees("returns False")
    user.click("call 15")
    assert (lit_code(user), lit_code(user, "accent")) == ("return False", "")


def test_a_step_lights_the_running_line_again_and_leaves_the_call_open(user):
    user.press("D")
    user.click("call 15")
    user.press("Down")
    assert (lit_code(user)[:8], lit_code(user, "accent")) == ("for down", "")
    assert "waits at line 14" in user.reads(user.spot("call 15"))


def test_it_turns_to_the_file_that_is_running(user):
    show(user, java_in_two_files())
    user.press("Down")
    assert user.sees("Main.java (1 of 2)")
    assert lit_code(user).startswith("Solver.walk(")
    user.click("Next file")
    assert user.sees("Solver.java (2 of 2)")
    assert lit_code(user) == ""
    user.click("line 6")
    assert lit_code(user) == "return true; // the exit"
    assert user.sees("Line 5 is true. Next, line 6")
    user.press("Right")
    assert user.sees("returns true")


def words_in(ink, text, language):
    rows = lines_of(Source("a file", tuple(text.split("\n")), language))
    letters = (
        c if i == ink else " "
        for r in rows
        for c, i in zip(r.text + " ", r.inks + b"\0", strict=True)
    )
    return " ".join("".join(letters).split())


def test_java_is_coloured_as_java():
    assert (
        words_in(Ink.KEYWORD, SOLVER, "java")
        == "class static boolean char int int if return return"
    )
    assert words_in(Ink.COMMENT, SOLVER, "java").endswith("true is a comment here. */ // the exit")
    assert (words_in(Ink.TRUE, SOLVER, "java"), words_in(Ink.CONSTANT, SOLVER, "java")) == (
        "true",
        "'*'",
    )


def test_a_sign_in_a_string_begins_no_comment():
    text = "if a // 2 == '#' or \"\\\"#\":  # it's\n\treturn False"
    assert words_in(Ink.COMMENT, text, "python") == "# it's"
    assert words_in(Ink.KEYWORD, text, "python") == "if or return"


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ("go(north)  # and then south", ["go(north)", "    # and then south"]),
        ("self.way_back.append(direction)", ["self.way_back.append(", "    direction)"]),
    ],
)
def test_a_long_line_breaks_where_a_reader_would_break_it(line, rows):
    [whole] = lines_of(Source("a file", (line,)))
    assert [row.text for row in wrapped(whole, 24)] == rows


@pytest.mark.parametrize(
    ("code", "then", "said"),
    [
        ("if (wall) { // no way\n  stop();\n}\ngo();", 2, "Line 1 is true. Next, line 2: stop();"),
        ("if (wall)\n  stop();\ngo(); // on", 3, "Line 1 is false. Next, line 3: go();"),
        ("if (wall)\n{\n  stop();\n}\ngo();", 3, "Line 1 is true. Next, line 3: stop();"),
        ("if (wall)\n{\n  stop();\n}\ngo();", 5, "Line 1 is false. Next, line 5: go();"),
        ("if (wall) stop();\ngo();", 2, "Next, line 2: go();"),
        ("if (wall()\n    || seen()) {\n  stop();\n}", 2, "Next, line 2: || seen()) {"),
    ],
)
def test_a_caption_says_how_a_test_came_out_only_where_that_shows(user, code, then, said):
    def write(recorder, _):
        recorder.call("walk", None, ((), ()), 1)
        recorder.line(1)
        recorder.line(then)
        recorder.returned(Answer.TRUE)

    show(user, recorded(NO_GROUND, [Source("A.java", tuple(code.split("\n")), "java")], write))
    user.press("Down", "Down", "Down")
    assert user.context.scene.view.caption == said


@pytest.mark.parametrize(
    ("language", "code", "then", "was_true"),
    [
        ("java", "if (a) {\nx();\n} else if (b) {\ny();\n}", 2, True),
        ("java", "if (a) {\n  x();\n  } else if (b) {\n  y();\n}", 3, False),
        ("java", "if (a)\n  x(); else y();", 2, None),
        ("python", "if (a and\n    b):\n  x()\ny()", 3, True),
        ("python", "if a:\n  x()\nelif b:\n  y()", 3, False),
        ("python", "if a\n  x()", 2, None),
    ],
)
def test_how_a_test_came_out_does_not_depend_on_layout(language, code, then, was_true):
    source = Source("a file", tuple(code.split("\n")), language)
    assert outline_of(source).was_true(1, then) is was_true


def test_a_test_that_raised_is_not_called_false():
    code = "try:", "  if grid[9]:", "    x()", "except IndexError:", "  y()"
    assert outline_of(Source("a file", code)).was_true(2, 5) is None


@given(st.text("ab( ", max_size=200), st.integers(16, 80))
def test_wrapping_loses_nothing(line, columns):
    rows = wrapped(Row(1, line, line.encode()), columns)
    assert max(len(row.text) for row in rows) <= columns
    assert "".join(row.text for row in rows).replace(" ", "") == line.replace(" ", "")
    assert all(row.inks.replace(b"\0", b" ") == row.text.encode() for row in rows)
