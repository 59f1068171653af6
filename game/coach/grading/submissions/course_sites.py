"""The names that Canvas and Moodle give to what a student hands in."""

import re
from dataclasses import dataclass

_MOODLE = re.compile(r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
_CANVAS = re.compile(
    r"(?P<student>\D[^_]*(?:_[^_\d]+)*?)_(?P<late>LATE_|late_)?(?P<id>\d+)_"
    r"(?:(?P<upload>\d+)_(?P<file>.+)|(?:text|link)\.html)"
)
_RESUBMITTED = re.compile(r"(?:-\d{1,3})+(?=(?:\.\w+)+$)")


@dataclass(frozen=True)
class Upload:
    student: str
    id: str
    file: str  # the name that the student gave it; "" for a folder of their files
    late: bool = False
    number: int = 0  # a later upload has a higher one


def upload_named(name: str) -> Upload | None:
    if match := _MOODLE.fullmatch(name):
        return Upload(match["student"], match["id"], match["file"] or "")
    if match := _CANVAS.fullmatch(name):
        file = _RESUBMITTED.sub("", match["file"] or "text.html")
        number = int(match["upload"] or 0)
        return Upload(match["student"], match["id"], file, bool(match["late"]), number)
    return None
