from pathlib import Path

import pytest

from game.maze.bundled import bundled, locate


@pytest.mark.parametrize(
    ("name", "inside"),
    [
        ("m1", "m1.txt"),
        ("levels/m1.txt", "m1.txt"),
        (r".\levels\m1.txt", "m1.txt"),
        (r"levels\lessons\bug1.py", "lessons/bug1.py"),
        ("levels/lessons", "lessons"),
        ("levels\\lessons\\", "lessons"),
    ],
)
def test_bundled_names_are_found_outside_a_checkout(name, inside):
    assert locate(name) == bundled("levels") / inside


def test_a_name_that_no_file_can_have_is_not_found():
    assert locate("m" * 300) == Path("m" * 300)


def test_the_users_own_folder_comes_first_and_an_unknown_name_stays_as_typed():
    Path("levels/lessons").mkdir(parents=True)
    assert locate("levels/lessons") == Path("levels/lessons")
    assert locate("levels/m9.txt") == Path("levels/m9.txt")
