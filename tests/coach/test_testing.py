"""Testing a program on other mazes: no right one is accused, and a bug is shown and located."""

import re
from pathlib import Path

import pytest

from game.coach.diagnosis.review import FAULTS, NO_FAULTS
from game.coach.following.pictures import pictures_in
from game.coach.running.language import Limits
from game.coach.testing.mazes import OUR_PLOTS, make_mazes
from game.coach.testing.tester import Tester
from game.coach.testing.tests import route_through
from game.coach.testing.verdict import simplest_of_each_kind
from game.jobs import run_to_end
from game.maze.directions import direction
from tests.coach import own_mazes
from tests.coach.own_mazes import (
    ALL_PATHS,
    BUGS,
    COUNT_OF_PATHS,
    COUNTING,
    DRAWS_AT_THE_EXIT,
    OUTSIDE,
    READER,
    RIGHT,
    SEARCH,
    WITH_A_PATH,
)
from tests.coach.programs import SHAPES
from tests.coach.reviewing import as_it_is, codes, line_of, put_to_the_test
from tests.coach.solvers import bug
from tests.support import maze_of, textbook

pytestmark = pytest.mark.usefixtures("few_tests")


@pytest.mark.parametrize("name", RIGHT)
def test_no_right_program_is_accused(name):
    review, verdict = put_to_the_test(RIGHT[name], seed=1)
    assert (review.status, [run.faults for run in review.runs if run.faults]) == (NO_FAULTS, [])
    assert verdict.run.tested >= 10
    # Nothing that these do can tell us that their marks or cells are not meant as the path.
    is_unclear = name in ("its marks mean seen", "the order of its visits")
    opening = "Could not tell if it is right. On" if is_unclear else "Right on"
    assert verdict.run.summary.startswith(f"{opening} its own maze and {verdict.run.tested} others")


@pytest.mark.parametrize(
    "shape",
    ["strings", "an enum", "cell objects", "a dict by x and y", "a list of open cells", "an array"],
)
def test_walls_are_swapped_in_any_kind_of_grid(shape):
    _, verdict = put_to_the_test(SHAPES[shape][0].replace(", (-1, 0))", ")"), locates=False)
    [fault] = verdict.run.faults
    assert "never tries north" in fault.message
    assert 0 < len(verdict.failed) < len(verdict.tests)


@pytest.mark.parametrize("name", BUGS)
def test_a_bug_is_shown_and_its_line_is_found(name):
    source, code, line = BUGS[name]
    review, verdict = put_to_the_test(source)
    fault = verdict.run.faults[0]
    assert (review.status, fault.code) == (FAULTS, code)
    assert line_of(verdict.run, fault).startswith(line)
    lines = source.split("\n")
    lines[fault.line - 1 : fault.line + fault.edit.before.count("\n")] = [fault.edit.after]
    assert Path("mine.py").read_text("utf-8") == source
    assert put_to_the_test("\n".join(lines), locates=False)[0].status == NO_FAULTS


def test_the_maze_that_breaks_it_has_nothing_to_spare_and_can_be_watched():
    review = as_it_is(BUGS["a missing direction"][0])
    tester = Tester(review)
    [verdict] = run_to_end(tester.work(locates=False))
    [fault] = verdict.run.faults
    maze = maze_of(*fault.maze)
    route = route_through(maze)
    assert "W" in map(direction, route, route[1:])
    assert "".join(maze.grid).count(".") <= len(route) + 1
    assert (
        verdict.run.summary
        == f"Wrong on {len(verdict.failed)} of {verdict.run.tested} other mazes."
    )
    again = run_to_end(tester.watch(verdict, verdict.proofs[0])).main_run
    assert (again.board.grid, again.faults[0].moment) == (maze.grid, fault.moment)


def test_after_a_mend_the_mazes_that_failed_come_first():
    _, broken = put_to_the_test(BUGS["a missing direction"][0], locates=False)
    tester = Tester(as_it_is(SEARCH), [broken])
    work, [verdict] = tester.work(), tester.verdicts
    while not verdict.mended:
        next(work)
    assert not verdict.is_tested
    work.close()


def test_the_tests_are_the_same_every_time():
    source = BUGS["a missing direction"][0]
    first, again = (put_to_the_test(source, locates=False)[1] for _ in range(2))
    assert first.run.findings == again.run.findings
    assert [test.maze for test in first.tests] == [test.maze for test in again.tests]


def test_a_program_that_reads_its_maze_is_given_other_sizes():
    Path("maze.txt").write_text(own_mazes.AS_A_FILE)
    _, right = put_to_the_test(READER)
    assert len({(test.maze.rows, test.maze.cols) for test in right.tests}) == 4
    assert right.run.faults == []
    _, wrong = put_to_the_test(
        bug("col < cols", "col < min(cols, rows + 2)", READER), locates=False
    )
    assert all(test.maze.cols > test.maze.rows + 2 for test in wrong.failed)
    assert codes(wrong.run.faults) == ["wrong-answer"]
    assert Path("maze.txt").read_text() == own_mazes.AS_A_FILE


def test_a_program_that_is_written_for_one_size_is_not_accused_of_that():
    Path("maze.txt").write_text(own_mazes.AS_A_FILE)
    _, verdict = put_to_the_test(bug("col < cols", "col < 7", READER))
    assert {(test.maze.rows, test.maze.cols) for test in verdict.tests} == {(5, 7)}
    assert verdict.run.faults == []


def test_a_reader_that_gives_up_beside_an_exit_in_another_place_is_wrong():
    Path("maze.txt").write_text(own_mazes.AS_A_FILE)
    never_steps_on_the_corner = "(row + down or col + right) and walk("
    source = bug("any(walk(", f"any({never_steps_on_the_corner}", READER)
    _, verdict = put_to_the_test(source, locates=False)
    assert {test.maze.finish for test in verdict.failed} == {(0, 0)}


