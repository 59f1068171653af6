"""Makes a worksheet's questions about the first steps of a search, and works out the answers."""

from dataclasses import dataclass
from typing import Any

from game.jobs import Work
from game.maze.directions import NAMES
from game.maze.model import Cell
from game.replay import events as ev
from game.replay import lookahead
from game.replay.algorithm import Holds
from game.replay.ground import Ground
from game.replay.playhead import Playhead
from game.replay.recording import Recording
from game.replay.trace import Trace
from game.search.solution import Solution
from game.window.panels.captions import steps_in_words

_WRITABLE = 27, 31  # the most rows and columns that leave room in a cell for a number
_PART = 11  # rows and columns of a larger maze that are drawn again, enlarged
_FOLLOWABLE = 201  # in a maze with more rows or columns than this, a pencil cannot draw the path
_MOST_NUMBERED, _MOST_MOMENTS = 60, 2000
_LONGEST_STACK, _NEWEST = 14, 6  # of a longer stack, only the newest calls are asked for
_EARLY = 6  # the cell to ask about when there is no dead end to ask about


@dataclass(frozen=True)
class TracingQuestion:
    words: str
    answer: str = ""  # none if it is answered on the maze
    lines: int = 0  # to write on


@dataclass(frozen=True)
class Part:
    rows: range
    cols: range


@dataclass(frozen=True)
class Questions:
    rule: str
    items: list[TracingQuestion]
    numbered: list[Cell]  # in the order in which the search came to them
    part: Part | None  # that holds those cells, if the whole maze is too large to write in


def path_found(recording: Recording[Any]) -> Work[list[Cell]]:
    """Return the cells of the path that a recorded search found, or an empty list."""
    if not recording.trace.algorithm.is_students:
        solution: Solution = yield from recording.record()
        return solution.path
    playhead, finish = Playhead(recording), recording.trace.ground.finish
    moment = yield from lookahead.next_of(playhead, ev.AT_FINISH)
    if moment is None:
        return []
    playhead.seek(moment - 1)
    path = _stack(playhead)
    return [*path, finish] if finish and finish not in path else path


def questions_on(recording: Recording[Any], path: list[Cell] | None) -> Work[Questions]:
    """Return the worksheet's questions about a recorded search, with their answers.

    `path` changes only an answer, so a worksheet and its answer key ask the same questions.
    """
    while not recording.complete and recording.length < _MOST_MOMENTS:
        recording.grow()
        yield 0.0
    trace, playhead = recording.trace, Playhead(recording)
    ground, has_queue = trace.ground, trace.algorithm.holds is Holds.QUEUE
    is_large = ground.rows > _WRITABLE[0] or ground.cols > _WRITABLE[1]
    arrivals, end = _first_arrivals(playhead, is_large)
    numbered = list(arrivals)
    words = "Number the cells in the order in which the search "
    words += "takes them from the queue" if has_queue else "enters them"
    words += ", on the enlarged part" * is_large + ", from 1."
    is_cut_short = not recording.complete or end < recording.length
    items = [TracingQuestion(words + f" Stop at {len(numbered)}." * is_cut_short)]
    if has_queue:
        items.append(_on_the_queue(playhead, arrivals))
    elif arrivals:
        items += _on_the_stack(playhead, arrivals, end)
    if max(ground.rows, ground.cols) <= _FOLLOWABLE:
        words = "Draw the path that the search finds, if any. How many steps long is it?"
        items.append(
            TracingQuestion(words, steps_in_words(len(path) - 1) if path else "No path", 1)
        )
    part = _part_around(numbered or [(0, 0)], ground) if is_large else None
    return Questions(_rule(trace), items, numbered, part)


def _rule(trace: Trace) -> str:
    cells = "Grey cells are walls. Write a cell as (row, column)."
    if trace.algorithm.is_students:
        return f"Trace the program by hand on this maze. {cells}"
    *first, last = (NAMES[letter] for letter in trace.order)
    name = "the recursion"
    if trace.algorithm.holds is Holds.QUEUE:
        name = f"{trace.algorithm.title} search"
    return (
        f"Trace {name} by hand, from S to F. From each cell it tries {', '.join(first)} and then "
        f"{last}, and it never enters a cell twice. North is up. {cells}"
    )


