"""Turns a sheet of symbols into a maze, or says what stops it and which option would help."""

from dataclasses import replace

from game.maze import trail
from game.maze.errors import MazeError, printable
from game.maze.model import FINISH, PASSAGE, PATH, START, WALL, Cell, Maze
from game.maze.reading import ends
from game.maze.reading.roles import FINISHES, STARTS, Basis, Roles, rank_roles
from game.maze.reading.shape import squared
from game.maze.reading.sheet import Hints, Reading, Sheet
from game.maze.reading.undecided import Grid, UndecidedError, grid_of

_OUR_OWN = {"wall": WALL, "start": START, "finish": FINISH}
_CUSTOMARY_ENDS = {*STARTS, *FINISHES, *"AaBbPp"}


def read_sheet(sheet: Sheet, hints: Hints) -> Reading:
    if PATH not in hints.wall + hints.end_symbols:
        sheet = _without_our_path(sheet)
    roles = _roles_in(sheet, hints)
    wall = hints.wall or roles.wall or WALL
    has_blanks = roles.passage is None or (hints.wall and " " in roles.undecided)
    sheet = squared(sheet, wall[0], " " if has_blanks else str(roles.passage))
    if roles.basis is Basis.GUESS and not hints.wall:
        raise _undecided_wall(roles, sheet)
    grid = grid_of(sheet.rows, wall)
    roles = _without_doubtful_ends(roles, hints, sheet, grid)
    start = hints.start or _markers(roles.start, roles, STARTS)
    finish = hints.finish or _markers(roles.finish, roles, FINISHES)
    if roles.passage == "-" and (wall == "@" or not roles.wall):  # Stanford's run corner to corner
        start, finish = start or (0, 0), finish or (len(grid) - 1, len(grid[0]) - 1)
    cells, inferred = {}, {} if hints.wall else {"wall": wall}
    for role, where, told in ("start", start, hints.start), ("finish", finish, hints.finish):
        cells[role] = ends.cells_of(role, where, sheet, grid)
        if told and not cells[role]:
            raise MazeError(f"there is no {told!r} in the maze, though --{role} names it")
        inferred |= {} if told else {role: str(where)}
    if not hints.wall:
        _refuse_unknown_symbols(roles, cells, sheet, wall)
    gaps = ends.by_gap(cells, sheet, grid, wall)
    for role, gap in gaps.items():
        cells[role], inferred[role] = [gap], f"the gap at {gap}"
    maze = Maze(grid, cells["start"][0], ends.nearest(cells["finish"], cells["start"][0], grid))
    words = {role: sheet.stands_for.get(what, what) for role, what in inferred.items()}
    line = "read " + ", ".join(f"{word} as {role}" for role, word in words.items())
    is_our_own = all(role in gaps or word == _OUR_OWN[role] for role, word in words.items())
    return Reading([maze], "" if is_our_own else printable(line))


def _without_our_path(sheet: Sheet) -> Sheet:
    """`x` is passage in a maze that we have solved. In others it may be a wall or a goal."""
    text = "".join(sheet.rows)
    if PATH not in text or (WALL not in text and text.strip()[0] == text.strip()[-1] == PATH):
        return sheet
    start, finish = (next(sheet.find(marker), None) for marker in (START, FINISH))
    if not start or not finish or trail.flaw(set(sheet.find(PATH)), start, finish):
        return sheet
    return replace(sheet, rows=[row.replace(PATH, PASSAGE) for row in sheet.rows])


def _roles_in(sheet: Sheet, hints: Hints) -> Roles:
    """Symbols that the user has named are ranked as ours, which convention settles."""
    told = {WALL: PASSAGE, **dict.fromkeys(hints.wall, WALL)} if hints.wall else {}
    told |= {
        end: ours
        for end, ours in ((hints.start, START), (hints.finish, FINISH))
        if isinstance(end, str)
    }
    table = str.maketrans(told)
    return rank_roles([(row.translate(table) if told else row).strip() for row in sheet.rows])[0]


def _markers(chosen: str | None, roles: Roles, family: set[str]) -> str:
    """An E beside an F is a second finish, not an unknown symbol."""
    return (chosen or "") + "".join(family.intersection(roles.undecided))


def _without_doubtful_ends(roles: Roles, hints: Hints, sheet: Sheet, grid: Grid) -> Roles:
    """Where the gaps supply the ends, an odd symbol is a typo, or with --wall a passage."""
    odd = [end for end in (roles.start, roles.finish) if end and end not in _CUSTOMARY_ENDS]
    if not odd or odd == ["."] or (odd[1:] and not hints.wall):
        return roles
    markers = {*_CUSTOMARY_ENDS, *hints.end_symbols, *([] if hints.wall else odd)}
    if len(odd) != sum(sheet.rows[row][col] not in markers for row, col in ends.border_gaps(grid)):
        return roles
    start, finish = (None if end in odd else end for end in (roles.start, roles.finish))
    return replace(roles, start=start, finish=finish, undecided=(*roles.undecided, *odd))


def _undecided_wall(roles: Roles, sheet: Sheet) -> MazeError:
    tiles = [symbol for symbol in (roles.wall, roles.passage) if symbol]
    if len(roles.undecided) > 6:
        return MazeError("this does not look like a maze: no two symbols make up most of it")
    advice = " or ".join(f'--wall "{symbol}"' for symbol in tiles if symbol != " ")
    error = UndecidedError(
        f"the border does not show which symbol is the wall; say {advice}", sheet.lines[0]
    )
    error.symbols, error.wall = tuple(sheet.rows), ""
    return error


def _refuse_unknown_symbols(
    roles: Roles, cells: dict[str, list[Cell]], sheet: Sheet, wall: str
) -> None:
    passage = roles.passage or " "
    unknown = "".join(sorted({*roles.undecided, " "} - {passage} - STARTS - FINISHES))
    strays = (cell for cell in sheet.find(unknown) if [cell] not in cells.values())
    if not (stray := next(strays, None)):
        return
    symbol, missing = sheet.rows[stray[0]][stray[1]], [role for role in cells if not cells[role]]
    rare = unknown.strip()
    if len(missing) == len(rare) == 2 == sum(map("".join(sheet.rows).count, rare)):
        advice = f'say --start "{rare[0]}" --finish "{rare[1]}", or the other way round'
        error = ends.MissingEndsError(
            f"nothing shows which end is the start; {advice}", *sheet.place(stray)
        )
        error.symbols, error.wall = tuple(sheet.rows), wall
        raise error
    advice = f'--wall "{wall}" if it is passage, --wall "{wall}{symbol}" if it is wall'
    advice += f', --{missing[-1]} "{symbol}" if it is the {missing[-1]}' if missing else ""
    cause = f"unknown symbol {symbol!r} where wall is {wall!r} and passage is {passage!r}"
    raise sheet.error(f"{cause}; correct it, or say {advice}", stray)