def test_the_tests_leave_its_files_alone():
    put_to_the_test(SEARCH + 'open("log.txt", "a").write("ran\\n")')
    assert Path("log.txt").read_text() == "ran\n"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("a graph", "may search an earlier copy"),
        ("an open field", "could not make out both a wall and a passage"),
        ("it may break one wall", "goes through some walls"),
        ("a ball that rolls", "more than one cell"),
    ],
)
def test_it_says_when_it_could_not_test(name, reason):
    review, verdict = put_to_the_test(own_mazes.UNTESTABLE[name])
    assert (review.status, verdict.run.tested) == (NO_FAULTS, 0)
    assert "Could not be tested, because" in verdict.run.summary
    assert reason in verdict.run.summary


@pytest.mark.parametrize(
    ("name", "code"), [("its length", "not-shortest"), ("assumes a path", "crash")]
)
def test_what_was_not_asked_for_is_only_advice(name, code):
    _, verdict = put_to_the_test(RIGHT[name])
    assert codes(verdict.run.findings) == codes(verdict.run.advice) == [code]


def test_the_path_that_it_gave_is_kept_with_its_first_wrong_cell():
    _, verdict = put_to_the_test(BUGS["never pops"][0], locates=False)
    given = verdict.run.given
    assert given.flaw[0] == (2, 0)
    assert verdict.run.path[:5] == [(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)]


def test_an_edit_may_not_take_directions_away():
    source = bug('or grid[r][c] in "#v"', 'or grid[r][c] == "#"', SEARCH)
    _, verdict = put_to_the_test(source)
    assert codes(verdict.run.faults) == ["never-marks"]
    assert verdict.mend.edit.hint.startswith("A cell is marked, but nothing looks")


@pytest.mark.parametrize("plot", OUR_PLOTS)
def test_our_mazes_differ_and_need_every_direction(plot):
    mazes = make_mazes(plot, 100)
    routes = list(map(route_through, mazes))
    assert len(set(mazes)) == len(mazes) >= 25
    assert len(mazes) / 5 < routes.count([]) < len(mazes) / 2
    assert len({move for route in routes for move in map(direction, route, route[1:])}) >= 3


def test_a_fault_is_shown_on_the_simplest_maze_that_has_it():
    _, verdict = put_to_the_test(SHAPES["strings"][0].replace(", (-1, 0))", ")"), locates=False)
    [proof] = simplest_of_each_kind(verdict.failed)
    sizes = sorted(test.size for test in verdict.failed)
    assert proof.size == sizes[0] < sizes[-1]


_LOSES_ITS_COUNT = (
    SEARCH.replace("if walk(r + dr, c + dc):\n            return True", "walk(r + dr, c + dc)")
    .replace("return True", "return 1")
    .replace("return False", "return -1")
    .replace('"Solved" if walk(0, 0) else "No path"', "walk(0, 0)")
)
_LISTS_ITS_VISITS = (
    bug("    path.pop()\n", "", own_mazes.WITH_A_PATH)
    .replace("print(walk(0, 0, []))", "cells = []\nwalk(0, 0, cells)\nprint(cells)")
    .replace("return path", "return True")
)


def test_a_number_that_is_not_passed_back_is_a_fault():
    _, verdict = put_to_the_test(_LOSES_ITS_COUNT, locates=False)
    [fault] = verdict.run.faults
    assert (fault.code, line_of(verdict.run, fault)) == ("ignored-return", "walk(r + dr, c + dc)")
    assert fault.message.startswith("It answers -1, but there is a path. The call on (4, 6)")


def test_the_same_number_on_every_maze_is_no_fault_if_nobody_sees_it():
    review, verdict = put_to_the_test(_LOSES_ITS_COUNT.replace("print(walk", "(walk"))
    assert (review.status, verdict.is_unsure) == (NO_FAULTS, True)


def test_a_list_that_may_be_its_path_or_its_visits_is_not_passed_as_right():
    review, verdict = put_to_the_test(_LISTS_ITS_VISITS)
    assert (review.status, codes(verdict.run.advice)) == (NO_FAULTS, ["wrong-path"])
    assert verdict.run.summary.startswith("Could not tell if it is right.")


def test_it_says_which_directions_a_small_grid_could_not_try():
    four_ways = "walk(x + 1, y) or walk(x, y + 1) or walk(x - 1, y) or walk(x, y - 1)"
    source = bug("walk(x + 1, y) or walk(x, y + 1)", four_ways, own_mazes.RAT)
    _, verdict = put_to_the_test(bug("== 0", "== 0 or sol[x][y] or min(x, y) < 0", source))
    assert verdict.run.summary.endswith(". None of them needs a step north or west.")


def test_it_says_which_directions_it_took_to_be_ruled_out():
    rule = " It never moves north or west, which we took to be its rule."
    assert rule in put_to_the_test(own_mazes.RAT)[1].summary
    assert "never moves" not in put_to_the_test(SEARCH)[1].summary


def test_it_says_that_it_has_not_counted_the_mazes_with_no_path():
    assert "It crashes if there is no path" in put_to_the_test(RIGHT["assumes a path"])[1].summary


def test_a_loop_that_gives_every_cell_it_took_is_neither_accused_nor_passed():
    source = bug("return path[::-1]", "return taken", own_mazes.QUEUE)
    source = bug("popleft()", "popleft()\n        taken.append(at)", source)
    review, verdict = put_to_the_test("taken = []\n" + source)
    assert (review.status, verdict.is_unsure) == (NO_FAULTS, True)
    assert codes(verdict.run.advice) == ["wrong-path"]


@pytest.mark.parametrize(
    ("outside", "faults"),
    [
        ("False", []),
        ("c < 0", []),  # which its entrance needs
        ("r < 0 or c < 0 or r >= 5 or c >= 7", []),
        ("[grid[0][0] for _ in range(25)] and grid[r][c] == '#'", []),  # it reads a wall at -1
        ("r < 0 or c < 0 or r > 5 or c >= 7", ["off-edge"]),
    ],
)
def test_a_walled_maze_gets_a_gap_only_for_a_program_that_expects_one(outside, faults):
    walled = "#######", "S...#.#", "#.#...#", "#.#.#F#", "#######"
    source = SEARCH.replace(str(own_mazes.ROWS), str(walled)).replace("(0, 0)", "(1, 0)")
    _, verdict = put_to_the_test(bug(OUTSIDE, outside, source))
    assert codes(verdict.run.faults) == faults
    assert [fault.edit.line for fault in verdict.run.faults] == [4] * len(faults)


