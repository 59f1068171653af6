import gc
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Maze, MazeError, MazeSolver
from game.search.algorithms import solve
from tests.support import MOVES, distances, level, maze_of, mazes, orders, passages, room, textbook


@pytest.mark.parametrize(
    ("name", "steps", "calls", "moves"),
    [
        ("example", 15, 34, "SSSEEEENNNEESSS"),
        ("m1", 35, 155, "ENEESSSESSSSEEEENNNNNWWWNNEEEEESSSE"),
        ("m2", 28, 93, "EEENNWWNNNEESEENEESESSEENNNE"),
        ("m3", None, 97, None),
    ],
)
def test_the_course_mazes(name, steps, calls, moves):
    solver = MazeSolver(level(name))
    solution = solver.solve()
    assert (solution.steps, solution.calls, solution.moves) == (steps, calls, moves)
    assert bool(solution) == (moves is not None)
    assert solver.solve() == solution


def test_the_order_changes_calls_and_steps():
    every_order = ["".join(order) for order in permutations("NSEW")]
    calls = [MazeSolver(level("m1"), order).solve().calls for order in every_order]
    assert (min(calls), max(calls)) == (71, 210)
    assert {MazeSolver(level("m2"), order).solve().steps for order in every_order} == {16, 24, 28}
    with pytest.raises(MazeError, match="once each"):
        MazeSolver(level("m1"), "NNEW")


@given(mazes(), orders)
def test_it_does_what_plain_recursion_does(maze, order):
    moves, calls = textbook(maze, order)
    solution = MazeSolver(maze, order).solve()
    assert (solution.moves, solution.calls) == (moves, len(calls))


@given(mazes(), orders, st.sampled_from(["recursive", "bfs", "astar"]))
def test_there_is_a_valid_path_whenever_one_exists(maze, order, algorithm):
    solution, shortest = solve(maze, algorithm, order), distances(maze).get(maze.finish)
    path = solution.path
    assert solution.solved == (shortest is not None)
    assert len(set(path)) == len(path)
    assert set(path) <= passages(maze)
    assert all((b[0] - a[0], b[1] - a[1]) in MOVES.values() for a, b in pairwise(path))
    lines = maze.text(path).split("\n")
    marked = {(r, c) for r, line in enumerate(lines) for c, s in enumerate(line) if s == "x"}
    assert marked == set(path[1:-1])
    if not solution:
        assert solution.explored == len(distances(maze))
    else:
        assert (path[0], path[-1]) == (maze.start, maze.finish)
        assert algorithm == "recursive" or solution.steps == shortest


@pytest.mark.parametrize("algorithm", ["recursive", "bfs", "astar"])
@pytest.mark.parametrize(
    ("rows", "moves"),
    [
        pytest.param(["S#F"], None, id="no wrapping round the edge"),
        pytest.param(["S", "#", "F"], None, id="nor round the top"),
        pytest.param(["SF"], "E", id="start beside finish"),
        pytest.param(["S....", "####F"], "EEEES", id="rows and columns are not swapped"),
        pytest.param([".##", "S.F", ".##"], "EE", id="dead ends are not steps"),
        pytest.param(["S..#F", "...##"], None, id="no hang with no path"),
    ],
)
def test_faults_of_other_maze_tools(rows, moves, algorithm):
    assert solve(maze_of(*rows), algorithm).moves == moves


def test_depth_needs_no_recursion_limit():
    limit = sys.getrecursionlimit()
    assert MazeSolver(Maze(("." * 40_000,), (0, 0), (0, 39_999))).solve().steps == 39_999
    assert MazeSolver(room(1001)).solve().steps == 1001 * 1001 - 1
    assert sys.getrecursionlimit() == limit


@pytest.mark.parametrize("collecting", [False, True])
def test_the_collector_is_left_as_it_was_found(collecting):
    (gc.enable if collecting else gc.disable)()
    MazeSolver(level("m1")).solve()
    after = gc.isenabled()
    gc.enable()
    assert after == collecting


def test_explore_is_plain_recursion_that_answers_true_or_false():
    for name, answer in ("m1", True), ("m3", False):
        assert MazeSolver(level(name)).explore(*level(name).start) is answer


def test_an_interrupt_deep_down_leaves_python_as_it_was():
    class Interrupting(list):
        def __setitem__(self, col, mark):
            if col == 5000:
                raise KeyboardInterrupt
            super().__setitem__(col, mark)

    class Interrupted(MazeSolver):
        def reset(self):
            self.maze = [Interrupting(self.original.grid[0])]

    limit = sys.getrecursionlimit()
    with pytest.raises(KeyboardInterrupt) as caught:
        Interrupted(Maze(("." * 9000,), (0, 0), (0, 8999))).solve()
    assert len(caught.traceback) < 10
    assert (sys.getrecursionlimit(), gc.isenabled()) == (limit, True)


def test_threads_do_not_take_the_recursion_limit_from_each_other():
    limit = sys.getrecursionlimit()
    with ThreadPoolExecutor(4) as pool:
        steps = list(pool.map(lambda side: solve(room(side)).steps, [201, 51, 151, 101] * 2))
    assert steps == [side * side - 1 for side in [201, 51, 151, 101] * 2]
    assert sys.getrecursionlimit() == limit


def test_a_star_heads_straight_for_the_finish_in_the_open():
    assert solve(room(30), "astar").explored == 59
    assert solve(room(30), "bfs").explored == 900
    assert solve(Maze(("." * 9,) * 9, (4, 4), (0, 2)), "astar").explored == 7


@pytest.mark.parametrize("algorithm", ["bfs", "astar"])
def test_the_path_is_shortest_where_heading_for_the_finish_misleads(algorithm):
    """Small mazes seldom have a long way round that looks better than the short one."""
    for seed in range(60):
        chance = random.Random(seed)
        rows = ["".join(chance.choices("#...", k=20)) for _ in range(20)]
        maze = Maze(tuple(rows), *chance.sample(open_cells(rows), 2))
        assert solve(maze, algorithm).steps == distances(maze).get(maze.finish)


def open_cells(rows):
    return [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile == "."]
