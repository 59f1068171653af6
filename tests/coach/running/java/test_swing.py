import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.coach.diagnosis.review import Review
from game.coach.running.program import Launch
from tests.coach.running.java.support import PROGRAMS, program
from tests.in_process import call


@pytest.fixture
def display(monkeypatch):
    """Other systems always have one."""
    if sys.platform != "linux":
        yield
        return
    command = ["Xvfb", "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        yield
        server.terminate()


@pytest.mark.usefixtures("display")
def test_each_press_of_its_own_button_is_a_run_while_its_window_stays_open():
    review = Review(program("Buttons.java"), Launch())

    def work_until(condition):
        deadline = time.monotonic() + 100
        while not condition():
            assert time.monotonic() < deadline
            assert next(work, None) is not None, review.problem

    with closing(review.work()) as work:
        work_until(lambda: review.is_waiting)
        assert not review.runs
        for count, button in enumerate(["Solve", "Crash", "Solve"], 1):
            Path(button).touch()
            work_until(lambda count=count: len(review.runs) == count)
        assert not review.done
    assert [run.solved for run in review.runs[::2]] == [True, True]
    assert [[fault.code for fault in run.faults] for run in review.runs] == [[], ["off-edge"], []]


@pytest.mark.usefixtures("display")
def test_with_nobody_at_the_terminal_its_button_is_pressed_on_a_copy():
    done = call("run", PROGRAMS / "Desk.java", "--json", "--no-tests", "--", "button")
    assert json.loads(done.stdout)["output"] == "1 true"
