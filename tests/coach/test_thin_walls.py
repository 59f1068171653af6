"""Finding walls that lie between cells."""

from random import Random

import pytest

from tests.coach.reviewing import as_it_is
from tests.coach.thin_mazes import CELL_KINDS, PICTURE, QUEUE, RECURSION, STEPS, WALLS, program


@pytest.mark.parametrize("search", [RECURSION, QUEUE], ids=["recursion", "queue"])
@pytest.mark.parametrize("kind", CELL_KINDS)
def test_the_walls_between_cells_are_found(kind, search):
    [run] = as_it_is(program(kind, search)).runs
    assert (run.board.thin_walls, run.board.walls) == (WALLS, [])
    assert (run.board.finish, run.solved, run.faults) == ((3, 4), True, [])


def test_a_maze_of_blocks_stays_one_though_its_cells_list_their_open_sides():
    blocks = ["".join(" #"[mark != " "] for mark in line) for line in PICTURE]
    [run] = as_it_is(
        f"from types import SimpleNamespace as Cell\nSTEPS, rows = {STEPS}, {blocks}\n"
        "def sides(r, c): return [rows[(r + dr) % 9][(c + dc) % 11] == '#' for dr, dc in STEPS]\n"
        "maze = [[Cell(mark=mark, walls=sides(r, c)) for c, mark in enumerate(row)]\n"
        "        for r, row in enumerate(rows)]"
        + RECURSION.replace("WALLED", "maze[r][c].walls[way]")
        .replace("(3, 4)", "(7, 9)")
        .replace("0, 0, []", "1, 1, []")
    ).runs
    assert (run.board.has_thin_walls, run.board.walls) == (False, ["#"])


def test_tables_that_hold_only_a_mark_on_the_start_are_no_sides():
    tables = "".join(f"{n} = [[0] * 5 for _ in range(4)]\n{n}[0][0] = 1\n" for n in ("a", "b"))
    is_open = "0 <= r + dr < 4 > 0 <= c + dc < 5 and maze[r + dr][c + dc] != '#'"
    maze = f"STEPS, maze = {STEPS}, ['.....', '.##..', '.....', '..#..']\n"
    [run] = as_it_is(maze + tables + QUEUE.replace("not (WALLED)", is_open)).runs
    assert (run.board.has_thin_walls, run.board.walls) == (False, ["#"])


@pytest.mark.parametrize("seed", range(4))
def test_the_bits_of_a_cost_are_no_sides(seed):
    random = Random(seed)
    costs = [random.choices(range(1, 10), k=5) for _ in range(4)]
    search = QUEUE.replace("not (WALLED)", "0 <= r + dr < 4 > 0 <= c + dc < 5 and costs[r][c]")
    [run] = as_it_is(f"STEPS, costs = {STEPS}, {costs}{search}").runs
    assert not run.board.has_thin_walls
