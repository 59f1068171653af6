"""Why a run stopped short: endless recursion, a crash, or one of our limits."""

from collections import Counter, defaultdict
from dataclasses import replace

from game.coach.diagnosis import findings as codes
from game.coach.diagnosis.findings import Finding, at_call, finding
from game.coach.diagnosis.moves import TOO_OFTEN
from game.coach.following.walk import Walk
from game.coach.running import protocol
from game.coach.running.language import Limits
from game.coach.running.transcript import Ending

_MOST_CALLS_FROM_ONE = 100


def stopped_short(walk: Walk, ending: Ending, limits: Limits, unmarks: bool) -> Finding | None:
    """`ending` is the program's, if this is the run in which or after which it ended."""
    calls, language, error = walk.calls, walk.code.language, ending.error
    is_too_deep = calls.raised == language.too_deep
    is_cut_off = bool(ending.limit or ending.death)
    if (is_too_deep or is_cut_off) and (endless := _going_round(walk)):
        return endless
    if ending.limit == protocol.NESTING:
        message = (
            f"Python itself could go no deeper than {calls.depth:,} calls through a built-in such "
            "as any(). That is no mistake of yours; a plain for loop has no such limit."
        )
        return finding(walk, codes.TOO_DEEP, message, ending.place, calls.moments, advice=True)
    if ending.limit:
        if ending.limit in (protocol.CALLS, protocol.TIME) and unmarks and not _repeats(walk):
            return None if _was_still_calling(walk, ending) else _limit(walk, ending, limits)
        return _limit(walk, ending, limits)
    if error:
        code, message = _crash(walk, ending) if not is_too_deep else _too_deep(walk)
        return replace(
            finding(walk, code, message, error.place, calls.moments), traceback=error.traceback
        )
    if ending.death:
        place = calls.places[-1]
        return finding(
            walk, codes.CRASH, f"It never answered: {ending.death}.", place, calls.moments
        )
    return None


def limit_passed(limit: str, limits: Limits) -> str:
    """The end of a sentence that begins "It was stopped because it"."""
    return {
        protocol.TIME: f"ran for more than {limits.idle_seconds:g} seconds. "
        "Is there a loop that never ends?",
        protocol.MEMORY: f"wanted more than {limits.memory >> 20:,} MB of memory.",
        protocol.OUTPUT: "printed millions of characters. Is there a loop that never ends?",
        protocol.DISK: f"wrote more than {protocol.MAX_WRITTEN >> 20} MB of files.",
        protocol.INPUT: "kept asking for input when there was no more.",
    }.get(limit, f"made more than {limits.calls:,} calls.")


def _going_round(walk: Walk) -> Finding | None:
    calls = walk.calls
    live: dict[object, float] = defaultdict(float)
    for call in calls.stack:
        cell, caller = calls.cells[call], calls.callers[call]
        # A few calls in a row on one cell may be a loop over the directions, written as recursion.
        live[cell] += 1 if caller < 0 or cell != calls.cells[caller] else 1 / 16
        if cell and live[cell] >= TOO_OFTEN and len(calls.stack) >= min(calls.depth, 50):
            message = (
                f"Endless recursion: it keeps coming back to {cell}. Mark a cell before trying its "
                f"neighbours, and return {walk.code.language.false} on a marked cell."
            )
            return at_call(walk, call, codes.NEVER_MARKS, message)
    return None


def _repeats(walk: Walk) -> bool:
    """One call has made far more calls than a cell has neighbours."""
    return any(n > _MOST_CALLS_FROM_ONE for n in Counter(walk.calls.callers).values())


def _was_still_calling(walk: Walk, ending: Ending) -> bool:
    return ending.limit == protocol.CALLS or len(walk.calls) > 10_000


def _limit(walk: Walk, ending: Ending, limits: Limits) -> Finding:
    calls = walk.calls
    message = f"It was stopped because it {limit_passed(ending.limit, limits)}"
    place = ending.place or calls.places[-1]
    if ending.limit == protocol.CALLS and _repeats(walk):
        [(caller, count)] = Counter(calls.callers).most_common(1)
        message += f" One call made {count:,} of them itself: is that loop endless?"
        place = calls.places[calls.made_by(caller)[-1]]
    return finding(walk, codes.TOO_SLOW, message, place, calls.moments)


def _too_deep(walk: Walk) -> tuple[str, str]:
    calls, board, language = walk.calls, walk.board, walk.code.language
    cell = calls.cells[calls.stack[-1]]
    stopped = f"it went {calls.depth:,} calls deep, and stopped with a {language.too_deep}."
    if (
        board
        and cell
        and not board.is_inside(cell)
        and max(map(abs, cell)) > 2 + max(board.rows, board.cols)
    ):
        return codes.OFF_EDGE, f"Endless recursion: outside the grid, {stopped}"
    if board and cell:
        more = "sys.setrecursionlimit()" if language.name == "python" else "A larger stack"
        return codes.CRASH, f"On a long path, {stopped} {more} allows more."
    return codes.CRASH, (
        f"Endless recursion, or a very long one: {stopped} Does each call get nearer a base case?"
    )


def _crash(walk: Walk, ending: Ending) -> tuple[str, str]:
    calls, board, error = walk.calls, walk.board, ending.error
    assert error
    if not calls.stack:
        return codes.CRASH, f"After its recursion, it stopped with {error}"
    cell = calls.cells[calls.stack[-1]]
    if board and cell and error.kind in walk.code.language.out_of_range:
        row, col = cell
        is_at_edge = not (0 < row < board.rows - 1 and 0 < col < board.cols - 1)
        line = "".join(walk.code.lines_from(error.place)[:1])
        if not board.is_inside(cell) or (is_at_edge and "][" in line):
            return codes.OFF_EDGE, (
                f"At {cell} it reads outside the grid, and stops with {error.kind}. "
                "Check that the row and column are in range first."
            )
    return codes.CRASH, f"It stopped before it answered: {error}"
