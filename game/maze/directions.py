"""North, south, east and west, and the order in which to try them."""

from collections.abc import Iterator

from game.maze.errors import MazeError
from game.maze.model import Cell

OFFSETS = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}  # rows down, columns right
NAMES = {"N": "north", "S": "south", "E": "east", "W": "west"}
COMPASS = "".join(OFFSETS)  # also the default order
LETTERS = {offset: letter for letter, offset in OFFSETS.items()}


def check_order(order: str) -> str:
    """Return an order such as "eswn" or "E,S,W,N" as "ESWN"."""
    letters = order.upper().replace(",", "").replace(" ", "")
    if sorted(letters) != sorted(COMPASS):
        raise MazeError(f"the order must hold N, S, E and W once each, not {order!r}")
    return letters


def step(cell: Cell, letter: str) -> Cell:
    down, right = OFFSETS[letter]
    return cell[0] + down, cell[1] + right


def neighbours(cell: Cell) -> list[Cell]:
    return [step(cell, letter) for letter in COMPASS]


def direction(origin: Cell, target: Cell) -> str | None:
    """Return the compass letter from `origin` to `target`, or None if they are not neighbours."""
    return LETTERS.get((target[0] - origin[0], target[1] - origin[1]))


def distance(one: Cell, other: Cell) -> int:
    """Count the moves between two cells as if there were no walls."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def touches(one: Cell, other: Cell) -> bool:
    """Whether two cells are the same, or meet at a side or at a corner."""
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def walk(start: Cell, moves: str) -> Iterator[Cell]:
    """Yield every cell that `moves` passes through, both ends included."""
    row, col = start
    yield start
    for down, right in map(OFFSETS.__getitem__, moves):
        row += down
        col += right
        yield row, col
