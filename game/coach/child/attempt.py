"""One solver on one maze, in a thread that is watched for its limits."""

import builtins
import functools
import io
import os
import sys
import threading
import time
from collections.abc import Callable
from types import CodeType
from typing import Any

from game.coach.child import grid
from game.coach.child.spy import Spy

MAX_OUTPUT = 10_000  # characters that are kept of what the solver prints
WALL_CLOCK_FACTOR = 3  # a solver that waits uses no CPU, and a busy machine gives it less
_OUR_MODULES = set(sys.modules)


class Output(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_OUTPUT - self.tell())])
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Real streams have this, and scripts call it."""

    def close(self) -> None:
        """We have yet to read it."""


class Attempt:
    def __init__(self, job: dict[str, Any], case: dict[str, Any], log: memoryview) -> None:
        self.job, self.case = job, case
        self.spy = Spy(log, case, job["filename"], self._is_students, self._stop)
        self.prompts = 0
        self.result: dict[str, Any] = {}
        self.over = threading.Event()

    def run(self) -> dict[str, Any]:
        output = sys.stdout = sys.stderr = Output()
        builtins.input = self._prompt
        seconds = self.case["seconds"]
        cpu_deadline = time.process_time() + seconds
        deadline = time.monotonic() + WALL_CLOCK_FACTOR * seconds
        worker = threading.Thread(target=self._work, daemon=True)
        worker.start()
        while not self.over.wait(0.05):
            if time.process_time() > cpu_deadline or time.monotonic() > deadline:
                frame = sys._current_frames().get(worker.ident or 0)
                while frame and not self.spy.line_in(frame):
                    frame = frame.f_back
                self.result = {"limit": "time", "line": self.spy.line_in(frame)}
                break
        seen = {"end": self.spy.log[0], "names_itself": self.spy.names_itself}
        return {**self.result, **seen, "output": output.getvalue()}

    def _is_students(self, filename: str) -> bool:
        """The solver's file, and the files beside it that it imports."""
        return bool(filename.rpartition(os.sep)[0] == self.job["folder"])

    def _stop(self, limit: str) -> None:
        """Halt the solver where it stands. It could catch an exception."""
        self.result["limit"] = limit
        self.over.set()
        threading.Event().wait()

    def _prompt(self, _: object = "", /) -> str:
        """Stands in for input(). It presses Enter, but not for ever in a menu's loop."""
        self.prompts += 1
        if self.prompts > 100 and not self.spy.depth:
            raise EOFError("there is nobody to answer input()")
        return ""

    def _load(self) -> Callable[..., object]:
        """Run the file afresh, so that no global is left over from another maze."""
        for name in sys.modules.keys() - _OUR_MODULES:
            if self._is_students(getattr(sys.modules[name], "__file__", None) or ""):
                del sys.modules[name]
        module = sys.modules["student"] = type(sys)("student")
        module.__file__ = self.job["filename"]
        try:
            exec(_compiled(self.job["source"], self.job["filename"]), vars(module))
        except BaseException as error:
            # A script's own demonstration may want a keyboard or a file. That is not the solver.
            wanted_a_user = self.prompts or isinstance(error, SystemExit | OSError | EOFError)
            if not (wanted_a_user and "solve" in vars(module)):
                raise
        solve: Callable[..., object] | None = vars(module).get("solve")
        if not callable(solve):
            raise NameError("the file must define solve(maze, row, col)")
        return solve

    def _work(self) -> None:
        try:
            maze = grid.student_grid(self.case["rows"], self.spy.on_read)
            solve = self._load()
            sys.settrace(self.spy.on_call)
            try:
                answer = solve(maze, *self.case["start"])
            finally:
                sys.settrace(None)
            marks = [
                (row, col)
                for row, line in enumerate(maze)
                for col, symbol in enumerate(line)
                if symbol == "x"
            ]
            reshaped = list(map(len, maze)) != list(map(len, self.case["rows"]))
            self.result = {
                "answer": bool(answer),
                "shown": repr(answer)[:40],
                "marks": [] if reshaped else marks,
            }
        except MemoryError:
            self.result["limit"] = "memory"
        except BaseException as error:
            self.result["error"] = self._describe(error)
        finally:
            self.over.set()

    def _describe(self, error: BaseException) -> dict[str, Any]:
        import traceback  # slow to import, and seldom needed

        frames = traceback.extract_tb(error.__traceback__, limit=-10)
        theirs = [frame for frame in frames if self._is_students(frame.filename)]
        lines = [frame.lineno for frame in theirs if frame.filename == self.job["filename"]]
        summary = traceback.format_exception_only(error)
        return {
            "summary": summary[-1].strip()[:300],
            "line": error.lineno if isinstance(error, SyntaxError) else (lines or [0])[-1],
            "traceback": "".join(traceback.format_list(theirs) + summary)[-4000:],
            "in_grid": frames[-1].filename == grid.__file__,
        }


@functools.cache
def _compiled(source: str, filename: str) -> CodeType:
    """The source comes as Latin-1, which is its bytes, for Python to decode as it would a file."""
    return compile(source.encode("latin-1"), filename, "exec")
