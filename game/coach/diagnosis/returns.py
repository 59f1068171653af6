"""Diagnoses of a run's yes or no: is it right, and was it passed back from the exit?"""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import compress

from game.coach.diagnosis.findings import (
    OF_THE_PATH,
    Evidence,
    Symptom,
    at_call,
    at_return,
    diagnosis,
    in_steps,
)
from game.coach.following.board import FOUR_WAYS, FollowedBoard, Moves, spelled
from game.coach.following.calls import FALSE, NONE, OTHER, TRUE
from game.coach.following.frontiers import has_cells_waiting
from game.coach.following.grids import word_for
from game.coach.following.walk import Walk
from game.coach.running import protocol
from game.maze.directions import LETTERS, NAMES, distance


@diagnosis("no-recursion", "It does not use recursion", outranks=("searches-on",))
def no_recursion(evidence: Evidence) -> Iterator[Symptom]:
    walk, ending, maze = evidence.walk, evidence.ending, evidence.maze
    calls, code, name = walk.calls, walk.code, walk.function.name
    place, function = code.definitions.get(name, 0), code.language.function
    if ending.is_generator:
        yields = (slip.place for slip in code.slips if slip.kind == protocol.SLIP_IN_YIELD)
        message = (
            f"`yield` has made {name}() a generator: calling it runs none of its lines, and gives "
            "no answer. Use the result of each recursive call directly, and `return` the answer."
        )
        yield Symptom(message, min(yields, default=place), calls.moments)
    elif maze and maze.finish and evidence.terms.asked.recursion and not calls.stack:
        has_none = walk.is_wrapped and len(calls) == 1
        # A recursive helper may simply not have been needed on this maze.
        was_needed = ending.answer and distance(maze.start, maze.finish) > 1
        if walk.is_a_loop or (has_none and was_needed):
            message = (
                f"No {function} in it walks the maze by calling itself. Have {name}() call itself "
                "for each neighbouring cell."
            )
            yield Symptom(message, place, calls.moments)
        elif has_none and not code.recursive and ending.answer is False:
            message = (
                f"It runs, and {name}() is ready for its recursion. Write the base cases, mark the "
                "cell, then make a recursive call for each neighbour."
            )
            yield Symptom(message, place, calls.moments)
    elif walk.board and not walk.position and len(calls) == 1 and calls.ended[0]:
        line = code.locate(calls.end_places[0])[1]
        yield at_return(
            walk, 0, f"It changes the grid, and returns at line {line} before it ever calls itself."
        )


@diagnosis("no-exit", "It looks for an exit that is not there", outranks=("wrong-answer",))
def no_exit(evidence: Evidence) -> Iterator[Symptom]:
    walk = evidence.walk
    if (
        evidence.maze
        and walk.missing_exit
        and not walk.calls.stack
        and TRUE not in walk.calls.answers
    ):
        symbol, place = walk.missing_exit
        message = f"It looks for a cell that holds {spelled(symbol)}, but no cell of its grid does."
        yield Symptom(message, place, walk.calls.moments)


@diagnosis(
    "ignored-return",
    "It ignores what a call answered",
    ("wrong-answer", "searches-on", *OF_THE_PATH),
)
def ignored_return(evidence: Evidence) -> Iterator[Symptom]:
    walk, answer = evidence.walk, evidence.answer
    calls, language = walk.calls, walk.code.language
    if not (maze := _sure_maze(evidence)) or walk.is_a_loop:
        return
    no = evidence.terms.no_value
    has_a_way = answer.is_yes is False and no is not None and maze.route(maze.moves or FOUR_WAYS)
    if has_a_way and (news := walk.first_return_unlike(no)) and news[0]:
        call, value = news
        cell = calls.cells[call]
        if cell and maze.finish and distance(cell, maze.finish) <= 1:
            message = (
                f"It answers {answer.shown}, but there is a path. The call on {cell} returned "
                f"{word_for(value, language)} for it, and that is not passed back to the start. "
                "Look at what each recursive call returns."
            )
            yield Symptom(message, calls.places[call], calls.ended[call])
    has_a_path = walk.arrival is not None and calls.answers[walk.arrival] == TRUE
    loses_its_path = evidence.terms.is_mute and has_a_path and not calls.is_yes_or_no
    if answer.is_yes is False or (loses_its_path and calls.answers[0] == NONE):
        yield from _lost_news(walk, evidence.launch.call)
    elif answer.is_yes and walk.arrival is None and calls.answers[0] == TRUE and walk.position:
        call = calls.first_trues[-1]
        if (made := calls.made_by(call)) and calls.answers[made[-1]] == FALSE:
            message = (
                f"At {calls.cells[call]} it returns {language.true} after its own call returned "
                f"{language.false}. Look at what a recursive call returns, and pass on only a "
                f"{language.true}."
            )
            yield at_return(walk, call, message)


