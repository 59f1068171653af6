"""Finds mistakes in a program's answer: in its path, its marks or its count of steps."""

from collections.abc import Iterator
from itertools import groupby

from game.coach.answers.marked_path import TangledMarksError, WrongPathError, path_through
from game.coach.diagnosis.findings import Evidence, Symptom, at_call, at_return, diagnosis, in_steps
from game.coach.following.board import FOUR_WAYS, FollowedBoard
from game.coach.following.walk import Walk
from game.maze.model import Cell, Maze

_MARK = "Mark every cell, the start too."


@diagnosis(
    "wrong-path",
    "The path that it gives is not a path",
    outranks=("wrong-length", "wrong-count", "not-shortest"),
)
def wrong_path(evidence: Evidence) -> Iterator[Symptom]:
    walk, flaw = evidence.walk, evidence.answer.flaw
    if flaw and _shortest(evidence):
        message = f"The path that it gives {flaw[1]}."
        if mix_up := evidence.terms.mix_up:
            yield Symptom(f"{message} {mix_up}", 0, walk.calls.moments)
        if (call := walk.calls.first_on.get(flaw[0])) and flaw[0] not in walk.path:
            hint = " Take a cell off the path when it proves to be a dead end."
            yield at_return(walk, call, message + hint * (not walk.is_a_loop))
        yield Symptom(message, 0, walk.calls.moments)
    path = evidence.answer.path if _shortest(evidence) else []
    if path and path.count(path[0]) > 1 and evidence.terms.skips_dead_ends:
        calls = (call for call, cell in enumerate(walk.calls.cells) if cell == path[0])
        message = f"The path that it gives passes through {path[0]} twice. {_MARK}"
        yield at_call(walk, max(calls, default=0), message)
    yield from _gap_in_marks(evidence)
    flaw, terms = evidence.answer.loose_flaw, evidence.terms
    if flaw and (terms.is_mute or terms.gives_only_visits) and walk.arrival is not None:
        cure = "take a cell off it when it proves to be a dead end"
        if walk.is_a_loop:
            cure = "note where each cell was reached from, and trace that back from the exit"
        message = (
            f"The list of cells that it gives {flaw[1]}. If that list is meant to be the path, "
            f"{cure}."
        )
        yield at_return(walk, walk.calls.first_on.get(flaw[0], 0), message, advice=True)


def _gap_in_marks(evidence: Evidence) -> Iterator[Symptom]:
    """Yield a symptom if the mark that shows its path is missing from a cell of that path."""
    walk, maze, terms, marks = evidence.walk, evidence.maze, evidence.terms, evidence.answer.marks
    if not (maze and maze.is_given and marks and terms.marks) or terms.asked.mark:
        return
    path = maze.route(FOUR_WAYS) if walk.is_a_loop and walk.arrival is not None else walk.path
    if len(walk.arrivals) <= 1 and marks < set(path) and not marks_a_path(marks, walk, maze):
        for cell in [cell for cell in path[1:-1] if cell not in marks][:1]:
            message = f"The path that it shows has a gap: there is no {terms.marks[-1]} on {cell}."
            yield at_return(walk, walk.calls.first_on.get(cell, 0), message)


@diagnosis("dead-ends-marked", "It leaves dead ends marked as path", outranks=("path-not-shown",))
def dead_ends_marked(evidence: Evidence) -> Iterator[Symptom]:
    walk, maze, terms, marks = evidence.walk, evidence.maze, evidence.terms, evidence.answer.marks
    if not (maze and maze.finish and marks) or (walk.calls.stack and not walk.calls.has_exited):
        return
    has_found = walk.arrival is not None
    if not (has_found or terms.asked.mark) or (has_found and marks_a_path(marks, walk, maze)):
        return
    if not maze.is_given and any(map(maze.is_another_exit, marks.difference(walk.path))):
        return  # it may show its way to that exit
    if terms.marks and walk.back_at_the_start:
        message = f"The path that it shows passes through {maze.start} twice. {_MARK}"
        yield at_call(walk, walk.back_at_the_start, message)
    stray = marks.difference([maze.start, maze.finish], walk.path or maze.route(FOUR_WAYS))
    if stray:
        calls, mark = walk.calls, terms.asked.mark or (terms.marks or terms.loose_marks or "?")[-1]
        is_its_path = terms.marks or terms.asked.mark
        visits = [calls.first_on[cell] for cell in stray if cell in calls.first_on]
        call = min(visits, key=lambda call: calls.ended[call], default=0)
        cell = calls.cells[call] if visits else min(stray)
        message = (
            f"It leaves {mark} on {cell}, which is not on the path"
            + (f", and on {len(stray) - 1} more such cells" if len(stray) > 1 else "")
            + (". When" if is_its_path else f". If {mark} is meant to show the path, then when")
            + f" a cell proves to be a dead end, change its {mark} to another mark."
        )
        yield at_return(walk, call, message, advice=not is_its_path)


@diagnosis("path-not-shown", "It does not show its path")
def path_not_shown(evidence: Evidence) -> Iterator[Symptom]:
    walk, maze, asked = evidence.walk, evidence.maze, evidence.terms.asked
    marks = evidence.answer.marks or set()
    if maze and asked.shows_path and _shortest(evidence) and not marks_a_path(marks, walk, maze):
        seen = "its marks are not a path" if marks else "marks no cell"
        message = f"It finds the finish, but {seen}. Leave {asked.mark} on each cell of the path."
        yield Symptom(message, 0, walk.calls.moments)


