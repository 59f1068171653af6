"""Two searches that keep a queue instead of a stack, and so find a shortest path."""

from collections import deque
from heapq import heappop, heappush

from game.jobs import SLICE, Work
from game.maze.lattice import Lattice
from game.maze.model import Maze
from game.replay import events as ev
from game.replay.events import Emit
from game.search.solution import Solution


class Survey:
    """What both searches keep: for each cell that they reach, the move that reached it."""

    def __init__(self, maze: Maze, order: str) -> None:
        self.maze = maze
        self.lattice = Lattice(maze.rows, maze.cols)
        self.start = self.lattice.index(*maze.start)
        self.finish = self.lattice.index(*maze.finish)
        self.moves = [(self.lattice.steps[letter], ord(letter)) for letter in order]
        self.reached_by = self.lattice.tiles(maze.grid)  # 0 until reached; walls are never 0
        self.passages = self.reached_by.count(0)
        self.reached_by[self.start] = 1

    def trace_back(self, explored: int, emit: Emit | None) -> Work[Solution]:
        cell, start, reached_by = self.finish, self.start, self.reached_by
        step_of = {letter: step for step, letter in self.moves}
        way_back = bytearray()
        while True:
            for _ in range(SLICE):
                if emit:
                    emit(ev.TRACE_BACK, cell)
                if cell == start:
                    return Solution(self.maze, way_back[::-1].decode(), explored=explored)
                way_back.append(letter := reached_by[cell])
                cell -= step_of[letter]
            yield 1.0


def breadth_first(survey: Survey, emit: Emit | None = None) -> Work[Solution]:
    """Explore cells in the order of their distance."""
    reached_by, moves, finish = survey.reached_by, survey.moves, survey.finish
    queue, explored = deque([survey.start]), 0
    if emit:
        emit(ev.ENQUEUE, survey.start)
    while queue:
        cell = queue.popleft()
        if emit:
            emit(ev.DEQUEUE, cell)
        explored += 1
        if cell == finish:
            return (yield from survey.trace_back(explored, emit))
        for step, letter in moves:
            if not reached_by[cell + step]:
                reached_by[cell + step] = letter
                queue.append(cell + step)
                if emit:
                    emit(ev.ENQUEUE, cell + step)
        if not explored % SLICE:
            yield explored / survey.passages
    return Solution(survey.maze, None, explored=explored)


def promise(maze: Maze, cell: int, steps: int) -> tuple[int, int, int]:
    """A* takes the least first: the shortest path there could be, then the furthest along."""
    row, col = divmod(cell, len(maze.grid[0]) + 2)  # as a Lattice numbers them, ring included
    finish_row, finish_col = maze.finish
    return steps + abs(row - 1 - finish_row) + abs(col - 1 - finish_col), -steps, cell


def a_star(survey: Survey, emit: Emit | None = None) -> Work[Solution]:
    """Explore the most promising cell first."""
    maze, reached_by = survey.maze, survey.reached_by
    waiting = {survey.start: 0}
    queue, explored = [promise(maze, survey.start, 0)], 0
    if emit:
        emit(ev.ENQUEUE, survey.start)
    while waiting:
        cell = heappop(queue)[-1]
        if cell not in waiting:
            continue  # a shorter way got here first
        steps = waiting.pop(cell) + 1
        if emit:
            emit(ev.DEQUEUE, cell)
        explored += 1
        if cell == survey.finish:
            return (yield from survey.trace_back(explored, emit))
        for step, letter in survey.moves:
            near = cell + step
            if not reached_by[near] or steps < waiting.get(near, 0):
                reached_by[near], waiting[near] = letter, steps
                heappush(queue, promise(maze, near, steps))
                if emit:
                    emit(ev.ENQUEUE, near)
        if not explored % SLICE:
            yield explored / survey.passages
    return Solution(survey.maze, None, explored=explored)
