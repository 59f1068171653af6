"""What the Java child reports of a search by loop."""

from itertools import groupby

import pytest

from game.coach.following.passes import changes_of, kind_of_frontier
from game.coach.running.child import Child
from game.coach.running.language import Swap
from game.coach.running.program import Launch, Program
from game.coach.running.protocol import CALL, ITEMS, LINE, NO_INPUT, RAISE, READ, RETURN, SHARED
from tests.coach.running.java.support import (
    events,
    line_with,
    program,
    reviewed,
    runs_by_name,
    transcribed,
    write,
)

STACKS = "stack", "deque", "nodes", "Walker"
QUEUES = "main", "levels", "stepped"


@pytest.fixture(scope="module")
def child():
    with Child(program("Loops.java")) as child:
        yield child


@pytest.fixture(scope="module")
def transcript(child):
    return transcribed(child, Launch())


@pytest.fixture(scope="module")
def runs(transcript):
    return runs_by_name(transcript)


def cell_of(item):
    return item if isinstance(item, list) else [item["row"], item["col"]]


def passes(run):
    """For each pass, what the frontier held before it, and the pass's first variable."""
    held = []
    for event in events(run, CALL, ITEMS)[1:]:
        if event[0] == CALL:
            yield held, event[3]
        elif "waiting" in event[1]:
            held = held[event[2] : event[3]] + event[4]


def test_only_the_searches_are_runs_and_they_print_what_they_did(transcript, runs, bare_output):
    assert set(runs) == {*STACKS, *QUEUES, "queue", "heap"}
    assert transcript.output == bare_output["Loops"]


@pytest.mark.parametrize("method", STACKS + QUEUES)
def test_a_stack_gives_up_its_last_item_and_a_queue_its_first(runs, method):
    taken, end = list(passes(runs[method])), -1 if method in STACKS else 0
    assert [cell_of(held[end]) for held, _ in taken] == [cell_of(here) for _, here in taken]
    assert max(len(held) for held, _ in taken) > 1
    assert cell_of(taken[-1][1]) == [3, 7]


def test_a_cell_object_is_read_when_its_field_is(runs):
    place = line_with("Loops.java", "symbol == other")
    cells = [event[3:] for event in events(runs["stepped"], READ) if event[1] == place]
    assert cells == [cell_of(here) for _, here in passes(runs["stepped"])]


@pytest.mark.parametrize("method", ["queue", "heap"])
def test_a_variable_that_is_assigned_in_the_loops_header_is_a_parameter(runs, method):
    assert next(passes(runs[method]))[1] == {"row": 1, "col": 1}


def test_a_pass_is_a_call_of_the_loop_and_the_run_ends_with_the_methods_answer(transcript, runs):
    _, first, *_, last = events(runs["stack"], CALL, RETURN)
    loop = transcript.code.functions[first[1]]
    assert (loop.name, loop.loop, loop.parameters) == ("stack", True, ["here", "row", "col"])
    assert first[2:] == [loop.place, [1, 1], 1, 1]
    assert last[:3] == [RETURN, line_with("Loops.java", "maze[row][col] == 'F') return"), True]
    assert len(runs["queue"].result) == 13


def test_lines_and_shared_fields_are_shown(runs):
    assert events(runs["stack"], LINE)[3][2] == {"row": "1", "col": "1"}
    steps = [changed.get("this.steps") for _, changed in events(runs["Walker"], SHARED)]
    assert list(filter(None, steps))[:3] == ["0", "1", "2"]


def test_a_loop_that_runs_dry_on_other_walls_ends_in_its_exception(child, runs):
    swap = Swap(["Loops.main(java.lang.String[])"], [runs["main"].grids[0]["rows"]], [(2, 7, 0, 0)])
    transcript = transcribed(child, Launch(detail=False, swap=swap))
    place = line_with("Loops.java", "waiting.remove(0)")
    raised = [RAISE, place, "IndexOutOfBoundsException"]
    assert events(runs_by_name(transcript)["main"], RAISE) == [raised, raised]


def test_each_is_followed_on_its_maze(child):
    found = [(run.board.start, run.board.finish, run.solved) for run in reviewed(child).runs]
    assert found == [((1, 1), (3, 7), True)] * 9


def test_an_array_is_shown_to_hold_only_what_waits():
    with Child(program("Slots.java")) as child:
        runs = reviewed(child).runs
    assert [kind_of_frontier(run.walk).value for run in runs] == ["stack", "queue"]
    for run in runs:
        *_, ((_, put), others) = changes_of(run.walk)
        assert {item.cell for item in put + others}.isdisjoint(run.walk.calls.cells[:-1])


