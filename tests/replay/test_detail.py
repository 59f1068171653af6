"""Lines, variables, marks and output, held against what Python itself reports."""

import inspect
import sys
from collections import deque

import pytest
from hypothesis import given, settings

from game import Maze, MazeSolver
from game.generate.building_site import Site
from game.generate.recipe import Recipe
from game.generate.styles import CARVED_STYLES
from game.jobs import run_to_end
from game.replay import events as ev
from game.replay import recorder as recorder_module
from game.replay.algorithm import student_program
from game.replay.events import Answer
from game.replay.generating import record_generation
from game.replay.ground import NO_GROUND, Ground
from game.replay.instrumenting import instrumented
from game.replay.listing import Listing, Source
from game.replay.lookahead import next_run_of
from game.replay.recorder import Recorder
from game.replay.recording import Recording
from game.replay.trace import Trace
from game.search.a_star import PriorityQueue, a_star
from game.search.breadth_first import breadth_first
from game.search.grid import Grid
from game.search.recursive import explore_in_order
from tests.replay.recorded import recorded, searched
from tests.support import level, maze_of, mazes, orders


def debugged(function, run, look=lambda frames: frames[-1][0]):
    """What `look` makes of the function's live frames, at each line that Python runs."""
    code, seen, live = function.__code__, [], []

    def spy(frame, event, _):
        if frame.f_code is not code:
            return None
        if event == "call":
            live.append(frame)
        elif event == "return":
            live.pop()
        elif event == "line":
            seen.append(look([(f.f_lineno - code.co_firstlineno + 1, f.f_locals) for f in live]))
        return spy

    before = sys.gettrace()
    sys.settrace(spy)
    try:
        run()
    finally:
        sys.settrace(before)
    return seen


def at_each_line(playhead, look=lambda playhead: playhead.line):
    seen = []
    while playhead.step < playhead.last_step:
        playhead.step_line(1)
        if not playhead.at_event:
            seen.append(look(playhead))
    return seen


def text_of(playhead):
    source, line = playhead.trace.algorithm.listing.locate(playhead.line)
    return source.lines[line - 1].strip()


@settings(max_examples=30)
@given(mazes(most=6), orders)
def test_the_window_shows_the_calls_lines_and_variables_of_the_plain_recursion(maze, order):
    solver = MazeSolver(maze, order)

    def real(frames):
        marks = {
            (r, c): s for r, row in enumerate(solver.maze) for c, s in enumerate(row) if s in "v*"
        }
        shown = [(n, {k: str(v) for k, v in names.items() if k != "maze"}) for n, names in frames]
        return shown, marks

    def shown(playhead):
        calls = list(map(playhead.call_at, range(len(playhead.state.stack))))
        assert {call.function for call in calls} == {"explore"}
        assert calls[-1].line == playhead.line
        return [(call.line, call.variables) for call in calls], dict(playhead.marks)

    expected = debugged(explore_in_order(order), solver.solve, real)
    playhead = searched(maze, order=order)
    assert at_each_line(playhead, shown) == expected
    backwards = []
    while playhead.step:
        playhead.step_line(-1)
        backwards += [] if playhead.at_event else [shown(playhead)]
    assert backwards[::-1] == expected


def test_the_queue_searches_show_the_lines_that_python_runs():
    maze = level("m2")
    grid = Grid(maze, "NSEW")
    assert at_each_line(searched(maze, "bfs")) == debugged(
        breadth_first, lambda: breadth_first(grid, deque())
    )
    grid = Grid(maze, "NSEW")
    assert at_each_line(searched(maze, "astar")) == debugged(
        a_star, lambda: a_star(grid, PriorityQueue(grid))
    )


@pytest.mark.parametrize("name", CARVED_STYLES)
def test_so_do_the_generators(name):
    style = CARVED_STYLES[name]
    site = Site(9, 11, 3, style.hollow)
    if style.prepare:
        run_to_end(style.prepare(site))
    expected = debugged(style.function, lambda: style.function(site, *style.arguments(site)))
    playhead = recorded(run_to_end(record_generation(Recipe(name, (9, 11), 3))))
    assert at_each_line(playhead) == expected


def test_each_event_lights_the_line_that_made_it():
    playhead, lit = searched(level("open-border")), {}
    lines = playhead.trace.algorithm.listing.sources[0].lines
    for moment in range(2, playhead.length + 1):
        playhead.seek(moment)
        lit.setdefault(playhead.state.kind, set()).add(
            (lines[playhead.line - 2].split()[-1], text_of(playhead)[:15])
        )
    assert lit == {
        ev.ENTER: {("DIRECTIONS:", "if explore(maze")},
        ev.PROBE: {("DIRECTIONS:", "if explore(maze")},
        ev.OFF_GRID: {("len(maze):", "return False"), ("len(maze[0]):", "return False")},
        ev.HIT_WALL: {("WALL:", "return False")},
        ev.HIT_VISITED: {("VISITED:", "return False")},
        ev.AT_FINISH: {("FINISH:", "return True")},
        ev.FOUND: {("PATH", "return True")},
        ev.DEAD_END: {("True", "return False")},
    }


def test_a_queue_search_shows_its_cells_as_cells():
    playhead = searched(level("example"), "bfs")
    playhead.seek(3)
    assert text_of(playhead) == "queue.append(neighbour)"
    assert playhead.call_at(0).variables == {"cell": "(1, 1)", "neighbour": "(2, 1)"}


def countdown(number):
    """This says return False and yield, and neither is a line that runs.

    return True
    """
    if number:
        return countdown(number - 1)
    return False


