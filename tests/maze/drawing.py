"""Draws a maze as maze sites do, so that tests can read it back."""

import io
from dataclasses import dataclass

from PIL import Image, ImageDraw

from game import Maze
from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end


@dataclass(frozen=True)
class Style:
    wall: int = 2  # pixels
    room: int = 14
    margin: int = 0
    ink: str = "black"
    paper: str = "white"
    dots: tuple[str, ...] = ()  # the colours of the start and the finish
    scale: float = 1
    file_format: str = "PNG"


def random_maze(random, rows, cols, closed=False):
    """So many rooms, with the ends in two of them or in gaps at the top and the bottom."""
    recipe = Recipe(
        random.choice(["prim", "backtracker"]),
        (2 * rows + 1, 2 * cols + 1),
        random.randrange(10**6),
    )
    inner = [f"#{row[1:-1]}#" for row in run_to_end(generate(recipe)).grid[1:-1]]
    grid = [["#"] * len(inner[0]), *map(list, inner), ["#"] * len(inner[0])]
    if closed:
        rooms = [(2 * row + 1, 2 * col + 1) for row in range(rows) for col in range(cols)]
        ends = random.sample(rooms, 2)
    else:
        ends = [(row, 2 * random.randrange(cols) + 1) for row in (0, 2 * rows)]
    for row, col in ends:
        grid[row][col] = "."
    return Maze(tuple(map("".join, grid)), *ends)


def drawn(maze, style):
    def edge(tile):
        return style.margin + (tile + 1) // 2 * style.wall + tile // 2 * style.room

    def box(row, col, inset=0):
        return (
            edge(col) + inset,
            edge(row) + inset,
            edge(col + 1) - 1 - inset,
            edge(row + 1) - 1 - inset,
        )

    image = Image.new(
        "RGB", (edge(maze.cols) + style.margin, edge(maze.rows) + style.margin), style.paper
    )
    pen = ImageDraw.Draw(image)
    for row, cells in enumerate(maze.grid):
        for col in (col for col, cell in enumerate(cells) if cell == "#"):
            pen.rectangle(box(row, col), style.ink)
    for colour, cell in zip(style.dots, (maze.start, maze.finish), strict=False):
        paint = pen.ellipse if style.room > 8 else pen.rectangle
        paint(box(*cell, inset=style.room // 6), colour)
    size = round(image.width * style.scale), round(image.height * style.scale)
    return image.resize(size, Image.Resampling.BILINEAR)


def stroked(maze, style, random, dot_scale=1):
    """As a plotting library draws: lines at any place, with or without caps, then reduced."""
    fine, pitch = 4, random.uniform(9, 40)
    width = random.uniform(1, pitch / 3)
    margin = random.uniform(width / 2, 40)
    size = (int((tiles // 2 * pitch + 2 * margin) * fine) for tiles in (maze.cols, maze.rows))
    image = Image.new("RGB", tuple(size), style.paper)
    pen = ImageDraw.Draw(image)

    def box(row, col, half_width, half_height):
        x, y = margin + col * pitch / 2, margin + row * pitch / 2
        return [
            fine * n for n in (x - half_width, y - half_height, x + half_width, y + half_height)
        ]

    halves = pitch / 2 + random.choice([0, width / 2, width / 2]), width / 2
    for row, cells in enumerate(maze.grid):
        for col in (col for col, cell in enumerate(cells) if cell == "#" and (row + col) % 2):
            pen.rectangle(box(row, col, *(halves if col % 2 else halves[::-1])), style.ink)
    radius = random.uniform(0.25, 0.5) * (pitch - width) * dot_scale
    paint = random.choice([pen.ellipse, pen.rectangle])
    for colour, cell in zip(style.dots, (maze.start, maze.finish), strict=False):
        paint(box(*cell, radius, radius), colour)
    way = random.choice([Image.Resampling.LANCZOS, Image.Resampling.BOX, Image.Resampling.NEAREST])
    return image.resize((image.width // fine, image.height // fine), way)


def saved(image, file_format="PNG", **options):
    file = io.BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


def picture(maze, style):
    return saved(drawn(maze, style), style.file_format)


def random_style(random, closed):
    file_format = random.choice(["PNG", "PNG", "GIF", "BMP", "JPEG", "WEBP"])
    scale = random.choice([1, 1, random.uniform(0.8, 2)])
    is_exact = scale == 1 and file_format in ("PNG", "GIF", "BMP")
    wall = random.randint(1 if is_exact else 2, 8)
    rooms = [wall, random.randint(wall // 2 + 1, 3 * wall), random.randint(3 * wall, 30)]
    ink, paper = random.choice(
        [("black", "white")] * 3 + [("navy", "ivory"), ("dimgray", "gainsboro"), ("white", "black")]
    )
    return Style(
        wall,
        max(random.choice(rooms), 1 if is_exact else 5),
        random.choice([0, random.randint(1, 40)]),
        ink,
        paper,
        random.choice([("lime", "red"), ("green", "magenta"), ("blue", "red")])[: 2 * closed]
        if ink != "navy"
        else ("lime", "red")[: 2 * closed],
        scale,
        file_format,
    )
