"""Draws a maze, or a part of one, as SVG. Lengths are in millimetres."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from game.maze.model import FINISH, START, Cell
from game.maze.svg import wall_shapes
from game.replay.ground import Ground
from game.window.export.worksheet.questions import Part
from game.window.export.worksheet.svg_text import ANSWER_INK, FAINT_INK, INK, centred, text

RULER = 7  # beside the maze and above it
_LARGEST_CELL, _RULED_CELL, _WRITABLE_CELL = 14, 1.5, 5
_NUMBER, _NUMBER_ROOM = 2.8, 1.9  # a coordinate's size, and the room for each of its digits
_BOLD = 'font-weight="bold"'


@dataclass(frozen=True)
class MazeFigure:
    ground: Ground
    part: Part
    left: float
    top: float
    cell: float  # its side

    @staticmethod
    def fitted(ground: Ground, part: Part, top: float, width: float, height: float) -> "MazeFigure":
        """Return the largest figure that fits in `width` and `height`, centred left to right."""
        rows, cols = len(part.rows), len(part.cols)
        cell = min(_LARGEST_CELL, (width - RULER - 1) / cols, (height - RULER) / rows)
        left = max(RULER, (width - cols * cell) / 2)
        return MazeFigure(ground, part, left, top + RULER, cell)

    @property
    def bottom(self) -> float:
        return self.top + len(self.part.rows) * self.cell

    def draw(self, name: str, path: list[Cell], frame: Part | None = None) -> Iterator[str]:
        """Yield the SVG of the maze and the path, with a box round the `frame` if there is one."""
        yield from self._coordinates()
        left, top = self._corner(0, 0)
        yield f'<g id="{name}" fill="none" transform="translate({left:g} {top:g}) '
        yield f'scale({self.cell:g})">\n'  # in here, a cell is one unit
        yield from self._walls()
        if self.cell >= _RULED_CELL:
            yield self._grid_lines()
        yield self._outline(self.part, FAINT_INK, 0.3)
        if path:
            yield self._path(path)
        if frame:
            yield self._outline(frame, INK, 0.6)
        yield "</g>\n"
        for letter, cell in (START, self.ground.start), (FINISH, self.ground.finish):
            if cell and cell[0] in self.part.rows and cell[1] in self.part.cols:
                yield self._end(letter, cell)

    def number(self, cells: list[Cell]) -> Iterator[str]:
        for number, (row, col) in enumerate(cells, 1):
            is_shared = (row, col) in (self.ground.start, self.ground.finish)
            x, y = self._corner(row + 0.5 + 0.17 * is_shared, col + 0.5 + 0.14 * is_shared)
            yield centred(str(number), x, y, 0.46 * self.cell, ANSWER_INK, 'class="order"')

    def _corner(self, row: float, col: float) -> tuple[float, float]:
        down, across = row - self.part.rows[0], col - self.part.cols[0]
        return self.left + across * self.cell, self.top + down * self.cell

    def _coordinates(self) -> Iterator[str]:
        """Number the rows and columns: all of them, or as many as there is room for."""
        rows, cols = self.part.rows, self.part.cols
        room = _NUMBER_ROOM * max(2, len(str(max(rows[-1], cols[-1]))))
        steps = (digit * 10**power for power in range(8) for digit in (1, 2, 5))
        every = next(step for step in steps if step * self.cell >= room)
        for col in cols[-cols[0] % every :: every]:
            x = self._corner(0, col + 0.5)[0]
            yield centred(str(col), x, self.top - 2.4, _NUMBER, FAINT_INK)
        for row in rows[-rows[0] % every :: every]:
            y = self._corner(row + 0.5, 0)[1] + 0.35 * _NUMBER
            yield text(str(row), self.left - 1.2, y, _NUMBER, FAINT_INK, 'text-anchor="end"')

    def _walls(self) -> Iterator[str]:
        """Draw the walls in light grey to save ink, or darker if they are very thin."""
        cols, fill = self.part.cols, "#cdcdcd" if self.cell >= _RULED_CELL else "#999"
        yield f'<path class="walls" fill="{fill}" d="'
        yield from wall_shapes(self.ground.grid, self.part.rows, cols)
        yield '"/>\n'

    def _grid_lines(self) -> str:
        rows, cols = self.part.rows, self.part.cols
        lines = [f"M{cols.start} {row}H{cols.stop}" for row in rows[1:]]
        lines += [f"M{col} {rows.start}V{rows.stop}" for col in cols[1:]]
        width = min(0.15 / self.cell, 0.03)
        return f'<path stroke="#aaa" stroke-width="{width:g}" d="{"".join(lines)}"/>\n'

    def _outline(self, part: Part, ink: str, width: float) -> str:
        return (
            f'<rect x="{part.cols[0]}" y="{part.rows[0]}" width="{len(part.cols)}" '
            f'height="{len(part.rows)}" stroke="{ink}" stroke-width="{width / self.cell:g}"/>\n'
        )

    def _path(self, cells: list[Cell]) -> str:
        """Return the SVG of the path, drawn pale if the cells are large enough for numbers."""
        moves = "".join([f"l{b[1] - a[1]} {b[0] - a[0]}" for a, b in pairwise(cells)])
        ink, width = ("#f9cfd8", 0.6) if self.cell >= _WRITABLE_CELL else (ANSWER_INK, 0.45)
        return (
            f'<path id="answer" stroke="{ink}" stroke-width="{max(width, 0.2 / self.cell):g}" '
            'stroke-linejoin="round" stroke-linecap="round" '
            f'd="M{cells[0][1] + 0.5} {cells[0][0] + 0.5}{moves}"/>\n'
        )

    def _end(self, letter: str, cell: Cell) -> str:
        """Return the SVG of the letter S or F, which marks the start or the finish.

        The letter goes in its cell's corner, or on a disc if the cell is too small.
        """
        if self.cell >= _WRITABLE_CELL:
            x, y = self._corner(cell[0] + 0.27, cell[1] + 0.22)
            return centred(letter, x, y, 0.44 * self.cell, INK, _BOLD)
        x, y = self._corner(cell[0] + 0.5, cell[1] + 0.5)
        radius = max(1.4, 0.45 * self.cell)
        disc = f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="#fff" stroke="{INK}" '
        return disc + 'stroke-width=".2"/>' + centred(letter, x, y, 1.5 * radius, INK, _BOLD)