@diagnosis("wrong-answer", "It gives the wrong answer", outranks=("searches-on", *OF_THE_PATH))
def wrong_answer(evidence: Evidence) -> Iterator[Symptom]:
    walk, answer, terms = evidence.walk, evidence.answer, evidence.terms
    if walk.is_on_old_marks and answer.is_yes is False and len(walk.gone_on_from) <= 1:
        message = (
            f"It has just found a path, and now it searches again and answers {answer.shown}. "
            "The first search's marks are still there: keep the first answer, or clear the marks."
        )
        yield at_call(walk, 0, message)
    yield from _hides_an_error(evidence)
    maze = _sure_maze(evidence)
    if not maze or (len(walk.calls) == 1 and not walk.code.recursive and not answer.is_yes):
        return
    if answer.is_yes:
        yield from _false_news(evidence, maze)
        yield from _asks_twice(walk)
    elif answer.is_yes is False:
        yield from _missed_path(evidence, maze, f"It answers {answer.shown}, but")
    elif maze.moves and not (answer.flaw or _may_have_arrived(evidence)):
        yield from _missed_path(evidence, maze, "It never reaches the exit, but")
    calls = walk.calls
    for slip in walk.code.slips if calls.answers[0] == NONE and walk.arrival is None else ():
        if (slip.kind, slip.place) == (protocol.SLIP_IN_NONE, walk.reported.place):
            cause = "a wall on its start" if maze.is_wall(maze.start) else "no path"
            message = (
                f"With {cause}, {walk.function.name}() gives None. Its caller asks whether that is "
                "False, which it is not, and goes on as if there were a path."
            )
            yield at_return(walk, 0, message)
    is_its_cheer = answer.has_cheered and not terms.rivals  # another search may have set out
    if is_its_cheer and maze.is_given and maze.is_wall(maze.start) and not walk.gone_on_from:
        message = f'It turns back at its start, which is a wall, and still prints "{terms.cheer}".'
        yield at_return(walk, 0, message)
    if terms.fixed_words and maze.moves:
        has_a_path = bool(maze.route(maze.moves))
        truth = "a path" if has_a_path else "no path"
        always = " whatever the maze" * (not terms.refusal)
        message = f'It prints "{terms.fixed_words}"{always}, and here there is {truth}.'
        if terms.fixed_is_yes != has_a_path:
            yield Symptom(message, walk.reported.place, walk.calls.moments)
    if walk.arrival is None and not answer.is_yes:
        yield from _path_to_nowhere(evidence, maze)


@diagnosis("searches-on", "It searches on after it has found the finish")
def searches_on(evidence: Evidence) -> Iterator[Symptom]:
    walk = evidence.walk
    calls, arrival = walk.calls, walk.arrival
    if not evidence.maze or arrival is None or calls.answers[arrival] != TRUE:
        return
    later = bisect_right(calls.began, calls.ended[arrival])
    if later < len(calls) and calls.is_yes_or_no:
        true, more = walk.code.language.true, len(calls) - later
        message = (
            f"It searches on after it has found the finish, for {more:,} more "
            f"call{'s' * (more > 1)}. When a call returns {true}, return {true} at once."
        )
        yield at_call(walk, later, message, advice=True)


def _sure_maze(evidence: Evidence) -> FollowedBoard | None:
    """Return the maze if we are sure of its exit and rules and the run finished, or else None."""
    maze, walk = evidence.maze, evidence.walk
    if walk.leaps and not evidence.launch.call:
        return None
    gave_up = evidence.ending.error or walk.calls.has_exited
    is_whole = not evidence.ending.limit and (
        not walk.calls.stack or gave_up or evidence.launch.call
    )
    return maze if maze and maze.finish and maze.finish_is_sure and is_whole else None


def _hides_an_error(evidence: Evidence) -> Iterator[Symptom]:
    """Report a search that misses a path because an error, which the program catches, ends it."""
    walk, maze, calls = evidence.walk, evidence.maze, evidence.walk.calls
    is_caught = calls.raised and not (calls.has_exited or _sure_maze(evidence))
    if not (is_caught and maze and maze.moves and maze.is_given) or walk.arrival is not None:
        return
    cell, path = calls.cells[calls.stack[-1]] or maze.start, maze.route(maze.moves)
    # It may raise an exception on purpose, when it sees its exit.
    is_news = maze.is_beside_finish(cell) and calls.raised not in walk.code.language.out_of_range
    if path and not (is_news or evidence.ending.limit or evidence.is_past_its_limit(path)):
        message = (
            f"There is a path of {in_steps(len(path) - 1)}, but its search ends at {cell} with "
            f"{calls.raised}. The program catches that, and so hides the mistake."
        )
        yield at_return(walk, calls.stack[-1], message)


