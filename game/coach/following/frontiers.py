"""Finds a search loop's frontier: the stack or queue of cells that it has yet to visit."""

from collections import Counter, deque
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby, pairwise, permutations, starmap
from operator import itemgetter
from typing import Any

from game.coach.following.pairing import own_name
from game.coach.following.positions import Position, numbers_in, sampled_cells
from game.coach.following.sample import Sample
from game.coach.running.protocol import ITEMS, LEFT
from game.coach.running.transcript import ReportedRun
from game.maze.directions import distance, neighbours, touches
from game.maze.model import Cell

_MOST_NUMBERS = 8  # of an item
_MOST_FIRST_STEPS = 4  # that may wait as a search begins
_FEWEST_WALKED = 5  # cells; a loop may step through fewer by chance
_ENOUGH = 0.9  # of its passes
_ENOUGH_FOR_A_STACK = 0.5  # which never holds the tip of a dead end


@dataclass(frozen=True)
class Frontier:
    name: str  # as in its ITEMS events
    position: Position  # within an item
    is_a_queue: bool  # its items leave in the order in which they came
    is_a_trail: bool = False  # its items are not cells, but a walker's notes of its way back
    is_the_way_back: bool = False  # each pass is beside the last, so its cells do not wait there
    is_an_array: bool = False  # it never gets shorter, since a counter says which items are in use
    is_backwards: bool = False  # new items join it at the front, as with `appendleft`

    def cell(self, item: Any) -> Cell | None:
        return self.position.cell([item])

    def starting_at(self, start: Cell) -> "Frontier":
        return replace(self, position=self.position.starting_at(start))


def find_frontier(sample: Sample, position: Position) -> Frontier | None:
    """Return the stack or queue that the search loop uses, or None if there is none.

    It holds either the cells that wait to be visited, or the way back to the start.
    """
    cells = sampled_cells(sample, position)
    last = max((before for items in sample.items.values() for before, _ in items), default=0)
    if len(sample.calls) == 2 and any(cell != cells[1] for _, cell in sample.calls[1].touches):
        last = 1  # it looked round from its start, and found nothing to add
    passes = [(number, cell) for number, cell in enumerate(cells[: last + 1]) if cell]
    if _only_sorts_a_list(sample):
        return None
    is_a_walker = _walks([cell for _, cell in passes])
    best, best_shares = None, (False, False, 0.0)
    for frontier in _candidates(sample, position) if passes else ():
        if is_a_walker and not _may_be_a_stack(sample, frontier.name):
            continue
        came = {
            frontier.cell(item): before for before, item in reversed(sample.items[frontier.name])
        }
        waited = sum(came.get(cell, number + 1) <= number for number, cell in passes) / len(passes)
        held = sum(cell in came for _, cell in passes) / len(passes)
        is_a_stack = held > _ENOUGH_FOR_A_STACK and _may_be_a_stack(sample, frontier.name)
        # The cells that it has seen may seem to wait too, but are never taken out.
        is_taken_from = waited > _ENOUGH and sample.has_shrunk(frontier.name)
        shares = waited > _ENOUGH, is_taken_from, waited if waited > _ENOUGH else held * is_a_stack
        if shares > best_shares:
            is_an_array = not sample.gets_shorter(frontier.name)
            best = replace(frontier, is_the_way_back=is_a_walker, is_an_array=is_an_array)
            best_shares = shares
    return best or _without_cells(sample, position)


def _only_sorts_a_list(sample: Sample) -> bool:
    """Whether the loop goes through a list, such as a cell's neighbours, and adds some to another.

    A search would go on to take what it has added.
    """
    growing, passes = _growing(sample), len(sample.calls) - 1
    emptied = (name for name in sample.items if name not in growing and sample.has_shrunk(name))
    has_a_pass_for_each = any(len(sample.items[n]) >= max(2, passes) for n in emptied)
    return has_a_pass_for_each and not any(map(sample.has_shrunk, growing))


