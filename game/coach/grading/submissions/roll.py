"""The class: a submission for each student in the files, folders and zips that a teacher names."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

from game.coach.grading.submissions.archives import is_zip, names_in, unzip
from game.coach.grading.submissions.course_sites import upload_named
from game.coach.grading.submissions.helpers import files_by_student, is_paperwork
from game.coach.grading.submissions.litter import entries_of
from game.coach.grading.submissions.submission import Submission, student_named
from game.coach.running.confinement.own_files import source_name
from game.maze.errors import MazeError

MAX_CLASS_BYTES = 512 << 20


@dataclass
class Roll:
    scratch: Path  # where zips are unpacked
    function: str = "solve"  # the one that the assignment asks for
    left_out: frozenset[Path] = frozenset()  # the teacher's own: mazes, marks and feedback
    submissions: list[Submission] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # helpers and paperwork
    _zips: dict[Path, Path] = field(default_factory=dict)  # by the folder that each became

    def read(self, paths: list[Path]) -> None:
        """A folder or a zip holds a class, unless a course site named it after one student."""
        singles: dict[Path, list[Path]] = {}
        for path in dict.fromkeys(paths):
            if (path.is_dir() or is_zip(path)) and not upload_named(path.name):
                self._read_class(path)
            else:
                singles.setdefault(path.parent, []).append(path)
        for entries in singles.values():
            self._read_entries(entries)
        namesakes = Counter((each.student, each.id) for each in self.submissions)
        for each in self.submissions:
            if namesakes[each.student, each.id] > 1:
                each.student = each.source

    def _read_class(self, path: Path) -> None:
        if is_zip(path):
            folder = Path(mkdtemp(dir=self.scratch), path.stem)
            unzip(path, folder, MAX_CLASS_BYTES)
            self._zips[folder] = path
            path = folder
        entries = [entry for entry in entries_of(path) if entry.resolve() not in self.left_out]
        work = [entry for entry in entries if not is_paperwork(entry)]
        if len(work) == 1 and work[0].is_dir() and self._wraps_a_class(work[0]):
            self._read_class(work[0])
        else:
            self._read_entries(entries)

    def _wraps_a_class(self, folder: Path) -> bool:
        """Zipping a folder, or unzipping one, often adds a level."""
        if upload_named(folder.name):
            return False
        inside = Roll(self.scratch, self.function, self.left_out)
        inside._read_class(folder)
        return sum(not _is_lone_document(each) for each in inside.submissions) > 1

    def _read_entries(self, entries: list[Path]) -> None:
        uploads = [entry for entry in entries if upload_named(entry.name)]
        self._read_uploads(uploads)
        entries = [entry for entry in entries if not upload_named(entry.name)]
        programs = [
            entry
            for entry in entries
            if entry.is_file() and source_name(entry) and not is_paperwork(entry)
        ]
        own = files_by_student(programs, self.function)
        helpers = {*programs}.union(
            *([file, *file.parents] for files in own.values() for file in files)
        )
        for entry in entries:
            if entry in own:
                parts = [(file, str(file.relative_to(entry.parent))) for file in own[entry]]
                self._add(entry, parts, entry)
            elif entry in helpers or is_paperwork(entry):
                self.passed_over.append(self._source(entry))
            elif _holds_uploads(entry):
                self._read_class(entry)
            else:
                self._add(entry, [(entry, entry.name)])

    def _read_uploads(self, paths: list[Path]) -> None:
        students: dict[tuple[str, str], Submission] = {}
        uploads = [(upload, path) for path in paths if (upload := upload_named(path.name))]
        # Oldest first, so that the copy of a newer upload replaces that of an older one.
        for upload, path in sorted(uploads, key=lambda pair: (pair[0].student, pair[0].number)):
            new = Submission(upload.student, self._source(path), self._origin(path), upload.id)
            submission = students.setdefault((upload.student, upload.id), new)
            submission.late |= upload.late
            submission.parts.append((path, upload.file))
        self.submissions += students.values()

    def _add(self, entry: Path, parts: list[tuple[Path, str]], program: Path | None = None) -> None:
        places = self._source(entry), self._origin(entry)
        self.submissions.append(
            Submission(student_named(entry), *places, parts=parts, program=program)
        )

    def _origin(self, path: Path) -> str:
        """The outermost zip that it came from, or else its folder."""
        for folder, archive in self._zips.items():
            if path.is_relative_to(folder):
                return (
                    self._origin(archive) if archive.is_relative_to(self.scratch) else str(archive)
                )
        return str(path.parent)

    def _source(self, path: Path) -> str:
        for folder, archive in self._zips.items():
            if path.is_relative_to(folder):
                return str(self._source(archive) / path.relative_to(folder))
        return str(path)


def _is_lone_document(submission: Submission) -> bool:
    path = submission.parts[0][0]
    return not (submission.program or submission.id or path.is_dir() or is_zip(path))


def _holds_uploads(path: Path) -> bool:
    """Is this a course site's download, and so a whole class?"""
    try:
        if is_zip(path):
            names = [name.parts[0] for name in names_in(path)]
        else:
            names = [entry.name for entry in entries_of(path)]
    except (MazeError, OSError):  # its row will say what is wrong with it
        return False
    return len({upload.id for name in names if (upload := upload_named(name))}) > 1
