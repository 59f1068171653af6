"""`export`: save a picture of a run."""

from argparse import Namespace
from pathlib import Path

from game.cli.inputs import one_maze, student_of
from game.cli.terminal import SUCCESS, complain, refuse_to_replace, with_progress
from game.coach.review import review_student
from game.maze.reading.source import source_name
from game.search.tracing import trace_search
from game.window.export.picture import Picture, export_picture
from game.window.theme import THEMES


def run(arguments: Namespace) -> int:
    path, title = Path(arguments.output), Path(source_name(arguments.file)).name
    theme = THEMES[arguments.theme]
    picture = Picture(path, title, theme, arguments.size, arguments.at, arguments.panels)
    refuse_to_replace(path, arguments.force)
    student, maze = student_of(arguments, [arguments.file]), one_maze(arguments)
    if student:
        review = with_progress("Running the solver", review_student(student, maze))
        trace = review.trace
        for finding in review.findings:
            complain(f"{finding} (moment {finding.moment})")
    else:
        trace = trace_search(maze, arguments.algorithm, arguments.order)
    with_progress("Exporting", export_picture(trace, picture))
    return SUCCESS
