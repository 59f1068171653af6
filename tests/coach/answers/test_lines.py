"""Whether one printed line says that there is a path."""

import pytest

from game.coach.answers.lines import read_line


@pytest.mark.parametrize(
    ("text", "solved"),
    [
        ("A path exists!", True),
        ("The exit can be reached", True),
        ("Solution doesn't exist", False),
        ("The exit cannot be reached.", False),
        ("No path exists", False),
        ("Checking whether a path exists...", None),
        ("Path exists?", None),
        ("(2, 3) cannot be reached", None),
    ],
)
def test_a_sentence_about_the_path_or_the_exit_is_an_answer(text, solved):
    assert read_line(text).solved is solved
