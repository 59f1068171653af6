"""The ways in which a submission might take a maze, going by its source.

Each way is a list of handovers that differ only in a detail, such as the order of row and column.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from game.coach.grading.assignment import Assignment
from game.coach.grading.handover import MAZE_FILE, Handover
from game.coach.grading.sources import SubmittedFile, data_files_named, main_programs
from game.coach.running.program import SOLVE, Symbols

Way = list[Handover]

MOST_ENTRIES = 3

_READS_ARGUMENTS = re.compile(r"argv|argparse|fileinput|\barg\w*\s*(\[\s*\w+\s*\]|\.length)")
_READS_INPUT = re.compile(r"\binput\b|stdin|open\(0|System\.in\b")
_READS_FILES = re.compile(r"\bopen\b|File|Path|loadtxt")
_MAZE_PARAMETER = re.compile(r"maze|grid|board|lab|^[mg]$", re.IGNORECASE)
_EMPTY = {"visited": "set()", "seen": "set()", "path": "[]"}  # what such parameters begin as
_NO_SEARCH = re.compile(r"print|display|show|draw|start|valid|safe|copy|load|read", re.IGNORECASE)


def by_assigned_call(sources: list[SubmittedFile], assignment: Assignment) -> Iterator[Way]:
    """The teacher's call, or else solve(maze, row, col)."""
    if assignment.is_stated and not assignment.call:
        return
    function = assignment.function
    defining = [source for source in sources if source.may_define(function)]
    # Running the first file with the call is how we learn what is wrong with it.
    for source in defining[:MOST_ENTRIES] or sources[: bool(assignment.call)]:
        calls = [assignment.call or SOLVE]
        if not assignment.call and (parameters := source.functions.get(function)):
            calls = _calls_of(function, parameters) if len(parameters) == 3 else []
        yield [
            _by_call(source, symbols, call, assignment)
            for symbols in _likeliest_first(assignment.symbols, sources)
            for call in calls
        ]


def by_running_main(sources: list[SubmittedFile], assignment: Assignment) -> Iterator[Way]:
    if assignment.call:
        return
    symbols = _likeliest_first(assignment.symbols, sources)[0]
    for source in main_programs(sources)[:MOST_ENTRIES]:
        plain = _ways_in(Handover(source.name, symbols, input=assignment.input), sources)
        yield [each for way in plain for each in (way, replace(way, size_first=True))]


def by_other_calls(sources: list[SubmittedFile], assignment: Assignment) -> Way:
    """Any other function that looks as if it searched a maze."""
    symbols = _likeliest_first(assignment.symbols, sources)[0]
    return [
        _by_call(source, symbols, call, assignment)
        for source in sources[:MOST_ENTRIES]
        # A wrapper is usually written below the recursion that it starts.
        for function, parameters in reversed(source.functions.items())
        if any(map(_MAZE_PARAMETER.search, parameters)) and not _NO_SEARCH.search(function)
        if not (source.is_java and parameters[3:])
        for call in _calls_of(function, parameters)
    ]


def _by_call(
    source: SubmittedFile, symbols: Symbols, call: str, assignment: Assignment
) -> Handover:
    """Only a student who was told what the path's mark means is held to that."""
    was_told = assignment.must_show_path or call == SOLVE
    return Handover(source.name, symbols if was_told else replace(symbols, path=""), call)


def _ways_in(plain: Handover, sources: list[SubmittedFile]) -> Iterator[Handover]:
    by_file = replace(plain, files=(MAZE_FILE,))
    text = "\n".join(source.text for source in sources)
    if "{maze}" in plain.input:
        if _READS_FILES.search(text):
            yield replace(by_file, input=plain.input.replace("{maze}", MAZE_FILE))
        yield plain
        return
    if _READS_ARGUMENTS.search(text):
        yield replace(by_file, args=(MAZE_FILE,))
    if _READS_INPUT.search(text):
        yield replace(plain, input=plain.input + "{maze}\n")
        yield replace(plain, input=plain.input + "{maze}\n\n")
        yield replace(by_file, input=f"{plain.input}{MAZE_FILE}\n")
    if named := data_files_named(sources):
        yield replace(plain, files=tuple(named))


def _calls_of(function: str, parameters: list[str]) -> list[str]:
    maze_at = next((at for at, name in enumerate(parameters) if _MAZE_PARAMETER.search(name)), None)
    if len(parameters) == 1 and maze_at is not None:
        return [f"{function}(maze)"]
    extras = [_EMPTY[name] for name in parameters[3:] if name in _EMPTY]
    if len(parameters) != 3 + len(extras):
        return []
    if {"start", "end", "finish", "goal"}.issuperset(parameters[1:]):
        return [f"{function}(maze, start, finish)"]
    orders = [["row", "col"], ["col", "row"]][: 2 if "x" in parameters else 1]
    for order in orders:
        order.insert(maze_at or 0, "maze")
    return [f"{function}({', '.join(order + extras)})" for order in orders]


def is_written_for(handover: Handover, sources: list[SubmittedFile]) -> bool:
    """A program with no word for our tiles, or none for our finish, has other mazes in mind."""
    symbols = handover.symbols
    knows_tiles = any(_mentions(tile, symbols, sources) for tile in symbols.wall + symbols.passage)
    knows_finish = "finish" in handover.call or _mentions(symbols.finish, symbols, sources)
    return knows_tiles and knows_finish


def _mentions(symbol: str, symbols: Symbols, sources: list[SubmittedFile]) -> bool:
    pattern = re.escape(symbol)
    if not symbols.numbers:
        pattern = rf"""(["'])[^"'\n]{{0,3}}{pattern}[^"'\na-z]{{0,2}}\1"""
    return any(re.search(pattern, source.text) for source in sources)


def _likeliest_first(choices: tuple[Symbols, ...], sources: list[SubmittedFile]) -> list[Symbols]:
    return sorted(choices, key=lambda symbols: not _mentions(symbols.finish, symbols, sources))
