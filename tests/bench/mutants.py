"""Small mutants of correct solvers, and a reference that decides them without the grader."""

import ast
import signal
import sys
from random import Random

SOLVERS = {
    "loop": """
def solve(maze, row, col):
    if row < 0 or row >= len(maze) or col < 0 or col >= len(maze[0]):
        return False
    if maze[row][col] == "F":
        return True
    if maze[row][col] in "#xo":
        return False
    maze[row][col] = "x"
    for down, right in (-1, 0), (1, 0), (0, 1), (0, -1):
        if solve(maze, row + down, col + right):
            return True
    maze[row][col] = "o"
    return False
""",
    "chain": """
def solve(maze, row, col):
    seen = set()
    def go(r, c):
        if not (0 <= r < len(maze) and 0 <= c < len(maze[r])):
            return False
        if maze[r][c] == "#" or (r, c) in seen:
            return False
        seen.add((r, c))
        return maze[r][c] == "F" or go(r, c + 1) or go(r + 1, c) or go(r, c - 1) or go(r - 1, c)
    return go(row, col)
""",
    "looks-first": """
def is_open(maze, row, col):
    return maze[row][col] == "." or maze[row][col] == "F"
def solve(maze, row, col):
    if maze[row][col] == "F":
        return True
    maze[row][col] = "v"
    if row > 0 and is_open(maze, row - 1, col) and solve(maze, row - 1, col):
        return True
    if col > 0 and is_open(maze, row, col - 1) and solve(maze, row, col - 1):
        return True
    if row < len(maze) - 1 and is_open(maze, row + 1, col) and solve(maze, row + 1, col):
        return True
    return col < len(maze[0]) - 1 and is_open(maze, row, col + 1) and solve(maze, row, col + 1)
""",
    "class": """
class Search:
    def __init__(self, maze):
        self.maze, self.path = maze, []
        self.rows, self.cols = len(maze), len(maze[0])
        self.seen = [[False] * self.cols for _ in range(self.rows)]
    def visit(self, y, x):
        if y in (-1, self.rows) or x in (-1, self.cols):
            return False
        if self.seen[y][x] or self.maze[y][x] == "#":
            return False
        self.seen[y][x] = True
        if self.maze[y][x] == "F":
            return True
        self.path.append((y, x))
        for dy, dx in [(1, 0), (0, -1), (-1, 0), (0, 1)]:
            if self.visit(y + dy, x + dx):
                return True
        self.path.pop()
        return False
def solve(maze, row, col):
    search = Search(maze)
    found = search.visit(row, col)
    for y, x in search.path:
        maze[y][x] = "x"
    return found
""",
    "flag": """
def solve(maze, row, col, depth=0):
    found = False
    if 0 <= row <= len(maze) - 1 and 0 <= col <= len(maze[0]) - 1 and depth < 100000:
        if maze[row][col] == "F":
            found = True
        elif maze[row][col] != "#" and maze[row][col] != "v":
            maze[row][col] = "v"
            found = solve(maze, row, col - 1, depth + 1)
            if not found:
                found = solve(maze, row - 1, col, depth + 1)
            if not found:
                found = solve(maze, row, col + 1, depth + 1)
            if not found:
                found = solve(maze, row + 1, col, depth + 1)
    return found
""",
    "path": """
def route(maze, here, seen):
    row, col = here
    if maze[row][col] == "F":
        return [here]
    seen[here] = True
    for near in (row + 1, col), (row - 1, col), (row, col - 1), (row, col + 1):
        if min(near) < 0 or near[0] >= len(maze) or near[1] >= len(maze[0]):
            continue
        if near not in seen and maze[near[0]][near[1]] != "#":
            rest = route(maze, near, seen)
            if rest is not None:
                rest.append(here)
                return rest
    return None
def solve(maze, row, col):
    return route(maze, (row, col), {}) is not None
""",
}
_SWAPS = [
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.Add, ast.Sub),
    (ast.And, ast.Or),
]
_TWINS = {"row": "col", "r": "c", "y": "x", "down": "right", "dy": "dx", "rows": "cols"}
_TWINS |= {twin: name for name, twin in _TWINS.items()}
_SYMBOLS = "#.SFxov"