def test_a_path_may_not_end_in_a_wall():
    source = bug("[1, 1, 1, 1]]", "[1, 1, 1, 0]]", own_mazes.RAT)
    _, verdict = put_to_the_test(bug("maze[x][y] == 0", "maze[x][y] == 0 and x + y < 6", source))
    assert verdict.run.faults[0].message.startswith("It ends on (3, 3), which is a wall.")


def test_an_exit_in_the_outer_wall_may_be_meant_as_a_door():
    walled = "#######", "#S..#.#", "#.#...#", "#.#.#.#", "#######"
    source = SEARCH.replace(str(own_mazes.ROWS), str(walled)).replace("(0, 0)", "(1, 1)")
    door = "def walk(r, c):\n    if (r, c) == (3, 6):\n        return True"
    review, verdict = put_to_the_test(bug("def walk(r, c):", door, source))
    assert (review.status, verdict.is_unsure) == (NO_FAULTS, True)


def test_a_loop_that_looks_for_events_is_not_told_to_quit_until_it_has_searched():
    quits = "if any(event.type == pygame.QUIT for event in pygame.event.get()):"
    source = bug("waiting:\n", f"waiting:\n        {quits}\n            return\n", own_mazes.QUEUE)
    review, verdict = put_to_the_test("import pygame\npygame.init()\n" + source)
    assert (review.status, verdict.summary[:5]) == (NO_FAULTS, "Right")


def test_the_last_of_many_pictures_is_read_though_only_the_first_has_no_blank():
    board = as_it_is(SEARCH).runs[0].board
    full, blank = ([" ".join(row.replace(".", mark)) for row in board.grid] for mark in "* ")
    pictures = pictures_in([*full, "", *blank], board)
    assert [picture[0][0] for picture in pictures] == ["*", " "]


def test_no_maze_proves_anything_if_the_exit_is_beside_the_start():
    _, verdict = put_to_the_test(bug("S...#..", "SF..#..", SEARCH).replace("#.F", "#.."))
    assert verdict.reason == "there is no room for a wall between its start and its exit"


@pytest.mark.parametrize("row", ["''.join(row)", "'|' + ''.join(row) + '|'", "*row, '<'"])
def test_the_path_is_checked_in_a_program_that_draws_it_and_exits(row):
    source = f"""{own_mazes.GRID}
def walk(r, c):
    grid[r][c] = "+"
    for y, x in (r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c):
        if 0 <= y < 5 and 0 <= x < 7 and grid[y][x] == "F":
            [print({row}) for row in grid]
            raise SystemExit
        if 0 <= y < 5 and 0 <= x < 7 and grid[y][x] == ".":
            walk(y, x)
    grid[r][c] = "v"
walk(0, 0)
"""
    assert "Checked: its path." in put_to_the_test(source)[1].summary
    _, verdict = put_to_the_test(bug('= "v"', '= "v" if c else "+"', source), locates=False)
    assert codes(verdict.run.findings) == ["dead-ends-marked"]


def test_a_wrong_step_is_found_in_a_helper():
    ways = "def ways(r, c):\n    return (r + 1, c), (r, c + 1), (r - 1, c), (r - 1, c)\n"
    source = bug(f"dr, dc in [{own_mazes.STEPS}]", "near in ways(r, c)", ways + SEARCH)
    _, verdict = put_to_the_test(bug("r + dr, c + dc", "*near", source))
    assert "(r, c - 1)" in verdict.run.faults[0].edit.after


@pytest.mark.parametrize(
    ("old", "new", "mix_up"),
    [
        ("print(moves)", "print(moves[::-1])", "Its moves are in reverse order."),
        ('"DRLU"', '"URLD"', "It has up and down mixed up."),
        ('"DRLU"', '"DLRU"', "It has left and right mixed up."),
    ],
)
def test_moves_that_are_always_written_down_wrongly_are_a_wrong_path(old, new, mix_up):
    _, verdict = put_to_the_test(bug(old, new, ALL_PATHS), locates=False)
    assert codes(verdict.run.faults) == ["wrong-path"]
    assert verdict.run.faults[0].message.endswith(mix_up)


def test_two_moves_that_have_changed_places_are_mended_together():
    steps = {"U": "r + 1, c", "D": "r - 1, c", "R": "r, c + 1", "L": "r, c - 1"}
    calls = "".join(f"    walk({step}, moves + '{letter}')\n" for letter, step in steps.items())
    source = re.sub(r"    for letter.*\n.*\n", calls, ALL_PATHS)
    edit = put_to_the_test(source)[1].run.faults[0].edit
    assert re.findall("[UD]", edit.after) == ["D", "U"]


def test_moves_may_be_written_for_the_way_back():
    source = bug('"DRLU"', '"ULRD"', bug("print(moves)", "print(moves[::-1])", ALL_PATHS))
    assert put_to_the_test(source)[0].status == NO_FAULTS


def test_a_search_that_gives_up_at_its_start_has_shown_its_wall_by_testing_for_it():
    _, verdict = put_to_the_test("""
        grid, seen = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 1, 0, 0], [0, 0, 1, 9]], []
        def walk(r, c):
            if not (0 <= r < 4 and 0 <= c < 4) or grid[r][c] == 9:
                return 0 <= r < 4 and 0 <= c < 4
            if grid[r][c] == 1 or grid[r][c] == 2 or (r, c) not in seen:
                return False
            seen.append((r, c))
            return walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1)
        print(walk(0, 0))
    """)
    assert (verdict.run.board.walls, verdict.run.faults[0].edit.line) == (["1"], 6)


