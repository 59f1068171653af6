"""Real programs that search by a loop, or work on a board of values, in the window."""

import pytest

from game.maze import lattice as lt
from game.replay import events as ev
from game.replay.algorithm import Holds
from game.window.board.contents import contents_at
from game.window.ui.theme import ARCADE
from tests.coach import thin_mazes
from tests.coach.own_mazes import RAT_OBJECT
from tests.window.scenes.programs import OWN, notes, run, save

LOOP = """\
import heapq
from collections import deque
maze = ["....#", ".#...", "...#.", "#...E"]


def search():
    waiting, seen = {make}([(0, 0, 0)]), {{(0, 0)}}
    while waiting:
        cost, row, col = {take}
        if maze[row][col] == "E":
            return True
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if 0 <= r < 4 and 0 <= c < 5 and maze[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                {put}((r * 7 + c * 3) % 5, r, c))
    return False


print(search())
"""
KINDS = {
    Holds.STACK: ("list", "waiting.pop()", "waiting.append("),
    Holds.QUEUE: ("deque", "waiting.popleft()", "waiting.append("),
    Holds.PRIORITY_QUEUE: ("list", "heapq.heappop(waiting)", "heapq.heappush(waiting, "),
}
LATIN_SQUARE = """\
square = [[1, 0, 0], [0, 0, 0], [0, 0, 2]]
TRIED, LIMIT = [], 3


def fill(row, col):
    if row == LIMIT:
        return True
    onward = (row, col + 1) if col < 2 else (row + 1, 0)
    if square[row][col]:
        return fill(*onward)
    for digit in 3, 2, 1:
        if digit not in square[row] and all(square[r][col] != digit for r in range(3)):
            square[row][col] = digit
            TRIED.append(digit)
            if fill(*onward):
                return True
            square[row][col] = 0
    return False


fill(0, 0)
"""


def loop(holds):
    make, take, put = KINDS[holds]
    return LOOP.format(make=make, take=take, put=put)


@pytest.mark.parametrize("last_line", ["return True", "return 1 / 0"])
def test_one_can_step_back_from_the_end_of_a_run_that_has_lines_after_its_last_event(
    user, last_line
):
    run(user, "loop.py", loop(Holds.QUEUE).replace("return True", last_line))
    user.press("End")
    for _ in range(3):
        user.press("Left")
    assert user.playhead.moment == user.playhead.length - 2


@pytest.mark.parametrize("holds", KINDS)
def test_a_loops_panel_has_on_top_the_cell_that_it_takes_next(user, holds):
    run(user, "loop.py", loop(holds))
    user.press("End")
    playhead, trace = user.playhead, user.playhead.trace
    assert trace.algorithm.holds is holds
    takes = [moment for moment in range(trace.length + 1) if trace.kind_at(moment) == ev.TAKE]
    for moment in takes:
        playhead.seek(moment - 1)
        [(top, _)] = trace.algorithm.queue_view(playhead.state, 1)
        playhead.seek(moment)
        row, col = trace.lattice.cell(top)
        variables = playhead.call_at(0).variables
        assert playhead.state.tally.focus == top
        assert (variables["row"], variables["col"]) == (str(row), str(col))
        assert trace.line_at(moment) == 9
    assert (row, col) == (3, 4)
    puts = (moment for moment in range(trace.length + 1) if trace.kind_at(moment) == ev.PUT)
    assert {trace.line_at(moment) for moment in list(puts)[1:]} == {15}


def test_the_way_back_that_a_walker_keeps_is_drawn_as_its_thread(user):
    run(user, "rat.py", RAT_OBJECT)
    user.press("End")
    state, lattice = user.playhead.state, user.playhead.trace.lattice
    thread = {at for at, tile in enumerate(state.tiles) if tile & lt.MARK_BITS == lt.THREAD}
    assert thread == set(map(state.cell_of, state.entries))
    assert (len(thread), lattice.index(3, 6) in thread) == (10, True)


def test_walls_between_cells_are_drawn_and_their_maze_is_not_taken_for_an_open_room(user):
    scene = run(user, "rooms.py", thin_mazes.program("a list"))
    camera, screen = user.context.panels.board.camera, user.context.display.surface
    middles = {(r, c): camera.corner_of(r + 0.5, c + 1) for r, c in thin_mazes.CELLS if c < 4}
    drawn = {cell for cell, pixel in middles.items() if screen.get_at(pixel) == ARCADE.wall}
    assert (drawn, scene.shown.maze) == (thin_mazes.WALLS.east, None)


def test_a_loops_fault_is_shown_at_its_own_pass(user):
    scene = run(user, "loop.py", loop(Holds.QUEUE).replace("0 <= r < 4", "0 <= r < 5"))
    assert scene.shown.finding is scene.shown.faults[0]
    assert user.playhead.trace.lattice.cell(user.playhead.state.tally.focus) == (3, 1)


def test_a_loop_that_is_no_search_does_not_cut_the_output_short(user):
    lister = "walls = []\nfor n in range(20):\n    walls.append(maze[n // 5][n % 5] == '#')\n"
    run(user, "loop.py", loop(Holds.QUEUE) + lister + "print(sum(walls))\n")
    user.press("End")
    assert user.playhead.output == "True\n4\n"


def test_a_board_has_its_values_its_shared_data_and_no_verdict(user):
    user.context.preferences.tests = True
    scene = run(user, "square.py", LATIN_SQUARE)
    user.press("End")
    assert user.playhead.trace.ground.values[2] == ("0", "0", "2")
    assert [contents_at(user.playhead).written[1, col] for col in range(3)] == ["2", "3", "1"]
    assert list(user.playhead.shared.variables) == ["TRIED"]
    assert (notes(user), scene.supervisor.tests) == (["note: It ran to its end."], None)


def test_one_click_says_whether_it_is_a_maze_and_a_save_keeps_that(user):
    run(user, "rat.py", OWN)
    user.click("This is not a maze")
    save(user, "rat.py", OWN + "\n")
    assert user.playhead.trace.ground.values[0] == ("0", "0", "1", "1", "1")
    user.click("This is a maze")
    assert user.playhead.trace.ground.finish == (3, 4)


def test_rows_that_are_one_list_are_all_marked_in_full(user):
    text = OWN.replace("maze[row][col] = 2", "seen[row][col] = True")
    text = text.replace("!= 0:", "!= 0 or seen[row][col]:")
    run(user, "rat.py", "seen = [[False] * 5] * 4\n" + text)
    assert user.reads(user.spot("maze")).count("True") == len(user.playhead.marks) == 8
