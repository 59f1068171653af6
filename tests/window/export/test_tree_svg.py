from xml.etree import ElementTree

import pytest

from game.maze.errors import MazeError
from game.window.export.tree_svg import tree_svg
from tests.replay.tree.gridless import fib, permute, recorded


def texts(recording, moment):
    root = ElementTree.fromstring("".join(tree_svg(recording, moment)))
    return [text.text for text in root.iter("{http://www.w3.org/2000/svg}text")]


def test_every_call_and_its_answer_is_there():
    recording = recorded(fib, 7)
    shown = texts(recording, recording.length)
    assert shown[:2] == ["fib(7)", "= 13"]
    assert sum(text.startswith("fib(") for text in shown) == 41


def test_a_legend_says_what_the_shapes_mean():
    assert "a call that has not returned yet" in texts(recorded(fib, 3), 2)


def test_a_students_text_stays_text():
    assert "('<&>', '')" in texts(recorded(permute, "<&>", ""), 1)


def test_before_the_first_call_there_is_no_tree():
    with pytest.raises(MazeError, match="no call has been made"):
        texts(recorded(fib, 2), 0)
