"""Reads a chapter of the course from its TOML file."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.coach.course.toml_table import TomlTable, errors_in
from game.maze.bundled import bundled
from game.maze.directions import COMPASS, check_order
from game.maze.errors import MazeError
from game.maze.model import Maze

CODE, STACK, VARIABLES, MARKS, SHORTEST = PANELS = "code", "stack", "variables", "marks", "shortest"
_PAGE_KEYS = "say maze solver order show run_to light ask starter"
_LONGEST_PAGE = 400  # characters


@dataclass(frozen=True)
class Setup:
    """The maze that a page shows, and the solver that runs on it."""

    maze: Maze
    order: str = COMPASS
    solver: Path | None = None  # None: our own recursion


@dataclass(frozen=True)
class Page:
    words: str
    setup: Setup
    starts_run: bool
    panels: frozenset[str]
    run_to: str = ""
    light: str = ""  # a part of the line of code to point at
    ask: str = ""
    offers_starter: bool = False


@dataclass(frozen=True)
class Chapter:
    path: Path
    title: str
    idea: str
    pages: list[Page]


def chapter_paths() -> list[Path]:
    return sorted((bundled("levels") / "course").glob("*.toml"))


def read_chapter(path: Path) -> Chapter:
    with errors_in(path.name):
        table, pages = TomlTable.read(path, "title idea page"), list[Page]()
        for number, values in enumerate(table.list_of("page", dict), 1):
            with errors_in(f"page {number}"):
                before = pages[-1] if pages else None
                pages.append(_page(TomlTable(values, _PAGE_KEYS), before, path.parent))
        if not pages:
            raise MazeError("it has no [[page]]")
        return Chapter(path, table.words("title"), table.words("idea"), pages)


def _page(table: TomlTable, before: Page | None, folder: Path) -> Page:
    """Return the `Page` that a TOML table describes.

    The page keeps the maze and the panels of the page before, unless the table names others.
    """
    setup = Setup(table.maze() if "maze" in table or not before else before.setup.maze)
    if "order" in table and "solver" in table:
        raise MazeError("a solver has its own order: give order or solver, not both")
    if "order" in table:
        setup = replace(setup, order=check_order(table.get("order", str)))
    if "solver" in table:
        setup = replace(setup, solver=folder / table.get("solver", str))
    starts_run = any(key in table for key in ("maze", "order", "solver"))
    panels = frozenset(table.list_of("show", str))
    if unknown := panels.difference(PANELS):
        raise MazeError(f"it cannot show {min(unknown)!r}; use {', '.join(PANELS)}")
    if len(words := table.words("say")) > _LONGEST_PAGE:
        raise MazeError(f"it says more than {_LONGEST_PAGE} characters: make it two pages")
    if before and "show" not in table:
        panels = before.panels
    if (ask := table.get("ask", str, "")) == "gets the answer" and STACK not in panels:
        raise MazeError(f"to ask for a call, it must show the {STACK}")
    return Page(
        words,
        before.setup if before and not starts_run else setup,
        starts_run,
        panels,
        table.get("run_to", str, ""),
        table.get("light", str, ""),
        ask,
        table.get("starter", bool, False),
    )
