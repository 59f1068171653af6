"""Long work, a slice in each frame."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.jobs import Job, T, Work

_WORK_TIME = 0.012  # seconds of each frame
_CHORE_TIME = 0.004
_TIDYING = "Tidying"


@dataclass(frozen=True)
class Task:
    label: str
    job: Job[Any]
    then: Callable[[Any], object]


class Tasks:
    def __init__(self) -> None:
        self.current: Task | None = None  # the user is waiting for this one
        self._chores: list[Task] = []  # and not for these

    @property
    def is_busy(self) -> bool:
        return self.current is not None or any(chore.label == _TIDYING for chore in self._chores)

    def start(self, label: str, work: Work[T], then: Callable[[T], object]) -> None:
        """Replace the current task. Work that is quick is done before this returns."""
        self.cancel()
        self.current = Task(label, Job(work), then)
        self._advance_current()

    def tidy(self, work: Work[None]) -> None:
        self._chores.append(Task(_TIDYING, Job(work), lambda _: None))

    def wait_for(self, work: Work[T], then: Callable[[T], object]) -> None:
        """For something that may never come."""
        self._chores.append(Task("Waiting", Job(work), then))

    def cancel(self) -> None:
        if task := self.current:
            self.current = None
            task.job.cancel()

    def advance(self) -> bool:
        """Answer whether there is anything new to draw."""
        changed = self.current is not None
        self._advance_current()
        if self._chores:
            chore = self._chores.pop(0)
            if chore.job.run(_CHORE_TIME):
                chore.then(chore.job.result)
                return True
            self._chores.append(chore)
        return changed

    def _advance_current(self) -> None:
        if task := self.current:
            self.current = None  # so that a task that fails is gone
            if task.job.run(_WORK_TIME):
                task.then(task.job.result)
            else:
                self.current = task
