"""Finds, in the log of a student's calls, the function that walks the maze, and its cell.

Nothing is assumed about names or signatures. The walker is the first function to recurse
whose numbers begin at the start and then move a cell at a time.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.coach.child.protocol import CALL, READ, RETURN
from game.maze.directions import distance
from game.maze.model import Cell, Maze
from game.search.work import SLICE, Work

Numbers = tuple[int, ...]
Locator = Callable[[Numbers], Cell]

_ENOUGH_CALLS = 2000


class Record(NamedTuple):
    kind: int
    line: int
    detail: int  # a call's function, or a return's answer
    numbers: Numbers = ()


class Walker(NamedTuple):
    functions: frozenset[int]
    locate: Locator
    arity: int  # how many numbers `locate` needs


class Survey(NamedTuple):
    recursed: bool
    walker: Walker | None


def records(log: Sequence[int]) -> Iterator[Record]:
    at, end = 0, len(log)
    while at + 3 <= end:
        kind = log[at]
        if kind == RETURN:
            yield Record(RETURN, log[at + 1], log[at + 2])
            at += 3
        elif kind == CALL and at + 4 <= end and log[at + 3] >= 0:
            first, at = at + 4, at + 4 + log[at + 3]
            yield Record(CALL, log[first - 3], log[first - 2], tuple(log[first:at]))
        elif kind == READ and at + 4 <= end:
            yield Record(READ, log[at + 1], 0, (log[at + 2], log[at + 3]))
            at += 4
        else:
            return


def find_walker(log: Sequence[int], maze: Maze) -> Work[Survey]:
    first: dict[int, Numbers] = {}
    moves: dict[int, list[tuple[Numbers, Numbers]]] = {}  # caller and callee, by function
    partners: dict[int, set[int]] = defaultdict(set)  # what runs between those two
    depths: dict[int, list[int]] = defaultdict(list)
    stack: list[Record] = []
    for count, record in enumerate(records(log)):
        if record.kind == CALL:
            function = record.detail
            first.setdefault(function, record.numbers)
            if live := depths[function]:
                made = moves.setdefault(function, [])
                made.append((stack[live[-1]].numbers, record.numbers))
                partners[function].update(call.detail for call in stack[live[-1] :][:8])
                if len(made) == _ENOUGH_CALLS:
                    break
            live.append(len(stack))
            stack.append(record)
        elif record.kind == RETURN and stack:
            depths[stack.pop().detail].pop()
        if not count % SLICE:
            yield 0.0
    for function, made in moves.items():
        if walker := _locate(function, first[function], made, maze, function == next(iter(first))):
            if any(distance(*map(walker.locate, move)) > 1 for move in made):
                # Functions that take turns each see only every other step.
                alike = {f for f in partners[function] if len(first[f]) == len(first[function])}
                walker = walker._replace(functions=frozenset(alike))
            return Survey(True, walker)
    return Survey(bool(moves), None)


def _locators(arity: int, maze: Maze) -> Iterator[Locator]:
    """Ways to read a cell from a call's numbers, the likeliest first."""

    def pair(row: int, col: int, margin: int) -> Locator:
        return lambda numbers: (numbers[row] - margin, numbers[col] - margin)

    def flat(place: int) -> Locator:
        return lambda numbers: divmod(numbers[place], maze.cols)

    for margin in 0, 1:  # some solvers pad the maze with a ring of wall
        yield from (pair(place, place + 1, margin) for place in range(arity - 1))
        yield from (pair(place + 1, place, margin) for place in range(arity - 1))
    yield from map(flat, range(arity))


def _locate(
    function: int, first: Numbers, moves: list[tuple[Numbers, Numbers]], maze: Maze, is_solve: bool
) -> Walker | None:
    arity = min(len(first), *(len(numbers) for move in moves for numbers in move))

    def fit(locate: Locator) -> tuple[float, ...]:
        pairs = [(locate(caller), locate(callee)) for caller, callee in moves]
        callers = {caller for caller, _ in pairs}
        return (
            round(sum(distance(*pair) in (1, 2) for pair in pairs) / len(pairs), 1),
            -distance(locate(first), maze.start),
            round(sum(distance(*pair) == 1 for pair in pairs) / len(pairs), 1),
            not any(map(maze.is_wall, callers)),
        )

    near = [way for way in _locators(arity, maze) if distance(way(first), maze.start) <= 1]
    if not near:
        return None
    # We called solve() ourselves, so we know that it takes the row and then the column.
    return Walker(frozenset([function]), near[0] if is_solve else max(near, key=fit), arity)
