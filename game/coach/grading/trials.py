"""Runs one submission, again and again, confined to its private copy."""

import re
from contextlib import ExitStack
from pathlib import Path

from game.coach.diagnosis.review import Review
from game.coach.grading.handover import Handover
from game.coach.running.language import MachineError
from game.coach.running.program import Launch, Program
from game.coach.running.protocol import TIME
from game.coach.running.session import Session
from game.jobs import Work
from game.maze.model import Maze

_DISK_FULL = re.compile("No space left on device|Disk quota exceeded|not enough space on the disk")


class Trials:
    """Keeps a child process for each file that is tried."""

    def __init__(self, folder: Path, children: ExitStack) -> None:
        self.folder = folder
        self.has_timed_out = False  # every further try could cost seconds
        self._children = children
        self._sessions: dict[str, Session] = {}

    def session(self, entry: str) -> Session:
        if entry not in self._sessions:
            session = Session(Program.find(str(self.folder / entry)), self.folder, confined=True)
            self._sessions[entry] = self._children.enter_context(session)
        return self._sessions[entry]

    def run(self, entry: str, launch: Launch) -> Work[Review]:
        session = self.session(entry)
        review = yield from Review(session.program, launch).work(session)
        if _DISK_FULL.search(f"{review.problem} {[run.faults for run in review.runs]}"):
            raise MachineError("the disk is full")
        self.has_timed_out |= any(run.limit == TIME and run.faults for run in review.runs)
        return review

    def on_maze(self, handover: Handover, maze: Maze) -> Work[Review]:
        return self.run(handover.entry, handover.launch(maze, detail=False))
