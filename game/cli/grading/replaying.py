"""`grade --replay`: shows one student's program running on one maze, just as it ran when graded."""

from argparse import Namespace
from contextlib import suppress

from game.cli.commands.run import in_terminal
from game.cli.inputs import one_maze
from game.cli.terminal import SUCCESS, with_progress
from game.cli.window import open_window
from game.coach.diagnosis.review import Review
from game.coach.grading.assignment import Assignment
from game.coach.grading.examination import Examination
from game.coach.grading.grades import Grade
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
        probe = with_progress("Trying the program", copy.choose_program())
        examination = Examination(probe, assignment, Grade(submissions[0]))
        with_progress("Testing it", examination.work())  # to learn the terms on which it is judged
        handover, terms, program = (
            examination.grade.handover,
            examination.terms,
            probe.child.program,
        )
        if not handover:
            raise MazeError("it takes no maze from the grader", source=submissions[0].source)
        document = Document(arguments.replay, [maze])
        document.student = Student(program, handover.launch, terms=terms)
        with suppress(NoDisplayError):
            open_window(document, None, presenting=False).run()
            return SUCCESS
        return in_terminal(Review(program, handover.launch(maze), terms=terms), child=probe.child)
