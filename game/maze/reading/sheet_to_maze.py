"""Turns a file's grid of symbols into a `Maze`, or raises an error that suggests an option."""

from game.maze import trail
from game.maze.directions import neighbours
from game.maze.errors import MazeError, option, printable
from game.maze.model import FINISH, PASSAGE, PATH, START, WALL, Cell, Maze
from game.maze.reading import ends
from game.maze.reading.padding import squared
from game.maze.reading.roles import FINISHES, MARKERS, STARTS, Basis, Roles, rank_roles
from game.maze.reading.sheet import Grid, Hints, Reading, Sheet, UndecidedError, grid_of

_OUR_OWN = {"wall": WALL, "start": START, "finish": FINISH}
_MOST_SYMBOLS = 6  # beyond the wall, the passage and the ends; prose has more


def read_sheet(written: Sheet, hints: Hints) -> Reading:
    sheet = written if PATH in hints.wall + hints.end_symbols else _without_our_path(written)
    roles = _roles_in(sheet, hints)
    wall = hints.wall or roles.wall or WALL
    has_blanks = roles.passage is None or (hints.wall and " " in roles.undecided)
    sheet = squared(sheet, wall[0], " " if has_blanks else str(roles.passage))
    grid, found = grid_of(sheet.rows, wall), {}
    try:
        if roles.basis is Basis.GUESS and not hints.wall:
            raise _undecided_wall(roles, sheet)
        roles = _without_doubtful_ends(roles, hints, sheet, grid)
        markers = _markers(roles, hints, wall, grid)
        found = {role: ends.cells_of(role, where, sheet, grid) for role, where in markers.items()}
        gaps = _gaps_for_the_rest(found, roles, hints, sheet, grid)
    except UndecidedError as error:
        error.symbols, error.wall = sheet.rows, wall if found else ""
        known = {role: cells[0] for role, cells in found.items() if cells}
        error.start, error.finish = known.get("start"), known.get("finish")
        error.with_wall = lambda symbol: read_sheet(written, hints._replace(wall=symbol))
        raise
    found |= gaps
    maze = Maze(grid, found["start"][0], ends.nearest(found["finish"], found["start"][0], grid))
    words = {"wall": wall, **markers, **{r: f"the gap at {getattr(maze, r)}" for r in gaps}}
    said = {r: sheet.stands_for.get(str(w), w) for r, w in words.items() if not getattr(hints, r)}
    if all(role in gaps or word == _OUR_OWN[role] for role, word in said.items()):
        return Reading([maze], "")
    return Reading([maze], printable("read " + ", ".join(f"{w} as {r}" for r, w in said.items())))


def _without_our_path(sheet: Sheet) -> Sheet:
    """Return the grid with each `x` turned into passage, if the `x`s mark a solution's path."""
    if not any(PATH in row for row in sheet.rows):
        return sheet
    start, finish = (next(sheet.find(marker), None) for marker in (START, FINISH))
    if not start or not finish or trail.flaw(set(sheet.find(PATH)), start, finish):
        return sheet
    rows = [row.strip() for row in sheet.rows]
    border = rows[0] + rows[-1] + "".join(row[:1] + row[-1:] for row in rows)
    if not border.strip(PATH + START + FINISH) and WALL not in "".join(rows):
        inside = set(sheet.find("".join(set().union(*sheet.rows) - {PATH, START, FINISH})))
        if all(inside.intersection(neighbours(end)) for end in (start, finish)):
            return sheet  # a ring of `x` is a wall, if both ends open into what it surrounds
    return sheet._replace(rows=[row.replace(PATH, PASSAGE) for row in sheet.rows])


def _roles_in(sheet: Sheet, hints: Hints) -> Roles:
    """Return the likeliest symbols for the wall, the passage, the start and the finish.

    Symbols that the user named in options are first replaced by `#`, `S` and `F`.
    """
    told: dict[str, str] = {}
    if hints.wall and hints.wall != "%":  # Pacman's wall brings conventions of its own
        told = {WALL: PASSAGE, **dict.fromkeys(hints.wall, WALL)}
    for end, ours in (hints.start, START), (hints.finish, FINISH):
        told |= {end: ours} if isinstance(end, str) else {}
    table = str.maketrans(told)
    return rank_roles([(row.translate(table) if told else row).strip() for row in sheet.rows])[0]


