"""Gives a program other mazes in its own format, if it reads its maze from a file or as input."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import product

from game.coach.following.board import FollowedBoard
from game.coach.running.program import Launch
from game.coach.testing.formats import MazeFormat, commonest_symbols
from game.maze.model import Maze

TYPED = ""  # stands for the name of a file, if the maze came as input
_CELL_PATTERNS = re.compile(r"[^\r\n]"), re.compile(r"[^\s,;\[\]]+")


@dataclass(frozen=True)
class MazeText(MazeFormat):
    """Where the maze is in the text that a program read, and how that text is laid out."""

    name: str
    above: str
    below: str
    row: tuple[str, str, str]  # what comes before a row's cells, between them, and after them

    def launch(self, launch: Launch, maze: Maze) -> Launch:
        before, between, after = self.row
        sizes = {str(self.board.rows): str(maze.rows), str(self.board.cols): str(maze.cols)}
        above = re.sub(r"(?<![\w.])\d+(?![\w.])", lambda n: sizes.get(n[0], n[0]), self.above)
        lines = (before + between.join(row) + after for row in self.cells(maze))
        text = above + "\n".join(lines) + self.below
        if self.name == TYPED:
            return replace(launch, maze=maze, input=text)
        return replace(launch, maze=maze, files={self.name: text})


def find_maze_text(board: FollowedBoard, texts: Mapping[str, str]) -> MazeText | None:
    """Return where and how the maze is written in the program's files or input, or None."""
    for (name, text), pattern in product(texts.items(), _CELL_PATTERNS):
        lines = text.replace("\r\n", "\n").split("\n")
        for top in range(min(len(lines) - board.rows + 1, 50)):
            rows = [list(pattern.finditer(line)) for line in lines[top : top + board.rows]]
            if symbols := commonest_symbols(board, [[cell[0] for cell in row] for row in rows]):
                first, line = rows[0], lines[top]
                row = (
                    line[: first[0].start()],
                    line[first[0].end() : first[1].start()],
                    line[first[-1].end() :],
                )
                above = "".join(f"{line}\n" for line in lines[:top])
                below = "".join(f"\n{line}" for line in lines[top + board.rows :])
                return MazeText(board, *symbols, name, above, below, row)
    return None