def _may_have_arrived(evidence: Evidence) -> bool:
    """Whether the search got to its exit, or saw it, or shows by its answer that it must have."""
    walk, answer = evidence.walk, evidence.answer
    has_seen_it = evidence.terms.looks_ahead and walk.may_have_seen_exit
    # We may have taken the wrong variable for a loop's cell, but its own answer cannot mislead.
    has_shown_it = walk.is_a_loop and (answer.has_cheered or answer.path)
    return bool(walk.arrival is not None or has_seen_it or has_shown_it)


def _lost_news(walk: Walk, call_made: str) -> Iterator[Symptom]:
    calls, language, arrival = walk.calls, walk.code.language, walk.arrival
    news = (TRUE, OTHER) if calls.answers[0] == NONE else (TRUE,)
    if arrival is None or calls.answers[arrival] not in news:
        return
    true = language.true
    what, that = (true, true) if calls.is_yes_or_no else ("a result", "it")
    chain = calls.chain(arrival)
    for call, caller in zip(chain[::-1], [*chain[-2::-1], -1], strict=True):
        if calls.answers[caller] in news if caller >= 0 else not call_made:
            continue
        where = f" from {calls.cells[caller]}" if caller >= 0 else ""
        message = (
            f"A call{where} found the finish and returned {what}, but its caller does not pass "
            f"that on. When a recursive call returns {what}, return {that} at once."
        )
        ran_off = (
            calls.answers[caller] == NONE and calls.end_places[caller] not in walk.code.returns
        )
        if caller >= 0 and ran_off and walk.code.returns:
            message += f" Here {walk.function.name}() gets to its end with no `return`."
        yield Symptom(message, calls.places[call], calls.ended[call])


def _false_news(evidence: Evidence, maze: FollowedBoard) -> Iterator[Symptom]:
    walk, answer = evidence.walk, evidence.answer
    calls, true = walk.calls, walk.code.language.true
    if walk.arrival is not None or not (answer.is_verdict or calls.is_yes_or_no):
        return
    is_hasty = walk.position and calls.answers[0] == TRUE and not walk.is_a_loop
    if is_hasty and calls.is_yes_or_no:
        call = calls.first_trues[-1]
        cell = calls.cells[call]
        truth = f"it never reached the finish at {maze.finish}. That answer comes from {cell}"
        truth += ", which is a wall." if cell and maze.is_wall(cell) else "."
    elif maze.moves and not maze.route(maze.moves):
        call, truth = 0, "there is no path."
    else:
        return
    advice = f" Return {true} only at the finish, or when a call returned {true}."
    yield at_return(
        walk, call, f"It answers {answer.shown}, but {truth}{advice * (not walk.is_a_loop)}"
    )


def _path_to_nowhere(evidence: Evidence, maze: FollowedBoard) -> Iterator[Symptom]:
    """Advise against claiming a path when there is none. It may be meant as a best effort."""
    claim = _claim_of_a_path(evidence, maze)
    ends_in_a_wall = maze.is_wall(maze.finish or maze.start) and maze.finish in evidence.answer.path
    if claim and maze.moves and not (maze.route(maze.moves) or ends_in_a_wall):
        message = (
            f"There is no path, but it {claim}. Check that the search has reached the exit, and "
            "say so if it has not."
        )
        yield at_return(evidence.walk, 0, message, advice=True)


def _claim_of_a_path(evidence: Evidence, maze: FollowedBoard) -> str:
    """Return how the program seems to say that it has a path, in words to follow "it", or ""."""
    answer, terms = evidence.answer, evidence.terms
    assert maze.finish
    is_traced_back = answer.path == [maze.finish] and not terms.refusal
    if is_traced_back or (answer.is_yes is None and len(answer.path) > 1):
        return f"gives one that ends at {answer.path[-1]}"
    could_be_real = range(distance(maze.start, maze.finish), maze.rows * maze.cols)
    if terms.has_one_wording and answer.length is not None and answer.length in could_be_real:
        return f"gives a length of {answer.length + terms.length_offset}"
    return f'prints "{answer.boast}"' if answer.boast else ""


def _asks_twice(walk: Walk) -> Iterator[Symptom]:
    """Report a successful call that is repeated, and then fails because its cell is marked."""
    calls = walk.calls
    if walk.arrival is None or calls.is_yes_or_no or walk.is_a_loop:
        return
    for call in calls.chain(walk.arrival)[:0:-1]:
        again = bisect_right(calls.began, calls.ended[call])
        is_twin = again < len(calls) and calls.callers[again] == calls.callers[call]
        is_twin = is_twin and calls.cells[again] == calls.cells[call]
        if is_twin and calls.made_by(call) and not calls.made_by(again):
            message = (
                f"It finds the way through {calls.cells[call]}, and then makes that call again. "
                "By then the cell is marked, so the answer differs. Keep the first answer."
            )
            yield at_call(walk, again, message)


