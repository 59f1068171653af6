from game import MazeSolver


def test_random_shows_its_seed_and_can_insist_on_a_path(user):
    for _ in range(8):
        user.click("Random maze")
        user.wait(120)
        assert f"seed {user.context.document.recipe.seed}" in user.context.document.title
        assert MazeSolver(user.context.document.maze).solve()


def test_generation_is_played_and_can_be_skipped(user):
    user.press("G")
    user.click("division", "11x15", "Seed")
    user.type("7")
    user.press("Enter")
    user.wait(30)
    assert user.playhead.state.stack
    assert user.context.document.name == "m1"
    user.press("Enter")
    assert (user.context.document.name, user.context.document.maze.cols) == ("division, seed 7", 15)
    assert user.playback.playing
