import io
from itertools import permutations, product
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from game import Maze, MazeError, MazeSolver, parse_mazes, read_mazes
from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.maze.bundled import levels
from game.maze.reading import read_content
from game.maze.reading.any_text import read_any_text
from game.maze.reading.sheet import Hints, UndecidedError
from tests.maze.writing import FORMS, LAYOUTS, line_art, png, rows_of
from tests.support import level, maze_of, mazes

ROWS = ["#######", "#S..#.#", "#.#...#", "#...#F#", "#######"]
TEXT = "\n".join(ROWS) + "\n"
MAZE = Maze(("#######", "#...#.#", "#.#...#", "#...#.#", "#######"), (1, 1), (3, 5))
SYMBOLS = ["#.SF", "# SF", "*.SE", "* SG", "#.AB", "# ab", "#.sf", "% P.", "+ SF", "@-SF", "10SF"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]

perfect_mazes = st.builds(
    lambda rows, cols, seed: run_to_end(
        generate(Recipe("prim", (2 * rows + 1, 2 * cols + 1), seed))
    ),
    st.integers(1, 5),
    st.integers(1, 5),
    st.integers(0, 999),
)


def refusal(content, **hints):
    with pytest.raises(MazeError) as caught:
        parse_mazes(content, Hints(**hints))
    return caught.value


@settings(max_examples=150)
@given(
    mazes(least=2, walled=True),
    st.sampled_from(SYMBOLS),
    st.sampled_from(list(LAYOUTS)),
    st.sampled_from(["", "My first maze\n", "Level 3\n\n", "\n\n"]),
    st.sampled_from(["", "\n", "\n\n\n", "\n\nThe exit is far away.\n", "\nby Ada\n"]),
    st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
    st.sampled_from(ENCODINGS),
)
def test_any_maze_in_any_form_reads_back(maze, symbols, layout, above, below, line_end, encoding):
    rows = rows_of(maze, symbols)
    assume(symbols != "10SF" or "0" in "".join(rows))  # or nothing shows which digit is which
    text = above + LAYOUTS[layout](rows) + below
    assert parse_mazes(text.replace("\n", line_end).encode(encoding)) == [maze]


@given(mazes())
def test_our_own_format_reads_the_same_by_the_short_way_and_the_long(maze):
    assert read_content(str(maze)) == read_any_text(str(maze), Hints()) == ([maze], "")


@given(mazes(), st.sampled_from(list(LAYOUTS)))
def test_mazes_with_open_borders_read_back(maze, layout):
    assume("." in str(maze))  # or the blank in "S F" is taken for a passage
    assert parse_mazes(LAYOUTS[layout](rows_of(maze))) == [maze]


@given(mazes(), st.text("NSEW", min_size=4, max_size=4).filter(lambda order: len(set(order)) == 4))
def test_a_solved_grid_reads_back(maze, order):
    assert parse_mazes(maze.text(MazeSolver(maze, order).solve().path)) == [maze]


@given(st.lists(mazes(walled=True), min_size=2, max_size=4))
def test_several_mazes_read_back(several):
    assert parse_mazes("\n\n".join(map(str, several))) == several


@given(perfect_mazes, st.sampled_from("+o"), st.integers(1, 4), st.booleans())
def test_line_art_reads_back_even_with_its_blanks_trimmed(maze, post, width, marked):
    text = line_art(maze, post, width)
    if not marked:
        text = "\n".join(
            line.replace("S", " ").replace("F", " ").rstrip() for line in text.split("\n")
        )
    assert parse_mazes(text) == [maze]


@given(perfect_mazes, st.integers(1, 6), st.sampled_from(["1", "L", "RGB", "RGBA"]))
def test_pictures_read_back(maze, block, mode):
    assert parse_mazes(png(maze, block, mode)) == [maze]


@settings(max_examples=600)
@given(
    st.one_of(
        st.binary(),
        st.text("#. SFx*%P@-+|o01,;\t\n\r[]{}()'\"/=aZ5").map(str.encode),
        st.builds(
            lambda form, at, cut, noise: (
                (data := FORMS[form](level("m2")))[:at] + noise + data[at + cut :]
            ),
            st.sampled_from(list(FORMS)),
            st.integers(0, 200),
            st.integers(0, 30),
            st.binary(max_size=2),
        ),
    ),
    st.sampled_from([Hints(), Hints("1"), Hints("", (0, 0), "x"), Hints("#", "o", (1, 1))]),
)
def test_any_bytes_give_mazes_or_our_own_error(data, hints):
    try:
        result = parse_mazes(data, hints)
    except MazeError as error:
        result = str(error)
        assert result.isprintable()
    assert result


