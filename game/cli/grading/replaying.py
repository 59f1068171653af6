"""`grade --replay`: one student's program, handed one maze just as the grader hands it."""

from argparse import Namespace
from contextlib import suppress
from functools import partial

from game.cli.commands.run import in_terminal
from game.cli.inputs import one_maze
from game.cli.terminal import SUCCESS, with_progress
from game.cli.window import open_window
from game.coach.diagnosis.review import Review
from game.coach.grading.assignment import Assignment
from game.coach.grading.evidence import findings_of
from game.coach.grading.marking import probe_for
from game.coach.grading.submissions.submission import Submission
from game.maze.errors import MazeError
from game.window.document.document import Document
from game.window.document.student import Student
from game.window.platform.display import NoDisplayError


def replay(submissions: list[Submission], assignment: Assignment, arguments: Namespace) -> int:
    if len(submissions) > 1:
        raise MazeError(f"there are {len(submissions)} submissions; choose one with --student")
    maze = one_maze(Namespace(**vars(arguments), file=arguments.replay))
    with probe_for(submissions[0], assignment, None) as probe:
        with_progress("Trying the program", probe.find())
        if not probe.handover:
            raise MazeError("it takes no maze from the grader", source=submissions[0].source)
        entry, launch = probe.handover.entry, probe.handover.launch(maze)
        child = probe.trials.child(entry)
        examiner = partial(findings_of, must_show_path=assignment.must_show_path)
        document = Document(arguments.replay, [maze])
        document.student = Student(child.program, probe.handover.launch, examiner=examiner)
        with suppress(NoDisplayError):
            open_window(document, None, presenting=False).run()
            return SUCCESS
        with probe.trials.lending(entry, launch.files):
            return in_terminal(Review(child.program, launch, examiner=examiner), child=child)
