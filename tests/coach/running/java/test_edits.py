import pytest

from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.language import Limits
from game.coach.running.program import Launch
from game.jobs import run_to_end
from tests.coach.running.java.support import PROGRAMS, line_with, program, transcribed

LINES = (PROGRAMS / "Mistaken.java").read_text("utf-8").split("\n")


@pytest.fixture(scope="module")
def child():
    with Child(program("Mistaken.java"), confined=True) as child:
        transcribed(child, Launch(["loses"]))
        yield child


@pytest.fixture(scope="module")
def edits(child):
    return run_to_end(child.allow_edits("solve"))


@pytest.fixture(autouse=True)
def _tight_limits(monkeypatch):
    monkeypatch.setattr(Launch, "limits", lambda _: Limits(calls=1000, depth=100))


@pytest.mark.parametrize(
    ("how", "place", "mended", "hint"),
    [
        ("loses", "// down", "if (loses(row, col - 1)) return true;", "not passed on"),
        ("neverLeft", "&& (neverLeft", "|| neverLeft(row, col - 1)", "never tried"),
        ("upTwice", "|| upTwice(row - 1", "upTwice(row, col - 1)", "wrong way"),
        ("table", "STEPS =", "{-1, 0}, {0, -1}}", "never tried"),
        ("fallsOff", "if (maze[row]", "col >= maze[0].length) return false;\n", "inside the maze"),
        ("unmarked", "|| unmarked", "maze[row][col] = '#';\n        return", "not marked"),
        ("unread", "= 'v';", "== 'v') return false;", "nothing looks for"),
        ("runsOn", "// the base case", "{ path.add(0); return; }", "should stop"),
        ("narrow", "col < maze.length", "col < maze[0].length", "number of columns"),
        ("fits", "row < width", "row < height && col < width", "number of columns"),
        ("keeps", "keeps(depth + 1)", "path.remove(path.size() - 1);", "not undone"),
        ("loops", "while", "while (at <= goal - 1) {", "off by one"),
        ("assigns", "(found = false)", "(found == false)", "changes a variable"),
    ],
)
def test_a_mistake_has_an_edit_that_mends_it(child, edits, how, place, mended, hint):
    numbers = [
        number
        for number, edit in enumerate(edits)
        if edit.line == line_with("Mistaken.java", place)
        and mended in edit.after
        and transcribed(child, Launch([how], edit=number)).output == "true"
    ]
    assert hint in edits[numbers[0]].hint
    assert transcribed(child, Launch([how])).output != "true"


def test_each_edit_quotes_whole_lines_of_its_file(edits):
    for edit in edits:
        before = edit.before.split("\n")
        assert (edit.source, LINES[edit.line - 1 :][: len(before)]) == ("Mistaken.java", before)
        assert edit.after != edit.before


def test_an_edit_that_would_not_compile_is_left_out(edits):
    assert not [edit for edit in edits if "if (even(number - 2))" in edit.after]
    assert [edit for edit in edits if "even(number + 2)" in edit.after]


def test_an_edit_that_loops_for_ever_is_stopped_and_the_jvm_goes_on(child, edits):
    line = line_with("Mistaken.java", "at++")
    [number] = (n for n, edit in enumerate(edits) if (edit.line, edit.after) == (line, ""))
    ending = transcribed(child, Launch(["loops"], edit=number)).ending
    assert (ending.limit, ending.last) == (protocol.CALLS, False)
