import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import MazeError
from game.cli.report import report
from game.coach.answers.judging import check_answer
from game.coach.answers.marked_path import WrongPathError
from game.maze.directions import NAMES
from game.search.algorithms import solve
from tests.support import maze_of, mazes, orders, room

MAZE = maze_of("#####", "S...#", "#.#.#", "#.#.F", "#####")

PRINTERS = [
    lambda found: found.maze.text(found.path),
    lambda found: "\n".join(map(" ".join, found.maze.text(found.path).split("\n"))),
    lambda found: f"Path: {found.moves}",
    lambda found: ", ".join(NAMES[letter] for letter in found.moves),
    lambda found: str(found.path),
    lambda found: "\n".join(f"{row} {col}" for row, col in reversed(found.path)),
    lambda found: "\n".join(report("maze.txt", found)),
]


@given(mazes(least=3), orders, st.sampled_from(["recursive", "bfs"]), st.sampled_from(PRINTERS))
def test_any_true_answer_in_any_form_is_right(maze, order, algorithm, printer):
    if found := solve(maze, algorithm, order):
        assert check_answer(maze, printer(found)) == f"a path of {found.steps} steps"
    else:
        assert check_answer(maze, "\n".join(report("maze.txt", found))) == "there is no path"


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
    assert check_answer(MAZE, answer) == "a path of 6 steps"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("EES", r"^\(2, 2\), at step 3, is a wall"),
        ("W", r"^\(1, -1\).*outside"),
        ("ESNEESSE", r"^\(1, 1\).*second time"),
        ("EEE", r"^\(1, 3\).*short of the finish"),
        ("(1, 0) (1, 1) (1, 3)", r"^\(1, 3\).*not next to"),
        ("#####\nSxxx#\n#x#x#\n#.#xF\n#####", r"^\(2, 1\).*dead end"),
        ("#####\nSxxx#\n#.#x#\n#x#xF\n#####", r"^\(3, 1\)"),
        ("#####\nSxx.#\n#.xx#\n#.#xF\n#####", r"^\(2, 2\).*wall"),
        ("#####\nSx.x#\n#.#x#\n#.#xF\n#####", r"^\(1, 1\).*stops"),
        ("No path.", "one of 6 steps exists"),
        ("EEESSE\nCould not find a path", "one of 6 steps exists"),
    ],
)
def test_the_first_wrong_cell_is_named(answer, cause):
    with pytest.raises(WrongPathError, match=cause):
        check_answer(MAZE, answer)


def test_marks_side_by_side_must_still_make_one_path():
    assert check_answer(room(3), "Sxx\nxxx\nxxF") == "a path of 8 steps"
    with pytest.raises(WrongPathError, match="no path passes"):
        check_answer(room(4), "Sxxx\nxxxx\nxxxx\nxxxF")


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
    with pytest.raises(MazeError) as caught:
        check_answer(MAZE, answer)
    assert not isinstance(caught.value, WrongPathError)
