"""`grade --replay`: one student's program, handed one maze just as the grader hands it."""

from argparse import Namespace

from game.cli.inputs import one_maze
from game.cli.run import in_terminal
from game.cli.terminal import with_progress
from game.coach.diagnosis.review import Review
from game.coach.grading.assignment import Assignment
from game.coach.grading.marking import probe_for
from game.coach.grading.submissions.submission import Submission
from game.maze.errors import MazeError


def replay(submissions: list[Submission], assignment: Assignment, arguments: Namespace) -> int:
    if len(submissions) > 1:
        raise MazeError(f"there are {len(submissions)} submissions; choose one with --student")
    maze = one_maze(Namespace(**vars(arguments), file=arguments.replay))
    with probe_for(submissions[0], assignment, None) as probe:
        with_progress("Trying the program", probe.find())
        if not probe.handover:
            raise MazeError("it takes no maze from the grader", source=submissions[0].source)
        session = probe.trials.session(probe.handover.entry)
        return in_terminal(Review(session.program, probe.handover.launch(maze)), session=session)
