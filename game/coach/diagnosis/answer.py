"""Reads a run's answer: yes or no, the path, the marked cells and the path's length."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from game.coach.answers.lines import read_line
from game.coach.following.board import FollowedBoard, Moves
from game.coach.following.calls import FALSE, NONE, OTHER, TRUE
from game.coach.following.claims import Channel, Claims
from game.coach.following.grids import word_for
from game.coach.following.walk import Walk
from game.coach.running.transcript import Ending
from game.maze.model import Cell


@dataclass(frozen=True)
class Asked:
    """What an assignment requires of a program. By default, nothing is required."""

    four_ways: bool = False  # moves north, south, east and west, and no others
    recursion: bool = False
    returns: bool = False  # it returns true or false, even if nothing looks at that
    mark: str = ""  # it may be left only on the path...
    shows_path: bool = False  # ...and with this, it must be
    length: bool = False  # it gives the number of steps on its path
    shortest: bool = False


@dataclass(frozen=True)
class Terms:
    """The program's conventions, learned from tests: how it moves, and how it gives an answer."""

    asked: Asked = Asked()
    like: Walk | None = None  # a run of the same search, whose position and grid hold for all
    moves: Moves | None = None
    most_steps: int | None = None  # it looks for no longer path
    cuts_long_paths: bool = False  # it prints only so many cells of one at once
    has_a_budget: bool = False  # it gives up on some long paths, by a rule that we cannot see
    unread: str = ""  # says what part of its answer we could not check
    fixed_number: int | None = None  # it gives this with every path, however long
    shares_output: bool = False  # another search's answer is printed too, so we read neither
    notices_exit: bool = True  # it does something different when it can get there
    looks_ahead: bool = True  # it may see its exit from next door, and never stand on it
    returns_answer: bool = True  # or else what it returns says nothing of whether there is a path
    no_value: Any = None  # the number or the text that it returns for "no path"
    refusal: str = ""  # the words that it prints for "no path"
    cheer: str = ""  # and those that it prints only when it has found one
    fixed_words: str = ""  # what it prints on every maze, though that says yes or no
    fixed_is_yes: bool = False
    is_mute: bool = False  # nothing that it gives tells a solvable maze from another
    has_one_wording: bool = False  # it prints the same words with a path and without one
    path: Channel | None = None
    other_paths: tuple[Channel, ...] = ()  # further ways in which it prints that path
    mix_up: str = ""  # the mistake that it always makes in writing that path as moves
    loose_path: Channel | None = None  # it gives these cells, but perhaps only as those it visited
    gives_only_visits: bool = False  # and only when there is a path, so they may be meant as one
    marks: Channel | None = None
    loose_marks: Channel | None = None  # it shows these, but they may only mean "visited"
    length: Channel | None = None
    length_offset: int = 0  # 1 if it counts cells, and not steps
    skips_dead_ends: bool = False  # its path, or its length, is seen to leave them out
    gives_all_paths: bool = False  # it lists or counts every one
    returns_a_count: bool = False  # it works that number out, and does not walk each path

    @property
    def rivals(self) -> frozenset[object]:
        """The program's other searches of a maze, as far as they are known."""
        return self.like.rivals if self.like else frozenset()


@dataclass(frozen=True)
class Answer:
    is_yes: bool | None = None  # None if it gives no yes or no, or if nothing looks at that
    shown: str = ""
    is_verdict: bool = False  # we know that its yes means "there is a path"
    path: list[Cell] = field(default_factory=list)  # as it gave it, from the start
    flaw: tuple[Cell, str] | None = None  # the first wrong cell of that path, and what is wrong
    loose_flaw: tuple[Cell, str] | None = None  # likewise, in cells that may not be meant as a path
    marks: set[Cell] | None = None
    length: int | None = None  # in steps
    boast: str = ""  # a line that says "found", in words that it prints whatever the maze
    has_cheered: bool = False  # it has printed its words for "there is a path"


