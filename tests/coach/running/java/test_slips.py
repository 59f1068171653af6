import pytest

from game.coach.running import protocol
from game.coach.running.child import Child
from tests.coach.running.java.support import line_with, program, transcribed


@pytest.fixture(scope="module")
def slips():
    with Child(program("Slips.java")) as child:
        return {slip.place: slip for slip in transcribed(child).code.slips}


SLIPS = [
    ("slipped(row--", protocol.SLIP_IN_TEST, "Write `row - 1`."),
    ("col, steps++", protocol.HARMLESS_SLIP, "Write `steps + 1`."),
    ("!= WALL ||", protocol.SLIP_IN_TEST, "maze[row][col] always differs"),
    ('name == "."', protocol.HARMLESS_SLIP, '.equals(".")'),
    ("maze[col][row]", protocol.SLIP_IN_AXES, "where others have `maze[row][col]`"),
    ("found = true", protocol.SLIP_IN_ANSWER, "Write `found == true`."),
]


@pytest.mark.parametrize(("code", "kind", "words"), SLIPS)
def test_a_slip_is_named_at_its_line(slips, code, kind, words):
    slip = slips[line_with("Slips.java", code)]
    assert slip.kind == kind
    assert words in slip.message


def test_sound_code_has_none(slips):
    assert len(slips) == len(SLIPS)
