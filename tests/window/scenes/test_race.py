from unittest.mock import patch

import pytest

from game.window.context import modes
from game.window.ui.canvas import Canvas
from tests.window.arcade.shown import shown
from tests.window.user import User, saved


def test_the_race_ends_with_both_results():
    user = User("m2")
    user.click("All the commands", "Race two searches", "Skip to the end")
    assert [lane.playhead.state.steps for lane in user.context.scene.race.lanes] == [28, 16]
    user.click("A*")
    assert user.context.scene.names == ("recursive", "astar")


def crowned_side(user):
    """Which half of the window has the word Winner."""
    with patch.object(Canvas, "lettering", autospec=True, return_value=0) as lettering:
        user.point_at((0, 0))
    return {
        "left" if call.args[2][0] < 640 else "right"
        for call in lettering.call_args_list
        if call.args[1] == "Winner"
    }


def race(maze, *names):
    user = User(saved(maze))
    user.context.go(modes.Race(names))
    return user


# The recursion goes north first, all the way round; breadth-first is next door to the finish.
DETOUR = "....\n.##.\n.##.\nSF.."
# North is right, and breadth-first also spreads through the room to the south.
STRAIGHT = "F##\n.##\n.##\nS..\n...\n..."


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize(
    ("maze", "names", "headline", "sentences"),
    [
        (
            DETOUR,
            ("bfs", "recursive"),
            "Breadth-first wins!",
            "Breadth-first explores less. Breadth-first finds the shorter path. "
            "Breadth-first needs less memory.",
        ),
        (
            STRAIGHT,
            ("recursive", "bfs"),
            "Recursion wins!",
            "Recursion explores less. The paths are equally long.",
        ),
    ],
)
def test_the_race_names_and_crowns_the_winner(maze, names, headline, sentences, swapped):
    user = race(maze, *(reversed(names) if swapped else names))
    assert not crowned_side(user)
    user.press("End")
    assert headline in shown(user)
    assert any(words.startswith(sentences) for words in shown(user))
    assert crowned_side(user) == {"right" if swapped else "left"}


def test_the_winner_is_named_while_the_loser_is_still_on_its_way():
    user = race(DETOUR, "recursive", "bfs")
    user.wait_until(lambda: crowned_side(user), frames=100)
    assert {"Breadth-first wins!", "Recursion is still on its way."} <= set(shown(user))
    user.press("Home")
    assert not crowned_side(user)


@pytest.mark.parametrize(("maze", "headline"), [("S..F", "Dead heat!"), ("S.#F", "No path")])
def test_a_race_with_no_winner_crowns_nobody(maze, headline):
    user = race(maze, "recursive", "bfs")
    user.press("End")
    assert headline in shown(user)
    assert not crowned_side(user)
