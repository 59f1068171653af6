"""Loads the mazes and the student's solver that the command-line options name."""

from argparse import Namespace
from typing import TYPE_CHECKING

from game.cli.options import hints_of
from game.cli.terminal import complain
from game.maze.errors import MazeError
from game.maze.model import Maze
from game.maze.reading import read_file
from game.maze.reading.sheet import Reading
from game.maze.reading.source import STDIN, decode, read_bytes, source_name

if TYPE_CHECKING:
    from game.coach.following.printed import Printout
    from game.coach.running.program import Program


def reading_of(name: str, arguments: Namespace) -> Reading:
    """Read every maze in `name`: a file, a bundled level, stdin, or one of the grader's mazes."""
    if name.startswith("suite:"):
        from game.coach.grading.suite import suite_maze

        if maze := suite_maze(name):
            return Reading([maze], "")
    reading = read_file(name, hints_of(arguments))
    if (getattr(arguments, "maze", None) or 0) > len(reading.mazes):
        cause = f"there is no maze {arguments.maze}: it holds {len(reading.mazes)}"
        raise MazeError(cause, source=source_name(name))
    if reading.inferred:
        complain(f"{source_name(name)}: {reading.inferred}")
    return reading


def mazes_in(name: str, arguments: Namespace) -> list[Maze]:
    return reading_of(name, arguments).mazes


def one_maze(arguments: Namespace) -> Maze:
    mazes = mazes_in(arguments.file, arguments)
    if len(mazes) > 1 and not arguments.maze:
        cause = f"it holds {len(mazes)} mazes; choose one with --maze N"
        raise MazeError(cause, source=source_name(arguments.file))
    return mazes[(arguments.maze or 1) - 1]


def read_text(name: str) -> str:
    try:
        return decode(read_bytes(name))
    except MazeError as error:
        error.source = source_name(name)
        raise


def solver_of(arguments: Namespace, maze_names: list[str]) -> "Program | Printout | None":
    """Return the student's program given by --solver, or its printout given by --trace, if any."""
    name = arguments.solver or arguments.trace
    if not name:
        return None
    if name == STDIN and STDIN in maze_names:
        raise MazeError("standard input cannot hold the maze as well; name the maze's file")
    from game.coach.following.printed import Printout
    from game.coach.running.program import Program

    return Program.find(name) if arguments.solver else Printout(source_name(name), read_text(name))
