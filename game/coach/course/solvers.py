"""Runs and records the example solver of a chapter or a puzzle, just as if it were a student's."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.running.program import Launch, Program, Symbols
from game.jobs import Work
from game.maze.errors import MazeError
from game.maze.model import PATH, Maze
from game.maze.reading.source import decode, read_bytes


def read_code(path: Path) -> str:
    return "\n".join(decode(read_bytes(str(path))).splitlines()) + "\n"


def run_code(code: str, maze: Maze, path_mark: str = PATH) -> Work[Run]:
    launch = replace(Launch.solver(maze), symbols=Symbols(path=path_mark))
    with TemporaryDirectory(prefix="backtrack-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "solver.py")
        path.write_text(code, encoding="utf-8")
        review = yield from Review(Program.find(str(path)), launch).work()
    if not (run := review.main_run) or not run.walked_given:
        cause = review.problem.cause if review.problem else "it does not walk the maze"
        raise MazeError(f"the solver cannot be followed: {cause}")
    yield from run.recording().record()
    return run
