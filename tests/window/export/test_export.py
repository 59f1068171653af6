import errno
import os
import shutil
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from game.replay.searching import RECURSION
from game.window.export import frames
from game.window.export.pacing import MOST_FRAMES, USUAL_FRAMES, Pacing
from game.window.export.picture import Picture
from game.window.export.writing import export_picture
from game.window.ui.theme import ARCADE, PROJECTOR
from tests.support import LESSONS, level, run
from tests.window.export.exporting import export, picture, status_of, texts_in, times_of

SMALL = "--size", "320x180"
FIB = """
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
fib(2)
fib(int(input()))
"""
OWN_MAZE = """
import sys
maze = [list(row) for row in sys.argv[2:]]
def go(r, c):
    if maze[r][c] == "F":
        return True
    if maze[r][c] in "#v":
        return False
    maze[r][c] = "v"
    return go(r + 1, c) or go(r, c + 1) or go(r - 1, c) or go(r, c - 1)
go(1, 1)
"""
JAVA_FIB = """
public class Fib {
    static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
    public static void main(String[] args) { fib(5); }
}
"""


def amount_of(colour, image):
    colours = image.getcolors(1 << 24)
    return sum(
        n
        for n, found in colours
        if max(abs(a - b) for a, b in zip(found, colour, strict=True)) < 12
    )


def frame_of(path, number):
    with Image.open(path) as gif:
        gif.seek(number % gif.n_frames)
        return gif.convert("RGB")


def look_alike(frame, still):
    return ImageChops.difference(frame, still).convert("L").getextrema()[1] < 40


@pytest.fixture
def captions(monkeypatch):
    """The words under each picture that is drawn."""
    drawn = []
    monkeypatch.setattr(frames, "draw_caption", lambda _, __, words, *___: drawn.append(words))
    return drawn


def test_a_png_of_any_moment():
    start, middle, end = (
        picture("m1", "-o", f"{number}.png", "--size", "400x300", *at)
        for number, at in enumerate([["--blank"], ["--at", "100"], []])
    )
    assert start.size == (400, 300)
    assert amount_of(ARCADE.thread, middle) > 500 > amount_of(ARCADE.thread, end)
    assert amount_of(ARCADE.path, end) > 2000 > amount_of(ARCADE.path, start)


def test_it_needs_no_display_and_reads_a_pipe():
    assert run("export", "-", "-o", "a.png", "--panels", stdin="S.F").returncode == 0
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")


def test_a_solver_or_its_printed_trace_is_drawn_as_our_search_is():
    options = "--theme", "projector", "--at", "3"
    Path("trace.txt").write_text("call 2 0\ncall 1 0\nreturn false\ncall 3 0\nreturn false\n")
    ours = picture("m1", "-o", "ours.png", *options)
    assert ours.getpixel((0, 0)) == PROJECTOR.floor
    assert ours == picture("m1", "-o", "b.png", *options, "--solver", LESSONS / "correct.py")
    assert ours == picture("m1", "-o", "c.png", *options, "--trace", "trace.txt")
    assert ours != picture("m1", "-o", "d.png", *options, "--algorithm", "bfs")


def test_a_program_with_its_own_maze():
    Path("own.py").write_text(OWN_MAZE)
    rows = "#####", "#S..#", "#.#F#", "#####"
    key = export("--program", "own.py", "-o", "key.svg", "--", "--its-own-option", *rows)
    assert texts_in(key, "answer") == ["(1, 1) (2, 1)", "(1, 2), from (1, 1)", "3 steps"]


def test_a_program_with_no_maze_is_drawn_as_its_call_tree(capsys):
    Path("fib.py").write_text(FIB)
    program = "--program", "fib.py", "--input", "6"
    assert texts_in(export(*program, "--run", "2", "-o", "six.svg"))[:2] == ["fib(6)", "= 8"]
    assert len(times_of(export(*program, "--run", "1", "-o", "two.gif", *SMALL))) == 7
    assert status_of(*program, "--run", "3", "-o", "none.svg") == 2
    assert "there is no run 3: it made 2" in capsys.readouterr().err


def test_a_program_is_run_only_when_that_is_asked_for(capsys):
    Path("own.py").write_text("open('ran', 'w')")
    assert status_of("own.py", "-o", "a.png") == 2
    assert "put --program before it" in capsys.readouterr().err
    assert not Path("ran").exists()


@pytest.mark.skipif(not shutil.which("javac"), reason="there is no JDK")
def test_a_java_program():
    Path("Fib.java").write_text(JAVA_FIB)
    assert texts_in(export("--program", "Fib.java", "-o", "fib.svg"))[:2] == ["fib(5)", "= 5"]


