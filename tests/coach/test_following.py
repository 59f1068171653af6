"""Finding a program's function, position, grid, wall and exit."""

import os
from importlib.util import find_spec
from pathlib import Path

import pytest

from game.coach.diagnosis.review import NO_FAULTS, NOT_FOLLOWED, Review
from game.coach.running.program import Launch, Program
from game.jobs import run_to_end
from game.maze.reading.sheet import Hints
from game.replay import recorder
from game.replay.playhead import answer_at
from tests.coach import programs
from tests.coach.programs import CALLS, DEPTH, FINISH, PLAIN, ROWS, SHAPES, START, program
from tests.coach.reviewing import as_it_is, codes, recorded, write

DRAWN = tuple(row.replace("S", ".").replace("F", ".") for row in ROWS)


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_of_program_is_followed_and_not_accused(shape):
    source, wall = SHAPES[shape]
    for library in "numpy", "turtle":
        if f"import {library}" in source and not find_spec(library):
            pytest.skip(f"needs {library}")
    review = as_it_is(source)
    [run] = review.runs
    board = run.board
    assert (board.grid, board.start, board.finish, board.walls) == (DRAWN, START, FINISH, [wall])
    assert run.function.endswith("walk")
    assert (run.calls, run.depth, run.solved) == (CALLS, DEPTH, True)
    assert (run.findings, review.problem, review.status) == ([], None, NO_FAULTS)
    assert recorded(run).latest.tally.calls >= CALLS


def test_it_runs_as_main_here_with_its_arguments_and_its_own_files():
    Path("src").mkdir()
    Path("maze.txt").write_text("\n".join(ROWS))
    write(
        program("[list(line) for line in open(sys.argv[1])]", above="import sys", below=""),
        "src/game.py",
    )
    write("import game\nif __name__ == '__main__': game.walk(0, 0)", "src/main.py")
    review = run_to_end(Review(Program.find("src"), Launch(["maze.txt"])).work())
    assert (review.main_run.calls, review.main_run.board.grid) == (CALLS, DRAWN)
    assert [file.name for file in review.files] == ["main.py", "game.py"]
    assert sorted(os.listdir("src")) == ["game.py", "main.py"]  # noqa: PTH208


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-8-sig"])
def test_a_source_runs_as_windows_saves_it(encoding):
    Path("mine.py").write_text(PLAIN + "print('é')", encoding, newline="\r\n")
    review = run_to_end(Review(Program.find("mine.py"), Launch()).work())
    assert (review.main_run.calls, review.output) == (CALLS, "True\né\n")


def test_a_generator_and_a_solver_are_a_run_each_and_a_seed_repeats_them():
    first, again, other = (as_it_is(programs.GENERATOR, seed=seed) for seed in (1, 1, 2))
    assert [(run.function, run.solved) for run in first.runs] == [("carve", None), ("walk", True)]
    assert first.main_run is first.runs[1]
    assert first.main_run.board.grid == again.main_run.board.grid != other.main_run.board.grid


def test_naming_the_exit_does_not_make_a_generator_a_search():
    review = as_it_is(programs.GENERATOR, Hints("", None, (7, 7)), seed=1)
    assert [(run.solved, run.findings) for run in review.runs] == [(None, []), (True, [])]


def test_a_recursive_printer_is_no_search():
    solver, printer = as_it_is(PLAIN + programs.PRINTER).runs
    assert (solver.solved, printer.solved, printer.findings) == (True, None, [])


MENU = program(below="while input('Again? ') == 'y':\n seen.clear(); print(walk({first}))")


def test_a_menu_waits_for_its_user_and_a_rerun_reuses_the_answers():
    review = Review(Program.find(write(MENU)), Launch(input="y\n"))
    answers, seen = ["y", "n"], []
    for _ in review.work(asks=True):
        if review.prompt:
            seen.append((review.prompt, len(review.runs)))
            review.answer(answers.pop(0))
    assert seen == [("Again? ", 1), ("Again? ", 2)]
    assert [run.calls for run in as_it_is(MENU, input=review.typed).runs] == [CALLS, CALLS]


def test_running_out_of_input_after_a_run_is_no_fault():
    review = as_it_is(MENU, input="y\n")
    assert (len(review.runs), review.problem, review.status) == (1, None, NO_FAULTS)


def test_a_recording_has_all_the_output_and_each_calls_arguments_and_line():
    source = program(unpack="print(r, c)", above="print('before')", signature="r, c, name='Jo'")
    review = as_it_is(source)
    recording = recorded(review.main_run)
    detail = recording.trace.detail
    assert "".join(detail.printed) == review.output
    assert review.output.startswith("before\n0 0\n")
    assert detail.variables[detail.event_steps[1]] == (("r", "c", "name"), ("0", "0", "'Jo'"))


