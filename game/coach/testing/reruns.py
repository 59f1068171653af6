"""Runs a program again on its own maze, to learn what its tests will need to know."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace

from game.coach.diagnosis.review import Review, is_same_maze
from game.coach.diagnosis.run import Run
from game.coach.following.board import FOUR_WAYS, FollowedBoard
from game.coach.following.exits import is_a_corner
from game.coach.following.passes import kind_of_frontier
from game.coach.running.child import Child
from game.coach.running.language import Limits
from game.coach.running.program import Launch
from game.coach.testing.mazes import corridors_by_the_edges
from game.coach.testing.swapping import Swapper
from game.coach.testing.tests import UntestableError, route_through
from game.jobs import Work
from game.maze.directions import distance, neighbours
from game.maze.model import Maze
from game.replay.algorithm import Holds

_SMALLEST_GENERATED = 15  # open cells; a smaller maze may be perfect by chance


@dataclass
class Reruns:
    """Repeats the search `wanted` of a program's first `review`, in a confined `child`."""

    review: Review
    wanted: Run
    child: Child
    launch: Launch

    def run(self, launch: Launch) -> Work[tuple[Run, Limits]]:
        """Run the program, and return its run of the search being tested.

        Also return the time, calls and depth that the rest of the program needs.
        """
        began, wanted = time.monotonic(), self.wanted
        review = Review(self.child.program, launch, self.review.hints)
        review.is_a_maze = self.review.is_a_maze
        yield from review.work(self.child)
        runs = [run for run in review.runs if run.search == wanted.search]
        if not runs:
            cause = f": {review.problem.cause}" if review.problem else ""
            raise UntestableError(f"a confined copy of it did not get to its search{cause}")
        own = min(runs, key=lambda run: run.walk.reported.number != wanted.walk.reported.number)
        _note_other_searches(own, review)
        if own.walk.frontier:
            own.walk.takes_the_best = kind_of_frontier(own.walk) is Holds.PRIORITY_QUEUE
        others = [run for run in review.runs if run is not own and not run.limit]
        return own, Limits(
            seconds=2 + 2 * (time.monotonic() - began) * (not own.limit),
            calls=2 * sum(len(run.walk.calls) for run in others),
            depth=max((run.depth for run in others), default=0),
        )

    def confirm_exit(self, own: Run) -> Work[FollowedBoard]:
        """Return the run's board with its exit confirmed, or raise UntestableError."""
        board = own.board
        assert board
        if not board.finish_is_sure and (seen := (yield from self._without_walls(own, board))):
            ends_there = own.walk.is_a_loop and own.walk.arrival == len(own.walk.calls) - 1
            is_same = seen.finish == board.finish and (own.solved or ends_there)
            if seen.finish_is_sure or is_same:
                # A straight walk across the room may hide a side that its own maze has shown.
                lines = seen.exit_lines or (board.exit_lines if is_same else frozenset())
                board = replace(board, finish=seen.finish, finish_is_sure=True)
                board = replace(board, exit_lines=lines, exit_cells=seen.exit_cells)
        if not board.finish or not (board.finish_is_sure or own.faults):
            raise UntestableError("we could not tell where its exit is")
        if distance(board.start, board.finish) <= 1:
            raise UntestableError("there is no room for a wall between its start and its exit")
        if len(board.exit_lines) == 1 and (yield from self._walks_along_its_exit_line(own, board)):
            board = replace(board, exit_lines=frozenset())
        own.walk = replace(own.walk, board=board)
        own.judge(own.terms)
        return board

    def makes_perfect_mazes(self, board: FollowedBoard) -> Work[bool]:
        """Whether the program generates its own mazes, each with a path and no loop."""
        cells = board.reach(FOUR_WAYS)
        joins = sum(near in cells for cell in cells for near in neighbours(cell)) // 2
        if joins >= len(cells) or board.finish not in cells or len(cells) < _SMALLEST_GENERATED:
            return False
        return (yield from self.makes_random_mazes(board))

    def makes_random_mazes(self, board: FollowedBoard) -> Work[bool]:
        """Whether the program has another maze than this when it is given another seed."""
        other, _ = yield from self.run(replace(self.launch, seed=(self.launch.seed or 0) + 1))
        return bool(other.board and other.board.grid != board.grid)

    def _without_walls(self, own: Run, board: FollowedBoard) -> Work[FollowedBoard | None]:
        """Return what we make of the search in an empty room, where it must come to its exit."""
        swapper = Swapper(own.walk, self.launch)
        plot = swapper.plot()
        room = replace(plot, finish=board.finish or min(plot.free, default=board.start))
        if room.finish == room.start:
            return None
        run = yield from self._explore(swapper, room.maze(set(plot.free)))
        return run.board if run else None

    def _walks_along_its_exit_line(self, own: Run, board: FollowedBoard) -> Work[bool]:
        """Whether the search follows a corridor along the side that ends in its exit's corner.

        If it does, that side is no exit, and its test is only a part of `row == 9 and col >= 8`.
        """
        assert board.finish
        if not is_a_corner(board.finish, board.symbols):
            return False
        walk = replace(own.walk, board=replace(board, exit_lines=frozenset()))
        swapper = Swapper(walk, self.launch)
        corridors = corridors_by_the_edges(swapper.plot())
        along = max(
            corridors, key=lambda maze: sum(map(board.is_another_exit, route_through(maze)))
        )
        run = yield from self._explore(swapper, along)
        return bool(run and sum(map(board.is_another_exit, run.walk.stood_on - {board.start})) > 1)

    def _explore(self, swapper: Swapper, maze: Maze) -> Work[Run | None]:
        """Return the search's run among these walls, followed as if the maze were its own."""
        limits = Limits(seconds=5, calls=20_000, depth=200 + 8 * maze.rows * maze.cols)
        with suppress(UntestableError):  # it may be out before we can see that it searches
            run, _ = yield from self.run(
                replace(swapper.launch(maze), maze=None, own_limits=limits)
            )
            return run
        return None


def _note_other_searches(own: Run, review: Review) -> None:
    """Record in the run's walk how to tell it from the program's other searches in a test."""
    searches = [run for run in review.runs if run.kind in ("recursion", "loop")]
    names = frozenset(run.walk.first_function.search for run in searches)
    own.walk.rivals = names - {own.walk.first_function.search}
    earlier = (run for run in searches if run.walk.reported.number < own.walk.reported.number)
    own.walk.forerunners = tuple({run.walk.first_function.full_name: None for run in earlier})
    repeats = [run for run in review.runs if _repeats(own, run)]
    own.walk.rounds = len(repeats)
    if not _may_deepen_by_rounds(own, repeats):
        from_its_start = [run for run in repeats if run.walk.first_cell == own.walk.first_cell]
        own.walk.turn = from_its_start.index(own)


def _repeats(own: Run, run: Run) -> bool:
    """Whether a run is of the same search on the same maze, though it may have given up at once."""
    one, other = (each.walk.reported.grids[own.walk.grid :][:1] for each in (own, run))
    is_on_that_maze = one == other or is_same_maze(run, own)
    return is_on_that_maze and run.walk.function.search == own.walk.function.search


def _may_deepen_by_rounds(own: Run, repeats: list[Run]) -> bool:
    """Whether these runs may all be after one exit, and end with the first to find it.

    If not, the program has other questions about the maze, such as the way to a second goal.
    """
    finish = own.board and own.board.finish
    exits = {run.board.finish for run in repeats if run.board and run.board.finish_is_sure}
    has_gone_on = any(run.solved or finish in run.walk.gone_on_from for run in repeats[:-1])
    return exits <= {finish} and not has_gone_on
