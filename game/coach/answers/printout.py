"""Finds the claims (possible answers, such as a path or "no path") in a program's output."""

import json
import re
from contextlib import suppress
from functools import cache

from game.coach.answers.claims import Cells, Claim, Moves, Statement
from game.coach.answers.grids import find_grids
from game.coach.answers.lines import Line, read_line
from game.maze.directions import OFFSETS, direction
from game.maze.errors import MazeError
from game.maze.model import Cell, Maze

_COLOUR = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")
_ZEROS = str.maketrans("123456789", "0" * 9)
_ABOUT_THE_MAZE = re.compile(r"start|finish|\bend|exit|goal|size|\bfrom\b", re.IGNORECASE)


def find_claims(text: str, maze: Maze) -> list[Claim]:
    """List the answers found in a program's output. Of several marked grids, keep only the last."""
    lines = without_colour(text).split("\n")
    grids = list(find_grids(lines, maze))
    for grid in grids:
        lines[grid.first_line - 1 : grid.last_line] = [""] * maze.rows
    marked = [grid for grid in grids if any("x" in row or "X" in row for row in grid.rows)]
    if not marked and direction(maze.start, maze.finish):
        marked = grids  # there is nothing between the two to mark

    reader = _Reader(maze)
    read_once = cache(read_line)  # a million steps differ only in their numbers
    for number, line in enumerate(lines, 1):
        if line.startswith("{"):
            line = _from_json(line)
        if line:
            reader.read(number, line, read_once(line.translate(_ZEROS)))
    return sorted([*marked[-1:], *reader.claims], key=lambda claim: claim.first_line)


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def _from_json(line: str) -> str:
    """Turn a line of `solve --json` into plain words. Return any other line unchanged."""
    with suppress(ValueError, KeyError, RecursionError):
        fields = json.loads(line)
        moves = fields["moves"] or ""
        return f"{'solved' if fields['solved'] else 'no path'}: {moves}"
    return line


class _Reader:
    """Reads printed lines one by one, and gathers them into claims.

    A list of moves or cells may go on over many lines, until another list begins.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.claims: list[Claim] = []
        self._heading = ""
        self._said: set[bool] = set()
        # The lists that may go on, by label: a log may be printed between a path's steps.
        self._moves: dict[str, Moves] = {}
        self._cells: dict[str, Cells] = {}
        self._position = maze.start

    def read(self, number: int, text: str, line: Line) -> None:
        if line.solved is not None and line.solved not in self._said:
            self._said.add(line.solved)
            self.claims.append(Statement(number, number, solved=line.solved))
        if line.is_heading:
            self._heading, self._moves, self._cells = line.label, {}, {}
            return
        label = line.label or self._heading
        if line.unread and not Claim(number, number, label).is_aside:
            raise MazeError(line.unread, number)
        if line.moves:
            self._add_moves(number, line, label)
        if line.cell_pattern:
            found = line.cell_pattern.findall(text, line.cells_from)
            self._add_cells(number, line, label, [(int(row), int(col)) for row, col in found])

    def _add_moves(self, number: int, line: Line, label: str) -> None:
        claim = self._moves.get(line.label)
        if len(line.moves) > 1 and (line.label or self._position == self.maze.finish):
            claim = None
        if claim is None:
            claim = self._moves[line.label] = Moves(number, number, label)
            self.claims.append(claim)
            self._position = self.maze.start
            if not claim.is_aside:
                self._moves[""] = claim  # it may be wrapped
        claim.pieces.append(line.moves)
        claim.last_line = number
        row, col = self._position
        for down, right in map(OFFSETS.__getitem__, line.moves):
            row, col = row + down, col + right
        self._position = row, col

    def _add_cells(self, number: int, line: Line, label: str, cells: list[Cell]) -> None:
        maze = self.maze
        claim = self._cells.get(line.label)
        size = maze.rows, maze.cols
        if line.label and _ABOUT_THE_MAZE.search(line.label):
            if cells == [maze.finish]:  # "found the exit at" may be a list's last step
                self._finish_cells()
            if {maze.start, maze.finish, size}.issuperset(cells):
                return
        if claim is None and cells == [size]:
            return
        if claim is None or (len(cells) > 1 and (line.label or claim.cells[-1] == maze.finish)):
            claim = self._cells[line.label] = Cells(number, number, label)
            self.claims.append(claim)
            if not claim.is_aside:
                self._cells[""] = claim
        claim.cells += cells
        claim.last_line = number

    def _finish_cells(self) -> None:
        claim = next(reversed(self._cells.values()), None)
        if claim and direction(claim.cells[-1], self.maze.finish):
            claim.cells.append(self.maze.finish)
