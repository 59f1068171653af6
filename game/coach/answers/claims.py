"""Picks an answer out of whatever a program has printed around it."""

import re
from itertools import groupby
from typing import NamedTuple

from game.maze.directions import COMPASS, NAMES
from game.maze.errors import MazeError
from game.maze.model import WALL, Cell, Maze
from game.maze.reading.captions import has_word

_NO_PATH = re.compile(
    r"\bno (\w+ )?(path|solution|way out|route)|\b(un|not )solvable|(not|n't) be solved"
    r"|\b(path|solution|exit) (was )?not found|(not|n't) find (a|the|any) (path|solution|exit)"
    r"|^\W*no exit\W*$|\A\s*false\s*\Z",
    re.IGNORECASE | re.MULTILINE,
)
_WORDS = {name: letter for letter, name in NAMES.items()} | {
    "up": "N",
    "down": "S",
    "right": "E",
    "left": "W",
}
_FILLERS = {"go", "move", "moved", "step", "to", "then", "and"}
_SCREEN_LETTERS = str.maketrans("UDRL", "NSEW")
_PAIRS = [
    re.compile(pattern.replace("N", r"(-?\d{1,9})"), re.MULTILINE | re.IGNORECASE)
    for pattern in (
        r"[(\[{]\s*N\s*(?:[,; ]|\]\[)\s*N\s*[)\]}]",
        r"\brow\W{1,3}?N\W{1,3}col(?:umn)?\W{1,3}?N",
        r"N *, *N",
        r"^[ \t]*N[ \t]+N[ \t]*$",
    )
]
_ABOUT_THE_MAZE = re.compile(r"start|finish|\bend|exit|goal|size", re.IGNORECASE)
_NOT_A_COUNT = re.compile(r"^\W*(step )?\d+[.): ]|\d+\W{1,2}\d+|\d+ (steps|moves)", re.IGNORECASE)


class Answer(NamedTuple):
    """A printout may hold several of these."""

    no_path: bool
    grid: list[str]
    moves: str
    cells: list[Cell]


def read_answer(text: str, maze: Maze) -> Answer:
    grid, lines = _take_grid(text.split("\n"), maze)
    moves = "".join(_moves_on(line, number) for number, line in enumerate(lines, 1))
    return Answer(bool(_NO_PATH.search(text)), grid, moves, _cells(lines, maze))


def _as_row(line: str, cols: int) -> str | None:
    if has_word(line, "X") or not line or re.search(r"\d", line):
        return None
    packed = re.sub(r"[\s,;\[\]{}'\"]", "", line)
    spaced = line[::2] if not line[1::2].strip() else ""
    readings = packed, line, line.rstrip(), spaced
    return next((row for row in readings if len(row) == cols), None)


def _take_grid(lines: list[str], maze: Maze) -> tuple[list[str], list[str]]:
    """The last grid of the maze's size, and the lines with every such grid blanked."""
    grid: list[str] = []
    run: list[str] = []
    rest = list(lines)
    for number, line in enumerate(lines):
        if (row := _as_row(line, maze.cols)) and not re.fullmatch(r"[NSEWUDLR]+", row.upper()):
            run.append(row)
        else:
            run = []
        if len(run) == maze.rows:
            grid, run = run, []
            rest[number + 1 - maze.rows : number + 1] = [""] * maze.rows
    return grid, rest


def _moves_on(line: str, number: int) -> str:
    """The moves on a line that holds little else."""
    runs = re.findall(r"\b(?:[NSEW]{4,}|[UDRL]{4,})\b", line)
    if re.search(r"order|directions", line, re.IGNORECASE) and sorted("".join(runs)) == sorted(
        COMPASS
    ):
        return ""
    if len(runs) == 1 and len(runs[0]) > 4:  # it stands out, even in a sentence
        return _move(runs[0]) or ""
    rest = line.rpartition(":")[2]
    words = [word for word in re.findall(r"[^\W\d_]+", rest) if word.lower() not in _FILLERS]
    moves = [_move(word) for word in words]
    if WALL in line or not any(moves) or 3 * moves.count(None) >= len(moves):
        return ""
    if None in moves:
        word = words[moves.index(None)]
        raise MazeError(f"{word!r} is not a move", number, line.rindex(word) + 1)
    if re.search(r"\d", _NOT_A_COUNT.sub("", rest)):
        raise MazeError("moves with a count are not read; print each move on its own", number)
    return "".join(filter(None, moves))


def _move(word: str) -> str | None:
    if re.fullmatch(r"[NSEW]+|[UDRL]+", word.upper()):
        return word.upper().translate(_SCREEN_LETTERS)
    return _WORDS.get(word.lower())


def _cells(lines: list[str], maze: Maze) -> list[Cell]:
    text = "\n".join(lines)
    pattern = next((pattern for pattern in _PAIRS if pattern.search(text)), _PAIRS[0])
    facts = maze.start, maze.finish, (maze.rows, maze.cols)
    cells: list[Cell] = []
    for line in lines:
        found = [(int(row), int(col)) for row, col in pattern.findall(line)]
        is_heading = _ABOUT_THE_MAZE.search(line) or found == [facts[-1]]
        if cells or not (is_heading and set(found) <= set(facts)):
            cells += found
    return [cell for cell, _ in groupby(cells)]  # "found the exit at" repeats the last one
