"""Parses one line that a program printed: its label, its moves, and whether it says "solved"."""

import re
from dataclasses import dataclass

from game.coach.answers.claims import PATH_WORD
from game.maze.directions import COMPASS, NAMES

_GOAL = r"(?:path|solution|way out|route|exit)"
_SUBJECT = rf"^\W*(?:an? |the )?{_GOAL}"
_QUESTION = rf"^\W*(?:[\w ]{{0,30}}(?:solv|{_GOAL}|result|answer|found|reach)[\w ]{{0,30}}[:=?])?"
_NO_PATH = re.compile(
    rf"\bno (\w+ )?{_GOAL}|\b(un|not )(solvable|reachable)|(not|n't) (be )?solved"
    rf"|{_SUBJECT} (does(n't| not) exist|can(n?ot|'t) be reached)"
    rf"|\b{_GOAL} (was )?not found|(not|n't) (find|reach) (a|an|the|any) ({_GOAL}|finish)"
    rf"|{_QUESTION} ?(false|no|none|null|not found)\W*$",
    re.IGNORECASE,
)
# "No path to the north" is about one cell, and says nothing of the maze.
_ONE_DEAD_END = re.compile(
    rf"{_GOAL} (?:(?:found|to|the|going|from|in) )*"
    r"(?:north|south|east|west|up|down|left|right|here|th(?:is|at) (?:way|cell|direction))\b",
    re.IGNORECASE,
)
_SOLVED = re.compile(
    rf"\b(solved|solvable|{_GOAL} (was )?found|found (a|an|the) {_GOAL})\b"
    rf"|{_SUBJECT} (exists|can be reached)[.!]*$"
    rf"|^\W*(yes\W+)?there is an? {_GOAL}|{_QUESTION} ?(true|yes)\W*$",
    re.IGNORECASE,
)
_LONGEST_SENTENCE = 200

_MOVE_WORDS = {name: letter for letter, name in NAMES.items()}
_MOVE_WORDS |= {"up": "N", "down": "S", "right": "E", "left": "W"}
_FILLERS = {"go", "move", "moved", "step", "to", "then", "and"}
_SCREEN_LETTERS = str.maketrans("UDRL", "NSEW")
_WORD = re.compile(r"[^\W\d_]+")
_LETTERS = re.compile(r"[NSEW]+|[UDRL]+")
_LONG_RUN = re.compile(r"\b(?:[NSEW]{5,}|[UDRL]{5,})\b")  # it stands out, even in a sentence
_END_OF_LABEL = re.compile(rf"[:=]|\bis\b|{PATH_WORD.pattern}", re.IGNORECASE)
_TOTAL = re.compile(r"\b\d+ (steps|moves)", re.IGNORECASE)
_NOT_A_COUNT = re.compile(r"^\W*(step )?\d+[.): ]|\b\d+\W{1,2}\d+", re.IGNORECASE)

_CELL_PATTERNS = [
    re.compile(pattern.replace("N", r"(-?\d{1,9})"), re.IGNORECASE)
    for pattern in (
        r"[(\[{]\s*N(?:\s*[,;]\s*|\s+|\]\[)N\s*[)\]}]",
        r"\brow\W{1,3}?N\W{1,3}col(?:umn)?\W{1,3}?N",
        r"N *, *N",
        r"^[ \t]*N[ \t]+N[ \t]*$",
    )
]


@dataclass(frozen=True)
class Line:
    solved: bool | None  # None if it does not say
    label: str  # its words, other than moves
    is_heading: bool  # its label is that of the lines below
    moves: str
    unread: str  # why what look like moves cannot be read
    cell_pattern: re.Pattern[str] | None
    cells_from: int  # cells before this column are part of the label


def read_line(text: str) -> Line:
    is_heading = text.rstrip().endswith(":")
    solved = None
    sentence = " ".join(text[:_LONGEST_SENTENCE].split())
    if _NO_PATH.search(sentence):
        if _ONE_DEAD_END.search(sentence):
            return Line(None, "", False, "", "", None, 0)
        solved = False
    elif _SOLVED.search(sentence) and not is_heading:
        solved = True

    pattern = next((pattern for pattern in _CELL_PATTERNS if pattern.search(text)), None)
    cells_from = text.find(":") + 1
    if not (pattern and pattern.search(text, cells_from)) or pattern is _CELL_PATTERNS[1]:
        cells_from = 0

    prose = _TOTAL.sub("", pattern.sub(" ", text) if pattern else text)
    label = " ".join(word for word in _words(prose) if not _move(word))
    moves, unread = _moves_in(prose)
    if sorted(moves) == sorted(COMPASS) and label:
        moves = ""  # the order of the search: no path could end where it began
    return Line(solved, label, is_heading, moves, unread, pattern, cells_from)


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if word.lower() not in _FILLERS]


def _move(word: str) -> str:
    if _LETTERS.fullmatch(word.upper()):
        return word.upper().translate(_SCREEN_LETTERS)
    return _MOVE_WORDS.get(word.lower(), "")


def _moves_in(prose: str) -> tuple[str, str]:
    """Return (moves, problem): the line's moves as compass letters, or why they are unreadable.

    For example, "Path: down down right" gives ("SSE", "").
    """
    if len(runs := _LONG_RUN.findall(prose)) == 1:
        return _move(runs[0]), ""
    rest = _END_OF_LABEL.split(prose)[-1]
    words = _words(rest)
    moves = [_move(word) for word in words]
    if "#" in prose or 3 * moves.count("") >= len(moves):
        return "", ""
    if "" in moves:
        return "", f"{words[moves.index('')]!r} is not a move"
    if re.search(r"\d", _NOT_A_COUNT.sub("", rest)):
        return "", "moves with a count are not read; print each move on its own"
    return "".join(moves), ""
