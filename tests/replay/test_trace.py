import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Maze
from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.maze import lattice as lt
from game.replay import events as ev
from game.replay import lookahead
from game.replay.generating import record_generation
from game.replay.playhead import Playhead
from game.replay.race import Race
from game.replay.searching import SEARCHES
from game.search.algorithms import solve
from tests.replay.recorded import recorded, searched
from tests.support import level, mazes, orders, room, textbook

algorithms = st.sampled_from(list(SEARCHES))


def played_straight(trace, moment):
    state = trace.first_state()
    state.apply(trace.events(0, moment))
    return state.dump(), state.tally


@given(mazes(), orders, algorithms, st.lists(st.floats(0, 1), max_size=8))
def test_any_mix_of_jumps_equals_playing_straight_there(maze, order, algorithm, shares):
    playhead = searched(maze, algorithm, order)
    for share in shares:
        playhead.seek(moment := round(share * playhead.length))
        assert (playhead.state.dump(), playhead.state.tally) == played_straight(
            playhead.trace, moment
        )


@pytest.mark.parametrize("name", ["recursive", "bfs", "astar", "backtracker", "division", "wilson"])
def test_so_do_jumps_by_way_of_snapshots(name):
    if name in SEARCHES:
        playhead = searched(run_to_end(generate(Recipe("backtracker", (161, 161), 1, 0.05))), name)
    else:
        playhead = recorded(run_to_end(record_generation(Recipe(name, (161, 161), 1))))
    trace, chance = playhead.trace, random.Random(1)
    assert playhead.recording.snapshots.before(trace.length)
    for _ in range(12):
        playhead.seek(moment := chance.randrange(trace.length + 1))
        assert (playhead.state.dump(), playhead.state.tally) == played_straight(trace, moment)


@given(mazes(), orders, algorithms)
def test_the_end_of_a_trace_agrees_with_the_bare_search(maze, order, algorithm):
    playhead, solution = (
        searched(maze, algorithm, order),
        solve(maze, algorithm, order),
    )
    playhead.seek(playhead.length)
    state = playhead.state
    lit = {
        state.lattice.cell(i)
        for i, tile in enumerate(state.tiles)
        if tile & lt.MARK_BITS == lt.PATH
    }
    assert playhead.recording.result == solution
    assert lit == set(solution.path)
    assert (state.tally.calls, state.tally.explored) == (solution.calls, solution.explored)
    assert not solution or state.steps == solution.steps


@given(mazes(), orders)
def test_every_call_is_recorded_on_its_cell(maze, order):
    trace = searched(maze, order=order).trace
    calls = [cell for cell, kind in trace.events(0, trace.length) if kind in ev.CALLS]
    assert list(map(trace.lattice.cell, calls)) == textbook(maze, order)[1]


def test_a_frame_knows_what_each_direction_answered():
    playhead = searched(level("example"))
    playhead.seek(7)  # on (3, 1), just arrived
    state = playhead.state
    assert [state.lattice.cell(index) for index in state.stack] == [(1, 1), (2, 1), (3, 1)]
    assert [state.returned(depth, "N") for depth in range(3)] == [ev.HIT_WALL, ev.HIT_VISITED, 0]


def test_step_over_step_out_and_dead_ends():
    playhead = Playhead(SEARCHES["recursive"].record(level("m1")))

    def go(moment):
        playhead.seek(run_to_end(moment))
        return playhead.state.lattice.cell(playhead.state.tally.focus), playhead.state.kind

    assert go(lookahead.first_entry(playhead, (2, 1))) == ((2, 1), ev.ENTER)
    assert go(lookahead.step_over(playhead)) == ((1, 1), ev.FOUND)
    assert go(lookahead.first_entry(playhead, (8, 6))) == ((8, 6), ev.ENTER)
    assert go(lookahead.next_dead_end(playhead)) == ((5, 6), ev.DEAD_END)
    assert go(lookahead.step_out(playhead)) == ((6, 6), ev.DEAD_END)
    assert go(lookahead.next_dead_end(playhead)) == ((10, 1), ev.DEAD_END)
    assert run_to_end(lookahead.first_entry(playhead, (6, 1))) is None


@pytest.mark.parametrize("maze", [room(201), Maze(("." * 20_000,), (0, 0), (0, 19_999))])
@pytest.mark.parametrize("order", ["NSEW", "ESWN"])
def test_a_long_trace_takes_about_eight_bytes_an_event(maze, order):
    recording = searched(maze, order=order).recording
    assert recording.nbytes <= 8.5 * recording.length or recording.length < 5000


def test_a_race_explores_one_cell_a_tick():
    race = Race([SEARCHES[name].record(level("m2")) for name in ("recursive", "bfs")])
    while not race.complete:
        race.grow()
    race.seek(10)
    assert [lane.playhead.state.tally.explored for lane in race.lanes] == [10, 10]
    race.seek(race.length)
    assert [lane.playhead.state.steps for lane in race.lanes] == [28, 16]


def test_a_run_that_goes_in_circles_keeps_its_thread_whole():
    state = SEARCHES["recursive"].record(room(3)).trace.first_state()
    first, second, third = (state.lattice.index(0, col) for col in range(3))
    state.apply((cell, ev.ENTER) for cell in (first, second, third, second))
    assert "NSEW"[state.tiles[second] & lt.DIRECTION_BITS] == "E"
