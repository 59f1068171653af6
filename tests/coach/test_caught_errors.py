"""An error that a program catches may hide a mistake, or may be its way of answering."""

from textwrap import indent

import pytest

from tests.coach.own_mazes import QUEUE, SEARCH
from tests.coach.reviewing import line_of, put_to_the_test
from tests.coach.solvers import bug

pytestmark = pytest.mark.usefixtures("few_tests")


def catching(source, words="No path"):
    *lines, main = source.strip().split("\n")
    return "\n".join([*lines, "try:", indent(main, "    "), f"except Exception: print({words!r})"])


@pytest.mark.parametrize("search", [SEARCH, QUEUE], ids=["recursion", "loop"])
def test_a_path_that_is_missed_because_of_a_caught_error_is_a_fault(search):
    _, verdict = put_to_the_test(catching(bug("0 <= r < 5", "0 <= r <= 5", search)))
    [fault] = verdict.run.faults
    assert (fault.code, "with IndexError" in fault.message) == ("wrong-answer", True)
    assert "0 <= r <= 5" in line_of(verdict.run, fault)
    assert "0 <= r < 5" in fault.edit.after


def test_an_exception_that_is_raised_on_seeing_the_exit_is_no_fault():
    looks = "        if (r + dr, c + dc) == (4, 6):\n            raise Exception\n        if walk("
    _, verdict = put_to_the_test(catching(bug("        if walk(", looks, SEARCH), "Solved"))
    assert (verdict.run.tested > 30, verdict.run.faults) == (True, [])


def test_a_caught_end_of_input_is_no_fault():
    asks = '    grid[r][c] = "v"\n    input("Press Enter")\n'
    source = catching(bug('    grid[r][c] = "v"\n', asks, SEARCH))
    _, verdict = put_to_the_test(source, input="\n" * 18)
    assert (verdict.run.solved, verdict.run.faults) == (True, [])
    assert 0 < verdict.run.tested < 36
