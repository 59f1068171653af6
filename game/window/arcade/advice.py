"""Chooses the sentence of advice that the game shows to the player."""

from game.maze.directions import NAMES, distance
from game.window.arcade.game import UNDER_PAR_POINTS, Crash, Game, Phase

_LAST_STAGE_WITH_HINTS = 2
_CRASHES = {
    Crash.OVERFLOW: "One call too many! Turn back before the stack is full.",
    Crash.BITE: "The bug got you. Keep ahead of it on your thread.",
}


def advice_for(game: Game) -> str:
    if game.phase is Phase.CLEARED:
        return _result(game)
    if game.crash:
        return _CRASHES[game.crash] + " This first mistake is free." * (game.crashes == 1)
    if game.walk.calls and game.stage.number <= _LAST_STAGE_WITH_HINTS:
        return _hint(game)
    return game.stage.twist.briefing


def _hint(game: Game) -> str:
    walk = game.walk
    if walk.way_back and not walk.is_returning:
        if not walk.open_ways():
            return f"A dead end returns False. Go back {NAMES[walk.way_back]}, along your thread."
        if distance(walk.here, game.stage.maze.finish) > walk.frames_left:
            return "The star is more steps away than the stack has room for. Go back!"
    if walk.is_returning:
        return "Each step back returns from a call, and frees its frame. Try another way."
    return "Each step is a call, and takes a frame on the stack. At a fork, you choose."


def _result(game: Game) -> str:
    calls = f"You made {game.walk.calls} calls. The recursion makes {game.stage.par}."
    if game.under_par <= 0:
        return calls
    return f"{calls}\n{game.under_par} under par: +{UNDER_PAR_POINTS * game.under_par}!"
