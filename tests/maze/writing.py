"""Writes a maze as other people do, so that tests can read it back."""

import io

from PIL import Image


def rows_of(maze, symbols="#.SF"):
    return str(maze).translate(str.maketrans("#.SF", symbols)).split("\n")


def separated(separator):
    return lambda rows: "\n".join(separator.join(row) for row in rows)


def java(rows):
    lines = ["    {" + ", ".join(f"'{cell}'" for cell in row) + "}," for row in rows]
    return "\n".join(["// my maze", "char[][] maze = {", *lines, "}; /* the end */"])


def c_strings(rows):
    lines = [f'  "{row}", // row {number}' for number, row in enumerate(rows)]
    return "\n".join([f"const char *maze[{len(rows)}] = {{", *lines, "};"])


LAYOUTS = {
    "plain": "\n".join,
    "indented": lambda rows: "\n".join(f"    {row}" for row in rows),
    "blanks": separated(" "),
    "commas": separated(","),
    "commas and blanks": separated(", "),
    "semicolons": separated(";"),
    "tabs": separated("\t"),
    "Java": java,
    "C": c_strings,
    "Python lists": lambda rows: f"maze = {[list(row) for row in rows]}  # pasted",
    "Python strings": lambda rows: f"MAZE = {rows}",
}


def line_art(maze, post="+", width=2):
    """For a maze with rooms on odd rows and columns."""

    def drawn(row, col, symbol):
        if symbol == "#":
            return "-" * width if col % 2 else "|" if row % 2 else post
        return symbol.replace(".", " ").center(width if col % 2 else 1)

    rows = enumerate(rows_of(maze))
    return "\n".join("".join(drawn(r, c, s) for c, s in enumerate(line)) for r, line in rows)


def png(maze, block=1, mode="L"):
    pixels = "".join(maze.grid).encode().translate(bytes.maketrans(b"#.", b"\x10\xf0"))
    image = Image.frombytes("L", (maze.cols, maze.rows), pixels)
    image = image.resize((maze.cols * block, maze.rows * block), Image.Resampling.NEAREST)
    file = io.BytesIO()
    image.convert(mode, dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()


FORMS = {
    **{name: lambda maze, lay=lay: lay(rows_of(maze)).encode() for name, lay in LAYOUTS.items()},
    "blank passages": lambda maze: "\n".join(rows_of(maze, "* AB")).encode(),
    "UTF-16": lambda maze: "\r\n".join(rows_of(maze)).encode("utf-16"),
    "line art": lambda maze: line_art(maze).encode(),
    "PNG": png,
}
