"""Finds which of a student's functions walks the maze, and which of its arguments are the cell.

Nothing is assumed about names or signatures. The walker is the first function to recurse
whose numbers begin at the start and then move a cell at a time.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.coach.child.protocol import CALL, RETURN
from game.coach.log import Numbers, Record, records
from game.coach.runner import Transcript, run_script
from game.coach.student import Script
from game.jobs import SLICE, Work
from game.maze.directions import distance
from game.maze.model import Cell, Maze

Locator = Callable[[Numbers, Maze], Cell]
Move = tuple[Numbers, Numbers]  # a call, and the next call of the same function inside it

_ENOUGH_MOVES = 300

# In a small maze, any small numbers may pass for the start. Here nothing else looks like it.
_MIDDLE = ".....", ".#.#.", ".#...", "##.#.", "...#."
_SAMPLER = Maze(
    ("#" * 16,) * 4 + tuple(f"{'#' * 10}{row}#" for row in _MIDDLE) + ("#" * 16,), (6, 12), (4, 10)
)


class Walker(NamedTuple):
    functions: frozenset[int]
    locate: Locator
    arity: int  # how many numbers `locate` needs


class Survey(NamedTuple):
    recursed: bool
    walker: Walker | None


def survey_solver(script: Script, runs: list[tuple[Transcript, Maze]]) -> Work[Survey]:
    """Learn from a run on the sampler; or from the real runs, if it did not recurse there."""
    meant_to = False
    if runs[0][0].limit != "time":  # or there would be a second long wait
        [sample] = yield from run_script(script, [_SAMPLER])
        runs = [(sample, _SAMPLER), *runs]
        meant_to = sample.names_itself and not sample.answer  # it gave up, or crashed, too soon
    for transcript, maze in runs:
        survey = yield from _survey(transcript.log, maze)
        if survey.recursed:
            return survey
    return Survey(meant_to, None)


def _survey(log: Sequence[int], maze: Maze) -> Work[Survey]:
    first: dict[int, Numbers] = {}
    moves: dict[int, list[Move]] = {}
    partners: dict[int, set[int]] = defaultdict(set)  # what runs between a move's two calls
    depths: dict[int, list[int]] = defaultdict(list)
    stack: list[Record] = []
    for count, record in enumerate(records(log)):
        if record.kind == CALL:
            function = record.detail
            first.setdefault(function, record.numbers)
            if live := depths[function]:
                made = moves.setdefault(function, [])
                made.append((stack[live[-1]].numbers, record.numbers))
                partners[function].update(call.detail for call in stack[live[-1] : live[-1] + 8])
                if len(made) == _ENOUGH_MOVES:
                    break
            live.append(len(stack))
            stack.append(record)
        elif record.kind == RETURN and stack:
            depths[stack.pop().detail].pop()
        if not count % SLICE:
            yield 0.0
    for function, made in moves.items():
        arity = min(len(first[function]), *(len(numbers) for move in made for numbers in move))
        near = [w for w in _locators(arity) if distance(w(first[function], maze), maze.start) <= 1]
        if not near:
            continue
        in_solve = function == next(iter(first))  # which takes the row and then the column
        locate = near[0] if in_solve else max(near, key=partial(_fit, first[function], made, maze))
        functions = {function}
        if any(distance(locate(caller, maze), locate(callee, maze)) > 1 for caller, callee in made):
            # Functions that take turns each see only every other step.
            functions = {f for f in partners[function] if len(first[f]) == len(first[function])}
        return Survey(True, Walker(frozenset(functions), locate, arity))
    return Survey(bool(moves), None)


def _locators(arity: int) -> Iterator[Locator]:
    """Ways to read a cell from a call's numbers, the likeliest first."""

    def pair(row: int, col: int, margin: int) -> Locator:
        return lambda numbers, _: (numbers[row] - margin, numbers[col] - margin)

    def pair_and_step(at: int) -> Locator:
        return lambda n, _: (n[at] + n[at + 2], n[at + 1] + n[at + 3])

    def flat(at: int) -> Locator:
        return lambda numbers, maze: divmod(numbers[at], maze.cols)

    for margin in 0, 1:  # some solvers pad the maze with a ring of wall
        yield from (pair(at, at + 1, margin) for at in range(arity - 1))
        yield from (pair(at + 1, at, margin) for at in range(arity - 1))
    yield from map(pair_and_step, range(arity - 3))
    yield from map(flat, range(arity))


def _fit(first: Numbers, moves: list[Move], maze: Maze, locate: Locator) -> tuple[float, ...]:
    """Larger is better: always on the move, from the start, and never out of a wall."""
    pairs = [(locate(caller, maze), locate(callee, maze)) for caller, callee in moves]
    return (
        sum(distance(*pair) in (1, 2) for pair in pairs),
        -distance(locate(first, maze), maze.start),
        not any(maze.is_wall(caller) for caller, _ in pairs),
    )
