"""Grades one submission: finds the one program in it that solves mazes, and examines that."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.coach.grading.assignment import Assignment
from game.coach.grading.examination import Examination
from game.coach.grading.grades import Grade
from game.coach.grading.probing import Probe
from game.coach.grading.submissions.litter import files_under
from game.coach.grading.submissions.submission import (
    DoubtError,
    Submission,
    add_starter_files,
    files_used,
    runnable,
)
from game.coach.running.confinement.own_files import read_source, source_name
from game.coach.running.java.sources import JavaFile
from game.coach.running.language import MachineError
from game.coach.running.python import notebooks
from game.jobs import Work
from game.maze.errors import MazeError
from game.text import decode_text

_MOST_PROGRAMS = 12


def grade(
    submission: Submission, assignment: Assignment, scratch: Path | None = None
) -> Work[Grade]:
    """Mark a submission, and return its grade.

    If the submission cannot be marked, the grade's `reason` says why.
    """
    result = Grade(submission)
    try:
        with private_copy(submission, assignment, scratch) as copy:
            probe = yield from copy.choose_program()
            result.file = copy.name(probe.file)
            result.code = copy.own_code(probe)
            result.notes += copy.notes(probe)
            yield from Examination(probe, assignment, result).work()
    except (MachineError, OSError) as error:
        cause = error.cause if isinstance(error, MachineError) else error.strerror or error
        reason = f"through no fault of the student's: {cause}"
        return Grade(submission, reason, needs_review=True, is_machine_fault=True)
    except MazeError as error:
        result.reason, result.needs_review = str(error), isinstance(error, DoubtError)
    return result


@contextmanager
def private_copy(
    submission: Submission, assignment: Assignment, scratch: Path | None
) -> Iterator["Copy"]:
    """Copy a student's files and the starter files to a temporary folder, for a `with` block."""
    if submission.doubt:
        raise DoubtError(submission.doubt)
    with ExitStack() as cleanup:
        temporary = TemporaryDirectory(prefix="backtrack-", dir=scratch, ignore_cleanup_errors=True)
        folder = Path(cleanup.enter_context(temporary)).resolve()
        submission.copy_into(folder)
        yield Copy(folder, submission, assignment, cleanup)