def test_a_loop_may_be_a_search_though_it_calls_nothing(tmp_path):
    source = """
public class Main {
    public static void main(String[] args) {
        int[][] maze = {{0, 0, 1, 0}, {1, 0, 1, 0}, {0, 0, 0, 0}, {0, 1, 1, 0}};
        int[][] queue = new int[16][];
        int head = 0, tail = 0;
        queue[tail++] = new int[] {0, 0};
        maze[0][0] = 2;
        while (head < tail) {
            int[] at = queue[head++];
            if (at[0] == 3 && at[1] == 3) break;
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || c < 0 || r > 3 || c > 3 || maze[r][c] != 0) continue;
                maze[r][c] = 2;
                queue[tail++] = new int[] {r, c};
            }
        }
    }
}
"""
    write(tmp_path, {"Main.java": source})
    with Child(Program.find(str(tmp_path / "Main.java"))) as child:
        [run] = reviewed(child).runs
    assert (run.kind, run.solved, run.board.finish) == ("loop", True, (3, 3))


def test_an_inner_loop_over_neighbours_is_not_a_search_of_its_own():
    with Child(program("Neighbours.java")) as child:
        [run] = reviewed(child).runs
    assert (run.board.start, run.board.finish, run.solved) == ((0, 0), (3, 5), True)


@pytest.mark.parametrize("name", ["Rat.java", "Textbook.java"])
def test_a_walker_is_followed_from_its_start_to_its_exit(name):
    with Child(program(name)) as child:
        [run] = reviewed(child).runs
    cells = [cell for cell, _ in groupby(run.walk.calls.cells)]
    assert (cells[1:4], cells[-1], run.solved) == ([(1, 1), (1, 2), (1, 1)], (1, 5), True)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("new ArrayDeque<int[]>().remove();", ""),
        ("keyboard.hasNext(); new ArrayDeque<int[]>().pop();", ""),
        ("keyboard.nextLine();", NO_INPUT),
    ],
)
def test_an_empty_queue_is_not_taken_for_the_end_of_the_input(tmp_path, statement, cause):
    main = f"Scanner keyboard = new Scanner(System.in); {statement}"
    source = (
        f"import java.util.*; class Main {{ public static void main(String[] a) {{ {main} }} }}"
    )
    write(tmp_path, {"Main.java": source})
    with Child(Program.find(str(tmp_path / "Main.java"))) as child:
        error = transcribed(child).ending.error
    assert (error.kind, error.cause) == ("NoSuchElementException", cause)


def test_the_cell_in_hand_is_the_one_that_an_inner_loop_chooses(tmp_path):
    source = """
import java.util.*;
public class Main {
    public static void main(String[] args) {
        int[][] maze = {{0, 0, 0, 0}, {0, 1, 1, 0}, {0, 1, 1, 0}, {0, 0, 1, 0}};
        List<int[]> open = new ArrayList<>(List.of(new int[] {0, 0}));
        while (!open.isEmpty()) {
            int[] best = open.get(0);
            for (int[] each : open) {
                if (each[1] > best[1]) best = each;
            }
            open.remove(best);
            if (best[0] == 3 && best[1] == 3) break;
            maze[best[0]][best[1]] = 2;
            for (int[] step : new int[][] {{1, 0}, {0, 1}, {0, -1}, {-1, 0}}) {
                int r = best[0] + step[0], c = best[1] + step[1];
                if (r < 0 || c < 0 || r > 3 || c > 3 || maze[r][c] != 0) continue;
                open.add(new int[] {r, c});
            }
        }
    }
}
"""
    write(tmp_path, {"Main.java": source})
    with Child(Program.find(str(tmp_path / "Main.java"))) as child:
        [run] = reviewed(child).runs
    assert run.walk.calls.cells[1:] == [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 3)]


def test_a_for_that_counts_levels_is_a_search_if_it_replaces_its_list(tmp_path):
    source = """
import java.util.*;
public class Main {
    public static void main(String[] args) {
        int[][] maze = {{2, 0, 1, 0}, {1, 0, 1, 0}, {0, 0, 0, 0}, {0, 1, 1, 0}};
        List<int[]> level = List.of(new int[] {0, 0});
        for (int steps = 0; !level.isEmpty(); steps++) {
            List<int[]> next = new ArrayList<>();
            for (int[] at : level) {
                if (at[0] == 3 && at[1] == 3) return;
                for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                    int r = at[0] + step[0], c = at[1] + step[1];
                    if (r < 0 || c < 0 || r > 3 || c > 3 || maze[r][c] != 0) continue;
                    maze[r][c] = 2;
                    next.add(new int[] {r, c});
                }
            }
            level = next;
        }
    }
}
"""
    write(tmp_path, {"Main.java": source})
    with Child(Program.find(str(tmp_path / "Main.java"))) as child:
        [run] = reviewed(child).runs
    assert (run.kind, run.solved, run.board.finish) == ("loop", True, (3, 3))
