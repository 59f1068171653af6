"""Looks in a program's tests for signs that we have misread its maze, so as not to blame it."""

from game.coach.diagnosis.answer import Terms
from game.coach.diagnosis.run import Run
from game.coach.following.board import FOUR_WAYS, FollowedBoard
from game.coach.following.walk import Walk
from game.coach.testing.mazes import Plot
from game.coach.testing.tests import Test, UntestableError
from game.maze.directions import distance, neighbours, touches
from game.maze.model import Cell

_MISREAD = "it gets through hardly any of our mazes, so we may have misread its rules"
# These show a fault even if we have misread what the maze means.
_PLAIN_FAULTS = "crash", "off-edge", "never-marks", "too-slow"
_MOST_OTHER_EXITS = 3


def has_changed_the_walk(own: Run, board: FollowedBoard, tests: list[Test]) -> bool:
    """Whether the program really searched our test mazes, rather than its original maze.

    The sign is that the search entered a cell which is a wall in the original.
    """
    runs = [test.run for test in tests if test.run and not test.is_excused]
    is_stuck = own.walk.arrival is None or own.faults  # so it may not get as far as any change
    opened = (cell for test in tests for cell in test.route() if board.is_wall(cell))
    entered = (cell for run in runs for cell in run.walk.gone_on_from if board.is_wall(cell))
    return bool(runs) and bool(is_stuck or any(entered) or not any(opened))


def excuse_if_misread(own: Run, board: FollowedBoard, tests: list[Test], terms: Terms) -> None:
    """Avoid blaming the program when we may have misunderstood the rules of its maze.

    Either excuse the doubtful tests, or raise UntestableError.
    """
    solvable = [test for test in tests if test.counts and test.run and test.route()]
    got_through = sum(not _stops_short(test) for test in solvable)
    says_no = terms.no_value is not None and own.walk.reported.result == terms.no_value
    says_no |= terms.fixed_words in own.claims.lines
    if not (own.faults or says_no) and own.walk.arrival and 10 * got_through < len(solvable):
        # It is right on its own maze, which must hold something that ours lack.
        raise UntestableError(_MISREAD)
    if any(not test.faults or (test.run and test.run.walk.arrival) for test in solvable):
        return
    if board.wall_is_sure and board.finish_is_sure and own.walk.arrival is None:
        return
    for test in tests:
        test.is_excused |= any(fault.code not in _PLAIN_FAULTS for fault in test.faults)
    if not any(test.faults for test in tests):
        raise UntestableError(_MISREAD)


def excuse_steps_before_the_swap(own: Walk, board: FollowedBoard, tests: list[Test]) -> None:
    """Excuse failures with other walls round the start, if its first step comes before its loop.

    It has then taken that step among the old walls.
    """
    for test in tests if own.steps_early else ():
        differs = (test.maze.is_wall(at) != board.is_wall(at) for at in neighbours(board.start))
        test.is_excused |= bool(test.launch.swap and test.faults and any(differs))


def excuse_numbers_through_kept_cells(plot: Plot, tests: list[Test]) -> None:
    """Excuse a wrong count or length if a path may lead through cells that we left as they were.

    A program that counts from 1 leaves row 0 and column 0 looking like passages, and a rare symbol
    may have a cost of its own.
    """
    for test in tests:
        board = test.run and test.run.board
        if board and {fault.code for fault in test.faults} in ({"wrong-count"}, {"wrong-length"}):
            test.is_excused |= not plot.kept_open.isdisjoint(board.reach(FOUR_WAYS))


