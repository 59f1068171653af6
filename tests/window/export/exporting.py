"""The `export` command, run in this process, and what it has written."""

from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageSequence

from game.cli.main import main

SVG = "{http://www.w3.org/2000/svg}"


def status_of(*arguments):
    return main(["export", *map(str, arguments)])


def export(*arguments):
    assert status_of(*arguments) == 0
    return Path(arguments[arguments.index("-o") + 1])


def picture(*arguments):
    with Image.open(export(*arguments)) as image:
        return image.convert("RGB")


def times_of(path):
    """Of each frame of a GIF, in milliseconds."""
    with Image.open(path) as gif:
        return [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]


def texts_in(path, kind=None):
    found = ElementTree.parse(path).iter(f"{SVG}text")
    return [text.text.replace("\xa0", " ") for text in found if kind in (None, text.get("class"))]
