"""An answer that is seldom right is not passed over, and an unusual one is not called wrong."""

import pytest

from game.coach.diagnosis.review import NO_FAULTS
from tests.coach.own_mazes import (
    ALL_PATHS,
    COUNT_OF_PATHS,
    GRID,
    LOOPS,
    OUTSIDE,
    QUEUE,
    ROWS,
    SEARCH,
    STEPS,
    WITH_A_PATH,
)
from tests.coach.reviewing import codes, put_to_the_test
from tests.coach.solvers import bug

pytestmark = pytest.mark.usefixtures("few_tests")

BY_LEVELS = bug("print(search())", 'print("Steps:", search())', LOOPS["a queue, by levels"])
PRINTS_A_PATH = bug(
    "print(walk(0, 0, []))",
    "path = walk(0, 0, [])\n"
    "steps = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(path, path[1:])] if path else []\n"
    f'names = dict(zip([{STEPS}], "down right left up".split()))\n'
    'print(" ".join(names[step] for step in steps) if path else "No way")',
    WITH_A_PATH,
)


@pytest.mark.parametrize(
    ("right", "old", "new", "doubt"),
    [
        (
            BY_LEVELS,
            "        steps = steps + 1",
            "            steps = steps + 1",
            "not its path's length",
        ),
        (PRINTS_A_PATH, "for step in steps", "for step in sorted(steps)[1:]", "could not read"),
        (PRINTS_A_PATH, "down right left up", "unten links rechts oben", "could not read"),
        (COUNT_OF_PATHS, "sum(", "max(", "gives 1 however many paths"),
    ],
    ids=["a length", "moves", "moves in another language", "a count"],
)
def test_an_answer_that_we_could_not_check_is_not_called_right(right, old, new, doubt):
    assert put_to_the_test(right)[1].summary.startswith("Right")
    review, verdict = put_to_the_test(bug(old, new, right))
    assert (review.status, verdict.is_unsure) == (NO_FAULTS, True)
    assert doubt in verdict.summary


def test_a_time_or_a_tally_is_not_taken_for_an_answer():
    source = SEARCH.replace(
        'print("Solved" if walk(0, 0) else "No path")',
        "import time\n"
        'print(f"Solved in {time.perf_counter()} s" if walk(0, 0) else "No path")\n'
        'print("Cells looked at:", 4 * str(grid).count("v"))',
    )
    assert put_to_the_test(source)[1].summary.startswith("Right")


def test_a_length_that_is_too_short_is_a_fault_however_seldom_it_is_right():
    source = bug("steps + 1", "steps + (len(level) < 2)", BY_LEVELS)
    assert codes(put_to_the_test(source, locates=False)[1].run.faults) == ["wrong-length"]


def test_a_printed_path_is_checked_though_the_returned_one_is_right():
    source = bug("down right left up", "down left right up", PRINTS_A_PATH)
    [fault] = put_to_the_test(source, locates=False)[1].run.faults
    assert fault.message.endswith("It has left and right mixed up.")


def test_each_of_two_printed_paths_is_checked():
    both = PRINTS_A_PATH + 'if path: print("Cells:", path)'
    assert put_to_the_test(both)[1].summary.startswith("Right")
    source = bug("down right left up", "down right right up", both)
    assert codes(put_to_the_test(source, locates=False)[1].run.faults) == ["wrong-path"]


@pytest.mark.parametrize(
    "grid",
    [
        f"grid = [list(row) for row in {ROWS[::-1]}][::-1]\n",
        GRID + "for row in grid[::-1]: print(*row)\n",
    ],
    ids=["turned over as it is read", "printed with row 0 last"],
)
def test_up_may_be_the_way_in_which_rows_grow(grid):
    source = bug('"DRLU"', '"URLD"', ALL_PATHS).replace(GRID, grid)
    assert put_to_the_test(source)[0].status == NO_FAULTS


@pytest.mark.parametrize("limit", [8, 12])
def test_a_limit_on_steps_is_no_wrong_answer(limit):
    review, verdict = put_to_the_test(
        bug("while level:", f"while level and steps <= {limit}:", BY_LEVELS)
    )
    assert (review.status, verdict.terms.most_steps) == (NO_FAULTS, limit)
    assert f"no path of over {limit} steps" in verdict.summary


def test_a_pair_with_an_empty_path_means_no():
    source = f"""{GRID}
def walk(r, c):
    if {OUTSIDE} or grid[r][c] in "#v":
        return 0, []
    if grid[r][c] == "F":
        return 1, [(r, c)]
    grid[r][c] = "v"
    for dr, dc in [{STEPS}]:
        cells, path = walk(r + dr, c + dc)
        if cells:
            return cells + 1, [(r, c), *path]
    return 0, []
print(walk(0, 0)[1])
"""
    assert put_to_the_test(source)[1].summary.startswith("Right")


