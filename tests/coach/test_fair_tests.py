"""A program is not blamed for what our own way of following or testing it has caused."""

from dataclasses import replace

import pytest

from game.coach.diagnosis.review import NO_FAULTS
from game.coach.running.language import Limits
from game.coach.testing.tests import hold_to
from tests.coach.own_mazes import COUNTING, OUTSIDE, QUEUE, RAT, ROWS, SEARCH, STEPS, WITH_A_PATH
from tests.coach.reviewing import as_it_is, codes, put_to_the_test
from tests.coach.solvers import bug

pytestmark = pytest.mark.usefixtures("few_tests")

# On its own maze, the first cell that waits is always the best.
BEST_FIRST = f"""
grid = ["S......", "######.", ".......", ".######", "......F"]
waiting, seen = [(0, 0)], set()
while waiting:
    best = waiting[0]
    for cell in waiting:
        if sum(cell) > sum(best):
            best = cell
    if best == (4, 6):
        break
    waiting.remove(best)
    seen.add(best)
    for r, c in [(best[0] + dr, best[1] + dc) for dr, dc in [{STEPS}]]:
        if not ({OUTSIDE}) and grid[r][c] != "#" and (r, c) not in [*seen, *waiting]:
            waiting.append((r, c))
"""
ONE_WAY_OUT = "S...#.. ##..#.. ...#.#. ##..... .....#F"
STEPS_FIRST = f"""
def nears(row, col):
    cells = [(row + dr, col + dc) for dr, dc in [{STEPS}]]
    return [(r, c) for r, c in cells if not ({OUTSIDE}) and grid[r][c] != "#"]
def search():
    waiting, seen = nears(0, 0), {{(0, 0)}}
    while waiting:
        row, col = waiting.pop(0)
        if grid[row][col] == "F":
            return True
        seen.add((row, col))
        waiting += [near for near in nears(row, col) if near not in [*seen, *waiting]]
    return False
print(search())
"""


def test_the_cell_in_hand_is_the_one_that_an_inner_loop_chooses():
    review, verdict = put_to_the_test(BEST_FIRST, locates=False)
    solvable = [test.run for test in verdict.tests if test.route()]
    assert review.status == NO_FAULTS
    assert {run.walk.calls.cells[-1] for run in solvable} == {(4, 6)}


def test_a_right_path_shows_that_a_loop_got_to_its_exit_though_we_did_not_see_that():
    _, verdict = put_to_the_test(QUEUE, locates=False)
    test = next(test for test in verdict.tests if test.route())
    walk, terms = test.run.walk, replace(verdict.terms, returns_answer=False)
    walk.calls.cells[3:] = [walk.calls.cells[2]] * (len(walk.calls) - 3)
    test.run.walk = replace(walk)
    vars(walk.calls).pop("first_on", None)
    hold_to([test], terms)
    assert (test.run.walk.arrival, test.faults) == (None, [])


@pytest.mark.parametrize(
    "making",
    [f"grid = {ONE_WAY_OUT.split()}", f"grid = {ONE_WAY_OUT!r}.split()"],
    ids=["a maze that we can write", "one that we can only swap"],
)
def test_a_first_step_before_the_loop_is_taken_among_the_old_walls(making):
    review, verdict = put_to_the_test(making + STEPS_FIRST, locates=False)
    assert (review.status, verdict.summary[:5]) == (NO_FAULTS, "Right")
    _, verdict = put_to_the_test(making + bug(", (-1, 0)]", "]", STEPS_FIRST), locates=False)
    assert codes(verdict.run.faults) == ["wrong-answer"]


def test_a_failure_is_tried_again_on_a_maze_that_it_has_from_the_beginning():
    noting = 'shut = [7 * r + c for r in range(5) for c in range(7) if grid[r][c] == "#"]\ndef walk'
    source = bug('in "#v":', 'in "#v" or (r > 2 and 7 * r + c in shut):', SEARCH)
    review, verdict = put_to_the_test(bug("def walk", noting, source), locates=False)
    assert (review.status, verdict.summary[:5]) == (NO_FAULTS, "Right")


def test_a_slow_search_is_not_called_endless():
    slow = "    if (r, c) != (0, 0):\n        sum(range(20_000_000))\n    grid[r][c] = 'v'"
    source = bug('    grid[r][c] = "v"', slow, bug('== "F"', '== "#"', SEARCH))
    review, verdict = put_to_the_test(source, own_limits=Limits(seconds=0.5, idle_seconds=100))
    assert (review.runs[0].limit, review.runs[0].faults) == ("time", [])
    assert verdict.reason == "it takes too long on its own maze"


def test_a_variable_that_stays_on_the_start_is_not_the_cell_in_hand():
    taking = "at = waiting.popleft()"
    source = bug(taking, f"origin = start\n        grid[0][0]\n        {taking}", QUEUE)
    [run] = as_it_is(source).runs
    assert (run.solved, run.walk.calls.cells[-1]) == (True, (4, 6))


def test_a_table_that_is_only_printed_during_the_search_holds_its_path():
    film = "    sol[x][y] = 1\n    print(*(sol[r][c] for r in range(4) for c in range(4)))\n"
    source = bug("    sol[x][y] = 1\n", film, bug("    sol[x][y] = 0\n", "", RAT))
    assert codes(put_to_the_test(source, locates=False)[1].run.faults) == ["dead-ends-marked"]


def test_a_number_that_never_changes_is_said_to_be_taken_for_a_yes():
    source = bug("return steps + 1", "return steps", COUNTING)
    assert "It gives 0 for every path" in put_to_the_test(bug(', "steps"', "", source))[1].summary
    assert "is not its path's length" in put_to_the_test(source)[1].summary