def test_the_call_tree_of_our_search():
    assert any("2, 0" in text for text in texts_in(export("m1", "--tree", "-o", "tree.svg")))


@pytest.mark.parametrize(("name", "count"), [("m1", 311), ("large", USUAL_FRAMES)])
def test_a_gif_ends_on_the_picture_that_the_png_shows(name, count):
    path, still = export(name, "-o", "run.gif", *SMALL), picture(name, "-o", "end.png", *SMALL)
    assert len(times_of(path)) == count
    assert look_alike(frame_of(path, -1), still)


def test_a_gif_plays_again_and_again():
    with Image.open(export("m1", "-o", "run.gif", "--to", "2", *SMALL)) as gif:
        assert gif.info.get("loop") == 0  # which means for ever


def test_a_gif_of_a_range_at_a_pace():
    path = export("m1", "-o", "part.gif", "--from", "20", "--to", "24", "--pace", "4")
    assert times_of(path) == [700, 250, 250, 250, 3000]
    assert look_alike(frame_of(path, 0), picture("m1", "-o", "first.png", "--at", "20"))
    assert look_alike(frame_of(path, -1), picture("m1", "-o", "last.png", "--at", "24"))


def test_with_panels_each_step_has_its_caption_and_time_to_read_it(captions):
    times = times_of(export("m1", "-o", "run.gif", "--panels", "--to", "80", *SMALL))
    assert (len(times), min(times)) == (81, 2000)
    assert captions[-79:-77] == [
        "From (2, 0), try north: a new call, on (1, 0)",
        "(1, 0) is a wall: return False to (2, 0)",
    ]


def test_at_a_high_pace_captions_stay_long_enough_to_be_read(captions):
    times = times_of(export("m1", "-o", "run.gif", "--panels", "--pace", "50", *SMALL))
    shown = groupby(zip(captions[-len(times) :], times, strict=True), lambda frame: frame[0])
    lasting = {words: sum(time for _, time in run) for words, run in shown}
    dead_ends = [time for words, time in lasting.items() if "was a dead end" in words]
    assert min(dead_ends[:-1]) >= 2000


def test_a_run_too_long_for_every_step_says_so(capsys):
    export("large", "-o", "run.gif", "--panels", "--size", "64x64")
    assert "18,894 moments are too many to show one by one" in capsys.readouterr().err


@given(st.integers(0, 99), st.integers(0, MOST_FRAMES - 1), st.none() | st.floats(0.01, 25))
def test_no_step_is_skipped_unless_the_pace_asks_for_it(first, span, pace):
    pacing = Pacing.of(first, first + span, pace, has_captions=True)
    assert pacing.moments == list(range(first, first + span + 1))
    assert not pacing.skips_moments


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("m1 -o a.gif --from 9 --to 3", "moment 9 comes after moment 3"),
        ("m1 -o a.gif --from 999", "there is no moment 999: this run ends at 310"),
        ("large -o a.gif --pace 1", "that would be 18,895 frames"),
        ("m1 -o a.png --pace 1", "only a GIF has"),
        ("m1 -o a.svg --at 5", "blank or solved"),
        ("m1 -o a.svg --tree --algorithm bfs", "no call tree"),
        ("m1 m2 -o a.png", "name one maze"),
        ("m1 -o a.png --seed 0", "go with --program"),
        ("--program nowhere.py -o a.png", "nowhere.py: cannot read it"),
        ("m1 -o a.gif --tree --algorithm astar", "no call tree"),
        ("m1 -o nowhere/a.gif", "cannot save"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_file(arguments, cause, capsys):
    assert status_of(*arguments.split()) == 2
    assert cause in capsys.readouterr().err.splitlines()[-1]
    assert not list(Path().iterdir())


@pytest.mark.parametrize("name", ["old.png", "old.gif", "old.svg"])
def test_a_full_disk_leaves_the_old_file_whole(name, monkeypatch, capsys):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path(name).write_text("mine")
    monkeypatch.setattr(os, "fsync", full_disk)
    assert status_of("example", "-o", name, "--force", *SMALL) == 2
    assert capsys.readouterr().err == f"backtrack: {name}: cannot save: No space left on device\n"
    assert [file.read_text() for file in Path().iterdir()] == ["mine"]


def test_a_cancelled_export_leaves_no_file(tmp_path):
    work = export_picture(RECURSION.record(level("m1")), Picture(Path("run.gif"), "m1", ARCADE))
    while next(work) <= 0.5:  # until it is drawing
        pass
    work.close()
    assert not list(tmp_path.iterdir())
