import pytest

from game.maze.reading.roles import Basis, rank_roles


def grid_of(text, **names):
    return [[names.get(symbol, symbol) for symbol in row] for row in text.split("/")]


@pytest.mark.parametrize(
    ("text", "roles", "basis"),
    [
        ("S.#/..F", ("#", ".", "S", "F"), Basis.CONVENTION),
        ("S../..F", (None, ".", "S", "F"), Basis.CONVENTION),
        ("ooo/A#B/ooo", ("#", "o", "A", "B"), Basis.CONVENTION),
        ("s..X/.X.e", ("X", ".", "s", "e"), Basis.CONVENTION),
        ("%%%%%/%. P%/%%%%%", ("%", " ", "P", "."), Basis.CONVENTION),
        ("XXXXX/XBOAX/XOOOX/XXXXX", ("X", "O", "A", "B"), Basis.BORDER),
        ("11111/13021/10001/11111", ("1", "0", "2", "3"), Basis.BORDER),
        ("01000/01110/00010", ("0", "1", None, None), Basis.BORDER),
        ("WWWWW/WSPPW/WPPPW/WWWEW", ("W", "P", "S", "E"), Basis.BORDER),
        ("#####/#o *#/#   #/#####", ("#", " ", None, None), Basis.CONVENTION),
    ],
)
def test_conventions_decide_and_then_the_border(text, roles, basis):
    for grid in grid_of(text), text.split("/"):
        best = rank_roles(grid)[0]
        assert (best.wall, best.passage, best.start, best.finish, best.basis) == (*roles, basis)


def test_symbols_may_be_names_and_visited_marks_stay_undecided():
    grid = grid_of("svvv/wwwv/oogv", s="C.START", v="C.SEEN", w="C.WALL", o="C.OPEN", g="C.GOAL")
    best = rank_roles(grid)[0]
    assert (best.wall, best.passage) == ("C.WALL", "C.OPEN")
    assert (best.start, best.finish, best.undecided) == ("C.START", "C.GOAL", ("C.SEEN",))


@pytest.mark.parametrize(
    "text", ["1000/1101/0100/1111", "00100/00000/00010/00000/01000", "10000/10110/00010/01000"]
)
def test_with_no_outer_wall_both_readings_are_guesses(text):
    readings = rank_roles(grid_of(text))
    assert {roles.wall for roles in readings[:2]} == {"0", "1"}
    assert {roles.basis for roles in readings} == {Basis.GUESS}