@pytest.mark.parametrize("start", [(3, 3), (4, 1)], ids=["several first steps", "one"])
def test_a_start_with_no_symbol_is_found_though_the_loop_begins_a_step_away(start):
    source = f"grid = {ONE_WAY_OUT.replace('S', '.').replace(' ..', ' #.').split()}" + STEPS_FIRST
    source = bug("nears(0, 0), {(0, 0)}", f"nears{start}, {{{start}, *nears{start}}}", source)
    [run] = as_it_is(source).runs
    assert run.board.start == start


def test_an_edit_is_not_proved_by_one_or_two_tests(monkeypatch):
    monkeypatch.setattr("game.coach.testing.allowance.MOST_TESTS", 4)
    monkeypatch.setattr("game.coach.testing.batch.Batch._is_spent", lambda it: len(it.tests) > 1)
    _, verdict = put_to_the_test(bug("0 <= r < 5", "0 <= r <= 5", QUEUE))
    assert (len(verdict.tests), bool(verdict.failed), verdict.mend) == (2, True, None)


TO_THE_CORNER = bug('grid[at[0]][at[1]] == "F"', "at[0] == 4 and at[1] == 6", QUEUE)


def test_a_loop_that_stops_early_is_not_said_to_lack_a_direction():
    _, verdict = put_to_the_test(bug("4 and at", "4 or at", TO_THE_CORNER), locates=False)
    assert "Its loop ends at" in verdict.run.faults[0].message


def test_a_queue_that_looks_at_one_wall_and_runs_dry_is_still_a_search():
    source = bug("0 <= r < 5", "0 < r < 5", bug("'.##...#'", "'###...#'", TO_THE_CORNER))
    _, verdict = put_to_the_test(source, locates=False)
    assert codes(verdict.run.faults) == ["wrong-answer"]


def test_an_edit_that_only_keeps_it_out_of_a_row_is_no_mend():
    source = """
grid, path = [[1, 0, 0, 0], [1, 1, 0, 0], [0, 1, 1, 0], [0, 0, 1, 0]], []
def is_open(r, c):
    return r >= 0 and r < len(grid) and c >= 0 and c < len(grid) and grid[r][c] == 1
def walk(r, c):
    if [r, c] == [1, 1]:
        print("path found")
        print(path)
        return True
    for row, col in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if is_open(row, col):
            grid[r][c] = 0
            path.append([r, c])
            walk(row, col)
walk(0, 0)
"""
    assert "path.pop()" in put_to_the_test(source)[1].mend.edit.after


@pytest.mark.parametrize("corners", ["++++", "╔╗╚╝"])
def test_the_corners_of_a_frame_are_walls_though_no_search_can_meet_them(corners):
    inside = [f"|{row}|" for row in ("S..#...", "##.#.#.", "...#.#.", ".###.#.", ".....#F")]
    rows = [corners[0] + "-" * 7 + corners[1], *inside, corners[2] + "-" * 7 + corners[3]]
    source = bug(f'{OUTSIDE} or grid[r][c] in "#v"', 'grid[r][c] not in "S.F"', SEARCH)
    _, verdict = put_to_the_test(bug(str(ROWS), str(rows), bug("(0, 0)", "(1, 1)", source)))
    assert (verdict.run.board.grid[0], verdict.summary[:5]) == ("#" * 9, "Right")


def test_a_size_that_it_is_not_written_for_does_not_excuse_going_through_walls():
    source = bug(" or maze[x][y] == 0", "", bug("y == 3:", "y == 3 and maze[x][y]:", RAT))
    assert codes(put_to_the_test(source, locates=False)[1].run.faults) == ["through-wall"]


def test_an_empty_queue_is_not_taken_for_a_read_outside_the_grid():
    _, verdict = put_to_the_test(bug("while waiting:", "while True:", QUEUE), locates=False)
    assert codes(verdict.run.faults) == ["crash"]
    assert verdict.summary.endswith("other mazes, and only where there is no path.")


def test_a_row_of_a_printed_table_is_no_number():
    table = "for _ in grid * bool(walk(0, 0, [])):\n    print([0] * 7)"
    source = bug("print(walk(0, 0, []))", table, WITH_A_PATH)
    assert "for every path" not in put_to_the_test(source)[1].summary


def test_a_result_that_it_returns_with_no_path_too_is_no_yes():
    source = bug("            return path[::-1]", "            return path, before", QUEUE)
    source = bug("print(search((0, 0)))", "    return [start], before", source)
    _, verdict = put_to_the_test(source + "print(search((0, 0))[1][4, 6])")
    assert (verdict.summary[:5], codes(verdict.run.advice)) == ("Right", ["crash"])


def test_a_look_at_the_far_corner_by_index_minus_one_is_no_step_off_the_edge():
    source = bug("if x == 3 and y == 3:", "if sol[-1][-1]:", RAT)
    assert put_to_the_test(source)[1].run.findings == []


def test_a_list_of_its_visits_on_the_line_of_its_answer_raises_no_doubt():
    source = bug(
        "        if grid[at[0]]", '        print(at, end=" ")\n        if grid[at[0]]', QUEUE
    )
    source = bug("return path[::-1]", "return True", source)
    main = 'print("Success" if search((0, 0)) else "Failure")'
    assert put_to_the_test(bug("print(search((0, 0)))", main, source))[1].summary[:5] == "Right"


def test_a_search_that_gets_through_no_maze_is_not_called_right():
    gives_up = "passes = 0\n    while waiting:\n        passes += 1\n        if passes > 3: break"
    _, verdict = put_to_the_test(bug("while waiting:", gives_up, QUEUE))
    assert "it got through none of our mazes" in verdict.reason
