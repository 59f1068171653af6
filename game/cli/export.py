"""`export`: save a picture of a run."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import options
from game.cli.inputs import one_maze, student_of
from game.cli.terminal import SUCCESS, complain, refuse_to_replace, with_progress
from game.coach.review import review_student
from game.maze.reading.source import source_name
from game.replay.searching import SEARCHES
from game.window.export.picture import Picture, export_picture
from game.window.ui.theme import THEMES


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="MAZE", help="a maze file, a level such as m2, or - for stdin")
    options.add_output(parser, required=True)
    add(
        "--at",
        type=options.whole_number_from(0),
        metavar="N",
        help="the moment to show or stop at (default the end)",
    )
    add("--blank", dest="at", action="store_const", const=0, help="unsolved; the same as --at 0")
    add("--theme", choices=THEMES, default="arcade", help="the colours (default arcade)")
    add("--size", type=options.size, metavar="WIDTHxHEIGHT", help="in pixels")
    add("--panels", action="store_true", help="with the code, the stack and the caption")
    add("--no-panels", dest="panels", action="store_false", help="the maze alone (the default)")
    options.add_searching(parser)


def run(arguments: Namespace) -> int:
    path, title = Path(arguments.output), Path(source_name(arguments.file)).name
    theme = THEMES[arguments.theme]
    picture = Picture(path, title, theme, arguments.size, arguments.at, arguments.panels)
    refuse_to_replace(path, arguments.force)
    student, maze = student_of(arguments, [arguments.file]), one_maze(arguments)
    if student:
        review = with_progress("Running the solver", review_student(student, maze))
        recording = review.recording
        for finding in review.findings:
            complain(f"{finding} (moment {finding.moment})")
    else:
        recording = SEARCHES[arguments.algorithm].record(maze, arguments.order)
    with_progress("Exporting", export_picture(recording, picture))
    return SUCCESS
