"""What is a fault, what is advice, and which line is to blame."""

import sys

import pytest

from game.coach.diagnosis.review import FAULTS
from game.jobs import run_to_end
from game.replay.searching import RECURSION
from tests.coach import programs
from tests.coach.programs import PLAIN
from tests.coach.reviewing import as_it_is, codes, line_of, on_maze, recorded
from tests.coach.solvers import CORRECT, STEPS, TEXTBOOK, bug, with_helper
from tests.support import level, maze_of, room

EXAMPLE = level("example")
FORK = maze_of("#######", "#S..#.#", "#.#...F", "#######")
OPEN = maze_of("S..#.", "...#F", "...#.")
MARK, DEAD_END = 'maze[row][col] = "x"', 'maze[row][col] = "o"'
HELPER = CORRECT["helper"]
TESTED = "if walk(row + dr, col + dc):\n                return True"
TESTED_THERE = "if walk(r + dr, c + dc):\n            return True"


@pytest.mark.parametrize("name", sorted(set(CORRECT) - {"strings for cells"}))
def test_each_correct_solver_is_followed_along_its_path(name):
    run = on_maze(CORRECT[name], EXAMPLE)
    assert (run.answer, run.faults, len(run.path)) == (True, [], 16)


@pytest.mark.parametrize("name", ["x before y", "steps on entry", "True means stuck"])
@pytest.mark.parametrize("rows", ["#### #SF# ####", "##### #S#F# #####"])
def test_a_run_of_very_few_calls_is_not_misread(name, rows):
    assert on_maze(CORRECT[name], maze_of(*rows.split())).findings == []


def test_a_students_trace_is_the_same_as_ours():
    ours = RECURSION.record(level("open-border"))
    run_to_end(ours.record())
    theirs = recorded(on_maze(TEXTBOOK, level("open-border")))
    assert list(theirs.trace.events(0, 10**6)) == list(ours.trace.events(0, 10**6))


NSEW = "((-1, 0), (1, 0), (0, 1), (0, -1))"
HARD_TO_FOLLOW = {
    "a path": with_helper("t", "[(row, col)]", "row, col = t[-1]", "t + [(row + dr, col + dc)]"),
    "finds its own start": with_helper(
        "row=None, col=None", "", "if row is None: row = col = 1", "row + dr, col + dc"
    ),
    "None for a cell": with_helper(
        "at",
        "Cell(row, col)",
        "if at is None: return False\n        row, col = at.y, at.x",
        "None if maze[row + dr][col + dc] == '#' else Cell(row + dr, col + dc)",
        "class Cell:\n def __init__(self, y, x): self.x, self.y = x, y",
    ),
    "a flat index": with_helper(
        "at", "row * 7 + col", "row, col = divmod(at, 7)", "at + dr * 7 + dc"
    ),
    "wraps its output anew": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)"
    + TEXTBOOK,
    "a demonstration reads argv": TEXTBOOK + "import sys\nopen(sys.argv[1])",
}


@pytest.mark.parametrize("name", HARD_TO_FOLLOW)
def test_every_call_is_followed(name):
    run = on_maze(HARD_TO_FOLLOW[name].replace(STEPS, NSEW), FORK)
    assert (run.calls, len(run.path), run.findings) == (26, 7, [])


def first(line):
    """The textbook solver, with a base case put before its own."""
    return bug("    if not (", f"    {line}\n    if not (")


COPIES = """
def go(grid, r, c):
    if grid[r][c]:
        return grid[r][c] == 2
    grid[r][c] = 1
    return go(grid, r + 1, c) or go(grid, r, c + 1)
def solve(maze, row, col):
    return go([[{"#": 1, "F": 2}.get(x, 0) for x in line] for line in maze], row, col)
"""

