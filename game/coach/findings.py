"""The mistakes that the coach can name."""

from typing import NamedTuple

IGNORED_RETURN = "ignored-return"
NEVER_MARKS = "never-marks"
OFF_EDGE = "off-edge"
THROUGH_WALL = "through-wall"
DEAD_ENDS_MARKED = "dead-ends-marked"
UNMARKS = "unmarks"
WRONG_ANSWER = "wrong-answer"
CRASH = "crash"
TOO_SLOW = "too-slow"
NO_RECURSION = "no-recursion"


class Finding(NamedTuple):
    code: str
    message: str
    line: int  # in the student's file; 0 if no one line is to blame
    moment: int  # in the trace
    traceback: str = ""

    def __str__(self) -> str:
        return f"{self.code}{f', line {self.line}' if self.line else ''}: {self.message}"