def test_values_are_shown_as_python_would_or_by_their_size():
    shown = {
        "(1, 2)": "(1, 2)",
        "['N', 'E']": "['N', 'E']",
        "{'row': 1, 'col': 2}": "{'row': 1, 'col': 2}",
        "list(range(17))": "17 items: […, 11, 12, 13, 14, 15, 16]",
        "[[0] * 5] * 2": "2×5 grid",
        "Point(1, 2)": "Point(x=1, y=2)",
    }
    review = as_it_is(f"""
        class Point:
            def __init__(self, x, y): self.x, self.y = x, y
        def f(n, a, b, c, d, e, g): return n and f(n - 1, a, b, c, d, e, g)
        f(1, {", ".join(shown)})
    """)
    detail = recorded(review.main_run).trace.detail
    assert detail.variables[detail.event_steps[1]][1] == ("1", *shown.values())


@pytest.mark.parametrize(
    ("goal", "end", "order"),
    [
        ("goal = 3, 4", "(r, c) == goal", {}),
        ("goal = 4, 3", "(c, r) == goal", {"signature": "c, r", "onward": "c + dc, r + dr"}),
        ("end_x, end_y = 4, 3", "(c, r) == (end_x, end_y)", {}),
    ],
)
def test_an_exit_out_of_reach_is_read_from_its_variables_the_right_way_round(goal, end, order):
    source = program(programs.NUMBERS, "grid[r][c]", end, above=goal, **order)
    [run] = as_it_is(source.replace("##..F", "##.#F")).runs
    assert (run.board.finish, run.solved, run.findings) == ((3, 4), False, [])


def test_each_call_is_made_from_its_own_line():
    calls = as_it_is("""
        def f(n):
            return n and (
                f(0) or
                any(map(f, [0, 0])) or
                f(
                    0))
        f(1)
    """).main_run.walk.calls  # fmt: skip
    assert list(calls.places) == [8, 4, 5, 5, 6]


def test_a_recursion_with_no_grid_has_no_board_and_no_verdict():
    review = as_it_is(programs.FIBONACCI)
    [run] = review.runs
    assert (run.function, run.calls, run.depth, run.board, run.solved) == ("fib", 25, 6, None, None)
    assert recorded(run).latest.tally.calls == 25
    assert review.status == NO_FAULTS


UNFOLLOWED = {
    "a position in letters": program(
        signature="at",
        unpack="r, c = map('zabcdef'.find, at); r, c = r - 1, c - 1",
        first="'aa'",
        onward="'zabcdef'[r + dr + 1] + 'zabcdef'[c + dc + 1]",
    ),
    "pixels": program(
        grid="{complex(r, c): x for r, line in enumerate(rows) for c, x in enumerate(line)}",
        wall="grid[complex(r, c)] == '#'",
        end="r == c == 4",
        signature="x, y",
        unpack="r, c = (48 - y) // 24, (x + 48) // 24",
        first="-48, 48",
        onward="x + 24 * dc, y - 24 * dr",
    ).replace("seen = set()", "seen = set(); del rows"),
    "ctypes": program(
        grid="(ctypes.c_wchar * 5 * 5)(*map(tuple, rows)); del rows", above="import ctypes"
    ),
}


@pytest.mark.parametrize("shape", UNFOLLOWED)
def test_a_grid_that_cannot_be_followed_is_said_to_be_so(shape):
    review = as_it_is(UNFOLLOWED[shape])
    assert (review.main_run.calls, review.problem) == (CALLS, None)
    assert "could not be followed" in review.main_run.summary
    assert "No faults" not in review.main_run.summary
    assert review.status == NOT_FOLLOWED


@pytest.mark.parametrize(
    "source",
    [
        "def f(a, b): return f(a - 1, b) + f(a, b - 1) if a and b else 1\nf(3, 3)",
        "def f(n, a, b, c): n and (f(n - 1, a, c, b), f(n - 1, c, b, a))\nf(4, 1, 2, 3)",
    ],
)
def test_numbers_that_take_turns_to_change_are_not_yet_a_grid(source):
    review = as_it_is(source)
    assert (review.main_run.board, review.status) == (None, NO_FAULTS)


