"""Sorts the files, folders and zips that a teacher gives us into one submission for each student.

There is one rule. Each file, folder or zip in a class is one student's, unless a course site has
named several after the same student. Nobody is given a file that lies beside their own.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

from game.coach.grading.submissions.archives import is_zip, names_in, unzip
from game.coach.grading.submissions.course_sites import (
    BLACKBOARD,
    Upload,
    named_in_receipt,
    upload_named,
    uploads_among,
)
from game.coach.grading.submissions.litter import entries_of, files_under
from game.coach.grading.submissions.submission import Submission, files_used, student_named
from game.coach.running.confinement.own_files import is_maze_file, source_name
from game.maze.errors import MazeError

MAX_CLASS_BYTES = 512 << 20

_PAPERWORK = re.compile(
    r"(readme|licen[cs]e|requirements|makefile)(\.txt)?|__init__\.py"
    r"|.*\.(csv|xlsx|json|md|html|toml|cfg|ini|ya?ml|xml|log|lock)",
    re.IGNORECASE,
)


@dataclass
class Roll:
    scratch: Path  # where zips are unpacked
    left_out: frozenset[Path] = frozenset()  # the teacher's own: mazes, marks and feedback
    starters: frozenset[str] = frozenset()  # the names of the starter files
    submissions: list[Submission] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # paperwork, mazes and starter files
    _zips: dict[Path, Path] = field(default_factory=dict)  # by the folder that each became
    _doubts: dict[Path, str] = field(default_factory=dict)  # about files that came out of zips

    def read(self, paths: list[Path]) -> None:
        """Add a submission for each student found in `paths`.

        A folder or a zip usually holds a whole class, and any other file is one student's.
        """
        singles: dict[Path, list[Path]] = defaultdict(list)
        for path in dict.fromkeys(paths):
            if (path.is_dir() or is_zip(path)) and not upload_named(path.name):
                self._read_class(path)
            else:
                singles[path.parent].append(path)
        for first, *others in singles.values():
            if others or upload_named(first.name) or not source_name(first):
                self._read_entries([first, *others])
            else:
                self.submissions.append(Submission.of_program(first))
        namesakes = Counter((each.student, each.id) for each in self.submissions)
        for each in self.submissions:
            if namesakes[each.student, each.id] > 1:
                each.student = each.source

    def _read_class(self, path: Path) -> None:
        if is_zip(path):
            folder = Path(mkdtemp(dir=self.scratch), path.stem)
            self._doubts |= unzip(path, folder, MAX_CLASS_BYTES)
            self._zips[folder] = path
            path = folder
        entries = [entry for entry in entries_of(path) if entry.resolve() not in self.left_out]
        work = [entry for entry in entries if not self._is_passed_over(entry)]
        if len(work) == 1 and self._holds_a_class(work[0]):  # zipping often adds a level
            self.passed_over += [self._source(entry) for entry in entries if entry not in work]
            self._read_class(work[0])
        elif _is_a_java_project(work):
            self._add(path)
        else:
            self._read_entries(entries)

    def _holds_a_class(self, folder: Path) -> bool:
        if not folder.is_dir() or upload_named(folder.name):
            return False
        work = [entry for entry in entries_of(folder) if not self._is_passed_over(entry)]
        if uploads_among(work) or len(_unrelated(work)) > 1:
            return True
        return len(work) == 1 and self._holds_a_class(work[0])

    def _is_passed_over(self, path: Path) -> bool:
        """Tell whether to skip a path: a starter file, paperwork such as a README, or mazes."""
        if upload_named(path.name) or path in self._doubts:
            return False
        if path.is_dir():
            inside = entries_of(path)
            return bool(inside) and all(map(is_maze_file, inside))
        return (
            path.name in self.starters
            or bool(_PAPERWORK.fullmatch(path.name))
            or is_maze_file(path)
        )

    def _read_entries(self, entries: list[Path]) -> None:
        uploads = uploads_among(entries)
        by_student: dict[tuple[str, str], dict[Path, Upload]] = defaultdict(dict)
        for path, upload in sorted(uploads.items(), key=lambda pair: pair[1].order):
            by_student[upload.student, upload.id][path] = upload
        for student in sorted(by_student):
            self._add_uploads(by_student[student])
        for entry in entries:
            if entry in uploads:
                continue
            if self._is_passed_over(entry):
                self.passed_over.append(self._source(entry))
            elif _is_a_download(entry):
                self._read_class(entry)
            elif entry.is_file() and source_name(entry):
                self._add_program(entry)
            else:
                self._add(entry)

    def _add_program(self, file: Path) -> None:
        submission = self._add(file)
        submission.program = file.name
        beside = [other.name for other in files_used(file)[1:] if source_name(other)]
        if lacking := [name for name in beside if name not in self.starters]:
            submission.doubt = submission.doubt or (
                f"it uses {', '.join(lacking)} from beside it, which may not be this student's. "
                "Put their own files in one folder, and name yours with --starter"
            )

    def _add_uploads(self, uploads: dict[Path, Upload]) -> None:
        """Add one student's submission, using the latest upload of each file.

        `uploads` must be in order, oldest first.
        """
        path, latest = list(uploads.items())[-1]
        submission = self._add(path)
        submission.student, submission.id, submission.site = latest.student, latest.id, latest.site
        submission.late = any(upload.late for upload in uploads.values())
        parts: dict[str, Path] = {}
        for path, upload in uploads.items():
            submission.doubt = submission.doubt or self._doubt_about(path)
            if upload.site == BLACKBOARD and not upload.file:
                named = named_in_receipt(path)
                submission.student, submission.id = named or (submission.student, submission.id)
                continue
            inside = (
                {str(f.relative_to(path)): f for f in files_under(path)} if path.is_dir() else {}
            )
            for name, file in (
                {upload.file or path.name: path} if path.is_file() else inside
            ).items():
                if name in parts:
                    submission.notes.append(f"the latest upload of {name} counts")
                    if not upload.order:
                        submission.doubt = f"it is not clear which {name} was sent last"
                parts[name] = file
        submission.parts = [(file, name) for name, file in parts.items()]

    def _add(self, entry: Path) -> Submission:
        parts = [(entry, "" if entry.is_dir() else entry.name)]
        submission = Submission(
            student_named(entry), self._source(entry), self._origin(entry), parts
        )
        submission.doubt = self._doubt_about(entry)
        self.submissions.append(submission)
        return submission

    def _doubt_about(self, entry: Path) -> str:
        return next((why for file, why in self._doubts.items() if file.is_relative_to(entry)), "")

    def _origin(self, path: Path) -> str:
        """Return the outermost zip that a path was unpacked from, or else the path's folder."""
        for folder, archive in self._zips.items():
            if path.is_relative_to(folder):
                is_inner = archive.is_relative_to(self.scratch)
                return self._origin(archive) if is_inner else str(archive)
        return str(path.parent)

    def _source(self, path: Path) -> str:
        """Return a path as the teacher would name it, such as class.zip/ada.py."""
        for folder, archive in self._zips.items():
            if path.is_relative_to(folder):
                return str(self._source(archive) / path.relative_to(folder))
        return str(path)


