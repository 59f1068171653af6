"""Gives a program other mazes in its own format, if it reads its maze from a file or as input."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from game.coach.following.board import FollowedBoard
from game.coach.running.program import Launch
from game.coach.testing.mazes import Plot
from game.maze.model import Cell, Maze

TYPED = ""  # stands for the name of a file, if the maze came as input
_CELL_PATTERNS = re.compile(r"[^\r\n]"), re.compile(r"[^\s,;\[\]]+")
_MORE = 4  # rows or columns


@dataclass(frozen=True)
class MazeText:
    """Where the maze is in the text that a program read, and the format it is written in."""

    name: str
    board: FollowedBoard
    above: str
    below: str
    row: tuple[str, str, str]  # what comes before a row's cells, between them, and after them
    wall: str
    passage: str
    start: str
    finish: str

    @property
    def marks_its_ends(self) -> bool:
        """Whether the start and the finish each have a symbol of their own."""
        return len({self.start, self.finish, self.passage}) == 3

    def launch(self, launch: Launch, maze: Maze) -> Launch:
        """Return launch settings with which the program reads `maze` instead of its usual maze."""
        before, between, after = self.row
        cells = [[self.wall if tile == "#" else self.passage for tile in row] for row in maze.grid]
        for (row, col), word in (maze.start, self.start), (maze.finish, self.finish):
            cells[row][col] = word
        sizes = {str(self.board.rows): str(maze.rows), str(self.board.cols): str(maze.cols)}
        above = re.sub(r"(?<![\w.])\d+(?![\w.])", lambda n: sizes.get(n[0], n[0]), self.above)
        text = above + "\n".join(before + between.join(row) + after for row in cells) + self.below
        if self.name == TYPED:
            return replace(launch, maze=maze, input=text)
        return replace(launch, maze=maze, files={self.name: text})

    def plot(self, own: Plot, rows: int, cols: int, are_ends_swapped: bool = False) -> Plot:
        """Return a plot (the space for a test maze) like `own`, but with this size.

        The start and the finish each keep their distance from the nearest corner.
        """

        def placed(cell: Cell) -> Cell:
            row, col = (
                min(at, new - 1) if 2 * at < old else max(new - (old - at), 0)
                for at, old, new in zip(cell, (own.rows, own.cols), (rows, cols), strict=True)
            )
            return row, col

        ends = [placed(own.start), placed(own.finish)][:: -1 if are_ends_swapped else 1]
        ring = min(min(map(min, own.free), default=0), 1)
        inside = product(range(ring, rows - ring), range(ring, cols - ring))
        return Plot(rows, cols, ends[0], ends[1], frozenset(inside).difference(ends))

    def other_plots(self, own: Plot) -> Iterator[tuple[Plot, bool]]:
        """Yield (plot, is optional) for test mazes of other sizes, or with the ends swapped.

        A correct program need not cope with an optional plot. But if it copes with a larger maze,
        and its own maze is not square, then it must cope with any shape.
        """
        if self.marks_its_ends:
            yield self.plot(own, own.rows, own.cols, are_ends_swapped=True), True
        yield self.plot(own, own.rows + _MORE, own.cols + _MORE), True
        if own.rows != own.cols:
            yield from ((plot, False) for plot in self.oblongs(own))

    def oblongs(self, own: Plot) -> tuple[Plot, Plot]:
        """Return a wide plot and a tall one."""
        short = min(own.rows, own.cols)
        long = short + 2 * _MORE
        return self.plot(own, short, long), self.plot(own, long, short)

    def with_the_start_inside(self, own: Plot) -> Iterator[Plot]:
        """Yield a plot like `own` with its start further in, if the start has its own symbol."""
        ends = zip(own.start, own.finish, strict=True)
        row, col = (at + max(-2, min(2, (to - at) // 2)) for at, to in ends)
        if self.marks_its_ends and (row, col) in own.free:
            yield replace(own, start=(row, col), free=own.free - {(row, col)})


def find_maze_text(board: FollowedBoard, texts: Mapping[str, str]) -> MazeText | None:
    """Return where and how the maze is written in the program's files or input, or None."""
    for (name, text), pattern in product(texts.items(), _CELL_PATTERNS):
        lines = text.replace("\r\n", "\n").split("\n")
        for top in range(min(len(lines) - board.rows + 1, 50)):
            rows = [list(pattern.finditer(line)) for line in lines[top : top + board.rows]]
            if words := _words_for(board, [[cell[0] for cell in row] for row in rows]):
                first, line = rows[0], lines[top]
                row = (
                    line[: first[0].start()],
                    line[first[0].end() : first[1].start()],
                    line[first[-1].end() :],
                )
                above = "".join(f"{line}\n" for line in lines[:top])
                below = "".join(f"\n{line}" for line in lines[top + board.rows :])
                return MazeText(name, board, above, below, row, *words)
    return None


def _words_for(board: FollowedBoard, rows: list[list[str]]) -> tuple[str, str, str, str] | None:
    """Return the texts that `rows` use for wall, passage, start and finish, in that order.

    Return None if the rows do not match the board.
    """
    if not board.finish or board.cols < 2 or any(len(row) != board.cols for row in rows):
        return None
    ends = board.start, board.finish
    walls: Counter[str] = Counter()
    passages: Counter[str] = Counter()
    for row, col in set(product(range(board.rows), range(board.cols))) - set(ends):
        (walls if board.is_wall((row, col)) else passages)[rows[row][col]] += 1
    if not (walls and passages) or walls & passages or any(map(board.is_wall, ends)):
        return None
    wall, passage = (max(sorted(words), key=words.__getitem__) for words in (walls, passages))
    return wall, passage, rows[ends[0][0]][ends[0][1]], rows[ends[1][0]][ends[1][1]]