def _missed_path(evidence: Evidence, maze: FollowedBoard, opening: str) -> Iterator[Symptom]:
    walk, calls = evidence.walk, evidence.walk.calls
    if maze.finish in calls.first_on and (maze.moves or not walk.is_a_loop):
        yield from _missed_exit(evidence, maze, opening)
        return
    if not maze.moves and (not maze.wall_is_sure or walk.has_a_counter or walk.is_a_loop):
        return  # it may be keeping to a rule that we cannot see, such as a number of steps
    moves = maze.moves or _own_moves(walk)
    if not (path := maze.route(tuple(move for move in moves if move in FOUR_WAYS))):
        return
    if evidence.is_past_its_limit(path):
        return
    left = walk.gone_on_from
    if walk.is_a_loop and left:  # it may have taken its first step before the loop
        left = {*left, maze.start}
    index, cell = next((index, cell) for index, cell in enumerate(path) if cell not in left)
    symbol, ends = maze.symbol_at(cell), (maze.start, maze.finish)
    is_special = maze.symbols.is_marker(symbol) and symbol != maze.symbol_at(maze.start)
    if is_special and cell not in ends and not maze.is_given:
        return  # it may have a rule for that symbol, such as the S from which its caller stepped
    dead_ends = {calls.end_places[call] for call in calls.movers}
    if cell in calls.first_on and calls.end_places[calls.first_on[cell]] in dead_ends:
        index, cell = index + 1, path[index + 1]  # it did look round from there
    before = path[max(index - 1, 0)]
    letter = LETTERS.get((cell[0] - before[0], cell[1] - before[1]))
    if not walk.position:
        why = ""
    elif walk.frontier and has_cells_waiting(walk.reported, walk.frontier, calls.first_on):
        before = calls.cells[-1] or before
        why = f" Its loop ends at {before}, before it has tried all that it could."
    elif cell in calls.first_on and cell not in left:
        before = cell
        why = (
            f' It turned back at {cell}, which holds "{maze.symbol_at(cell)}", on its first visit '
            "and without trying a neighbour."
        )
    elif _never_backtracks(walk):
        why = (
            f" At {before} it returns whatever its first call returns, so it never tries {cell}. "
            "Return only if the call succeeded; if not, try the next direction."
        )
    else:
        why = f" It never tries {NAMES[letter] if letter else cell} from {before}."
    message = f"{opening} there is a path of {in_steps(len(path) - 1)}.{why}"
    yield at_return(walk, calls.first_on.get(before, 0), message)


def _missed_exit(evidence: Evidence, maze: FollowedBoard, opening: str) -> Iterator[Symptom]:
    """Report a search that answers "no path", although it made a call on the exit."""
    walk, calls = evidence.walk, evidence.walk.calls
    call = calls.first_on[maze.finish]
    # If it knew the exit, only tests can show that it does not give its paths in some other way.
    alike = compress(calls.cells, (place == calls.end_places[call] for place in calls.end_places))
    is_untested = not maze.moves and set(alike) == {maze.finish}
    gives_paths = is_untested or (walk.reported.has_printed and evidence.terms.notices_exit)
    message = f"{opening} it did reach the finish at {maze.finish}."
    if maze.finish in calls.left or (walk.is_a_loop and call < len(calls) - 1):
        if not maze.finish_is_named:
            return  # then it may be no exit at all
        message += " It went on from there. Is the test for the finish wrong, or after the mark?"
    elif gives_paths and calls.answers[call] != TRUE and not evidence.launch.call:
        return  # it says no on purpose, so as to go on and find every path
    if maze.route(maze.moves or FOUR_WAYS):
        yield at_return(walk, call, message)


def _own_moves(walk: Walk) -> Moves:
    """Return the moves that the search is taken to allow, when we look for a path it missed.

    Using only right and down may be a choice. Using three directions is a mistake, so all four are
    returned.
    """
    steps = tuple(step for step in FOUR_WAYS if step in walk.calls.steps)
    return FOUR_WAYS if len(steps) >= 3 or _never_backtracks(walk) else steps


def _never_backtracks(walk: Walk) -> bool:
    """Whether the search never tried a second direction, even when its first was blocked."""
    calls = walk.calls
    if walk.is_a_loop or not calls.depth == len(calls) > 1:
        return False
    is_passed_on = calls.end_places[-2] == calls.places[-1]
    return is_passed_on and (
        calls.cells[-1] not in walk.stood_on or len(calls) > len(set(calls.cells))
    )
