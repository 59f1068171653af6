"""A search that keeps a queue instead of a stack, and so finds a shortest path."""

from collections import deque

from game.search.grid import NOT_YET, Grid


def breadth_first(grid: Grid, queue: deque[int]) -> bool:
    """Explore the cells in order of their distance."""
    queue.append(grid.start)
    while queue:
        cell = queue.popleft()
        if cell == grid.finish:
            return True
        for direction, step in grid.moves:
            neighbour = cell + step
            if grid.reached_by[neighbour] == NOT_YET:
                grid.reached_by[neighbour] = direction
                queue.append(neighbour)
    return False
