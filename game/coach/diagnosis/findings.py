"""The mistakes that the coach can name."""

from dataclasses import dataclass

from game.coach.following.walk import Walk

IGNORED_RETURN = "ignored-return"
NEVER_MARKS = "never-marks"
OFF_EDGE = "off-edge"
THROUGH_WALL = "through-wall"
DEAD_ENDS_MARKED = "dead-ends-marked"
WRONG_ANSWER = "wrong-answer"
WRONG_START = "wrong-start"
CRASH = "crash"
TOO_SLOW = "too-slow"
NO_RECURSION = "no-recursion"
# These are only ever advice.
UNMARKS = "unmarks"
SEARCHES_ON = "searches-on"
SHARED_DEFAULT = "shared-default"
SLIP = "slip"
TOO_DEEP = "too-deep"


@dataclass(frozen=True)
class Finding:
    """A fault has evidence. Advice is about what is right but wasteful or fragile."""

    code: str
    message: str
    source: str = ""  # the file's name
    line: int = 0  # 0 if no one line is to blame
    moment: int = 0
    advice: bool = False
    traceback: str = ""

    def __str__(self) -> str:
        return f"{self.code}{f', line {self.line}' if self.line else ''}: {self.message}"


def finding(
    walk: Walk, code: str, message: str, place: int, moment: int, advice: bool = False
) -> Finding:
    return Finding(code, message, *walk.code.locate(place), moment, advice)


def at_call(walk: Walk, call: int, code: str, message: str, advice: bool = False) -> Finding:
    return finding(walk, code, message, walk.calls.places[call], walk.calls.began[call], advice)


def at_return(walk: Walk, call: int, code: str, message: str, advice: bool = False) -> Finding:
    calls = walk.calls
    place = calls.end_places[call] or calls.places[call]
    return finding(walk, code, message, place, calls.ended[call] or calls.moments, advice)