def _first_arrivals(playhead: Playhead, is_large: bool) -> tuple[dict[Cell, int], int]:
    """Return the first cells that the search entered, and the last moment that they cover.

    The cells are the keys of a dictionary, and each value is the moment of entering that cell.
    """
    trace, last = playhead.trace, min(playhead.length, _MOST_MOMENTS)
    arrivals: dict[Cell, int] = {}
    for moment, (subject, kind) in enumerate(trace.events(0, last), 1):
        if kind not in (ev.ENTER, ev.DEQUEUE):
            continue
        cell = trace.lattice.cell(subject)
        if trace.ground.is_inside(cell) and cell not in arrivals:
            # The enlarged part must also show the cells next to these.
            spread = max(
                max(indices) - min(indices) for indices in zip(cell, *arrivals, strict=True)
            )
            if len(arrivals) == _MOST_NUMBERED or (is_large and spread > _PART - 3):
                return arrivals, moment - 1
            arrivals[cell] = moment
    return arrivals, last


def _on_the_stack(playhead: Playhead, arrivals: dict[Cell, int], end: int) -> list[TracingQuestion]:
    kinds = (kind for _, kind in playhead.trace.events(0, end))
    before = next((moment for moment, kind in enumerate(kinds) if kind == ev.DEAD_END), None)
    if before is None:
        number = min(_EARLY, len(arrivals))
        playhead.seek(list(arrivals.values())[number - 1])
        return [_stack_question(f"The search has just entered cell {number}.", _stack(playhead))]
    playhead.seek(before)
    setting = "At the first dead end, a call has tried every direction and is about to return."
    questions = [_stack_question(setting, _stack(playhead))]
    if later := [cell for cell, moment in arrivals.items() if moment > before]:
        playhead.seek(arrivals[later[0]])
        if callers := _stack(playhead)[:-1]:
            words = "Which cell is entered next after that dead end, and from which cell's call?"
            questions.append(TracingQuestion(words, f"{later[0]}, from {callers[-1]}", 1))
    return questions


def _stack_question(setting: str, stack: list[Cell]) -> TracingQuestion:
    if len(stack) <= _LONGEST_STACK:
        words = "Write the stack: the cell of each call, from the first to the newest."
        return TracingQuestion(f"{setting} {words}", _listed(stack), 2)
    words = (
        f"How many calls are on the stack? Write the cells of the newest {_NEWEST}, newest last."
    )
    return TracingQuestion(
        f"{setting} {words}", f"{len(stack)} calls: … {_listed(stack[-_NEWEST:])}", 2
    )


def _on_the_queue(playhead: Playhead, arrivals: dict[Cell, int]) -> TracingQuestion:
    """Return a question that asks which cells are in the queue at one moment.

    The moment is the one with the longest queue that is still short enough to write out.
    """
    queues = {}
    for number, moment in enumerate(arrivals.values(), 1):
        playhead.seek(moment - 1)
        if len(playhead.state.queue) <= _NEWEST:
            queues[number] = list(map(playhead.trace.lattice.cell, playhead.state.queue))
    number, waiting = max(queues.items(), key=lambda queue: len(queue[1]))
    words = f"Which cells wait in the queue just before cell {number} is taken? Oldest first."
    return TracingQuestion(words, _listed(waiting), 2)


def _stack(playhead: Playhead) -> list[Cell]:
    cells = map(playhead.trace.lattice.cell, playhead.state.stack)
    return list(filter(playhead.trace.ground.is_inside, cells))


def _listed(cells: list[Cell]) -> str:
    return " ".join(f"({row},\N{NO-BREAK SPACE}{col})" for row, col in cells)


def _part_around(cells: list[Cell], ground: Ground) -> Part:
    def around(indices: list[int], length: int) -> range:
        first = max(0, min((min(indices) + max(indices) - _PART + 1) // 2, length - _PART))
        return range(length)[first : first + _PART]

    rows, cols = [row for row, _ in cells], [col for _, col in cells]
    return Part(around(rows, ground.rows), around(cols, ground.cols))
