import gc
import sys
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