def _unrelated(entries: list[Path]) -> list[Path]:
    """List the files and folders of code that neither use another of `entries` nor are used."""
    uses = [files_used(entry) for entry in entries if entry.is_file() and source_name(entry)]
    related = {path for files in uses if any(map(source_name, files[1:])) for path in files}
    return [
        entry
        for entry in entries
        if not any(path.is_relative_to(entry.absolute()) for path in related)
        if any(map(source_name, files_under(entry) if entry.is_dir() else [entry])) or is_zip(entry)
    ]


def _is_a_java_project(entries: list[Path]) -> bool:
    """Tell whether the entries are one student's Java project: mostly files that use each other."""
    is_java = all(entry.suffix == ".java" for entry in entries if source_name(entry))
    if uploads_among(entries) or not is_java:
        return False
    unrelated = _unrelated(entries)
    sources = [entry for entry in entries if entry.suffix == ".java"]
    return set(unrelated) < set(sources) and len(unrelated) < len(sources) / 2


def _is_a_download(path: Path) -> bool:
    """Tell whether a zip or a folder is a course site's download of several students' work."""
    try:
        if is_zip(path):
            names = [Path(name.parts[0]) for name in names_in(path)]
        else:
            names = entries_of(path)
    except (MazeError, OSError):  # its row will say what is wrong with it
        return False
    return len({(each.student, each.id) for each in uploads_among(names).values()}) > 1
