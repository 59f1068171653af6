"""Reviews a program: runs it, follows each search (a "run") in it, and looks for faults."""

from collections import defaultdict, deque
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.coach.diagnosis.answer import Terms
from game.coach.diagnosis.problems import NO_DISPLAY, lacked_something, problem_of
from game.coach.diagnosis.run import Run
from game.coach.following.given import follow_again, follow_on_maze
from game.coach.following.own_grid import follow
from game.coach.following.pictures import is_drawn_across
from game.coach.following.printed import TRACE, Printout, read_trace
from game.coach.following.recording import listing_of
from game.coach.following.walk import Walk
from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.language import ProgramError
from game.coach.running.program import Launch, Program
from game.coach.running.transcript import Code, Ending, Transcript
from game.jobs import Work
from game.maze.errors import BacktrackError, MazeError
from game.maze.model import Maze
from game.maze.reading.sheet import NO_HINTS, Hints
from game.replay.listing import Listing
from game.text import decode_text

NO_FAULTS, FAULTS, NOT_FOLLOWED = range(3)
_NO_ENDING = Ending()
_SMALL_FILE = 1 << 20  # bytes


class Review:
    """Runs a program, and looks for faults in each search that the program makes.

    Each search is added to `runs` as it ends, while `work` goes on. `terms` are the program's
    conventions, such as its moves, if they are known.
    """

    def __init__(
        self,
        program: Program,
        launch: Launch,
        hints: Hints = NO_HINTS,
        terms: Terms | None = None,
    ) -> None:
        self.program, self.launch, self.hints = program, launch, hints
        self.is_a_maze: bool | None = None  # if the user has said whether its grid is one
        self._terms = terms
        self._child: Child | None = None
        self._earlier: list[Transcript] = []  # from before it was started again, to press its keys
        self._across: dict[object, bool] = {}  # by search
        self._followed = 0  # how many of the transcript's runs
        self.runs: list[Run] = []
        self.problem: BacktrackError | None = None
        self.prompt: str | None = None  # while it waits for `answer`
        self.typed = ""
        self.lacked_input = False  # it asked for more than there was
        self.done = False
        self._transcript = Transcript(Code(program.language, program.path))
        self._answers: deque[str | None] = deque(launch.input.splitlines())

    @staticmethod
    def of_trace(name: str, text: str, maze: Maze) -> "Work[Review]":
        review = Review(Program(name, Path(name), TRACE), Launch.solver(maze))
        review._transcript = yield from read_trace(name, text, maze)
        yield from review._conclude()
        return review

    @staticmethod
    def of_solver(solver: Program | Printout, maze: Maze, detail: bool = True) -> "Work[Review]":
        """Run a solver on our maze, and return a Review that has one run or else a `problem`."""
        if isinstance(solver, Printout):
            return Review.of_trace(solver.name, solver.text, maze)
        return Review(solver, Launch.solver(maze, detail)).work()

    @property
    def output(self) -> str:
        return self._transcript.output

    @property
    def code(self) -> Code:
        return self._transcript.code

    @property
    def opened(self) -> list[str]:
        """The names of the files that the program tried to read."""
        return self._transcript.opened

    @property
    def ending(self) -> Ending | None:
        return self._transcript.ending

    @property
    def is_waiting(self) -> bool:
        """Whether the program is waiting for a click or a key press in a window that it opened."""
        return self._transcript.is_waiting

    @property
    def listing(self) -> Listing | None:
        return listing_of(self._transcript.code)

    @property
    def files(self) -> list[Path]:
        """The files to watch, since saving any of them should run the program again."""
        path = self.program.path
        folder = path if path.is_dir() else path.parent
        found = [folder / source.name for source in self._transcript.code.sources]
        if isinstance(self.problem, ProgramError):
            found += self.problem.files
        return list(dict.fromkeys(file for file in (path, *found) if file.is_file()))

    @property
    def main_run(self) -> Run | None:
        """The run to show first, preferably one with faults, or None if there are no runs."""
        return max(self.runs, key=_interest, default=None)

    @property
    def status(self) -> int:
        if any(run.faults for run in self.runs):
            return FAULTS
        main = self.main_run
        return NO_FAULTS if main and main.followed and not main.limit else NOT_FOLLOWED

    def answer(self, line: str | None) -> None:
        """Give the program a line of input, or None to say that there is no more."""
        self._answers += [None] if line is None else line.splitlines() or [""]
        self.prompt = None

    def work(self, child: Child | None = None, asks: bool = False) -> "Work[Review]":
        """Run the program, look for faults in its searches, and return this review.

        With `asks`, wait for a call to `answer` when the program's input runs out.
        """
        is_confined = self.launch.maze is not None
        try:
            with nullcontext(child) if child else Child(self.program, None, is_confined) as used:
                self._child = used
                self._transcript = yield from used.start(self.launch)
                try:
                    yield from self._listen(used, asks)
                finally:
                    used.abandon(self._transcript)
                if self.ending and self.ending.unpressed:
                    yield from self._press(asks)
        except MazeError as error:
            error.source = error.source or self.program.name
            self.problem, self.done = error, True
        else:
            yield from self._conclude()
        return self

    def stop(self, unpressed: bool = False) -> None:
        """End a program that is only waiting for input in a window that it opened.

        The runs so far are kept. With `unpressed`, the program is instead started again, and we
        press its buttons.
        """
        self._transcript.end(Ending(last=True, unpressed=unpressed))

    def correct(
        self, hints: Hints, shown: Run | None = None, is_a_maze: bool | None = None
    ) -> Work[None]:
        """Judge the runs again, using the user's corrections, such as which symbol is the wall.

        The user may also name the exit, or say whether the grid is a maze at all.
        """
        self.hints, self.is_a_maze = hints, is_a_maze
        for number, run in enumerate(list(self.runs)):
            if not run.walked_given and (not shown or is_same_maze(run, shown)):
                walk = yield from follow(run.walk.reported, run.walk.code, hints, is_a_maze)
                self.runs[number] = self._judge(walk, run.ending) if walk else run

    def why_it_ended(self) -> BacktrackError:
        return problem_of(self._transcript, self.launch.limits(), self.program.name)

    def confined_copy(self) -> Child:
        """Return a child process for a temporary copy of the program, to protect the real files."""
        assert self._child
        return self._child.confined_copy([*self._earlier, self._transcript])

    def texts_read(self) -> dict[str, str]:
        """Return a dict from the name of each small file that the program opened to its text."""
        assert self._child
        paths = {name: self._child.path_of(name) for name in self._transcript.opened}
        small = (
            item
            for item in paths.items()
            if item[1].is_file() and item[1].stat().st_size < _SMALL_FILE
        )
        return {name: decode_text(path.read_bytes()) for name, path in small}

    def _press(self, asks: bool) -> Work[None]:
        """Run a temporary copy of the program, in which we can safely press keys and buttons."""
        self._answers.extendleft(reversed(self.typed.splitlines()))
        self.runs, self.typed, self._followed = [], "", 0
        with self.confined_copy() as child:
            self._earlier.append(self._transcript)
            self._transcript = yield from child.start(self.launch)
            yield from self._listen(child, asks)

    def _listen(self, child: Child, asks: bool) -> Work[None]:
        transcript = self._transcript
        while not transcript.ending:
            child.listen(transcript)
            if not (self.launch.maze or transcript.ending):
                self.runs += map(self._judge, (yield from self._follow_new()))
            if transcript.is_asking and (self._answers or not asks):
                line = self._answers.popleft() if self._answers else None
                self.typed += "" if line is None else f"{line}\n"
                self.lacked_input |= line is None
                child.answer(transcript, line)
            elif transcript.is_asking:
                self.prompt = transcript.output.rstrip("\n").rpartition("\n")[2]
            yield 0.0

    def _follow_new(self) -> Work[list[Walk]]:
        transcript, walks = self._transcript, []
        for reported in transcript.runs[self._followed : transcript.settled]:
            self._followed += 1
            follow_it = partial(follow, reported, transcript.code, self.hints, self.is_a_maze)
            if (walk := (yield from follow_it())) and self._is_kept_across(walk):
                reported.turn_across()
                walk = yield from follow_it()
            if walk:
                walks.append(walk)
            else:
                transcript.ignored.add(reported.number)
        return walks

    def _is_kept_across(self, walk: Walk) -> bool:
        """Whether the search's table is `maze[x][y]`, to judge by its file and what it prints."""
        board, search = walk.board, walk.function.full_name
        if not (board and board.is_searched and board.walls) or board.symbols.is_across:
            return False
        if search not in self._across:
            texts = self.output, *self.texts_read().values()
            self._across[search] = is_drawn_across(board, texts)
        return self._across[search]

    def _conclude(self) -> Work[None]:
        transcript, launch = self._transcript, self.launch
        ending = transcript.ending or _NO_ENDING
        if launch.maze and not ending.unloaded:
            like = self._terms.like if self._terms else None
            if like and not (like.board and like.board.is_given):
                walk = yield from follow_again(transcript, launch.maze, like)
            else:
                walk = yield from follow_on_maze(transcript, launch, launch.maze, like)
            if walk:
                self.runs.append(self._judge(walk, ending if self._blames(walk) else None))
        if not self.runs or not self.runs[-1].walked_given:
            yield from self._conclude_own_runs(ending)
            yield from self._put_false_starts_on_their_board()
            self._note_searches_on_old_marks()
        error = ending.error
        is_unexplained = (
            error
            and error.kind != NO_DISPLAY
            and error.cause != protocol.NO_INPUT
            and not any(run.faults or (run.ending.error and error.raised) for run in self.runs)
        )
        if not self.runs or is_unexplained:
            self.problem = self.why_it_ended()
        self.done = True

    def _conclude_own_runs(self, ending: Ending) -> Work[None]:
        """Judge the program's remaining runs, and blame any crash or exceeded limit on one run.

        That is the run which was interrupted, or else the last run.
        """
        new = yield from self._follow_new()
        walks = [*(run.walk for run in self.runs), *new]
        cut_off = [walk for walk in walks if walk.calls.stack and not walk.calls.raised]
        last = next(iter(cut_off or walks[-1:]), None)
        is_bad = ending.error or ending.limit or ending.death
        for number, walk in enumerate(walks):
            is_blamed = walk is last and is_bad and self._blames(walk)
            if is_blamed or number >= len(self.runs):
                self.runs[number : number + 1] = [self._judge(walk, ending if is_blamed else None)]

    def _put_false_starts_on_their_board(self) -> Work[None]:
        """Take a run of one call for work on a board, if its function's longer runs all are.

        A word search gives up at once on most cells, just as a maze search might.
        """
        kinds: dict[str, set[str | None]] = defaultdict(set)
        for run in self.runs:
            kinds[run.walk.function.full_name].update([run.kind] * (run.calls > 1))
        for number, run in enumerate(list(self.runs)):
            if run.kind == "recursion" and kinds[run.walk.function.full_name] == {"board"}:
                walk = yield from follow(run.walk.reported, run.walk.code, self.hints, False)
                self.runs[number] = self._judge(walk, run.ending) if walk else run

    def _note_searches_on_old_marks(self) -> None:
        """Note a search that is asked the same again, on the marks that it has just left."""
        by_start: dict[object, list[Run]] = defaultdict(list)
        for run in self.runs:
            by_start[run.walk.function.search, run.walk.first_cell].append(run)
        for first, second in (runs for runs in by_start.values() if len(runs) == 2):
            has_found = first.solved and first.answer is not False
            if has_found and second.walk.reported.repeats(first.walk.reported):
                second.walk.is_on_old_marks = True
                second.judge(second.terms)

    def _blames(self, walk: Walk) -> bool:
        """Whether this search is to blame for the way that the program ended.

        It is not to blame for missing input, for a failure to draw, or for a later search.
        """
        ending = self._transcript.ending
        if not ending or self.launch.call:
            return True
        rivals = self._terms.rivals if self._terms else frozenset()
        has_gone_on = self._transcript.next_search(walk.reported, rivals)
        is_over = (has_gone_on or ending.stand_ins) and not walk.calls.stack
        return not (is_over or lacked_something(ending, self.program.language))

    def _judge(self, walk: Walk, ending: Ending | None = None) -> Run:
        ending = ending or _NO_ENDING
        if walk.reported.error:  # which the program has lived through
            ending = replace(ending, error=walk.reported.error)
        terms = self._terms if walk.board and walk.board.is_given else None
        return Run(walk, self._transcript, self.launch, ending, terms)


def is_same_maze(one: Run, other: Run) -> bool:
    return bool(one.board and other.board and one.board.grid == other.board.grid)


def _interest(run: Run) -> tuple[bool, ...]:
    is_a_search = run.solved is not None and run.calls > 1
    return (
        bool(run.faults),
        bool(run.tested),
        bool(run.verdict),
        is_a_search,
        not run.followed,
        bool(run.board),
    )
