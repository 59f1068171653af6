"""Reads the teacher's settings for an assignment, from command-line options or a TOML file."""

import tomllib
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from game.cli.grading.inputs import expanded, reading_as_typed, teachers_cases
from game.cli.inputs import mazes_in, read_text
from game.coach.grading.assignment import (
    POINTS_FOR_INPUT,
    THINGS,
    USUAL_POINTS,
    Assignment,
    MenuChoice,
    calls_in,
)
from game.coach.grading.submissions.litter import files_under
from game.coach.grading.suite import suite
from game.coach.running.program import Symbols
from game.maze.bundled import bundled, locate
from game.maze.errors import MazeError
from game.maze.model import FINISH, PASSAGE, PATH, START, WALL

# What an assignment's file may hold, each with an example of its type. The first are options too.
_OPTIONS = {
    "call": "find_path(maze, row, col)",
    "input": ["1"],
    "symbols": "#.SF",
    "walled": True,
    "path_mark": "x",
    "strict": True,
    "reads": ["file"],
    "main": "maze.py",
    "starter": ["Maze.java"],
    "show_edits": True,
}
_KEYS: dict[str, Any] = _OPTIONS | {
    "mazes": ["mazes"],
    "seed": 1,
    "true_or_false": True,
    "template": "Maze.java",
    "by_hand": ["Style"],
    "points": {"solvable": 30},
    "menu": [{"input": ["1"], "maze": "m1"}],
}