@pytest.mark.parametrize(
    "text",
    [
        "5 7\n" + TEXT,
        "7\n5\n" + TEXT,
        "# Maze 1\n" + TEXT,
        "### Maze 1 ###\n" + TEXT,
        "Q3\n" + TEXT,
        "Maze\n====\n" + TEXT,
        f"int[][] dirs = {{{{-1, 0}}, {{1, 0}}}};\nString[] m = {{{str(ROWS)[1:-1]}}};",
        'Load it with read("maze.txt"):\n\n' + "\n".join(map(" ".join, rows_of(MAZE, "1023"))),
        "Лабиринт\n" + TEXT,
        "```\n" + TEXT + "```\n",
        TEXT + "Start at [1, 1] and don't stop.\n",
        TEXT.replace("\n", "  \n"),
        TEXT.replace("\n", "\t\n"),
        TEXT.replace("\n", "\n\n"),
        TEXT.replace("#.#...#\n", "#.#...#\n   \n"),
        TEXT.replace("#.#...#", "#.#..."),
        TEXT.replace("#.#...#", "  #.#...#"),
        TEXT.replace(".", "\xa0"),
        TEXT + "\x1a",
        f'maze = """\n{TEXT}"""\nprint(maze)\n',
        "".join(f'"{row}\\n" +\n' for row in ROWS),
        "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in ROWS),
        "Maze,,,,,,\n"
        + "".join(",".join(row).replace(".", "") + ",,\n" for row in ROWS)
        + ",,,,,,\n",
        "grid = [\n" + "".join(f"    list('{row}'),\n" for row in ROWS) + "]\nstart = (1, 1)\n",
        "class M {\n char m[5][7] = {\n" + "".join(f'"{r}".toCharArray(),\n' for r in ROWS) + "};}",
    ],
)
def test_a_file_as_people_save_it_is_the_same_maze(text):
    assert parse_mazes(text) == [MAZE]


@pytest.mark.parametrize(
    ("rows", "start", "end"),
    [
        (["#####", "#....", "#.###", "..###", "#####"], (3, 0), (1, 4)),  # left before right
        (["###.#", "#...#", "#.###"], (0, 3), (2, 1)),  # else top first
        (["###.#", "....#", "#####"], (0, 3), (1, 0)),
        (["#####", "..F.#", "#####"], (1, 0), (1, 2)),
        (["+++++", "+ S  ", "+++++"], (1, 2), (1, 4)),  # a trailing blank is the exit
        (["####", "    ", "####"], (1, 0), (1, 3)),  # a row of blanks is a corridor
        (["     ", "#S#F#", "#####"], (1, 1), (1, 3)),
        (["--@", "@--"], (0, 0), (1, 2)),
    ],
)
def test_ends_by_gap_and_by_corner(rows, start, end):
    maze = maze_of(*rows)
    assert (maze.start, maze.finish) == (start, end)


@pytest.mark.parametrize(
    ("text", "hints", "expected"),
    [
        ("XXXX\nXabX\nXXXX", Hints("X", "b", "a"), "####\n#FS#\n####"),
        ("XOXX\nXOOX\nXXOX", Hints("X"), "#S##\n#..#\n##F#"),
        ("0,1,0\n0,0,0", Hints("1", (0, 0), (0, 2)), "S#F\n..."),
        ("0,1,0\n1,1,1", Hints("0", (0, 1), (1, 2)), "#S#\n..F"),
        ("0000\n0210\n0130\n0000", Hints("", "2", "3"), "####\n#S.#\n#.F#\n####"),
        ("S.S\n..F", Hints(start=(0, 2)), "..S\n..F"),
        ("S.F", Hints("", "F", "S"), "F.S"),
        ("type octile\nheight 2\nwidth 3\nmap\n.T@\nGS.", Hints("", (0, 0), (1, 2)), "S##\n..F"),
    ],
)
def test_options_settle_the_rest(text, hints, expected):
    assert [str(maze) for maze in parse_mazes(text, hints)] == [expected]


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        (
            "title\n" + TEXT.replace("#.#...#", "#.#.S.#"),
            4,
            5,
            r"second start.*line 3, column 2.*--start",
        ),
        (TEXT.replace("#.#...#", "#.#.E.#"), 4, 6, "second finish"),
        (TEXT.replace("#.#...#", "#.#.O.#"), 3, 5, "unknown symbol 'O'.*--wall"),
        (TEXT.replace("#.#...#", "#.#. .#"), 3, 5, "unknown symbol ' '"),
        ("###3###\n" + TEXT, 1, 4, "unknown symbol '3'"),
        ("#word.#\n" + TEXT, 1, 2, "unknown symbol 'w'"),
        (TEXT + "XXXXXXX\n", 6, 1, "unknown symbol 'X'"),
        (TEXT + "3333333\n", 6, 1, "unknown symbol '3'"),
        (TEXT + "##\n", 6, 0, "2 cells, but the longest has 7"),
        ("#######  // top\n" + TEXT, 2, 0, "7 cells, but the longest"),
        (",,,,,,,\n" + TEXT, 1, 1, "unknown symbol ','"),
        (TEXT.replace("#.#...#", " #.#...#").replace(".", " "), 3, 0, "longer than all the others"),
        ("  S  \n ### \n  F  ", 1, 0, "passage or margin"),
        ('m = ["#S#",\n "#.#,\n "#F#"]', 2, 2, "quote is missing"),
        ('m = ["#S#",\n #.#",\n "#F#"]', 2, 2, "quote is missing"),
        ('"#S#",\n"#F#",\n"#.#,', 3, 1, "quote is missing"),
        (TEXT + "\n###\n#.#\n###", 7, 0, "no start or finish"),
        ("S.x\n..x\n..F", 1, 0, '--wall "x"'),
        ("#, ., #\nS, ?, F", 2, 4, r"unknown symbol '\?'"),
        ("#,#,#\nS,..,F", 2, 3, "one symbol"),
        ("m = [[1, 1, 1],\n     [1, 10, 1]]", 2, 10, "one symbol"),
        ("#.###\n.....\n#####", 2, 5, "several possible exits.*--start"),
        ("%%%%%\n%.P.%\n%%%%%", 2, 4, "second finish"),
        ("S,0,1\n1,0,F", 1, 0, '--wall "1"'),
        ("#####\n#S  \n#####", 2, 0, "blank was trimmed"),
        ("+--+--+\n   |  |\n+--+-+", 3, 5, "line up"),
        (TEXT + "\n" + TEXT.replace("F", "."), 7, 0, "no finish"),
        (
            "#.###\n#...#\n###.#\n\n###.#\n#...#\n#.###",
            4,
            0,
            "one maze with an empty row, or several",
        ),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(text, line, column, cause):
    with pytest.raises(MazeError, match=cause) as caught:
        parse_mazes(text)
    assert (caught.value.line, caught.value.column) == (line, column)


