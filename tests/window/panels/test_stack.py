import re
from itertools import product

import pytest

from game.replay import recorder
from tests.window.panels.programs import fibonacci, java_in_two_files, show
from tests.window.scenes.programs import OWN, run
from tests.window.user import User


def row(user, number):
    return " ".join(user.reads(user.spot(f"call {number}")))


def lit_variables(user, number):
    """Names are drawn on a lit chip when their values have just changed."""
    card, surface = user.spot(f"call {number}"), user.context.display.surface
    accent, y = user.context.preferences.theme.accent, card.bottom - 6
    lit = [surface.get_at((x, y))[:3] == accent for x in range(card.left + 4, card.right - 4)]
    return sum(1 for run in re.findall(b"\x01+", bytes(lit)) if len(run) > 30)


def test_each_call_has_its_own_variables(user):
    user.click((8, 6))
    assert row(user, 15).startswith("row = 8 col = 6  15 explore (8, 6)")
    user.click("call 13")
    assert row(user, 13).startswith("row = 8 col = 4 down = 0 right = 1 waits at line 14")
    assert "row =" not in row(user, 15)
    user.press("End")
    user.click((8, 6))
    assert "row = 8 col = 6" in row(user, 15)  # the selection went with its call


def test_what_has_just_changed_is_lit(user):
    user.press("Right")
    counts = [lit_variables(user, 1)]
    while "down =" not in row(user, 1):
        user.press("Down")
        counts.append(lit_variables(user, 1))
    assert (counts[0], set(counts[1:-1]), counts[-1]) == (2, {0}, 2)


def test_the_finish_is_a_base_case(user):
    user.click((4, 11))
    assert row(user, 36).endswith("explore (4, 11) a base case: the finish")
    assert row(user, 35).endswith("north seen south False east trying west")


def test_on_an_old_projector_the_stack_spells_out_its_directions():
    user = User(size=(1024, 768))
    user.click((4, 11))
    assert row(user, 35).endswith("north seen south False east trying west")


@pytest.mark.parametrize("zooms", [0, 9])
@pytest.mark.parametrize("size", [(1024, 768), (800, 600)])
def test_the_stack_keeps_its_words(size, zooms):
    user = User(size=size)
    user.click((4, 11))
    user.press("Right", *["Ctrl++"] * zooms, "Esc")
    assert re.search(r"(E|east) True", row(user, 35))


def test_past_the_budget_it_says_so(monkeypatch):
    monkeypatch.setattr(recorder, "MOST_MOMENTS", 20)
    user = User()
    user.press("D")
    assert user.sees("lines and variables are not kept")
    moment = user.playhead.moment
    user.press("Down")
    assert user.playhead.moment == moment + 1
    user.playhead.seek(user.playhead.trace.detail.last_moment)
    assert f"kept for the first {user.playhead.state.tally.calls} calls" in user.notice


def test_a_run_with_no_grid_has_a_stack_and_its_output_in_time(user):
    show(user, fibonacci(3))
    user.press("Down", "Down", "Down")
    assert "maze" not in {spot.name for spot in user.context.mouse.spots}
    assert user.reads(user.spot("output")) == []
    user.press("Down")
    assert user.reads(user.spot("output")) == ["fib 3"]
    user.press("Right", "Right")
    assert user.reads(user.spot("output")) == ["fib 3", "fib 2"]
    assert row(user, 3).endswith("fib with n = 1 a base case")
    user.press("Right")
    assert user.sees("Return 1 to fib with n = 2")
    user.press("Home")
    assert user.reads(user.spot("output")) == []


def test_new_output_ends_the_scrolling_back(user):
    show(user, fibonacci(6))
    user.press("End")
    whole = user.playhead.output
    while user.playhead.output == whole:
        user.press("Left")
    user.wheel(user.pixel_of("output"), 9)
    user.press("End")
    assert user.reads(user.spot("output")) == whole.splitlines()[-4:]


def test_the_output_shows_its_newest_lines_and_scrolls_back(user):
    show(user, fibonacci(5))
    user.press("End")
    assert user.reads(user.spot("output")) == ["fib 2", "fib 2", "fib 3", "fib 2"]
    user.wheel(user.pixel_of("output"), 9)
    assert user.reads(user.spot("output")) == ["fib 5", "fib 4", "fib 3", "fib 2"]
    tall = user.spot("output").height
    show(user, fibonacci(2))
    user.press("End")
    assert user.reads(user.spot("output")) == ["fib 2"]
    assert user.spot("output").height < tall / 3


def test_the_calls_out_of_sight_are_counted_and_within_reach(user):
    user.click((4, 11))
    assert user.spot("call 29")
    assert user.sees("… 28 more below")
    user.wheel(user.pixel_of("stack"), -99)
    assert row(user, 1).startswith("1 explore (2, 0)")
    assert user.sees("… 28 more above")


def test_a_mark_lies_on_its_own_cell(user):
    user.click((2, 1))
    user.press("*", "Right")
    camera = user.context.panels.board.camera
    marked = [
        (row, col)
        for row, col in product(range(4), repeat=2)
        if "v" in user.reads(camera.rect_of(range(row, row + 1), range(col, col + 1)))
    ]
    assert marked == [(2, 0), (2, 1)]


def test_the_stack_puts_no_word_in_a_students_mouth(user):
    run(user, "own.py", OWN.replace("return True", "return [row, col]"))
    user.press("End", "Left")
    assert row(user, 1).endswith("north south wall east found west")


def test_the_programs_marks_appear_as_it_writes_them(user):
    show(user, java_in_two_files())
    user.press("*", "Right", "Down", "Down")
    assert "*" not in user.reads(user.spot("maze"))
    user.press("Down")
    assert user.reads(user.context.panels.board.camera.rect_of(range(1), range(1))) == ["*"]
    user.press("*")
    assert "*" not in user.reads(user.spot("maze"))
