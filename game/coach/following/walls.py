"""Which symbols are wall. They are read as a person would read them; the walk breaks ties."""

import re
from collections import Counter
from dataclasses import dataclass

from game.coach.following.calls import TRUE, WAITING, CallTable
from game.coach.following.grids import ReportedGrid
from game.coach.following.positions import words_in
from game.coach.running.transcript import Code
from game.maze.model import Cell
from game.maze.reading.roles import Basis, Roles

_LARGEST_MARKER = 4  # cells
_COMMENT_LINE = re.compile(r"^[ \t]*(#|//).*", re.MULTILINE)
_REFUSAL = re.compile(r"\b(return [Ff]alse|return None|return$|continue)\b", re.MULTILINE)
_SIDES = {"left", "right", "top", "bottom", "up", "down", "north", "south", "east", "west", *"nsew"}


@dataclass(frozen=True)
class Walls:
    symbols: list[str]
    roles: Roles
    is_sure: bool
    walked: Counter[str | None]  # how many cells of each symbol it went on from, the start aside


def thin_walled(grids: list[ReportedGrid]) -> ReportedGrid | None:
    """One whose cells keep their own walls: in a field for each side, or in a list of the four."""
    listed = [grid for grid in grids if set(grid.counts) in ({"list"}, {"tuple"})]
    named = [grid for grid in grids if _SIDES.intersection(words_in(grid.name.split(".")[-1]))]
    return listed[0] if listed else named[0] if len(named) > 1 else None


def find_walls(grid: ReportedGrid, calls: CallTable, start: Cell, told: str, code: Code) -> Walls:
    walked = calls.symbols_left(grid) - Counter({grid.at(start): int(start in calls.left)})
    if told:
        symbols = [told] if told in grid.counts else list(told)
        roles = next((r for r in grid.readings if r.wall in symbols), grid.readings[0])
        return Walls(symbols, roles, True, walked)
    # Many a program never looks at its start, which so may be on a wall.
    underfoot = set(walked) or ({grid.at(start)} if calls.left else set())
    stops = {grid.at(cell) for call in calls.first_trues[:1] if (cell := calls.cells[call])}
    roles, is_sure = _choose(grid, underfoot, stops, grid.at(start))
    if not walked and roles.basis == Basis.GUESS and (tested := _as_tested(grid, code)):
        roles, is_sure = tested, is_sure and tested == roles
    symbols = [] if roles.wall is None else [roles.wall]
    # Line art has several kinds of wall. Any other that turned it away is one too.
    trodden = {*underfoot, *stops, grid.at(start)}
    avoided = {symbol for symbol, count in grid.counts.items() if count > 1} - trodden
    if roles.finish and not symbols:  # on open ground, even one cell may be a wall
        avoided = grid.counts.keys() - trodden
    ends = [end for end in (roles.start, roles.finish) if end and (symbols or end.isalnum())]
    if avoided := avoided - {roles.wall, *ends}:
        refused = {
            grid.at(cell)
            for cell, call in calls.first_on.items()
            if cell and call and calls.answers[call] not in (TRUE, WAITING)
        }
        most = min(_LARGEST_MARKER, grid.counts[roles.wall or ""] or _LARGEST_MARKER)
        common = {symbol for symbol in roles.undecided if grid.counts[symbol] > most}
        symbols += sorted(avoided & (refused | common))
    return Walls(symbols, roles, is_sure and bool(symbols) and grid.looks_like_a_maze, walked)


def _as_tested(grid: ReportedGrid, code: Code) -> Roles | None:
    """If it went nowhere, its code may tell: `if maze[row][col] == 1: return False`, say."""
    name = re.escape(grid.name.split(".")[-1])
    test = re.compile(rf"(return .*)?\b{name}\[[^=\n]*\] *([=!])= *['\"]?(\w+)(?=(.*\s*.*))")
    text = _COMMENT_LINE.sub("", "\n".join(source.text for source in code.sources))
    for is_returned, sign, symbol, then in test.findall(text):
        refuses = not is_returned and bool(_REFUSAL.search(then))
        if refuses or is_returned or "return true" in then.lower():
            names_the_wall = refuses == (sign == "=")
            for roles in grid.readings:
                if roles.wall and symbol == (roles.wall if names_the_wall else roles.passage):
                    return roles
    return None


def _choose(
    grid: ReportedGrid, underfoot: set[str | None], stops: set[str | None], at_start: str | None
) -> tuple[Roles, bool]:
    # What the start alone holds is no wall, and nor is a grid's only symbol.
    is_floor = len(grid.counts) == 1 or grid.counts[at_start or ""] == 1
    readings = [roles for roles in grid.readings if not (is_floor and roles.wall == at_start)]
    first = readings[0]
    if first.basis == Basis.CONVENTION and (first.wall is None or first.passage in underfoot):
        return first, True  # whatever it did: walking through walls is a mistake that is made
    walled = [roles for roles in readings if roles.wall is not None]
    avoided = [roles for roles in walled if roles.wall not in underfoot | stops]
    plentiful = [roles for roles in avoided if grid.counts[roles.wall or ""] > 1]
    if likeliest := plentiful or (avoided if len(grid.counts) == 2 else []):
        is_sure = likeliest[0].basis > Basis.GUESS or (bool(underfoot) and len(plentiful) <= 1)
        return likeliest[0], is_sure
    if first.basis > Basis.GUESS:
        return first, True
    if len(walled) == 2:  # it walks on both kinds of cell, and nobody starts in a wall
        is_sure = at_start in ("0", "1") and at_start == grid.rows[-1][-1]
        return next(roles for roles in walled if roles.wall != at_start), is_sure
    return next(roles for roles in readings if roles.wall is None), False
