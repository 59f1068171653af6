"""A confined program has no display, and one JVM takes all of its jobs."""

import sys

import pytest

from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.java import building
from game.coach.running.language import Limits
from game.coach.running.program import Launch
from tests.coach.running.java.support import program, transcribed


@pytest.fixture(scope="module")
def desk():
    with Child(program("Desk.java"), confined=True) as child:
        yield lambda how, **more: transcribed(child, Launch([how], detail=False, **more))


@pytest.mark.parametrize(
    ("how", "printed"),
    [
        ("button", "true"),
        ("shared", "true"),
        ("awt", "true"),
        ("worker", "done"),
        ("timer", "true"),
        ("paint", "true"),
        ("flag", "decoy true"),
        ("exits", ""),
    ],
)
def test_what_leads_to_the_search_is_set_off_once_whatever_its_label(desk, how, printed):
    for _ in range(2):
        transcript = desk(how)
        assert (transcript.output, len(transcript.runs)) == (f"1 {printed}", 1)
        assert (transcript.ending.error, transcript.ending.last) == (None, False)


def test_dialogs_use_the_input_and_output_and_a_file_that_is_read_is_reported(desk):
    transcript = desk("dialog", input="row.txt", files={"row.txt": "S##"})
    assert (transcript.output, transcript.opened) == ("1 Which maze?\nfalse\n", ["row.txt"])


def test_the_jvm_outlives_an_overflow_and_the_limit_of_calls(desk, monkeypatch):
    monkeypatch.setattr(Launch, "limits", lambda _: Limits(calls=500, depth=100))
    dived, spread = desk("dives").ending, desk("spreads").ending
    assert (dived.error.kind, dived.error.raised, dived.last) == (
        "StackOverflowError",
        False,
        False,
    )
    assert (spread.limit, spread.error, spread.last) == (protocol.CALLS, None, False)
    assert desk("button").output == "1 true"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_free_program_with_no_display_ends_with_its_buttons_unpressed(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    with Child(program("Desk.java")) as child:
        transcript = transcribed(child, Launch(["button"]))
    assert (transcript.output, transcript.ending.unpressed) == ("1 ", True)


def test_an_error_that_it_throws_itself_is_marked(desk):
    assert desk("unknown").ending.error.raised


def test_a_program_is_compiled_once_for_its_own_run_and_its_tests(monkeypatch):
    for _ in range(2):
        with Child(program("Desk.java"), confined=True) as child:
            assert transcribed(child, Launch(["button"])).output == "1 true"
        monkeypatch.setattr(building, "run_tool", None)
