from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from game import Maze, MazeError, parse_mazes
from game.maze.reading import read_content
from game.maze.reading.sheet import Hints
from tests.maze.drawing import Style, drawn, picture, random_maze, random_style, saved, stroked
from tests.maze.writing import png
from tests.support import maze_of

WITH_GAPS = random_maze(Random(1), 7, 9)
CLOSED = random_maze(Random(2), 7, 9, closed=True)


def random_picture(seed, is_cropped=False):
    random = Random(seed)
    closed = is_cropped or random.random() < 0.4
    maze = random_maze(random, random.randint(2, 12), random.randint(2, 12), closed)
    style = random_style(random, closed)
    if not is_cropped:
        return maze, picture(maze, style)
    image = ImageOps.crop(drawn(maze, replace(style, margin=0, scale=1)), style.wall)
    return maze, saved(image, style.file_format)


def small_picture(seed, dot_scale=1):
    """Few rooms give little to judge by. Odd seeds are drawn in strokes, at any quality."""
    random = Random(seed)
    closed, most = random.random() < 0.6, random.choice([3, 4, 4, 6, 12])
    maze = random_maze(random, random.randint(2, most), random.randint(2, most), closed)
    style = random_style(random, closed)
    if seed % 2 == 0:
        return maze, picture(maze, style)
    image = stroked(maze, style, random, dot_scale)
    return maze, saved(image, style.file_format, quality=random.randint(50, 95))


def opens(maze, data):
    try:
        assert parse_mazes(data) == [maze]
    except MazeError:
        return False
    return True


def test_random_pictures_give_the_same_maze_or_a_refusal():
    assert sum(opens(*random_picture(seed)) for seed in range(200)) > 175


def test_small_pictures_give_the_same_maze_or_a_refusal():
    assert sum(opens(*small_picture(seed)) for seed in range(200)) > 165


@pytest.mark.parametrize("dot_scale", [1.5, 3])
def test_dots_that_may_hide_walls_give_the_same_maze_or_a_refusal(dot_scale):
    assert sum(opens(*small_picture(seed, dot_scale)) for seed in range(1, 200, 2)) > 20


@pytest.mark.parametrize("colour", ["red", "green"])
def test_a_logo_in_the_margin_is_passed_over_where_gaps_are_the_ends(colour):
    image = drawn(WITH_GAPS, Style(margin=30))
    ImageDraw.Draw(image).ellipse((4, 70, 16, 82), colour)
    assert parse_mazes(saved(image)) == [WITH_GAPS]


def test_a_mark_on_a_wall_is_passed_over_where_the_ends_are_told():
    image = drawn(CLOSED, Style(10, 10))
    image.paste("red", (3, 43, 7, 47))
    assert parse_mazes(saved(image), Hints("", CLOSED.start, CLOSED.finish))[0].rows == CLOSED.rows


def test_a_dot_outside_the_maze_is_no_end_unless_it_is_by_a_gap():
    image = drawn(CLOSED, Style(margin=30, dots=("green",)))
    ImageDraw.Draw(image).ellipse((10, 60, 20, 70), "red")
    with pytest.raises(MazeError, match="the red mark is not on a passage"):
        parse_mazes(saved(image))


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(4919, id="the ends of lines are like more lines"),
        pytest.param(8027, id="few lines keep to a wider step too"),
        pytest.param(39695, id="a dot's colour runs over the outer wall"),
        pytest.param(13787, id="two dots' colours run over the wall between them"),
        pytest.param(420455, id="they run over a post as well"),
        pytest.param(421910, id="dots are like gaps in the dark between thin light walls"),
        pytest.param(60117, id="a pale navy wall is like paint"),
        pytest.param(127905, id="a deep navy wall is like paint"),
        pytest.param(68919, id="a dot's blur lies in a door"),
        pytest.param(328397, id="a dot's blur is the only line"),
        pytest.param(26504, id="dots lie on the dark between thin light walls"),
        pytest.param(225992, id="dots lie inside a light corridor"),
        pytest.param(18420, id="dots cut a light corridor in two"),
        pytest.param(59859, id="dots are the only passages"),
        pytest.param(41553, id="bare corners are like two gaps"),
        pytest.param(10232, id="a blot is like two gaps"),
        pytest.param(655234, id="rooms of two blocks, with dots"),
        pytest.param(717698, id="light corridors are like walls round a file of rooms"),
        pytest.param(756236, id="a tiny JPEG is like one pixel a cell"),
        pytest.param(220566, id="rooms of two pixels are like blocks"),
    ],
)
def test_small_pictures_that_look_like_another_maze_are_not_read_as_it(seed):
    maze, data = small_picture(seed)
    with suppress(MazeError):
        assert parse_mazes(data) == [maze]


