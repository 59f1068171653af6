"""Runs one submission, again and again, confined to its private copy."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.grading.handover import Handover
from game.coach.grading.sources import DATA_SUFFIXES
from game.coach.grading.submissions.helpers import is_about_a_project
from game.coach.grading.submissions.litter import files_under
from game.coach.running.child import Child
from game.coach.running.language import MachineError
from game.coach.running.program import Launch, Program
from game.coach.running.protocol import TIME
from game.jobs import Work
from game.maze.model import Maze

_DISK_FULL = re.compile("No space left on device|Disk quota exceeded|not enough space on the disk")


class Trials:
    """Keeps a child process for each file that is tried."""

    def __init__(self, folder: Path, files_named: list[str], children: ExitStack) -> None:
        self.was_stopped = False  # at one of the limits, in the latest run
        self.has_timed_out = False  # every further try could cost seconds
        self._folder, self._files_named, self._children = folder, files_named, children
        self._files = sorted(files_under(folder))
        self._running: dict[str, Child] = {}
        self._homes: dict[str, Path] = {}

    def child(self, entry: str) -> Child:
        if entry not in self._running:
            program = Program.find(str(self._folder / entry))
            child = Child(program, self._home(entry), confined=True)
            self._running[entry] = self._children.enter_context(child)
        return self._running[entry]

    def run(self, entry: str, launch: Launch) -> Work[Review]:
        child = self.child(entry)
        with self.lending(entry, launch.files):
            review = yield from Review(child.program, launch).work(child)
        if _DISK_FULL.search(f"{review.problem} {[run.faults for run in review.runs]}"):
            raise MachineError("the disk is full")
        limit = review.ending.limit if review.ending else ""
        self.was_stopped = bool(limit)
        self.has_timed_out |= limit == TIME
        return review

    def on_maze(self, handover: Handover, maze: Maze) -> Work[Review]:
        return self.run(handover.entry, handover.launch(maze, detail=False))

    def data_files(self, entry: str) -> list[str]:
        """Those that were handed in, and may hold its mazes."""
        home = self._home(entry)
        return [
            path.relative_to(home).as_posix()
            for path in self._files
            if path.suffix in DATA_SUFFIXES and home in path.parents
            if not is_about_a_project(path)
        ]

    @contextmanager
    def lending(self, entry: str, names: Iterable[str]) -> Iterator[None]:
        """Our maze may be written in these files. Afterwards they are the student's again."""
        paths = [self._home(entry) / name for name in names]
        before = {path: path.read_bytes() for path in paths if path.is_file()}
        yield
        for path in filter(Path.is_file, paths):
            path.unlink()
        for path, content in before.items():
            path.write_bytes(content)

    def _home(self, entry: str) -> Path:
        """Where the student ran it: where the files that it names are, or at the project's top."""
        if entry not in self._homes:
            top = Path(os.path.commonpath([path.parent for path in self._files]))
            folders = [path for path in (self._folder / entry).parents if path.is_relative_to(top)]
            homes = (f for f in folders if any((f / name).is_file() for name in self._files_named))
            self._homes[entry] = next(homes, top)
        return self._homes[entry]


def run_on_our_maze(review: Review) -> Run | None:
    return next((run for run in review.runs if run.walked_given), None)
