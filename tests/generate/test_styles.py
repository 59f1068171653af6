import zlib
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import MazeError, MazeSolver
from game.generate.recipe import STYLES, Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.replay.generating import record_generation
from tests.support import MOVES, distances, passages

sizes = st.tuples(st.integers(3, 18), st.integers(3, 18))
seeds = st.integers(0, 10**6)


def made(*arguments, **options):
    return run_to_end(generate(Recipe(*arguments, **options)))


def loops(maze):
    cells = passages(maze)
    return (
        sum((r + 1, c) in cells for r, c in cells)
        + sum((r, c + 1) in cells for r, c in cells)
        - len(cells)
        + 1
    )


def dead_ends(maze):
    cells = passages(maze)
    ways = {(r, c): sum((r + d, c + e) in cells for d, e in MOVES.values()) for r, c in cells}
    return {cell for cell, count in ways.items() if count == 1} - {maze.start, maze.finish}


@pytest.mark.parametrize("style", STYLES)
@given(size=sizes, seed=seeds, braid=st.sampled_from([0, 0, 0.5, 1]))
def test_what_holds_for_every_style(style, size, seed, braid):
    braid *= style != "classic"
    maze = made(style, size, seed, braid)
    rows, cols = size
    on_border = {(r, c) for r, c in passages(maze) if r in (0, rows - 1) or c in (0, cols - 1)}
    assert (maze.rows, maze.cols) == size
    assert on_border == {maze.start, maze.finish}
    assert (maze.start[1], maze.finish[1]) == (0, cols - 1)
    assert {maze.start[0], maze.finish[0]} <= set(range(1, rows - 1))
    assert made(style, size, seed, braid) == maze
    if style != "classic":
        assert set(distances(maze)) == passages(maze)
        assert braid or loops(maze) == 0
        assert braid < 1 or min(size) < 5 or not dead_ends(maze)


@pytest.mark.parametrize("style", STYLES)
@settings(max_examples=25)
@given(size=sizes, seed=seeds)
def test_the_animation_builds_the_same_maze(style, size, seed):
    recipe = Recipe(style, size, seed, 0.3 * (style != "classic"))
    recording = run_to_end(record_generation(recipe))
    maze = run_to_end(recording.record())
    assert maze == run_to_end(generate(recipe))
    assert recording.latest.tiles.startswith(recording.trace.lattice.tiles(maze.grid))
    assert not recording.latest.stack


@pytest.mark.parametrize("size", [(3, 3001), (3001, 6), (9, 900)])
def test_wilson_copes_with_a_long_strip(size):
    maze = made("wilson", size, 1)
    assert MazeSolver(maze).solve()
    assert loops(maze) == 0


def test_a_seed_gives_the_same_maze_on_every_python():
    sums = {style: zlib.crc32(str(made(style, (21, 30), 7)).encode()) for style in STYLES}
    assert sums == {
        "classic": 3520458696,
        "backtracker": 2862313236,
        "division": 142697837,
        "prim": 1046851795,
        "kruskal": 393203512,
        "wilson": 2508973676,
    }


def test_a_seed_gives_the_same_loops_too():
    assert zlib.crc32(str(made("prim", (21, 30), 7, 0.5)).encode()) == 1117781934


@pytest.mark.parametrize("share", [0.2, 0.5, 0.8])
def test_braiding_opens_about_that_share_of_the_dead_ends(share):
    """Or a few more, as one door may open two."""
    plain, braided = (len(dead_ends(made("prim", (61, 61), 7, braid))) for braid in (0, share))
    assert share <= 1 - braided / plain < share + 0.15


def test_the_classic_recipe():
    drawn = [made(seed=seed) for seed in range(3000)]
    shapes = Counter((maze.rows, maze.cols) for maze in drawn)
    assert set(shapes) == {(rows, cols) for rows in range(6, 13) for cols in range(6, 13)}
    assert all(35 < count < 90 for count in shapes.values())  # 61 each, on average
    inside = "".join(row[1:-1] for maze in drawn for row in maze.grid[1:-1])
    assert inside.count("#") / len(inside) == pytest.approx(1 / 3, abs=0.005)
    assert (
        {maze.start[0] for maze in drawn} == {maze.finish[0] for maze in drawn} == set(range(1, 11))
    )
    unsolvable = sum(not MazeSolver(maze).solve() for maze in drawn)
    assert unsolvable / len(drawn) == pytest.approx(0.75, abs=0.04)


def test_solvable_draws_until_there_is_a_path():
    assert all(MazeSolver(made(seed=seed, solvable=True)).solve() for seed in range(100))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": (2, 9)}, "at least 3"),
        ({"size": (5000, 5000)}, "limit"),
        ({"size": (3, 500), "solvable": True}, "hardly ever"),
        ({"size": (9, 5000), "solvable": True}, "hardly ever"),
        ({"style": "prim", "braid": float("nan")}, "0 to 1"),
        ({"braid": 0.5}, "other styles"),
    ],
)
def test_impossible_recipes_are_refused(options, cause):
    with pytest.raises(MazeError, match=cause):
        made(seed=1, **options)
