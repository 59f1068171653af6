from game.jobs import run_to_end
from game.replay.playhead import Playhead
from game.replay.searching import SEARCHES


def recorded(recording):
    run_to_end(recording.record())
    return Playhead(recording)


def searched(maze, algorithm="recursive", order="NSEW"):
    return recorded(SEARCHES[algorithm].record(maze, order))