def test_dots_show_which_colour_of_a_scribble_is_the_ground():
    image = Image.new("RGB", (50, 50), "white")
    for x in range(3, 46, 5):
        ImageDraw.Draw(image).line([(x, 1), (x + 2, 20 + x // 3), (x, 48)], "black")
    image.putpixel((3, 0), 0)  # like a gap in a light frame
    image.putpixel((25, 2), (0, 255, 0))
    image.putpixel((5, 47), (255, 0, 0))
    with pytest.raises(MazeError, match=r"marks lie on the light.*--wall dark"):
        parse_mazes(saved(image))
    [maze] = parse_mazes(saved(image), Hints("dark"))
    assert (maze.start, maze.finish, maze.is_wall((0, 0))) == ((2, 25), (47, 5), False)


@pytest.mark.parametrize(
    ("seed", "is_cropped"),
    [
        pytest.param(7485, False, id="a dot's blur is like a wall"),
        pytest.param(300927, False, id="a shapeless dot hides the outer wall"),
        pytest.param(8768, False, id="a dot's edges are like lines"),
        pytest.param(107800, False, id="every other line is missing"),
        pytest.param(405552, False, id="dots are like gaps in the corridors"),
        pytest.param(411181, False, id="corridors are like a maze with no outer wall"),
        pytest.param(709962, False, id="a margin is like an outer wall"),
        pytest.param(3027621, False, id="a corridor is like a frame round one wall"),
        pytest.param(5047959, False, id="most of a dark dot is like wall"),
        pytest.param(1166, True, id="thin walls are like blocks"),
        pytest.param(5134, True, id="dots lie on the light"),
        pytest.param(5183, True, id="dots lie on the dark"),
    ],
)
def test_pictures_that_look_like_another_maze_are_refused(seed, is_cropped):
    assert not opens(*random_picture(seed, is_cropped))


@pytest.mark.parametrize("file_format", ["PNG", "JPEG", "GIF", "BMP", "WEBP"])
def test_thin_walls_in_every_format(file_format):
    assert parse_mazes(picture(WITH_GAPS, Style(margin=11, file_format=file_format))) == [WITH_GAPS]


def test_16_bit_grey_is_scaled_and_not_clipped():
    grey = drawn(WITH_GAPS, Style(ink="dimgray")).convert("L").convert("I")
    assert parse_mazes(saved(grey.point(lambda level: level * 257).convert("I;16"))) == [WITH_GAPS]


def test_transparent_ground_is_passage():
    ink = ImageOps.invert(drawn(WITH_GAPS, Style()).convert("L"))
    assert parse_mazes(saved(Image.merge("LA", (Image.new("L", ink.size), ink)))) == [WITH_GAPS]


def test_a_picture_librarys_banner_is_no_part_of_the_maze():
    image = drawn(WITH_GAPS, Style(margin=30))
    image.paste("#283038", (0, image.height - 16, *image.size))
    ImageDraw.Draw(image).text((5, image.height - 14), "stock", "white")
    assert parse_mazes(saved(image, "JPEG")) == [WITH_GAPS]


def test_a_gap_two_rooms_wide_is_one_gap():
    maze = maze_of("#S..#####", "#.....#.#", "###.#.#.#", "#...#...#", "#######F#")
    assert parse_mazes(picture(maze, Style())) == [maze]


@pytest.mark.parametrize("style", [Style(), Style(9, 9)])
def test_green_is_the_start_wherever_it_is(style):
    reading = read_content(picture(CLOSED, replace(style, dots=("red", "green"))))
    assert reading.mazes == [Maze(CLOSED.grid, start=CLOSED.finish, finish=CLOSED.start)]
    assert reading.inferred == "read dark as wall, green as start, red as finish"


def test_of_two_dots_in_one_colour_the_upper_is_the_start():
    upper, lower = sorted([CLOSED.start, CLOSED.finish])
    wanted = Maze(CLOSED.grid, start=upper, finish=lower)
    assert parse_mazes(picture(CLOSED, Style(dots=("red", "red")))) == [wanted]


def test_marks_of_one_colour_at_two_gaps_leave_the_left_one_the_start():
    maze = maze_of("#######", "#...#.F", "#.#.#.#", "S.#...#", "#######")
    assert parse_mazes(picture(maze, Style(10, 10, dots=("red", "red")))) == [maze]


def test_a_dark_dot_in_a_corridor_is_no_wall():
    image = drawn(WITH_GAPS, Style(10, 10))
    ImageDraw.Draw(image).rectangle((50, 50, 59, 59), "blue")
    assert parse_mazes(saved(image)) == [WITH_GAPS]


@pytest.mark.parametrize("grey", ["#303030", "dimgray"])
@pytest.mark.parametrize("style", [Style(1, 1), Style(10, 10), Style(4, 20)])
def test_a_dark_grey_block_is_wall_only_if_the_user_says_so(style, grey):
    image, corner = drawn(WITH_GAPS, style), 3 * style.wall + 2 * style.room
    image.paste(grey, (corner, corner, corner + style.room, corner + style.room))
    with pytest.raises(MazeError, match=r"the mark at \(5, 5\).*--wall dark"):
        parse_mazes(saved(image))
    assert parse_mazes(saved(image), Hints("dark"))[0].is_wall((5, 5))


def test_a_speck_of_colour_is_no_end():
    assert opens(*random_picture(102234))


def test_a_black_dot_between_thin_walls_does_not_block_the_way():
    image = drawn(WITH_GAPS, Style(4, 20))
    ImageDraw.Draw(image).ellipse((54, 54, 69, 69), "black")
    with pytest.raises(MazeError, match=r"the mark at \(5, 5\)"):
        parse_mazes(saved(image))


def test_thin_light_walls_are_walls():
    reading = read_content(picture(WITH_GAPS, Style(margin=20, ink="white", paper="black")))
    assert reading.mazes == [WITH_GAPS]
    assert reading.inferred.startswith("read light as wall")


def test_the_edge_is_the_outer_wall_where_that_was_cut_off():
    image = drawn(CLOSED, Style(dots=("green", "red")))
    assert parse_mazes(saved(ImageOps.crop(image, 2))) == [CLOSED]


def test_a_path_cannot_slip_through_where_a_post_is_not_drawn():
    image = drawn(WITH_GAPS, Style(4, 20))
    ImageDraw.Draw(image).rectangle((0, 48, 3, 51), "white")
    assert parse_mazes(saved(image)) == [WITH_GAPS]


def round_maze():
    image = Image.new("L", (300, 300), 255)
    for ring in range(1, 8):
        box = 150 - 20 * ring, 150 - 20 * ring, 150 + 20 * ring, 150 + 20 * ring
        ImageDraw.Draw(image).arc(box, 70 * ring, 70 * ring + 335, 0, 3)
    return image


def photograph():
    noise = Image.frombytes("RGB", (20, 15), Random(3).randbytes(900))
    return noise.resize((400, 300), Image.Resampling.BICUBIC).filter(ImageFilter.SHARPEN)


def screenshot():
    image = Image.new("RGB", (640, 400), "gainsboro")
    image.paste(drawn(WITH_GAPS, Style()), (400, 150))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, 640, 30), "black")
    pen.multiline_text((10, 50), "def solve(maze, row, col):\n" * 20, "black")
    return image


@pytest.mark.parametrize("draw", [round_maze, photograph, screenshot])
@pytest.mark.parametrize("file_format", ["PNG", "JPEG"])
def test_what_is_no_grid_is_refused(draw, file_format):
    with pytest.raises(MazeError, match="a photograph, a round maze or a screenshot"):
        parse_mazes(saved(draw(), file_format))


@pytest.mark.parametrize("file_format", ["PNG", "JPEG", "GIF", "BMP", "WEBP"])
def test_half_a_picture_is_refused(file_format):
    data = picture(WITH_GAPS, Style(file_format=file_format))
    with pytest.raises(MazeError, match="damaged"):
        parse_mazes(data[: len(data) // 2])


@pytest.mark.parametrize("block", [1, 3, 8])
@pytest.mark.parametrize(
    "rows",
    [
        (".......", ".S.#...", "...#.#.", ".....#F"),
        (".......", ".#####.", ".#S.F#.", ".#####.", "......."),
    ],
)
def test_cells_that_are_told_count_from_the_corner_of_a_picture_of_blocks(rows, block):
    maze = maze_of(*rows)
    assert parse_mazes(png(maze, block), Hints("", maze.start, maze.finish)) == [maze]
