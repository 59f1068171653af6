from pathlib import Path

from game.coach.grading.template import template
from tests.support import LESSONS


def test_a_solver_runs_only_when_confirmed_and_again_when_saved(user):
    solver = Path("mine.py")
    solver.write_text((LESSONS / "bug1.py").read_text())
    user.drop(solver)
    user.press("Enter")  # the default is not to
    assert user.context.document.student is None
    user.drop(solver)
    user.click("Run it")
    [finding] = user.context.scene.findings
    assert (finding.code, finding.moment) == ("ignored-return", user.playhead.moment)
    solver.write_text((LESSONS / "correct.py").read_text())
    user.wait(30)
    user.settle()
    user.press("End")
    assert user.reports[-1][2].findings == []
    assert user.reports[-1][1].steps == 35


def test_two_findings_at_one_moment_are_shown_in_turn(user):
    Path("mine.py").write_text(template())
    user.drop("mine.py")
    user.click("Run it")
    shown = []
    for _ in range(3):
        shown.append(user.context.scene._finding.code)
        user.click("Go to the bug")
    assert shown == ["no-recursion", "wrong-answer", "no-recursion"]


def test_a_lesson_keeps_its_bug_until_the_run_gets_there(user):
    user.press("V")
    user.click("bug 1")
    assert user.playhead.moment == 0
    user.press("Enter")
    user.wait_until(lambda: not user.playback.playing)
    assert user.playhead.moment == user.context.scene.findings[0].moment