def test_a_search_may_count_its_steps_until_it_leaves_the_grid():
    review, verdict = put_to_the_test("""
        grid = ["#######", "#k..#.#", "#.#...#", "#.#.#.#", "#####.#"]
        def walk(r, c, seen):
            if not (0 <= r < 5 and 0 <= c < 7):
                return len(seen)
            if grid[r][c] == "#" or (r, c) in seen:
                return -1
            ways = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            return max([walk(y, x, [*seen, (r, c)]) for y, x in ways])
        print(walk(1, 1, []))
    """)
    assert (review.status, verdict.run.board.finish) == (NO_FAULTS, (4, 5))
    assert "its length" in verdict.summary


def test_an_exit_that_is_typed_in_stays_where_it_is_in_a_larger_maze():
    typed = re.sub("[SF]", ".", "\n".join(own_mazes.ROWS)) + "\n4 6\n"
    review, verdict = put_to_the_test(
        """
        import sys
        *grid, last = sys.stdin.read().splitlines()
        def search(end):
            waiting, seen = [(0, 0)], {(0, 0)}
            while waiting:
                r, c = waiting.pop(0)
                for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                    if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == ".":
                        if (y, x) == end:
                            return print("yes")
                        waiting += [(y, x)] * ((y, x) not in seen)
                        seen.add((y, x))
            print("no way")
        search(tuple(map(int, last.split())))
        """,
        input=typed,
    )
    assert (review.status, verdict.summary[-18:]) == (NO_FAULTS, "Every maze is 5×7.")


def test_paths_through_a_row_and_a_column_that_it_never_uses_are_not_missed():
    padded = ("." * 8, *(f".{row}" for row in own_mazes.ROWS))
    source = bug(str(own_mazes.ROWS), str(padded), COUNT_OF_PATHS).replace("(0, 0)", "(1, 1)")
    review, verdict = put_to_the_test(bug(OUTSIDE, "not (1 <= r <= 5 and 1 <= c <= 7)", source))
    assert (review.status, verdict.summary[:5]) == (NO_FAULTS, "Right")


def test_a_call_that_is_made_twice_is_a_fault_and_no_rule_that_we_misread():
    again = "step = r + dr, c + dc\n        if walk(*step):\n            return 1 + walk(*step)"
    source = bug("walk(r + dr, c + dc)", again, _LOSES_ITS_COUNT).replace("return -1", "return 0")
    _, verdict = put_to_the_test(source, locates=False)
    assert "makes that call again" in verdict.run.faults[0].message


@pytest.mark.parametrize(
    ("source", "code"),
    [(ALL_PATHS, "wrong-path"), (COUNT_OF_PATHS, "wrong-count")],
    ids=["listed", "counted"],
)
def test_all_paths_may_not_include_one_that_passes_through_the_start_again(source, code):
    source = bug('    grid[r][c] = "v"', '    grid[r][c] = "v" if r + c else "S"', source)
    fault = put_to_the_test(source, locates=False)[1].run.faults[0]
    assert (fault.code, "passes through (0, 0) twice" in fault.message) == (code, True)


def test_marks_that_are_shown_at_the_exit_may_mean_only_seen():
    source = bug('    grid[r][c] = "."\n', "", ALL_PATHS)
    source = bug("print(moves)", 'print(*map("".join, grid), sep="\\n")', source)
    run = put_to_the_test(source, locates=False)[1].run
    assert (run.faults, codes(run.advice)) == ([], ["dead-ends-marked"])
    assert run.summary.startswith("Could not tell")


def test_a_length_that_counts_a_way_back_through_the_start_is_a_fault():
    source = bug('    grid[r][c] = "v"', '    grid[r][c] = "v" if r + c else "S"', COUNTING)
    assert codes(put_to_the_test(source, locates=False)[1].run.faults) == ["wrong-length"]


def test_a_program_with_a_fixed_exit_is_not_judged_on_mazes_with_another():
    Path("maze.txt").write_text(own_mazes.AS_A_FILE.replace("F", "."), encoding="utf-8")
    source = READER.replace('grid[row][col] == "F"', "(row, col) == (4, 6)")
    review, verdict = put_to_the_test(source.replace("any(", "max("), locates=False)
    assert (review.status, {test.maze.finish for test in verdict.tests}) == (NO_FAULTS, {(4, 6)})


@pytest.mark.parametrize("order", ["SENW", "ESWN", "NWSE"])
def test_our_mazes_make_a_search_back_out_of_dead_ends_on_its_way(order):
    mazes = [maze for maze in make_mazes(OUR_PLOTS[0], 100) if route_through(maze)]
    searches = [(maze, *textbook(maze, order)) for maze in mazes]
    lured = [
        len({cell for cell in calls if not maze.is_wall(cell)}) > len(moves) + 1
        for maze, moves, calls in searches
    ]
    assert 3 * sum(lured) > len(lured)


def test_a_start_in_the_outer_wall_is_moved_in_to_show_that_it_is_never_marked():
    Path("maze.txt").write_text("#S#####\n#...#.#\n#.#...#\n#.#.#.#\n#...#.#\n#####F#\n")
    source = """
        grid = open("maze.txt").read().split()
        def walk(r, c, seen):
            if not 0 <= r < 6 or grid[r][c] == "#" or (r, c) in seen:
                return []
            if grid[r][c] == "F":
                return [(r, c)]
            if grid[r][c] != "S":
                seen.add((r, c))
            for down, right in (-1, 0), (0, -1), (1, 0), (0, 1):
                if rest := walk(r + down, c + right, seen):
                    return [(r, c), *rest]
            return []
        [start] = [(r, line.index("S")) for r, line in enumerate(grid) if "S" in line]
        print(len(walk(*start, set())), "cells")
    """
    [fault] = put_to_the_test(source, locates=False)[1].run.faults
    assert (fault.code, "S" in fault.maze[0]) == ("wrong-path", False)


