"""What a program prints must bear out what its search found, or it is not called right."""

import pytest

from tests.coach.own_mazes import ALL_PATHS, QUEUE, SEARCH, STEPS
from tests.coach.reviewing import codes, put_to_the_test
from tests.coach.solvers import bug

pytestmark = pytest.mark.usefixtures("few_tests")

YES_OR_NO = 'print("Solved" if walk(0, 0) else "No path")'
DRAWS = """
    for r, row in enumerate(grid):
        print("".join("*" if (r, c) in path else symbol for c, symbol in enumerate(row)))
"""
MARKING = bug(
    "            return True\n    return False",
    '            return True\n    grid[r][c] = "x"\n    return False',
    bug('in "#v"', 'in "#vx"', SEARCH),
)


def after_the_queue(lines):
    return bug("print(search((0, 0)))", f"if path := search((0, 0)):{lines}", QUEUE)


def summary_of(source):
    return put_to_the_test(source, locates=False)[1].summary


@pytest.mark.parametrize("words", ["There is no way out", "Solution does not exist"])
def test_a_no_that_is_printed_after_every_yes_is_a_fault(words):
    source = bug(YES_OR_NO, f'if walk(0, 0): print("Here it is")\nprint("{words}")', SEARCH)
    [fault] = put_to_the_test(source, locates=False)[1].run.faults
    assert fault.message == f'It prints "{words}" whatever the maze, and here there is a path.'


def test_a_no_that_is_printed_with_some_paths_raises_a_doubt():
    main = 'path = search((0, 0))\nprint(path if path and len(path) == 11 else "No path")'
    summary = summary_of(bug("print(search((0, 0)))", main, QUEUE))
    assert 'it prints "No path" even when it has found a path' in summary


def test_a_yes_that_is_printed_whatever_the_search_returns_is_a_fault():
    main = 'found = (walk(0, 0),)\nprint("The exit can be reached" if found else "Shut in")'
    assert codes(put_to_the_test(bug(YES_OR_NO, main, SEARCH))[1].run.faults) == ["wrong-answer"]


def test_a_path_of_only_the_exit_is_a_claim():
    source = bug("print(search((0, 0)))", 'print("Path:", search((0, 0)) or [(4, 6)])', QUEUE)
    assert "it claims a path even where there is none" in summary_of(source)


@pytest.mark.parametrize(("dead_end", "verdict"), [("x", "Right"), (".", "Right"), ("v", "Could")])
def test_its_picture_must_show_the_path_that_it_has_marked(dead_end, verdict):
    main = f'if walk(0, 0):\n    for row in grid: print("".join(row).replace("x", "{dead_end}"))'
    assert summary_of(bug(YES_OR_NO, main, MARKING)).startswith(verdict)


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ('"Path length:", len(path)', "Right"),
        ('"Path length:", len({r for r, _ in path})', "Could"),
        ('"Steps visited:", 2 * len(path)', "Right"),
    ],
)
def test_a_number_that_it_calls_a_length_must_be_one(line, verdict):
    assert summary_of(after_the_queue(f"{DRAWS}    print({line})")).startswith(verdict)


@pytest.mark.parametrize(
    ("names", "then", "verdict"),
    [
        ("down right left up", DRAWS, "Right"),
        ("down right left left", DRAWS, "Wrong"),
        ("down right left up", "; print(path)", "Right"),
        ("up right left down", "; print(path)", "Could"),
    ],
)
def test_its_moves_are_read_beside_its_cells_or_a_picture_with_an_s(names, then, verdict):
    moves = f"""
    names = dict(zip([{STEPS}], "{names}".split()))
    for a, b in zip(path, path[1:]):
        print(names[b[0] - a[0], b[1] - a[1]])
    path = path[1:-1]"""
    assert summary_of(after_the_queue(moves + then)).startswith(verdict)


@pytest.mark.parametrize(
    "then",
    [
        'print("No more paths.")',
        'print("1 = path, 0 = no path")',
        'print("No solution")\ngrid[0][1] = grid[1][0] = "#"\nwalk(0, 0, "")',
    ],
    ids=["a closing line", "a legend", "the next maze's heading"],
)
def test_other_words_about_no_path_are_no_answer(then):
    assert summary_of(ALL_PATHS + then).startswith("Right")
