"""Which Python marks a submission, and notebooks as submissions."""

import json
import sys
from pathlib import Path

import pytest

from tests.coach.grading.classroom import records

LESSONS = Path(__file__).parents[3] / "levels" / "lessons"
RIGHT, WRONG = ((LESSONS / name).read_text("utf-8") for name in ("correct.py", "bug1.py"))


def graded(name):
    [record] = records(name).values()
    return record


@pytest.mark.parametrize(
    ("code", "passed"), [(RIGHT, True), (WRONG, False)], ids=["right", "wrong"]
)
def test_a_notebook_is_marked_and_a_fault_names_its_cell(code, passed):
    cells = [{"cell_type": "code", "source": source} for source in ("%matplotlib inline", code)]
    Path("ada.ipynb").write_text(json.dumps({"cells": cells}))
    grade = graded("ada.ipynb")
    assert (grade["passed"], "ada.ipynb, cell 2" in json.dumps(grade)) == (passed, not passed)


@pytest.mark.parametrize(
    "code",
    [f"import no_such_package\n{RIGHT}", "def solve(maze, row, col):\n    import no_such_package"],
    ids=["at the top", "in the solver"],
)
def test_a_missing_package_gets_no_mark(code):
    Path("ada.py").write_text(code, "utf-8")
    grade = graded("ada.py")
    assert not grade["graded"]
    assert "--python" in grade["reason"]


@pytest.mark.skipif(sys.platform == "win32", reason="its Python here is a shell script")
def test_an_environment_that_was_handed_in_is_never_started(tmp_path):
    python = Path("ada/.venv/bin/python")
    python.parent.mkdir(parents=True)
    python.write_text(f"#!/bin/sh\ntouch '{tmp_path}/started'")
    python.chmod(0o755)
    Path("ada/maze.py").write_text(RIGHT, "utf-8")
    assert graded("ada/maze.py")["passed"]
    assert not Path("started").exists()
