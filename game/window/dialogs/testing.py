"""A student's solver on the grader's suite, with each maze that it fails a click away."""

from dataclasses import replace
from functools import partial

from game.coach.grading.assignment import Assignment
from game.coach.grading.grades import Grade, Remark
from game.coach.grading.marking import grade as mark
from game.coach.grading.submissions.submission import Submission
from game.coach.grading.suite import Case
from game.coach.grading.wording import title
from game.coach.running.program import Program
from game.window.context import Context
from game.window.dialogs import opening
from game.window.dialogs.gallery import Card, Gallery
from game.window.document.student import Student
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog


def show_test_results(context: Context, student: Student) -> None:
    """They are kept until the program is next saved."""
    program = student.program
    assert isinstance(program, Program)

    def show(grade: Grade) -> None:
        student.grade = grade
        context.ask(_results(context, student, grade))

    if student.grade:
        show(student.grade)
    else:
        path = program.path
        work = Submission.of_everything([path]) if path.is_dir() else Submission.of_program(path)
        context.tasks.start(f"Testing {student.name}", mark(work, Assignment()), show)


def _results(context: Context, student: Student, grade: Grade) -> Dialog:
    def cards(remarks: list[Remark]) -> list[Card]:
        return [
            Card(
                title(remark.finding.code),
                _line(remark, case),
                case.maze,
                partial(
                    opening.after_saving, context, partial(_open, context, student, grade, case)
                ),
            )
            for remark in remarks
            if (case := remark.case)
        ]

    heading = "All passed" if grade.passed and grade.handover else "Test results"
    faults = [remark for remark in grade.remarks if not remark.finding.advice]  # on small mazes
    advice = [remark for remark in grade.remarks if remark.finding.advice]
    tabs = {"Failed mazes": cards(faults), "Advice": cards(advice)}
    if tabs := {name: found for name, found in tabs.items() if found}:
        return Dialog(heading, f"{grade.summary} Click a maze to watch it.", body=Gallery(tabs))
    message = grade.summary
    if grade.graded and not grade.handover:
        message += " To be tested on ours, it can define solve(maze, row, col)."
    return Dialog(heading, message, buttons=[Command("Close", lambda: None)])


def _line(remark: Remark, case: Case) -> str:
    finding, maze = remark.finding, case.maze
    return f"{maze.rows}×{maze.cols} maze" + f", line {finding.line}" * bool(finding.line)


def _open(context: Context, student: Student, grade: Grade, case: Case) -> None:
    """The grader may have found the solver in another of the program's files."""
    program = student.program
    assert isinstance(program, Program)
    folder = program.path if program.path.is_dir() else program.path.parent
    if (entry := folder / grade.file).is_file():
        program = Program.find(str(entry))
    assert grade.handover
    context.document.student = replace(student, program=program, handover=grade.handover.launch)
    opening.show_mazes(context, case.name, [case.maze])
