"""The kinds of answer that a program may print: "no path", a marked grid, moves, or cells."""

import re
from dataclasses import dataclass, field

from game.maze.model import Cell

# Words with which a program says that what follows is its answer.
PATH_WORD = re.compile(
    r"\b(?:path|route|solution|answer|result|moves|steps|directions|way|solved)\b", re.IGNORECASE
)


@dataclass
class Claim:
    first_line: int
    last_line: int
    label: str = ""  # the words that introduce it

    @property
    def is_called_the_path(self) -> bool:
        return bool(PATH_WORD.search(self.label))

    @property
    def is_aside(self) -> bool:
        """Whether the label on this answer, such as "Visited:", shows that it is not the path."""
        return bool(self.label) and not self.is_called_the_path

    @property
    def lines(self) -> str:
        if self.first_line == self.last_line:
            return f"line {self.first_line}"
        return f"lines {self.first_line} to {self.last_line}"


@dataclass
class Statement(Claim):
    """A line which says that there is a path, or that there is none."""

    solved: bool = False

    def __str__(self) -> str:
        return f'"{"solved" if self.solved else "no path"}" on {self.lines}'


@dataclass
class GridClaim(Claim):
    rows: list[str] = field(default_factory=list)

    @property
    def marks(self) -> set[Cell]:
        return {
            (row, col)
            for row, line in enumerate(self.rows)
            for marks in re.finditer("[xX]+", line)
            for col in range(*marks.span())
        }

    def __str__(self) -> str:
        return f"the grid on {self.lines}"


@dataclass
class Moves(Claim):
    pieces: list[str] = field(default_factory=list)  # of N, S, E and W; one for each line

    def __str__(self) -> str:
        return f"the moves on {self.lines}"


@dataclass
class Cells(Claim):
    cells: list[Cell] = field(default_factory=list)

    def __str__(self) -> str:
        return f"the cells on {self.lines}"