def test_a_yes_that_always_comes_from_elsewhere_puts_its_exit_in_doubt():
    test = "r == 2 and c == 2:\n        return False\n    if r > 1 and c > 4:"
    source = bug('grid[r][c] == "F":', test, SEARCH.replace("#.F", "#.."))
    review, verdict = put_to_the_test(source, locates=False)
    assert (review.status, "never says yes" in verdict.reason) == (NO_FAULTS, True)


def test_a_wall_that_is_missed_in_one_direction_is_still_a_fault():
    source = bug('grid[r][c] in "#v"', 'grid[r][c] in ("v" if dc < 0 else "#v")', SEARCH)
    source = source.replace("walk(r, c)", "walk(r, c, dc=0)").replace("c + dc)", "c + dc, dc)")
    assert "through-wall" in codes(put_to_the_test(source, locates=False)[1].run.faults)


@pytest.mark.parametrize(
    ("name", "checked"),
    [
        ("yes or no", "its yes or no"),
        ("its length", "its yes or no, its length"),
        ("all paths", "its path, its count of paths"),
        ("a stack", "that it finds the exit"),
    ],
)
def test_a_verdict_of_right_says_what_was_checked(name, checked):
    assert f"others. Checked: {checked}." in put_to_the_test(RIGHT[name])[1].summary


def test_a_verdict_of_right_says_if_only_one_size_was_tried():
    Path("maze.txt").write_text(own_mazes.AS_A_FILE)
    literal, reader = (put_to_the_test(source)[1].summary for source in (SEARCH, READER))
    assert ("Every maze is 5×7." in literal, "Every maze" in reader) == (True, False)


def test_a_loop_whose_path_comes_back_through_its_start_is_told_so():
    source = bug('            grid[row][col] = "v"\n', "", own_mazes.WALKS_IN_AN_INNER_LOOP)
    source = bug(
        '".F":\n', '"S.F":\n                grid[r][c] = grid[r][c].strip("S.") or "v"\n', source
    )
    [fault] = put_to_the_test(source, locates=False)[1].run.faults
    assert fault.message.startswith("The path that it gives passes through (0, 0) twice.")


def test_a_walker_that_backs_out_along_any_of_its_marks_is_caught_in_a_room():
    source = """
rows = ["#" * 14, "#S" + ".#" * 6, *["#" + "." * 12 + "#"] * 9, "#" * 12 + "F#", "#" * 14]
grid = list(map(list, rows))
def walk(r, c):
    if grid[r][c] == "F":
        return True
    nears = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
    new, old = ([(y, x) for y, x in nears if grid[y][x] in kind] for kind in (".F", "@"))
    grid[r][c] = "@" if new else "x"
    return bool(new + old) and walk(*(new + old)[0])
print(walk(1, 1))
"""
    assert "wrong-answer" in codes(put_to_the_test(source, locates=False)[1].run.faults)


def test_a_queue_that_holds_many_copies_of_a_cell_is_slow_but_not_endless():
    source = """
grid = [[0] * 12 for _ in range(12)]
grid[0][1] = 1
waiting = [(0, 0)]
for r, c in waiting:
    if (r, c) == (11, 11):
        break
    grid[r][c] = 2
    nears = (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)
    waiting += [(y, x) for y, x in nears if 0 <= y < 12 and 0 <= x < 12 and not grid[y][x]]
"""
    [run] = as_it_is(source, detail=False, own_limits=Limits(calls=5000)).runs
    assert (run.limit, run.faults) == ("calls", [])


def test_a_count_of_paths_that_forgets_the_wrong_cell_is_too_low():
    source = bug('    grid[r][c] = "."', '    grid[r][c] = "v" if r == 4 else "."', COUNT_OF_PATHS)
    [fault] = put_to_the_test(source, locates=False)[1].run.faults
    given, right = map(int, re.findall(r"\d+", fault.message))
    assert (fault.code, given < right) == ("wrong-count", True)


def test_a_length_that_is_lost_on_the_way_back_is_a_fault():
    source = bug("return steps + 1", "return depth", COUNTING).replace("return 0", "return depth")
    source = source.replace("walk(r, c)", "walk(r, c, depth=0)").replace("dc)", "dc, depth + 1)")
    run = put_to_the_test(source, locates=False)[1].run
    [fault] = run.faults
    assert (fault.code, line_of(run, fault)) == ("wrong-length", "return depth")
    assert fault.message.startswith("It gives a length of 0, where 10 is right. The call on (4, 6)")


def test_one_for_yes_and_minus_one_for_no_is_no_lost_length():
    source = bug("return steps + 1", "return 1", COUNTING).replace("return 0", "return 1")
    assert put_to_the_test(source)[0].status == NO_FAULTS


@pytest.mark.parametrize(
    ("source", "slip", "code"),
    [(SEARCH, "r > c + 1", "wrong-answer"), (COUNT_OF_PATHS, "dc < 0 and r < 2", "wrong-count")],
)
def test_a_count_of_steps_does_not_excuse_a_miss_that_no_limit_explains(source, slip, code):
    source = source.replace("dc)", "dc, dc, steps + 1)").replace("(r, c)", "(r, c, dc=0, steps=0)")
    source = bug(OUTSIDE, f"{OUTSIDE} or {slip}", source)
    assert code in codes(put_to_the_test(source, locates=False)[1].run.faults)


def test_all_paths_within_a_budget_are_not_too_few():
    source = COUNT_OF_PATHS.replace("walk(r, c)", "walk(r, c, left=12)")
    source = bug(OUTSIDE, f"{OUTSIDE} or left < 0", source.replace("dc)", "dc, left - 1)"))
    assert put_to_the_test(source)[0].status == NO_FAULTS


@pytest.mark.parametrize(("start", "faults"), [("0, 0", []), ("row, 0", ["wrong-start"])])
def test_a_start_may_be_fixed_but_not_half_found(start, faults):
    Path("maze.txt").write_text("\n".join(own_mazes.ROWS), encoding="utf-8")
    reading = """grid = [list(row) for row in open("maze.txt").read().split()]
[row] = [r for r, line in enumerate(grid) if "S" in line]
"""
    source = bug(own_mazes.GRID, reading, SEARCH).replace("walk(0, 0)", f"walk({start})")
    assert codes(put_to_the_test(source, locates=False)[1].run.faults) == faults


