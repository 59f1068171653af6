"""Which symbol means what. A dialect must account for every symbol in the maze."""

import os.path
from typing import NamedTuple

from game.maze.errors import MazeError
from game.maze.model import MAX_CELLS, PATH, TOO_LARGE
from game.maze.reading.sheet import Hints, Sheet


class Dialect(NamedTuple):
    name: str
    wall: str
    passage: str
    starts: str = "Ss"
    finishes: str = "FfEeGg"
    corners: bool = False  # with no markers, it runs from top left to bottom right
    extra: str = ""  # more symbols that are passage

    @property
    def alphabet(self) -> str:
        return self.wall + self.passage + self.starts + self.finishes + self.extra


DIALECTS = [
    Dialect("Backtrack", "#", ".", extra=PATH),
    *(
        Dialect(name, wall, passage, *markers)
        for name, markers in (("S to F", ()), ("A to B", ("Aa", "Bb")))
        for wall in "#*█"
        for passage in ". "
    ),
    Dialect("Berkeley Pacman", "%", " ", "Pp", "."),
    Dialect("Stanford", "@", "-", corners=True),
    Dialect("Runestone", "+", " "),
]

_COMMON = "#.* %@-+01█" + PATH


def recognise(sheet: Sheet, hints: Hints) -> tuple[Dialect, Sheet]:
    """Choose the dialect, and make the sheet's rows one length."""
    inner = "".join(map(str.strip, sheet.rows))
    dialect = _choose(sheet, inner, hints)
    sheet = _squared(sheet, dialect)
    unknown = _alphabet("".join(sheet.rows)) - set(dialect.alphabet + hints.end_symbols)
    for cell in sheet.find("".join(unknown)):
        raise unknown_symbol(sheet, cell, dialect)
    return dialect, sheet


def unknown_symbol(sheet: Sheet, cell: tuple[int, int], dialect: Dialect) -> MazeError:
    symbol = sheet.rows[cell[0]][cell[1]]
    return sheet.error(
        f"unknown symbol {symbol!r} where wall is {dialect.wall!r} and passage is "
        f"{dialect.passage!r}; correct it, or name the symbols with --wall, --start and --finish",
        cell,
    )


def _alphabet(text: str) -> set[str]:
    rare = text.translate(dict.fromkeys(map(ord, _COMMON)))  # far quicker than set(text)
    return {symbol for symbol in _COMMON if symbol in text} | set(rare)


def _choose(sheet: Sheet, inner: str, hints: Hints) -> Dialect:
    symbols = _alphabet(inner) - set(hints.end_symbols)
    candidates = [d for d in DIALECTS if hints.wall in ("", d.wall)]
    fitting = [d for d in candidates if symbols <= set(d.alphabet)]
    if fitting:
        # With no passage symbol inside the rows, blanks around them may be the passage.
        return next((d for d in fitting if d.passage in symbols or d.passage == " "), fitting[0])
    if hints.wall:
        return _told(symbols, hints.wall)
    counts = {symbol: inner.count(symbol) for symbol in symbols & set(_COMMON + "SFABP")}
    if 2 * (counts.get("0", 0) + counts.get("1", 0)) > sum(counts.values()):
        return _digits(sheet, symbols)
    # Nothing fits. The nearest dialect makes for the most useful complaint.
    return max(candidates, key=lambda d: sum(counts.get(symbol, 0) for symbol in set(d.alphabet)))


def _told(symbols: set[str], wall: str) -> Dialect:
    """The user has named the walls, so all else is passage or a marker."""
    rest = symbols - set(wall)
    dialect = Dialect("as told", wall, "")
    if not rest & set("Ss") and {"A", "B"} <= rest:
        dialect = dialect._replace(starts="A", finishes="B")
    floor = "".join(sorted(rest - set(dialect.alphabet)))
    return dialect._replace(passage=floor or " ", extra=" ")


def _digits(sheet: Sheet, symbols: set[str]) -> Dialect:
    rows = [row.strip() for row in sheet.rows]
    border = set(rows[0] + rows[-1] + "".join(row[:1] + row[-1:] for row in rows)) & set("01")
    if len(border) != 1 or not symbols >= set("01"):
        raise MazeError(
            "either 0 or 1 could be the wall, as no digit runs all round; say --wall 1 or --wall 0",
            sheet.lines[0],
        )
    return Dialect("digits", *("10" if "1" in border else "01"))


def _squared(sheet: Sheet, dialect: Dialect) -> Sheet:
    """Remove the indent and stray blanks, and pad short rows with wall."""
    blank_is_passage = " " in dialect.passage
    rows = sheet.rows
    stripped = list(map(str.strip, rows))
    if not blank_is_passage and len(set(map(len, stripped))) == 1:
        rows = stripped
    else:
        top = os.path.commonprefix([row for row in rows if row.strip()])  # noqa: RUF071
        indent = len(top) - len(top.lstrip())
        rows = [row[indent:] if blank_is_passage else row[indent:].rstrip() for row in rows]
    width = max(map(len, map(str.rstrip, rows)))
    if width * len(rows) > MAX_CELLS:
        raise MazeError(TOO_LARGE)
    if blank_is_passage:
        _refuse_unclear_margins(sheet, dialect)
    short = [number for number, row in enumerate(rows) if len(row) < width]
    for number in short:
        if len(rows[number]) < min(width - 2, width / 2):
            raise MazeError(
                f"this row has {len(rows[number])} cells, but the longest has {width}",
                sheet.lines[number],
            )
    if len(short) == len(rows) - 1 > 2 and len({len(rows[number]) for number in short}) == 1:
        number, row = max(enumerate(rows), key=lambda numbered: len(numbered[1]))
        if row.strip(dialect.wall) and not row.rstrip()[-1].isalpha():  # a marker may stick out
            raise MazeError("this row is longer than all the others", sheet.lines[number])
    rows = [row[:width].ljust(width, dialect.wall[0]) for row in rows]
    return sheet._replace(rows=rows, short_row=short[0] if short else None)


def _refuse_unclear_margins(sheet: Sheet, dialect: Dialect) -> None:
    """Blanks on both sides of every row are an indent, unless a path could go round by them."""
    if not all(row[:1] == row[-1:] == " " for row in sheet.rows):
        return
    columns = [
        "".join(column) for column in zip(*sheet.rows, strict=False) if "".join(column).strip()
    ]
    for side in columns[:1] + columns[-1:]:
        if dialect.wall[0] in side.strip(dialect.wall[0]):  # an opening on each side of a wall
            raise MazeError(
                "the blanks around this maze could be passage or margin; "
                "write passages as dots, or remove the margin",
                sheet.lines[0],
            )
