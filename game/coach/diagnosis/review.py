"""A program from end to end: it is run, and each of its recursions is followed and judged."""

from collections import deque
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from game.coach.diagnosis.findings import Finding
from game.coach.diagnosis.problems import NO_DISPLAY, lacked_something, problem_of
from game.coach.diagnosis.run import Run
from game.coach.following.handed_over import follow_on_maze
from game.coach.following.printed import TRACE, Printout, read_trace
from game.coach.following.recording import listing_of
from game.coach.following.walk import Walk, follow_on_own_grid
from game.coach.running.child import Child
from game.coach.running.language import MachineError, ProgramError
from game.coach.running.program import Launch, Program
from game.coach.running.transcript import Code, Ending, Transcript
from game.jobs import Work
from game.maze.errors import MazeError
from game.maze.model import Maze
from game.maze.reading.sheet import NO_HINTS, Hints
from game.replay.listing import Listing

NO_FAULTS, FAULTS, NOT_FOLLOWED = range(3)
_NO_ENDING = Ending()

Examiner = Callable[["Review"], list[Finding]]  # has the last word on a run on a maze of ours


class Review:
    """It can be looked at while `work` goes on: runs are added as they end."""

    def __init__(
        self,
        program: Program,
        launch: Launch,
        hints: Hints = NO_HINTS,
        examiner: Examiner | None = None,
    ) -> None:
        self.program, self.launch, self.hints = program, launch, hints
        self._examiner = examiner
        self.runs: list[Run] = []
        self.problem: MazeError | None = None
        self.prompt: str | None = None  # while it waits for `answer`
        self.typed = ""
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
        """On a maze of ours. Unless it has a `problem`, it has one run."""
        if isinstance(solver, Printout):
            return Review.of_trace(solver.name, solver.text, maze)
        return Review(solver, Launch.solver(maze, detail)).work()

    @property
    def output(self) -> str:
        return self._transcript.output

    @property
    def ending(self) -> Ending | None:
        return self._transcript.ending

    @property
    def is_waiting(self) -> bool:
        """For its user to do something in a window of its own."""
        return self._transcript.is_waiting

    @property
    def listing(self) -> Listing | None:
        return listing_of(self._transcript.code)

    @property
    def files(self) -> list[Path]:
        """Saving one of these should run the program again."""
        path = self.program.path
        folder = path if path.is_dir() else path.parent
        found = [folder / source.name for source in self._transcript.code.sources]
        if isinstance(self.problem, ProgramError):
            found += self.problem.files
        return list(dict.fromkeys(file for file in (path, *found) if file.is_file()))

    @property
    def main_run(self) -> Run | None:
        """The one to show first."""
        return max(self.runs, key=_interest, default=None)

    @property
    def status(self) -> int:
        if any(run.faults for run in self.runs):
            return FAULTS
        main = self.main_run
        return NO_FAULTS if main and main.followed and not main.limit else NOT_FOLLOWED

    def answer(self, line: str | None) -> None:
        """None says that there is no more input."""
        self._answers += [None] if line is None else line.splitlines() or [""]
        self.prompt = None

    def work(self, child: Child | None = None, asks: bool = False) -> "Work[Review]":
        """With `asks`, it waits for `answer` once the launch's own input has run out."""
        is_confined = self.launch.maze is not None
        try:
            with nullcontext(child) if child else Child(self.program, None, is_confined) as used:
                self._transcript = yield from used.start(self.launch)
                try:
                    yield from self._listen(used, asks)
                finally:
                    used.abandon(self._transcript)
                if self.ending and self.ending.unpressed:
                    yield from self._press(used, asks)
        except MachineError:
            raise
        except MazeError as error:
            error.source = error.source or self.program.name
            self.problem, self.done = error, True
        else:
            yield from self._conclude()
        return self

    def stop(self) -> None:
        """End a program that only waits in a window of its own. Its runs stand."""
        self._transcript.end(Ending(last=True))

    def correct(self, hints: Hints, shown: Run | None = None) -> Work[None]:
        """Judge again, with the wall or the exit that the user has pointed out on a run's maze."""
        self.hints = hints
        for number, run in enumerate(list(self.runs)):
            if not run.walked_given and (not shown or _same_maze(run, shown)):
                walk = yield from follow_on_own_grid(run.walk.recursion, run.walk.code, hints)
                self.runs[number] = self._judge(walk, run.ending)

    def _press(self, free: Child, asks: bool) -> Work[None]:
        """Start again on a scratch copy, where it is safe to press its keys and buttons."""
        self._answers.extendleft(reversed(self.typed.splitlines()))
        self.runs, self.typed = [], ""
        with free.confined_copy(self._transcript) as child:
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
                child.answer(transcript, line)
            elif transcript.is_asking:
                self.prompt = transcript.output.rstrip("\n").rpartition("\n")[2]
            yield 0.0

    def _follow_new(self) -> Work[list[Walk]]:
        transcript, walks = self._transcript, []
        for recursion in transcript.recursions[len(self.runs) : transcript.settled]:
            walks.append((yield from follow_on_own_grid(recursion, transcript.code, self.hints)))
        return walks

    def _conclude(self) -> Work[None]:
        transcript, launch = self._transcript, self.launch
        ending = transcript.ending or _NO_ENDING
        if launch.maze and not ending.unloaded:
            walk = yield from follow_on_maze(transcript, launch, launch.maze)
            if walk:
                self.runs.append(self._judge(walk, ending if self._blames(walk) else None))
        if not any(run.walked_given for run in self.runs):
            yield from self._conclude_own_runs(ending)
        elif self._examiner:
            self.runs[-1].findings = self._examiner(self)
        is_unexplained = not any(run.faults for run in self.runs)
        harmless = *self.program.language.no_input, NO_DISPLAY
        if not self.runs or (ending.error and is_unexplained and ending.error.kind not in harmless):
            self.problem = problem_of(transcript, launch.limits(), self.program.name)
        self.done = True

    def _conclude_own_runs(self, ending: Ending) -> Work[None]:
        """The program's ending belongs to the run that it cut off, or else to the last."""
        new = yield from self._follow_new()
        walks = [*(run.walk for run in self.runs), *new]
        cut_off = [walk for walk in walks if walk.calls.stack and not walk.calls.raised]
        last = next(iter(cut_off or walks[-1:]), None)
        is_bad = ending.error or ending.limit or ending.death
        for number, walk in enumerate(walks):
            is_blamed = walk is last and is_bad and self._blames(walk)
            if is_blamed or number >= len(self.runs):
                self.runs[number : number + 1] = [self._judge(walk, ending if is_blamed else None)]

    def _blames(self, walk: Walk) -> bool:
        """Not if the program lacked input or a file, or if it only failed to draw."""
        ending = self._transcript.ending
        if not ending or self.launch.call:
            return True
        is_drawing = ending.stand_ins and not walk.calls.stack
        return not (is_drawing or lacked_something(ending, self.program.language))

    def _judge(self, walk: Walk, ending: Ending | None = None) -> Run:
        return Run(
            walk, self._transcript, self.launch, ending or Ending(error=walk.recursion.error)
        )


def _same_maze(one: Run, other: Run) -> bool:
    return bool(one.board and other.board and one.board.grid == other.board.grid)


def _interest(run: Run) -> tuple[bool, ...]:
    is_a_search = run.solved is not None
    return bool(run.faults), is_a_search and run.calls > 1, not run.followed, bool(run.board)
