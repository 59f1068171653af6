"""Searches by loop, boards of values, and what is neither."""

from itertools import chain, pairwise
from textwrap import indent

import pytest

from game.coach.following.passes import Contents, changes_of, kind_of_frontier
from game.coach.running.language import Limits
from game.coach.running.protocol import CALL
from game.coach.testing.tester import Tester
from game.jobs import run_to_end
from game.maze import lattice as lt
from tests.coach import own_mazes
from tests.coach.own_mazes import (
    BOXES,
    DISTANCES,
    HEAP,
    LOOPS,
    ON_A_GRAPH,
    ONE_LOOK_A_PASS,
    QUEUE,
    RAT_OBJECT,
    ROWS,
    SEARCH,
    STACK,
    STEPS,
    WALKER,
    WITH_A_PATH,
    WITH_PATHS,
)
from tests.coach.reviewing import as_it_is, codes, line_of, recorded
from tests.coach.solvers import bug

DRAWN = tuple(row.replace("S", ".").replace("F", ".") for row in ROWS)

QUEENS = """
board = [[0] * 5 for _ in range(5)]
def is_safe(row, col):
    taken = [(r, c) for r in range(row) for c in range(5) if board[r][c]]
    return all(c != col and abs(c - col) != row - r for r, c in taken)
def place(row):
    for col in range(5):
        if row < 5 and is_safe(row, col):
            board[row][col] = 1
            if place(row + 1):
                return True
            board[row][col] = 0
    return row == 5
place(0)
"""
FILL = """
picture = [list(row) for row in ("..#..", ".#...", "#...#", "...#.", "..#..")]
def fill(r, c):
    if 0 <= r < 5 and 0 <= c < 5 and picture[r][c] == ".":
        picture[r][c] = "o"
        fill(r + 1, c), fill(r - 1, c), fill(r, c + 1), fill(r, c - 1)
fill(2, 2)
"""
KNIGHT = """
squares = [[0] * 5 for _ in range(5)]
def tour(r, c, n):
    squares[r][c] = n
    for dr, dc in (2, 1), (-2, -1), (1, 2), (-1, -2), (2, -1), (-2, 1), (1, -2), (-1, 2):
        if n < 9 and 0 <= r + dr < 5 and 0 <= c + dc < 5 and not squares[r + dr][c + dc]:
            if tour(r + dr, c + dc, n + 1):
                return True
    return n == 9
tour(0, 0, 1)
"""
WORD = """
letters = ["CATXQ", "OXSOB", "DOGTE", "ABCDE", "FGHIJ"]
def spell(r, c, word):
    if not word:
        return True
    if not (0 <= r < 5 and 0 <= c < 5) or letters[r][c] != word[0]:
        return False
    return any(spell(r + a, c + b, word[1:]) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))
print(spell(0, 0, "CATSY"))
"""
IMAGE = """
from PIL import Image
sheet = Image.new("L", (7, 5), 9)
sheet.paste(0, (1, 1, 6, 4))
def fill(x, y):
    if sheet.getpixel((x, y)) == 0:
        sheet.putpixel((x, y), 5)
        fill(x + 1, y), fill(x - 1, y), fill(x, y + 1), fill(x, y - 1)
fill(4, 2)
"""


@pytest.mark.parametrize("name", LOOPS)
def test_a_search_by_loop_is_followed_as_a_recursion_is(name):
    [run] = as_it_is(LOOPS[name]).runs
    board = run.board
    assert (run.kind, run.solved, run.findings) == ("loop", True, [])
    assert (board.grid, board.start, board.finish) == (DRAWN, (0, 0), (4, 6))
    assert run.walk.frontier.is_a_queue == name.startswith("a queue")


