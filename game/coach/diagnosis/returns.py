"""Whether the answer is right, and whether the good news got back from the exit."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.coach.diagnosis import findings as codes
from game.coach.diagnosis.findings import Finding, at_call, at_return, finding
from game.coach.following.board import FollowedBoard
from game.coach.following.calls import FALSE, NONE, OTHER, TRUE
from game.coach.following.grids import word_for
from game.coach.following.walk import Walk
from game.maze.directions import LETTERS, NAMES, OFFSETS, distance
from game.maze.model import Cell

_RETURNS_A_VALUE = re.compile(r"^[^#/\n]*\breturn +(?!None\b|null\b|print\b)[^\s;#]", re.MULTILINE)


@dataclass(frozen=True)
class Reply:
    """What the program's search answered."""

    is_yes: bool
    shown: str
    is_verdict: bool = False  # we made the call, so we know that yes means "there is a path"


def own_reply(walk: Walk) -> Reply | None:
    """None if it gave no yes or no, or if nothing looked at that: it may print instead."""
    calls, language = walk.calls, walk.code.language
    answer = OTHER if walk.is_wrapped else calls.answers[0]
    if answer not in (TRUE, FALSE, NONE):
        return None
    line = "".join(walk.code.lines_from(walk.recursion.place)[:1])
    owners = r"(?:new )?(?:\w+(?:\([^()]*\))?\.)*"
    is_dropped = re.match(rf"\s*{owners}{re.escape(walk.function.name)}\s*\(", line)
    if is_dropped and walk.arrival is not None:
        return None
    if answer == NONE and TRUE not in calls.answers:
        is_looked_at = not (is_dropped or line.lstrip().startswith("return"))
        means_no = is_looked_at and _RETURNS_A_VALUE.search(walk.code.body(walk.function))
        return Reply(False, language.none) if means_no else None
    if isinstance(calls.result, list | dict):
        return Reply(answer == TRUE, "with a path" if answer == TRUE else "with no path")
    return Reply(answer == TRUE, word_for(calls.result, language))


def wrong_reply(walk: Walk, board: FollowedBoard, reply: Reply) -> Finding | None:
    if not (board.finish and board.finish_is_sure and board.is_searched):
        return None
    if not reply.is_yes:
        return _lost_news(walk) or _missed_path(walk, board, reply)
    if walk.arrival is not None:
        return None
    means_found = reply.is_verdict or _true_means_found(walk, board)
    is_hasty = walk.position and walk.calls.answers[0] == TRUE and means_found
    if is_hasty or (board.is_ours and not _route(board, OFFSETS.values())):
        return _false_news(walk, board, reply)
    return None


def wasted_calls(walk: Walk, board: FollowedBoard) -> Finding | None:
    calls, arrival = walk.calls, walk.arrival
    if arrival is None or calls.answers[arrival] != TRUE or not calls.is_yes_or_no:
        return None
    later = bisect_right(calls.began, calls.ended[arrival])
    if later == len(calls) or not _true_means_found(walk, board):
        return None
    true = walk.code.language.true
    message = (
        f"It searches on after it has found the finish, for {len(calls) - later:,} more "
        f"call{'s' * (len(calls) - later > 1)}. When a call returns {true}, return {true} at once."
    )
    return at_call(walk, later, codes.SEARCHES_ON, message, advice=True)


def _true_means_found(walk: Walk, board: FollowedBoard) -> bool:
    """A helper may answer some other question, such as whether it is stuck."""
    calls = walk.calls
    cells = (calls.cells[call] for call in calls.first_trues[:50])
    on_walls = [cell for cell in cells if cell and board.is_inside(cell) and board.is_wall(cell)]
    return not on_walls or any(calls.made_by(calls.first_on[cell]) for cell in on_walls[:3])


def _lost_news(walk: Walk) -> Finding | None:
    calls, language, arrival = walk.calls, walk.code.language, walk.arrival
    news = (TRUE, OTHER) if calls.answers[0] == NONE else (TRUE,)
    if arrival is None or calls.answers[arrival] not in news:
        return None
    true = language.true
    what, that = (true, true) if calls.is_yes_or_no else ("a result", "it")
    chain = calls.chain(arrival)
    for call, caller in zip(chain[::-1], [*chain[-2::-1], -1], strict=True):
        if caller >= 0 and calls.answers[caller] in news:
            continue
        where = f" from {calls.cells[caller]}" if caller >= 0 else ""
        message = (
            f"A call{where} found the finish and returned {what}, but its caller does not pass "
            f"that on. When a recursive call returns {what}, return {that} at once."
        )
        if caller >= 0 and _runs_off_its_end(walk, caller):
            message += f" Here {walk.function.name}() gets to its end with no `return`."
        return finding(walk, codes.IGNORED_RETURN, message, calls.places[call], calls.ended[call])
    return None


def _runs_off_its_end(walk: Walk, call: int) -> bool:
    last = "".join(walk.code.lines_from(walk.calls.end_places[call])[:1])
    return walk.calls.answers[call] == NONE and bool(last) and "return" not in last


