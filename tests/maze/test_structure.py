"""Mazes in symbols that no table lists, and files that could be misread."""

from random import Random

import pytest

from game import MazeError, parse_mazes
from game.maze.reading import read_content
from game.maze.reading.sheet import Hints
from tests.maze.drawing import random_maze
from tests.maze.writing import LAYOUTS, line_art, rows_of
from tests.support import maze_of

ROWS = "#######", "#S..#.#", "#.#...#", "#...#F#", "#######"
MAZE = maze_of(*ROWS)


def test_random_symbols_give_the_same_maze_or_a_refusal():
    opened = 0
    for seed in range(600):
        random = Random(seed)
        closed = random.random() < 0.5
        maze = random_maze(random, random.randint(2, 7), random.randint(2, 7), closed)
        wall, passage = random.choice("#XW1%*@&=8Hx█"), random.choice(".-O0_~: ")
        ends = random.choice(["SF", "se", "AB", "23", "MT"]) if closed else passage * 2
        layout = random.choice(["plain", "indented", "commas", "Java", "C", "Python lists"])
        text = LAYOUTS[layout](rows_of(maze, wall + passage + ends))
        if (wall, passage, closed) == ("@", "-", False):
            continue  # by convention these run from corner to corner
        try:
            assert parse_mazes(text) == [maze], text
        except MazeError:
            continue
        opened += 1
    assert opened > 540


@pytest.mark.parametrize(
    ("symbols", "hints", "said"),
    [
        ("#.SF", Hints(), ""),
        ("X.se", Hints(), "read X as wall, s as start, e as finish"),
        ("1023", Hints(), "read 1 as wall, 2 as start, 3 as finish"),
        ("WOAB", Hints("W"), "read A as start, B as finish"),
        ("WOAB", Hints("W", "A", "B"), ""),
        ("% P.", Hints("%"), "read P as start, . as finish"),
        ("\x1b.SF", Hints(), r"read \x1b as wall, S as start, F as finish"),
    ],
)
def test_what_was_inferred_is_said_in_one_line(symbols, hints, said):
    reading = read_content("\n".join(rows_of(MAZE, symbols)), hints)
    assert (reading.mazes, reading.inferred) == ([MAZE], said)


def test_gaps_are_named_unless_the_maze_is_in_our_own_symbols():
    assert not read_content("#.###\n#...#\n###.#").inferred
    said = "read 1 as wall, the gap at (0, 1) as start, the gap at (2, 3) as finish"
    assert read_content("10111\n10001\n11101").inferred == said


def test_the_reading_does_not_depend_on_whether_there_is_a_path():
    assert str(maze_of("11111", "12131", "10101", "11111")) == "#####\n#S#F#\n#.#.#\n#####"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "#..#######/#........#/#........#/######...#",
            "#S.#######/#........#/#........#/######F..#",
        ),
        (
            "..########/.........#/#........#/########F#",
            "S.########/.........#/#........#/########F#",
        ),
        ("######/#GG..#/#GG#.#/#.#S.#/######", "######/#.F..#/#..#.#/#.#S.#/######"),
        (" - - /|S .|/ -   /|F .|/ - - ", "#####/#S..#/###.#/#F..#/#####"),
        ("+ - + + +/+ - - - +/+ + + - +", "#S###/#...#/###F#"),
        (
            "111111/001111/101111/100000/111111/111111/111111/111111",
            "######/S.####/#.####/#....F/######/######/######/######",
        ),
        ("xx*xx/*s**x/x*x*x/x**ex", "##.##/.S..#/#.#.#/#..F#"),
        ("######/#.F#/#.##/#.##/#S#####", "#######/#.F####/#.#####/#.#####/#S#####"),
        ("m = [['#','S'], [], ['#','F']]", "#S/#F"),
        ("#######/#A..#.#//#.#.#B#/#######", "#######/#S..#.#/#.#.#F#/#######"),
    ],
    ids=[
        "wide gaps",
        "corner gap",
        "finishes",
        "no posts",
        "spaced cells",
        "one corridor",
        "x and *",
        "ragged",
        "empty list",
        "empty row",
    ],
)
def test_shapes(text, wanted):
    assert str(maze_of(*text.split("/"))) == wanted.replace("/", "\n")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# #######\n#    #    #\n### # # #\n#     #\n####### ", 2, "longer than all"),
        ("XXXXX\nXS..XX\nX..FX\nXXXXX", 2, "longer than all"),
        ("\n".join([*ROWS, "..."]), 6, "3 cells"),
        ("#####\n    #S F#\n    #   ##\n    #####", 1, "not indented"),
        ("type octile\nheight 3\nwidth 3\nmap\n.T@\n...", 0, "has 2 rows"),
        ("type octile\nheight 2\nwidth 3\nmap\n.T@\n....", 6, "not that wide"),
        ("##########\n#S.......#\n#........#\n..........", 4, "several possible exits"),
        ("111011\n111111\n101111\n111011\n111111\n101111", 1, "which symbol is the wall"),
        ("000\n011\n010", 1, "which symbol is the wall"),
    ],
)
def test_what_could_be_misread_is_refused(text, line, cause):
    with pytest.raises(MazeError, match=cause) as caught:
        parse_mazes(text)
    assert caught.value.line == line


def test_rows_in_a_triple_quoted_string_may_end_in_commas():
    text = 'maze = """\n1,0,1,\n1,0,1,\n1,0,1,\n1,0,1,\n"""\nprint(["a", "b"])\n'
    assert parse_mazes(text, Hints("1", (0, 1), (3, 1)))[0].rows == 4


@pytest.mark.parametrize("rooms", [5, 25, 45])
def test_spaced_line_art_of_any_height(rooms):
    maze = random_maze(Random(rooms), rooms, 6, closed=True)
    assert parse_mazes(line_art(maze, width=3).replace("---", " - ")) == [maze]


@pytest.mark.parametrize("passage", ". ")
def test_a_first_line_may_have_lost_its_indent(passage):
    assert parse_mazes("\n    ".join(ROWS).replace(".", passage)) == [MAZE]


@pytest.mark.parametrize("number", ["{}.0", "{}.", "{}.000000000000000000e+00", "{}E+00"])
@pytest.mark.parametrize("separator", ", ")
def test_whole_numbers_may_be_written_as_decimals(number, separator):
    rows = (separator.join(map(number.format, row)) for row in rows_of(MAZE, "1023"))
    assert parse_mazes("\n".join(rows)) == [MAZE]


@pytest.mark.parametrize("header", [",0,1,2", ",A,B,C", '"",1,2,3'])
def test_a_spreadsheets_header_and_index_are_no_cells(header):
    text = f"{header}\n0,1,1,0\n1,0,1,0\n2,0,1,1"
    [maze] = parse_mazes(text, Hints("0", (0, 0), (2, 2)))
    assert str(maze) == "S.#\n#.#\n#.F"