def test_a_start_that_is_counted_from_the_bottom_of_the_file_is_not_misplaced():
    rows = "\n".join(own_mazes.ROWS).replace("S", ".")
    Path("maze.txt").write_text(rows, encoding="utf-8")
    reading = 'grid = [list(row) for row in open("maze.txt").read().split()]\n'
    source = bug(own_mazes.GRID, reading, SEARCH).replace("walk(0, 0)", "walk(len(grid) - 5, 0)")
    assert put_to_the_test(source, locates=False)[0].status == NO_FAULTS


def test_marks_on_dead_ends_keep_a_right_yes_or_no_from_passing_as_right():
    review, verdict = put_to_the_test(SEARCH + 'print(*map("".join, grid), sep="\\n")')
    assert (review.status, verdict.is_unsure) == (NO_FAULTS, True)
    assert "may be meant as its path, cover dead ends too" in verdict.summary


def test_a_result_that_is_added_where_it_should_be_kept_is_mended():
    source = bug("    for dr", "    steps = -1\n    for dr", COUNTING)
    source = bug("steps = walk(", "steps += walk(", source)
    edit = put_to_the_test(source)[1].mend.edit
    assert edit.after.strip() == "steps = walk(r + dr, c + dc)"


def test_saying_solved_on_every_maze_is_a_fault_whatever_else_it_prints():
    source = bug('print("Solved" if walk(0, 0) else "No path")', "walk(0, 0)", SEARCH)
    source += 'print("Solved!")\nprint(*map("".join, grid), sep="\\n")'
    [fault] = put_to_the_test(source, locates=False)[1].run.faults
    assert fault.message == 'It prints "Solved!" whatever the maze, and here there is no path.'


def test_a_search_that_hides_its_exit_from_itself_is_wrong():
    source = bug(
        '    if grid[r][c] == "F"', '    grid[r][c] = "v"\n    if grid[r][c] == "F"', COUNTING
    )
    [fault] = put_to_the_test(source, locates=False)[1].run.faults
    assert fault.message.startswith("It answers -1, but it did reach the finish at (4, 6).")


@pytest.mark.parametrize(("ending", "faults"), [("break", []), ("pass", ["wrong-answer"])])
def test_a_printed_one_or_zero_is_checked_as_a_yes_or_no(ending, faults):
    source = bug('print("out")\n        break', f"found = 1\n        {ending}", own_mazes.STACK)
    source = "found = 0\n" + bug(
        "    seen.add", "    found = 0 if r < 3 else found\n    seen.add", source
    )
    verdict = put_to_the_test(source + "print(found)", locates=False)[1]
    assert (codes(verdict.run.faults), verdict.is_unsure) == (faults, False)


def test_a_path_that_is_only_printed_as_a_picture_is_checked():
    _, verdict = put_to_the_test(DRAWS_AT_THE_EXIT, locates=False)
    assert (verdict.terms.marks, verdict.failed) == (("printed", "go"), [])
    through_the_start = bug("(r, c) in path or", "(r, c) in path[1:] or", DRAWS_AT_THE_EXIT)
    _, verdict = put_to_the_test(through_the_start, locates=False)
    [fault] = verdict.run.faults
    assert (fault.code, "through (0, 0) twice" in fault.message) == ("dead-ends-marked", True)


def test_with_two_mistakes_it_points_at_one_and_proves_no_edit():
    source = bug("0 <= r < 5", "0 < r < 5 or r == c == 0", bug(", (0, -1)", "", SEARCH))
    source = bug("0 < r < 5 or r == c == 0", "(0 < r < 5 or r == c == 0)", source)
    _, verdict = put_to_the_test(source)
    fault = verdict.run.faults[0]
    assert (verdict.mend.is_whole, fault.edit) == (False, None)
    assert line_of(verdict.run, fault).startswith(("if not (", "for dr, dc"))
    assert "mends only some mazes" in fault.message


def test_an_edit_that_mends_one_of_two_faults_is_told_with_that_fault():
    source = bug("    path.pop()\n", "", bug(" (0, -1),", "", WITH_A_PATH))
    _, verdict = put_to_the_test(source)
    told = [fault.code for fault in verdict.run.faults if "mends only some" in fault.message]
    assert (len(verdict.run.faults), told) == (2, [verdict.mend.only])
    is_about_the_path = "pop" in verdict.mend.edit.after
    assert told == ["wrong-path" if is_about_the_path else "wrong-answer"]


def test_a_search_that_never_looks_at_its_maze_is_shown_on_it():
    source = bug('grid[r][c] == "#" or ', "len(grid) == 0 or ", WITH_A_PATH)
    source = bug('grid[r][c] == "F"', "(r, c) == (4, 6)", source)
    source = bug(own_mazes.STEPS, "(-1, 0), (0, -1), (1, 0), (0, 1)", source)
    [run] = as_it_is(source).runs
    assert (run.board.finish, run.board.is_wall((1, 1))) == ((4, 6), True)
    assert (1, 1) in run.walk.gone_on_from


def test_a_count_that_is_worked_out_is_checked():
    right = own_mazes.REMEMBERED_COUNT
    assert "its count of paths" in put_to_the_test(right)[1].summary
    wrong = bug(") + walk(r, c + 1)", ") + (east := walk(r, c + 1)) + (east > 1)", right)
    assert codes(put_to_the_test(wrong, locates=False)[1].run.faults) == ["wrong-count"]


def test_a_length_that_counts_dead_ends_is_neither_passed_nor_blamed():
    source = bug('    grid[r][c] = "v"', '    grid[r][c] = "v"\n    steps.append(1)', SEARCH)
    source = "steps = []\n" + source + 'print(len(steps), "steps")'
    _, verdict = put_to_the_test(bug(own_mazes.STEPS, "(0, 1), (1, 0), (0, -1), (-1, 0)", source))
    assert (verdict.run.faults, verdict.is_unsure) == ([], True)
    assert "counts dead ends too" in verdict.summary