def _without_cells(sample: Sample, position: Position) -> Frontier | None:
    """Return a search loop's stack or queue when its items are not cells, or else None.

    The loop counts as a search only if it walks from cell to cell, or if most of its passes look at
    a neighbouring cell.
    """
    pairs = zip(sample.calls, sampled_cells(sample, position), strict=True)
    passes = [({cell for _, cell in call.touches}, at) for call, at in pairs if at]
    cells = [at for _, at in passes]
    is_a_walker = _walks(cells)
    looking = [not touched.isdisjoint(neighbours(at)) for touched, at in passes if touched]
    if any(len(set(axis)) < 2 for axis in zip(*cells, strict=True)):
        return None  # it goes along one line, as a loop that reads or prints the rows does
    is_a_search = len(set(cells)) > 2 and 2 * sum(looking) > len(looking)
    is_a_search |= is_a_walker and len(set(cells)) >= _FEWEST_WALKED and any(looking)
    for name in sorted(_growing(sample), key=sample.has_shrunk, reverse=True):
        is_used = len(sample.items[name]) > 2 or sample.has_shrunk(name)
        if is_a_search and is_used and _may_be_a_stack(sample, name):
            nowhere = Position(frozenset(), ("none",), ("none",))
            return Frontier(name, nowhere, sample.is_a_queue(name), is_a_walker)
    return None


def _walks(cells: list[Cell]) -> bool:
    """Whether each of these cells is the one before, or next to it."""
    return all(starmap(touches, pairwise(cells)))


def _growing(sample: Sample) -> list[str]:
    """Return the names of the sequences that the loop's passes add to."""
    return [name for name, items in sample.items.items() if items and items[-1][0] > 1]


def _may_be_a_stack(sample: Sample, name: str) -> bool:
    """Whether a list may be a search's stack. After another search, one that only grows is not.

    That is more likely to be the path, traced back from the exit.
    """
    return sample.has_shrunk(name) or sample.is_first


def has_cells_waiting(run: ReportedRun, frontier: Frontier, cells_taken: Container[object]) -> bool:
    """Whether the stack or queue still held something when the loop ended.

    A queue that never gets shorter has no more to give once its newest cell has been taken.
    """
    name = own_name(frontier.name)
    if frontier.is_an_array and frontier.is_a_queue:
        changes = (e for e in chain.from_iterable(run.batches()) if e[:2] == [ITEMS, frontier.name])
        for newest in deque((item for change in changes for item in change[4]), maxlen=1):
            return frontier.cell(newest) not in cells_taken
    ending = replace(run, chunks=run.chunks[-2:])  # the function may return in a later chunk
    return any(e[0] == LEFT and name in e[1] for e in chain.from_iterable(ending.batches()))


def first_waiting(sample: Sample, frontier: Frontier) -> list[Cell]:
    """Return the cells that the stack or queue held as the loop began."""
    items = (item for before, item in sample.items[frontier.name] if before <= 1)
    return list(filter(None, map(frontier.cell, items)))


def pushed_steps(sample: Sample, position: Position, frontier: Frontier) -> Counter[Cell]:
    """Count each move, as (down, right), from the loop's current cell to a cell it pushes.

    A search by levels adds many cells at once. Each is put down to the nearest of the last level.
    """
    cells, since = sampled_cells(sample, position), 0
    steps: dict[Cell, Cell] = {}  # the first to each cell, since a heap is sent again and again
    for before, items in groupby(sample.items[frontier.name], itemgetter(0)):
        passes, since = list(filter(None, cells[max(since - 1, 0) : before])), before
        for there in filter(None, (frontier.cell(item) for _, item in items)):
            heres = (cell for cell in passes if cell != there)  # a walker pushes the cell it is on
            here = min(reversed(list(heres)), key=partial(distance, there), default=there)
            steps.setdefault(there, (there[0] - here[0], there[1] - here[1]))
    return Counter(step for step in steps.values() if step != (0, 0))


def _candidates(sample: Sample, position: Position) -> Iterator[Frontier]:
    growing = _growing(sample)
    for name, items in sample.items.items():
        if name not in growing and len(items) > (1 if growing else _MOST_FIRST_STEPS):
            continue  # it is only emptied: a path that is printed, or neighbours that are queued
        is_backwards = sample.is_a_queue_backwards(name)
        is_a_queue = is_backwards or sample.is_a_queue(name)
        newest = next((item for _, item in reversed(items) if item is not None), None)
        routes = [route for route, _ in numbers_in([newest])]
        pairs = permutations(routes[:_MOST_NUMBERS], 2)
        insides = [Position(frozenset(), row, col, position.margin) for row, col in pairs]
        for width in {grid.cols for grid in sample.grids}:  # an item may be the number of a cell
            insides += [Position(frozenset(), at, at, width=width) for at in routes[:2]]
        if position.origin:
            insides = [Position(frozenset(), (0,), (0,), origin=position.origin)]
        for inside in insides:
            yield Frontier(name, inside, is_a_queue, is_backwards=is_backwards)
