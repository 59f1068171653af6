"""The moves that the recursion makes, read from its trace. The player must make the same."""

from dataclasses import dataclass
from itertools import pairwise

from game.maze.directions import direction, neighbours
from game.maze.model import Cell, Maze
from game.replay import events as ev
from game.replay.playhead import Playhead


@dataclass(frozen=True)
class Move:
    letter: str
    moment: int  # of the run, once the move is made
    goes_back: bool
    is_decision: bool  # it leaves a junction or a dead end; any other just follows a corridor


def route_of(maze: Maze, playhead: Playhead) -> list[Move]:
    """It ends at the finish or, if there is no path, back at the start."""
    trace, stack = playhead.trace, [maze.start]
    route: list[Move] = []
    for moment, (subject, kind) in enumerate(trace.events(1, playhead.length), 2):
        here = stack[-1]
        if kind == ev.ENTER:
            stack.append(trace.lattice.cell(subject))
        elif kind == ev.DEAD_END and len(stack) > 1:
            stack.pop()
        else:
            continue
        goes_back = kind == ev.DEAD_END
        turns_round = bool(route) and goes_back != route[-1].goes_back
        is_decision = turns_round or _is_junction(maze, here)
        route.append(Move(direction(here, stack[-1]) or "", moment, goes_back, is_decision))
    return route


def dead_ends(route: list[Move]) -> int:
    return sum(after.goes_back and not move.goes_back for move, after in pairwise(route))


def _is_junction(maze: Maze, cell: Cell) -> bool:
    return sum(not maze.is_wall(beside) for beside in neighbours(cell)) > 2
