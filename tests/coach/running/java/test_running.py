import sys
from dataclasses import replace

import pytest

from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.language import Limits
from game.coach.running.program import Launch
from tests.coach.running.java.support import line_with, program, reviewed


@pytest.fixture(scope="module")
def menu():
    with Child(program("Menu.java")) as child:
        yield lambda *lines, **how: reviewed(child, Launch(input="\n".join(lines), **how))


def searches(review):
    return [run for run in review.runs if run.function == "solve"]


def fault_of(review):
    [run] = searches(review)
    [fault] = run.faults
    return fault


def test_each_choice_from_a_menu_is_a_run(menu, tmp_path):
    (tmp_path / "maze.txt").write_text("S.#F\n#.#.\n....\n")
    typed = "typed", "S.#", "#.F", "again", "argument", "again", "quit"
    review = menu("plain", "again", *typed, args=[str(tmp_path / "maze.txt")])
    found = [(run.board.rows, run.board.cols, run.solved) for run in searches(review)]
    assert (found, review.status) == ([(3, 5, True), (2, 3, True), (3, 4, True)], 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdin")
def test_its_input_can_be_opened_as_a_file(menu):
    review = menu("argument", "S.#", "#.F", args=["/dev/stdin"])
    assert [(run.board.rows, run.board.cols, run.solved) for run in searches(review)] == [
        (2, 3, True)
    ]


def test_a_main_that_could_call_itself_is_no_run_until_it_does(menu):
    assert [run.function for run in menu("plain").runs] == ["solve"]


def test_a_slip_that_does_no_harm_is_advice(menu):
    review = menu("typed in")
    [advice] = review.runs[0].advice
    assert (advice.code, advice.line) == ("slip", line_with("Menu.java", "// never true"))
    assert review.status == 0


def test_text_keeps_its_letters_both_ways(menu):
    assert menu("echo", "Łódź").output == "Your choice? Łódź █\ntrue\n"


def test_a_seed_repeats_its_chances(menu):
    first, again, other = (menu("chance", seed=seed).output for seed in (1, 1, 2))
    assert first == again != other


def test_leaving_by_system_exit_is_no_fault_and_spoils_no_later_run(menu):
    for choice in "exits", "plain":
        review = menu(choice)
        assert (searches(review)[0].solved, review.status) == (True, 0)


def test_reading_outside_the_grid(menu):
    fault = fault_of(menu("unchecked"))
    assert (fault.code, fault.line) == ("off-edge", line_with("Menu.java", "// reads"))
    assert "ArrayIndexOutOfBoundsException" in fault.message
    assert f"at Menu.solve(Menu.java:{fault.line})" in fault.traceback


@pytest.mark.parametrize("how", ["pool", "catches all"])
def test_a_crash_that_is_swallowed_is_still_a_crash(menu, how):
    assert fault_of(menu(how)).code == "off-edge"


def test_an_exception_that_is_caught_by_its_own_name_is_no_crash(menu):
    assert "off-edge" not in [fault.code for run in menu("expects").runs for fault in run.faults]


def test_its_threads_and_shutdown_hooks_leave_its_files_as_java_would(menu, tmp_path):
    menu("hook", str(tmp_path / "scores.txt"), args=[str(tmp_path)])
    left = {path.name: path.read_text() for path in tmp_path.iterdir() if path.is_file()}
    assert left == {"scores.txt": "kept"}


def test_endless_recursion(menu):
    review = menu("unmarked", detail=False)
    assert fault_of(review).code == "never-marks"
    assert "return false" in fault_of(review).message
    assert searches(review)[0].walk.calls.raised == "StackOverflowError"


def test_a_lost_answer_is_told_in_javas_words(menu):
    message = fault_of(menu("forgets")).message
    assert "true" in message
    assert "True" not in message


def test_an_endless_loop_is_stopped_at_its_line(menu, monkeypatch):
    monkeypatch.setattr(Launch, "limits", lambda _: replace(Limits(), idle_seconds=0.5))
    review = menu("spins")
    assert searches(review)[0].limit == protocol.TIME
    assert fault_of(review).line == line_with("Menu.java", "// spins")


def test_a_flood_of_output_is_stopped(menu):
    review = menu("floods")
    assert searches(review)[0].limit == protocol.OUTPUT
    assert len(review.output) == protocol.MAX_OUTPUT


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ((), 'asks for input ("Your choice?")'),
        (("missing",), "it opens 'nowhere.txt'"),
        (("argument",), "wants arguments"),
    ],
)
def test_what_it_lacks_is_named(menu, lines, words):
    review = menu(*lines)
    assert (review.status, review.problem.source) == (2, "Menu.java")
    assert words in str(review.problem)
