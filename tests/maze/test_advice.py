"""Whatever a refusal tells the user to type is typed, as it stands, and must open the maze."""

import re
import shlex
import shutil
import subprocess
from argparse import ArgumentParser
from itertools import permutations
from string import punctuation

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game import MazeError, parse_mazes
from game.cli.options import add_reading, hints_of
from game.maze.errors import option
from tests.maze.drawing import Style, picture, saved
from tests.maze.writing import LAYOUTS, png, rows_of
from tests.support import maze_of, mazes

CLOSED = maze_of("#######", "#S..#.#", "#.#.#.#", "#.#..F#", "#######")
_ADVICE = re.compile(
    r'--start "." --finish "."|--\w+[ =](?:"[^"]+"|dark|light)|(?:--\w+ ROW,COL( and )?)+'
)


def wide_mark():
    image = Image.new("RGB", (100, 100))
    image.paste("white", (0, 85, 100, 100))
    image.paste("lime", (60, 85, 88, 100))
    return saved(image)


def read_with(content, options):
    parser = ArgumentParser(exit_on_error=False)
    add_reading(parser)
    return parse_mazes(content, hints_of(parser.parse_args(shlex.split(options))))


def advice_on(content, options, maze):
    """Each choice that the refusal offers, with the maze's own ends for ROW,COL."""
    with pytest.raises(MazeError) as caught:
        read_with(content, options)
    choices = [found[0].replace(" and ", " ") for found in _ADVICE.finditer(caught.value.cause)]
    for role in "start", "finish":
        cell = "{},{}".format(*getattr(maze, role))
        choices = [choice.replace(f"{role} ROW,COL", f"{role} {cell}") for choice in choices]
    return choices


def reachable(content, maze, options="", turns=3):
    """The mazes that a user comes to, who takes any of the choices at each refusal."""
    try:
        return read_with(content, options)
    except MazeError:
        choices = advice_on(content, options, maze) if turns else []
    return [m for c in choices for m in reachable(content, maze, f"{options} {c}", turns - 1)]


@pytest.mark.parametrize(
    ("content", "wanted", "first_advice"),
    [
        ("S,0,1\n1,0,F", "S.#\n#.F", '--wall "1"'),
        ("0,1,0\n0,0,1", "S#.\n.F#", '--wall "1"'),
        ("#####\n#o *#\n#   #\n#####", "#####\n#F.S#\n#...#\n#####", '--start "*" --finish "o"'),
        ("S.?\n#.F", "S..\n#.F", '--wall "#"'),
        ("S.?\n#.F", "S.#\n#.F", '--wall "#?"'),
        ("####\n#S~#\n#~.#\n#.?#\n####", "####\n#S.#\n#..#\n#.F#\n####", '--wall "#"'),
        ("-------\n|S   F|\n-------", "#######\n#S...F#\n#######", '--wall="-|"'),
        (
            "22222\n21S12\n21012\n21012\n21012\n21E12\n22222",
            "#####\n##S##\n" + "##.##\n" * 3 + "##F##\n#####",
            '--wall "12"',
        ),
        ("#*---\n-*-*-\n-***$\n-----", "S.###\n#.#.#\n#...F\n#####", '--wall "-"'),
        (
            wide_mark(),
            f"{'#' * 20}\n" * 17 + f"{'.' * 20}\n" * 2 + f"S{'.' * 18}F",
            "--start 19,0 --finish 19,19",
        ),
        ("S.S\n#.F", "..S\n#.F", "--start 0,2"),
        ("S.E\n#.F\n##.\nF..", "S..\n#.F\n##.\n...", "--finish 1,2"),
        ("####\n#..#\n####", "####\n#SF#\n####", "--start 1,1 --finish 1,2"),
        ("#.###\n.....\n#####", "#S###\n....F\n#####", "--start 0,1 --finish 1,4"),
        ("%%%%%%\n%.P .%\n%%%%%%", "%%%%%%\n% P .%\n%%%%%%", "--finish 1,4"),
        (
            "+--+--+\n|S  ? |\n+--+  +\n|F  ? |\n+--+--+",
            "#####\n#S..#\n###.#\n#F..#\n#####",
            '--wall "#"',
        ),
        ("type octile\nheight 2\nwidth 3\nmap\n.T@\nGS.", "S##\n..F", "--start 0,0 --finish 1,2"),
        (png(CLOSED, 4), str(CLOSED), "--start 1,1 --finish 3,5"),
        (picture(CLOSED, Style(margin=9)), str(CLOSED), "--start 1,1 --finish 3,5"),
        (
            picture(CLOSED, Style(10, 10, 10, "white", "black", ("lime", "red"))),
            str(CLOSED),
            "--wall light",
        ),
    ],
    ids=lambda value: "picture" if isinstance(value, bytes) else None,
)
def test_advice_opens_the_maze_that_was_meant(content, wanted, first_advice):
    maze = maze_of(wanted)
    assert first_advice in advice_on(content, "", maze)
    assert maze in reachable(content, maze, first_advice)


@settings(max_examples=120)
@given(
    mazes(least=3, walled=True) | mazes(least=3),
    st.sampled_from(["1000", "0111", "10SF", "abSF", "XOOO", "#.o*", "#...", "#.SS", "H:QZ"]),
    st.sampled_from(["plain", "commas", "Java"]),
)
def test_advice_always_ends_in_a_maze(maze, symbols, layout):
    content = LAYOUTS[layout](rows_of(maze, symbols))
    assert reachable(content, maze)


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
def test_any_two_symbols_reach_us_through_a_shell():
    walls = [*punctuation, *map("".join, permutations(punctuation, 2))]
    script = "\n".join(f"printf '%s\\t' {option('wall', wall)}; echo" for wall in walls)
    typed = subprocess.run(["sh"], input=script, capture_output=True, text=True, check=True).stdout
    parser = ArgumentParser(exit_on_error=False)
    add_reading(parser)
    assert [parser.parse_args(line.split()).wall for line in typed.splitlines()] == walls


def test_ends_that_were_told_wrongly_can_be_told_again():
    for wrong in "--start 0,0", "--start 9,9":
        [choice] = advice_on(str(CLOSED), wrong, CLOSED)
        assert read_with(str(CLOSED), choice) == [CLOSED]


@pytest.mark.parametrize(
    ("text", "advice", "mend"),
    [
        ("#####\n#S  \n#####", "put it back", ("S  ", "S   ")),
        ("  S  \n ### \n  F  ", "write passages as dots", (" ", ".")),
        ("#.#\n#.#\n\n#.#\n#.#", "remove the empty row", ("\n\n", "\n")),
        ("#.#\n#.#\n\n#.#\n#.#", "put a title above each", ("\n\n", "\n\nAnother maze\n")),
        ("S.S\n#.F", "Remove one", (".S", "..")),
    ],
)
def test_advice_to_mend_the_file(text, advice, mend):
    with pytest.raises(MazeError, match=advice):
        parse_mazes(text)
    assert parse_mazes(text.replace(*mend))
