"""Decides which of two search algorithms won a race. Side 0 is the left, and 1 the right."""

from game.replay.playhead import Playhead
from game.replay.race import Race


def lesser(left: int, right: int) -> int | None:
    """Return the side with the smaller number, or None for a tie."""
    return None if left == right else int(right < left)


def winner(race: Race) -> int | None:
    """Return the side that reached the finish first, or None if neither has, or for a tie."""
    left, right = (lane.playhead.state.tally for lane in race.lanes)
    if left.found and right.found:
        return lesser(left.explored, right.explored)
    return int(right.found) if left.found or right.found else None


def headline(race: Race) -> str:
    side = winner(race)
    if side is not None:
        return f"{_title(race.lanes[side].playhead)} wins!"
    if not all(lane.playhead.at_end for lane in race.lanes):
        return ""
    return "Dead heat!" if race.lanes[0].playhead.state.tally.found else "No path"


def commentary(race: Race) -> str:
    playheads = [lane.playhead for lane in race.lanes]
    if not all(playhead.at_end for playhead in playheads):
        side = winner(race)
        if side is None:
            return "Each explores one cell a tick. The first to the finish wins."
        return f"{_title(playheads[1 - side])} is still on its way."
    left, right = (playhead.state for playhead in playheads)
    if not left.tally.found:
        return "To be sure of that, both had to explore every cell within reach."
    contests = (
        (left.tally.explored, right.tally.explored, "explores less", "Both explore as much"),
        (left.steps, right.steps, "finds the shorter path", "The paths are equally long"),
        (left.tally.most_held, right.tally.most_held, "needs less memory", "Memory is even"),
    )
    sentences = []
    for on_left, on_right, won, tied in contests:
        side = lesser(on_left, on_right)
        sentences.append(f"{tied}." if side is None else f"{_title(playheads[side])} {won}.")
    return " ".join(sentences)


def _title(playhead: Playhead) -> str:
    return playhead.trace.algorithm.title