def excuse_other_exits(tests: list[Test]) -> list[Cell]:
    """Excuse the tests that may have ended at an exit which we missed, and return those exits.

    Such exits are a few open cells at which it says yes whenever it gets there, as it does at ours.
    """
    runs = {test: test.run for test in tests if test.run and not test.is_excused}
    yeses = {test: _cell_of_its_yes(run.walk) for test, run in runs.items() if run.answer}
    elsewhere = {test: cell for test, cell in yeses.items() if runs[test].walk.arrival is None}
    exits = sorted(set(filter(None, elsewhere.values())))
    if not 0 < len(exits) <= _MOST_OTHER_EXITS or yeses == elsewhere:
        return []
    for test, run in runs.items():
        met = run.walk.stood_on.intersection(exits)
        if met != ({elsewhere[test]} if test in elsewhere else set()):
            return []
    for test in elsewhere:
        test.is_excused = True
    return exits


def _cell_of_its_yes(walk: Walk) -> Cell | None:
    calls = walk.calls
    return calls.cells[-1 if walk.is_a_loop or not calls.first_trues else calls.first_trues[-1]]


def excuse_counts_beyond_a_cap(tests: list[Test]) -> list[str]:
    """Excuse counts of paths that all stop short at one number, and return a sentence if so."""
    counts = {test: len(test.run.walk.arrivals) for test in tests if test.run}
    failed = [test for test in counts if test.faults]
    cap = max(counts.values(), default=0)
    for test in failed:
        board = test.run and test.run.board
        is_a_count = [fault.code for fault in test.faults] == ["wrong-count"]
        right = is_a_count and board and board.count_paths(board.moves or FOUR_WAYS)
        if not 1 < counts[test] == cap < (right or 0):
            return []
    for test in failed:
        test.is_excused = True
    return [f"It stops at {cap} paths, which we took to be its rule."] * bool(failed)


def excuse_if_only_for_squares(wide: list[Test], tall: list[Test], is_exit_marked: bool) -> None:
    """Excuse the tests on oblong mazes, if the program is written for square ones.

    With one number for both bounds, it fails in one way on wide mazes and in another on tall ones.
    If it stops short in the same way on both, it has two numbers, and has swapped them. It has
    two as well if it finds an exit that is known only by its corner.
    """
    codes = [{fault.code for test in tests for fault in test.faults} for tests in (wide, tall)]
    is_swapped = codes[0] & codes[1] and all(map(_keeps_to_a_square, wide + tall))
    finds_the_corner = not is_exit_marked and any(map(_says_yes_at_the_exit, wide + tall))
    if any(codes) and not (is_swapped or finds_the_corner):
        for test in wide + tall:
            test.is_excused = True


def _says_yes_at_the_exit(test: Test) -> bool:
    run = test.run
    if not run or test.faults or run.walk.arrival is None:
        return False
    return bool(run.answer or run.given.path) and not (run.board and run.board.exit_lines)


def _keeps_to_a_square(test: Test) -> bool:
    """Whether the search sets out, but gets no further than its maze's shorter side."""
    side = min(test.maze.rows, test.maze.cols)
    cells = test.run.walk.gone_on_from if test.run else ()
    return test.has_set_out and all(max(cell) <= side for cell in cells)


def says_yes_only_elsewhere(tests: list[Test]) -> bool:
    """Whether the program seems to say yes wrongly, and never says it at our idea of its exit."""
    if not any(fault.code == "wrong-answer" for test in tests for fault in test.faults):
        return False
    walks = [test.run.walk for test in tests if test.run and test.run.answer]
    for walk in (each for each in walks if each.arrival is not None):
        cells = filter(None, (walk.calls.cells[call] for call in walk.calls.first_trues))
        is_told_by_true = walk.calls.first_trues and not walk.is_a_loop
        if not is_told_by_true or (walk.board and any(map(walk.board.is_beside_finish, cells))):
            return False
    return bool(walks)


