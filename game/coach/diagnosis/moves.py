"""Where a walk went that it should not have: off the grid, into a wall, or into one dead end."""

from collections import Counter
from collections.abc import Iterator

from game.coach.diagnosis import findings as codes
from game.coach.diagnosis.findings import Finding, at_call, finding
from game.coach.following.board import FollowedBoard
from game.coach.following.calls import TRUE
from game.coach.following.positions import axis_of, name_of
from game.coach.following.walk import Walk

# A correct solver may go on from a cell twice, since many leave the start unmarked.
TOO_OFTEN = 3


def bad_moves(walk: Walk, board: FollowedBoard) -> Iterator[Finding]:
    if walk.calls.symbols_left(board.symbols).keys() & {None, *board.walls}:
        yield from _strays(walk, board)
    if board.is_ours:
        yield from _jumps(walk)


def _strays(walk: Walk, board: FollowedBoard) -> Iterator[Finding]:
    """On its own maze a program has its own rules, so the evidence is the path that it found."""
    calls, on_path = walk.calls, set(walk.path)
    moved = ((call, cell) for call in calls.movers if (cell := calls.cells[call]))
    strays = [(call, cell) for call, cell in moved if board.is_wall(cell) and cell != board.start]
    for is_inside in False, True:
        these = [stray for stray in strays if board.is_inside(stray[1]) == is_inside]
        if not these or (is_inside and not _minds_walls(walk, board)):
            continue
        on_it = [stray for stray in these if stray[1] in on_path]
        call, cell = these[0] if board.is_ours else (on_it or these)[0]
        if is_inside:
            false = walk.code.language.false
            message = f"It goes on from {cell}, which is a wall. A wall must return {false}."
        else:
            message = f"It goes on from {cell}, outside the grid. Check the row and column first."
        is_advice = not (board.is_ours or on_it)
        yield at_call(
            walk, call, codes.THROUGH_WALL if is_inside else codes.OFF_EDGE, message, is_advice
        )


def _minds_walls(walk: Walk, board: FollowedBoard) -> bool:
    """Whether it is a search for a way round the walls, and not a sum over a table of numbers."""
    return board.is_ours or (board.wall_is_sure and board.is_searched and walk.calls.is_yes_or_no)


def _jumps(walk: Walk) -> Iterator[Finding]:
    """A call that was turned away at once has gone nowhere."""
    calls = walk.calls
    cells, callers, first = calls.cells, calls.callers, int(walk.is_wrapped)
    for call in sorted(calls.movers + calls.first_trues):
        here, there = cells[callers[call]], cells[call]
        is_a_move = callers[call] >= first
        if is_a_move and here and there and abs(there[0] - here[0]) + abs(there[1] - here[1]) > 1:
            message = (
                f"It jumps from {here} to {there}. A move is one cell north, south, east or west."
            )
            yield at_call(walk, call, codes.THROUGH_WALL, message)
            return


def swapped_start(walk: Walk, board: FollowedBoard) -> Finding | None:
    """It is followed from the start whichever way round it counts, so only its names can tell."""
    position, (row, col) = walk.position, board.start
    if not position or row == col or position.margin or walk.calls.cells[0] != board.start:
        return None
    has_row, has_col = (name_of(route, walk.function) for route in (position.row, position.col))
    if (axis_of(has_row), axis_of(has_col)) != ("col", "row"):
        return None
    message = (
        f"The start is in row {row} and column {col}, but it begins with {has_col} = {col} and "
        f"{has_row} = {row}. Are row and column swapped?"
    )
    return at_call(walk, int(walk.is_wrapped), codes.WRONG_START, message)


def wrapped_read(walk: Walk) -> Finding | None:
    """Far from the top and the left it is on purpose, as in `maze[-1][-1]`."""
    for call, place, moment in walk.calls.wraps:
        cell = walk.calls.cells[call]
        if cell and min(cell) <= 0:
            message = (
                f"At {cell} it reads the grid at index -1. Python takes that to mean the far "
                "side, with no error. Check that the row and column are in range first."
            )
            return finding(walk, codes.OFF_EDGE, message, place, moment, advice=True)
    return None


def explores_again(walk: Walk, board: FollowedBoard) -> Finding | None:
    """Coming back by a shorter way is no waste: that is how the shortest path is found."""
    calls = walk.calls
    if len(calls.movers) - len(calls.left) < TOO_OFTEN - 1:
        return None
    depths = {-1: 0}
    least: dict[object, int] = {}
    wasted: Counter[object] = Counter()
    for call in calls.movers:
        cell = calls.cells[call]
        depth = depths[call] = depths.get(calls.callers[call], 0) + 1
        has_arrived = cell not in (board.start, calls.cells[calls.callers[call]])
        if not has_arrived or calls.answers[call] == TRUE or not calls.ended[call]:
            continue
        wasted[cell] += depth >= least.get(cell, 0)
        least[cell] = min(depth, least.get(cell, depth))
        if wasted[cell] == TOO_OFTEN:
            message = (
                f"It explores {cell} again and again, though that was a dead end before. "
                "Keep a dead end marked as visited, and large mazes will take far fewer calls."
            )
            return at_call(walk, call, codes.UNMARKS, message, advice=True)
    return None
