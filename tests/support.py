"""Mazes for tests, and a reference solver that shares no code with the real ones."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from hypothesis import strategies as st

from game import Maze, parse_mazes, read_mazes

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every child compiles Backtrack afresh
_DATA = tempfile.TemporaryDirectory()  # tests and benchmarks never touch the user's own data
os.environ["BACKTRACK_DATA"] = _DATA.name
if "PYTEST_XDIST_WORKER" not in os.environ:  # workers share this cache, and our Java in it
    os.environ["XDG_CACHE_HOME"] = str(Path(_DATA.name, "cache"))

ROOT = Path(__file__).parents[1]
LESSONS = ROOT / "levels" / "lessons"
MOVES = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}

orders = st.permutations("NSEW").map("".join)


def level(name):
    return read_mazes(name)[0]


def maze_of(*rows):
    [maze] = parse_mazes("\n".join(rows))
    return maze


def room(side):
    return Maze(("." * side,) * side, (0, 0), (side - 1, side - 1))


@st.composite
def mazes(draw, least=1, most=9, walled=False):
    rows, cols = draw(st.integers(least, most)), draw(st.integers(max(2, least), most))
    row = st.lists(st.sampled_from("..#"), min_size=cols, max_size=cols)
    grid = draw(st.lists(row, min_size=rows, max_size=rows))
    if walled:
        grid = [["#"] * (cols + 2), *(["#", *row, "#"] for row in grid), ["#"] * (cols + 2)]
    cell = st.tuples(st.integers(walled, rows - 1 + walled), st.integers(walled, cols - 1 + walled))
    start, finish = draw(st.lists(cell, min_size=2, max_size=2, unique=True))
    grid[start[0]][start[1]] = grid[finish[0]][finish[1]] = "."
    return Maze(tuple(map("".join, grid)), start, finish)


def passages(maze):
    return {(r, c) for r, row in enumerate(maze.grid) for c, s in enumerate(row) if s == "."}


def distances(maze):
    """From the start to every cell that can be reached."""
    known, edge, unknown = {}, {maze.start}, passages(maze)
    for steps in range(len(unknown)):
        known |= dict.fromkeys(edge, steps)
        unknown -= edge
        edge = {(r + down, c + right) for r, c in edge for down, right in MOVES.values()} & unknown
    return known


def textbook(maze, order="NSEW"):
    """The moves and the calls of plain recursion."""
    unvisited, calls = passages(maze), []

    def explore(row, col):
        calls.append((row, col))
        if (row, col) == maze.finish:
            return ""
        if (row, col) in unvisited:
            unvisited.remove((row, col))
            for letter in order:
                rest = explore(row + MOVES[letter][0], col + MOVES[letter][1])
                if rest is not None:
                    return letter + rest
        return None

    return explore(*maze.start), calls


def environment(**extra):
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "NO_COLOR"
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    if sys.platform != "linux":  # other systems always have a display, and a window never closes
        kept["SDL_VIDEODRIVER"] = "none"
    return {**kept, "PYTHONPATH": str(ROOT), **extra}


def command(*arguments):
    """The command line. Those that test a program are given all the time that they need."""
    tests_a_program = arguments[:1] in (("run",), ("grade",))
    start = ["-P", ROOT / "tests" / "unhurried.py"] if tests_a_program else ["-m", "game"]
    return [sys.executable, *map(str, [*start, *arguments])]


def run(*arguments, stdin="", env=None, **options):
    """The real program, in a process of its own, with no display."""
    given = {"input": stdin} if isinstance(stdin, str) else {"stdin": stdin}
    done = subprocess.run(
        command(*arguments),
        env=environment(**env or {}),
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        **given,
        **options,
    )
    assert "Traceback (most recent call last)" not in done.stderr
    return done