@pytest.mark.parametrize("name", LOOPS)
def test_each_item_that_waits_is_placed_on_a_cell(name):
    [run] = as_it_is(LOOPS[name]).runs
    contents, cells = Contents(run.walk.frontier), []
    events = list(chain.from_iterable(run.walk.reported.batches()))
    begins = [at for at, event in enumerate(events) if event[0] == CALL]
    for here, (first, last) in zip(run.walk.calls.cells, pairwise([*begins, None]), strict=True):
        cells += [
            item.cell for _, put in contents.changes(events[first:last], here) for item in put
        ]
    assert (None not in cells, len(set(cells)) > 9) == (True, True)


@pytest.mark.parametrize("name", BOXES)
def test_a_class_of_its_own_is_shown_to_hold_only_what_waits(name):
    kind, source = BOXES[name]
    [run] = as_it_is(source).runs
    *_, ((_, put), others) = changes_of(run.walk)
    assert kind_of_frontier(run.walk).value == kind
    assert {item.cell for item in put + others}.isdisjoint(run.walk.calls.cells[:-1])


def test_a_queue_is_the_same_whichever_end_it_is_fed_at():
    def history(source):
        [run] = as_it_is(source).runs
        held = ([item.cell for item in others + put] for (_, put), others in changes_of(run.walk))
        return kind_of_frontier(run.walk), run.walk.frontier.is_a_queue, list(held)

    backwards = bug("waiting.append(", "waiting.appendleft(", bug("popleft()", "pop()", QUEUE))
    assert history(backwards) == history(QUEUE)


def test_the_queue_is_shown_and_not_the_cells_that_it_has_seen():
    source = bug("waiting, before = deque([start]), {start: None}", "pass", QUEUE)
    source = bug("(start):", "(start, before, waiting):", source)
    [run] = as_it_is(source.replace("((0, 0))", "((0, 0), {(0, 0): 0}, deque([(0, 0)]))")).runs
    assert run.walk.frontier.name == "waiting"


def test_an_exit_in_a_row_that_is_never_reached_is_found_among_its_variables():
    source = bug('grid[at[0]][at[1]] == "F"', "at[0] == last_row and at[1] == its_col", QUEUE)
    source = bug("(start):", "(start, last_row=4, its_col=2):", source)
    [run] = as_it_is(source.replace("###.##.", "#######").replace(".F", "..")).runs
    assert (run.board.finish, run.findings) == ((4, 2), [])


def test_a_loop_that_runs_on_past_its_exit_does_not_end_at_another():
    source = bug('print("out")\n        break', "is_out = True", STACK).replace("(4, 6)", "(2, 3)")
    source = "def search():\n" + indent(source, "    ") + "    return is_out\nprint(search())"
    [run] = as_it_is(source.replace(".F", "..")).runs
    assert run.board.finish == (2, 3)


def test_a_walker_that_looks_in_eight_ways_in_turn_is_placed_on_its_own_cells():
    source = ONE_LOOK_A_PASS.replace(STEPS, f"(1, 1), (-1, -1), (1, -1), (-1, 1), {STEPS}")
    [run] = as_it_is(source.replace("% 4", "% 8")).runs
    assert (run.board.start, run.board.finish, run.board.walls) == ((0, 0), (4, 6), ["#"])


def test_a_linked_stack_may_be_empty_as_the_loop_begins():
    [run] = as_it_is(f"""
        from types import SimpleNamespace as Node
        grid, back, (r, c) = [list(row) for row in {ROWS}], Node(top=None), (0, 0)
        while grid[r][c] != "F":
            grid[r][c] = "v"
            ways = [(r + dr, c + dc) for dr, dc in [{STEPS}]]
            if ways := [(y, x) for y, x in ways if 0 <= y < 5 > 0 <= x < 7 and grid[y][x] in ".F"]:
                back.top = Node(cell=(r, c), below=back.top)
                r, c = ways[0]
            else:
                (r, c), back.top = back.top.cell, back.top.below
    """).runs
    assert (run.kind, run.board.grid, run.walk.frontier.name) == ("loop", DRAWN, "back.top")


