"""Decides whether a program's printed answer (a marked grid, moves, cells, "no path") is right."""

import re
from dataclasses import dataclass
from itertools import groupby

from game.coach.answers.claims import Cells, Claim, GridClaim, Moves, Statement
from game.coach.answers.marked_path import WrongPathError, path_through
from game.coach.answers.printout import find_claims
from game.maze.directions import distance, neighbours, walk
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell, Maze
from game.search.algorithms import solve


@dataclass(frozen=True)
class Ruling:
    right: bool
    reason: str
    claims: list[Claim]  # those that were judged


def check_answer(maze: Maze, text: str) -> Ruling:
    """Return a ruling on whether the answer printed in `text` is right for this maze.

    Raise MazeError if the text has no answer, or contradicts itself.
    """
    claims = find_claims(text, maze)
    said = {claim.solved: claim for claim in claims if isinstance(claim, Statement)}
    paths = [claim for claim in claims if not isinstance(claim, Statement)]
    if no_path := said.get(False):
        # A search that fails leaves its tracks, and those are no claim.
        offered = (path for path in paths if _is_offered(path, no_path, maze))
        if other := said.get(True) or next(offered, None):
            raise MazeError(f"it disagrees with itself: {no_path}, but {other}")
        return _judge_statement(no_path, maze)
    if paths:
        return _judge_paths([path for path in paths if not path.is_aside] or paths, maze)
    if said and not (ruling := _judge_statement(said[True], maze)).right:
        return ruling
    raise MazeError(
        f"found no answer in it: no {maze.rows}x{maze.cols} grid marked with x, no moves, "
        'no list of cells, and no "no path"'
    )


def _is_offered(claim: Claim, no_path: Statement, maze: Maze) -> bool:
    """Whether a claim is meant as a path, in a printout that also says "no path".

    A claim is meant as a path if it is labelled as one, reaches the finish, or comes after the "no
    path".
    """
    if isinstance(claim, GridClaim):
        return not claim.marks.isdisjoint(neighbours(maze.finish))
    if claim.label:
        return claim.is_called_the_path
    return claim.first_line > no_path.last_line or maze.finish in _cells(claim, maze)


def _judge_statement(claim: Statement, maze: Maze) -> Ruling:
    shortest = solve(maze, "bfs")
    if claim.solved == shortest.solved:
        return Ruling(True, "there is a path" if shortest else "there is no path", [claim])
    if shortest:
        reason = f"it says that there is no path, but one of {shortest.steps} steps exists"
        return Ruling(False, reason, [claim])
    return Ruling(False, "it says that there is a path, but there is none", [claim])


def _judge_paths(claims: list[Claim], maze: Maze) -> Ruling:
    right: list[Claim] = []
    wrong: list[tuple[Claim, str]] = []
    path: list[Cell] = []  # the latest that was right; most claims only repeat it
    for claim in sorted(claims, key=lambda claim: isinstance(claim, GridClaim)):
        try:
            path = _checked_path(claim, maze, path)
            right.append(claim)
        except WrongPathError as error:
            wrong.append((claim, error.cause))
        if right and wrong:
            culprit, why = wrong[0]
            raise MazeError(
                f"it disagrees with itself: the path is right in {right[0]}, "
                f"and wrong in {culprit}, where {why}"
            )
    if wrong:
        return Ruling(False, wrong[0][1], [wrong[0][0]])
    return Ruling(True, f"a path of {len(path) - 1} steps", claims)


def _checked_path(claim: Claim, maze: Maze, known: list[Cell]) -> list[Cell]:
    if not isinstance(claim, GridClaim):
        cells = _cells(claim, maze)
        return known if cells == known else _check_cells(cells, maze)
    for row, (drawn, true) in enumerate(zip(claim.rows, maze.grid, strict=True)):
        for wall in re.finditer(f"{WALL}+", drawn):
            if true[wall.start() : wall.end()] != wall[0]:
                cell = row, true.index(PASSAGE, wall.start())
                raise WrongPathError(f"{cell} is drawn as a wall, but in this maze it is not")
    marks = claim.marks
    return known if marks | {maze.start, maze.finish} == set(known) else path_through(marks, maze)


def _cells(claim: Claim, maze: Maze) -> list[Cell]:
    """Return the cells of the path that a printed answer describes, beginning at the start."""
    if isinstance(claim, Moves):
        return list(walk(maze.start, "".join(claim.pieces)))
    assert isinstance(claim, Cells)
    cells = [cell for cell, _ in groupby(claim.cells)]
    if cells[0] == maze.finish or cells[-1] == maze.start:
        cells.reverse()  # printed on the way back out of the recursion
    return cells if cells[0] == maze.start else [maze.start, *cells]


def _check_cells(cells: list[Cell], maze: Maze) -> list[Cell]:
    seen: set[Cell] = set()
    last = maze.start
    for cell in cells:
        wrong = ""
        if maze.is_wall(cell):
            wrong = "is a wall" if maze.is_inside(cell) else "is outside the grid"
        elif cell in seen:
            wrong = "is visited for the second time; leave dead ends out of the path"
        elif distance(last, cell) > 1:
            wrong = f"is not next to {last}"
        elif last == maze.finish:
            wrong = "is past the finish"
        if wrong:
            raise WrongPathError(f"{cell}, at step {len(seen)}, {wrong}")
        seen.add(cell)
        last = cell
    if last != maze.finish:
        raise WrongPathError(f"{last} is where the path stops, short of the finish {maze.finish}")
    return cells
