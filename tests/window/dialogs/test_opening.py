import time

from game import Maze, parse_mazes
from game.jobs import in_thread
from game.window.scenes.parts.shared_commands import all_commands
from game.window.scenes.pick_ends import PickEndsScene
from tests.support import level, room
from tests.window.user import saved


def test_every_key_has_something_to_click(user):
    for mode in "?", "E", "P", "A":
        user.press("Esc", "Esc", mode)
        if not user.context.dialog:
            user.press("?")
        clickable = {spot.name for spot in user.context.mouse.spots}
        assert {c.label for c in all_commands(user.context) if c.keys} <= clickable


def test_loading_by_picker_by_typing_and_by_dropping(user):
    user.click("Levels and puzzles", "spiral")
    assert user.context.document.maze == level("spiral")
    user.click("File")
    user.press(*"'quern.txt")  # Q, R, N and E are letters here, not shortcuts
    user.press("Enter")
    assert "quern.txt: cannot read it" in user.notice
    assert user.context.document.maze == level("spiral")
    saved(room(3), "quern.txt")
    user.press("Enter")  # the box has kept the focus
    assert user.context.document.maze == room(3)
    user.drop(saved(f"{room(4)}\n\n#S#\n#F#\n###"))
    user.click("Next in file")
    assert user.context.document.title == "maze.txt (2 of 2)"


def test_a_maze_that_lacks_its_ends_asks_for_two_clicks(user):
    user.drop(saved("#####\n#...#\n#####"))
    assert isinstance(user.context.scene, PickEndsScene)
    user.click((0, 0), (1, 3), (1, 1))
    assert user.context.document.maze == Maze(("#####", "#...#", "#####"), (1, 3), (1, 1))


def test_a_refusal_that_comes_late_is_drawn_at_once(user):
    slow_refusal = in_thread(lambda: time.sleep(0.1) or parse_mazes("####\n#..#\n####"))
    user.context.tasks.start("Loading", slow_refusal, print)
    user.settle()
    assert "Solve" not in {spot.name for spot in user.context.mouse.spots}


def test_a_bad_size_keeps_the_dialog_and_says_why(user):
    user.press("G", *"1x1", "Enter")
    assert "at least 3" in user.context.dialog.problem