@pytest.mark.parametrize("wall", [0, 1])
@pytest.mark.parametrize(
    "rows", [("#..", "...", ".#."), ("#.#", "#.#", "#.."), ("###", "#..", "#..")]
)
@pytest.mark.parametrize(
    "test",
    [
        "grid[r][c] == {wall}",
        "grid[r][c] != 1 - {wall}",
        "not is_open(r, c)",
        "seen and grid[r][c] == {wall}",  # it never looks at its start
    ],
)
def test_a_start_on_a_wall_does_not_turn_the_maze_inside_out(wall, rows, test):
    grid = [[wall if x == "#" else 1 - wall for x in line] for line in rows]
    helper = f"def is_open(r, c): return grid[r][c] == {1 - wall}" * ("is_open" in test)
    source = program(grid, test.format(wall=wall), programs.CORNER, above=helper)
    source = (
        source.replace("< 5", "< 3")
        .replace(programs.TEXT, "")
        .replace(f"1 - {wall}", f"{1 - wall}")
    )
    [run] = as_it_is(source).runs
    assert (run.board.walls, run.faults) == ([str(wall)], [])


def test_a_tour_of_several_marked_cells_has_reached_an_exit():
    [run] = as_it_is("""
        grid = ["#" * 32] + ["#S" + " " * 29 + "#"] + ["# " + "#" * 30] * 17 + ["#" * 32]
        grid[9] = "# " + "7 " * 5 + "#" * 20
        def tour(r, c, seen):
            for to in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if grid[to[0]][to[1]] != "#" and to not in seen:
                    tour(*to, {*seen, to})
            return 0
        result = tour(1, 1, {(1, 1)})
    """).runs
    assert (run.solved, run.board.finish, run.findings) == (True, (9, 2), [])


def test_one_that_prints_from_beside_its_exit_is_not_said_to_have_missed_it():
    [run] = as_it_is("""
        grid = ["#####", "#S..#", "###.#", "###F#", "#####"]
        def walk(r, c):
            for down, right in (1, 0), (0, 1):
                if grid[r + down][c + right] == "F":
                    print("There is a way")
                if grid[r + down][c + right] == ".":
                    walk(r + down, c + right)
        walk(1, 1)
    """).runs
    assert (run.board.finish, run.solved, run.findings) == ((3, 3), None, [])


@pytest.mark.parametrize(
    ("answer", "words"), [("0", "0"), ("False", "False"), ("r % 2 and []", "a value")]
)
def test_past_the_detail_budget_no_answer_is_made_up(answer, words, monkeypatch):
    monkeypatch.setattr(recorder, "MOST_MOMENTS", 6)
    source = program(end="False").replace("return False", f"return {answer}")
    trace = recorded(as_it_is(source).main_run).trace
    assert trace.detail.is_cut_short
    assert answer_at(trace, trace.length) == words


@pytest.mark.parametrize(
    ("grid", "solved"),
    [
        ([[1, 0, 0], [1, 1, 0], [0, 1, 1]], True),
        ([[1, 0, 0], [1, 0, 1], [0, 1, 1]], False),
        ([[1, 1, 1], [1, 1, 1], [1, 1, 1]], True),
        ([[1] * 5, [0, 0, 0, 0, 1], [1] * 5, [1, 0, 0, 0, 0], [1] * 5], False),
    ],
)
def test_moving_only_right_and_down_is_judged_on_those_terms(grid, solved):
    [run] = as_it_is(programs.RIGHT_AND_DOWN.format(grid=grid)).runs
    assert (run.solved, run.findings, run.board.finish) == (solved, [], (len(grid) - 1,) * 2)


def test_printing_every_path_in_place_of_answering_is_no_fault():
    [run] = as_it_is("""
        grid = ["___", "_*_", "__e"]
        def walk(r, c, path):
            if not (0 <= r < 3 and 0 <= c < 3) or grid[r][c] == "*" or (r, c) in path:
                return
            if grid[r][c] == "e":
                print(path)
                return
            for to in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                walk(*to, path + [(r, c)])
        walk(0, 0, [])
    """).runs
    assert (run.solved, run.findings) == (True, [])
    assert run.board.conclusion == 'wall is "*", the exit is (2, 2)'


def test_a_first_call_may_be_given_a_dummy_cell():
    [run] = as_it_is(program(first="5, 5", unpack="if not seen: r = c = 0")).runs
    assert (run.board.start, run.board.grid, run.findings) == (START, DRAWN, [])


