import pytest

from tests.window.scenes.programs import FIBONACCI, OWN, run


def nodes(user):
    """The moments that a click on the tree can go to."""
    spots = (spot.name.split() for spot in user.context.mouse.spots)
    return sorted(int(words[1]) for words in spots if words[:1] == ["node"])


@pytest.fixture(params=["ours", "a student's"])
def searching(request, user):
    """Paused in the middle of a search, with the tree in the stack's place."""
    if request.param != "ours":
        run(user, "rat.py", OWN)
    user.press("Home", "D")
    assert not nodes(user)
    user.click("Call tree")
    return user


def test_the_tree_grows_with_the_run_and_gives_way_to_the_stack(searching):
    earlier = nodes(searching)
    assert earlier[0] == 1
    assert earlier[-1] <= searching.playhead.moment
    searching.press("End")
    assert nodes(searching)[-1] > earlier[-1]
    searching.press("Y")
    assert not nodes(searching)


def test_pointing_at_a_node_lights_its_cell_and_a_click_goes_there(searching):
    board = searching.context.panels.board.camera.view
    searching.point_at((0, 0))
    before = searching.context.display.surface.subsurface(board).copy()
    searching.point_at(searching.pixel_of("node 1"))
    after = searching.context.display.surface.subsurface(board)
    row, col = searching.playhead.trace.ground.start
    start = searching.context.panels.board.camera.rect_of(range(row, row + 1), range(col, col + 1))
    edge = start.move(-board.left, -board.top).midright
    assert after.get_at(edge)[:3] == searching.context.preferences.theme.accent
    assert before.get_at(edge) != after.get_at(edge)
    searching.click("node 1")
    assert searching.playhead.moment == 1


def test_a_small_tree_is_whole_and_a_large_one_folds(user):
    run(user, "small.py", FIBONACCI)
    user.press("End")
    assert len(nodes(user)) == 15
    run(user, "large.py", FIBONACCI.replace("fib(5)", "fib(18)"))
    user.press("End")
    user.wait_until(lambda: nodes(user))
    assert user.playhead.state.tally.calls == 8361
    assert len(nodes(user)) < 100
