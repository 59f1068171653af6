"""How far along one stage's route the player has come, and what lies each way from there."""

from enum import Enum

from game.maze.directions import NAMES, step
from game.maze.lattice import MARK_BITS
from game.maze.model import Cell
from game.window.arcade.route import Move
from game.window.arcade.stages import Stage


class Way(Enum):
    OPEN = "open"
    WALL = "wall"
    VISITED = "visited"
    BACK = "way back"


class PlayerWalk:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.moves_made = 0
        self.thread = [stage.maze.start]  # the cells on the stack

    @property
    def here(self) -> Cell:
        return self.thread[-1]

    @property
    def depth(self) -> int:
        return len(self.thread) - 1

    @property
    def is_done(self) -> bool:
        return self.moves_made == len(self.stage.route)

    @property
    def next_move(self) -> Move:
        return self.stage.route[self.moves_made]

    @property
    def last_move(self) -> Move | None:
        return self.stage.route[self.moves_made - 1] if self.moves_made else None

    @property
    def at_decision(self) -> bool:
        return not self.is_done and self.next_move.is_decision

    def advance(self) -> None:
        move = self.next_move
        if move.goes_back:
            self.thread.pop()
        else:
            self.thread.append(step(self.here, move.letter))
        self.stage.playhead.seek(move.moment)
        self.moves_made += 1

    def way(self, letter: str) -> Way:
        target, state = step(self.here, letter), self.stage.playhead.state
        if self.stage.maze.is_wall(target):
            return Way.WALL
        if self.depth and target == self.thread[-2]:
            return Way.BACK
        return Way.VISITED if state.tiles[state.lattice.index(*target)] & MARK_BITS else Way.OPEN

    def why_not(self, letter: str) -> str:
        """What is wrong with a move that is not the recursion's, and not into a wall."""
        wrong, right = NAMES[letter], NAMES[self.next_move.letter]
        if self.way(letter) is Way.OPEN:
            return f"{right.title()} comes before {wrong} in the order, and it is open."
        if self.way(letter) is Way.BACK:
            return f"Too soon to go back: {right} has not been tried."
        if self.next_move.goes_back:
            return f"{wrong.title()} is visited. No way is left, so go back {right}."
        return f"{wrong.title()} is visited. The first open way is {right}."
