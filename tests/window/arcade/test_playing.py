import pytest

from game.maze.directions import direction
from game.window.arcade.rules import LIVES, Game
from tests.support import passages, textbook
from tests.window.user import User

KEYS = {"N": "Up", "S": "Down", "E": "Right", "W": "Left"}


def right_moves(game):
    """Worked out from plain recursion, not from the trace that the game uses."""
    maze, order = game.round.maze, game.round.order
    entered = [cell for cell in dict.fromkeys(textbook(maze, order)[1]) if cell in passages(maze)]
    stack = entered[:1]
    for cell in entered[1:]:
        while not direction(stack[-1], cell):
            yield direction(stack.pop(), stack[-1])
        yield direction(stack[-1], cell)
        stack.append(cell)
    while maze.finish not in stack and stack[1:]:
        yield direction(stack.pop(), stack[-1])


def test_the_solvers_moves_clear_every_stage():
    game, rounds = Game(seed=1), []
    for _ in range(12):
        for letter in right_moves(game):
            assert not game.cleared
            assert game.move(letter, 1) is None
        assert game.cleared
        rounds.append(game.round)
        game.next_stage()
    assert (game.lives, game.multiplier) == (LIVES, 5)
    assert len({each.order for each in rounds}) > 4
    assert (rounds[0].shows_stack, rounds[-1].shows_stack) == (True, False)


@pytest.mark.parametrize(
    ("stage", "moves", "why"),
    [
        (1, "E", "Of the open ways, south comes first, and it is still unvisited."),
        (1, "N", "North is a wall; south comes first, and it is still unvisited."),
        (1, "SN", "This is no dead end yet: south comes first, and it is still unvisited."),
        (2, "W", "West is off the grid; east comes first, and it is still unvisited."),
        (3, "EESSSS", "South is a wall; every way on is blocked, so go back north."),
    ],
)
def test_a_wrong_move_costs_a_life_and_says_why(stage, moves, why):
    game = Game(seed=1)
    for _ in range(stage - 1):
        game.next_stage()
    assert [game.move(letter, 1) for letter in moves] == [None] * (len(moves) - 1) + [why]
    assert (game.lives, game.streak) == (LIVES - 1, 0)


def test_a_game_in_the_window_to_game_over_and_retry():
    user = User()
    user.press("P")
    game = user.context.scene.game
    user.press(*(KEYS[letter] for letter in list(right_moves(game))))
    user.wait(60)
    user.click("Next stage")
    user.press("Up", "Up")  # the second was on its way already, and is free
    assert (game.stage, game.lives) == (2, 2)
    for _ in range(2):
        user.wait(40)
        user.click("Go north")
    assert game.lives == 0
    user.press("Enter")
    assert (user.context.scene.game.stage, user.context.scene.game.lives) == (1, LIVES)
    assert user.context.document.best_score == game.score > 0