class Copy:
    """A temporary copy of one student's files, in which we look for the program to mark."""

    def __init__(
        self, folder: Path, submission: Submission, assignment: Assignment, cleanup: ExitStack
    ) -> None:
        self._folder, self._submission = folder, submission
        self._assignment, self._cleanup = assignment, cleanup
        files = sorted(files_under(folder))
        handed_out = {_words(path) for path in assignment.starters if source_name(path)}
        sources = [file for file in files if source_name(file)]
        self._own = [file for file in sources if _words(file) not in handed_out]
        if not sources:
            names = ", ".join(file.name for file in files[:3])
            raise MazeError("there is no Python or Java source" + f", only {names}" * bool(names))
        if not any(file.read_bytes().strip() for file in self._own):
            raise MazeError(f"{sources[0].name} is {'empty' if self._own else 'as it was given'}")
        add_starter_files(assignment.starters, folder)
        everything = sorted(filter(source_name, files_under(folder)))
        self._uses = {source: set(files_used(source)) for source in everything}

    def choose_program(self) -> Work[Probe]:
        """Return the `Probe` of the one program in the submission that solves mazes.

        Raises DoubtError if it is unclear which program should be marked.
        """
        if len(files := self._programs()) > _MOST_PROGRAMS:
            raise DoubtError(f"it holds over {_MOST_PROGRAMS} programs; name one with --main")
        tried = [Probe(file, self._folder, self._assignment, self._cleanup) for file in files]
        for probe in tried:
            yield from probe.find()
        tried = [each for each in tried if not any(self._is_an_extra(each, to) for to in tried)]
        chosen = max(tried, key=lambda probe: probe.promise)
        rivals = [other.file for other in tried if self._is_a_rival(other, chosen)]
        if chosen.searched_in and (rivals := rivals + self._other_versions(chosen)):
            names = ", ".join(sorted(map(self.name, {chosen.file, *rivals})))
            raise DoubtError(
                f"any of these may be the work to mark: {names}. Name one with --main; "
                "if they are different students', grade their folder as a class"
            )
        if chosen.searched_in and chosen.searched_in not in self._own:
            raise DoubtError(f"its search is in {chosen.searched_in.name}, which is a starter file")
        return chosen

    def own_code(self, chosen: Probe) -> dict[str, str]:
        """Return the text of each file of the chosen program that is surely the student's own."""
        files = {self.name(file): file for file in self._own if file in self._uses[chosen.file]}
        code: dict[str, str] = {}
        for name, file in files.items():
            if name not in self._submission.borrowed:
                with suppress(ValueError):  # a notebook that cannot be read
                    data = file.read_bytes()
                    is_a_notebook = file.suffix == notebooks.SUFFIX
                    code |= (
                        notebooks.read_cells(name, data)
                        if is_a_notebook
                        else {name: decode_text(data)}
                    )
        return code

    def notes(self, chosen: Probe) -> list[str]:
        """Return notes for the teacher about files that were borrowed from nearby, or not used."""
        unused = [self.name(file) for file in self._own if file not in self._uses[chosen.file]]
        lists = {"it uses {}, from beside it": self._submission.borrowed, "{} not used": unused}
        return [words.format(", ".join(names)) for words, names in lists.items() if names]

    def _programs(self) -> list[Path]:
        """List the files that could be run as programs, each before the files that it uses."""
        if self._submission.program:
            return [runnable(self._folder / self._submission.program)]
        if named := self._named():
            return named
        files = sorted(self._uses, key=lambda file: (not _has_main(file), -len(self._uses[file])))
        files = [file for file in files if self._uses[file].intersection(self._own)]
        # A Java file with no main is part of some program, unless nothing uses it.
        programs: list[Path] = []
        for file in files:
            is_spare = not any(file in self._uses[program] for program in programs)
            if _has_main(file) or (is_spare and not (programs and self._assignment.needs_main)):
                programs.append(file)
        return programs

    def _named(self) -> list[Path]:
        """List the student's files that match the teacher's --main option."""
        wanted = "/" + self._assignment.main.replace("\\", "/")
        return [file for file in self._uses if file.as_posix().endswith(wanted)]

    def _is_an_extra(self, other: Probe, answer: Probe) -> bool:
        """Tell whether `other` is a second program in the same project as `answer`.

        That is so if recursion is asked for, only `answer` has it, and both use one of the
        student's own files. An example is a breadth-first search on the same `Maze` class.
        """
        shared = self._uses[other.file] & self._uses[answer.file]
        is_asked = "recursion" in self._assignment.points and answer.has_recursed
        return is_asked and not other.has_recursion and not shared.isdisjoint(self._own)

    def _is_a_rival(self, other: Probe, chosen: Probe) -> bool:
        """Tell whether the program `other` might be the work to mark, instead of `chosen`.

        That is so if `other` holds a different search, or may be a failed attempt at one.
        """
        if other.searched_in:
            return other.searched_in != chosen.searched_in
        is_related = other.file in self._uses[chosen.file] or (
            chosen.searched_in in self._uses[other.file]
        )
        return other.is_an_attempt and _has_main(other.file) and not is_related

    def _other_versions(self, chosen: Probe) -> list[Path]:
        """List unused Java files that declare a class which the chosen program also declares.

        An example is `Maze (1).java` beside `Maze.java`.
        """
        if self._named():
            return []
        classes = {
            file: JavaFile.read(file).classes for file in self._own if file.suffix == ".java"
        }
        used = self._uses[chosen.file]
        in_use = set().union(*(classes[file] for file in used & classes.keys()))
        return [file for file in classes if file not in used and classes[file] & in_use]

    def name(self, file: Path) -> str:
        return file.relative_to(self._folder).as_posix()


def _words(source: Path) -> tuple[bytes, ...]:
    """Return a source file's words, so that files can be compared whatever their spacing."""
    return tuple(read_source(source).split())


def _has_main(file: Path) -> bool:
    return file.suffix != ".java" or JavaFile.read(file).has_main
