from tests.window.user import User


def test_the_race_ends_with_both_results():
    user = User("m2")
    user.click("More tools", "Race two searches", "Skip to the end")
    assert [lane.playhead.state.steps for lane in user.context.scene.race.lanes] == [28, 16]
    user.click("A*")
    assert user.context.scene.names == ("recursive", "astar")
