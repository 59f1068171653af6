"""Simulated players. They know the moves from plain recursion, not from the game's trace."""

from dataclasses import dataclass
from random import Random

from game.maze.directions import direction
from game.window.arcade.game import Game, Phase
from game.window.arcade.walk import Way
from tests.support import passages, textbook

FRAME = 1 / 30


def right_moves(stage):
    maze = stage.maze
    open_cells = passages(maze)
    entered = [cell for cell in dict.fromkeys(textbook(maze, stage.order)[1]) if cell in open_cells]
    stack, moves = entered[:1], ""
    for cell in entered[1:]:
        while not direction(stack[-1], cell):
            moves += direction(stack.pop(), stack[-1])
        moves += direction(stack[-1], cell)
        stack.append(cell)
    while maze.finish not in stack and stack[1:]:
        moves += direction(stack.pop(), stack[-1])
    return moves


def wait(game, seconds, held=""):
    for _ in range(round(seconds / FRAME)):
        game.tick(FRAME, held)


def started(seed=1, stage=1):
    game = Game(seed)
    for _ in range(stage - 1):
        game.next_stage()
    while game.phase is Phase.COUNTDOWN:
        game.tick(FRAME)
    return game


def run(game, letter):
    """Hold an arrow until the runner stops."""
    game.press(letter)
    while game.phase is Phase.PLAYING and game.since_move < 0.1:
        game.tick(FRAME, letter)


def run_until(game, condition):
    moves = right_moves(game.stage)
    while not condition():
        run(game, moves[game.walk.moves_made])


@dataclass(frozen=True)
class Person:
    """Stands at each stop for about `thinks` seconds, and sometimes takes a wrong way."""

    thinks: float
    slips: float

    def play_stage(self, game, chance):
        moves = right_moves(game.stage)
        while game.phase in (Phase.COUNTDOWN, Phase.PLAYING):
            wait(game, game.countdown + self.thinks * chance.lognormvariate(0, 0.35))
            letter = moves[game.walk.moves_made]
            if game.walk.at_decision and chance.random() < self.slips:
                wrong = [way for way in "NSEW" if game.walk.way(way) is not Way.WALL]
                letter = chance.choice([way for way in wrong if way != letter] or [letter])
            run(game, letter)

    def last_stage(self, seed):
        game, chance = Game(seed), Random(seed)
        while True:
            self.play_stage(game, chance)
            if game.phase is Phase.OVER:
                return game.stage.number
            game.next_stage()


BEGINNER, REGULAR, EXPERT = Person(1.5, 0.06), Person(0.8, 0.025), Person(0.45, 0.01)
