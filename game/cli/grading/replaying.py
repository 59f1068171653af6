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
from game.coach.grading.marking import private_copy
from game.coach.grading.submissions.submission import Submission
from game.maze.errors import MazeError
from game.window.document.document import Document
from game.window.document.student import Student
from game.window.platform.display import NoDisplayError


def replay(submissions: list[Submission], assignment: Assignment, arguments: Namespace) -> int:
    if len(submissions) > 1:
        raise MazeError(f"there are {len(submissions)} submissions; choose one with --student")
    maze = one_maze(Namespace(**vars(arguments), file=arguments.replay))
    with private_copy(submissions[0], assignment, None) as copy:
        examination = with_progress("Trying the program", copy.choose_program())
        handover, child = examination.handover, examination.child
        if not handover:
            raise MazeError("it takes no maze from the grader", source=submissions[0].source)
        examiner = partial(findings_of, must_show_path=assignment.must_show_path)
        document = Document(arguments.replay, [maze])
        document.student = Student(child.program, handover.launch, examiner=examiner)
        with suppress(NoDisplayError):
            open_window(document, None, presenting=False).run()
            return SUCCESS
        review = Review(child.program, handover.launch(maze), examiner=examiner)
        return in_terminal(review, child=child)
