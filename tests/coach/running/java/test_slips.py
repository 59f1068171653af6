import pytest

from game.coach.diagnosis.java_slips import java_slips_in

SOURCE = """class Maze {
    void print() { if (mode == "quiet") return; }
    boolean solve(int row, int col) throws Exception {
        // once: solve(row++, col); }
        if (isOpen(row, col)) { say("}"); maze[row][col] = 'v'; }
        %s
    }
    boolean isOpen(int row, int col) { %s }
}"""


@pytest.mark.parametrize(
    ("own", "helper", "line", "words", "can_explain"),
    [
        ("return solve(row--, col) || solve(row, col++);", "", 6, "Write `row - 1`.", True),
        ("return solve(row + 1, steps++);", "", 6, "Write `steps + 1`.", False),
        ("", "return m[row][col] != '#' || m[row][col] != 'v';", 8, "m[row][col] always", True),
        ("", 'return m[row][col] == "." && m[0][0] != "#";', 8, '.equals(".")', False),
    ],
)
def test_a_slip_is_named_once_at_its_line(own, helper, line, words, can_explain):
    [slip] = java_slips_in(SOURCE % (own, helper), "solve")
    assert (slip.line, bool(slip.explains)) == (line, can_explain)
    assert words in slip.message


@pytest.mark.parametrize(
    "code",
    [
        "for (int i = 0; solve(row, i); i++) steps++;",
        "return row != 0 || col != 1;",
        "return endrow != 0 || row != 1;",
        "return here != '#' && here != 'v' || here == '\"';",
        'say("a == " + a + "b != ", here.equals("."));',
    ],
)
def test_sound_code_has_none(code):
    assert java_slips_in(SOURCE % (code, ""), "solve") == []
