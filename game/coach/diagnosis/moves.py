"""Diagnoses of where a search went: off the grid, into a wall, or into one dead end again."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.coach.diagnosis.findings import (
    WRONG_RESULTS,
    Evidence,
    Symptom,
    at_call,
    at_return,
    diagnosis,
)
from game.coach.following.board import FOUR_WAYS, FollowedBoard
from game.coach.following.calls import TRUE
from game.coach.following.walk import Walk
from game.maze.directions import distance
from game.maze.model import PASSAGE

# A correct solver may go on from a cell twice, since many leave the start unmarked.
TOO_OFTEN = 3
_MOST_DOORS = 4  # in the outer wall; a corner is counted twice
_CHECK_FIRST = "Check that the row and column are in range first."


@diagnosis(
    "wrong-start",
    "It starts in the wrong cell",
    outranks=("crash", "off-edge", "through-wall", *WRONG_RESULTS),
)
def wrong_start(evidence: Evidence) -> Iterator[Symptom]:
    walk, maze = evidence.walk, evidence.maze
    call, first = next(((n, cell) for n, cell in enumerate(walk.calls.cells) if cell), (0, None))
    is_far = maze and first and distance(first, maze.start) > 1
    if maze and maze.is_given and first and is_far and not maze.is_a_step(maze.start, first):
        message = f"It begins at {first}, but the start is at {maze.start}."
        yield at_call(
            walk, call, message + " Are row and column swapped?" * (first == maze.start[::-1])
        )


@diagnosis("off-edge", "It steps off the edge of the grid", outranks=("crash", *WRONG_RESULTS))
def off_edge(evidence: Evidence) -> Iterator[Symptom]:
    walk, board, maze = evidence.walk, evidence.walk.board, evidence.maze
    calls = walk.calls
    if board:
        yield from _crash_outside(evidence, board)
    if not maze:
        return
    strays = list(_strays(evidence, maze, is_inside=False))
    yield from (stray for stray in strays if not stray.advice)
    is_wrongly_yes = _is_wrongly_yes(evidence, maze)
    for call in calls.first_trues[-1:] if is_wrongly_yes else ():
        if (cell := calls.cells[call]) and not maze.is_inside(cell):
            true = walk.code.language.true
            yield at_return(
                walk, call, f"It answers {true} for {cell}, outside the grid. {_CHECK_FIRST}"
            )
    for call, place, moment in calls.wraps:
        # Far from the top and the left it is on purpose, as in `maze[-1][col]`.
        if (cell := calls.cells[call]) and min(cell) <= 0 and walk.code.language.name == "python":
            message = (
                f"At {cell} it reads the grid at index -1. Python takes that to mean the far side, "
                f"with no error. {_CHECK_FIRST}"
            )
            yield Symptom(message, place, moment, advice=not is_wrongly_yes)
    yield from strays


@diagnosis("through-wall", "It goes through a wall", outranks=WRONG_RESULTS)
def through_wall(evidence: Evidence) -> Iterator[Symptom]:
    walk, maze = evidence.walk, evidence.maze
    if not maze:
        return
    # A sum over a table of numbers is no search for a way round the walls.
    if maze.is_given or (maze.wall_is_sure and walk.calls.is_yes_or_no):
        yield from _strays(evidence, maze, is_inside=True)
    if maze.moves and not walk.is_a_loop:
        yield from _jumps(evidence, maze)
    says_no = evidence.answer.is_yes is False  # it may take every cell in turn, as Dijkstra's does
    is_explained = walk.calls.wraps or says_no
    if maze.moves and walk.is_a_loop and walk.arrival is not None and not is_explained:
        reached = maze.reach(maze.moves)
        if maze.finish not in reached:
            beyond = (n for n, at in enumerate(walk.calls.cells) if at in walk.stood_on - reached)
            call = next(beyond, walk.arrival)
            message = f"It gets to {walk.calls.cells[call]}, which walls shut off from the start."
            yield at_call(walk, call, message)
    yield from _ends_in_a_wall(evidence, maze)


@diagnosis("unmarks", "It explores the same dead ends again")
def unmarks(evidence: Evidence) -> Iterator[Symptom]:
    """Advise against exploring a dead end again, unless the program seeks all or best paths."""
    calls = evidence.walk.calls
    wants_one = calls.is_yes_or_no and (evidence.launch.call or TRUE in calls.answers)
    if evidence.maze and (wants_one or evidence.ending.limit):
        yield from explores_again(evidence.walk)


def explores_again(walk: Walk) -> Iterator[Symptom]:
    """Yield advice if the search explores a dead end three times, and not by a shorter way."""
    calls = walk.calls
    if not walk.board or len(calls.movers) - len(calls.left) < TOO_OFTEN - 1:
        return
    depths = {-1: 0}
    least: dict[object, int] = {}
    wasted: Counter[object] = Counter()
    for call in calls.movers:
        cell = calls.cells[call]
        depth = depths[call] = depths.get(calls.callers[call], 0) + 1
        has_moved = cell not in (walk.board.start, calls.cells[calls.callers[call]])
        if not has_moved or calls.answers[call] == TRUE or not calls.ended[call]:
            continue
        wasted[cell] += depth >= least.get(cell, 0)
        least[cell] = min(depth, least.get(cell, depth))
        if wasted[cell] == TOO_OFTEN:
            message = (
                f"It explores {cell} again and again, though that was a dead end before. "
                "Keep a dead end marked as visited, and large mazes will take far fewer calls."
            )
            yield at_call(walk, call, message, advice=True)


def _crash_outside(evidence: Evidence, board: FollowedBoard) -> Iterator[Symptom]:
    calls, language, error = evidence.walk.calls, evidence.walk.code.language, evidence.ending.error
    if not (error and calls.stack and (cell := calls.cells[calls.stack[-1]])):
        return
    crash = Symptom("", error.place, calls.moments, traceback=error.traceback)
    if calls.raised == language.too_deep and max(map(abs, cell)) > 2 + max(board.rows, board.cols):
        message = f"Endless recursion: it runs on for ever outside the grid. {_CHECK_FIRST}"
        yield replace(crash, message=message)
    if error.kind in language.out_of_range:
        is_outside = not (0 < cell[0] < board.rows - 1 and 0 < cell[1] < board.cols - 1)
        is_outside &= not evidence.walk.ends_empty_handed  # an empty queue gives that error too
        if calls.last_read and calls.last_read[0] == calls.moments:  # reads were still reported
            is_outside = board.symbols.at(calls.last_read[1]) is None or not board.is_inside(cell)
        if is_outside:
            message = f"At {cell} it reads outside the grid, and stops with {error.kind}."
            yield replace(crash, message=f"{message} {_CHECK_FIRST}")


def _ends_in_a_wall(evidence: Evidence, maze: FollowedBoard) -> Iterator[Symptom]:
    """Report a search that says yes on an exit which is a wall.

    That is only advice if the wall is ours, or goes all round the maze and may be meant as a door.
    """
    if not (maze.finish and maze.finish_is_sure and maze.wall_is_sure):
        return
    walk, answer = evidence.walk, evidence.answer
    shows_it = maze.finish in (*answer.path[-1:], *(answer.marks or ()))
    call = walk.arrival
    if call is None and shows_it and maze.is_given:  # a function that returns nothing
        call = walk.calls.first_at(maze.finish)
    if call is not None and maze.is_wall(maze.finish):
        border = "".join([maze.grid[0], maze.grid[-1], *(row[0] + row[-1] for row in maze.grid)])
        message = (
            f"It ends on {maze.finish}, which is a wall. Test for a wall before you test for the "
            "exit."
        )
        may_be_meant = maze.is_given or border.count(PASSAGE) <= _MOST_DOORS
        yield at_return(walk, call, message, advice=may_be_meant)


def _is_wrongly_yes(evidence: Evidence, maze: FollowedBoard) -> bool:
    walk = evidence.walk
    if not (maze.finish and maze.finish_is_sure) or not (evidence.answer.is_yes or walk.is_a_loop):
        return False
    if walk.arrival is None:
        return bool(evidence.answer.is_yes)
    return bool(walk.calls.wraps and maze.moves and not maze.route(maze.moves or FOUR_WAYS))


def _strays(evidence: Evidence, maze: FollowedBoard, is_inside: bool) -> Iterator[Symptom]:
    """Report a call that carried on searching from inside a wall, or from outside the grid.

    `is_inside` chooses walls. It is a fault if the cell is on the path or if we called the function
    ourselves, and otherwise advice.
    """
    walk, calls = evidence.walk, evidence.walk.calls
    if not calls.symbols_left(maze.symbols).keys() & {None, *maze.walls}:
        return
    moved = ((call, cell) for call in calls.movers if (cell := calls.cells[call]))
    strays = [(call, cell) for call, cell in moved if maze.is_wall(cell) and cell != maze.start]
    strays = [stray for stray in strays if maze.is_inside(stray[1]) == is_inside]
    on_path = set(walk.path)
    harmful = [stray for stray in strays if evidence.launch.call or stray[1] in on_path]
    for call, cell in (harmful or strays)[:1]:
        if is_inside:
            false = walk.code.language.false
            message = f"It goes on from {cell}, which is a wall. A wall must return {false}."
        else:
            message = f"It goes on from {cell}, outside the grid. {_CHECK_FIRST}"
        yield at_call(walk, call, message, advice=not harmful)


def _jumps(evidence: Evidence, maze: FollowedBoard) -> Iterator[Symptom]:
    """Report a move to a cell that is not a neighbour, if the search then went on from there."""
    walk, allowed = evidence.walk, {(0, 0), *FOUR_WAYS, *(maze.moves or ())}
    calls, first = walk.calls, int(walk.is_wrapped)
    cells, callers = calls.cells, calls.callers
    for call in sorted(calls.movers + calls.first_trues):
        here, there = cells[callers[call]], cells[call]
        if callers[call] < first or not (here and there):
            continue
        is_a_jump = (there[0] - here[0], there[1] - here[1]) not in allowed
        # One call may walk several cells itself, before it makes the next.
        if is_a_jump and (evidence.launch.call or there not in maze.reach(tuple(allowed))):
            rule = "A move is one cell north, south, east or west."
            yield at_call(walk, call, f"It jumps from {here} to {there}. {rule}")