def test_a_loop_may_take_cells_that_it_cannot_reach_if_it_says_no():
    source = f"""{GRID}
def search():
    far = {{(r, c): 99 for r in range(5) for c in range(7) if grid[r][c] != "#"}} | {{(0, 0): 0}}
    waiting = set(far)
    while waiting:
        row, col = at = min(sorted(waiting), key=far.get)
        waiting.remove(at)
        for r, c in [(row + dr, col + dc) for dr, dc in [{STEPS}]]:
            if not ({OUTSIDE}) and grid[r][c] != "#":
                far[r, c] = min(far[r, c], far[at] + 1)
    return far[4, 6]
print("Steps:", search())
"""
    assert put_to_the_test(source)[1].summary.startswith("Right")


@pytest.mark.parametrize(
    ("cells", "symbol"),
    [
        ("path", 'dict(zip([STEPS], "v><^"))[steps[n]]'),
        ("path[1:]", 'dict(zip([STEPS], "↓→←↑"))[steps[n]]'),
        ("path", "str(n + 1)"),
    ],
    ids=["arrows out", "arrows in", "numbers"],
)
def test_a_path_may_be_drawn_with_arrows_or_numbers(cells, symbol):
    source = PRINTS_A_PATH[: PRINTS_A_PATH.index("names =")] + (
        f"for n, (r, c) in enumerate({cells}[:-1] if path else []):\n"
        f"    grid[r][c] = {symbol.replace('STEPS', STEPS)}\n"
        'print("\\n".join(map(" ".join, grid)) if path else "No way")'
    )
    assert put_to_the_test(source)[1].summary.startswith("Right")
    wrong = source.replace("steps[n]", "steps[n - 2]").replace("n + 1", "n + c")
    assert not put_to_the_test(wrong, locates=False)[1].summary.startswith("Right")


def test_cells_that_are_printed_on_any_maze_are_an_answer_if_it_gives_no_other():
    source = f"""{GRID}
def walk(r, c):
    if not ({OUTSIDE} or grid[r][c] in "#v"):
        print("the end" if grid[r][c] == "F" else (r, c))
        grid[r][c] = "v"
        for dr, dc in [{STEPS}]:
            walk(r + dr, c + dc)
walk(0, 0)
"""
    assert put_to_the_test(source)[1].is_unsure


@pytest.mark.parametrize(
    "printing",
    [
        'print(path[:12], "..." * (len(path) > 12))',
        'print(path if len(path) < 13 else [*path[:5], "...", *path[-5:]])',
        "for at in range(0, len(path), 12): print(*path[at : at + 12])",
    ],
    ids=["cut", "with a gap", "wrapped"],
)
def test_a_long_path_may_be_printed_in_part(printing):
    source = bug("print(walk(0, 0, []))", f"path = walk(0, 0, []) or []\n{printing}", WITH_A_PATH)
    review, verdict = put_to_the_test(source)
    assert (review.status, verdict.is_unsure) == (NO_FAULTS, True)


@pytest.mark.parametrize("traps", [[(0, 5), (2, 0)], [(1, 3), (1, 4)]], ids=["apart", "together"])
def test_obstacles_may_be_kept_outside_the_grid(traps):
    review, verdict = put_to_the_test(bug('in "#v":', f'in "#v" or (r, c) in {traps}:', SEARCH))
    assert review.status == NO_FAULTS
    assert f"it never enters {traps[0]} or {traps[1]}" in verdict.reason


def test_a_limit_that_stops_it_just_before_its_exit_is_no_wrong_answer():
    review, verdict = put_to_the_test(bug("while level:", "while level and steps < 12:", BY_LEVELS))
    assert (review.status, verdict.terms.most_steps) == (NO_FAULTS, 11)


def test_a_loop_may_give_up_after_so_many_passes():
    source = bug("level.pop(0)", "level.pop(0); left -= 1", BY_LEVELS)
    source = bug('== "F":\n', '== "F" or not left:\n', source)
    source = bug("return steps", "return steps if left else -1", source)
    review, verdict = put_to_the_test(bug("def search():", "def search(left=18):", source))
    assert (review.status, verdict.terms.has_a_budget) == (NO_FAULTS, True)


def test_marks_that_we_cannot_read_are_doubted_though_it_always_prints_its_maze():
    source = SEARCH.replace('in "#v"', 'in "#1234"').replace('    grid[r][c] = "v"\n', "")
    mark = "grid[r][c] = str(dr + 2 * dc + 3 - (dc > 0) - (dr > 0))"
    source = bug("        if walk(", f"        {mark}\n        if walk(", source)
    source = bug("    return False\nprint", '    grid[r][c] = "."\n    return False\nprint', source)
    assert put_to_the_test(source + 'print("\\n".join(map("".join, grid)))')[1].is_unsure