def test_words_in_a_docstring_shift_no_line():
    recorder = Recorder(Trace(NO_GROUND, student_program(Listing.of(countdown))))
    function = instrumented(countdown, ["number"], recorder, lambda _: recorder.call("f", None))
    run_to_end(function.start(1, on_return=recorder.returned))
    lines = inspect.getsource(countdown).splitlines()
    assert [lines[recorder.trace.line_at(moment) - 1].strip() for moment in (2, 3, 4)] == [
        "return countdown(number - 1)",
        "return False",
        "return countdown(number - 1)",
    ]


def test_what_has_just_changed():
    playhead = searched(maze_of("#S#", "#F#"))

    def changed():
        return [set(playhead.call_at(depth).changed) for depth in range(playhead.live_calls)]

    playhead.seek(2)  # the call to the north
    assert changed() == [{"down", "right"}, {"row", "col"}]
    playhead.step_line(1)
    assert changed() == [set(), set()]
    playhead.seek(3)
    playhead.step_line(2)  # round the loop
    assert (changed(), playhead.call_at(0).variables["down"]) == ([{"down"}], "1")


def test_running_to_a_line_visits_each_of_its_runs():
    playhead = searched(level("example"))
    lines = playhead.trace.algorithm.listing.sources[0].lines
    mark = 1 + lines.index("    maze[row][col] = VISITED")
    for line, runs in (
        (mark, playhead.recording.result.explored - 1),
        (len(lines), 0),
        (mark - 1, 1),
    ):
        playhead.seek(0)
        stops = 0
        while step := run_to_end(next_run_of(playhead, line)):
            playhead.seek_step(step)
            assert (playhead.line, playhead.at_event) == (line, False)
            stops += 1
        assert stops == runs


def test_detail_covers_the_first_hundred_thousand_calls():
    playhead = searched(Maze(("." * 100_000,), (0, 0), (0, 99_999)))
    playhead.seek(200_000 - 2)
    assert playhead.state.tally.calls >= 100_000
    assert playhead.call_at(0).variables == {"row": "0", "col": "0", "down": "0", "right": "1"}
    playhead.seek(playhead.length)
    assert (playhead.has_detail, playhead.call_at(0), playhead.marks) == (False, None, {})


def test_past_the_budget_the_events_and_their_lines_are_the_same(monkeypatch):
    whole = searched(level("m1")).trace
    monkeypatch.setattr(recorder_module, "MOST_MOMENTS", 20)
    playhead = searched(level("m1"))
    moments = range(whole.length + 1)
    assert list(map(playhead.trace.event_at, moments)) == list(map(whole.event_at, moments))
    assert list(map(playhead.trace.line_at, moments)) == list(map(whole.line_at, moments))
    playhead.seek(20)
    assert playhead.has_detail
    playhead.step_line(2)
    assert (playhead.moment, playhead.has_detail) == (22, False)
    playhead.seek_step(run_to_end(next_run_of(playhead, whole.line_at(whole.length))))
    assert playhead.state.kind == ev.FOUND


def played(script, ground=NO_GROUND, language="python"):
    listing = Listing((Source("a", ("1", "2"), language), Source("b", ("3", "4"), language)))
    trace = Trace(ground, student_program(listing))

    def work():
        script(Recorder(trace))
        yield 1.0

    return recorded(Recording(trace, work()))


def test_a_run_with_no_grid_has_calls_answers_and_output_in_their_time():
    def script(recorder):
        recorder.printed("go\n")
        recorder.call("outer", None, (("n",), (2,)), line=1)
        recorder.line(2)
        recorder.printed("deeper\n")
        recorder.call("inner", None, (("text",), ("x" * 99,)), line=3)
        recorder.line(4)
        recorder.returned(Answer.OTHER, "42")
        recorder.returned(Answer.TRUE)
        recorder.printed("done\n")

    playhead = played(script, language="java")
    seen = []
    for moment in range(5):
        playhead.seek(moment)
        seen.append((playhead.output.split(), playhead.answer, playhead.line))
    assert seen == [
        ([], "", 0),
        (["go"], "", 1),
        (["go", "deeper"], "", 2),
        (["go", "deeper"], "42", 4),
        (["go", "deeper", "done"], "true", 2),
    ]
    playhead.seek(2)
    outer, inner = playhead.call_at(0), playhead.call_at(1)
    assert (outer.function, outer.line, inner.function, inner.line) == ("outer", 2, "inner", 3)
    assert inner.variables == {"text": "x" * 59 + "…"}
    assert playhead.trace.algorithm.listing.locate(inner.line)[0].name == "b"


def test_a_mark_that_is_written_over_comes_back():
    def script(recorder):
        recorder.call("f", (0, 0))
        for line, mark in (1, "x"), (2, "o"):
            recorder.line(line)
            recorder.wrote((0, 0), mark)
        recorder.line(3)

    playhead = played(script, Ground((".",)))
    seen = []
    for step in 2, 3, 4, 3, 2:
        playhead.seek_step(step)
        seen.append(playhead.marks.get((0, 0)))
    assert seen == [None, "x", "o", "x", None]


def test_lines_are_numbered_on_through_the_files():
    first, second = Source("a", ("x",) * 3), Source("b", ("y",) * 70_000)
    listing = Listing((first, second))
    assert [listing.number(*place) for place in ((0, 3), (1, 1), (0, 4), (1, 69_000))] == [
        3,
        4,
        0,
        0,
    ]
    assert [listing.locate(number) for number in (0, 3, 4)] == [(first, 0), (first, 3), (second, 1)]
