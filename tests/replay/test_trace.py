import random
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Maze, MazeSolver
from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.generate.tracing import trace_generation
from game.jobs import run_to_end
from game.maze import lattice as lt
from game.replay import events as ev
from game.replay.playhead import Playhead
from game.replay.race import Race
from game.replay.tracing import trace_search
from game.search.algorithms import solve
from tests.support import level, mazes, orders, room, textbook

algorithms = st.sampled_from(["recursive", "bfs", "astar"])


def recorded(trace):
    run_to_end(trace.record())
    return Playhead(trace)


def played_straight(trace, moment):
    state = trace.first_state()
    state.apply(trace.events[:moment])
    return state.dump(), state.tally


@given(mazes(), orders, algorithms, st.lists(st.floats(0, 1), max_size=8))
def test_any_mix_of_jumps_equals_playing_straight_there(maze, order, algorithm, shares):
    playhead = recorded(trace_search(maze, algorithm, order))
    for share in shares:
        playhead.seek(moment := round(share * playhead.length))
        assert (playhead.state.dump(), playhead.state.tally) == played_straight(
            playhead.trace, moment
        )


@pytest.mark.parametrize("name", ["recursive", "bfs", "astar", "backtracker", "division", "wilson"])
def test_so_do_jumps_by_way_of_snapshots(name):
    if name in ("recursive", "bfs", "astar"):
        trace = trace_search(run_to_end(generate(Recipe("backtracker", (161, 161), 1, 0.05))), name)
    else:
        trace = run_to_end(trace_generation(Recipe(name, (161, 161), 1)))
    playhead, chance = recorded(trace), random.Random(1)
    assert trace.snapshots.before(trace.length)
    for _ in range(25):
        playhead.seek(moment := chance.randrange(trace.length + 1))
        assert (playhead.state.dump(), playhead.state.tally) == played_straight(trace, moment)


@given(mazes(), orders, algorithms)
def test_the_end_of_a_trace_agrees_with_the_bare_search(maze, order, algorithm):
    playhead, solution = (
        recorded(trace_search(maze, algorithm, order)),
        solve(maze, algorithm, order),
    )
    playhead.seek(playhead.length)
    state = playhead.state
    lit = {
        state.lattice.cell(i)
        for i, tile in enumerate(state.tiles)
        if tile & lt.MARK_BITS == lt.PATH
    }
    assert playhead.trace.solution == solution
    assert lit == set(solution.path)
    assert (state.tally.calls, state.tally.explored) == (solution.calls, solution.explored)
    assert not solution or state.steps == solution.steps


@given(mazes(), orders)
def test_every_call_is_recorded_on_its_cell(maze, order):
    trace = recorded(trace_search(maze, order=order)).trace
    calls = [event >> ev.KIND_BITS for event in trace.events if event & ev.KIND_MASK <= ev.PROBE]
    assert list(map(trace.lattice.cell, calls)) == textbook(maze, order)[1]


def test_the_lit_line_is_the_line_that_python_really_runs():
    maze, code, lines = level("open-border"), MazeSolver.explore.__code__, []

    def spy(frame, event, value):
        if event == "return":  # which a yield is, too
            lines.append(frame.f_lineno - code.co_firstlineno + 1)
        return spy if frame.f_code is code else None

    before = sys.gettrace()
    sys.settrace(spy)
    MazeSolver(maze).solve()
    sys.settrace(before)
    trace = recorded(trace_search(maze)).trace
    assert {trace.kind_at(moment) for moment in range(1, trace.length + 1)} == set(range(8))
    assert [trace.line_at(moment) for moment in range(2, trace.length + 1)] == lines


def test_a_queue_search_lights_the_line_in_its_loop():
    trace = recorded(trace_search(level("example"), "bfs")).trace
    lines = [trace.listing.lines[trace.line_at(moment) - 1].strip() for moment in (1, 2, 3)]
    assert lines[0].startswith("queue, explored =")
    assert lines[1:] == ["cell = queue.popleft()", "queue.append(cell + step)"]


def test_a_frame_knows_what_each_direction_answered():
    playhead = recorded(trace_search(level("example")))
    playhead.seek(7)  # on (3, 1), just arrived
    state = playhead.state
    assert [state.lattice.cell(index) for index in state.stack] == [(1, 1), (2, 1), (3, 1)]
    assert [state.returned(depth, "N") for depth in range(3)] == [ev.HIT_WALL, ev.HIT_VISITED, 0]


def test_step_over_step_out_and_dead_ends():
    playhead = Playhead(trace_search(level("m1")))

    def go(moment):
        playhead.seek(run_to_end(moment))
        return playhead.state.lattice.cell(playhead.state.tally.focus), playhead.state.kind

    assert go(playhead.first_entry((2, 1))) == ((2, 1), ev.ENTER)
    assert go(playhead.step_over()) == ((1, 1), ev.FOUND)
    assert go(playhead.first_entry((8, 6))) == ((8, 6), ev.ENTER)
    assert go(playhead.next_dead_end()) == ((5, 6), ev.DEAD_END)
    assert go(playhead.step_out()) == ((6, 6), ev.DEAD_END)
    assert go(playhead.next_dead_end()) == ((10, 1), ev.DEAD_END)
    assert run_to_end(playhead.first_entry((6, 1))) is None


@pytest.mark.parametrize("maze", [room(301), Maze(("." * 40_000,), (0, 0), (0, 39_999))])
@pytest.mark.parametrize("order", ["NSEW", "ESWN"])
def test_a_long_trace_takes_at_most_eight_bytes_an_event(maze, order):
    trace = recorded(trace_search(maze, order=order)).trace
    assert trace.nbytes <= 8 * trace.length or trace.length < 5000


def test_a_race_explores_one_cell_a_tick():
    race = Race([trace_search(level("m2"), name) for name in ("recursive", "bfs")])
    while not race.complete:
        race.grow()
    race.seek(10)
    assert [lane.playhead.state.tally.explored for lane in race.lanes] == [10, 10]
    race.seek(race.length)
    assert [lane.playhead.state.steps for lane in race.lanes] == [28, 16]
