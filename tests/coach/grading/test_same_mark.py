"""The same work gets the same mark, whatever its names, layout and comments."""

import ast
import builtins
from random import Random

from tests.coach.grading.classroom import CORRECT, NO_WEST, graded, records, scores

READS_A_FILE = """
import sys
maze = [list(line.rstrip()) for line in open(sys.argv[1])]
def walk(row, col):
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])) or maze[row][col] in ("#", "v"):
        return False
    if maze[row][col] == "F":
        return True
    maze[row][col] = "v"
    for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
        if walk(row + down, col + right):
            return True
    return False
top = next(number for number, line in enumerate(maze) if "S" in line)
print("Solvable:", walk(top, maze[top].index("S")), "in a maze of", len(maze), "rows")
"""
PASSES_ON = "if walk(row + down, col + right):\n            return True"
PROGRAMS = {
    "right": READS_A_FILE,
    "always_false": READS_A_FILE.replace(PASSES_ON, "walk(row + down, col + right)"),
    "no_edge": READS_A_FILE.replace("row < len(maze) and", "row and"),
    "function": CORRECT,
    "no_west": NO_WEST,
}
# Each says something about a program, and may be given to any part of one.
NAMES = "x y row col r c maze grid path visited print_maze dead_end is_valid start finish old q z"
COMMENTS = "# return True", "# def solve(maze, row, col):", "#input() sys.argv 'F' \"#\"", ""


def disguised(source, random):
    """The same program with other names, its calls wrapped over lines, and comments."""
    tree = ast.parse(source)
    fields = {ast.Name: "id", ast.arg: "arg", ast.FunctionDef: "name"}
    nodes = [(node, fields[type(node)]) for node in ast.walk(tree) if type(node) in fields]
    own = sorted({getattr(node, field) for node, field in nodes} - {"sys", *dir(builtins)})
    names = dict(zip(own, random.sample(NAMES.split(), len(own)), strict=True))
    for node, field in nodes:
        setattr(node, field, names.get(getattr(node, field), getattr(node, field)))
    pieces = ast.unparse(tree).split("(")
    text = pieces[0] + "".join(random.choice(["(", "(\n"]) + piece for piece in pieces[1:])
    return "".join(f"{line}\n{random.choice(COMMENTS)}\n" for line in text.splitlines())


def test_names_layout_and_comments_change_no_mark():
    random = Random(1)
    files = {f"{name}.py": source for name, source in PROGRAMS.items()}
    for name, source in PROGRAMS.items():
        files |= {f"{name}-{number}.py": disguised(source, random) for number in range(3)}
    found = graded(files)
    marks = {name: (record["points"], record["faults"]) for name, record in found.items()}
    assert marks == {name: marks[name.partition("-")[0]] for name in marks}
    assert [name for name in PROGRAMS if found[name]["passed"]] == ["right", "function"]
    assert found["always_false"]["score"] < 50


def test_a_loop_over_a_set_gets_one_mark():
    fickle = """
STEPS = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1)}
def solve(maze, row, col):
    maze[row][col], here = "#", maze[row][col]
    for name in set(STEPS):
        r, c = row + STEPS[name][0], col + STEPS[name][1]
        if here != "F" and 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#":
            return solve(maze, r, c)
    return here == "F"
"""
    found = graded({f"{name}.py": fickle for name in "abcd"}) | records("class/a.py")
    assert len({record["mazes_passed"] for record in found.values()}) == 1


def test_a_right_solver_may_print_its_grid_at_every_step():
    marks = 'maze[row][col] = "x"\n'
    prints = CORRECT.replace(marks, marks + "    print(*map(''.join, maze), sep='\\n')\n")
    assert "print" in prints
    assert scores(graded({"ada.py": prints}, whole_suite=True)) == {"ada": 100}
