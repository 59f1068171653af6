"""Guesses which symbols in a maze file mean wall, passage, start and finish.

Conventions decide first, then the border. Whether the maze can be solved plays no part.
A symbol is any short text: "#", "1", "True" or "Cell.WALL".
"""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

from game.maze.directions import neighbours

SymbolGrid = Sequence[Sequence[str]]

STARTS = {*"Ss", "start", "begin", "entrance", "entry", "source"}
FINISHES = {*"FfEeGg", "finish", "end", "exit", "goal", "target", "destination"}
MARKERS = STARTS | FINISHES | {*"AaBbPp"}
_LIKELY_STARTS = STARTS | {*"AaPpMmR"}  # player, mouse, robot
_LIKELY_FINISHES = FINISHES | {*"BbXT$"}
_WALLS = {*"#█", "wall", "block", "blocked", "obstacle"}
_LIKELY_WALLS = _WALLS | {*"*%@+XW■▓"}
_PASSAGES = {*". ", "", "passage", "open", "empty", "free", "space", "floor", "corridor"}
_LARGEST_MARKER = 4  # cells; a letter that fills more may be a tile, as E is for "empty"
_MOST_CANDIDATES = 8


class Basis(IntEnum):
    """The kind of evidence that a symbol is the wall, from weakest to strongest."""

    GUESS = 0
    BORDER = 1
    CONVENTION = 2


class Roles(NamedTuple):
    """One choice of symbols for wall, passage, start and finish. A missing one is None."""

    wall: str | None
    passage: str | None
    start: str | None
    finish: str | None
    undecided: tuple[str, ...]  # every other symbol: a typo, a visited mark, an unclear end
    basis: Basis


def rank_roles(grid: SymbolGrid) -> list[Roles]:
    """List the possible choices of wall, passage, start and finish, the likeliest first."""
    counts = count_symbols(grid)
    sides = (row if len(row) < 2 else (row[0], row[-1]) for row in grid[1:-1])
    border = Counter(chain(*grid[:1], *sides, *grid[1:][-1:]))
    is_pacman = "%" in counts and counts.keys() & {*"Pp "}  # whose one dot is his finish
    markers = MARKERS | {"."} if is_pacman else MARKERS
    tiles = [s for s, n in counts.items() if _name(s) not in markers or n > _LARGEST_MARKER]
    tiles = sorted(tiles, key=lambda symbol: (-counts[symbol], symbol))[:_MOST_CANDIDATES]
    tiles.sort(key=lambda symbol: _name(symbol) not in _PASSAGES or counts[symbol] == 1)
    readings = []
    for wall in [*tiles, None]:
        passage = next((symbol for symbol in tiles if symbol != wall), None)
        rest = {symbol: n for symbol, n in counts.items() if symbol not in (wall, passage)}
        start, finish = _pick_ends(rest, is_pacman=wall == "%")
        undecided = tuple(symbol for symbol in rest if symbol not in (start, finish))
        if wall is not None:
            basis = _basis(wall, passage, grid, counts, border)
        else:
            is_floor = _name(passage or "") in {*_PASSAGES, "-"}
            is_open = is_floor and all(counts[symbol] == 1 for symbol in tiles[1:])
            basis = Basis.CONVENTION if is_open else Basis.GUESS
        readings.append(Roles(wall, passage, start, finish, undecided, basis))

    def likelihood(roles: Roles) -> tuple[int, ...]:
        wall = roles.wall or ""
        name, is_sure = _name(wall), roles.basis > Basis.GUESS
        return is_sure, name in _WALLS, name not in _PASSAGES, border[wall], name in _LIKELY_WALLS

    return sorted(readings, key=likelihood, reverse=True)


def _pick_ends(rare: dict[str, int], is_pacman: bool) -> tuple[str | None, str | None]:
    """Choose the start and the finish from the symbols that are neither wall nor passage."""
    customs = (STARTS, FINISHES), ({*"Aa"}, {*"Bb"}), ({*"Pp"}, {"."} if is_pacman else set())
    pairs = ([next((s for s in rare if _name(s) in end), None) for end in c] for c in customs)
    start, finish = min(pairs, key=lambda pair: pair.count(None))
    ends = sorted(symbol for symbol, n in rare.items() if n == 1 or symbol in (start, finish))
    if len(ends) != 2 or (start and finish):
        return start, finish
    first, second = map(_name, ends)
    forward = (first in _LIKELY_STARTS) + (second in _LIKELY_FINISHES) + (first + second).isdigit()
    backward = (second in _LIKELY_STARTS) + (first in _LIKELY_FINISHES)
    if forward == backward:
        return start, finish
    return (ends[0], ends[1]) if forward > backward else (ends[1], ends[0])


def count_symbols(grid: SymbolGrid) -> Counter[str]:
    rows = [row for row in grid if isinstance(row, str)]
    if len(rows) < len(grid):
        return Counter(symbol for row in grid for symbol in row)
    # Counting the common symbols in bulk is ten times as quick as going cell by cell.
    text = "".join(rows)
    common = [symbol for symbol, _ in Counter(text[:: len(text) // 997 + 1]).most_common(3)]
    rare = text.translate(dict.fromkeys(map(ord, common)))
    return Counter({symbol: text.count(symbol) for symbol in common}) + Counter(rare)


def _name(symbol: str) -> str:
    """Reduce a symbol to its last word, in lower case: `Cell.WALL` becomes "wall"."""
    words = re.findall(r"[A-Za-z]{2,}", symbol)
    return words[-1].lower() if words else symbol


def _basis(
    wall: str, passage: str | None, grid: SymbolGrid, counts: Counter[str], border: Counter[str]
) -> Basis:
    is_floor = passage is None or _name(passage) in _PASSAGES
    looks_solid = _name(wall) in _LIKELY_WALLS
    if _name(wall) in _WALLS or (looks_solid and (is_floor or passage in ("-", "_"))):
        return Basis.CONVENTION
    if passage is None or _name(wall) in _PASSAGES or 2 * border[wall] <= border.total():
        return Basis.GUESS
    if looks_solid or is_floor or wall in ("x", "w"):
        return Basis.BORDER
    # Open ground with obstacles, and a maze with no outer wall, also have a border of mostly
    # one symbol. A real outer wall has its corners and few gaps, and room or corridors inside.
    corners = {symbol for row in (grid[0], grid[-1]) for symbol in (*row[:1], *row[-1:])}
    has_room = counts[wall] - border[wall] <= 2 * (counts[passage] - border[passage])
    few_gaps = border[passage] <= 2 + border.total() // 40 and counts.total() > 3 * 3
    is_ring = few_gaps and corners == {wall} and (has_room or _is_all_corridor(passage, grid))
    is_wall = (is_ring or not border[passage]) and _name(passage) not in _LIKELY_WALLS
    return Basis.BORDER if is_wall else Basis.GUESS


def _is_all_corridor(symbol: str, grid: SymbolGrid) -> bool:
    """Tell whether a symbol forms long runs with no lone cells, unlike scattered obstacles."""
    cells = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == symbol}
    is_long = len(cells) >= max(len(grid), len(grid[0]))
    return is_long and not any(cells.isdisjoint(neighbours(cell)) for cell in cells)
