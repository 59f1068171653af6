"""A maze whose walls lie between its cells, and programs that keep it in the usual ways."""

from game.replay.ground import ThinWalls

PICTURE = (
    "+-+-+-+-+-+",
    "|   |     |",
    "+-+ + +-+ +",
    "|   |   | |",
    "+ +-+-+ + +",
    "|     | | |",
    "+ +-+ + + +",
    "|   |   | |",
    "+-+-+-+-+-+",
)
CELLS = [(row, col) for row in range(4) for col in range(5)]
WALLS = ThinWalls(
    frozenset((r, c) for r, c in CELLS if c < 4 and PICTURE[2 * r + 1][2 * c + 2] != " "),
    frozenset((r, c) for r, c in CELLS if r < 3 and PICTURE[2 * r + 2][2 * c + 1] != " "),
)
STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)
SIDES = [
    [[PICTURE[2 * r + 1 + dr][2 * c + 1 + dc] != " " for dr, dc in STEPS] for c in range(5)]
    for r in range(4)
]

# How a cell is made from its four `sides`, and how the wall that bars step number `way` is read.
CELL_KINDS = {
    "a list": ("sides", "maze[r][c][way]"),
    "a dict": ("dict(zip('NESW', sides))", "maze[r][c]['NESW'[way]]"),
    "bits": ("sum(w << n for n, w in enumerate(sides))", "maze[r][c] >> way & 1"),
    "bits of open sides": (
        "sum((not w) << n for n, w in enumerate(sides))",
        "not maze[r][c] >> way & 1",
    ),
    "a list in a field": ("Cell(walls=sides, seen=False)", "maze[r][c].walls[way]"),
    "a dict in a field": (
        "Cell(walls=dict(zip('NESW', sides)))",
        "maze[r][c].walls['NESW'[way]]",
    ),
    "only two sides": (
        "Cell(east=sides[1], south=sides[2])",
        "(maze[r - 1][c].south, maze[r][c].east, maze[r][c].south, maze[r][c - 1].east)[way]",
    ),
}
RECURSION = """
def walk(r, c, seen):
    if (r, c) == (3, 4):
        return True
    for way, (dr, dc) in enumerate(STEPS):
        if not (WALLED) and (r + dr, c + dc) not in seen:
            if walk(r + dr, c + dc, seen + [(r, c)]):
                return True
    return False
print(walk(0, 0, []))
"""
QUEUE = """
waiting, seen = [(0, 0)], {(0, 0)}
while waiting:
    r, c = waiting.pop(0)
    if (r, c) == (3, 4):
        break
    for way, (dr, dc) in enumerate(STEPS):
        if not (WALLED) and (r + dr, c + dc) not in seen:
            seen.add((r + dr, c + dc))
            waiting.append((r + dr, c + dc))
"""


def program(kind, search=RECURSION):
    cell, is_walled = CELL_KINDS[kind]
    return (
        f"from types import SimpleNamespace as Cell\nSTEPS = {STEPS}\n"
        f"maze = [[{cell} for sides in row] for row in {SIDES}]"
    ) + search.replace("WALLED", is_walled)
