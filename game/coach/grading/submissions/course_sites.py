"""Reads the names that Canvas, Moodle, Blackboard and Brightspace give to students' files."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE = "Canvas", "Moodle", "Blackboard", "Brightspace"

_NAMES = {
    MOODLE: r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?",
    BLACKBOARD: r"(?P<student>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))",
    BRIGHTSPACE: r"(?P<id>\d+)-\d+ - (?P<student>.+?) ?- (?P<time>[^-]*\d{4}[^-]*?)"
    r"(?: - (?P<file>.+))?",
    # Canvas writes a student's name in lower case, or leaves it out if marking is anonymous.
    CANVAS: r"(?:(?P<student>[^\WA-Z]+?)_)??(?P<late>LATE_|late_)?"
    r"(?P<id>(?(student)[1-9]\d*|anon_[^\W_]+))_"
    r"(?:(?P<time>[1-9]\d*)_(?P<file>.+)|(?:text|link)\.html)",
}
_SENT_AGAIN = re.compile(r"(?:-\d{1,3})+(?=(?:\.\w+)+$)")  # Canvas makes maze.py into maze-1.py
_RECEIPT = re.compile(r"Name: (.+) \((.+)\)")


@dataclass(frozen=True)
class Upload:
    """A file or a folder that a course site has named after a student."""

    site: str
    student: str
    id: str
    file: str  # the name that the student gave it; "" for a folder of their files
    late: bool
    order: int  # a later upload has a higher one; 0 if that is not known


def upload_named(name: str) -> Upload | None:
    for site, pattern in _NAMES.items():
        if match := re.fullmatch(pattern, name):
            found = match.groupdict("")
            identity = found.get("id", "")
            file = _SENT_AGAIN.sub("", found["file"]) if site == CANVAS else found["file"]
            order = _order(found.get("time", ""))
            late = bool(found.get("late"))
            return Upload(site, found["student"] or identity, identity, file, late, order)
    return None


def uploads_among(paths: list[Path]) -> dict[Path, Upload]:
    """Pick the paths that a course site such as Canvas named, and read the student from each.

    Canvas numbers each file differently, so cs_101_2_ada.py and cs_101_2_bob.py are not from it.
    """
    uploads = {path: upload for path in paths if (upload := upload_named(path.name))}
    uses = Counter((upload.id, upload.order) for upload in uploads.values())
    return {
        path: upload
        for path, upload in uploads.items()
        if upload.site != CANVAS or uses[upload.id, upload.order] == 1
    }


def named_in_receipt(path: Path) -> tuple[str, str] | None:
    """Return the student's name and user name from Blackboard's receipt file, or None."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        match = _RECEIPT.match(file.readline(500))
    return (match[1], match[2]) if match else None


def _order(time: str) -> int:
    """Return a number for sorting uploads by time, or 0 if `time` cannot be read.

    `time` may be Canvas's file number `9001`, `2026-03-02-10-15-00` or `Mar 2, 2026 915 AM`.
    """
    with suppress(ValueError):
        return int(time.replace("-", ""))
    with suppress(ValueError):
        day, clock, half = time.rsplit(" ", 2)
        when = datetime.strptime(f"{day} {clock:0>4} {half}", "%b %d, %Y %I%M %p")
        return int(f"{when:%Y%m%d%H%M}")
    return 0
