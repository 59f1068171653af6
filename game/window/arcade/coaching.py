"""The one sentence that the game has for the player at each moment."""

from game.maze.directions import NAMES
from game.window.arcade.game import FLAWLESS_POINTS, Game, Phase
from game.window.arcade.stages import FIRST_WITH_LOOPS, FIRST_WITH_NEW_ORDER, SEALED_EVERY, Stage
from game.window.arcade.walk import PlayerWalk


def advice(game: Game) -> str:
    if game.phase is Phase.CLEARED:
        return _result(game)
    if game.setback:
        return game.setback
    if game.stage.has_hints and game.walk.moves_made:
        return _hint(game.walk)
    return _briefing(game.stage)


def _briefing(stage: Stage) -> str:
    order = ", ".join(NAMES[letter] for letter in stage.order)
    if stage.number == 1:
        return "Hold → to run. You follow the bends, and stop wherever there is a choice."
    if not stage.number % SEALED_EVERY:
        return f"This maze has no path. Prove it! New order: {order}."
    if stage.number >= FIRST_WITH_NEW_ORDER:
        return f"New order: {order}."
    if stage.number == FIRST_WITH_LOOPS:
        return f"No more hints: {order}. Never enter a visited cell."
    return f"The order is {order}, wherever the star may be."


def _hint(walk: PlayerWalk) -> str:
    last, name = walk.last_move, NAMES[walk.next_move.letter]
    came_back = bool(last and last.goes_back)
    if not walk.at_decision:
        if came_back:
            return "Each call returns False to the one before it. Hold an arrow to run."
        return "Each step is a call, and your trail is the call stack. Hold an arrow to run."
    if not walk.next_move.goes_back:
        if came_back:
            return "That way returned False. This call goes on with its next open way."
        return "A fork! Take the open way with the lowest number, wherever the star may be."
    if came_back:
        return f"Every way from here has failed, so this call returns False too. Go back {name}."
    return f"A dead end returns False. Go back {name}."


def _result(game: Game) -> str:
    result = "True travels back to the start."
    if game.walk.here != game.stage.maze.finish:
        result = "False: there is no path."
    return result + f"\nFlawless: +{FLAWLESS_POINTS}!" * game.is_flawless
