import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import MazeError
from game.cli.report import report, solution_fields
from game.coach.answers.judging import check_answer
from game.maze.directions import NAMES
from game.search.algorithms import solve
from tests.support import level, maze_of, mazes, orders, room

CORRIDOR = maze_of("#####", "#S.F#", "#####")
MAZE = maze_of("#####", "S...#", "#.#.#", "#.#.F", "#####")

PRINTERS = [
    lambda found: found.maze.text(found.path),
    lambda found: "\n".join(map(" ".join, found.maze.text(found.path).split("\n"))),
    lambda found: f"Path: {found.moves}",
    lambda found: ", ".join(NAMES[letter] for letter in found.moves),
    lambda found: str(found.path),
    lambda found: "\n".join(f"{row} {col}" for row, col in reversed(found.path)),
    lambda found: "\n".join(report("maze.txt", found)),
    lambda found: json.dumps(solution_fields("maze.txt", 1, found)),
]


def right(maze, text):
    ruling = check_answer(maze, text)
    assert ruling.right, ruling.reason
    return ruling.reason


def wrong(maze, text):
    ruling = check_answer(maze, text)
    assert not ruling.right
    return ruling.reason


@given(mazes(least=3), orders, st.sampled_from(["recursive", "bfs"]), st.sampled_from(PRINTERS))
def test_any_true_answer_in_any_form_is_right(maze, order, algorithm, printer):
    if found := solve(maze, algorithm, order):
        assert right(maze, printer(found)) == f"a path of {found.steps} steps"
    else:
        assert right(maze, "\n".join(report("maze.txt", found))) == "there is no path"


@pytest.mark.parametrize(
    "answer",
    [
        "rrrddr",
        "Right right right down down right",
        "e e e s s e",
        "1,1 1,2 1,3 2,3 3,3 3,4",
        "Order: NSEW\nThe path is EEESSE (6 steps)",
        "5 5\n1 0\n1 1\n1 2\n1 3\n2 3\n3 3\n3 4",
        "Exit at [3][4]\n[1][1] [1][2] [1][3] [2][3] [3][3] [3][4]\nFound the exit at [3][4]",
    ],
)
def test_other_ways_to_write_it(answer):
    assert right(MAZE, answer) == "a path of 6 steps"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("EES", r"^\(2, 2\), at step 3, is a wall"),
        ("W", r"^\(1, -1\).*outside"),
        ("ESNEESSE", r"^\(1, 1\).*second time"),
        ("EEE", r"^\(1, 3\).*short of the finish"),
        ("(1, 0) (1, 1) (1, 3)", r"^\(1, 3\).*not next to"),
        ("#####\nSxxx#\n#x#x#\n#.#xF\n#####", r"^\(2, 1\).*dead end"),
        ("#####\nSxxx#\n#.#x#\n#x#xF\n#####", r"^\(3, 1\).*not joined to the path"),
        ("#####\nSxx.#\n#.xx#\n#.#xF\n#####", r"^\(2, 2\).*wall"),
        ("#####\nSx.x#\n#.#x#\n#.#xF\n#####", r"^\(1, 1\).*stops"),
        ("No path.", "one of 6 steps exists"),
        ("Solved!\nPath: EEE", "short of the finish"),
    ],
)
def test_the_first_wrong_cell_is_named(answer, cause):
    assert re.search(cause, wrong(MAZE, answer))


def test_marks_side_by_side_must_still_make_one_path():
    assert right(room(3), "Sxx\nxxx\nxxF") == "a path of 8 steps"
    assert "no path passes" in wrong(room(4), "Sxxx\nxxxx\nxxxx\nxxxF")


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "I give up",
        "east east east sooth south east",
        "3E 2S E",
        "#####\nS***#\n#.#*#\n#.#*F\n#####",
    ],
)
def test_what_is_no_answer_is_not_called_wrong(answer):
    with pytest.raises(MazeError):
        check_answer(MAZE, answer)


@pytest.mark.parametrize(
    ("answer", "judged"),
    [
        ("Solution:/-----/#####/#SxF#/#####", ["the grid on lines 3 to 5"]),
        ("#####/#####/#SxF#/#####", ["the grid on lines 2 to 4"]),
        ("Order: N S E W/#####/#SxF#/#####", ["the grid on lines 2 to 4"]),
        ("#####/#S\x1b[1;33mx\x1b[0mF#/#####/True", ["the grid on lines 1 to 3"]),
        ("#####/#S.F#/#####//#####/#SxF#/#####", ["the grid on lines 5 to 7"]),
        ("Path: EE/Final path: EE", ["the moves on line 1", "the moves on line 2"]),
        ("EE/EE", ["the moves on line 1", "the moves on line 2"]),
        ("The path is EE", ["the moves on line 1"]),
        ("Start: S/Step 1: east/Step 2: east", ["the moves on lines 2 to 3"]),
        ("trying (0, 1)/trying (1, 2)/Path: EE/1,234 calls", ["the moves on line 3"]),
        ("Visited:/(1, 1)/(2, 1)/Path:/(1, 2)/(1, 3)", ["the cells on lines 5 to 6"]),
        ("Path from (1, 1) to (1, 3): (1, 1) (1, 2) (1, 3)/Start (1, 1)", ["the cells on line 1"]),
        ("at (1, 1)/at (1, 2)/Found the exit at (1, 3)", ["the cells on lines 1 to 2"]),
    ],
)
def test_it_says_which_claims_it_judged(answer, judged):
    ruling = check_answer(CORRIDOR, answer.replace("/", "\n"))
    assert (ruling.right, list(map(str, ruling.claims))) == (True, judged)


@pytest.mark.parametrize(
    ("maze", "answer"),
    [
        (CORRIDOR, "#####/#SxF#/#####/False"),
        (CORRIDOR, "#####/#SxF#/#####/EEE"),
        (CORRIDOR, "Path: EE/Final path: E"),
        (CORRIDOR, "EE/Could not find a path"),
        (CORRIDOR, "Path: EE/Solved: False"),
        (level("m3"), "dead end: no path from (1,1)/Solved! Path: EEEE"),
        (level("m3"), "No path/Path: EEEE"),
        (level("m3"), "no path from (4, 1)/EEEE"),
        (level("m3"), "True/False"),
    ],
)
def test_claims_that_disagree_get_no_verdict(maze, answer):
    with pytest.raises(MazeError, match="disagrees with itself"):
        check_answer(maze, answer.replace("/", "\n"))


@pytest.mark.parametrize(
    "answer",
    ["No exit found", "False", "Solvable? no", "go east\ngo east\nNo path", "at (4, 1)\nfalse"],
)
def test_ways_to_say_that_there_is_no_path(answer):
    assert right(level("m3"), answer) == "there is no path"
    assert "steps exists" in wrong(level("m1"), answer)


def test_the_tracks_of_a_failed_search_are_no_claim():
    assert right(maze_of("S.#F"), "Sx#F\nNo path") == "there is no path"
    assert wrong(maze_of("S.#F"), "True") == "it says that there is a path, but there is none"


@pytest.mark.parametrize("remark", ["no path to the north", "No path north", "no way out this way"])
def test_one_dead_end_is_no_answer_for_the_maze(remark):
    assert "short of the finish" in wrong(level("m3"), f"{remark}\nEEEE")
    assert right(CORRIDOR, f"{remark}\nEE") == "a path of 2 steps"
