"""The ways in which a submission might take a maze, going by its source."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.coach.grading.assignment import USUAL_CALL, Assignment
from game.coach.grading.handover import MAZE_FILE, Handover
from game.coach.grading.sources import Source, main_programs
from game.coach.running.confinement.own_files import files_named
from game.coach.running.program import Symbols

MOST_ENTRIES = 3

_READS_ARGUMENTS = re.compile(r"argv|argparse|fileinput|\barg\w*\s*(\[\s*\w+\s*\]|\.length)")
_READS_INPUT = re.compile(r"\binput\s*\(|stdin|open\(0|System\.in\b")
_MAZE_PARAMETER = re.compile(r"maze|grid|board|lab|^[mg]$", re.IGNORECASE)


def by_assigned_call(sources: list[Source], assignment: Assignment) -> Iterator[Handover]:
    """The teacher's call, or else solve(maze, row, col)."""
    if assignment.is_stated and not assignment.call:
        return
    function = assignment.function
    defining = [source for source in sources if source.may_define(function)]
    # Running the first file with the call is how we learn what is wrong with it.
    for source in defining[:MOST_ENTRIES] or sources[: bool(assignment.call)]:
        calls = [assignment.call or USUAL_CALL]
        if not assignment.call and function in source.functions:
            calls = _calls_of(function, source.functions[function])
        for symbols in _likeliest_first(assignment.symbols, sources):
            yield from (Handover(source.name, symbols, call) for call in calls)


def by_other_calls(sources: list[Source], assignment: Assignment) -> Iterator[Handover]:
    """Functions of other names that look as if they took a maze and a cell."""
    for source in [] if assignment.is_stated else sources[:MOST_ENTRIES]:
        # A wrapper is usually written below the recursion that it starts.
        for function, parameters in reversed(source.functions.items()):
            if any(map(_MAZE_PARAMETER.search, parameters)) and function != assignment.function:
                symbols = _likeliest_first(assignment.symbols, sources)[0]
                for call in _calls_of(function, parameters):
                    yield Handover(source.name, symbols, call)


def by_running_main(sources: list[Source], assignment: Assignment) -> Iterator[Handover]:
    if assignment.call:
        return
    symbols = _likeliest_first(assignment.symbols, sources)[0]
    text = "\n".join(source.text for source in sources)
    for source in main_programs(sources)[:MOST_ENTRIES]:
        for way in _ways_in(Handover(source.name, symbols, input=assignment.input), text):
            yield from (way, replace(way, size_first=True))


def _ways_in(plain: Handover, text: str) -> Iterator[Handover]:
    by_file = replace(plain, files=(MAZE_FILE,))
    if "{maze}" in plain.input:
        yield replace(by_file, input=plain.input.replace("{maze}", MAZE_FILE))
        yield plain
        return
    if _READS_ARGUMENTS.search(text):
        yield replace(by_file, args=(MAZE_FILE,))
    if _READS_INPUT.search(text):
        yield replace(plain, input=plain.input + "{maze}\n")
        yield replace(plain, input=plain.input + "{maze}\n\n")
        yield replace(by_file, input=f"{plain.input}{MAZE_FILE}\n")
    if named := [name for name in files_named(text) if Path(name).suffix in (".txt", ".dat")]:
        yield replace(plain, files=tuple(named))


def _calls_of(function: str, parameters: list[str]) -> list[str]:
    maze_at = next((at for at, name in enumerate(parameters) if _MAZE_PARAMETER.search(name)), None)
    if len(parameters) == 1 and maze_at is not None:
        return [f"{function}(maze)"]
    if len(parameters) != 3:
        return []
    if {"start", "end", "finish", "goal"}.issuperset(parameters[1:]):
        return [f"{function}(maze, start, finish)"]
    orders = [["row", "col"], ["col", "row"]][: 2 if "x" in parameters else 1]
    for order in orders:
        order.insert(maze_at or 0, "maze")
    return [f"{function}({', '.join(order)})" for order in orders]


def knows(symbols: Symbols, sources: list[Source]) -> bool:
    """Is the finish's symbol in its code? If not, it was written for other mazes."""
    finish = re.escape(symbols.finish)
    pattern = finish if symbols.numbers else rf"""(["'])[^"'\n]{{0,3}}{finish}[^"'\n]{{0,2}}\1"""
    return any(re.search(pattern, source.text) for source in sources)


def _likeliest_first(choices: tuple[Symbols, ...], sources: list[Source]) -> list[Symbols]:
    return sorted(choices, key=lambda symbols: not knows(symbols, sources))
