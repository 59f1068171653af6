"""Tracks the player in one maze of the game: their path (*thread*), dead ends and cells seen."""

import math
from itertools import product

from game.maze.directions import COMPASS, direction, neighbours, step
from game.maze.model import Cell
from game.window.arcade.stages import Stage


class PlayerWalk:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.thread = [stage.maze.start]  # the call stack: one frame for each cell
        self.came_from = self.here
        self.calls = 0
        self.entered = {self.here}
        self.dead_ends: set[Cell] = set()
        self.seen: set[Cell] = set()
        self._look_around()

    @property
    def here(self) -> Cell:
        return self.thread[-1]

    @property
    def frames_left(self) -> int:
        """How many more calls fit on the stack. Below 0, it has overflowed."""
        return self.stage.stack_limit - len(self.thread)

    @property
    def way_back(self) -> str | None:
        return direction(self.here, self.thread[-2]) if len(self.thread) > 1 else None

    @property
    def is_returning(self) -> bool:
        return self.came_from not in self.thread

    def can_call(self, letter: str) -> bool:
        cell = step(self.here, letter)
        return not self.stage.maze.is_wall(cell) and cell not in self.thread

    def open_ways(self) -> list[str]:
        """List the directions that the player can move forward in, except known dead ends."""
        callable_ways = filter(self.can_call, COMPASS)
        return [way for way in callable_ways if step(self.here, way) not in self.dead_ends]

    def only_way_on(self) -> str | None:
        """Return the direction that continues along a corridor, or None if there is a choice."""
        ways = [way for way in self.open_ways() if step(self.here, way) != self.came_from]
        if self.is_returning:
            return None if ways else self.way_back
        return ways[0] if len(ways) == 1 else None

    def move(self, letter: str) -> None:
        """Move one cell in direction `letter`. Going back is a return; any other move is a call."""
        self.came_from = self.here
        if letter == self.way_back:
            # A cell on a loop is never crossed out: a shorter way may yet lead through it.
            beside = set(neighbours(self.here)) - self.dead_ends - {self.thread[-2]}
            if all(map(self.stage.maze.is_wall, beside)):
                self.dead_ends.add(self.here)
            self.thread.pop()
        else:
            self.thread.append(step(self.here, letter))
            self.entered.add(self.here)
            self.calls += 1
        self._look_around()

    def _look_around(self) -> None:
        maze, twist = self.stage.maze, self.stage.twist
        if twist.fog_returns:
            self.seen.clear()
        cells = product(range(maze.rows), range(maze.cols))
        self.seen.update(cell for cell in cells if math.dist(cell, self.here) <= twist.sight)
