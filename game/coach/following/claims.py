"""Collects all that a run returned, printed or marked, since any of it may be the answer.

Each claim has a *channel*: a name for where it came from, which is the same on every maze. Which
channels really are answers is learned from the tests.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any

from game.coach.answers.grids import find_grids
from game.coach.answers.printout import without_colour
from game.coach.following.drawn_paths import paths_drawn
from game.coach.following.grids import ReportedGrid
from game.coach.following.pictures import Picture, pictures_in
from game.coach.following.positions import numbers_in
from game.coach.following.walk import Walk
from game.coach.following.written_moves import WORD, as_moves, moves_in
from game.maze.directions import distance, touches
from game.maze.directions import walk as cells_along
from game.maze.model import Cell, Maze

Channel = tuple[Hashable, ...]
RETURNED, PRINTED, EACH_ON_A_LINE = "returned", "printed", "each on a line"
WHOLE_RESULT: Channel = RETURNED, -1  # a result that is just a number

_MOVES, _DRAWN, _STEPS = "moves", "in a picture", "a step on each line"
_MOST_LINES = 400  # the last of them
_NUMBER = re.compile(r"-?\d{1,9}")
_DECIMAL = re.compile(r"\d+\.\d+([eE]-?\d+)?")
_MOST_NUMBERS = 3  # in a message; more make a list or a picture
_LONE_NUMBER = re.compile(r"(#\d+ )?-?\d")  # perhaps after the number of its test case
_PAIR = re.compile(r"(-?\d{1,9})\)?\s*(?:[,;]|\]\[)\s*(?:[^\W\d][\w.]*\s?[=:( ]\s?)?(-?\d{1,9})")
_PLAIN_PAIR = re.compile(r"-?\d{1,9}\s*(?:[,;]|\]\[)\s*-?\d{1,9}")  # unlike "9, visited: 20"
_LIST = re.compile(rf"{_PLAIN_PAIR.pattern}(\s*,\s*-?\d{{1,9}})*")  # a cell, or a row of a grid
_BARE_PAIR = re.compile(r"^\D*(\d{1,9})[\s:-]+(?:\w+\s?[=:]\s?)?(\d{1,9})\D*$")
_ONE_CELL = re.compile(r"[\s(\[>-]*\d{1,9}[\s,;:\]\[-]+\d{1,9}[\s)\],>-]*")


class Claims:
    """Everything that one run returned, printed or marked that may be its answer.

    `maze_rows` is our maze as the program left it.
    """

    def __init__(self, walk: Walk, output: str, maze_rows: list[Any]) -> None:
        self._walk, self._output, self._maze_rows = walk, output, maze_rows

    @cached_property
    def lines(self) -> list[str]:
        lines = without_colour(self._output).split("\n")[-_MOST_LINES:]
        return [line.strip() for line in lines if line.strip()]

    @property
    def is_cut(self) -> bool:
        """Whether the program printed more lines than we look at."""
        return self._output.count("\n") >= _MOST_LINES

    @property
    def shows_a_grid(self) -> bool:
        """Whether the program printed the maze, or enough wordless lines to be a drawing of it."""
        if not (board := self._walk.board):
            return False
        rows = [line for line in self.lines if len(line) >= min(board.cols, max(3, board.cols - 2))]
        wordless = sum(not (self._is_prose(row) or _ONE_CELL.fullmatch(row)) for row in rows)
        return wordless >= max(board.rows - 2, 2) or bool(self._pictures)

    @property
    def paths_printed(self) -> int:
        """How many pictures the program printed, or paths in the same form if those are more."""
        paths = (len(each) for channel, each in self.paths.items() if channel[0] == PRINTED)
        on_one_line = Counter(  # as cells, or as moves; a heading may name the two ends
            type(item)
            for channel, item in self._cells_and_moves
            if channel[0] == PRINTED and EACH_ON_A_LINE not in channel and len(item) > 2
        )
        return max(len(self._pictures), *paths, *on_one_line.values(), 0)

    @cached_property
    def sayings(self) -> Counter[str]:
        """How many times each message was printed, ignoring its numbers and rows of the maze.

        A number on a line of its own, such as -1, is a message too.
        """
        messages = Counter(map(_wording, filter(self._is_prose, self.lines)))
        return messages + Counter(filter(_LONE_NUMBER.fullmatch, self.lines))

    @cached_property
    def messages(self) -> dict[str, list[str]]:
        """The printed lines, by their wording, with no number but those of cells or of a picture.

        All the rows of a picture have the wording "".
        """
        found: dict[str, list[str]] = defaultdict(list)
        for line in self.lines:
            is_prose, line = self._is_prose(line), _DECIMAL.sub("", line)
            is_a_list = len(_NUMBER.findall(line)) > _MOST_NUMBERS
            message = line if is_a_list else f"{_NUMBER.sub('', line)} {_PLAIN_PAIR.findall(line)}"
            found[_wording(line) * is_prose].append(message)
        return dict(found)

    @cached_property
    def numbers(self) -> dict[Channel, int]:
        """The whole numbers that the program returned or printed. One may be the path's length."""
        result = self._walk.reported.result
        parts = enumerate(result[:3]) if isinstance(result, list) else [(-1, result)]
        found: dict[Channel, int] = {(RETURNED, at): n for at, n in parts if type(n) is int}
        for line in self.lines:
            if len(numbers := _NUMBER.findall(_LIST.sub("", line))) <= _MOST_NUMBERS:
                found |= {(PRINTED, _wording(line), at): int(n) for at, n in enumerate(numbers)}
        return found

    @cached_property
    def amounts(self) -> dict[Channel, int]:
        """The program's numbers, and how many lines, paths and items it gave.

        One of these may show how many paths it has found.
        """
        result = self._walk.reported.result
        sizes = {(PRINTED,): len(self.lines), (RETURNED,): isinstance(result, list) and len(result)}
        return self.numbers | {channel: len(each) for channel, each in self.paths.items()} | sizes

    @cached_property
    def paths(self) -> dict[Channel, list[list[Cell]]]:
        """The lists of cells that the program returned or printed. One may be the path.

        Each list is read as (row, col) and as (col, row), counting from 0 and from 1.
        """
        board = self._walk.board
        assert board
        lists: dict[Channel, list[list[Cell]]] = defaultdict(list)
        for channel, item in self._cells_and_moves:
            if not isinstance(item, str):
                lists[channel].append(item)
        found = {
            channel: [list(cells_along(board.start, moves)) for moves in routes]
            for channel, routes in self.routes.items()
        }
        for channel, given in lists.items():
            for first, base in (0, 0), (1, 0), (0, 1), (1, 1):
                paths = [
                    [(at[first] - base, at[1 - first] - base) for at in each] for each in given
                ]
                parts = [part for each in paths for part in self._apart(each)]
                # A heading may name the two ends.
                found[*channel, first, base] = [part for part in parts if part[1:]] or parts
        for picture in self._last_picture:
            found |= {(PRINTED, _DRAWN, way, 0): [p] for way, p in paths_drawn(picture, board)}
        return found

    def paths_in(self, channel: Channel) -> list[list[Cell]]:
        """Return the paths in one channel. A printed list may have shrunk to a single cell."""
        alone = (PRINTED, EACH_ON_A_LINE, *channel[1:]) if channel[0] == PRINTED else ()
        return self.paths.get(channel) or [p for p in self.paths.get(alone, []) if len(p) == 1]

    @cached_property
    def routes(self) -> dict[Channel, list[str]]:
        """Those of `paths` that were given as moves, each in compass letters."""
        routes: dict[Channel, list[str]] = defaultdict(list)
        for channel, item in self._cells_and_moves:
            if isinstance(item, str):
                routes[*channel, _MOVES].append(item)
        return dict(routes)

    @cached_property
    def marks(self) -> dict[Channel, set[Cell]]:
        """The cells that the run wrote in, grouped by grid and by the symbol written.

        The last picture of the maze that it printed counts as one more grid.
        """
        found: dict[Channel, set[Cell]] = defaultdict(set)
        walk = self._walk
        for number, after in enumerate(self._grids_after[: len(walk.reported.grids)]):
            before = ReportedGrid.of(walk.reported.grids[number], walk.code.language)
            for row, (old, new) in enumerate(zip(before.rows, after.rows, strict=False)):
                for col, (was, symbol) in enumerate(
                    zip(old, new, strict=False) if old != new else ()
                ):
                    if symbol != was:
                        found[number, symbol].add((row, col))
        for picture in self._last_picture:
            for row, line in enumerate(picture):
                for col, symbol in enumerate(line):
                    found[PRINTED, symbol].add((row, col))
        return dict(found)

    def marked(self, mark: str, also_printed: bool) -> set[Cell]:
        """Return the cells that end up with this mark, in the grid or else in the printout."""
        walk, board = self._walk, self._walk.board
        assert board
        assert board.finish
        maze_rows = ReportedGrid.of({"rows": self._maze_rows}, walk.code.language)
        for grid in [maze_rows] if maze_rows.rows else self._grids_after[walk.grid :][:1]:
            margin = int(grid.size == (board.rows + 2, board.cols + 2))  # it may add a ring of wall
            if (margin or grid.size == (board.rows, board.cols)) and (cells := grid.cells_of(mark)):
                return {(row - margin, col - margin) for row, col in cells}
        if walk.reported.has_printed and not walk.may_have_seen_exit:
            return set()  # its last picture may be from the middle of a search that failed
        if not also_printed or board.is_wall(board.start) or board.is_wall(board.finish):
            return set()
        # As `check` knows a grid: x for a mark, and no digits.
        others = dict.fromkeys({*"xX0123456789", *"".join(board.symbols.counts)} - {" "}, ".")
        text = without_colour(self._output).translate(str.maketrans(others | {mark: "x"}))
        maze = Maze(board.grid, board.start, board.finish)
        # The first row may share its line with a prompt, since what is typed is not echoed.
        for width in len(text), maze.cols, 2 * maze.cols - 1, 2 * maze.cols:
            grids = find_grids([line[-width:] for line in text.split("\n")], maze)
            if marked := [marks for printed in grids if (marks := printed.marks)]:
                return marked[-1]
        return set()

    @cached_property
    def _cells_and_moves(self) -> list[tuple[Channel, list[Cell] | str]]:
        return [*self._returned(self._walk.reported.result), *self._printed()]

    @cached_property
    def _pictures(self) -> list[Picture]:
        board, lines = self._walk.board, without_colour(self._output).splitlines()[-_MOST_LINES:]
        return pictures_in(lines, board) if board else []

    @property
    def _last_picture(self) -> list[Picture]:
        """The last picture alone, or nothing if there is one for every step, as in a film."""
        is_a_film = len(self._pictures) > max(len(self._walk.arrivals), 1) + 1
        return [] if is_a_film else self._pictures[-1:]

    @cached_property
    def _grids_after(self) -> list[ReportedGrid]:
        return [
            ReportedGrid.of(g, self._walk.code.language) for g in self._walk.reported.grids_after
        ]

    def _is_prose(self, line: str) -> bool:
        return not self._letters.issuperset("".join(WORD.findall(line)))

    @cached_property
    def _letters(self) -> set[str]:
        """The letters used as symbols in the program's grids, such as S and F.

        A printed line with only these letters is a row of the maze, and not a message.
        """
        return {symbol for grid in self._grids_after for symbol in grid.counts if len(symbol) == 1}

    def _returned(self, value: Any, *route: int) -> Iterator[tuple[Channel, list[Cell] | str]]:
        items = value if isinstance(value, list) else [value] if isinstance(value, str) else []
        pairs = [[number for _, number in numbers_in(item)] for item in items]
        if items and all(isinstance(item, str) for item in items):
            yield from (((RETURNED, *route), moves) for moves in moves_in(" ".join(items)))
        elif items and all(
            len(pair) >= 2 and _is_flat(item) for pair, item in zip(pairs, items, strict=True)
        ):
            yield (RETURNED, *route), [(pair[0], pair[1]) for pair in pairs]
        elif len(route) < 2:
            for at, item in enumerate(items):
                yield from self._returned(item, *route, at)

    def _printed(self) -> Iterator[tuple[Channel, list[Cell] | str]]:
        """Yield the cells or moves on each line, and then those that have a line each.

        Two lists of cells may look alike, so each is also given by itself, under its heading.
        """
        cells_below: dict[Channel, list[Cell]] = defaultdict(list)
        moves_below: dict[Channel, str] = defaultdict(str)
        steps_below: dict[str, list[list[Cell]]] = defaultdict(list)
        heading, width = "", self._walk.board.cols if self._walk.board else 0
        for line in self.lines:
            pairs, words = _PAIR.findall(line) or _BARE_PAIR.findall(line), _wording(line)
            cells = [(int(first), int(second)) for first, second in pairs]
            routes = [] if cells else moves_in(line)
            if len(cells) == 1:
                cells_below[words,] += cells
                cells_below[words, heading] += cells
            elif len("".join(routes)) == 1:
                if len(line) < width or self._is_prose(line):  # and not a row with an S or an E
                    moves_below[words,] += routes[0]
            elif cells:
                yield (PRINTED, words), cells
                steps_below[words].append(cells)
            elif routes:
                yield from (((PRINTED, words), moves) for moves in routes)
            else:
                heading = words
        for words, steps in steps_below.items():  # as in "From (0, 0) to (0, 1)", line after line
            if len(steps) > 1 and all(len(step) == 2 for step in steps):
                cells_below[words, _STEPS] = [cell for step in steps for cell in step]
        if not self.is_cut:  # or a list's start may be lost
            for lists in cells_below, moves_below:
                yield from (((PRINTED, EACH_ON_A_LINE, *key), lists[key]) for key in lists)

    def _apart(self, cells: list[Cell]) -> Iterator[list[Cell]]:
        """Split a list of cells that holds several paths in a row, and yield each path.

        A new path begins wherever the list jumps from one end of the maze to the other.
        """
        board, first = self._walk.board, 0
        assert board
        ends = board.start, board.finish or board.start
        for at, (here, there) in enumerate(pairwise(cells), 1):
            if _is_beside(here, there):
                continue
            is_across = (
                is_near(here, a) and is_near(there, b) and not is_near(here, there)
                for is_near in (_is_beside, touches)  # its moves may be diagonal
                for a, b in (ends, ends[::-1])
            )
            if any(is_across) or {here, there} == set(ends):
                yield cells[first:at]
                first = at
        yield cells[first:]


def source_of(channel: Channel) -> Channel:
    """Return where a path's channel comes from, leaving out the way in which its cells are read."""
    return channel[:-1] if channel[-1] == _MOVES else channel[:-2]


def _is_beside(one: Cell, other: Cell) -> bool:
    return distance(one, other) <= 1


def _wording(line: str) -> str:
    """Return a printed line's words, leaving out its numbers and its moves."""
    return " ".join(dict.fromkeys(word for word in WORD.findall(line) if not as_moves(word)))


def _is_flat(item: Any) -> bool:
    """Whether a value could be one cell, such as a pair, rather than a list of cells."""
    return isinstance(item, dict) or (len(item) <= 3 and type(item[0]) is int)
