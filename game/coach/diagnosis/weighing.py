"""Weighs all that was seen of a run, and names causes rather than symptoms."""

from dataclasses import replace

from game.coach.diagnosis import findings as codes
from game.coach.diagnosis.endings import stopped_short
from game.coach.diagnosis.findings import Finding, at_return, finding
from game.coach.diagnosis.marks import stray_marks
from game.coach.diagnosis.moves import bad_moves, explores_again, swapped_start, wrapped_read
from game.coach.diagnosis.returns import Reply, own_reply, wasted_calls, wrong_reply
from game.coach.diagnosis.slips import first_yield, slips_in, swapped_indices
from game.coach.following.board import FollowedBoard
from game.coach.following.calls import TRUE
from game.coach.following.walk import Walk
from game.coach.running.program import Launch
from game.coach.running.protocol import LINES
from game.coach.running.transcript import Ending
from game.maze.directions import distance
from game.maze.model import Cell


def diagnose(walk: Walk, ending: Ending, launch: Launch, marks: set[Cell]) -> list[Finding]:
    """The faults and then the advice, each in the order in which they happened."""
    board = walk.board
    if ending.shown == "a generator":
        return [_generator(walk)]
    again = explores_again(walk, board) if board and walk.position else None
    found = [stopped_short(walk, ending, launch.limits(), bool(again))]
    if board:
        if walk.position and board.is_searched:
            found += bad_moves(walk, board)
        found += _of_the_answer(walk, board, ending, launch, marks, found)
        # Whoever wants every path, or the best, has to unmark.
        wants_one_path = walk.calls.is_yes_or_no and (board.is_ours or TRUE in walk.calls.answers)
        if wants_one_path or ending.limit:
            found.append(again)
        is_faulty = any(item and not item.advice for item in found)
        if is_faulty and board.is_ours and (cause := swapped_start(walk, board)):
            return [cause]
    kept: dict[str, Finding] = {}
    for item in sorted(filter(None, found), key=lambda item: (item.advice, item.moment)):
        kept.setdefault(item.code, item)
    if codes.NEVER_MARKS in kept:
        kept.pop(codes.UNMARKS, None)
    return _with_slips(walk, list(kept.values()))


def _of_the_answer(
    walk: Walk,
    board: FollowedBoard,
    ending: Ending,
    launch: Launch,
    marks: set[Cell],
    found: list[Finding | None],
) -> list[Finding | None]:
    wrapped = wrapped_read(walk)
    if any(item and not item.advice for item in found):
        return [wrapped]  # a wrong answer or wrong marks would follow from those
    is_called = board.is_ours and bool(launch.call)
    if is_called and ending.answer is None:
        if not ending.exited:
            return [wrapped]
        return [at_return(walk, len(walk.calls) - 1, codes.CRASH, "It exits before it answers.")]
    reply = Reply(bool(ending.answer), ending.shown, True) if is_called else own_reply(walk)
    if is_called and walk.is_wrapped and len(walk.calls) == 1 and _needs_recursion(walk, ending):
        return [_no_recursion(walk, ending)]
    wrong = wrong_reply(walk, board, reply) if reply else None
    if wrong and wrapped and wrong.code == codes.WRONG_ANSWER and reply and reply.is_yes:
        return [replace(wrapped, advice=False)]
    if wrong:
        return [wrong, wrapped]
    if is_called and launch.maze and reply:
        wrong = stray_marks(walk, launch.maze, marks, launch.symbols.path, reply.is_yes)
    return [wrong, wrapped, wasted_calls(walk, board)]


def _needs_recursion(walk: Walk, ending: Ending) -> bool:
    """A recursive helper may simply not have been needed on this maze."""
    board = walk.board
    assert board
    assert board.finish
    return not walk.code.functions or bool(
        ending.answer and distance(board.start, board.finish) > 1
    )


def _no_recursion(walk: Walk, ending: Ending) -> Finding:
    """One that has found no path either is most likely just begun."""
    name = walk.function.name
    if ending.answer:
        message = (
            f"No {walk.code.language.function} in it called itself, so there is no recursion to "
            f"show. Have {name}() call itself for each neighbouring cell."
        )
    else:
        message = (
            f"It runs, and {name}() is ready for its recursion. Write the base cases, mark the "
            "cell, then make a recursive call for each neighbour."
        )
    return finding(
        walk, codes.NO_RECURSION, message, walk.code.definition(name), walk.calls.moments
    )


def _generator(walk: Walk) -> Finding:
    name = walk.function.name
    lines = ((source, first_yield(source.text, name)) for source in walk.code.sources)
    source, line = next(((source.name, line) for source, line in lines if line), ("", 0))
    message = (
        f"`yield` has made {name}() a generator: calling it runs none of its lines, and gives no "
        "answer. Use the result of each recursive call directly, and `return` the answer."
    )
    return Finding(codes.NO_RECURSION, message, source, line, walk.calls.moments)


def _with_slips(walk: Walk, found: list[Finding]) -> list[Finding]:
    """A slip takes the blame for a fault that it can cause. Otherwise it is advice."""
    if not walk.function.place:
        return found
    find = slips_in
    if walk.code.language.name == "java":
        from game.coach.diagnosis.java_slips import java_slips_in  # slow to import

        find = java_slips_in
    source = walk.code.sources[walk.function.place // LINES]
    swapped = swapped_indices(walk.code.body(walk.function), walk.function.place % LINES + 1)
    for slip in *find(source.text, walk.function.name), *swapped:
        caused = (
            n for n, item in enumerate(found) if item.code in slip.explains and not item.advice
        )
        if (number := next(caused, None)) is not None and not found[number].message.endswith("`."):
            what = found[number].message.partition(". ")[0].rstrip(".")
            message = f"{what}. {slip.message}"
            found[number] = replace(
                found[number], message=message, source=source.name, line=slip.line
            )
        elif slip.code == codes.SLIP or (slip.code and walk.board and walk.board.is_searched):
            found.append(Finding(slip.code, slip.message, source.name, slip.line, 1, advice=True))
    return found
