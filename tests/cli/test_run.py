"""`run`, `--solver` and `--trace` in the terminal."""

import io
import json
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from tests.coach.programs import CALLS, DEPTH, FIBONACCI, GENERATOR, PLAIN, program
from tests.coach.reviewing import write
from tests.coach.solvers import TEXTBOOK
from tests.in_process import call
from tests.support import run


@pytest.fixture
def command(capsys, monkeypatch):
    """The exit status, the lines of JSON, and the complaint."""

    def do(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        status = main([arguments[0], "--json", *arguments[1:]])
        printed, complaint = capsys.readouterr()
        return status, list(map(json.loads, printed.splitlines())), complaint

    return do


def test_json_has_every_field(command):
    fields = {
        **{"function": "walk", "rows": 5, "cols": 5, "start": [0, 0], "finish": [4, 4]},
        **{"wall": ["#"], "calls": CALLS, "depth": DEPTH, "followed": True, "solved": True},
        **{"kind": "recursion", "tested": 100},
        "verdict": "Right on its own maze and 100 others. Checked: its yes or no. "
        "Every maze is 5×5.",
        **{"faults": [], "advice": [], "findings": [], "output": "True\n"},
    }
    assert command("run", write(PLAIN)) == (0, [fields], "")


def test_json_with_no_grid(command):
    status, [line], _ = command("run", write(FIBONACCI))
    assert [status, *map(line.get, ["rows", "cols", "start", "solved"])] == [0] + [None] * 4


def test_a_line_for_each_top_level_call_and_a_seed(command):
    first, again = (command("run", write(GENERATOR), "--seed", "7", "--no-tests") for _ in range(2))
    assert [line["function"] for line in first[1]] == ["carve", "walk"]
    assert first == again


def test_a_fault_exits_with_1(command, few_tests):
    status, [line], _ = command("run", write(PLAIN.replace("seen.add((r, c))", "pass")))
    assert (status, line["faults"], line["solved"]) == (1, ["never-marks"], False)
    assert (line["findings"][0]["source"], line["findings"][0]["line"]) == ("mine.py", 12)
    assert line["findings"][0]["edit"]["after"].strip().startswith("seen.add((r, c))")


def test_the_tests_can_be_turned_off(command, few_tests):
    source = write(PLAIN.replace(", (-1, 0))", ")"))
    (status, [line], _), (untested_status, [untested], _) = (
        command("run", source, *options) for options in ([], ["--no-tests"])
    )
    assert (status, line["faults"], len(line["findings"][0]["maze"])) == (1, ["wrong-answer"], 5)
    assert (untested_status, untested["faults"], untested["tested"]) == (0, [], 0)


def test_the_terminal_shows_the_maze_and_the_line_and_the_edit_only_when_asked(
    few_tests, monkeypatch
):
    monkeypatch.setattr("game.cli.window.watch_program", lambda *_: False)  # as with no display
    source = write(PLAIN.replace(", (-1, 0))", ")"))
    plain, asked = (call("run", source, *options).stdout for options in ([], ["--show-edit"]))
    assert "It never tries north" in plain
    assert "That is on this maze:\n    S" in plain
    assert "One small edit at line 12 " in plain
    assert ("(-1, 0)" in plain, "(-1, 0)" in asked) == (False, True)


def test_a_run_that_is_not_followed_exits_with_2(command):
    source = program(
        signature="at",
        unpack="r, c = eval(at)",
        first="'0x0, 0x0'",
        onward="f'{r + dr:#x}, {c + dc:#x}'",
    )
    status, [line], complaint = command("run", write(source))
    assert (status, line["followed"]) == (2, False)
    assert "could not be followed" in complaint


def test_input_comes_from_the_option_and_then_from_the_pipe(command):
    write("import sys; print(input(), input(), sys.stdin.read(), sys.argv[1:])\n" + FIBONACCI)
    _, [line], _ = command("run", "mine.py", "--input", "é", "--", "--json", "a b", stdin="2\r\n3")
    assert line["output"] == "é 2 3\n ['--json', 'a b']\n8\n"


def test_the_wall_and_the_exit_can_be_given(command):
    _, [line], _ = command("run", write(PLAIN), "--wall", ".", "--finish", "2,2", "--no-tests")
    assert (line["wall"], line["finish"]) == (["."], [2, 2])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\nif x = 1: pass", "line 2: syntax error"),
        ("if 1:\npass", "line 2: syntax error: expected an indented block"),
        ("\nprint 'hello'", "line 2: this is Python 2"),
        ("\nraw_input()", "line 2: this is Python 2"),
        (
            "\nimport mazelib_7",
            "line 2: it imports mazelib_7, which is neither beside it nor installed",
        ),
        ("\nopen('maze.txt')", "line 2: it opens 'maze.txt', which is not there"),
        ("import sys\nsys.argv[1]", "line 2: it wants arguments; give them after --"),
        ("\ninput('Size? ')", 'line 2: it asks for input ("Size?")'),
        ("while 1:\n try: input()\n except EOFError: pass", "line 2: it asks for input"),
        ("\n1 / 0", "line 2: it stopped with ZeroDivisionError"),
        ("\nwhile 1: print('x' * 9999)", "line 2: before any recursion, it was stopped"),
        ("print('hello')", "no function in it calls itself"),
        ("\ndef f(): f()", "line 2: it ended with no recursion: f() never got to call itself"),
        ("\0", "null bytes"),
    ],
)
def test_what_cannot_be_followed_gets_a_plain_message(command, source, message):
    status, lines, complaint = command("run", write(source))
    assert (status, lines, complaint.count("\n")) == (2, [], 1)
    assert complaint.startswith("backtrack: mine.py")
    assert message in complaint