@pytest.mark.parametrize(
    "shows",
    [
        'print(*(f"{r}:{c}" for r, c in path), sep="\\n")',
        "print(path); [print(*('x' if (r, c) in path else grid[r][c] for c in range(7)))"
        " for r in range(5)]",
    ],
)
def test_dead_ends_in_a_list_that_it_prints_only_on_success_are_a_fault(shows):
    source = bug("    path.pop()\n", "", WITH_A_PATH).replace("return path", "return True")
    source = bug("print(walk(0, 0, []))", f"if walk(0, 0, path := []):\n    {shows}", source)
    assert put_to_the_test(source, locates=False)[1].run.faults[0].code == "wrong-path"


def test_a_mark_that_a_failed_search_takes_back_is_meant_as_the_path():
    source = f"""{own_mazes.GRID}
seen, found = set(), []
def walk(r, c):
    if {OUTSIDE} or grid[r][c] == "#" or (r, c) in seen:
        return
    seen.add((r, c))
    if grid[r][c] == "F":
        return found.append(1)
    grid[r][c] = "x"
    for dr, dc in [{own_mazes.STEPS}]:
        walk(r + dr, c + dc)
    if not found:
        grid[r][c] = "."
walk(0, 0)
print(*map("".join, grid), sep="\\n")
"""
    assert codes(put_to_the_test(source, locates=False)[1].run.faults) == ["dead-ends-marked"]


def test_a_list_that_it_gives_only_with_a_path_is_one_though_its_caller_crashes_without():
    source = bug("    path.pop()\n", "", WITH_A_PATH).replace("print(walk", "print(*walk")
    assert codes(put_to_the_test(source, locates=False)[1].run.faults) == ["wrong-path"]


@pytest.mark.parametrize("is_walled", [True, False])
@pytest.mark.parametrize("rows", ["rows", "cols"])
@pytest.mark.parametrize("cols", ["rows", "cols"])
def test_a_square_maze_may_have_one_bound_but_not_two_that_are_swapped(rows, cols, is_walled):
    lines = ["S..#.", "##.#.", "...#.", ".##..", "....F"]
    lines = ["#" * 7, *(f"#{line}#" for line in lines), "#" * 7] if is_walled else lines
    Path("maze.txt").write_text("\n".join(lines))
    reading = "grid = [list(line.strip()) for line in file]\nrows, cols = len(grid), len(grid[0])\n"
    source = READER[: READER.index("rows, cols")] + reading + READER[READER.index("def walk") :]
    bounds = f"row < {rows} and 0 <= col < {cols}"
    _, verdict = put_to_the_test(bug("row < rows and 0 <= col < cols", bounds, source), False)
    assert bool(verdict.failed) == ((rows, cols) == ("cols", "rows"))
    assert any(test.maze.rows != test.maze.cols for test in verdict.tests) == (rows != cols)


def test_a_program_that_builds_its_own_outer_wall_gets_no_gap():
    walled = "#######", "S...#.#", "#.#...#", "#...#F#", "#######"
    source = SEARCH.replace(str(own_mazes.ROWS), str(walled)).replace("(0, 0)", "(1, 0)")
    source = bug(OUTSIDE, "r < 0 or c < 0 or r > 5 or c >= 7", source)
    assert put_to_the_test(source, locates=False)[1].failed
    dice = "import random\ngrid[1][5] = '.#'[random.random() > 0.5]\ndef walk"
    assert not put_to_the_test(bug("def walk", dice, source), seed=1)[1].failed


def test_it_says_that_it_has_not_counted_the_mazes_with_a_gap():
    walled = "#######", "#S..#.#", "#.#...#", "#.#.#F#", "#######"
    source = SEARCH.replace(str(own_mazes.ROWS), str(walled)).replace("(0, 0)", "(1, 1)")
    summaries = (put_to_the_test(bug(OUTSIDE, out, source))[1].summary for out in ("0", OUTSIDE))
    assert ["relies on its outer wall" in summary for summary in summaries] == [True, False]


def test_a_path_that_is_returned_where_there_is_none_is_not_passed_as_right():
    source = bug('== "F":', '== "F" or not waiting and is_shut(*at):', own_mazes.QUEUE)
    source = bug(
        "def search",
        "def is_shut(row, col):\n"
        f"    cells = [(row + dr, col + dc) for dr, dc in [{own_mazes.STEPS}]]\n"
        f"    cells = [(r, c) for r, c in cells if not ({OUTSIDE}) and grid[r][c] != '#']\n"
        "    return all(cell in before for cell in cells)\n"
        "before = {(0, 0): None}\n"
        "def search",
        bug("waiting, before = deque([start]), {start: None}", "waiting = deque([start])", source),
    )
    review, verdict = put_to_the_test(source)
    assert (review.status, codes(verdict.run.advice)) == (NO_FAULTS, ["wrong-answer"])
    assert verdict.summary.endswith("it claims a path even where there is none.")


@pytest.mark.parametrize("size", ["len(grid)", "len(grid[0])"])
@pytest.mark.parametrize("start", ["0, 0", "0, n - 1", "n - 1, 0", "n - 1, n - 1"])
def test_a_program_for_squares_may_work_out_its_corners(start, size):
    Path("maze.txt").write_text(".....\n.#.#.\n...#.\n.##..\n..#..")
    source = f"""
grid = [list(line.strip()) for line in open("maze.txt")]
n = {size}
top, left = {start}
def walk(r, c):
    if not (0 <= r < n and 0 <= c < n) or grid[r][c] in "#v":
        return False
    if (r, c) == (n - 1 - top, n - 1 - left):
        return True
    grid[r][c] = "v"
    return any(walk(r + dr, c + dc) for dr, dc in [{own_mazes.STEPS}])
print(walk(top, left))
"""
    assert put_to_the_test(source, locates=False)[1].summary.startswith("Right")


