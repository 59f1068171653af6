"""Judges an answer that any program has printed: a marked grid, moves, cells, or "no path"."""

import re
from collections.abc import Iterable

from game.coach.marked_path import WrongPathError, path_through
from game.maze.directions import NAMES, direction, walk
from game.maze.errors import MazeError
from game.maze.model import WALL, Cell, Maze
from game.maze.reading.captions import has_word
from game.search.algorithms import solve

_NO_PATH = re.compile(
    r"\bno (path|solution|way|exit|route)|\b(un|not )solvable|\b(not|n't) be solved|^\s*false\s*$",
    re.IGNORECASE | re.MULTILINE,
)
_WORDS = {name: letter for letter, name in NAMES.items()} | {
    "up": "N",
    "down": "S",
    "right": "E",
    "left": "W",
}
_FILLERS = {"go", "move", "moved", "step", "to", "then", "and"}
_SCREEN_LETTERS = str.maketrans("UDRL", "NSEW")
_PAIRS = [
    re.compile(pattern.replace("N", r"(-?\d{1,9})"), re.MULTILINE)
    for pattern in (r"[(\[{]\s*N\s*[,; ]\s*N\s*[)\]}]", r"N *, *N", r"^\s*N[ \t]+N\s*$")
]


def check_answer(maze: Maze, text: str) -> str:
    """Say why the answer is right, or raise WrongPathError with the first wrong cell."""
    grid, lines = _take_grid(text.split("\n"), maze)
    marks = _marks(grid, maze)
    moves = "".join(_moves_on(line, number) for number, line in enumerate(lines, 1))
    path: list[Cell] = []
    if moves:
        path = _check_cells(walk(maze.start, moves), maze)
    if marks:
        path = path_through(marks, maze)
    if not path and _NO_PATH.search(text):
        if shortest := solve(maze, "bfs"):
            raise WrongPathError(
                f"it says that there is no path, but one of {shortest.steps} steps exists"
            )
        return "there is no path"
    if not path and (cells := _cells(lines)):
        if cells[0] == maze.finish or cells[-1] == maze.start:
            cells.reverse()  # printed on the way back out of the recursion
        path = _check_cells(cells if cells[0] == maze.start else [maze.start, *cells], maze)
    if not path and grid:
        path = path_through(marks, maze)
    if not path:
        raise MazeError(
            f"found no answer in it: no {maze.rows}x{maze.cols} grid marked with x, no moves, "
            'no list of cells, and no "no path"'
        )
    return f"a path of {len(path) - 1} steps"


def _as_row(line: str, cols: int) -> str | None:
    if has_word(line, "X") or not line or re.search(r"\d", line):
        return None
    packed = re.sub(r"[\s,;\[\]{}'\"]", "", line)
    spaced = line[::2] if not line[1::2].strip() else ""
    readings = packed, line, line.rstrip(), spaced
    return next((row for row in readings if len(row) == cols), None)


def _take_grid(lines: list[str], maze: Maze) -> tuple[list[str], list[str]]:
    """The last grid of the maze's size, and the lines with every such grid blanked."""
    grid: list[str] = []
    run: list[str] = []
    rest = list(lines)
    for number, line in enumerate(lines):
        if (row := _as_row(line, maze.cols)) and not re.fullmatch(r"[NSEWUDLR]+", row.upper()):
            run.append(row)
        else:
            run = []
        if len(run) == maze.rows:
            grid, run = run, []
            rest[number + 1 - maze.rows : number + 1] = [""] * maze.rows
    return grid, rest


def _marks(grid: list[str], maze: Maze) -> set[Cell]:
    marks = set()
    for row, line in enumerate(grid):
        for match in re.finditer(f"[xX{WALL}]", line):
            cell = row, match.start()
            if match[0] != WALL:
                marks.add(cell)
            elif not maze.is_wall(cell):
                raise WrongPathError(f"{cell} is drawn as a wall, but in this maze it is not")
    return marks


def _moves_on(line: str, number: int) -> str:
    """The moves on a line that holds nothing else, but for a label and a number."""
    words = [
        w for w in re.findall(r"[^\W\d_]+", line.rpartition(":")[2]) if w.lower() not in _FILLERS
    ]
    moves = [_move(word) for word in words]
    if WALL in line or not any(moves):
        return ""
    if None in moves and 3 * moves.count(None) < len(moves):
        word = words[moves.index(None)]
        raise MazeError(f"{word!r} is not a move", number, line.rindex(word) + 1)
    return "" if None in moves else "".join(filter(None, moves))


def _move(word: str) -> str | None:
    if re.fullmatch(r"[NSEW]+|[UDRL]+", word.upper()):
        return word.upper().translate(_SCREEN_LETTERS)
    return _WORDS.get(word.lower())


def _cells(lines: list[str]) -> list[Cell]:
    labels = re.compile(r"^\W*(start|finish|end|goal|size)\b", re.IGNORECASE)
    text = "\n".join(line for line in lines if not labels.match(line) or line.count(",") > 3)
    pairs = next(filter(None, (pattern.findall(text) for pattern in _PAIRS)), [])
    return [(int(row), int(col)) for row, col in pairs]


def _check_cells(cells: Iterable[Cell], maze: Maze) -> list[Cell]:
    path: dict[Cell, None] = {}  # in order, and quick to look up
    last = maze.start
    for cell in cells:
        wrong = ""
        if not maze.is_inside(cell):
            wrong = "is outside the grid"
        elif maze.is_wall(cell):
            wrong = "is a wall"
        elif cell in path:
            wrong = "is visited for the second time; leave dead ends out of the path"
        elif path and not direction(last, cell):
            wrong = f"is not next to {last}"
        elif last == maze.finish:
            wrong = "is past the finish"
        if wrong:
            raise WrongPathError(f"{cell}, at step {len(path)}, {wrong}")
        path[cell], last = None, cell
    if last != maze.finish:
        raise WrongPathError(f"{last} is where the path stops, short of the finish {maze.finish}")
    return list(path)