def read_answer(
    walk: Walk, claims: Claims, ending: Ending, terms: Terms, was_called: bool
) -> Answer:
    """Return the answer that a run gave.

    `was_called` means that we called the program's function ourselves.
    """
    board = walk.board
    is_yes, shown = (ending.answer, ending.shown) if was_called else _yes_or_no(walk, terms)
    if not (board and board.finish):
        return Answer(is_yes, shown, was_called)
    if terms.refusal and claims.sayings[terms.refusal] and is_yes is not False:
        is_yes, shown = False, f'"{terms.refusal}"'
    path, flaw = _worst_path(claims, [terms.path, *terms.other_paths], board)
    if flaw and terms.cuts_long_paths:  # we may have read only a part of it
        path, flaw = [], None
    _, loose_flaw = _worst_path(claims, [terms.loose_path], board)
    channel = terms.marks or terms.loose_marks
    marks = claims.marks.get(channel, set()) if channel else None
    if terms.asked.mark:
        marks = claims.marked(terms.asked.mark, also_printed=terms.asked.shows_path)
    length = claims.numbers.get(terms.length) if terms.length else None
    steps = None if length is None else length - terms.length_offset
    is_verdict = was_called or bool(terms.moves)
    lines = claims.lines if terms.has_one_wording and walk.arrival is None else []
    boast = next((line for line in lines if read_line(line).solved), "")
    cheers = bool(terms.cheer and claims.sayings[terms.cheer])
    return Answer(is_yes, shown, is_verdict, path, flaw, loose_flaw, marks, steps, boast, cheers)


def _worst_path(
    claims: Claims, channels: list[Channel | None], board: FollowedBoard
) -> tuple[list[Cell], tuple[Cell, str] | None]:
    """Return a path that the run gave and the mistake in it, preferring a path with a mistake.

    The mistake is a cell and what is wrong there, or None.
    """
    given = (path for channel in channels if channel for path in claims.paths_in(channel))
    paths = [from_start(path, board) for path in given]
    flaws = [(path, flaw_in(path, board)) for path in paths]
    return max(flaws, key=lambda pair: bool(pair[1]), default=([], None))


def from_start(cells: list[Cell], board: FollowedBoard) -> list[Cell]:
    """Return the path ordered from start to finish, with either end added if it was left out."""
    assert board.finish
    leads = board.is_a_step

    def fit(path: list[Cell]) -> int:
        starts = (path[0] == board.start) + leads(board.start, path[0])
        return starts + (path[-1] == board.finish) + leads(path[-1], board.finish or path[0])

    path = max(cells, cells[::-1], key=fit)
    path = [cell for before, cell in pairwise([None, *path]) if cell and cell != before]
    before = [board.start] * (path[0] != board.start and leads(board.start, path[0]))
    return (
        before
        + path
        + [board.finish] * (path[-1] != board.finish and leads(path[-1], board.finish))
    )


def flaw_in(path: list[Cell], board: FollowedBoard) -> tuple[Cell, str] | None:
    """Return the first wrong cell of a path and what is wrong, or None if the path is right."""
    if path[0] != board.start:
        return path[0], f"begins at {path[0]}, and not at the start"
    for here, there in pairwise(path):
        if board.is_wall(there):
            what = "a wall" if board.is_inside(there) else "outside the grid"
            return there, f"goes through {there}, which is {what}"
        if not board.is_a_step(here, there):
            return here, f"goes into a dead end at {here}, and jumps from there to {there}"
    if path[-1] == board.finish or (board.is_another_exit(path[-1]) and path[-1] != board.start):
        return None
    return path[-1], f"ends at {path[-1]}, and not at the exit"


def _yes_or_no(walk: Walk, terms: Terms) -> tuple[bool | None, str]:
    calls, code, result = walk.calls, walk.code, walk.reported.result
    answer = OTHER if walk.is_wrapped and not walk.is_a_loop else calls.answers[0]
    is_dropped = code.is_dropped(walk.reported.place, walk.function.name)
    is_dropped &= not (terms.asked.returns and answer in (TRUE, FALSE))
    if not terms.returns_answer or (is_dropped and (walk.arrival is not None or walk.is_a_loop)):
        return None, ""
    if terms.no_value is not None and calls.ended[0]:
        return result is not None and result != terms.no_value, word_for(result, code.language)
    if answer == NONE and TRUE not in calls.answers:
        is_passed_on = walk.reported.place in code.returns
        means_no = walk.function.answers and not (is_dropped or (is_passed_on and not terms.moves))
        return (False, code.language.none) if means_no else (None, "")
    if answer not in (TRUE, FALSE, NONE):
        return None, ""
    if isinstance(calls.result, list | dict):
        return answer == TRUE, "with a path" if answer == TRUE else "with no path"
    return answer == TRUE, word_for(calls.result, code.language)
