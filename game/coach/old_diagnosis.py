"""Weighs what a run did against how it ended, and names causes rather than symptoms."""

from game.coach import findings as codes
from game.coach.answers.marked_path import UndecidedError, path_through
from game.coach.findings import Finding
from game.coach.inspector import Inspector
from game.coach.runner import MB, Limits, Transcript
from game.maze.errors import MazeError
from game.search.solution import Solution


def diagnose(
    seen: Inspector, ending: Transcript, shortest: Solution, recursed: bool
) -> list[Finding]:
    found = dict(seen.findings)
    if ending.answer is not None:
        found.pop(codes.NEVER_MARKS, None)  # it came back to a cell, but it did end
    if ending.answer is None:
        finding = _no_answer(seen, ending, found)
    elif found.keys() & {codes.IGNORED_RETURN, codes.THROUGH_WALL, codes.OFF_EDGE}:
        finding = None  # a wrong answer or wrong marks would follow from these
    elif ending.answer != shortest.solved:
        finding = _wrong_answer(seen, ending, shortest)
    else:
        finding = _stray_marks(seen, ending)
    if finding:
        found.setdefault(finding.code, finding)
    if not recursed and ending.answer is not None:
        message = (
            "No function in it called itself, so there is no recursion to show. "
            "Have solve() call solve() for each neighbouring cell."
        )
        return [Finding(codes.NO_RECURSION, message, 0, seen.moment), *found.values()]
    return sorted(found.values(), key=lambda finding: finding.moment)


def _no_answer(seen: Inspector, ending: Transcript, found: dict[str, Finding]) -> Finding | None:
    maze, line = seen.maze, ending.line or seen.line
    cell = seen.stack[-1].cell if seen.stack else maze.start
    if ending.error.startswith("IndexError") and (ending.error_in_grid or not maze.is_inside(cell)):
        message = (
            f"At {cell} it reads outside the grid, and crashes with an IndexError. "
            "Check that row and col are in range first."
        )
        return Finding(codes.OFF_EDGE, message, line, seen.moment, ending.traceback)
    endless = ending.limit or not ending.traceback or ending.error.startswith("RecursionError")
    if endless and codes.NEVER_MARKS in found:
        found.pop(codes.UNMARKS, None)
        return None
    found.pop(codes.NEVER_MARKS, None)
    if not ending.limit:
        message = f"It stopped before it answered: {ending.error}"
        return Finding(codes.CRASH, message, line, seen.moment, ending.traceback)
    if found.keys() & {codes.UNMARKS, codes.OFF_EDGE}:
        return None
    limits = Limits.of(maze)
    exceeded = {
        "time": f"ran for more than {limits.seconds:g} seconds. Is there a loop that never ends?",
        "memory": f"wanted more than {limits.memory // MB:,} MB of memory.",
        "depth": f"went more than {limits.depth:,} calls deep. Is a base case missing?",
    }.get(ending.limit, "made far more calls than this maze needs. Does a loop repeat one?")
    line = ending.line or seen.call_line
    return Finding(codes.TOO_SLOW, f"It was stopped because it {exceeded}", line, seen.moment)


def _wrong_answer(seen: Inspector, ending: Transcript, shortest: Solution) -> Finding:
    if ending.answer and seen.true_outside:
        return seen.true_outside
    if not shortest:
        truth = "there is no path. Return True only at the finish, or when a call returned True."
    elif seen.moment <= 2 and ending.names_itself:
        truth = 'it gave up at the start, and tried no neighbour. That cell holds "S", not ".".'
    elif seen.path:
        truth = f"it did reach the finish at {seen.maze.finish}. Return True there."
    else:
        missed = next((cell for cell in shortest.path if cell not in seen.last_return), None)
        truth = (
            f"there is a path of {shortest.steps} steps. It never tried {missed}: "
            "is a direction missing, or a check too strict?"
        )
    message = f"It answers {ending.shown}, but {truth}"
    return Finding(codes.WRONG_ANSWER, message, seen.line, seen.moment)


def _stray_marks(seen: Inspector, ending: Transcript) -> Finding | None:
    maze = seen.maze
    stray = ending.marks - {maze.start, maze.finish, *(seen.path if ending.answer else ())}
    if not stray or (ending.answer and _is_another_path(seen, ending)):
        return None
    cell = min(stray, key=lambda cell: (seen.last_return.get(cell, (0, seen.moment))[1], cell))
    message = (
        f"It leaves x on {cell}, which is not on the path"
        + (f", and on {len(stray) - 1} more such cells" if len(stray) > 1 else "")
        + ". When a cell proves to be a dead end, change its x to another mark."
    )
    line, moment = seen.last_return.get(cell, (seen.line, seen.moment))
    return Finding(codes.DEAD_ENDS_MARKED, message, line, moment)


def _is_another_path(seen: Inspector, ending: Transcript) -> bool:
    try:
        path_through(ending.marks, seen.maze)
    except UndecidedError:
        return not seen.path
    except MazeError:
        return False
    return True
