"""Marks written back into what Canvas and Moodle export."""

from pathlib import Path

import pytest

from tests.coach.grading.classroom import CORRECT, NO_WEST, grade, write

CANVAS = """\
Student,ID,SIS Login ID,Section,Loops (11),Maze (12),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,20.00,(read only)
"Test, Ada",101,ada,A,4.00,{},80.00
"Test, Łucja",102,lucja,A,EX,{},
"Test, Cy",103,cy,A,,7.00,
"""
MOODLE = """\
\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)
Participant 7,Ada Test,Submitted,{},"50,00",-
Participant 8,Ben Test,No submission,,"50,00",-
"""


def filled(export, uploads, *options):
    write({"export.csv": export, "class.zip": uploads})
    done = grade("class.zip", "--gradebook", "export.csv", "-o", "new.csv", *options)
    return done, Path("new.csv").exists() and Path("new.csv").read_text(encoding="utf-8")


def test_canvas_gets_only_the_marks_and_keeps_one_that_is_left_for_review():
    uploads = {
        "testada_101_9001_maze.py": CORRECT,
        "testlucja_102_9002_maze.py": NO_WEST,
        "testcy_103_9003_maze.py": "import not_installed",
        "testdi_104_9004_maze.py": CORRECT,
    }
    done, text = filled(CANVAS.format("", ""), uploads, "--column", "maze")
    assert text == CANVAS.format("20.00", "17.00")
    assert done.stderr.endswith("has their id: testdi\n")


def test_moodle():
    uploads = {"Ada Test_7_assignsubmission_file/maze.py": CORRECT, "testben_8_9001_a.py": CORRECT}
    assert filled(MOODLE.format(""), uploads)[1] == MOODLE.format("50.00")


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        (CANVAS, "--column which column takes the marks: Loops (11), Maze (12)"),
        (MOODLE.replace('"50,00"', "Good"), "how many points"),
        ("name,mark\nada,\n", "neither"),
        ("", "neither"),
    ],
    ids=["columns", "scale", "other", "empty"],
)
def test_an_export_that_cannot_be_filled_in_is_refused(export, cause):
    done, text = filled(export, {"ada.py": CORRECT})
    assert (done.returncode, text) == (2, False)
    assert cause in done.stderr