def test_a_rare_symbol_may_change_the_length_of_a_path_through_it():
    rows = *ROWS[:-1], "+#..#.F"
    source = bug("seen.add((r, c))", 'seen.add((r, c)); bonus += grid[r][c] == "+"', BY_LEVELS)
    source = bug("return steps", "return steps - 3 * bonus", source).replace(str(ROWS), str(rows))
    assert put_to_the_test(bug("search():", "search(bonus=0):", source))[0].status == NO_FAULTS


def test_a_gap_is_no_limit_on_what_is_printed_if_longer_paths_are_whole():
    printing = "path = walk(0, 0, []) or []\nprint(path[:5] + path[5 + (len(path) == 15) :])"
    _, verdict = put_to_the_test(bug("print(walk(0, 0, []))", printing, WITH_A_PATH), locates=False)
    assert codes(verdict.run.faults) == ["wrong-path"]


@pytest.mark.parametrize(
    "printing",
    [
        'for r, c in path: print(f"Go to row {r + 1}, column {c + 1}")',
        'for a, b in zip(path, path[1:]): print("Move from", a, "to", b)',
        'print("From (0, 0) to (4, 6):", *path[1:])',
        'print("#" * 9, *(f"#{draw(r)}#" for r in range(5)), "#" * 9, sep="\\n")',
    ],
    ids=["in words", "as moves", "after its ends", "in a frame of wall"],
)
def test_a_path_is_read_in_each_of_these_forms(printing):
    main = f"""
draw = lambda r: "".join("*" if (r, c) in path else grid[r][c] for c in range(7))
if path := search((0, 0)):
    {printing}
"""
    source = bug("print(search((0, 0)))", main, QUEUE)
    assert put_to_the_test(source, locates=False)[1].summary.startswith("Right")
    spoiled = bug(f"    {printing}", f"    del path[11:12]\n    {printing}", source)
    assert codes(put_to_the_test(spoiled, locates=False)[1].run.faults)


def test_a_length_is_checked_though_another_number_follows_its_comma():
    main = 'if path := search((0, 0)): print(f"Steps: {len(path) - 1}, rows: 5")'
    _, verdict = put_to_the_test(bug("print(search((0, 0)))", main, QUEUE))
    assert "its length" in verdict.summary


def test_a_path_of_just_its_two_ends_is_not_called_right():
    _, verdict = put_to_the_test(bug("before[r, c] = at", "before[r, c] = start", QUEUE))
    assert "are only its ends" in verdict.summary


def test_a_path_is_read_on_a_grid_too_small_for_a_dead_end():
    source = f"""
grid = [[0, 0, 0], [1, 1, 0], [0, 0, 0]]
def search(waiting):
    while waiting:
        waiting.sort(key=lambda path: path[-1][1] - path[-1][0])
        *path, (row, col) = waiting.pop(0)
        for r, c in [(row + dr, col + dc) for dr, dc in [{STEPS}]]:
            if 0 <= r < 3 and 0 <= c < 3 and grid[r][c] == 0 and (r, c) not in path:
                if (r, c) == (2, 0):
                    return [*path, (row, col), (r, c)]
                waiting.append([*path, (row, col), (r, c)])
print(search([[(0, 0)]]))
"""
    assert put_to_the_test(source)[1].summary.startswith("Right")


def test_a_count_of_paths_to_the_right_and_down_is_checked():
    source = """
grid = [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]]
def walk(r, c):
    if r > 3 or c > 3 or grid[r][c]:
        return 0
    if (r, c) == (3, 3):
        return 1
    return walk(r + 1, c) + walk(r, c + 1)
print(walk(0, 0))
"""
    _, verdict = put_to_the_test(source, locates=False)
    assert (verdict.summary[:5], verdict.terms.gives_all_paths) == ("Right", True)


def test_moves_that_are_printed_under_a_table_are_read_as_its_path():
    source = f"""
grid = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]
def walk(moves, r, c):
    if 0 <= r < 3 and 0 <= c < 3 and grid[r][c]:
        if (r, c) == (2, 2):
            print(*grid, moves, sep="\\n")
            return
        grid[r][c] = 0
        for letter, (dr, dc) in zip("DRLU", [{STEPS}]):
            walk(moves + letter, r + dr, c + dc)
        grid[r][c] = 1
walk("", 0, 0)
"""
    assert "its path" in put_to_the_test(source)[1].summary.partition("Checked")[2]


def test_a_search_that_takes_the_best_cell_first_is_advised_of_a_longer_path():
    taking = "at = max(waiting, key=lambda cell: cell[::-1]); waiting.remove(at)"
    _, verdict = put_to_the_test(bug("at = waiting.popleft()", taking, QUEUE))
    assert (verdict.failed, codes(verdict.run.advice)) == ([], ["not-shortest"])
