from game import MazeSolver
from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end


def test_random_has_a_path_and_the_seed_in_its_title_repeats_it(user):
    mazes = set()
    for _ in range(8):
        user.click("Random maze")
        user.press("End")
        [seed] = (words.split()[-1] for words in user.reads() if words.startswith("classic, seed"))
        mazes.add(maze := user.context.document.maze)
        assert maze == run_to_end(generate(Recipe(seed=int(seed))))
        assert MazeSolver(maze).solve()
    assert len(mazes) > 1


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


def test_the_chosen_loops_are_in_the_maze(user):
    user.press("G")
    user.click("prim", "11x15", "no dead ends", "Seed")
    user.type("7")
    user.press("Enter", "Enter")
    assert user.context.document.maze == run_to_end(generate(Recipe("prim", (11, 15), 7, 1.0)))
