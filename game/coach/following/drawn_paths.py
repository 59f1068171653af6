"""Reads a path that a picture of the maze shows with a number or an arrow on each step."""

from collections import Counter
from collections.abc import Iterator

from game.coach.following.board import FollowedBoard
from game.coach.following.pictures import Picture
from game.maze.directions import OFFSETS, distance, neighbours
from game.maze.model import Cell

_ARROWS = {
    arrow: OFFSETS[letter]
    for letter, arrows in {"N": "^↑", "S": "vV↓", "E": ">→", "W": "<←"}.items()
    for arrow in arrows
}
_FEWEST_CELLS = 3


def paths_drawn(picture: Picture, board: FollowedBoard) -> Iterator[tuple[str, list[Cell]]]:
    """Yield each way of reading the picture as a path: a name for that way, and the cells."""
    symbols = {(row, col): s for row, line in enumerate(picture) for col, s in enumerate(line)}
    counts = Counter(symbols.values())
    numbered = {int(s): cell for cell, s in symbols.items() if s.isdecimal() and counts[s] == 1}
    if _FEWEST_CELLS <= len(numbered) == max(numbered) - min(numbered) + 1:
        yield "numbers", [numbered[number] for number in sorted(numbered)]
    ways_out = {cell: _ARROWS[symbol] for cell, symbol in symbols.items() if symbol in _ARROWS}
    if len(set(ways_out.values())) > 1 and board.finish:  # or a v may just mean "visited"
        ways_back = {cell: (-down, -right) for cell, (down, right) in ways_out.items()}
        yield "arrows to the next cell", _followed(ways_out, board.start, board.finish)
        yield "arrows from the last cell", _followed(ways_back, board.finish, board.start)


def _followed(steps: dict[Cell, Cell], first: Cell, last: Cell) -> list[Cell]:
    """Return the cells to which these steps lead from `first`, whose own step may be hidden."""
    paths = [[first]]
    for cell in [first] if first in steps else filter(steps.__contains__, neighbours(first)):
        path = {first: None, cell: None}
        while cell in steps and cell != last:
            cell = cell[0] + steps[cell][0], cell[1] + steps[cell][1]
            if cell in path:
                break
            path[cell] = None
        paths.append(list(path))
    return min(paths, key=lambda path: (distance(path[-1], last), -len(path)))
