from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from game.replay.searching import RECURSION
from game.window.export.picture import MAX_FRAMES, Picture, export_picture
from game.window.ui.theme import ARCADE, PROJECTOR
from tests.support import LESSONS, level, run
from tests.window.user import User


def export(*arguments):
    assert run("export", *arguments).returncode == 0
    return Path(arguments[arguments.index("-o") + 1])


def picture(*arguments):
    with Image.open(export(*arguments)) as image:
        return image.convert("RGB")


def amount_of(colour, image):
    colours = image.getcolors(1 << 24)
    return sum(
        n
        for n, found in colours
        if max(abs(a - b) for a, b in zip(found, colour, strict=True)) < 12
    )


def test_a_png_of_any_moment():
    start, middle, end = (
        picture("m1", "-o", f"{number}.png", "--size", "400x300", *at)
        for number, at in enumerate([["--blank"], ["--at", "100"], []])
    )
    assert start.size == (400, 300)
    assert amount_of(ARCADE.thread, middle) > 500 > amount_of(ARCADE.thread, end)
    assert amount_of(ARCADE.path, end) > 2000 > amount_of(ARCADE.path, start)


def test_panels_theme_and_solver():
    options = "--panels", "--theme", "projector", "--at", "60"
    ours = picture("m1", "-o", "ours.png", *options)
    theirs = picture("m1", "-o", "theirs.png", *options, "--solver", LESSONS / "correct.py")
    assert ours.getpixel((0, 0)) == PROJECTOR.ground
    assert ImageChops.difference(ours, theirs).getbbox()[0] > 600  # only the code differs


@pytest.mark.parametrize(("name", "frames"), [("m1", 311), ("large", MAX_FRAMES)])
def test_a_gif_ends_on_the_picture_that_the_png_shows(name, frames):
    path, still = export(name, "-o", "run.gif"), picture(name, "-o", "end.png")
    assert path.stat().st_size < 1_000_000
    with Image.open(path) as gif:
        assert (gif.format, gif.n_frames) == ("GIF", frames)
        gif.seek(frames - 1)
        assert ImageChops.difference(gif.convert("RGB"), still).convert("L").getextrema()[1] < 40


def test_an_svg_is_a_worksheet_or_its_key():
    def paths(*options):
        root = ElementTree.parse(export("example", *options)).getroot()
        return {element.get("id"): element.get("d") for element in root if element.get("id")}

    blank, key = paths("-o", "blank.svg", "--blank"), paths("-o", "key.svg")
    assert blank["walls"].startswith("M0 0H9v1H0z M0 1H1v1H0zM4 1H5v1H4z")
    assert key == {**blank, "answer": "M1.5 1.5l0 3l4 0l0 -3l2 0l0 3"}


def test_a_cancelled_export_leaves_no_file(tmp_path):
    work = export_picture(RECURSION.record(level("m1")), Picture(Path("run.gif"), "m1", ARCADE))
    while not list(tmp_path.iterdir()):
        next(work)
    work.close()
    assert not list(tmp_path.iterdir())


def test_the_window_exports_and_asks_before_replacing():
    Path("m1.svg").write_text("mine")
    user = User("m1")
    user.click("More tools", "Export a picture", "SVG to print", "Export")
    assert Path("m1.svg").read_text() == "mine"
    user.click("Replace")
    assert 'id="answer"' in Path("m1.svg").read_text()