def mutants(source):
    """Every program that differs from this one in one node."""
    tree = ast.parse(source)
    found = {}
    for node in list(ast.walk(tree)):
        for field, value in ast.iter_fields(node):
            for other in _changes(value):
                setattr(node, field, other)
                found[ast.unparse(tree)] = None
            setattr(node, field, value)
    return [text for text in found if text != ast.unparse(tree)]


def _changes(value):
    match value:
        case bool():
            yield not value
        case ast.Constant(int(number)) if type(number) is int:
            others = [number - 1, number + 1] if number < 100 else [10, 30, 100, 255, 999]
            yield from map(ast.Constant, others)
        case ast.Constant(str(text)):
            yield from (ast.Constant(symbol) for symbol in _SYMBOLS)
            yield from (ast.Constant(text.replace(symbol, "")) for symbol in text)
        case ast.Name(name, ast.Load()) if name in _TWINS:
            yield ast.Name(_TWINS[name], ast.Load())
        case ast.Attribute(owner, name, ast.Load()) if name in _TWINS:
            yield ast.Attribute(owner, _TWINS[name], ast.Load())
        case ast.UnaryOp(_, operand):
            yield operand
        case list():
            for index, item in enumerate(value):
                changed = [[other] for other in _changes(item)]
                if len(value) > 1 and isinstance(
                    item, ast.stmt | ast.Tuple | ast.Compare | ast.Call
                ):
                    changed.append([])
                yield from ([*value[:index], *new, *value[index + 1 :]] for new in changed)
        case _:
            yield from (kind() for kinds in _SWAPS if type(value) in kinds for kind in kinds)


def reference_mazes(count):
    """Rows, the start and the truth. Smallest first, so that a wrong mutant is soon decided."""
    random = Random(0)
    sizes = [(random.randint(1, 12), random.randint(2, 12)) for _ in range(count - 6)]
    sizes += [(2, 300), (300, 2), (40, 40), (60, 60), (80, 80), (80, 80)]
    mazes = []
    for rows, cols in sorted(sizes, key=lambda size: size[0] * size[1]):
        walls = random.uniform(0, 0.45) if rows * cols < 200 else 0.02
        grid = [["#" if random.random() < walls else "." for _ in range(cols)] for _ in range(rows)]
        start, finish = (divmod(index, cols) for index in random.sample(range(rows * cols), 2))
        grid[start[0]][start[1]], grid[finish[0]][finish[1]] = "S", "F"
        mazes.append((grid, start, finish, finish in _reached(start, _cells(grid, ".F"))))
    return mazes


def _cells(grid, symbols):
    return {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell in symbols}


def _near(cell):
    row, col = cell
    return {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}


def _reached(start, cells):
    reached, edge = set(), {start}
    while edge:
        reached |= edge
        edge = set().union(*map(_near, edge)) & cells - reached
    return reached


def _give_up(*_):
    raise TimeoutError


def is_right(source, mazes):
    """The right answer, and x only on a path. One that is slow is judged as far as it gets."""
    code = compile(source, "mutant", "exec")
    signal.signal(signal.SIGVTALRM, _give_up)
    for grid, start, finish, solvable in mazes:
        maze, names = [row[:] for row in grid], {}
        sys.setrecursionlimit(1000 + 10 * len(grid) * len(grid[0]))
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
        try:
            exec(code, names)
            answer = bool(names["solve"](maze, *start))
            marks = _cells(maze, ("x",)) - {start, finish}
        except TimeoutError:
            return True
        except Exception:
            return False
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        trail = marks | {start, finish}
        is_a_path = _reached(start, trail) == trail and all(
            len(_near(m) & trail) > 1 for m in marks
        )
        if answer != solvable or (marks and not (solvable and is_a_path)):
            return False
    return True