def test_a_walker_may_keep_its_cell_in_a_list_and_stack_only_its_forks():
    [run] = as_it_is(f"""
        grid, forks, at = [list(row) for row in {ROWS}], [], [0, 0]
        while grid[at[0]][at[1]] != "F":
            grid[at[0]][at[1]] = "v"
            ways = [(at[0] + dr, at[1] + dc) for dr, dc in [{STEPS}]]
            ways = [(y, x) for y, x in ways if 0 <= y < 5 > 0 <= x < 7 and grid[y][x] in ".F"]
            forks += [tuple(at)] * (len(ways) > 1)
            at[0], at[1] = ways[0] if ways else forks.pop()
    """).runs
    assert (run.kind, run.board.grid, run.board.finish) == ("loop", DRAWN, (4, 6))


def test_a_loop_that_traces_the_path_back_from_inside_the_search_is_no_search():
    trace = "def trace(before, at):\n    path = []\n    while at:\n"
    trace += "        path.insert(0, at)\n        at = before[at]\n    return path\n"
    source = bug("path = []\n", "return trace(before, at)\n", QUEUE)
    assert [run.function for run in as_it_is(trace + source, detail=False).runs] == ["search"]


@pytest.mark.parametrize(("first", "step"), [(0, "+ 1"), (4, "- 1"), (4, "")])
def test_the_queens_row_and_another_number_are_no_position(first, step):
    [run] = as_it_is(f"""
        board = [[0] * 5 for _ in range(5)]
        def place(row, other):
            for col in range(5 * (row < 5)):
                above = [(row - n, col + n * way) for n in range(1, row + 1) for way in (-1, 0, 1)]
                if not any(board[r][c] for r, c in above[:3] if 0 <= c < 5):
                    board[row][col] = 1
                    if place(row + 1, other {step}):
                        return True
                    board[row][col] = 0
            return row == 5
        place(0, {first})
    """).runs
    assert (run.kind, run.walk.position) == ("board", None)


def test_a_search_that_takes_one_step_while_a_helper_marks_its_maze_is_still_a_search():
    helper = "def spoil():\n    grid[2][0] = grid[0][1] = grid[0][2] = 'v'\n    return True\n"
    source = bug("if walk(r + dr, c + dc)", "if not dc and spoil() and walk(r + 1, c)", SEARCH)
    [run] = as_it_is(helper + source).runs
    assert (run.kind, run.board.finish) == ("recursion", (4, 6))


@pytest.mark.parametrize("choices", [2, 150])
def test_a_long_recursion_with_no_grid_is_stopped_but_not_blamed(choices):
    source = (
        f"def ways(n):\n    return n < 1 or sum(ways(n - 1) for _ in range({choices}))\nways(40)"
    )
    [run] = as_it_is(source, own_limits=Limits(calls=20_000)).runs
    assert (run.limit, run.faults) == ("calls", [])


def test_no_cell_is_left_waiting_once_a_long_queue_is_no_longer_kept():
    rows = [row.ljust(30, ".") for row in ("S", ".#", "#", *[""] * 26, "." * 29 + "F")]
    source = bug(str(ROWS), str(rows), QUEUE)
    source = source.replace("r < 5", "r < 30").replace("c < 7", "c < 30")
    [run] = as_it_is(source, detail=False, reads=500).runs
    recording = recorded(run)
    marks = {tile & lt.MARK_BITS for tile in recording.latest.tiles}
    assert recording.trace.detail.forgotten_at
    assert marks.isdisjoint([lt.QUEUED, lt.THREAD])


def test_a_word_search_is_a_board_even_where_it_gives_up_at_once():
    every_cell = "for n in range(25):\n    spell(n // 5, n % 5, letters[0][:3])"
    runs = as_it_is(WORD + every_cell).runs
    assert ({run.kind for run in runs}, min(run.calls for run in runs)) == ({"board"}, 1)