def test_ends_that_are_told_must_be_passages():
    assert "on a wall" in refusal(TEXT, start=(0, 0)).cause
    assert "outside" in refusal(TEXT, finish=(-1, 2)).cause
    assert "no 'Q'" in refusal(TEXT, start="Q").cause


@pytest.mark.parametrize("text", ["todo", "%PDF-1.4"])
def test_a_word_is_no_grid_to_click_on(text):
    assert not isinstance(refusal(text), UndecidedError)


def test_a_maze_without_ends_keeps_its_walls_for_the_window():
    error = refusal("####\n#..#\n####")
    assert isinstance(error, UndecidedError)
    assert (error.symbols, error.wall) == (["####", "#..#", "####"], "#")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b" \n\n", "empty"), (b"\x7fELF\x02\x01\x01\0\0", "binary"), (None, "folder")],
)
def test_files_that_are_no_maze(content, cause):
    path = Path("thing")
    path.mkdir() if content is None else path.write_bytes(content)
    with pytest.raises(MazeError, match=f"^thing: .*{cause}"):
        read_mazes("thing")


def test_the_limit_is_exact():
    rows = ["S" + "." * 4094 + "F"] + ["." * 4096] * 4095
    assert parse_mazes("\n".join(rows))[0].rows == 4096
    assert "limit" in refusal("\n".join([*rows, "." * 4096])).cause


def test_a_white_margin_is_no_part_of_a_picture():
    file, maze = io.BytesIO(), level("m2")
    ImageOps.expand(Image.open(io.BytesIO(png(maze, 4))), 7, "white").save(file, "PNG")
    assert parse_mazes(file.getvalue()) == [maze]


def test_a_huge_picture_is_refused_from_its_header_alone():
    file = io.BytesIO()
    Image.new("1", (5000, 5000)).save(file, "PNG")
    assert "limit" in refusal(file.getvalue()[:100]).cause


def test_every_level_opens_by_name_unless_the_user_has_such_a_file():
    assert all(read_mazes(name) == read_mazes(str(path)) for name, path in levels().items())
    Path("m1").write_text("SF")
    assert level("m1").cols == 2


@pytest.mark.parametrize("separator", ["", " ", ","])
def test_a_size_line_parts_two_mazes(separator):
    first, second = ("S.#..", "#...F"), ("S..", "##.", "F..")
    lines = ["2", "2 5", *map(separator.join, first), "3 3", *map(separator.join, second)]
    assert parse_mazes("\n".join(lines)) == [maze_of(*first), maze_of(*second)]


def test_every_small_room_that_we_have_solved_opens_again():
    cells = list(product(range(3), range(4)))
    for (start, finish), order in product(permutations(cells, 2), ["NSEW", "ESWN", "WNES"]):
        room = Maze(("....",) * 3, start, finish)
        assert parse_mazes(room.text(MazeSolver(room, order).solve().path)) == [room]


def test_a_ring_of_x_round_a_room_is_still_a_wall():
    assert parse_mazes("xSxxx\nx...x\nxxxFx") == [maze_of("#S###", "#...#", "###F#")]


@pytest.mark.parametrize("lower", ["##.#\n#..#\n####", "###.###\n#...#.#\n#####.#\n#######"])
def test_ends_that_suit_only_the_first_of_two_mazes_do_not_join_them(lower):
    upper = "#######\n#.....#\n#.#...#\n###.###"
    with pytest.raises(MazeError, match=r"outside the 3x4 maze|or several mazes"):
        parse_mazes(f"{upper}\n\n{lower}", Hints("", (1, 1), (2, 4)))
