"""A search that keeps a queue instead of a stack, and so finds a shortest path."""

from collections import deque

from game.search.grid import Grid


def breadth_first(grid: Grid, queue: deque[int]) -> bool:
    """Explore the cells in order of their distance."""
    queue.append(grid.start)
    while queue:
        cell = queue.popleft()
        if cell == grid.finish:
            return True
        for neighbour in grid.neighbours(cell):
            if grid.is_open[neighbour] and not grid.came_from[neighbour]:
                grid.came_from[neighbour] = cell
                queue.append(neighbour)
    return False