def test_an_error_in_another_of_its_files_is_placed_there(command):
    write("\n\ndef f(:", "helpers.py")
    assert "helpers.py: line 3: syntax" in command("run", write("import helpers"))[2].replace(
        ",", ":"
    )


def test_with_no_display_it_prints_a_report():
    done = run("run", write("print('\\x1b[2J')\n" + PLAIN))
    assert done.returncode == 0
    assert f"walk(): {CALLS} calls, {DEPTH} deep." in done.stdout
    assert 'wall is "#", the exit is (4, 4).\nSx#..\n' in done.stdout
    assert "Right on its own maze and 100 others." in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("maze", "source", "status", "faults", "advice"),
    [
        ("example", TEXTBOOK, 0, [], []),
        ("m3", TEXTBOOK, 1, [], []),
        ("m1", TEXTBOOK.replace('= "o"', '= "x"'), 1, ["dead-ends-marked"], []),
        ("example", TEXTBOOK.replace('= "o"', '= "o"; row == 0'), 0, [], ["slip"]),
    ],
)
def test_a_solver_succeeds_only_for_true_with_no_fault(
    command, maze, source, status, faults, advice
):
    Path("mine.py").write_text(source, "utf-16")
    result, [line], _ = command("solve", maze, "--solver", "mine.py")
    assert (result, line["faults"], line["advice"]) == (status, faults, advice)
    assert line["solved"] == line["answer"] == (maze != "m3")


def test_a_file_with_no_solve_is_refused(command):
    status, _, complaint = command("solve", "m1", "--solver", write("def slove(): pass"))
    assert status == 2
    assert "must define solve(maze, row, col)" in complaint


@pytest.mark.parametrize(
    ("lines", "faults"),
    [
        ("hello, call 0 0, call 0 1, Call 0 2, return True, return true, return true, bye", []),
        ("call 0 0, call 0 1, call 0 2, return true, return false, return false",
         ["ignored-return"]),
        ("call 0 0, return true", ["wrong-answer"]),
        ("call 0 0, call 0 1, call 0 0, return true, return true, return true", ["wrong-answer"]),
        ("call 0 0, call 1 0, return true, return true", ["off-edge"]),
        ("call 0 0, call 0 2, return true, return true", ["through-wall"]),
        ("call 0 0, call -1 0, call -2 0, return false, return false, return false", ["off-edge"]),
        ("call 0 0, call 0 1, " * 50, ["never-marks"]),
        ("call 0 0, return false", ["wrong-answer"]),
        ("call 0 0, call 0 1", ["crash"]),
    ],
)  # fmt: skip
def test_a_printed_trace_is_diagnosed(command, lines, faults):
    trace = write(lines.replace(", ", "\n"), "out.txt")
    status, [line], _ = command("solve", write("S.F", "maze.txt"), "--trace", trace)
    assert (status, line["faults"]) == (bool(faults), faults)
    assert faults or line["moves"] == "EE"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("call 0 0, call 1 0, call 0 1", "never says"),
        ("hello", "no lines"),
        ("hi, return true", "line 2: this returns, but no call"),
        ("call 2 0", "starts at"),
    ],
)
def test_a_trace_that_makes_no_sense_is_refused(command, lines, cause):
    trace = write(lines.replace(", ", "\n"), "out.txt")
    status, _, complaint = command("solve", write("S.F", "maze.txt"), "--trace", trace)
    assert status == 2
    assert cause in complaint
