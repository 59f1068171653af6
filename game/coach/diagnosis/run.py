"""One search made by a student's program, with its answer and the faults found in it."""

from bisect import bisect_right
from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property

from game.coach.diagnosis.answer import Answer, Asked, Terms, read_answer
from game.coach.diagnosis.causes import diagnose
from game.coach.diagnosis.findings import Evidence, Finding
from game.coach.following.board import FOUR_WAYS
from game.coach.following.claims import Claims
from game.coach.following.recording import ground_of, record
from game.coach.following.walk import Walk
from game.coach.running.program import Launch
from game.coach.running.transcript import Ending, Transcript
from game.maze.model import Cell
from game.replay.recording import Recording
from game.replay.trace import GivenPath


class Run:
    """One search, with its answer, its faults and our advice.

    `ending` says how the program ended. It is empty unless that concerns this run.
    """

    def __init__(
        self,
        walk: Walk,
        transcript: Transcript,
        launch: Launch,
        ending: Ending,
        terms: Terms | None,
    ) -> None:
        self.walk, self.launch, self.ending, self._transcript = walk, launch, ending, transcript
        self.function, self.limit = walk.function.name, ending.limit
        self.calls = max(len(walk.calls) - walk.is_wrapped, 1)
        self.depth = max(walk.calls.depth - walk.is_wrapped, 1)
        self.followed = bool(walk.position) or not (walk.has_unfollowed_grid or self.walked_given)
        self.tested = 0  # on how many other mazes
        self.verdict = ""  # what those tests have established, or why there were none
        self._printed: str | None = None
        if not terms and launch.call:
            asked = Asked(four_ways=True, recursion=True, mark=launch.symbols.path)
            terms = Terms(asked, moves=FOUR_WAYS)
        self.judge(terms or Terms())

    def judge(self, terms: Terms) -> None:
        """Set the conventions (`terms`) by which this run's answer is read and its faults found."""
        self.terms = terms
        # A run may first be judged while the program is still printing its answer.
        if (printed := self._transcript.output[self._answer_span()]) != self._printed:
            self._printed, self.claims = printed, Claims(self.walk, printed, self.ending.grid)
        if (board := self.walk.board) and board.moves != terms.moves:
            self.walk = replace(self.walk, board=replace(board, moves=terms.moves))
        self.board = self.walk.board
        for cached in "given", "findings":
            vars(self).pop(cached, None)

    @cached_property
    def given(self) -> Answer:
        """The answer that the program gave."""
        return read_answer(self.walk, self.claims, self.ending, self.terms, bool(self.launch.call))

    @cached_property
    def findings(self) -> list[Finding]:
        return diagnose(Evidence(self.walk, self.ending, self.launch, self.terms, self.given))

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.advice]

    @property
    def advice(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.advice]

    @property
    def answer(self) -> bool | None:
        return self.given.is_yes

    @property
    def shown(self) -> str:
        """The program's yes or no, as it returned or printed it."""
        return self.given.shown

    @property
    def solved(self) -> bool | None:
        return self.walk.solved

    @property
    def kind(self) -> str | None:
        """The kind of run: "recursion" or "loop" on a maze, "board" on another grid, or None."""
        if not self.board:
            return None
        if not self.board.is_searched:
            return "board"
        return "loop" if self.walk.is_a_loop else "recursion"

    @property
    def search(self) -> Hashable:
        """Which of the program's searches this is. Its runs on other mazes have the same value."""
        return self.walk.function.search, self.kind

    @property
    def walked_given(self) -> bool:
        """Whether the run searched a maze that we supplied, and not the program's own maze."""
        return bool(self.walk.board and self.walk.board.is_given)

    @property
    def has_a_window(self) -> bool:
        """Whether the program draws in a window, where the grid can be seen without printing."""
        return bool(self._transcript.ending and self._transcript.ending.stand_ins)

    @property
    def may_share_output(self) -> bool:
        """Whether two paths are printed after this run, and one may be an earlier search's."""
        is_second = self._transcript.follows_silently(self.walk.reported, self.terms.rivals)
        return is_second and self.claims.paths_printed > max(len(self.walk.arrivals), 1)

    @property
    def is_the_last_search(self) -> bool:
        """Whether the program begins no other search of a maze after this one."""
        return not self._transcript.next_search(self.walk.reported, self.terms.rivals)

    @property
    def is_just_begun(self) -> bool:
        """Whether the program has no recursion yet, as in the starter file. That is no mistake."""
        is_empty = self.walked_given and not self.answer and not self.walk.is_a_loop
        return is_empty and [fault.code for fault in self.faults] == ["no-recursion"]

    @property
    def path(self) -> list[Cell]:
        """The path that the program gave or, if none, the cells on the call stack at the exit."""
        maze, path = self.launch.maze, self.given.path or self.walk.path
        return path[::-1] if maze and self.walked_given and path[:1] == [maze.finish] else path

    @property
    def explored(self) -> int:
        """The number of open cells on which the search made a call."""
        return self.board.count_open(filter(None, self.walk.calls.cells)) if self.board else 0

    @property
    def output(self) -> str:
        """What the program printed from the start of this run until the next run.

        The first run also gets whatever was printed before it.
        """
        first, _, end = self._output_span()
        return self._transcript.output[first:end]

    @property
    def summary(self) -> str:
        """A sentence or two for the user on how this run went."""
        return " ".join(self.sum_up()).rstrip()

    def sum_up(self) -> tuple[str, str]:
        """Return how this run went, and the question that we have to ask the user, if any."""
        board, calls = self.board, self.walk.calls
        if faults := len(self.faults):
            return self.verdict or f"{faults} fault{'s' * (faults > 1)}.", ""
        if self.tested:
            return self.verdict, ""
        if self.limit:
            seen = "It was stopped before it ended, so its answer is not known."
        elif calls.stack and not self.solved:
            seen = f"It was cut short by {calls.raised or 'the end of the program'}."
        elif not self.followed and board:
            seen = "Its answer is right, but its calls could not be followed on the maze."
        elif not self.followed:
            seen = (
                "It seems to walk on a grid, but could not be followed on it, so its path is not "
                "judged. That takes a row and a column, counted in cells, and a table that they "
                "index."
            )
        elif not (board and board.is_searched):
            seen = "It ran to its end." + " With no grid, there is no path to judge." * (not board)
        elif len(calls) == 1 and self.answer is False and not self.walked_given:
            seen = f"It gave up at its start, {board.start}, without a recursive call."
        elif board.question and not self.solved:
            return self.verdict or "We may have misread its maze.", board.question
        else:
            seen = (
                "Right on this maze."
                if self.walked_given
                else "Nothing went wrong on its own maze."
            )
        return f"{seen} {self.verdict}".rstrip(), ""

    def recording(self) -> Recording[None]:
        """Return this run's recording for the window to play, with the path the program gave."""
        if self._recording.trace.ground != ground_of(self.walk):  # the tests have found its exit
            del self._recording
        path, flaw = self.given.path, self.given.flaw
        wrong = path.index(flaw[0]) if flaw else None
        self._recording.trace.given_path = GivenPath(path, wrong) if path else None
        return self._recording

    def picture(self, moment: int) -> tuple[list[Cell], set[Cell]]:
        """Return the cells on the call stack at this moment, and the cells moved on from so far."""
        calls = self.walk.calls
        so_far = calls.movers[: bisect_right(calls.movers, moment, key=calls.began.__getitem__)]
        stack = [cell for call in calls.running_at(moment) if (cell := calls.cells[call])]
        return stack, {cell for call in so_far if (cell := calls.cells[call])}

    @cached_property
    def _recording(self) -> Recording[None]:
        output, (first, began, end) = self._transcript.output, self._output_span()
        return record(self.walk, output[first:began], output[began:end])

    def _output_span(self) -> tuple[int, int, int]:
        """Return three indexes into the program's output: (first, began, end).

        `output[first:end]` belongs to this run, and the search itself began at `began`.
        """
        number, end = self.walk.reported.number, len(self._transcript.output)
        breaks = [*self._transcript.output_breaks, end]
        began, ignored = breaks[min(number, len(breaks) - 1)], self._transcript.ignored
        if self.walked_given:
            return 0, began, end
        later = (breaks[n] for n in range(number + 1, len(breaks)) if n not in ignored)
        return 0 if ignored.issuperset(range(number)) else began, began, next(later, end)

    def _answer_span(self) -> slice:
        """Return the slice of the program's output that may hold this run's answer.

        It reaches from the start of this run to the next search of a maze, which has an answer of
        its own.
        """
        if self.terms.shares_output:
            return slice(0, 0)
        transcript, own = self._transcript, self.walk.reported
        later = transcript.next_search(own, self.terms.rivals)
        breaks = [*transcript.output_breaks, len(transcript.output)]
        return slice(breaks[own.number], breaks[later.number if later else -1])
