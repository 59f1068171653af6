"""Starts a student's program in a separate process, and collects that process's reports."""

import os
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Self

from game.coach.running import protocol
from game.coach.running.confinement.own_files import assets, copy_file, copy_program
from game.coach.running.confinement.scratch import Scratch, mirrored
from game.coach.running.language import ChildJob, Edit, Launcher, MachineError
from game.coach.running.process import Process, cap_to_blame
from game.coach.running.program import Launch, Program
from game.coach.running.python import notebooks
from game.coach.running.transcript import Code, Ending, Transcript
from game.jobs import Work

UNCONFINED = "BACKTRACK_UNCONFINED"  # the environment variable that `--unconfined` sets

_PATIENCE = 10  # seconds; a child keeps its own time, unless it is stuck in a step such as 9**9**9
_CANNOT_CONFINE = (
    "Java cannot be confined here: on this system that takes a JDK from 17 to 23. "
    "If you trust the program with your files, add --unconfined"
)


class Child:
    """Runs a student's program in a separate process. Each fresh start of it is a *job*.

    A confined program runs in `folder`, which holds a copy of it. With no `folder`, a copy is made
    of its own files. If the user has run it freely in `cwd`, `opened` names the files that it read.
    Those are copied too, with the pictures and so on that it names.
    """

    def __init__(
        self,
        program: Program,
        folder: Path | None = None,
        confined: bool = False,
        opened: Sequence[str] | None = None,
        cwd: Path | None = None,
    ) -> None:
        self.program = program
        self._folder, self._is_confined, self._opened = folder, confined, opened
        self._cwd = cwd or folder or _working_folder(program.path)
        self._scratch: Scratch | None = None
        self._launcher: Launcher | None = None
        self._process: Process | None = None
        self._code = Code(program.language, program.path)
        self._entry = program.path
        self._allowed_memory = 0
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._stop()
        self._cleanup.close()

    def start(self, launch: Launch) -> Work[Transcript]:
        """Start the program afresh. Return an empty log, which later calls of `listen` fill."""
        self._allowed_memory = launch.limits().memory
        try:
            self._launcher = launcher = self._launcher or (yield from self._prepare())
            if self._scratch:
                self._scratch.lend(launch.files)
            request = launcher.request(self._job(launch))
            is_new = not self._process
            cwd = self._scratch.cwd if self._scratch else self._cwd
            self._process = self._process or Process(launcher, cwd, self._writable())
        except OSError as error:
            raise MachineError(f"cannot run the program: {error.strerror or error}") from error
        except RuntimeError as error:  # there was no room for a thread
            raise MachineError(cap_to_blame() or f"cannot run the program: {error}") from error
        if is_new:
            self._code = Code(self.program.language, self._entry)
        transcript = Transcript(self._code)
        for message in launcher.preamble if is_new else ():
            transcript.take(message)
        self._process.tell(request)
        return transcript

    def confined_copy(self, transcripts: Sequence[Transcript]) -> "Child":
        """Return a sandboxed `Child` for our tests, with copies of the files the program read."""
        modules = (self.program.path.parent / s.name for t in transcripts for s in t.code.sources)
        opened = [*(name for each in transcripts for name in each.opened), *map(str, modules)]
        return Child(self.program, confined=True, opened=opened, cwd=self._cwd)

    def path_of(self, name: str) -> Path:
        """Return the path of a file that the program has opened by this name."""
        return self._cwd / name

    def allow_edits(self, function: str) -> Work[Sequence[Edit]]:
        """Prepare and return the small edits that might mend the named function.

        A later job may ask for one of these edits to be made.
        """
        sources = self._code.sources
        self._stop()
        self._launcher = self._launcher or (yield from self._prepare())
        prepare, build = self.program.language.prepare_edits, self._temporary_folder()
        self._launcher = yield from prepare(self._entry, build, self._writable(), function, sources)
        return self._launcher.edits

    def listen(self, transcript: Transcript) -> None:
        """Add the next message from the program's process, if there is one, to `transcript`."""
        assert self._process
        line = self._process.listen()
        if line is None:
            if not transcript.is_asking and self._process.silence > _PATIENCE:
                transcript.end(Ending(limit=protocol.TIME, last=True))
        elif not (line and transcript.take_line(line)):
            status = self._process.stop()
            transcript.end(Ending(death=f"its process stopped, with status {status}", last=True))
        if not transcript.ending and self._scratch and self._scratch.is_overfull():
            transcript.end(Ending(limit=protocol.DISK, last=True))
        if transcript.ending and transcript.ending.last:
            self._stop()
        elif transcript.ending and self._scratch:
            self._scratch.restore()
        error = transcript.ending and transcript.ending.error
        if self._is_confined and error and error.cause == protocol.DISK_FULL:
            raise MachineError("the disk is full", source=self.program.name)
        if _may_lack_memory(transcript.ending) and (cause := cap_to_blame(self._allowed_memory)):
            raise MachineError(cause, source=self.program.name)

    def answer(self, transcript: Transcript, line: str | None) -> None:
        """Send a line of input to the program, or None if there is no more."""
        assert self._process
        transcript.is_asking = False
        self._process.tell(
            b"-\n" if line is None else f"+{self._copied(line)}\n".encode(errors="replace")
        )

    def abandon(self, transcript: Transcript) -> None:
        if not transcript.ending or transcript.ending.last:
            self._stop()

    def _writable(self) -> Path | None:
        return self._scratch.root if self._scratch else None

    def _job(self, launch: Launch) -> ChildJob:
        args = launch.args if self._folder else [_seen_from(self._cwd, arg) for arg in launch.args]
        return replace(launch, args=list(map(self._copied, args))).job()

    def _copied(self, word: str) -> str:
        """If `word` is the full path of a file that was copied, return the path of the copy.

        Any other word is returned unchanged.
        """
        if self._scratch and word in (self._opened or ()) and Path(word).is_absolute():
            return str(mirrored(Path(word), self._scratch.root))
        return word

    def _prepare(self) -> Work[Launcher]:
        if self._is_confined:
            if not (self.program.language.can_confine() or os.environ.get(UNCONFINED)):
                raise MachineError(_CANNOT_CONFINE, source=self.program.name)
            self._scratch = Scratch(self._folder, self._cwd) if self._folder else self._copy()
        prepare = self.program.language.prepare
        return (yield from prepare(self._entry, self._temporary_folder(), self._writable()))

    def _copy(self) -> Scratch:
        root, path = self._temporary_folder(), self.program.path
        if not self.program.language.is_compiled:
            self._entry = copy_program(path, mirrored(path.parent, root))
        if self._opened is None:
            return Scratch(root, mirrored(path.parent, root))
        named = assets(path, self._cwd) if path.is_file() else ()
        for file in filter(Path.is_file, {*(self._cwd / name for name in self._opened), *named}):
            copy_file(file, mirrored(file, root))
        return Scratch(root, mirrored(self._cwd, root))

    def _temporary_folder(self) -> Path:
        folder = tempfile.TemporaryDirectory(prefix="backtrack-", ignore_cleanup_errors=True)
        return Path(self._cleanup.enter_context(folder)).resolve()

    def _stop(self) -> None:
        if self._process:
            self._process.stop()
            self._process = None
            if self._scratch:
                self._scratch.restore()


def _working_folder(program: Path) -> Path:
    """Return the folder to run a program in.

    A project or a notebook runs in the folder that holds its code. Any other program runs in the
    current folder.
    """
    if program.suffix == notebooks.SUFFIX:
        return program.parent
    return program if program.is_dir() else Path.cwd()


def _may_lack_memory(ending: Ending | None) -> bool:
    """Tell whether the student's program may have stopped for lack of memory.

    Python 3.11 reports a call that it has no memory for as a SystemError.
    """
    if not ending:
        return False
    is_a_failed_call = ending.error and ending.error.kind == "SystemError"
    return bool(ending.death or ending.limit == protocol.MEMORY or is_a_failed_call)


def _seen_from(folder: Path, argument: str) -> str:
    """Return a command-line argument in a form that still works when run from `folder`.

    The name of a file that is in the current folder, but not in `folder`, becomes a full path.
    """
    is_only_here = os.path.lexists(argument) and not os.path.lexists(folder / argument)
    return str(Path(argument).absolute()) if is_only_here else argument