def test_it_says_that_it_took_an_exception_for_no():
    _, verdict = put_to_the_test(own_mazes.HEAP)
    assert "With no path it raises ValueError, which we took to be its answer." in verdict.summary


_EACH_ON_A_LINE = {
    "moves": """
WORDS = {(1, 0): "Down", (-1, 0): "Up", (0, 1): "Right", (0, -1): "Left"}
for (a, b), (c, d) in zip(path, path[1:]):
    print(WORDS.get((c - a, d - b), "Up"))
""",
    "cells, after those that it saw": """
print("Seen:", *seen, "Path:", *path, sep="\\n")
""",
}


@pytest.mark.parametrize("shows", _EACH_ON_A_LINE)
def test_a_path_with_a_line_for_each_step_is_checked(shows):
    main = "path = []\nif not walk(0, 0, path): exit()" + _EACH_ON_A_LINE[shows]
    source = bug("print(walk(0, 0, []))", main, WITH_A_PATH.replace("return path", "return True"))
    assert "its path" in put_to_the_test(source)[1].summary
    forgetful = bug("    path.pop()", "    if c: path.pop()", source)
    assert codes(put_to_the_test(forgetful, locates=False)[1].run.faults) == ["wrong-path"]


def test_an_edit_keeps_a_direction_that_no_maze_of_a_small_grid_needs():
    source = """
grid = ["S...", ".##.", ".#.F"]
STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]
def walk(r, c, last):
    if not (0 <= r < 3 and 0 <= c < 4) or grid[r][c] == "#":
        return False
    onward = [(r + dr, c + dc) for dr, dc in STEPS if (r + dr, c + dc) != last]
    return grid[r][c] == "F" or any(walk(*cell, (r, c)) for cell in onward)
print(walk(0, 0, None))
"""
    _, verdict = put_to_the_test(source)
    assert codes(verdict.run.faults) == ["never-marks"]
    assert not (verdict.mend and "STEPS" in verdict.mend.edit.before)


@pytest.mark.parametrize("source", [SEARCH, own_mazes.QUEUE])
def test_a_maze_on_which_it_runs_out_of_input_is_not_counted_as_right(source):
    source = source.replace("for dr, dc in [", "for dr, dc in input() or [")
    few, plenty = (put_to_the_test(source, input="\n" * lines)[1] for lines in (17, 99))
    assert 0 < len(few.tests) < len(plenty.tests)
    assert not any(test.run.walk.calls.stack for test in few.tests)


_TRACES_BACK_ANYWAY = """    return [(4, 6)]
print(search((0, 0)))"""
_COUNTS_ANYWAY = """    return len(before)
print("It takes", search((0, 0)), "steps")"""
_CLAIMS = {
    "gives one that ends at (4, 6)": bug(
        "print(search((0, 0)))", _TRACES_BACK_ANYWAY, own_mazes.QUEUE
    ),
    "gives a length of": bug(
        "print(search((0, 0)))",
        _COUNTS_ANYWAY,
        bug("return path[::-1]", "return len(path) - 1", own_mazes.QUEUE),
    ),
    'prints "Exit found after 0 cells"': bug(
        "print(search((0, 0)))",
        'print("Exit found after", len(search((0, 0)) or []), "cells")',
        own_mazes.QUEUE,
    ),
}


@pytest.mark.parametrize("claim", _CLAIMS)
def test_a_claim_that_is_made_with_no_path_too_is_not_passed_as_right(claim):
    review, verdict = put_to_the_test(_CLAIMS[claim])
    assert (review.status, verdict.is_unsure) == (NO_FAULTS, True)
    assert f"There is no path, but it {claim}" in verdict.run.advice[0].message


def test_words_that_say_found_are_not_read_as_no():
    source = SEARCH.replace("return True", 'return "Found the exit"').replace("False", '"Not here"')
    [fault] = put_to_the_test(source, locates=False)[1].run.faults
    assert fault.message.startswith("It answers Found the exit, but there is no path.")


def test_it_says_that_a_crash_with_no_path_is_caught():
    source = bug("while waiting:", "while True:", own_mazes.QUEUE)
    main = "try:\n    print(search((0, 0)))\nexcept Exception:\n    print('Oops')"
    _, verdict = put_to_the_test(bug("print(search((0, 0)))", main, source))
    assert "With no path it raises IndexError" in verdict.summary


@pytest.mark.parametrize(
    ("source", "old", "new"),
    [
        (SEARCH, 'grid[r][c] == "F"', "(r, c) in EXITS"),
        (own_mazes.QUEUE, 'grid[at[0]][at[1]] == "F"', "at in EXITS"),
    ],
)
def test_a_second_exit_that_its_own_maze_never_shows_is_no_wrong_yes(source, old, new):
    review, verdict = put_to_the_test("EXITS = [(4, 6), (0, 4)]\n" + bug(old, new, source))
    assert review.status == NO_FAULTS
    assert "It takes (0, 4) for an exit too" in verdict.summary


def test_a_loose_test_for_the_exit_does_not_pass_as_a_second_exit():
    _, verdict = put_to_the_test(bug('grid[r][c] == "F"', "r == 4 and c >= 4", SEARCH))
    assert verdict.summary.startswith("Could not tell")
    assert verdict.other_exits == [(4, 4)]


def test_a_program_may_stop_after_a_few_paths():
    source = bug("        print(moves)", "        shown.append(print(moves))", ALL_PATHS)
    source = "shown = []\n" + bug(f"if {OUTSIDE}", f"if len(shown) > 2 or {OUTSIDE}", source)
    review, verdict = put_to_the_test(source)
    assert review.status == NO_FAULTS
    assert "It stops at 3 paths" in verdict.summary


def test_the_cost_of_rough_ground_is_not_taken_for_a_longer_path():
    source = bug("steps + 1, (r, c)", 'steps + 1 + 4 * (grid[r][c] == "~"), (r, c)', own_mazes.HEAP)
    review, verdict = put_to_the_test(bug("S...#..", "S.~.#..", source))
    assert (review.output, verdict.run.findings) == ("14\n", [])