# The code, the source, the maze, how the guilty line starts, and words of the message.
MISTAKES = [
    ("ignored-return", bug(TESTED, "walk(row + dr, col + dc)", HELPER), FORK,
     "walk(row + dr", "does not pass that on"),
    ("ignored-return", bug("    return walk(row, col)", "    walk(row, col)", HELPER), FORK,
     "walk(row, col)", "does not pass that on"),
    ("ignored-return", bug(TESTED, "walk(row + dr, col + dc); return True", HELPER), FORK,
     "walk(row + dr", "returns True after its own call returned False"),
    ("never-marks", bug(MARK, "pass"), FORK, "if (solve", "Endless recursion"),
    ("never-marks", bug(MARK, "pass") + 'solve([list("#S..#F")], 0, 1)', FORK,
     "if (solve", "Endless recursion"),
    ("never-marks", bug(MARK, 'maze[row][col] == "x"'), FORK,
     'maze[row][col] == "x"', "`==` only compares"),
    ("wrong-answer", bug('in "#xo"', '== "#" or "v"'), FORK, "if not (", "'v' by itself"),
    ("wrong-answer", first('if maze[row][col] != "." or maze[row][col] != "S": return'), FORK,
     "if maze[row][col] !=", "Use `and`"),
    ("wrong-answer", bug("in seen:\n            return", "not in seen: return", HELPER), FORK,
     "if not (", "turned back at (1, 1)"),
    ("wrong-answer", first("if col > 4: return False"), FORK,
     "if col > 4", "turned back at (2, 5)"),
    ("wrong-answer", first("if maze[row][col] == '#': return True"), FORK,
     "if maze[row][col] == '#'", "(0, 1), which is a wall"),
    ("wrong-answer", bug("or solve(maze, row, col + 1) ", ""), FORK,
     "return False", "never tries east"),
    ("off-edge", COPIES, OPEN, "if grid[r][c]", "At (3, 0) it reads outside the grid"),
    ("through-wall", bug('"#xo"', '"xo"'), FORK, "if (solve", "(0, 1), which is a wall"),
    ("through-wall", bug(STEPS, "((1, 1),)", HELPER), maze_of("S#", "#F"),
     "if walk", "It jumps from (0, 0) to (1, 1)"),
    ("dead-ends-marked", bug(DEAD_END, MARK), FORK, "return False", "leaves x on (2, 1)"),
    ("crash", bug(DEAD_END, "1 / 0"), FORK, "1 / 0", "ZeroDivisionError"),
    ("no-recursion", bug("if (solve", "if (yield solve"), FORK,
     "if (yield", "`yield` has made solve() a generator"),
    ("no-recursion", "import sys\ndef solve(maze, row, col): return False", FORK,
     "def solve", "solve() is ready for its recursion"),
    ("no-recursion", "import sys\ndef solve(maze, row, col): return True", FORK,
     "def solve", "No function in it walks the maze by calling itself"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("code", "source", "maze", "line", "words"), MISTAKES, ids=[m[-1] for m in MISTAKES]
)
def test_a_mistake_is_named_alone_at_its_line(code, source, maze, line, words):
    run = on_maze(source, maze)
    [fault] = run.faults
    assert fault.code == code
    assert words in fault.message
    assert line_of(run, fault).startswith(line)


def test_a_walker_that_retreats_into_its_own_trail_answers_wrongly():
    source = """
        def solve(maze, row, col):
            if maze[row][col] == "F":
                return True
            for wanted, mark in (".F", "1"), ("1", "0"):
                near = [(row - 1, col), (row, col + 1), (row, col - 1), (row + 1, col)]
                for r, c in near if mark == "1" else [near[3], *near[1:3], near[0]]:
                    if maze[r][c] in wanted:
                        maze[row][col] = mark
                        return solve(maze, r, c)
            return False
    """
    pocket = maze_of("######", "#....#", "##...#", "#F.#S#", "######")
    assert codes(on_maze(source, pocket).findings) == ["wrong-answer"]


@pytest.mark.parametrize(
    ("code", "source", "maze"),
    [
        ("unmarks", bug(DEAD_END, 'maze[row][col] = "."'), OPEN),
        ("unmarks", bug("c, seen)", "c, set(seen))", CORRECT["a default parameter"]), OPEN),
        (
            "searches-on",
            bug("any(solve", "any([solve", CORRECT["a default parameter"])[:-2] + "])",
            FORK,
        ),
        (
            "shared-default",
            bug(
                "=None):\n    seen = set() if seen is None else seen",
                "=set()):",
                CORRECT["a default parameter"],
            ),
            FORK,
        ),
        ("slip", bug(DEAD_END, DEAD_END + "; row == 0"), FORK),
    ],
)
def test_what_is_right_but_wasteful_or_fragile_is_only_advice(code, source, maze):
    run = on_maze(source, maze)
    assert (run.faults, codes(run.advice)) == ([], [code])


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        ("ignored-return", TESTED_THERE, "walk(r + dr, c + dc)"),
        ("ignored-return", "if walk(r + dr, c + dc):", "if walk(r + dr, c + dc) or r == 2:"),
        ("never-marks", "seen.add((r, c))", "pass"),
        ("through-wall", 'grid[r][c] == "#"', "False"),
        ("off-edge", "not (0 <= r < 5 and 0 <= c < 5)", "r < 0"),
        ("wrong-answer", "0 <= c < 5", "0 <= c < 4"),
        ("crash", "seen.add(", "seen.append("),
    ],
)  # fmt: skip
def test_mistakes_are_found_on_a_programs_own_maze(code, old, new):
    review = as_it_is(bug(old, new, PLAIN))
    assert (codes(review.main_run.faults), review.status) == ([code], FAULTS)


def test_a_traceback_quotes_the_students_own_lines():
    [fault] = as_it_is("def f(n):\n    return 1 / n + f(n - 1)\nf(1)\nprint()").main_run.faults
    assert fault.traceback.split("\n") == [
        '  File "mine.py", line 3, in <module>',
        "    f(1)",
        *['  File "mine.py", line 2, in f', "    return 1 / n + f(n - 1)"] * 2,
        "ZeroDivisionError: division by zero",
    ]