def _markers(roles: Roles, hints: Hints, wall: str, grid: Grid) -> dict[str, str | Cell]:
    """Return the cell, or the marking symbols, of the "start" and of the "finish".

    Several symbols may mark one end: in a maze with an E and an F, both are finishes.
    """
    start, finish = (
        "".join(sorted(family & {chosen, *roles.undecided})) if chosen in family else chosen or ""
        for chosen, family in ((roles.start, STARTS), (roles.finish, FINISHES))
    )
    is_stanford = roles.passage == "-" and (wall == "@" or not roles.wall)
    corners = ((0, 0), (len(grid) - 1, len(grid[0]) - 1)) if is_stanford else ("", "")
    return {
        "start": hints.start or start or corners[0],
        "finish": hints.finish or finish or corners[1],
    }


def _without_doubtful_ends(roles: Roles, hints: Hints, sheet: Sheet, grid: Grid) -> Roles:
    """Drop an odd symbol as the guess for start or finish, if a gap in the border can serve."""
    odd = [end for end in (roles.start, roles.finish) if end and end not in MARKERS]
    if not odd or odd == ["."] or (odd[1:] and not hints.wall):
        return roles
    markers = {*MARKERS, *hints.end_symbols, *([] if hints.wall else odd)}
    gaps = ({sheet.rows[row][col] for row, col in gap} for gap in ends.border_gaps(grid))
    if len(odd) != sum(map(markers.isdisjoint, gaps)):
        return roles
    start, finish = (None if end in odd else end for end in (roles.start, roles.finish))
    return roles._replace(start=start, finish=finish, undecided=(*roles.undecided, *odd))


def _undecided_wall(roles: Roles, sheet: Sheet) -> MazeError:
    if len(roles.undecided) > _MOST_SYMBOLS:
        return MazeError("this does not look like a maze: no two symbols make up most of it")
    advice = " or ".join(option("wall", s) for s in (roles.wall, roles.passage) if s and s != " ")
    if not roles.passage or "".join(sheet.rows).count(roles.passage) == 1:
        advice += f", or {option('wall', WALL)} if there are no walls"
    cause = "the border does not show which symbol is the wall"
    kind = UndecidedError if sheet.rows[1:] else MazeError  # any word would pass for one row
    return kind(f"{cause}; say {advice}", sheet.lines[0])


def _gaps_for_the_rest(
    found: dict[str, list[Cell]], roles: Roles, hints: Hints, sheet: Sheet, grid: Grid
) -> dict[str, list[Cell]]:
    """Return a gap in the border for the start or the finish, where either is still missing.

    Raises MazeError if the maze holds an unknown symbol.
    """
    missing = [role for role, cells in found.items() if not cells]
    spare = {
        roles.passage or " ",
        *(STARTS if hints.start else ()),
        *(FINISHES if hints.finish else ()),
    }
    unknown = "" if hints.wall else "".join(sorted({*roles.undecided, " "} - spare)) + "\t"
    stray = next((cell for cell in sheet.find(unknown) if [cell] not in found.values()), None)
    if not stray:
        return ends.by_gap(found, sheet, grid) if missing else {}
    raise _unknown_symbol(stray, unknown.strip(), missing, roles, sheet, grid)


def _unknown_symbol(
    cell: Cell, unknown: str, missing: list[str], roles: Roles, sheet: Sheet, grid: Grid
) -> MazeError:
    """Return the error for an unknown symbol, suggesting an option for each possible meaning."""
    symbol, count = sheet.rows[cell[0]][cell[1]], "".join(sheet.rows).count
    if len(missing) == len(unknown) == 2 == sum(map(count, unknown)):
        ends_told = f"{option('start', unknown[0])} {option('finish', unknown[1])}"
        cause = f"nothing shows which end is the start; say {ends_told}, or the other way round"
        return UndecidedError(cause, *sheet.place(cell))
    wall, passage = roles.wall or WALL, roles.passage or " "
    choices = {"passage": option("wall", wall), "wall": option("wall", wall + symbol)}
    if count(symbol) > 2 and passage not in " .":  # a "wall" of one cell would then be an end
        choices["the only passage"] = option("wall", passage + wall * (count(wall) > 1))
    if missing and count(symbol) == 1:
        choices[f"the {missing[-1]}"] = option(missing[-1], symbol)
    advice = ", ".join(f"{typed} if it is {role}" for role, typed in choices.items())
    cause = f"unknown symbol {symbol!r} where wall is {wall!r} and passage is {passage!r}"
    is_typo = not missing or len(missing) == len(ends.border_gaps(grid))
    kind = UndecidedError if sheet.rows[1:] and not is_typo else MazeError
    return kind(f"{cause}; correct it, or say {advice}", *sheet.place(cell))
