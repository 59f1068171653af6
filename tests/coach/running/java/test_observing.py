"""What the Java child reports, before the parent makes anything of it."""

import pytest

from game.coach.running.child import Child
from game.coach.running.language import Swap
from game.coach.running.program import Launch
from game.coach.running.protocol import CALL, COMPARE, PRINT, READ, SHARED, WRITE
from tests.coach.running.java.support import (
    events,
    line_with,
    program,
    runs_by_name,
    transcribed,
)


@pytest.fixture(scope="module")
def reads():
    with Child(program("Reads.java"), confined=True) as child:
        yield child


@pytest.fixture(scope="module")
def runs(reads):
    return runs_by_name(transcribed(reads))


def test_reads_comparisons_writes_and_prints_come_in_order_and_from_helpers_too(runs):
    helper, test = (line_with("Reads.java", words) for words in ("return maze[", "== row[0]"))
    assert events(runs["arrays"], READ, COMPARE, WRITE, PRINT) == [
        [READ, helper, 0, 0, 1],
        [READ, test, 0, 1, 0],
        [COMPARE, test, 0, "b", "c"],
        [READ, test + 1, 0, 1, 1],
        [WRITE, 0, 1, 1, "e"],
        [PRINT, "between"],
        [WRITE, 0, 1, 0, "x"],
    ]


def test_strings_lists_and_objects_are_read_too(runs):
    run, spot = runs["others"], {"row": -1, "col": 1, "seen": False}
    assert [grid["table"] for grid in run.grids] == [0, 1, 2, 2, 2]
    cells = [[0, 2, 1], [1, 0, 1], [2, 0, 1], [2, 0, 0], [2, 0, 0]]
    assert [event[2:] for event in events(run, READ)] == cells
    compared = [[1, "#", "a"], [2, "#", "b"], [3, "OPEN", "WALL"], [4, spot, spot]]
    assert [event[2:] for event in events(run, COMPARE)] == compared
    assert events(run, WRITE) == [[WRITE, 4, 0, 0, True]]


def test_a_read_outside_the_grid_is_reported_with_its_column(runs):
    assert [event[2:] for event in events(runs["outside"], READ)] == [[0, 0, 5], [0, -1, 1]]


def test_rows_are_shared_only_if_a_write_would_show_in_both(runs):
    shared = [runs[name].grids[0].get("shared") for name in ("outside", "others", "arrays")]
    assert shared == [True, None, None]


def test_the_result_is_whole(runs):
    assert runs["answers"].result == ["north" * 20] * 5


def test_a_static_field_is_shown_as_it_changes(reads):
    run = runs_by_name(transcribed(reads, Launch()))["answers"]
    assert [changed for _, changed in events(run, SHARED)][:3] == [
        {"Reads.trail": "[]", "Reads.steps": "2"},
        {"Reads.trail": "[[0, 7]]"},
        {"Reads.trail": "[[0, 7], [1, 7]]"},
    ]


def test_each_run_has_its_own_budget_of_reads(reads):
    runs = runs_by_name(transcribed(reads, Launch(detail=False, reads=2)))
    for name in ("arrays", "others"):
        assert len(events(runs[name], READ, COMPARE, WRITE, PRINT)) == 2


def test_facts_about_the_code(reads):
    code = transcribed(reads).code
    call = line_with("Reads.java", "others(new")
    assert (call, call + 1, "others") in code.dropped
    assert code.definitions["at"] + 1 == line_with("Reads.java", "return maze[") in code.returns
    assert [function.answers for function in code.functions] == [False, False, False, True]


def test_sensors_change_nothing_in_any_kind_of_expression(bare_output):
    with Child(program("Expressions.java")) as child:
        transcript = transcribed(child, Launch())
    assert (transcript.ending.error, transcript.output) == (None, bare_output["Expressions"])
    assert events(runs_by_name(transcript)["everything"], READ)


@pytest.fixture(scope="module")
def before(shapes):
    return runs_by_name(transcribed(shapes))


@pytest.mark.parametrize(
    "method",
    ["chars", "ints", "strings", "enums", "lists", "objects", "colours", "fixed", "classes"],
)
def test_a_swap_moves_a_wall_in_any_kind_of_grid(shapes, before, method):
    grid = 3 if method == "classes" else 0  # after those of its three fields
    rows = before[method].grids[grid]["rows"]
    [function] = (each for each in transcribed(shapes).code.functions if each.name == method)
    swap = Swap([function.full_name], [rows], [(1, 4, 1, 3), (1, 3, 1, 4)])
    after = runs_by_name(transcribed(shapes, Launch(detail=False, swap=swap)))

    expected = [list(row) for row in rows]
    expected[1][3], expected[1][4] = rows[1][4], rows[1][3]
    assert [list(row) for row in after[method].grids[grid]["rows"]] == expected
    assert after[method].grids[:grid] == before[method].grids[:grid]
    changed = [name for name in before if events(before[name], CALL) != events(after[name], CALL)]
    assert changed == [method]


@pytest.mark.parametrize("launch", [Launch(reads=5), Launch(detail=False, reads=10**6)])
def test_the_writes_lead_from_the_first_grid_to_the_last(boards, launch):
    runs = runs_by_name(transcribed(boards, launch))
    assert list(runs) == ["queens", "sudoku", "knight", "paths"]
    for run in runs.values():
        rows = run.grids[0]["rows"]
        for _, _, row, col, value in events(run, WRITE):
            rows[row][col] = value
        assert rows == run.grids_after[0]["rows"]