def test_methods_that_only_share_a_name_are_no_recursion():
    review = as_it_is("""
        class Pen:
            def __init__(self): self.ink = 1
            def draw(self): pass
        class Cell:
            def __init__(self):
                self.pen, self.wall_left, self.wall_top = Pen(), False, False
            def draw(self): self.pen.draw()
        class Maze:
            def __init__(self):
                self.cells = [[Cell() for _ in range(3)] for _ in range(3)]
                self.cells[0][0].draw()
                self.cells[0][2].wall_left = True
                self.walk(0, 0)
            def walk(self, i, j):
                if i == len(self.cells) - 1 and j == len(self.cells) - 1:
                    return True
                east = j < 2 and not self.cells[i][j + 1].wall_left and self.walk(i, j + 1)
                return east or self.walk(i + 1, j)
        Maze()
    """)
    [run] = review.runs
    assert (run.function, run.calls, run.solved, run.findings) == ("walk", 5, True, [])


def test_giving_up_on_its_own_marks_is_not_a_wrong_answer():
    source = (
        'grid = [list(row) for row in ("#####", "#  E#", "#####")]\n'
        + """
def walk(r, c):
    if grid[r][c] in "#*E":
        return grid[r][c] == "E"
    grid[r][c] = "*"
    return walk(r + 1, c) or walk(r, c + 1)
print(walk(1, 1), walk(1, 2))
"""
    )
    assert [(run.answer, run.faults) for run in as_it_is(source).runs] == [(True, []), (False, [])]


@pytest.mark.parametrize(
    "source",
    [
        "def f(n, a=9**5000): return n and f(n - 1, a * 2) or a\nf(3)",
        "s = {(0, 0), (0, 1), (1, 1)}\ndef f(n): return n and (s.clear(), f(n - 1))\nf(3)",
        "g = [[0] * 5, [0] * 5]\ndef f(n): g[0] = n; return n and f(n - 1)\nf(3)",
        "def f(n, a=float('nan'), b='\\ud800', c={1: f'{2}'}): return n and f(n - 1)\nf(3)",
        "def f(n):\n yield n\n if n: yield from f(n - 1)\nlist(f(3))",
        "import asyncio\nasync def f(n): return n and await f(n - 1)\nasyncio.run(f(3))",
        "import functools\n@functools.cache\ndef f(n): return n and f(n - 1) + f(n - 1)\nf(3)",
        "class Tree:\n def __init__(self, n): self.child = n and Tree(n - 1)\nTree(3)",
        "def f(n):\n try: return 1 / n + f(n - 1)\n except ZeroDivisionError: return 0\nf(3)",
    ],
)
def test_watching_never_disturbs_the_program(source):
    review = as_it_is(source)
    [run] = review.runs
    assert (run.calls, run.findings, review.problem) == (4, [], None)
    assert recorded(run).latest.tally.calls == 4


def test_an_answer_that_nobody_looks_at_is_not_wrong():
    source = program(below="walk(0, 0)").replace(
        "return True\n    seen", "return print('out')\n    seen"
    )
    [run] = as_it_is(source).runs
    assert (run.solved, run.findings, run.output) == (True, [], "out\n")


def test_a_symbol_that_only_the_start_holds_is_no_wall():
    marked = '[[{"S": "#", "#": "*"}.get(x, x) for x in line] for line in rows]'
    assert as_it_is(program(marked, 'grid[r][c] == "*"')).main_run.board.walls == ["*"]


UNCLEAR = program(programs.NUMBERS, "grid[r][c]", "r + c == 99")


def test_it_asks_when_unsure_and_takes_a_correction():
    review = as_it_is(UNCLEAR)
    assert (review.main_run.board.question, review.main_run.faults) == ("Is (4, 4) the exit?", [])
    run_to_end(review.correct(Hints("1", None, (0, 4))))
    assert review.main_run.board.conclusion == "wall is 1, the exit is (0, 4)"
    assert codes(review.main_run.faults) == ["wrong-answer"]


def test_a_correction_leaves_other_mazes_alone():
    review = as_it_is(UNCLEAR + "grid[0][3] = 1; seen.clear(); walk(0, 0)")
    run_to_end(review.correct(Hints("", None, (2, 2)), review.runs[1]))
    assert [run.board.finish for run in review.runs] == [FINISH, (2, 2)]


def test_a_maze_with_no_walls_is_not_mistaken_for_another_that_it_never_reads():
    source = """
walled, field = [[0, 0, 0], [0, 1, 0], [0, 1, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
def walk(grid, r, c, seen):
    if not (0 <= r < 3 and 0 <= c < 3) or grid[r][c] == 1 or (r, c) in seen:
        return False
    steps = (1, 0), (0, 1), (-1, 0), (0, -1)
    return (r, c) == (2, 2) or any(walk(grid, r + a, c + b, [*seen, (r, c)]) for a, b in steps)
print(walk(field, 0, 0, []))
"""
    [run] = as_it_is(source).runs
    assert (run.board.grid, run.faults) == (("...",) * 3, [])
