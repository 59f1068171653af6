"""The built-in mazes that the grader tests solvers on. A released maze never changes."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from random import Random

from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.maze.directions import neighbours
from game.maze.model import FINISH, PASSAGE, START, WALL, Cell, Maze
from game.search.algorithms import solve

# Rows are separated by blanks.
_DRAWN = {
    "side-by-side": "#### #SF# ####",
    "walled-off": "##### #S#F# #####",
    "one-row": "S#F",
    "one-column": "S # F",
    "east": "###### #S..F# ######",
    "west": "###### #F..S# ######",
    "south": "### #S# #.# #.# #F# ###",
    "north": "### #F# #.# #.# #S# ###",
    "diagonal": "##### #S.## ###F# #####",
    "top-left": "F.. ##. S..",
    "bottom-right": "..S .## ..F",
    "open-no-path": "...#. .S.#F ...#.",
    "shut-room": "####### #S..#F# #...### #...### #######",
    "loop": "######## #S....## ###.#.## ###...## ######F# ########",
    # Whichever direction comes first, in one of these it leads into a dead end.
    "fork-north": "####### ###F### ###.### #..S..# ###.### ###.### #######",
    "fork-south": "####### ###.### ###.### #..S..# ###.### ###F### #######",
    # A finish that is met going each way along each edge, and one that only wrapping would meet.
    "top-right": "..F .## ..S",
    "bottom-left": "S.. ##. F..",
    "up-the-left": "F#. .#S ...",
    "up-the-right": ".#F S#. ...",
    "down-the-left": "... .#S F#.",
    "down-the-right": "... S#. .#F",
    "wrap-across": "S.#F",
    "wrap-down": "S . # F",
    "pocket": "###### #....# ##...# #F.#S# ######",  # the trail touches itself at a dead end
    "ring": "S.... .###. .#F#. .###. .....",
    # Paths that take every direction, and their twins with one more wall.
    "spiral": "####### #S....# #####.# #.F##.# #.###.# #.....# #######",
    "spiral-shut": "####### #S....# #####.# #.F##.# #####.# #.....# #######",
    "branches": "######### #.#.#..F# #.#.#.### #S......# #.###.#.# #...#.#.# #########",
    "branches-shut": "######### #.#.#.#F# #.#.#.### #S......# #.###.#.# #...#.#.# #########",
    "room": f"########## #S......## {'#.......## ' * 5}########F# ##########",
}
_GENERATED = [
    Recipe("classic", (7, 9), solvable=True),
    Recipe("classic", (9, 7)),
    Recipe("prim", (9, 13), braid=0.5),
]
_SCATTERED = 28  # small grids of random walls, with their ends anywhere
_LONG = 130  # more than a byte can count
_DEPTH = 1100  # more than Python allows by default
_LARGE = 300  # cells
_ROOM = 30  # ways round, which are too many for a search that forgets its dead ends
_RING = "+ring"
# A name such as suite:Sow-woF spells out its maze, in letters that mean nothing to a shell.
_UNSPELL = str.maketrans("wo-", "#. ")


@dataclass(frozen=True)
class Case:
    name: str  # one that every command takes in place of a file
    maze: Maze
    options: tuple[str, ...] = ()  # what else it takes to open this maze

    @cached_property
    def features(self) -> list[str]:
        """The things that this maze can test, such as "loops" or "size".

        A mistake on the maze counts against the earliest of these that is being marked.
        """
        maze, loops = self.maze, _loops_in(self.maze)
        has = {
            "borders": not has_ring(maze),
            "size": maze.rows * maze.cols > _LARGE,
            "loops": loops > 0,
            "rooms": loops >= _ROOM,
            "solvable" if solve(maze, "bfs").solved else "unsolvable": True,
        }
        return [feature for feature in has if has[feature]]


@cache
def suite(seed: int = 1, walled: bool = False) -> tuple[Case, ...]:
    """Return the mazes to grade with. If `walled` is true, every one has a wall all round it."""
    cases = _bare(seed)
    ringed = cases if walled else cases[-_SCATTERED::3]
    return tuple(_with_ring(c) if c in ringed or "size" in c.features else c for c in cases)


def _bare(seed: int) -> list[Case]:
    mazes = {name: drawn(rows.split()) for name, rows in _DRAWN.items()}
    mazes |= {"wide": _comb(), "tall": _turned(_comb()), "deep": _snake()}
    seeded = [
        run_to_end(generate(replace(recipe, seed=10 * seed + number)))
        for number, recipe in enumerate(_GENERATED, 1)
    ]
    seeded += [_scattered(Random(f"{seed}-{number}")) for number in range(_SCATTERED)]
    mazes |= {f"{seed}-{number}": maze for number, maze in enumerate(seeded, 1)}
    return [Case(f"suite:{name}", maze) for name, maze in mazes.items()]


def suite_maze(name: str) -> Maze | None:
    """Return the maze with a name such as "suite:spiral", or None if there is no such maze."""
    if re.fullmatch("suite:[woSF-]+", name) and name.count(START) == name.count(FINISH) == 1:
        return drawn(name.removeprefix("suite:").translate(_UNSPELL).split())
    seed = re.match(r"suite:(\d{1,18})-", name)
    cases = _bare(int(seed[1]) if seed else 1)
    cases += list(map(_with_ring, cases))
    return next((case.maze for case in cases if case.name == name), None)


def has_ring(maze: Maze) -> bool:
    """Tell whether the maze has wall all the way round its edge."""
    return PASSAGE not in maze.grid[0] + maze.grid[-1] + "".join(r[0] + r[-1] for r in maze.grid)


def _loops_in(maze: Maze) -> int:
    """Count a maze's loops: the openings to shut so that each cell has only one route to it."""
    reached, seen, openings = [maze.start], {maze.start}, 0
    for cell in reached:  # it grows
        near = [other for other in neighbours(cell) if not maze.is_wall(other)]
        reached += [other for other in near if other not in seen]
        seen.update(near)
        openings += len(near)
    return openings // 2 - (len(reached) - 1)


