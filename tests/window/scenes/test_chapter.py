import shutil
from pathlib import Path

import pytest

from game.coach.course import chapter
from game.coach.course.questions import Pick
from game.window.dialogs import course, opening
from game.window.document.remembered import Remembered
from tests.support import ROOT
from tests.window.scenes.learner import Learner


def at_chapter(number, pages=0):
    user = Learner()
    course.open_chapter(user.context, chapter.chapter_paths()[number - 1])
    user.settle()
    for _ in range(pages):
        user.watch()
        user.click("Next")
    user.watch()
    return user


def target_of(question, wrong=False):
    if question.pick is Pick.CELL:
        return (0, 0) if wrong else question.right
    if question.pick is Pick.CALL:
        return f"call {question.right + 1 + wrong}"
    return next(words for words in question.choices if (words != question.right) == wrong)


def test_the_course_is_offered_once_and_the_maze_stays():
    first, second = Learner(), Learner()
    opening.offer_course(first.context)
    assert first.reads("New to recursion? Press Learn")
    assert type(first.scene).__name__ == "WatchScene"
    second.context.remembered = Remembered()
    opening.offer_course(second.context)
    assert not second.notice


@pytest.mark.parametrize(("size", "wrong"), [((1024, 768), True), ((1280, 720), False)])
def test_the_whole_course_with_the_mouse(size, wrong):
    Path("mine.py").write_text("my work")
    user, titles = Learner(size=size), []
    user.click("Learn recursion")
    while type(user.scene).__name__ == "ChapterScene":
        user.watch()
        show = user.scene.show
        titles.append(user.context.mode.chapter.title)
        assert user.clashes() == []
        if question := show.open_question:
            assert not {"Next", "Next chapter"} & user.controls
            if wrong:
                user.click(target_of(question, wrong))
                assert user.reads("Not quite! Try again")
                assert not user.reads(question.reason)
                assert user.clashes() == []
            pixel = user.pixel_of(target_of(question))
            user.drag(pixel)
            user.drag(pixel)  # a double click must not also turn the page
            assert user.reads("Right!")
            assert user.clashes() == []
            user.watch()
            assert show.playhead.moment == question.shown_at
        user.click(next(b for b in ("Write my file", "Next", "Next chapter") if b in user.controls))
    assert len(set(titles)) == 9
    assert user.reads("Your file is ready")
    assert user.context.document.student.program.path.name == "mine2.py"
    assert Path("mine.py").read_text() == "my work"
    ticks = [card.done for card in course.chapter_cards(Learner().context)]
    assert ticks == [not wrong] * 8 + [True]  # the last has no questions


def test_a_page_speaks_only_when_its_picture_is_there():
    user = Learner()
    course.open_chapter(user.context, chapter.chapter_paths()[6])
    user.wait(60)
    assert not user.reads("The finish!")
    user.press("Enter")
    assert user.reads("The finish!")
    assert user.scene.show.playhead.state.held == 5


def test_learn_continues_where_it_was_left():
    at_chapter(3, pages=2).press("Esc")
    user = Learner()
    user.click("Learn recursion", "Continue")
    user.watch()
    assert user.reads("The top call has hit a wall")


def test_panels_appear_as_they_are_needed():
    assert not {"code", "stack"} & at_chapter(1).controls
    assert {"code", "stack"} & at_chapter(2).controls == {"code"}
    assert "stack" in at_chapter(3, pages=1).controls


def test_two_wrong_cells_are_explained_and_then_the_run_goes_to_the_right_one():
    user = at_chapter(2, pages=1)
    user.click((1, 2))
    assert user.reads("East must wait for its turn")
    user.click((1, 2), (2, 1))
    assert user.reads("South must wait for its turn")
    user.press("Enter")
    user.watch()
    state = user.scene.show.playhead.state
    assert state.lattice.cell(state.stack[-1]) == (0, 1)


@pytest.mark.parametrize(("number", "pages", "key"), [(1, 1, "2"), (2, 1, "Up"), (3, 2, "3")])
def test_the_keyboard_answers_too_and_going_back_asks_again(number, pages, key):
    user = at_chapter(number, pages)
    user.press("Enter", key, key)
    assert user.reads("Right!")
    user.press("PageUp")
    user.watch()
    user.press("PageDown")
    user.watch()
    assert user.scene.show.open_question


def test_leaving_brings_back_the_maze_and_learn_then_shows_the_progress():
    user = at_chapter(9, pages=1)
    user.press("Esc")
    assert (type(user.scene).__name__, user.context.document.name) == ("WatchScene", "m1")
    user.click("Learn recursion")
    assert [card.done for card in course.chapter_cards(user.context)] == [False] * 8 + [True]
    user.click("5. A dead end")
    user.watch()
    assert user.reads("A fork!")


def test_a_teachers_chapter_takes_its_place_and_a_bad_one_says_why(monkeypatch, tmp_path):
    shutil.copytree(ROOT / "levels" / "course", "course", copy_function=shutil.copyfile)
    monkeypatch.setattr(chapter, "bundled", lambda _: tmp_path)
    text = 'title = "Mine"\nidea = "I"\n[[page]]\nmaze = "S.F"\nsay = "Good morning."\n'
    Path("course/15-mine.toml").write_text(text)
    Path("course/16-bad.toml").write_text(text + "sya = 1")
    user = at_chapter(2)
    assert user.reads("2. Mine")
    assert user.reads("Good morning.")
    user.click("Chapters", "3. 16-bad.toml")
    assert user.notice.startswith("16-bad.toml: page 1: there is no key 'sya'")
