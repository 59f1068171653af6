"""A walk: a run's calls placed on its grid, which show if and how it reached the exit."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, islice
from typing import Any

from game.coach.following.board import FOUR_WAYS, FollowedBoard
from game.coach.following.calls import FALSE, NONE, TRUE, WRAPPER, CallTable
from game.coach.following.frontiers import Frontier
from game.coach.following.positions import Position
from game.coach.following.queens import Queens
from game.coach.running.protocol import CALL, RAISE, RETURN
from game.coach.running.transcript import Code, Function, ReportedRun
from game.jobs import Work
from game.maze.model import Cell


@dataclass
class Walk:
    """A run placed on its grid: its calls, their cells, and the maze that they explore."""

    code: Code
    reported: ReportedRun
    function: Function
    position: Position | None = None
    board: FollowedBoard | None = None
    calls: CallTable = field(default_factory=CallTable)
    grid: int = -1  # which of the run's grids the board is
    frontier: Frontier | None = None  # if it is a loop
    queens: Queens | None = None  # if its board is drawn from a list of them
    is_opposite: bool = False  # its True means "no way here"; `calls` has that turned round
    is_on_old_marks: bool = False  # the same search has just solved this maze, and left them
    may_be_upside_down: bool = False  # row 0 may be the bottom, as on a graph
    has_unfollowed_grid: bool = False  # it seems to walk on one, but has no place on any
    has_a_counter: bool = False  # some other number changes from call to call
    missing_exit: tuple[str, int] | None = None  # a symbol that no cell holds, and the test's place
    first_steps: frozenset[Cell] = frozenset()  # each (down, right) that it was seen to move by
    steps_early: bool = False  # its start's neighbours are waiting before its loop begins
    ends_empty_handed: bool = False  # its last pass ends before it has taken a cell
    takes_the_best: bool = False  # its cells leave in an order of merit, as with A*
    leaps: bool = False  # it passes over cells by design, as a ball that rolls does
    early_return: int | None = None  # a call that is back on a cell which is marked only later
    unread_grids: frozenset[int] = frozenset()  # it only writes to these
    rivals: frozenset[object] = frozenset()  # the `Function.search` of each other search of a maze
    forerunners: tuple[str, ...] = ()  # the full names of those that come before it
    # Its runs on mazes of its own, such as a self-test: before it searched ours, and afterwards.
    examples: tuple[list[ReportedRun], list[ReportedRun]] = field(default_factory=lambda: ([], []))
    turn: int | None = None  # which it is, of several runs that each solve this same maze
    rounds: int = 1  # how many times the program has searched this maze

    @property
    def is_a_loop(self) -> bool:
        return bool(self.position and self.position.is_of_a_loop)

    @property
    def is_wrapped(self) -> bool:
        """Whether the first call is to an outer function, which only starts the search."""
        return self.is_a_loop or self.reported.chunks[0] == [[CALL, WRAPPER, 0]]

    @property
    def first_function(self) -> Function:
        """The function of the first call, which need not be the one that does the searching."""
        return self.code.functions[self.reported.first_call[1]]

    @property
    def first_cell(self) -> Cell | None:
        """The cell of the first call that has one, or None if no call does."""
        return next(filter(None, self.calls.cells), None)

    @cached_property
    def arrival(self) -> int | None:
        """The number of the call that reached the exit, or None if no call did.

        This is the first call on the exit, or else a call that saw the exit from the next cell.
        """
        board, calls = self.board, self.calls
        if not board or not board.finish:
            return None
        first = calls.first_at(board.finish)
        if first is not None and (not board.is_wall(board.finish) or calls.answers[first] == TRUE):
            return first
        says_no = calls.answers[0] == FALSE or (calls.answers[0] == NONE and self.function.answers)
        has_failed = says_no or (calls.raised and not calls.has_exited)
        has_stopped = self.is_a_loop or calls.has_exited
        has_news = has_stopped and not (has_failed or board.is_wall(board.finish))
        for call in [len(calls) - 1] if has_news else calls.first_trues:
            cell = calls.cells[call]
            if cell and board.is_beside_finish(cell) and not board.is_wall(cell):
                return call
        return None

    @cached_property
    def arrivals(self) -> list[int]:
        """Every call that was made on the exit. A program that lists all paths makes many."""
        finish = self.board and self.board.finish
        return [call for call, cell in enumerate(self.calls.cells) if cell and cell == finish]

    @cached_property
    def path(self) -> list[Cell]:
        """The cells on the stack when the search reached the exit. A loop has no such path."""
        if self.arrival is None or not self.board or not self.board.finish or self.is_a_loop:
            return []
        calls, start, finish = self.calls, self.board.start, self.board.finish
        stack = list(filter(None, map(calls.cells.__getitem__, calls.chain(self.arrival))))
        if len(set(stack)) == len(stack) and stack[:1] + stack[-1:] == [start, finish]:
            return stack
        path: list[Cell] = []
        latest: dict[Cell, int] = {}
        for cell in start, *stack, finish:
            if latest.get(cell, len(path)) < len(path) and path[latest[cell]] == cell:
                del path[latest[cell] :]  # a wall follower comes back out of dead ends
            latest[cell] = len(path)
            path.append(cell)
        return path

    @property
    def back_at_the_start(self) -> int | None:
        """The call at which the way to the exit comes back through the start, if it does."""
        cells = self.calls.cells
        chain = [] if self.arrival is None or self.is_a_loop else self.calls.chain(self.arrival)
        steps = [next(on_it) for _, on_it in groupby(chain, cells.__getitem__)]
        return next((call for call in steps[1:] if cells[call] == cells[0]), None)

    @cached_property
    def stood_on(self) -> set[Cell]:
        """The cells, other than walls, on which the search made a call."""
        board = self.board
        return {
            cell for cell in set(self.calls.cells) if cell and board and not board.is_wall(cell)
        }

    @property
    def gone_on_from(self) -> Collection[Cell]:
        """The cells that the search moved on from. For a loop, every open cell that it visited."""
        return self.stood_on if self.is_a_loop else self.calls.left

    @property
    def stood_on_first(self) -> set[Cell]:
        """The cells that the search had stood on by the time that it reached the exit."""
        last = len(self.calls) if self.arrival is None else self.arrival
        return self.stood_on.intersection(self.calls.cells[: last + 1])

    @property
    def has_backed_out(self) -> bool:
        """Whether the recursion went on into a dead end, and came back, on its way to the exit."""
        strays = self.stood_on_first.difference(self.path) if self.path else set()
        return not strays.isdisjoint(self.calls.left)

    @property
    def may_have_seen_exit(self) -> bool:
        """Whether the search got next to its exit, which is as far as some programs go."""
        board = self.board
        if not (board and board.finish) or board.is_wall(board.finish):
            return False
        return any(map(board.is_beside_finish, self.stood_on))

    @property
    def solved(self) -> bool | None:
        """Whether the search reached the exit, or None if we cannot tell."""
        board, calls = self.board, self.calls
        if not board or not board.is_searched or not self.position:
            return None
        said_no = FALSE in calls.answers and (calls.is_yes_or_no or calls.raised)
        is_an_exit = TRUE in calls.answers or (board.finish_is_marked and not said_no)
        if self.arrival is not None and (board.finish_is_sure or is_an_exit):
            return True
        is_short = board.finish_is_sure and (calls.stack or not self.may_have_seen_exit)
        return False if said_no or is_short else None

    def takes(self, move: Cell) -> bool:
        """Whether the search is seen to make this move, such as (0, -1) for west.

        A loop takes its cells in any order, so the sign is a cell that no other moves lead to.
        """
        if not (self.is_a_loop and self.board):
            return move in self.calls.steps
        others = tuple(each for each in FOUR_WAYS if each != move)
        return not self.stood_on.isdisjoint(self.board.reach(FOUR_WAYS) - self.board.reach(others))

    def first_return_unlike(self, value: Any) -> tuple[int, Any] | None:
        """Return (call, result) for the first call whose result is neither `value` nor None."""
        events = (e for batch in self.reported.batches() for e in batch if e[0] <= RAISE)
        for moment, event in enumerate(events, 1):
            if event[0] == RETURN and event[2] not in (value, None) and moment in self.calls.ended:
                return self.calls.ended.index(moment), event[2]
        return None

    def result_of(self, call: int) -> Any:
        """Return what a call returned, or None if it did not return."""
        events = (e for batch in self.reported.batches() for e in batch if e[0] <= RAISE)
        moment = self.calls.ended[call]
        event = next(islice(events, moment - 1, None), None) if moment else None
        return event[2] if event and event[0] == RETURN else None

    def read(self) -> Work[None]:
        """Fill in `self.calls`, the table of calls, from the events that the run reported."""
        calls = self.calls
        yield from calls.read(self.reported, self.code, self.position)
        calls.has_exited = self.reported.has_exited or calls.raised == "SystemExit"
        if self.is_a_loop:
            calls.cells[0] = None
            self.ends_empty_handed = not calls.cells[-1]
            calls.cells[-1] = calls.cells[-1] or calls.cells[-2:][0]
        if self.is_opposite:
            calls.flip_answers()
