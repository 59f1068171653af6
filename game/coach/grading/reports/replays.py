"""Writes the shell commands with which a teacher or a student can watch a failed test again."""

import re
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from game.coach.grading.grades import Grade, Remark
from game.coach.grading.handover import Handover
from game.coach.grading.suite import Case
from game.coach.running.program import SOLVE, Symbols
from game.invocation import own_command

# Double quotes do not keep these from every shell.
_EXPANDED = frozenset('$`%!"“”„')


@dataclass(frozen=True)
class Replays:
    options: tuple[str, ...] = ()  # those with which the teacher stated the assignment

    def for_teacher(self, grade: Grade, remark: Remark) -> str:
        if remark.way or not (remark.case and grade.handover):
            return ""
        submission, program = grade.submission, grade.submission.source
        if submission.program and Path(program).is_file() and _is_plain(program):
            return self._of_a_file(program, grade.handover, remark.case)
        student = f"--student={submission.id or submission.plain_name}"
        return self._by_grader(remark.case, _as_path(submission.origin), student)

    def for_student(self, grade: Grade, remark: Remark) -> str:
        """Return the command with which a student can replay a failure, or "" if there is none.

        The student runs it in the folder of their program. Only our built-in mazes can be used.
        """
        program = PurePosixPath(grade.file).name
        if remark.way or not (remark.case and remark.case.name.startswith("suite:")):
            return ""
        return self._of_a_file(program, grade.handover, remark.case) if _is_plain(program) else ""

    def _of_a_file(self, program: str, handover: Handover | None, case: Case) -> str:
        if handover != Handover(Symbols(), SOLVE, is_assigned=True):
            return self._by_grader(case, _as_path(program))
        return command_line([_as_path(case.name), *case.options, "--solver", _as_path(program)])

    def _by_grader(self, case: Case, *whose: str) -> str:
        maze_options = [option for option in case.options if option not in self.options]
        return command_line(
            ["grade", *whose, *self.options, f"--replay={case.name}", *maze_options]
        )


def _is_plain(name: str) -> bool:
    return name.isprintable() and (sys.platform != "win32" or _EXPANDED.isdisjoint(name))


def _as_path(name: str) -> str:
    return f"./{name}" if name.startswith("-") else name


def command_line(arguments: list[str]) -> str:
    return " ".join([own_command(), *map(_quoted, arguments)])


def _quoted(argument: str) -> str:
    """Quote an argument for sh, cmd.exe and PowerShell alike, since a page may be read anywhere."""
    if re.fullmatch(r"[\w.][\w+:./-]*|-[\w=-]+", argument):
        return argument
    if sys.platform != "win32" and ("\\" in argument or not _EXPANDED.isdisjoint(argument)):
        return shlex.quote(argument)
    # Backslashes are doubled only before a quote, and a quote is doubled too.
    return '"' + re.sub(r'(\\*)("|\Z)', lambda end: 2 * end[1] + 2 * end[2], argument) + '"'
