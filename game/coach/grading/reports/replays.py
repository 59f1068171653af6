"""The commands that replay a failure, as this system's shell must be given them."""

import re
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from game.coach.grading.assignment import USUAL_CALL
from game.coach.grading.grades import Grade, Remark
from game.coach.grading.handover import Handover
from game.coach.grading.suite import Case
from game.coach.running.program import Symbols

# No quoting keeps these from both cmd.exe and PowerShell.
_EXPANDED_ON_WINDOWS = frozenset('$`%!"“”„')


@dataclass(frozen=True)
class Replays:
    options: tuple[str, ...] = ()  # those with which the teacher stated the assignment

    def for_teacher(self, grade: Grade, remark: Remark) -> str:
        if not (remark.case and grade.handover):
            return ""
        submission, program = grade.submission, grade.submission.source
        is_on_disk = submission.program == Path(program)
        if is_on_disk and _is_usual(grade.handover) and _is_plain(program):
            return _by_solver(remark.case, program)
        student = f"--student={submission.id or submission.plain_name}"
        return self._by_grader(remark.case, _as_path(submission.origin), student)

    def for_student(self, grade: Grade, remark: Remark) -> str:
        """To be run in the folder of their own file."""
        if not (remark.case and grade.handover and remark.case.name.startswith("suite:")):
            return ""
        program = PurePosixPath(grade.handover.entry).name
        if not _is_plain(program):
            return ""
        if _is_usual(grade.handover):
            return _by_solver(remark.case, program)
        return self._by_grader(remark.case, _as_path(program))

    def _by_grader(self, case: Case, *whose: str) -> str:
        maze_options = [option for option in case.options if option not in self.options]
        return command_line(
            ["grade", *whose, *self.options, f"--replay={case.name}", *maze_options]
        )


def _by_solver(case: Case, program: str) -> str:
    return command_line([_as_path(case.name), *case.options, "--solver", _as_path(program)])


def _is_usual(handover: Handover) -> bool:
    return (handover.call, handover.symbols) == (USUAL_CALL, Symbols())


def _is_plain(name: str) -> bool:
    return name.isprintable() and (sys.platform != "win32" or _EXPANDED_ON_WINDOWS.isdisjoint(name))


def _as_path(name: str) -> str:
    return f"./{name}" if name.startswith("-") else name


def command_line(arguments: list[str], platform: str = sys.platform) -> str:
    quote = _quoted_for_windows if platform == "win32" else shlex.quote
    return " ".join(["python", "-m", "game", *map(quote, arguments)])


def _quoted_for_windows(argument: str) -> str:
    """Double quotes serve both cmd.exe and PowerShell."""
    if re.fullmatch(r"[\w.][\w+:./\\-]*|-[\w=-]+", argument):
        return argument
    # Backslashes are doubled only before a quote, and a quote is doubled too.
    return '"' + re.sub(r'(\\*)("|$)', lambda end: 2 * end[1] + 2 * end[2], argument) + '"'
