"""Boards of values, searches by loop, shared data and a program's own path."""

import pygame
import pytest
from PIL import Image

from game.jobs import run_to_end
from game.replay.algorithm import Holds
from game.replay.playhead import Playhead
from game.replay.trace import GivenPath
from game.window.board.contents import contents_at
from game.window.export.picture import Picture
from game.window.export.writing import export_picture
from game.window.ui.theme import ARCADE
from tests.window.panels.programs import fibonacci, hanoi, loop, queens, show


def count(user, ink):
    board = user.context.display.surface.subsurface(user.spot("maze"))
    return pygame.mask.from_threshold(board, ink, (1, 1, 1)).count()


def captions(user):
    said = []
    while not user.playhead.at_end:
        user.press("Right")
        said.append(user.context.scene.view.caption)
    return said


def test_a_board_tells_of_its_values_and_never_of_a_maze(user):
    show(user, queens(4))
    said = captions(user)
    assert said[1] == "Write 1 at (0, 0). A new call: place with row = 1"
    assert "Take 1 back from (2, 1). Return False to place with row = 1" in said
    assert not any(word in " ".join(said) for word in ("north", "dead end", "finish", "wall"))
    written = contents_at(user.playhead).written
    assert {cell for cell in written if written[cell] == "1"} == {(0, 1), (1, 3), (2, 0), (3, 2)}


def test_a_value_that_is_taken_back_is_struck_out_for_one_moment(user):
    show(user, queens(4))
    while not contents_at(user.playhead).erased:
        assert not count(user, ARCADE.dead)
        user.press("Right")
    assert contents_at(user.playhead).erased == ((2, 1), "1")
    assert count(user, ARCADE.dead) > 300


@pytest.mark.parametrize("name", ["board.png", "board.gif"])
def test_a_board_is_exported_with_its_values(tmp_path, name):
    run_to_end(export_picture(queens(4), Picture(tmp_path / name, "queens", ARCADE)))
    with Image.open(tmp_path / name) as image:
        image.seek(getattr(image, "n_frames", 1) - 1)
        colours = image.convert("RGB").getcolors(1 << 24)
    green = sum(n for n, ink in colours if pygame.Vector3(ink).distance_to(ARCADE.path) < 30)
    assert green > 4 * 30 * 30


@pytest.mark.parametrize(
    ("holds", "first", "last"),
    [(Holds.STACK, "(0, -1)", "(1, 0)"), (Holds.QUEUE, "(1, 0)", "(0, -1)")],
)
def test_a_loops_panel_lists_what_will_be_taken_next_on_top(user, holds, first, last):
    show(user, loop(holds))
    user.press(*["Right"] * 6)
    pieces = user.reads(user.spot("stack"))
    cells = [piece for piece in pieces if piece.startswith("(")]
    assert (cells[0], cells[-1], len(cells)) == (first, last, 4)
    assert (pieces.count("off the grid"), pieces.count("a wall")) == (2, 1)


def test_a_cell_may_wait_twice_and_going_back_restores_it():
    recording = loop(Holds.QUEUE)
    run_to_end(recording.record())
    playhead, view = Playhead(recording), recording.trace.algorithm.queue_view
    waiting = []
    for moment in range(recording.length + 1):
        playhead.seek(moment)
        waiting.append([cell for cell, _ in view(playhead.state, 99)])
    assert any(len(set(cells)) < len(cells) for cells in waiting)
    playhead.seek(20)
    playhead.state.load(playhead.state.dump(), playhead.state.tally)
    assert [cell for cell, _ in view(playhead.state, 99)] == waiting[20]


def test_a_queue_that_is_no_longer_reported_is_not_shown_as_it_last_was(user):
    show(user, loop(Holds.QUEUE, forgets=True))
    user.press("End")
    assert "This far in, the queue is not kept." in user.reads(user.spot("stack"))
    assert not user.playhead.state.held
    user.press("Left")
    assert user.playhead.state.held


def test_the_path_that_it_gave_is_red_from_its_first_wrong_cell(user):
    recording = loop(Holds.QUEUE)
    recording.trace.given_path = GivenPath([(0, 0), (0, 1), (1, 1), (3, 3)], first_wrong=3)
    show(user, recording)
    user.press("End")
    x, y = user.pixel_of((3, 3))
    tile, screen = user.context.panels.board.camera.tile, user.context.display.surface
    assert (
        screen.get_at((user.pixel_of((0, 1))[0], user.pixel_of((0, 1))[1] + tile // 2))[:3]
        == ARCADE.path
    )
    assert screen.get_at((x, y - tile // 2 - 1))[:3] == ARCADE.text


def test_shared_data_is_shown_with_its_change(user):
    show(user, hanoi(2))
    while "3" not in str(user.playhead.shared.changed) or user.playhead.moment < 2:
        user.press("Right")
    assert user.playhead.shared.variables == {"pegs": "{'A': [3, 2], 'B': [1], 'C': []}"}
    assert "1" in user.reads(user.spot("stack"))  # the new piece is drawn apart, to be lit
    user.press("End")
    assert not user.sees("= None")


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
def test_fib_6_is_drawn_whole_with_its_repeats_marked(user, size):
    user.resize(size)
    show(user, fibonacci(6))
    user.press("End")
    assert sum(spot.name.startswith("node ") for spot in user.context.mouse.spots) == 25
    user.point_at(user.pixel_of("node 2"))
    assert user.sees("fib(5) returned 5.")
    assert not user.sees("made before")
    user.point_at(user.pixel_of("node 32"))
    assert user.sees("fib(4) returned 3. The same call was made before.")