def test_a_table_of_distances_is_searched_for_the_cell_whose_distance_is_returned():
    source = bug("return maze[3][4]", "return maze[end[0]][end[1]]", DISTANCES)
    [run] = as_it_is(bug("search(maze)", "search(maze, end=(1, 2))", source)).runs
    assert (run.kind, run.board.finish) == ("loop", (1, 2))


def test_a_wall_that_a_loop_tests_for_is_not_the_exit_at_which_it_stopped():
    source = bug(
        "        for dr", "        assert not (at[0] == 4 and at[1] == 0)\n        for dr", QUEUE
    )
    source = bug(
        'grid[at[0]][at[1]] == "F"', "at[1] > 5 and at[0] > 3", source.replace("#.F", "#..")
    )
    [run] = as_it_is(source).runs
    assert run.board.finish == (4, 6)


def test_a_pass_is_on_the_cell_that_it_takes_though_giving_up_names_the_one_before():
    giving_up = "waiting:\n        if len(before) > 99:\n            return at\n"
    [run] = as_it_is(bug("waiting:\n", giving_up, QUEUE)).runs
    assert run.walk.calls.cells == as_it_is(QUEUE).runs[0].walk.calls.cells


def test_a_loop_may_look_for_its_exit_in_what_it_noted_of_a_cell():
    [run] = as_it_is(f"""
        grid, waiting = [list(row) for row in {ROWS}], [(0, 0, "S")]
        grid[4][6] = "$"
        while waiting:
            r, c, held = waiting.pop(0)
            grid[r][c] = "v"
            if held == "$":
                break
            ways = [(r + dr, c + dc) for dr, dc in [{STEPS}]]
            ways = [(y, x, grid[y][x]) for y, x in ways if 0 <= y < 5 > 0 <= x < 7]
            waiting += [way for way in ways if way[2] == "."]
    """).runs
    assert (run.kind, run.board.finish) == ("loop", (4, 6))


def test_a_loop_that_never_leaves_its_start_is_still_a_search():
    [run] = as_it_is(bug('grid[r][c] != "#"', 'grid[r][c] == "F"', QUEUE)).runs
    assert (run.kind, run.calls, run.board.grid) == ("loop", 1, DRAWN)


def test_an_endless_loop_that_stays_where_it_is_is_not_called_a_recursion():
    source = "while grid[0][1] == '.':\n    way.append((0, 1))"
    review = as_it_is(f"grid, way = {ROWS}, []\n{source}", own_limits=Limits(calls=5000))
    assert review.problem.cause.startswith("a loop was stopped after going round 5,000 times")


@pytest.mark.parametrize("source", [RAT_OBJECT, WALKER], ids=["an object", "two variables"])
def test_a_walker_is_shown_from_its_start_to_its_exit(source):
    [run] = as_it_is(source).runs
    assert (run.walk.calls.cells[1], run.walk.calls.cells[-1]) == ((0, 0), (4, 6))


@pytest.mark.usefixtures("few_tests")
def test_a_loop_that_breaks_off_has_found_its_exit_though_we_saw_no_test():
    source = bug("(r, c) == goal", "operator.eq((r, c), goal)", "import operator\n" + WITH_PATHS)
    source = source.replace("(4, 6)", "(2, 3)").replace("#.F", "#..").replace("return [", "print([")
    source = source.replace("goal]\n", "goal])\n            break\n")
    review = as_it_is(source)
    [verdict] = run_to_end(Tester(review).work(locates=False))
    assert (verdict.run.board.finish, verdict.run.faults) == ((2, 3), [])
    assert verdict.summary.startswith("Right")


def test_a_loop_that_looks_in_eight_ways_is_placed_on_its_own_cells():
    source = bug(f"[{STEPS}]", f"[{STEPS}, (1, 1), (-1, -1), (1, -1), (-1, 1)]", HEAP)
    [run] = as_it_is(source).runs
    assert (run.board.start, run.board.finish, run.board.walls) == ((0, 0), (4, 6), ["#"])


