"""Solvers as students write them. None of the correct ones may ever be accused."""

INSIDE = "0 <= row < len(maze) and 0 <= col < len(maze[0])"
STEPS = "((0, 1), (1, 0), (0, -1), (-1, 0))"

TEXTBOOK = f"""
def solve(maze, row, col):
    if not ({INSIDE}) or maze[row][col] in "#xo":
        return False
    if maze[row][col] == "F":
        return True
    maze[row][col] = "x"
    if (solve(maze, row - 1, col) or solve(maze, row + 1, col)
            or solve(maze, row, col + 1) or solve(maze, row, col - 1)):
        return True
    maze[row][col] = "o"
    return False
"""


def with_helper(signature, first_call, unpack, next_call, above=""):
    return f"""{above}
def solve(maze, row, col):
    seen = set()
    def walk({signature}):
        {unpack}
        if not ({INSIDE}) or maze[row][col] == "#" or (row, col) in seen:
            return False
        seen.add((row, col))
        if maze[row][col] == "F":
            return True
        for dr, dc in {STEPS}:
            if walk({next_call}):
                return True
        return False
    return walk({first_call})
"""


CORRECT = {
    "textbook": TEXTBOOK,
    "helper": with_helper("row, col", "row, col", "pass", "row + dr, col + dc"),
    "x before y": with_helper("x, y", "col, row", "row, col = y, x", "x + dc, y + dr"),
    "tuples": with_helper("at", "(row, col)", "row, col = at", "(row + dr, col + dc)"),
    "lists": with_helper("at", "[row, col]", "row, col = at", "[row + dr, col + dc]"),
    "depth first of all": with_helper(
        "d, row, col", "0, row, col", "pass", "d + 1, row + dr, col + dc"
    ),
    "previous cell": with_helper(
        "pr, pc, row, col", "-1, -1, row, col", "pass", "row, col, row + dr, col + dc"
    ),
    "size passed along": with_helper(
        "n, m, row, col", "len(maze), len(maze[0]), row, col", "pass", "n, m, row + dr, col + dc"
    ),
    "steps on entry": with_helper(
        "row, col, r, c", "row, col, 0, 0", "row += r; col += c", "row, col, dr, dc"
    ),
    "the shortest way": f"""
def solve(maze, row, col):
    best = {{}}
    def relax(row, col, steps):
        if {INSIDE} and maze[row][col] != "#" and steps < best.get((row, col), 10**9):
            best[row, col] = steps
            for r, c in {STEPS}:
                relax(row + r, col + c, steps + 1)
    relax(row, col, 0)
    return any(maze[r][c] == "F" for r, c in best)
""",
    "backwards from the finish": TEXTBOOK.replace("solve", "walk").replace('"F"', '"S"')
    + """
def find(maze, row, col):
    if col == len(maze[0]):
        return find(maze, row + 1, 0)
    return (row, col) if maze[row][col] == "F" else find(maze, row, col + 1)
def solve(maze, row, col):
    return walk(maze, *find(maze, 0, 0))
""",
    "strings for cells": with_helper(
        "at", "f'{row} {col}'", "row, col = map(int, at.split())", "f'{row + dr} {col + dc}'"
    ),
    "a dataclass": with_helper(
        "at",
        "Point(row, col)",
        "row, col = at.row, at.col",
        "Point(row + dr, col + dc)",
        "from dataclasses import dataclass\n"
        "@dataclass(slots=True)\nclass Point:\n row: int\n col: int",
    ),
    "a default parameter": f"""
def solve(maze, row, col, seen=None):
    seen = set() if seen is None else seen
    if not ({INSIDE}) or maze[row][col] == "#" or (row, col) in seen:
        return False
    seen.add((row, col))
    return maze[row][col] == "F" or any(solve(maze, row + r, col + c, seen) for r, c in {STEPS})
""",
    "a global, and a look before each call": f"""
seen = set()
def is_open(maze, row, col):
    return {INSIDE} and maze[row][col] != "#" and (row, col) not in seen
def solve(maze, row, col):
    seen.add((row, col))
    for r, c in {STEPS}:
        if is_open(maze, row + r, col + c):
            if maze[row + r][col + c] == "F" or solve(maze, row + r, col + c):
                maze[row][col] = "x"
                return True
    return False
""",
    "a method": f"""
class Solver:
    def __init__(self, maze):
        self.grid, self.rows, self.cols = [row[:] for row in maze], len(maze), len(maze[-1])
    def go(self, r, c):
        if r < 0 or c < 0 or r >= self.rows or c >= self.cols or self.grid[r][c] in "#v":
            return False
        found, self.grid[r][c] = self.grid[r][c] == "F", "v"
        for dr, dc in {STEPS}:
            found = found or self.go(r + dr, c + dc)
        return found
def solve(maze, row, col):
    return Solver(maze).go(row, col)
""",
    "a flag and a flood fill": f"""
def solve(maze, row, col):
    found = False
    def fill(row, col):
        nonlocal found
        if {INSIDE} and maze[row][col] not in "#~":
            found |= maze[row][col] == "F"
            maze[row][col] = "~"
            for r, c in {STEPS}:
                fill(row + r, col + c)
    fill(row, col)
    return found
""",
    "a path, or None": f"""
def route(maze, row, col, seen):
    if not ({INSIDE}) or maze[row][col] == "#" or (row, col) in seen:
        return None
    seen.add((row, col))
    if maze[row][col] == "F":
        return [(row, col)]
    for r, c in {STEPS}:
        if rest := route(maze, row + r, col + c, seen):
            return [(row, col), *rest]
def solve(maze, row, col):
    path = route(maze, row, col, set())
    for r, c in path or []:
        maze[r][c] = "x"
    return path is not None
""",
    "a distance, or -1": f"""
def far(maze, row, col):
    if not ({INSIDE}) or maze[row][col] in "#v":
        return -1
    if maze[row][col] == "F":
        return 0
    maze[row][col] = "v"
    for r, c in {STEPS}:
        if (steps := far(maze, row + r, col + c)) >= 0:
            return steps + 1
    return -1
def solve(maze, row, col):
    return far(maze, row, col) >= 0
""",
    "True means stuck": f"""
def stuck(maze, row, col):
    if not ({INSIDE}) or maze[row][col] in "#v":
        return True
    if maze[row][col] == "F":
        return False
    maze[row][col] = "v"
    return all(stuck(maze, row + r, col + c) for r, c in {STEPS})
def solve(maze, row, col):
    return not stuck(maze, row, col)
""",
    "asks forgiveness at the edge": f"""
def solve(maze, row, col):
    try:
        if row < 0 or col < 0 or maze[row][col] in "#v":
            return False
    except IndexError:
        return False
    found, maze[row][col] = maze[row][col] == "F", "v"
    return found or any(solve(maze, row + r, col + c) for r, c in {STEPS})
""",
    "raises at the finish": f"""
def walk(maze, row, col):
    if {INSIDE} and maze[row][col] not in "#v":
        if maze[row][col] == "F":
            raise StopIteration
        maze[row][col] = "v"
        for r, c in {STEPS}:
            walk(maze, row + r, col + c)
def solve(maze, row, col):
    try:
        walk(maze, row, col)
    except StopIteration:
        return True
    return False
""",
    "a ring of wall": f"""
def walk(grid, row, col):
    if grid[row][col] in "#v":
        return False
    found, grid[row][col] = grid[row][col] == "F", "v"
    return found or any(walk(grid, row + r, col + c) for r, c in {STEPS})
def solve(maze, row, col):
    edge = ["#"] * (len(maze[0]) + 2)
    return walk([edge, *(["#", *line, "#"] for line in maze), edge], row + 1, col + 1)
""",
    "two functions in turn": f"""
def step(maze, row, col, dr, dc):
    row, col = row + dr, col + dc
    return {INSIDE} and maze[row][col] not in "#v" and solve(maze, row, col)
def solve(maze, row, col):
    found, maze[row][col] = maze[row][col] == "F", "v"
    return found or any(step(maze, row, col, r, c) for r, c in {STEPS})
""",
    "twins": TEXTBOOK.replace("solve(maze, row -", "twin(maze, row -").replace(
        "solve(maze, row +", "twin(maze, row +"
    )
    + TEXTBOOK.replace("def solve", "def twin"),
    "recursion for the loop too": f"""
def solve(maze, row, col, way=0):
    if way == 0:
        if not ({INSIDE}) or maze[row][col] in "#v":
            return False
        if maze[row][col] == "F":
            return True
        maze[row][col] = "v"
    if way == 4:
        return False
    r, c = {STEPS}[way]
    return solve(maze, row + r, col + c) or solve(maze, row, col, way + 1)
""",
    "the wrapper takes the first step": TEXTBOOK.replace("solve", "walk")
    + f"""
def solve(maze, row, col):
    maze[row][col] = "o"
    return any(walk(maze, row + r, col + c) for r, c in {STEPS})
""",
    "two passes": "import copy\n"
    + TEXTBOOK.replace("solve", "walk")
    + "def solve(maze, row, col):\n"
    + " return walk(copy.deepcopy(maze), row, col) and walk(maze, row, col)",
    "a decorator": "def logged(f):\n return lambda *args: f(*args)\n@logged" + TEXTBOOK,
    "animates itself": "import os, sys, time\nsys.setrecursionlimit(50)"
    + TEXTBOOK.replace(
        '    maze[row][col] = "x"',
        '    maze[row][col] = "x"\n    os.system("clear"); print(*maze); time.sleep(1); input()',
    ),
    "a demonstration below": TEXTBOOK + "print(solve(open(input('File? ')).readlines(), 1, 1))",
    "exits below": TEXTBOOK + "import sys\nsys.exit(3)",
}


