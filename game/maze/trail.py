"""Checks that the cells marked with `x` form a path."""

from game.maze.directions import neighbours
from game.maze.model import Cell


def flaw(marks: set[Cell], start: Cell, finish: Cell) -> tuple[Cell, str] | None:
    """Return a cell where the marks fail to form a path, and the reason; None if they form one."""
    cells = marks | {start, finish}
    reached, unreached = [start], cells - {start}
    stub = None
    for cell in reached:
        near = [other for other in neighbours(cell) if other in cells]
        if len(near) < 2 and cell not in (start, finish):
            stub = stub or cell
        reached += [other for other in near if other in unreached]
        unreached.difference_update(near)
    if finish in unreached:
        return reached[-1], "is where the path stops, short of the finish"
    if stub:
        return stub, "is marked, but is a dead end"
    if unreached:
        return min(unreached), "is marked, but is not joined to the path"
    return None