def test_a_loop_that_only_empties_a_path_is_no_run():
    source = bug("print(walk(0, 0, []))", "path = walk(0, 0, [])", WITH_A_PATH)
    source += "while path:\n    r, c = path.pop()\n    print(grid[r][c])\n"
    assert [run.kind for run in as_it_is(source).runs] == ["recursion"]


def test_a_loop_that_never_marks_is_told_so():
    [run] = as_it_is(bug("    seen.add((r, c))\n", "", STACK), own_limits=Limits(calls=5000)).runs
    assert codes(run.faults) == ["never-marks"]


def test_a_loop_that_reads_outside_its_grid_is_told_where():
    [run] = as_it_is(bug("0 <= r < 5", "0 <= r <= 5", QUEUE).replace("###.##.", "##..##.")).runs
    [fault] = run.faults
    assert fault.code == "off-edge"
    assert line_of(run, fault).startswith("if not (")


def test_a_loop_that_only_prints_or_walks_back_is_no_run():
    printer = "r = 0\nwhile r < 5:\n    print(grid[r][0])\n    r += 1\n"
    walker = (
        "way, r = [], 2\nwhile r:\n    at = r, 0\n    way.append(at)\n    r -= grid[r][0] > ''\n"
    )
    assert [run.kind for run in as_it_is(SEARCH + printer + walker).runs] == ["recursion"]


@pytest.mark.parametrize(
    "source", [QUEENS, FILL, KNIGHT, WORD], ids=["queens", "fill", "knight", "word"]
)
def test_a_board_of_values_gets_no_maze_advice_and_no_verdict(source):
    [run] = as_it_is(source).runs
    assert (run.kind, run.board.rows, run.board.cols) == ("board", 5, 5)
    assert (run.solved, run.findings, run.board.finish) == (None, [], None)


def test_an_image_is_drawn_the_right_way_up():
    [run] = as_it_is(IMAGE).runs
    assert (run.kind, run.board.rows, run.board.cols, run.board.start) == ("board", 5, 7, (2, 4))


def test_a_square_that_is_marked_too_late_is_named():
    source = bug("    squares[r][c] = n\n", "", KNIGHT)
    source = bug(
        "                return True",
        "                squares[r][c] = n\n                return True",
        source,
    )
    assert codes(as_it_is(source).main_run.faults) == ["never-marks"]


def test_a_lambda_is_followed():
    [run] = as_it_is(f"""
        grid, seen = {ROWS}, set()
        is_new = lambda at: at not in seen and not seen.add(at)
        go = lambda r, c: 0 <= r < 5 and 0 <= c < 7 and grid[r][c] != "#" and is_new((r, c)) and (
            grid[r][c] == "F" or go(r + 1, c) or go(r, c + 1) or go(r, c - 1) or go(r - 1, c))
        print(go(0, 0))
    """).runs
    assert (run.function, run.board.grid, run.solved) == ("go", DRAWN, True)


def test_each_task_is_a_run_of_its_own():
    source = SEARCH.partition("print(")[0].replace("def walk(r, c)", "async def walk(r, c, grid)")
    source = source.replace(
        "walk(r + dr, c + dc)", "await sleep(0) or await walk(r + dr, c + dc, grid)"
    )
    review = as_it_is(f"""from asyncio import gather, run, sleep
{source}
async def main():
    await gather(*(walk(0, 0, [row[:] for row in grid]) for _ in "ab"))
run(main())
""")
    alone = as_it_is(SEARCH).main_run
    assert [(run.calls, run.depth, run.findings) for run in review.runs] == [
        (alone.calls, alone.depth, [])
    ] * 2


def test_a_grid_with_no_exit_in_it_is_named():
    [run] = as_it_is(SEARCH.replace('"F"', '"E"').replace(".F", "..")).runs
    [fault] = run.faults
    assert (fault.code, line_of(run, fault)) == ("no-exit", 'if grid[r][c] == "E":')