def add_assignment(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("to state the assignment")
    add = group.add_mutually_exclusive_group().add_argument
    add("--call", help='such as "find_path(maze, row, col)"')
    typed = "a line to type at the program's prompts; {maze} stands for the maze's file"
    add("--input", action="append", metavar="LINE", help=typed)
    add = group.add_argument
    add("--assignment", metavar="FILE", help="a TOML file of these and the points; or gui or menu")
    add("--symbols", metavar="WPSF", help="wall, passage, start and finish: #.SF")
    add("--walled", action="store_true", help="a ring of wall is promised")
    add("--path-mark", metavar="X", help="the path must be shown with this symbol")
    add("--strict", action="store_true", help="advice fails a maze too")
    add("--reads", action="append", choices=["file", "stdin"], help="a way of input that must work")
    add("--main", metavar="FILE", help="the file to mark, if a student has several programs")
    add("--starter", action="append", metavar="PATH", help="files that every student may use")
    add("--show-edits", action="store_true", help="feedback gives the edit that mends a program")


def settings_of(arguments: Namespace) -> Namespace:
    """Return the command-line options, with any missing ones taken from the assignment's file."""
    in_file = _read_file(arguments.assignment) if arguments.assignment else {}
    given = {name: value for name, value in vars(arguments).items() if value or type(value) is int}
    return Namespace(**dict.fromkeys(_KEYS) | vars(arguments) | in_file | given)


def assignment_of(settings: Namespace) -> Assignment:
    if settings.call:
        calls_in(settings.call)
    points = dict(settings.points or USUAL_POINTS)
    for thing in *(settings.reads or ()), *["menu"] * bool(settings.menu):
        points.setdefault(thing, POINTS_FOR_INPUT)
    if settings.walled:
        points.pop("borders", None)
    points = {thing: points[thing] for thing in THINGS if points.get(thing)}
    if "solvable" not in points:
        raise MazeError("[points] must give some for `solvable`", source=settings.assignment)
    starters = [locate(name).resolve() for name in expanded(settings.starter or [])]
    seed = 1 if settings.seed is None else settings.seed
    return Assignment(
        call=(settings.call or "").strip(),
        input=_as_input(settings.input),
        symbols=_symbols_of(settings),
        states_symbols=bool(settings.symbols or settings.wall),
        must_show_path=bool(settings.path_mark),
        must_answer=bool(settings.true_or_false),
        strict=settings.strict,
        points=points,
        menu=tuple(_menu_choice(choice, settings) for choice in settings.menu or ()),
        main=settings.main or "",
        starters=tuple(
            file for path in starters for file in (files_under(path) if path.is_dir() else [path])
        ),
        by_hand=tuple(settings.by_hand or ()),
        shows_edits=settings.show_edits,
        cases=(*suite(seed, walled="borders" not in points), *teachers_cases(settings)),
    )


def as_typed(arguments: Namespace) -> tuple[str, ...]:
    """Turn the parsed assignment options back into text such as `--strict`, for a new command."""
    typed = []
    for name in "assignment", *_OPTIONS:
        value, option = getattr(arguments, name), f"--{name.replace('_', '-')}"
        if isinstance(value, list):
            typed += [f"{option}={each}" for each in value]
        elif value and name != "show_edits":
            typed.append(option if value is True else f"{option}={value}")
    return *typed, *reading_as_typed(arguments)


def _read_file(name: str) -> dict[str, Any]:
    """Read the settings in an assignment's TOML file. Paths in it are relative to its folder."""
    ours = bundled("levels") / "assignments" / f"{name}.toml"
    path = ours if ours.is_file() and not Path(name).is_file() else locate(name)
    try:
        written = tomllib.loads(read_text(str(path)))
    except tomllib.TOMLDecodeError as error:
        raise MazeError(f"this is not TOML: {error}", source=name) from error
    settings = {key.replace("-", "_"): value for key, value in written.items()}
    try:
        _check(settings, _KEYS)
    except MazeError as error:
        error.source = name
        raise

    def beside(file: str) -> str:
        is_a_level = not (path.parent / file).exists() and locate(file) != Path(file)
        return file if is_a_level else str(path.parent / file)

    for key in settings.keys() & {"starter", "mazes"}:
        settings[key] = list(map(beside, settings[key]))
    for table, key in (settings, "template"), *((row, "maze") for row in settings.get("menu", ())):
        if key in table:
            table[key] = beside(table[key])
    return settings


def _check(table: dict[str, Any], examples: dict[str, Any]) -> None:
    """Raise MazeError unless each setting in `table` has the key and type of one in `examples`."""
    for key, value in table.items():
        if key not in examples:
            raise MazeError(f"`{key}` is not one of {', '.join(examples)}")
        example = dict.fromkeys(THINGS, 10) if key == "points" else examples[key]
        pairs = [(value, example)]
        if isinstance(value, list) and isinstance(example, list):
            pairs = [(item, example[0]) for item in value]
        for item, like in pairs:
            is_unknown_way = key == "reads" and item not in ("file", "stdin")
            if type(item) is not type(like) or is_unknown_way or (type(item) is int and item < 0):
                shown = str(examples[key]).replace("'", '"').replace('":', '" =')
                raise MazeError(f"write `{key}` like this: {key} = {shown.replace('True', 'true')}")
            if isinstance(item, dict):
                _check(item, like)


def _as_input(lines: list[str] | None) -> str:
    return "".join(line.replace("\\n", "\n").rstrip("\n") + "\n" for line in lines or ())


def _menu_choice(choice: dict[str, Any], settings: Namespace) -> MenuChoice:
    maze = mazes_in(choice["maze"], settings)[0] if "maze" in choice else None
    return MenuChoice(_as_input(choice.get("input")), maze)


def _symbols_of(settings: Namespace) -> tuple[Symbols, ...]:
    """Return the sets of maze symbols, such as `#.SF`, that students' programs may expect."""
    stated, mark = settings.symbols, settings.path_mark
    if stated and not (len(stated) == len(set(stated)) == 4 and stated.isprintable()):
        raise MazeError(f"give four symbols, for wall, passage, start and finish; not {stated!r}")
    if mark and (len(mark) != 1 or mark.isspace()):
        raise MazeError(f"give one symbol for the path's mark, not {mark!r}")
    choices = [stated] if stated else _symbols_of_the_mazes(settings)
    mark = mark or next(mark for mark in f"{PATH}*+o@" if mark not in choices[0])
    if mark in choices[0]:
        raise MazeError(f"{mark!r} cannot be the path's mark and one of the maze's symbols too")
    return tuple(
        Symbols(wall, passage, start, finish, mark, numbers)
        for wall, passage, start, finish in map(tuple, choices)
        for numbers in ([True, False] if (wall + passage).isdecimal() else [False])
    )


def _symbols_of_the_mazes(settings: Namespace) -> list[str]:
    """List the likely maze symbols: those from --wall, --start and --finish, and then `#.SF`."""
    wall = settings.wall[:1] or WALL
    start, finish = (
        told if isinstance(told, str) else usual
        for told, usual in ((settings.start, START), (settings.finish, FINISH))
    )
    theirs = wall + {"0": "1", "1": "0", PASSAGE: " "}.get(wall, PASSAGE) + start + finish
    choices = dict.fromkeys([theirs, WALL + PASSAGE + START + FINISH])
    return [symbols for symbols in choices if len(set(symbols)) == 4]
