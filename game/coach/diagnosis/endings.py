"""Diagnoses of a run that stopped short: endless recursion, a crash, or one of our limits."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from game.coach.diagnosis.findings import WRONG_RESULTS, Evidence, Symptom, at_call, diagnosis
from game.coach.diagnosis.moves import TOO_OFTEN, explores_again
from game.coach.following.board import FOUR_WAYS
from game.coach.following.walk import Walk
from game.coach.running import protocol
from game.coach.running.language import Limits

_MOST_CALLS_FROM_ONE = 100
_ENDLESS_PASSES = 100  # on one cell


@diagnosis(
    "never-marks",
    "It goes round and round without end",
    outranks=("crash", "too-slow", "unmarks", *WRONG_RESULTS),
)
def never_marks(evidence: Evidence) -> Iterator[Symptom]:
    walk, ending = evidence.walk, evidence.ending
    calls, language = walk.calls, walk.code.language
    if not (calls.raised == language.too_deep or ending.limit or ending.death):
        if (call := walk.early_return) and not evidence.maze:
            message = (
                f"It keeps coming back to {calls.cells[call]}, which it marks only after the call. "
                "Mark a cell before going on from it."
            )
            yield at_call(walk, call, message)
        return
    if walk.is_a_loop:
        [(cell, count)] = Counter(calls.cells).most_common(1)
        # One that marks a cell only as it takes it has many copies waiting, but it does get on.
        is_stuck = set(calls.cells) == set(calls.cells[: len(calls) // 4])
        is_circling = is_stuck or calls.cells.count(walk.first_cell) >= TOO_OFTEN
        if cell and count >= _ENDLESS_PASSES and is_circling:
            again = calls.cells.index(cell, calls.cells.index(cell) + 1)
            message = f"It keeps coming back to {cell}. Mark a cell, and pass over a marked one."
            yield at_call(walk, again, message)
        return
    live: dict[object, float] = defaultdict(float)
    for call in calls.stack:
        cell, caller = calls.cells[call], calls.callers[call]
        # A few calls in a row on one cell may be a loop over the directions, written as recursion.
        live[cell] += 1 if caller < 0 or cell != calls.cells[caller] else 1 / 16
        if cell and live[cell] >= TOO_OFTEN and len(calls.stack) >= min(calls.depth, 50):
            message = (
                f"Endless recursion: it keeps coming back to {cell}. Mark a cell before trying its "
                f"neighbours, and return {language.false} on a marked cell."
            )
            yield at_call(walk, call, message)


@diagnosis("too-slow", "It does not finish", outranks=WRONG_RESULTS)
def too_slow(evidence: Evidence) -> Iterator[Symptom]:
    walk, ending = evidence.walk, evidence.ending
    calls, limit = walk.calls, ending.limit
    if not limit or limit == protocol.NESTING or walk.rounds > 1:
        return  # one that deepens by rounds need never give up, if its own mazes all have a path
    if limit == protocol.OUTPUT and not calls.stack:
        return  # it may be an animation, which floods us only because we skip its pauses
    repeater = _repeater(walk)
    is_exhaustive = not evidence.maze or walk.is_a_loop or any(explores_again(walk))
    if (ending.was_calling or (limit == protocol.CALLS and is_exhaustive)) and not repeater:
        return  # it is slow, or has too many paths, boards or cases to try, for us to wait
    message = f"It was stopped because it {limit_passed(limit, evidence.launch.limits())}"
    place = ending.place or calls.places[-1]
    if limit == protocol.CALLS and repeater:
        message += f" One call made {repeater[1]:,} of them itself: is that loop endless?"
        place = calls.places[calls.made_by(repeater[0])[-1]]
    yield Symptom(message, place, calls.moments)


@diagnosis("too-deep", "It goes deeper than the language allows")
def too_deep(evidence: Evidence) -> Iterator[Symptom]:
    calls, language = evidence.walk.calls, evidence.walk.code.language
    if evidence.ending.limit == protocol.NESTING:
        message = (
            f"Python itself could go no deeper than {calls.depth:,} calls through a built-in such "
            "as any(). That is no mistake of yours; a plain for loop has no such limit."
        )
        yield Symptom(message, evidence.ending.place, calls.moments, advice=True)
    elif 0 < language.safe_depth < calls.depth and not (calls.stack or evidence.launch.maze):
        message = (
            f"It went {calls.depth:,} calls deep. Plain `java` may overflow its stack beyond about "
            f"{language.safe_depth:,}, so run it with `java -Xss64m`."
        )
        yield Symptom(message, evidence.walk.function.place, calls.moments, advice=True)


@diagnosis("crash", "It stops with an error", outranks=WRONG_RESULTS)
def crash(evidence: Evidence) -> Iterator[Symptom]:
    walk, ending, error = evidence.walk, evidence.ending, evidence.ending.error
    calls = walk.calls
    if error and not (error.raised and _may_give_up(evidence)):
        if calls.raised == walk.code.language.too_deep:
            message = _too_deep(walk)
        elif _assumes_a_path(evidence):
            message = (
                f"It takes it for granted that there is a path. With none, it stops with {error}"
            )
        elif calls.stack:
            message = f"It stopped before it answered: {error}"
        else:
            message = f"After its search, it stopped with {error}"
        yield Symptom(
            message, error.place, calls.moments, _assumes_a_path(evidence), error.traceback
        )
    elif ending.death:
        yield Symptom(f"It never answered: {ending.death}.", calls.places[-1], calls.moments)
    elif evidence.launch.call and ending.exited and ending.answer is None:
        yield Symptom("It exits before it answers.", calls.places[-1], calls.moments)


def limit_passed(limit: str, limits: Limits) -> str:
    """Return the end of the sentence "It was stopped because it ..." for the limit exceeded."""
    return {
        protocol.TIME: f"ran for more than {round(limits.idle_seconds, 1):g} seconds. "
        "Is there a loop that never ends?",
        protocol.MEMORY: f"wanted more than {limits.memory >> 20:,} MB of memory.",
        protocol.OUTPUT: "printed millions of characters. Is there a loop that never ends?",
        protocol.DISK: f"wrote more than {protocol.MAX_WRITTEN >> 20} MB of files.",
        protocol.INPUT: "kept asking for input when there was no more.",
    }.get(limit, f"made more than {limits.calls:,} calls.")


def _assumes_a_path(evidence: Evidence) -> bool:
    """Whether the search rightly found no path, and only the code after it crashed."""
    walk, maze = evidence.walk, evidence.maze
    has_searched = len(walk.calls.stack) <= walk.is_a_loop and walk.arrival is None
    is_unasked = maze and maze.is_given and not evidence.terms.asked.four_ways
    return bool(maze and maze.moves and has_searched and is_unasked and not maze.route(maze.moves))


def _may_give_up(evidence: Evidence) -> bool:
    """Whether the program may have raised its exception to signal "no path" or "found"."""
    walk, maze = evidence.walk, evidence.maze
    if evidence.launch.call or not (maze and maze.finish and maze.finish_is_sure):
        return False
    is_done = walk.arrival is not None and (maze.is_given or bool(walk.calls.stack))
    return is_done or not maze.route(maze.moves or FOUR_WAYS)


def _repeater(walk: Walk) -> tuple[int, int] | None:
    """Return (call, number of calls it made) for a call that made far too many, or None."""
    [(caller, count)] = Counter(walk.calls.callers).most_common(1)
    # With no maze, a call may fairly have any number of choices.
    most = _MOST_CALLS_FROM_ONE if walk.board and walk.board.is_searched else len(walk.calls) // 10
    return (caller, count) if count > most and not walk.is_a_loop else None


def _too_deep(walk: Walk) -> str:
    calls, language = walk.calls, walk.code.language
    stopped = f"it went {calls.depth:,} calls deep, and stopped with a {language.too_deep}."
    if walk.board and calls.cells[calls.stack[-1]]:
        more = "sys.setrecursionlimit()" if language.name == "python" else "A larger stack"
        return f"On a long path, {stopped} {more} allows more."
    return (
        f"Endless recursion, or a very long one: {stopped} Does each call get nearer a base case?"
    )
