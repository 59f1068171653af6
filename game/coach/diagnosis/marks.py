"""Whether a solver has left the path's mark only on a path."""

from game.coach.answers.marked_path import TangledMarksError, path_through
from game.coach.diagnosis import findings as codes
from game.coach.diagnosis.findings import Finding, at_return
from game.coach.following.walk import Walk
from game.maze.errors import MazeError
from game.maze.model import Cell, Maze


def stray_marks(walk: Walk, maze: Maze, marks: set[Cell], mark: str, found: bool) -> Finding | None:
    stray = marks.difference([maze.start, maze.finish], walk.path if found else ())
    if not stray or (found and _is_another_path(walk, maze, marks)):
        return None
    calls = walk.calls
    visits = [calls.first_on[cell] for cell in stray if cell in calls.first_on]
    call = min(visits, key=lambda call: calls.ended[call], default=0)
    cell = calls.cells[call] if visits else min(stray)
    message = (
        f"It leaves {mark} on {cell}, which is not on the path"
        + (f", and on {len(stray) - 1} more such cells" if len(stray) > 1 else "")
        + f". When a cell proves to be a dead end, change its {mark} to another mark."
    )
    return at_return(walk, call, codes.DEAD_ENDS_MARKED, message)


def _is_another_path(walk: Walk, maze: Maze, marks: set[Cell]) -> bool:
    try:
        path_through(marks, maze)
    except TangledMarksError:
        return not walk.path
    except MazeError:
        return False
    return True