def _false_news(walk: Walk, board: FollowedBoard, reply: Reply) -> Finding:
    calls, language = walk.calls, walk.code.language
    true = language.true
    heard = [call for call in calls.first_trues if calls.answers[0] == TRUE and walk.position]
    call = heard[-1] if heard else 0
    cell, made = calls.cells[call], calls.made_by(call)
    if heard and made and calls.answers[made[-1]] == FALSE:
        message = (
            f"At {cell} it returns {true} after its own call returned {language.false}. "
            f"Look at what a recursive call returns, and pass on only a {true}."
        )
        return at_return(walk, call, codes.IGNORED_RETURN, message)
    if heard and cell and not board.is_inside(cell):
        message = f"It answers {true} for {cell}, outside the grid. Check the row and column first."
        return at_return(walk, call, codes.OFF_EDGE, message)
    if heard:
        truth = f"it never reached the finish at {board.finish}. That answer comes from {cell}"
        truth += ", which is a wall." if cell and board.is_wall(cell) else "."
    else:
        truth = "there is no path."
    message = (
        f"It answers {reply.shown}, but {truth} "
        f"Return {true} only at the finish, or when a call returned {true}."
    )
    return at_return(walk, call, codes.WRONG_ANSWER, message)


def _missed_path(walk: Walk, board: FollowedBoard, reply: Reply) -> Finding | None:
    calls = walk.calls
    if not board.is_ours and (not board.wall_is_sure or walk.has_a_counter):
        return None  # it may be keeping to a rule that we cannot see, such as a number of steps
    if not (path := _route(board, _own_steps(walk, board))):
        return None
    start = f"It answers {reply.shown}, but"
    if not walk.position:
        message = f"{start} there is a path of {_steps(path)}."
        return at_return(walk, 0, codes.WRONG_ANSWER, message)
    if board.finish in calls.first_on:
        message = f"{start} it did reach the finish at {board.finish}. "
        if board.finish in calls.left:
            message += "It went on from there. Is the test for the finish wrong, or after the mark?"
        else:
            message += f"Return {walk.code.language.true} there."
        return at_return(walk, calls.first_on[board.finish], codes.WRONG_ANSWER, message)
    index, cell = next((index, cell) for index, cell in enumerate(path) if cell not in calls.left)
    start += f" there is a path of {_steps(path)}."
    if cell in calls.first_on:
        message = (
            f'{start} It turned back at {cell}, which holds "{board.symbol_at(cell)}", '
            "on its first visit and without trying a neighbour."
        )
        return at_return(walk, calls.first_on[cell], codes.WRONG_ANSWER, message)
    before = path[max(index - 1, 0)]
    step = cell[0] - before[0], cell[1] - before[1]
    if _never_backtracks(walk):
        message = (
            f"{start} At {before} it returns whatever its first call returns, so it never tries "
            f"{cell}. Return only if the call succeeded; if not, try the next direction."
        )
    elif step in LETTERS and step not in calls.steps:
        message = f"{start} It never moves {NAMES[LETTERS[step]]}, as it must from {before}."
    else:
        message = (
            f"{start} It never tried {cell}, which is next to {before}. Is a check too strict?"
        )
    return at_return(walk, calls.first_on.get(before, 0), codes.WRONG_ANSWER, message)


def _own_steps(walk: Walk, board: FollowedBoard) -> Collection[Cell]:
    """A program that only moves right and down is not wrong for that. One with three ways is."""
    steps = walk.calls.steps.keys() - {(0, 0)}
    if board.is_ours or len(steps & LETTERS.keys()) >= 3 or _never_backtracks(walk):
        return OFFSETS.values()
    return steps if steps or not _refused_at_once(walk, board) else OFFSETS.values()


def _never_backtracks(walk: Walk) -> bool:
    """Each of its recursive calls is the whole of a `return`, so no call makes a second."""
    call = rf"\b{re.escape(walk.function.name)}\s*\("
    returned = re.compile(rf"\breturn [\w.]*{call}(?:(?!{call}).)*\);?\s*$")
    lines = [line for line in walk.code.body(walk.function).split("\n") if re.search(call, line)]
    are_returned = all(map(returned.search, lines))
    return bool(lines) and are_returned and walk.calls.depth == len(walk.calls) > 1


def _refused_at_once(walk: Walk, board: FollowedBoard) -> bool:
    """On a fresh start, it returned from a line above any recursive call."""
    function, roles = walk.function, board.symbols.readings[0]
    above = walk.code.lines_from(function.place)[1 : walk.calls.end_places[0] - function.place + 1]
    symbol = board.symbol_at(board.start)
    is_its_mark = re.search(rf"\] *= *['\"]?{re.escape(symbol)}", walk.code.body(function))
    is_fresh = symbol in (roles.start, roles.passage) and not is_its_mark
    return is_fresh and not any(f"{function.name}(" in line for line in above)


def _route(board: FollowedBoard, steps: Collection[Cell]) -> list[Cell]:
    """A shortest path by these moves, which need not be ours; or nothing."""
    came_from: dict[Cell, Cell | None] = {} if board.is_wall(board.start) else {board.start: None}
    queue = deque(came_from)
    while queue and board.finish not in came_from:
        here = queue.popleft()
        for down, right in steps:
            there = here[0] + down, here[1] + right
            if there not in came_from and not board.is_wall(there) and distance(here, there) == 1:
                came_from[there] = here
                queue.append(there)
    return list(_back_from(board.finish, came_from))[::-1] if board.finish in came_from else []


def _back_from(cell: Cell | None, came_from: dict[Cell, Cell | None]) -> Iterator[Cell]:
    while cell:
        yield cell
        cell = came_from[cell]


def _steps(path: list[Cell]) -> str:
    return f"{len(path) - 1} step{'s' * (len(path) != 2)}"
