"""Follows a run step by step, and notes what went wrong on the way."""

from collections import Counter
from dataclasses import dataclass

from game.coach import findings as codes
from game.coach.findings import Finding
from game.maze.directions import direction, distance
from game.maze.model import Cell, Maze
from game.replay import events as ev

# A correct solver may go on from a cell twice, since many leave the S unmarked.
_TOO_OFTEN = 3


@dataclass(slots=True)
class _Call:
    cell: Cell
    line: int
    moment: int
    went_on: bool = False
    heard_found: bool = False  # one of its own calls has found the finish and said so


class Inspector:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.moment = 0
        self.line = self.call_line = 0  # of the latest step, and of the latest call
        self.stack: list[_Call] = []
        self.noted: dict[str, Finding] = {}  # the first of each kind
        self.path: list[Cell] = []  # the stack when the finish was first reached
        self.last_return: dict[Cell, tuple[int, int]] = {}  # line and moment, at dead ends
        self.true_outside: Finding | None = None  # a fault only if the answer is wrong
        self._calls_on_finish = False
        self._true_means_found = True
        self._live: Counter[Cell] = Counter()
        self._given_up: Counter[Cell] = Counter()
        self._least_depth: dict[Cell, int] = {}

    @property
    def findings(self) -> dict[str, Finding]:
        if not self._true_means_found:  # its helper answers some other question
            self.noted.pop(codes.IGNORED_RETURN, None)
        return self.noted

    def call(self, cell: Cell, line: int) -> None:
        self.moment += 1
        self.line = self.call_line = line
        if self.stack:
            caller = self.stack[-1]
            if not caller.went_on:
                self._goes_on(caller)
            if distance(caller.cell, cell) > 1:
                self._note(
                    codes.THROUGH_WALL,
                    f"It jumps from {caller.cell} to {cell}. "
                    "A move is one cell north, south, east or west.",
                )
            if caller.heard_found:
                self._note(
                    codes.IGNORED_RETURN,
                    f"A call from {caller.cell} found the finish and returned True, but the "
                    "search carries on. When a recursive call returns True, return True at once.",
                )
        self.stack.append(_Call(cell, line, self.moment))
        if cell == self.maze.finish and not self._calls_on_finish:
            self._calls_on_finish = True
            self.path = [call.cell for call in self.stack]

    def returned(self, answer: int, line: int) -> None:
        self.moment += 1
        self.line = line
        call = self.stack[-1]
        if call.went_on:
            self._live[call.cell] -= 1
        if answer == ev.Answer.TRUE:
            found = call.heard_found or self._sees_finish(call)
            if found and len(self.stack) > 1:
                self.stack[-2].heard_found = True
        else:
            if call.went_on:
                # Coming back by a shorter way is no mistake: that finds the shortest path.
                depth = len(self.stack)
                self._given_up[call.cell] += depth >= self._least_depth.get(call.cell, 0)
                self._least_depth[call.cell] = min(depth, self._least_depth.get(call.cell, depth))
            if call.went_on or call.cell not in self.last_return:
                self.last_return[call.cell] = line, self.moment
            if call.heard_found and answer != ev.Answer.OTHER:
                self._note(
                    codes.IGNORED_RETURN,
                    f"A call from {call.cell} found the finish and returned True, but this call "
                    f"returns {ev.Answer(answer).name.title()}. Pass the True on to the caller.",
                )
        self.stack.pop()

    def read(self, cell: Cell, line: int) -> None:
        """A negative index far from the running call is on purpose, as in `maze[-1][-1]`."""
        if self.stack and distance(cell, self.stack[-1].cell) <= 1:
            self.line = line
            self._note(
                codes.OFF_EDGE,
                f"It reads maze[{cell[0]}][{cell[1]}], outside the grid. Python takes -1 to mean "
                "the far side, with no error. Check that row and col are in range first.",
            )

    def _sees_finish(self, call: _Call) -> bool:
        maze = self.maze
        if not maze.is_inside(call.cell):
            message = f"It answers True for {call.cell}, outside the grid. Check row and col first."
            self.true_outside = Finding(codes.OFF_EDGE, message, self.line, self.moment)
        if maze.is_wall(call.cell):
            self._true_means_found = self._true_means_found and call.went_on
            return False
        if call.cell == maze.finish:
            return True
        looks_ahead = not self._calls_on_finish and bool(direction(call.cell, maze.finish))
        if looks_ahead and not self.path:
            self.path = [*(live.cell for live in self.stack), maze.finish]
        return looks_ahead

    def _goes_on(self, call: _Call) -> None:
        """A call makes its first call of its own, so no base case has stopped it."""
        call.went_on, cell = True, call.cell
        self._live[cell] += 1
        if not self.maze.is_inside(cell):
            code = codes.OFF_EDGE
            message = f"It goes on from {cell}, outside the grid. Check row and col first."
        elif self.maze.is_wall(cell):
            code = codes.THROUGH_WALL
            message = f"It goes on from {cell}, which is a wall. A wall must return False."
        elif self._live[cell] >= _TOO_OFTEN:
            code = codes.NEVER_MARKS
            message = (
                f"It keeps coming back to {cell} and never ends. Mark a cell before trying "
                "its neighbours, and return False on a marked cell."
            )
        elif self._given_up[cell] + 1 >= _TOO_OFTEN and cell != self.maze.start:
            code = codes.UNMARKS
            message = (
                f"It explores {cell} again and again, though that was a dead end before. "
                "Keep a dead end marked as visited."
            )
        else:
            return
        self.noted.setdefault(code, Finding(code, message, call.line, call.moment))

    def _note(self, code: str, message: str) -> None:
        self.noted.setdefault(code, Finding(code, message, self.line, self.moment))
