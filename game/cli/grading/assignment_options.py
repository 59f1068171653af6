"""The options with which a teacher states the assignment, to `grade` and to `template`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from game.coach.grading.assignment import Assignment, calls_in
from game.coach.running.program import Symbols
from game.maze.errors import MazeError
from game.maze.model import FINISH, PASSAGE, PATH, START, WALL


def add_assignment(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("to state the assignment")
    add = group.add_mutually_exclusive_group().add_argument
    add("--call", type=_call, help='such as "find_path(maze, row, col)"')
    add(
        "--input",
        action="append",
        default=[],
        metavar="LINE",
        help="a line to type at the program's prompts; {maze} stands for the maze's file",
    )
    add = group.add_argument
    add("--symbols", type=_symbols, metavar="WPSF", help="wall, passage, start and finish: #.SF")
    add("--walled", action="store_true", help="a ring of wall is promised")
    add("--path-mark", type=_mark, metavar="X", help="the path must be shown with this symbol")
    add("--strict", action="store_true", help="advice fails a maze too")


def _call(text: str) -> str:
    try:
        calls_in(text)
    except MazeError as error:
        raise ArgumentTypeError(error.cause) from None
    return text.strip()


def _symbols(text: str) -> str:
    if not (len(text) == len(set(text)) == 4 and text.isprintable()):
        raise ArgumentTypeError(
            f"give four symbols, for wall, passage, start and finish; not {text!r}"
        )
    return text


def _mark(text: str) -> str:
    if len(text) != 1 or text.isspace():
        raise ArgumentTypeError(f"give one symbol, not {text!r}")
    return text


def assignment_of(arguments: Namespace) -> Assignment:
    choices = [arguments.symbols] if arguments.symbols else _symbols_of_the_mazes(arguments)
    mark = arguments.path_mark or next(mark for mark in f"{PATH}*+o@" if mark not in choices[0])
    if mark in choices[0]:
        raise MazeError(f"{mark!r} cannot be the path's mark and one of the maze's symbols too")
    return Assignment(
        call=arguments.call or "",
        input="".join(line.replace("\\n", "\n").rstrip("\n") + "\n" for line in arguments.input),
        symbols=tuple(
            Symbols(wall, passage, start, finish, mark, numbers)
            for wall, passage, start, finish in map(tuple, choices)
            for numbers in ([True, False] if (wall + passage).isdecimal() else [False])
        ),
        walled=arguments.walled,
        must_show_path=bool(arguments.path_mark),
        strict=arguments.strict,
    )


def _symbols_of_the_mazes(arguments: Namespace) -> list[str]:
    """--wall, --start and --finish describe the course's files, and so may well its solvers."""
    wall = arguments.wall[:1] or WALL
    start, finish = (
        told if isinstance(told, str) else usual
        for told, usual in ((arguments.start, START), (arguments.finish, FINISH))
    )
    theirs = wall + {"0": "1", "1": "0", PASSAGE: " "}.get(wall, PASSAGE) + start + finish
    choices = dict.fromkeys([theirs, WALL + PASSAGE + START + FINISH])
    return [symbols for symbols in choices if len(set(symbols)) == 4]


def as_typed(arguments: Namespace) -> tuple[str, ...]:
    """These options again, for a command that must mean the same assignment."""
    values = [(name, getattr(arguments, name)) for name in ("call", "symbols", "path_mark")]
    values += [("input", line) for line in arguments.input]
    typed = [
        f"--{name.replace('_', '-')}={value}" for name, value in values if value or name == "input"
    ]
    flags = [f"--{name}" for name in ("walled", "strict") if getattr(arguments, name)]
    return *typed, *flags, *reading_as_typed(arguments)


def reading_as_typed(arguments: Namespace) -> list[str]:
    values = {name: getattr(arguments, name) for name in ("wall", "start", "finish")}
    return [
        f"--{name}={value if isinstance(value, str) else ','.join(map(str, value))}"
        for name, value in values.items()
        if value
    ]
