"""Reading text in each form, pictures against Pillow's own decoding, and refusing too much."""

import io
from contextlib import suppress
from functools import partial
from random import Random

from PIL import Image

from game import MazeError, MazeSolver, parse_mazes
from tests.bench.measuring import maze_file, seconds, show
from tests.maze.drawing import Style, drawn, random_maze, saved
from tests.maze.writing import FORMS

_PICTURES = {  # each is about 1800 pixels square: its rooms a side, its mode, and how it is drawn
    "thin walls, PNG": (112, "RGB", Style()),
    "thin walls, 1-bit PNG": (112, "1", Style()),
    "thin walls, JPEG": (111, "RGB", Style(margin=11, file_format="JPEG")),
    "thin walls and dots, PNG": (112, "RGB", Style(dots=("lime", "red"))),
    "thin walls and dots, palette PNG": (112, "P", Style(dots=("lime", "red"))),
    "light walls, grey PNG": (111, "L", Style(margin=11, ink="white", paper="black")),
    "light walls, 1-bit PNG": (111, "1", Style(margin=11, ink="white", paper="black")),
    "rooms of three pixels, 1-bit PNG": (450, "1", Style(1, 3)),
    "blocks, 1-bit PNG": (112, "1", Style(8, 8)),
    "one pixel a cell, 1-bit PNG": (900, "1", Style(1, 1)),
}


def reading(folder):
    _text(folder)
    _pictures()
    _refusals()


def _text(folder):
    [maze] = parse_mazes(maze_file(folder, "perfect", 1001).read_bytes())
    solving = seconds(MazeSolver(maze).solve)
    print("reading 1001x1001, as a share of solving it")
    for name, write in FORMS.items():
        cost = seconds(partial(parse_mazes, write(maze)))
        show(f"  {name}", cost / solving, most=0.1 * (name == "plain"), detail=f"{cost:.3f} s")


def _pictures():
    print("reading 1800x1800 pixels, against Pillow decoding them and turning them grey")
    for name, (rooms, mode, style) in _PICTURES.items():
        maze = random_maze(Random(1), rooms, rooms, closed=bool(style.dots))
        data = saved(drawn(maze, style).convert(mode), style.file_format)
        assert parse_mazes(data) == [maze]
        rounds = [
            [seconds(partial(f, data), runs=1) for f in (parse_mazes, _grey)] for _ in "12345"
        ]
        ours, pillows = map(min, zip(*rounds, strict=True))
        show(f"  {name}", ours / pillows, most=10, detail=f"{ours:.3f} s")


def _grey(data):
    return Image.open(io.BytesIO(data)).convert("L")


def _refusals():
    row = "." * 4096 + "\n"
    largest = seconds(partial(parse_mazes, ("SF" + (row * 4096)[2:]).encode()))
    print(f"refusing what is past the limit, against reading 4096x4096 ({largest:.2f} s)")
    for name, data in {
        "one row more": (row * 4097).encode(),
        "four times the cells": (row * 4 * 4096).encode(),
        "a picture of 10,000x10,000": saved(Image.new("1", (10_000, 10_000))),
    }.items():
        cost = seconds(partial(_refuse, data))
        show(f"  {name}", cost / largest, detail=f"{cost:.3f} s")


def _refuse(data):
    with suppress(MazeError):
        parse_mazes(data)
        raise AssertionError("it was not refused")
