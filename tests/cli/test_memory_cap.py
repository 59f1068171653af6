"""Under `ulimit -v` a program runs if it can, and is never blamed if it cannot."""

import json
import sys
from functools import partial

import pytest

from tests.coach.grading.classroom import CORRECT, JAVA, needs_java, write
from tests.coach.programs import PLAIN
from tests.support import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def capped(megabytes, *arguments):
    import resource

    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (megabytes << 20,) * 2)
    return run(*arguments, "--json", preexec_fn=cap)


@pytest.mark.parametrize("megabytes", [150, 400])
def test_a_small_program_runs_in_little_memory(megabytes):
    write({"mine.py": PLAIN})
    assert json.loads(capped(megabytes, "run", "mine.py").stdout)["solved"]


def test_a_student_gets_no_mark_for_what_the_cap_denied():
    write({"ada.py": "table = bytes(500 << 20)\n" + CORRECT})
    done = capped(400, "grade", "ada.py")
    assert done.returncode == 2
    assert "no fault of the student's: it could not run with memory capped at 400 MB" in done.stdout


@needs_java
def test_a_jdk_that_cannot_start_is_not_said_to_be_missing():
    write({"Solver.java": JAVA})
    done = capped(400, "run", "Solver.java")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "memory capped at 400 MB" in done.stderr