def test_a_loop_that_ends_beside_an_exit_on_a_wall_has_not_reached_it():
    [run] = as_it_is("""
maze = [[1, 0, 0, 0], [1, 1, 0, 1], [0, 1, 0, 0], [1, 1, 1, 1]]
def search(start, goal):
    waiting, seen = [start], {start}
    while waiting:
        r, c = waiting.pop(0)
        if (r, c) == goal:
            print("Found")
            return
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if min(near) >= 0 and max(near) < 4 and maze[near[0]][near[1]] and near not in seen:
                seen.add(near)
                waiting.append(near)
search((1, 1), (2, 3))
""").runs
    assert (run.board.finish, run.walk.arrival, run.faults) == ((2, 3), None, [])


def test_a_loop_over_a_graph_is_shown_on_the_grid_that_it_was_made_from():
    [run] = as_it_is(ON_A_GRAPH).runs
    board = run.board
    assert (run.kind, run.solved, run.findings) == ("loop", True, [])
    assert (board.grid, board.start, board.finish) == (DRAWN, (0, 0), (4, 6))


def test_a_graph_that_has_nothing_to_do_with_the_grid_beside_it_is_not_shown_on_that():
    source = ON_A_GRAPH.replace(
        "def s", "graph = {n: [n * 3 % 35, n + 1] for n in range(99)}\ndef s"
    )
    assert as_it_is(source).runs == []


@pytest.mark.parametrize("nothing", [None, False, -1])
@pytest.mark.parametrize("margin", [0, 1])
@pytest.mark.parametrize(
    ("cell", "length", "lines"), [("[line][at]", 7, 5), ("[at][line]", 5, 7)], ids=["row", "column"]
)
def test_a_look_along_a_line_is_no_search(cell, length, lines, margin, nothing):
    runs = as_it_is(f"""
        grid = {list(ROWS)}
        def find(line, at):
            if at == {length - margin}:
                return {nothing}
            return (line, at) if grid{cell} == "F" else find(line, at + 1)
        print([find(line, {margin}) for line in range({lines})])
    """).runs
    assert [(run.kind, run.findings) for run in runs] == [("board", [])] * lines


@pytest.mark.parametrize("mark", ["grid[row][col] = 'x'", "seen.add((row, col))"])
def test_a_search_that_returns_nothing_may_go_straight_along_a_whole_row(mark):
    [run] = as_it_is(f"""
        grid, seen, found = [list(row) for row in ["S....F", ".#.#..", "...#.."]], set(), []
        def solve(row, col):
            if grid[row][col] == "F":
                found.append((row, col))
                print("Found the exit")
            {mark}
            for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
                is_new = not found and 0 <= r < 3 and 0 <= c < 6 and (r, c) not in seen
                if is_new and grid[r][c] not in "#x":
                    solve(r, c)
        solve(0, 0)
    """).runs
    assert (run.kind, run.faults) == ("recursion", [])


def test_a_first_draft_that_runs_straight_off_the_edge_is_still_a_search():
    [run] = as_it_is(f"""
        grid = {list(ROWS)}
        def solve(row, col):
            return grid[row][col] == "F" or solve(row, col + 1)
        solve(0, 0)
    """).runs
    assert (run.kind, codes(run.faults)) == ("recursion", ["off-edge"])


def test_a_long_list_of_data_does_not_hide_a_loop():
    [run] = as_it_is("pixels = [0] * 1_000_000\n" + QUEUE).runs
    assert (run.kind, run.solved) == ("loop", True)


