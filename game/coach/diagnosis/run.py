"""One top-level call of a program's recursion, followed and judged."""

from bisect import bisect_right
from functools import cached_property

from game.coach.diagnosis.findings import NO_RECURSION, Finding
from game.coach.diagnosis.returns import own_reply
from game.coach.diagnosis.weighing import diagnose
from game.coach.following.grids import ReportedGrid
from game.coach.following.handed_over import grid_of
from game.coach.following.recording import record
from game.coach.following.walk import Walk
from game.coach.running.program import Launch
from game.coach.running.transcript import Ending, Transcript
from game.maze.model import Cell
from game.replay.recording import Recording


class Run:
    def __init__(self, walk: Walk, transcript: Transcript, launch: Launch, ending: Ending) -> None:
        """`ending` is the program's, if that concerns this run; otherwise an empty one."""
        self.walk, self._transcript, self._launch = walk, transcript, launch
        self.board = walk.board
        self.function = walk.function.name
        self.calls = max(len(walk.calls) - walk.is_wrapped, 1)
        self.depth = max(walk.calls.depth - walk.is_wrapped, 1)
        self.solved = walk.solved
        self.followed = bool(walk.position) or not (walk.board or walk.has_unfollowed_grid)
        self.walked_given = bool(walk.board and walk.board.is_ours)
        self.ending, self.limit = ending, ending.limit
        self.answer, self.shown = ending.answer, ending.shown
        if not launch.call and (reply := own_reply(walk)):
            self.answer, self.shown = reply.is_yes, reply.shown
        self.marks = self._marks(ending)
        self.findings = diagnose(walk, ending, launch, self.marks)

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.advice]

    @property
    def advice(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.advice]

    @property
    def is_just_begun(self) -> bool:
        """It has no recursion yet, as in the starter file. That fails, but is no mistake."""
        return [fault.code for fault in self.faults] == [NO_RECURSION] and not self.answer

    @property
    def path(self) -> list[Cell]:
        """From the start to the exit, if it got there."""
        maze, path = self._launch.maze, self.walk.path
        return path[::-1] if maze and self.walked_given and path[:1] == [maze.finish] else path

    @property
    def explored(self) -> int:
        """How many open cells it called on."""
        return self.board.count_open(filter(None, self.walk.calls.cells)) if self.board else 0

    @property
    def output(self) -> str:
        """Up to the next run. The first has what came before it too, so that nothing is lost."""
        first, _, end = self._output_span()
        return self._transcript.output[first:end]

    @property
    def summary(self) -> str:
        if faults := len(self.faults):
            return f"{faults} fault{'s' * (faults > 1)}."
        if self.limit:
            return "It was stopped before it ended, so its answer is not known."
        if self.walk.calls.stack and not self.solved:
            return f"It was cut short by {self.walk.calls.raised or 'the end of the program'}."
        if self.followed and not self.board:
            return "It ran to its end. With no grid, there is no path to judge."
        if self.board and self.followed and len(self.walk.calls) == 1 and self.answer is False:
            return f"It gave up at its start, {self.board.start}, without a recursive call."
        if self.followed and self.board and self.board.question and not self.solved:
            return "No faults were seen, but it may have been misread. " + self.board.question
        if self.followed:
            return "No faults on this maze." if self.solved is not None else "No faults were seen."
        if self.board:
            return "Its answer is right, but its calls could not be followed on the maze."
        return (
            "It seems to walk on a grid, but could not be followed on it, so its path is not "
            "judged. That takes a row and a column, counted in cells, and a table that they index."
        )

    def recording(self) -> Recording[None]:
        return self._recording

    def picture(self, moment: int) -> tuple[list[Cell], set[Cell]]:
        """The cells that are on the stack at a moment, and those that it has gone on from."""
        calls = self.walk.calls
        so_far = calls.movers[: bisect_right(calls.movers, moment, key=calls.began.__getitem__)]
        stack = [cell for call in calls.running_at(moment) if (cell := calls.cells[call])]
        return stack, {cell for call in so_far if (cell := calls.cells[call])}

    @cached_property
    def _recording(self) -> Recording[None]:
        output, (first, began, end) = self._transcript.output, self._output_span()
        return record(self.walk, output[first:began], output[began:end])

    def _output_span(self) -> tuple[int, int, int]:
        """Where its output starts, where the recursion began, and where its output ends."""
        number, end = self.walk.recursion.number, len(self._transcript.output)
        began, following, *_ = *self._transcript.output_breaks[number:], end, end
        if self.walked_given:
            return 0, began, end
        return began if number else 0, began, following

    def _marks(self, ending: Ending) -> set[Cell]:
        """The cells of our maze that hold the path's mark at the end."""
        maze, recursion, mark = self._launch.maze, self.walk.recursion, self._launch.symbols.path
        if not (maze and self.walked_given and mark):
            return set()
        rows = ending.grid
        if not self._launch.call and recursion.grids_after:
            rows = recursion.grids_after[grid_of(maze, recursion, self._transcript) or 0]["rows"]
        grid = ReportedGrid.of({"rows": rows}, self.walk.code.language)
        is_reshaped = (len(grid.rows), grid.cols) != (maze.rows, maze.cols)
        return set() if is_reshaped else set(grid.cells_of(mark))
