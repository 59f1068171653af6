"""The arithmetic of marks, with no program to run."""

from pathlib import Path

import pytest

from game.coach.grading.grades import Grade
from game.coach.grading.points import Mark, Result, marks_for
from game.coach.grading.reports.gradebook import Gradebook
from game.coach.grading.submissions.course_sites import MOODLE
from game.coach.grading.submissions.submission import Submission
from game.coach.grading.suite import Case
from tests.support import maze_of

WORKSHEET = "Identifier,Grade,Maximum Grade\nParticipant 7,{},50\n"


@pytest.mark.parametrize(("right", "earned"), [(0, 0), (1, 0), (2, 5), (7, 5), (8, 10)])
def test_half_the_points_begin_at_a_quarter_of_the_mazes(right, earned):
    case = Case("easy", maze_of("####", "#SF#", "####"))
    faults = [[]] * right + [["wrong-answer"]] * (8 - right)
    results = [Result(case, frozenset(each), False, True) for each in faults]
    assert [mark.earned for mark in marks_for(results, {"solvable": 10})] == [earned]


@pytest.mark.parametrize(
    ("scores", "entered", "unplaced"),
    [([100], "50.00", 0), ([0], "0.00", 0), ([100, 40], "9.00", 2)],
    ids=["full marks", "zero", "two with one id"],
)
def test_a_gradebook_takes_any_score_that_is_one_students_alone(scores, entered, unplaced):
    Path("export.csv").write_text(WORKSHEET.format("9.00"))
    gradebook, ada = Gradebook(Path("export.csv")), Submission("ada", "", "", id="7", site=MOODLE)
    grades = [Grade(ada, marks=[Mark("solvable", 100, score, "")]) for score in scores]
    assert len(gradebook.fill(grades)) == unplaced
    assert bytes(gradebook).decode() == WORKSHEET.format(entered)
