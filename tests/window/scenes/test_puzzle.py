import pytest

from game.coach.course.puzzle import puzzle_paths
from game.window.dialogs import course
from tests.window.scenes.learner import Learner


def test_watch_accuse_fix_and_see_the_fix_run():
    user = Learner(size=(1024, 768))
    user.click("Levels and puzzles", "Find the bug", "1. It finds the star, and says False")
    assert user.reads("Click the line of code that is to blame.")
    user.watch()
    assert user.reads("It answered False")
    [diagnosis] = user.context.mode.run.findings
    assert not user.reads(diagnosis.message[:30])
    assert not user.reports

    user.click("line 4")
    assert user.reads("Not line 4")
    assert not {"Fix 1", "Show me the line"} & user.controls
    user.click("line 12")
    assert user.clashes() == []
    user.click("Fix 1")
    user.watch()
    assert "return solve(" in user.playhead.trace.algorithm.listing.sources[0].lines[11]
    assert user.reads("Still wrong")
    assert not course.puzzle_cards(user.context)[0].done

    user.press("Enter", "2")
    assert not user.reads("Fixed!")
    user.watch()
    assert user.reads("Fixed!")
    assert user.reads("It answered True")
    user.press("Enter")
    assert user.reads("It paces back and forth")
    assert course.puzzle_cards(Learner().context)[0].done


@pytest.mark.parametrize(
    ("number", "ending"),
    [
        (2, "It crashed with RecursionError"),
        (8, "It crashed with ValueError"),
        (9, "would not end"),
    ],
)
def test_a_run_that_gives_no_answer_is_soon_over_and_two_misses_earn_the_line(number, ending):
    user = Learner()
    course.open_puzzle(user.context, puzzle_paths()[number - 1])
    user.settle()
    for _ in range(16):
        user.app.tick(0.5)
    assert user.reads(ending)
    user.click("line 1", "line 3")
    assert user.clashes() == []
    user.click("Show me the line")
    assert "Fix 1" in user.controls