def breaks_some_walls(own: Walk, tests: list[Test]) -> bool:
    """Whether the program may go through walls by a rule, such as "one at most" or "at a cost".

    Then walls still stop it somewhere, or it keeps a count. And unlike a program with one wrong
    test, it breaks them in more than one direction.
    """
    runs = [test.run for test in tests if test.run]
    through = [run.walk for run in runs if any(f.code == "through-wall" for f in run.faults)]
    is_stopped = any(run.walk.arrival is None and not run.walk.calls.stack for run in runs)
    counts = own.has_a_counter or type(own.reported.result) in (int, float)
    if not (through and (is_stopped or counts)):
        return False
    return own.is_a_loop or len(set().union(*map(_steps_into_walls, through))) > 1


def hidden_obstacles(tests: list[Test]) -> list[Cell]:
    """Return cells that explain each path that it misses, as a list of traps would.

    It never enters them, from any side. Unlike a wrong bound, they do not stop it going round.
    """
    walks = {test: test.run.walk for test in tests if test.run and test.counts}
    failed = [test for test in walks if test.faults]
    if not failed or any(test.faults[0].code != "wrong-answer" for test in failed):
        return []
    starts = {test.maze.start for test in walks}
    entered = starts.union(*(walk.gone_on_from for walk in walks.values()))
    avoided = {
        near
        for test in failed
        for cell in walks[test].gone_on_from
        for near in neighbours(cell)
        if near not in entered and near != test.maze.finish and not test.maze.is_wall(near)
    }
    explains = not any(avoided.isdisjoint(test.route()) for test in failed)
    is_no_bound = (_goes_round(cell, avoided, entered - starts) for cell in avoided)
    return sorted(avoided) if explains and all(is_no_bound) else []


def _goes_round(cell: Cell, avoided: set[Cell], entered: set[Cell]) -> bool:
    """Whether a search gets past this cell in its row or its column, or avoids a corner alone."""
    row, col = cell
    across = {c > col for r, c in entered if r == row}
    down = {r > row for r, c in entered if c == col}
    is_alone = not any(touches(cell, other) for other in avoided - {cell})
    return max(len(across), len(down)) == 2 or bool(across and down and is_alone)


def _steps_into_walls(walk: Walk) -> set[Cell]:
    """Return each move, as (down, right), that took a recursion into a wall that it then left."""
    cells, callers = walk.calls.cells, walk.calls.callers
    return {
        (there[0] - here[0], there[1] - here[1])
        for call in walk.calls.movers[1:]
        if (here := cells[callers[call]]) and (there := cells[call])
        if walk.board and walk.board.is_wall(there)
    }


def stops_at(old_finish: Cell, test: Test) -> bool:
    """Whether the program says yes at its own maze's exit, though this maze has another."""
    if not test.run or old_finish in (test.maze.start, test.maze.finish):
        return False
    calls = test.run.walk.calls
    is_far = distance(old_finish, test.maze.finish) > 1
    return is_far and any(calls.cells[call] == old_finish for call in calls.first_trues)


def misplaces_the_start(old_start: Cell, test: Test) -> bool:
    """Whether the search begins neither at this maze's start, nor where it does in its own maze.

    A program may have a fixed start. This one has looked for its start, and got it wrong.
    """
    first = (test.run.walk.first_cell if test.run else None) or old_start
    is_wrong = [fault.code for fault in test.faults] == ["wrong-start"]
    return is_wrong and distance(first, old_start) > 1


def gives_up_beside_the_exit(test: Test) -> bool:
    """Whether the search goes from this maze's start to the cell before its exit, and says no.

    A program that is written for other ends, or for another size, does not get so far.
    """
    run = test.run
    if not (run and run.answer is False and run.walk.arrival is None):
        return False
    is_a_plain_no = [fault.code for fault in test.faults] == ["wrong-answer"]
    return is_a_plain_no and run.walk.first_cell == test.maze.start and run.walk.may_have_seen_exit


def _stops_short(test: Test) -> bool:
    """Whether the program crashed, ran off the grid, never ended or wrongly said "no path"."""
    codes = _PLAIN_FAULTS if test.run and test.run.answer else (*_PLAIN_FAULTS, "wrong-answer")
    return any(fault.code in codes for fault in test.faults)
