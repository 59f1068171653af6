"""Runs long work a little in each frame, so that the window keeps responding."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.jobs import Job, T, Work

_WORK_TIME = 0.012  # seconds of each frame
_CHORE_TIME = 0.004
_TIDYING = "Tidying"


class Task(NamedTuple):
    label: str
    job: Job[Any]
    then: Callable[[Any], object]


class Tasks:
    def __init__(self) -> None:
        self.current: Task | None = None  # the user is waiting for this one
        self.background: list[Task] = []  # these go on, in turn, whatever the user does
        self._chores: list[Task] = []  # and nobody sees these

    @property
    def is_busy(self) -> bool:
        return self.shown is not None or any(chore.label == _TIDYING for chore in self._chores)

    @property
    def shown(self) -> Task | None:
        """The task whose progress bar is on the screen, if any."""
        return self.current or next(iter(self.background), None)

    def start(self, label: str, work: Work[T], then: Callable[[T], object]) -> None:
        """Start `work` in place of the current task, and pass its result to `then` when done.

        Work that is quick is done before this method returns.
        """
        self.cancel()
        self.current = Task(label, Job(work), then)
        self._advance_current()

    def start_in_background(self, label: str, work: Work[T], then: Callable[[T], object]) -> None:
        self.background.append(Task(label, Job(work), then))
        self._advance_background()

    def finish_background(self) -> Work[bool]:
        """Run the background tasks to their end. Return whether all of them succeeded."""
        tasks = list(self.background)
        while self.background:
            yield self.background[0].job.progress
            self._advance_background()
        return all(task.job.done for task in tasks)

    def tidy(self, work: Work[None]) -> None:
        self._chores.append(Task(_TIDYING, Job(work), lambda _: None))

    def wait_for(self, work: Work[T], then: Callable[[T], object]) -> None:
        """Run the generator `work` with no progress bar, and pass its result, if any, to `then`."""
        self._chores.append(Task("Waiting", Job(work), then))

    def cancel(self) -> None:
        if task := self.current:
            self.current = None
            task.job.cancel()

    def cancel_shown(self) -> None:
        if self.current:
            self.cancel()
        elif self.background:
            self.background.pop(0).job.cancel()

    def cancel_all(self) -> None:
        while self.shown:
            self.cancel_shown()

    def advance(self) -> bool:
        """Run the tasks for a short time. Return whether there is anything new to draw."""
        changed = self.shown is not None
        self._advance_current()
        if self.background:  # tidying must wait, or it might discard a run that is being exported
            self._advance_background()
        elif self._chores:
            chore = self._chores.pop(0)
            if chore.job.run(_CHORE_TIME):
                chore.then(chore.job.result)
                return True
            self._chores.append(chore)
        return changed

    def _advance_current(self) -> None:
        if task := self.current:
            self.current = None  # so that a task that fails is gone
            if not _advance(task):
                self.current = task

    def _advance_background(self) -> None:
        if self.background and not _advance(task := self.background.pop(0)):
            self.background.insert(0, task)


def _advance(task: Task) -> bool:
    if task.job.run(_WORK_TIME):
        task.then(task.job.result)
    return task.job.done