def test_endless_recursion_with_no_grid_is_called_that():
    [fault] = as_it_is(programs.FIBONACCI.replace("n < 2", "n == 99")).main_run.faults
    assert fault.message.startswith("Endless recursion")


def test_depth_fails_no_correct_solver():
    run = on_maze(TEXTBOOK, room(121))
    assert (run.findings, len(run.path)) == ([], 121 * 121)


def test_pythons_own_limit_inside_any_is_not_the_students_fault():
    corridor = maze_of("S" + "." * 6_000 + "F")
    run = on_maze(CORRECT["a default parameter"], corridor)
    assert run.faults == []
    assert run.answer or (codes(run.advice) == ["too-deep"] and sys.version_info >= (3, 12))


ROUTE = """
maze = [list(row) for row in ("#######", "#S# #E#", "# # # #", "#     #", "#######")]
def route(r, c, moves):
    if maze[r][c] in "#.":
        return None
    if maze[r][c] == "E":
        return moves
    maze[r][c] = "."
    found = route(r + 1, c, moves + "D")
    found = found or route(r, c + 1, moves + "R")
    found = found or route(r, c - 1, moves + "L")
    found = found or route(r - 1, c, moves + "U")
    return found
print(route(1, 1, ""))
"""
RAT = """
grid = [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0], [1, 1, 1, 1, 0]]
class Rat:
    def go(self, r, c):
        if not (0 <= r < 4 and 0 <= c < 5) or grid[r][c] == 1 or grid[r][c] == 2:
            return False
        if r == 3 and c == 4:
            return True
        grid[r][c] = 2
        for dr, dc in (1, 0), (0, 1), (0, -1), (-1, 0):
            if self.go(r + dr, c + dc): return True
        return False
rat = Rat()
print(rat.go(0, 0))
"""
TRIED = "if self.go(r + dr, c + dc): return True"


@pytest.mark.parametrize(
    ("source", "old", "new", "words", "line"),
    [
        (ROUTE, "    return found\n", "", "end with no `return`", "route(r - 1"),
        (ROUTE, "found = found or route(r - 1", "route(r - 1", "returned a result", "route(r - 1"),
        (ROUTE, "route(r - 1, c, moves + \"U\")", "None", "never tries north", "return found"),
        (ROUTE, "    if maze[r][c] == ", "    maze[r][c] = '.'\n    if maze[r][c] == ",
         "or after the mark?", "return found"),
        (RAT, TRIED, "return self.go(r + dr, c + dc)", "At (2, 0) it returns whatever", "self.go"),
        (RAT, TRIED, "self.go(r + dr, c + dc)", "does not pass that on", "self.go"),
        (RAT, ", (-1, 0)", "", "never tries north", "return False"),
        (RAT, "grid[r][c] = 2", "grid[c][r] = 2", "row and column swapped?", "grid[c][r]"),
    ],
)  # fmt: skip
def test_a_mistake_is_found_however_the_answer_is_given_and_used(source, old, new, words, line):
    run = as_it_is(bug(old, new, source)).main_run
    [fault] = run.faults
    assert words in fault.message
    assert line in line_of(run, fault)


@pytest.mark.parametrize(
    "source",
    [
        ROUTE,
        RAT,
        bug("# # # #", "# # ###", ROUTE),
        bug("    return found\nprint(", "def main():\n    return (", ROUTE) + "main()",
        bug("    return found\nprint(", "(", ROUTE).replace('(route(1, 1, ""))', 'route(1, 1, "")'),
        bug("grid[r][c] = 2", "grid[r][c] = 2; r == c and grid[c][r]", RAT),
    ],
)
def test_programs_like_those_are_not_accused(source):
    assert as_it_is(source).main_run.findings == []


def test_giving_up_at_the_start_is_said():
    run = as_it_is(bug("0 <= r", "0 < r", RAT)).main_run
    assert run.summary == "It gave up at its start, (0, 0), without a recursive call."


def test_a_row_is_not_taken_for_an_index_into_a_flat_list():
    source = TEXTBOOK.replace("solve(", "walk(") + "\ndef solve(m, r, c): return walk(m, c, r)"
    run = on_maze(source, maze_of("F..", "##.", "S.."))
    assert (run.board.start, run.walk.position.width) == ((2, 0), 0)


def test_a_swapped_start_is_named_in_place_of_its_symptoms():
    source = TEXTBOOK.replace("solve(", "walk(") + "\ndef solve(m, r, c): return walk(m, c, r)"
    [fault] = on_maze(source, maze_of("..S.", "##..", ".#.F")).faults
    assert (
        "begins at (2, 0), but the start is at (0, 2). Are row and column swapped?" in fault.message
    )


def test_a_missing_file_on_another_computer_is_not_to_be_found_by_changing_folder():
    problem = str(as_it_is("open('C:/Users/kim/maze.txt')").problem)
    assert problem.endswith("which is not there; give only the file's name")