@diagnosis("wrong-length", "It miscounts its steps", outranks=("not-shortest",))
def wrong_length(evidence: Evidence) -> Iterator[Symptom]:
    walk, length, is_asked = evidence.walk, evidence.answer.length, evidence.terms.asked.length
    if not (shortest := _shortest(evidence)):
        return
    own = max(len(evidence.answer.path or walk.path), len(shortest)) - 1
    # A larger number may count all the steps that it took, or be for another of its paths.
    has_one_path = walk.path and len(walk.arrivals) <= 1
    is_of_its_path = is_asked or (evidence.terms.skips_dead_ends and has_one_path)
    if length is None and is_asked:
        message = f"It does not give the number of steps on its path, which is {own}."
        yield Symptom(message, 0, walk.calls.moments)
    elif length is not None and (length < len(shortest) - 1 or (is_of_its_path and length > own)):
        given, right = (number + evidence.terms.length_offset for number in (length, own))
        message = f"It gives a length of {given}, where {right} is right."
        if (call := walk.arrival) and walk.result_of(call) == right:
            message += f" The call on {walk.calls.cells[call]} returned that, and it is lost."
            if walk.code.is_dropped(walk.calls.places[call], walk.function.name):
                yield Symptom(message, walk.calls.places[call], walk.calls.ended[call])
            yield at_return(walk, walk.calls.callers[call], message)
        yield Symptom(message, 0, walk.calls.moments)
    elif length is not None and has_one_path and length > own:
        given, right = (number + evidence.terms.length_offset for number in (length, own))
        message = (
            f"It gives {given}, which counts dead ends too. If that is meant to be the length of "
            f"its path, {right} is right: take a step off the count when it leads nowhere."
        )
        yield Symptom(message, 0, walk.calls.moments, advice=True)


@diagnosis("wrong-count", "It gives too many paths, or too few")
def wrong_count(evidence: Evidence) -> Iterator[Symptom]:
    walk, maze, calls = evidence.walk, evidence.maze, evidence.walk.calls
    if not (evidence.terms.gives_all_paths and maze and maze.moves) or calls.stack:
        return
    given, right = len(walk.arrivals), maze.count_paths(maze.moves)
    if evidence.terms.returns_a_count and type(walk.reported.result) is int:
        given = walk.reported.result
    if not right or given == right:
        return
    message = f"It gives {given:,} path{'s' * (given != 1)}, but this maze has {right:,}."
    for arrival in walk.arrivals:
        passed = set()
        for cell, on_it in groupby(calls.chain(arrival), calls.cells.__getitem__):
            if cell in passed:
                message += f" One passes through {cell} twice. {_MARK}"
                yield at_call(walk, next(on_it), message)
            passed.add(cell)
    if maze.is_given:  # in its own maze, it may be keeping to a rule about some other symbol
        yield Symptom(message, 0, calls.moments)


@diagnosis("not-shortest", "Its path is not the shortest")
def not_shortest(evidence: Evidence) -> Iterator[Symptom]:
    walk, answer, is_asked = evidence.walk, evidence.answer, evidence.terms.asked.shortest
    if not (shortest := _shortest(evidence)):
        return
    like, maze = evidence.terms.like, evidence.maze
    # Only in our mazes, and with straight moves, do we know that each step costs the same.
    is_even = maze and maze.is_given and maze.moves == FOUR_WAYS
    is_a_queue = walk.frontier and walk.frontier.is_a_queue
    is_expected = is_asked or is_a_queue or (like and like.takes_the_best and is_even)
    steps = len(answer.path) - 1 if answer.path and is_expected else None
    if answer.length is not None and (walk.is_a_loop or answer.length == len(walk.path) - 1):
        steps = None if evidence.terms.asked.length and not is_asked else answer.length
    if steps and steps > len(shortest) - 1:
        message = f"Its path takes {in_steps(steps)}, but the shortest takes {len(shortest) - 1}."
        yield Symptom(message, 0, walk.calls.moments, advice=not is_asked)


def marks_a_path(marks: set[Cell], walk: Walk, maze: FollowedBoard) -> bool:
    """Whether the marked cells, with the two ends, can be walked as one path."""
    assert maze.finish
    between, at_ends = walk.path[1:-1], marks & {maze.start, maze.finish}
    if walk.path and len(marks) == len(between) + len(at_ends) and marks.issuperset(between):
        return True
    if maze.is_wall(maze.start) or maze.is_wall(maze.finish):
        return False
    try:
        path_through(marks, Maze(maze.grid, maze.start, maze.finish))
    except TangledMarksError:
        return not walk.path or len(walk.arrivals) > 1  # they may be another of its paths
    except WrongPathError:
        return False
    return True


def _shortest(evidence: Evidence) -> list[Cell]:
    """Return a shortest path through the maze, to compare with the run's path or length.

    The list is empty if there is no path, or nothing to compare it with.
    """
    maze, answer, asked = evidence.maze, evidence.answer, evidence.terms.asked
    is_wanted = answer.path or answer.length is not None or asked.shows_path or asked.length
    if maze and maze.moves and is_wanted and not evidence.ending.limit:
        route = maze.route(maze.moves)
        return [] if evidence.is_past_its_limit(route) else route
    return []