def bug(old, new, source=TEXTBOOK):
    assert old in source
    return source.replace(old, new)


FAULTY = [
    (
        "ignored-return",
        bug(
            '        return True\n    maze[row][col] = "o"',
            '        pass\n    maze[row][col] = "o"',
        ),
    ),
    ("ignored-return", bug("or solve(maze, row + 1, col)", "| solve(maze, row + 1, col)")),
    ("ignored-return", bug("    return walk(row, col)", "    walk(row, col)", CORRECT["helper"])),
    (
        "ignored-return",
        bug(
            "                return True\n    return False",
            "    return False",
            CORRECT["a global, and a look before each call"]
            .replace('maze[row][col] = "x"', "pass")
            .replace('maze[row + r][col + c] == "F" or ', "")
            .replace(
                "    seen.add", '    if maze[row][col] == "F":\n        return True\n    seen.add'
            ),
        ),
    ),
    ("never-marks", bug('maze[row][col] = "x"', 'maze[row][col] == "x"')),
    ("never-marks", bug("seen.add((row, col))", "pass", CORRECT["x before y"])),
    ("never-marks", bug("col + c, seen)", "col + c)", CORRECT["a default parameter"])),
    ("off-edge", bug(INSIDE, "row < len(maze) and col < len(maze[0])")),
    ("off-edge", bug(INSIDE, "0 <= row <= len(maze) and 0 <= col <= len(maze[0])")),
    ("off-edge", bug(INSIDE, "True", CORRECT["a global, and a look before each call"])),
    ("off-edge", bug("r < 0 or c < 0 or ", "", CORRECT["a method"])),
    ("through-wall", bug('"#xo"', '"xo"')),
    ("through-wall", bug("(-1, 0))", "(-1, 0), (1, 1))", CORRECT["helper"])),
    ("dead-ends-marked", bug('= "o"', '= "x"')),
    ("unmarks", bug('= "o"', '= "."')),
    ("unmarks", bug("col + c, seen)", "col + c, set(seen))", CORRECT["a default parameter"])),
    ("wrong-answer", bug(" or solve(maze, row, col - 1)", "")),
    ("wrong-answer", bug("solve(maze, row - 1, col) or ", "")),
    ("wrong-answer", bug("0 <= row", "0 < row")),
    ("wrong-answer", bug('in "#xo"', 'not in ".F"')),
    ("wrong-answer", TEXTBOOK.replace("solve", "walk") + "def solve(*a):\n walk(*a)\n return True"),
    ("crash", bug('maze[row][col] = "o"', "maze[row, col]")),
    ("crash", bug('maze[row][col] = "o"', "raise SystemExit")),
    ("crash", "def solve(maze, row, col:\n"),
    ("crash", "def slove(maze, row, col): pass"),
    ("crash", "import os\ndef solve(*_): os._exit(0)"),
    ("crash", "import ctypes\ndef solve(*_): ctypes.string_at(0)"),
    (
        "too-slow",
        "def solve(*_):\n while True:\n  try: print('x' * 1000)\n  except BaseException: pass",
    ),
    (
        "no-recursion",
        f"""
def solve(maze, row, col):
    todo = [(row, col)]
    for row, col in todo:
        if {INSIDE} and maze[row][col] not in "#v":
            if maze[row][col] == "F":
                return True
            maze[row][col] = "v"
            todo += [(row + r, col + c) for r, c in {STEPS}]
    return False
""",
    ),
]