def _turned(maze: Maze) -> Maze:
    """Return the maze with its rows and columns swapped."""
    grid = tuple(map("".join, zip(*maze.grid, strict=True)))
    return Maze(grid, maze.start[::-1], maze.finish[::-1])


def _with_ring(case: Case) -> Case:
    if has_ring(case.maze):
        return case
    edge = WALL * (case.maze.cols + 2)
    rows = [edge, *(WALL + row + WALL for row in str(case.maze).split()), edge]
    return replace(case, name=case.name + _RING, maze=drawn(rows))


def drawn(rows: list[str]) -> Maze:
    def find(symbol: str) -> Cell:
        return next((row, line.index(symbol)) for row, line in enumerate(rows) if symbol in line)

    grid = tuple(row.replace(START, PASSAGE).replace(FINISH, PASSAGE) for row in rows)
    return Maze(grid, find(START), find(FINISH))


def _scattered(random: Random) -> Maze:
    # Only random() is promised to give the same numbers in every Python.
    rows, cols = (3 + int(5 * random.random()) for _ in range(2))
    share = 0.15 + 0.25 * random.random()
    cells = [WALL if random.random() < share else PASSAGE for _ in range(rows * cols)]
    start, finish, *_ = sorted(range(len(cells)), key=lambda _: random.random())
    cells[start], cells[finish] = START, FINISH
    return drawn(["".join(cells[row * cols : (row + 1) * cols]) for row in range(rows)])


def _comb() -> Maze:
    """Return a maze that is one long corridor with a few dead ends."""
    teeth = (WALL * 9 + PASSAGE) * (_LONG // 10)
    return drawn([teeth, START + PASSAGE * (_LONG - 2) + FINISH, teeth[::-1]])


def _snake(width: int = 49) -> Maze:
    """Return a maze that is one long corridor, winding from side to side."""
    turns = WALL * (width - 1) + PASSAGE, PASSAGE + WALL * (width - 1)
    rows = [START + PASSAGE * (width - 1)]
    for turn in range(_DEPTH // (width + 1)):
        rows += turns[turn % 2], PASSAGE * width
    rows[-1] = rows[-1][:-1] + FINISH
    return drawn(rows)