@pytest.mark.parametrize("other", ["super()", "Maze()"])
def test_a_method_that_hands_on_to_its_namesake_is_no_recursion(other):
    classes = f"""
class Maze:
    def is_wall(self, r, c):
        return grid[r][c] == "#"
class Noisy(Maze):
    def is_wall(self, r, c):
        return {other}.is_wall(r, c)
def search"""
    source = bug('grid[r][c] != "#"', "not Noisy().is_wall(r, c)", QUEUE)
    assert [run.function for run in as_it_is(bug("def search", classes, source)).runs] == ["search"]


def test_of_two_blank_grids_the_maze_is_the_one_that_it_does_not_mark():
    source = bug(str(ROWS), str(["." * 7] * 5), SEARCH)
    source = bug('in "#v"', '== "#" or seen[r][c]', bug('grid[r][c] == "F"', "r + c == 10", source))
    source = "seen = [[0] * 9 for _ in range(9)]\n" + bug(
        'grid[r][c] = "v"', "seen[r][c] = 1", source
    )
    [run] = as_it_is(source).runs
    assert (run.board.rows, run.board.cols) == (5, 7)


def test_a_queue_may_be_a_long_array_of_empty_slots():
    source = bug("deque([start])", "[start] + [None] * 200_000", QUEUE)
    source = bug("    while waiting:", "    head, tail = 0, 1\n    while head < tail:", source)
    source = bug("at = waiting.popleft()", "at, head = waiting[head], head + 1", source)
    source = bug("waiting.append((r, c))", "waiting[tail], tail = (r, c), tail + 1", source)
    [run] = as_it_is(source).runs
    assert (run.walk.frontier.name, run.solved) == ("waiting", True)


_GOES_EVERYWHERE = f"""
grid = {[[int(tile == "#") for tile in row] for row in own_mazes.ROWS]}
steps, start = [(-1, 0), (0, -1), (1, 0), (0, 1)], (0, 0)
cells, before = [start], {{start: None}}
for _, (row, col) in enumerate(cells):
    for r, c in [(row + down, col + right) for down, right in steps]:
        if not ({own_mazes.OUTSIDE} or grid[r][c] or (r, c) in before):
            before[r, c] = row, col
            cells.append((r, c))
"""


@pytest.mark.parametrize(
    ("source", "kind", "finish"),
    [
        (f"end = 2, 5{_GOES_EVERYWHERE}print(end in before)", "loop", (2, 5)),
        (f"{_GOES_EVERYWHERE}print(len(before))", "board", None),
    ],
    ids=["it then looks for its exit", "it has none"],
)
def test_a_loop_that_goes_everywhere_is_a_search_if_it_holds_another_cell(source, kind, finish):
    [run] = as_it_is(source).runs
    assert (run.kind, run.board.finish) == (kind, finish)


def test_a_table_of_distances_inside_an_outer_wall_is_after_the_far_corner():
    source = """
maze = ["######", "#..#.#", "#.##.#", "#....#", "######"]
steps, waiting = [[0] * 6 for _ in range(5)], [(1, 1)]
steps[1][1] = 1
while waiting:
    r, c = waiting.pop(0)
    for row, col in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if maze[row][col] == "." and not steps[row][col]:
            steps[row][col] = steps[r][c] + 1
            waiting.append((row, col))
print(steps[3][4])
"""
    [run] = as_it_is(source).runs
    assert (run.kind, run.board.finish) == ("loop", (3, 4))


def test_a_loop_that_looks_for_its_goal_among_the_waiting_cells_ends_there():
    source = f"""
grid = [".......", "...#...", "...#...", "...#...", "......."]
def search(ends):
    waiting, seen = [ends[:2]], {{ends[:2]}}
    while waiting and not seen.issuperset([ends[2:]]):
        row, col = waiting.pop(0)
        for r, c in [(row + dr, col + dc) for dr, dc in [{STEPS}]]:
            if 0 <= r < 5 and 0 <= c < 7 and grid[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                waiting.append((r, c))
search((2, 1, 1, 5))
"""
    [run] = as_it_is(source).runs
    assert (run.kind, run.board.finish) == ("loop", (1, 5))
