from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game import Maze
from game.window.platform.display import Display
from game.window.ui import text
from game.window.ui.canvas import Canvas
from game.window.ui.theme import THEMES
from tests.window.user import User


def contrast(one, other):
    def luminance(colour):
        parts = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_contrast(theme):
    inks = "text", "faint", "accent", "keyword", "thread", "path", "dead"
    wanted = [(ink, paper, 4.5) for ink in inks for paper in ("ground", "panel", "raised")]
    wanted += [("on_accent", paper, 4.5) for paper in ("accent", "thread", "path", "dead")]
    wanted += [
        (tile, "floor", 3) for tile in ("wall", "thread", "path", "dead", "explored", "guide")
    ]
    assert [
        (a, b) for a, b, least in wanted if contrast(getattr(theme, a), getattr(theme, b)) < least
    ] == []


@pytest.mark.parametrize("words", ["", "\0", "\udcff", "\u200b", "\u0301", "迷😀", "a <= b"])
def test_any_text_can_be_drawn(words):
    assert text.render(words, 14, (0, 0, 0)).get_height() > 0


def overlap(one, other):
    is_shadow = one.size == other.size and 0 < one.x - other.x < one.y - other.y + 2 < 12
    return one.colliderect(other) and not is_shadow


STATES = {
    "unsolved": [],
    "mid-search": ["D", "D"],
    "solved": ["2", "End", "S"],
    "lines": ["D", "Down", "Down", "Down"],
    "tree": ["D", "Y"],
    "presenting": ["D", "Ctrl+P"],
    "zoomed": ["Z", "D"],
    "editor": ["E"],
    "game": ["P", "Left"],
    "race": ["A", "End"],
    "more": ["?"],
    "levels": ["V"],
    "open": ["Ctrl+Shift+O"],
    "styles": ["G"],
    "order": ["W"],
    "export": ["Ctrl+E"],
}


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize(
    ("size", "zooms"),
    [((800, 600), 0), ((800, 600), 9), ((1280, 720), 0), ((1280, 720), 9), ((3840, 2160), 0)],
)
def test_nothing_is_clipped_or_overlaps(state, size, zooms, monkeypatch):
    user = User("m1", size)
    monkeypatch.setattr(Display, "toggle_full_screen", lambda _: None)  # so that the size holds
    user.press(*["Ctrl++"] * zooms, "Esc", *STATES[state])
    drawn, place, write = [], Canvas.image, Canvas.text

    def spy_on_place(canvas, image, at, anchor="center"):
        rect = image.get_rect(
            **{anchor: (round(at[0] * canvas.scale), round(at[1] * canvas.scale))}
        )
        drawn.append(
            (len(user.context.mouse.spots), image.get_bounding_rect(128).move(rect.topleft))
        )
        return place(canvas, image, at, anchor)

    def spy_on_text(canvas, words, at, size=14, colour=None, anchor="midleft", width=2000):
        assert len(words) * canvas.advance(size) <= width
        return write(canvas, words, at, size, colour, anchor, width)

    monkeypatch.setattr(Canvas, "image", spy_on_place)
    monkeypatch.setattr(Canvas, "text", spy_on_text)
    user.point_at((0, 0))
    window, spots = pygame.Rect((0, 0), size), user.context.mouse.spots
    veil = next((n for n, spot in enumerate(spots) if spot.rect == window), 0)  # under a dialog
    marks = [rect for count, rect in drawn if count >= veil + bool(veil) and rect.width]
    buttons = [spot.rect for spot in spots[veil + 1 :] if spot.click]
    assert len(marks) > 8
    for rects in marks, buttons:
        assert all(map(window.contains, rects))
        assert [(a, b) for a, b in combinations(rects, 2) if overlap(a, b)] == []


def columns_with(user, colour):
    view = user.context.panels.board.camera.view
    mask = pygame.mask.from_threshold(
        user.context.display.surface.subsurface(view), colour, (9, 9, 9)
    )
    return {x for x in range(view.width) if any(mask.get_at((x, y)) for y in range(view.height))}


@pytest.mark.parametrize("lane", [0, 1, 2, 3])
def test_a_path_one_cell_wide_shows_when_cells_are_under_a_pixel(lane):
    grid = ["#" * 1500] * 400
    grid[200 + lane] = "." * 1500
    Path("wide.txt").write_text(str(Maze(tuple(grid), (200 + lane, 0), (200 + lane, 1499))))
    user = User("wide.txt")
    user.press("End")
    assert user.context.panels.board.camera.tile < 0.5
    assert len(columns_with(user, user.context.preferences.theme.path)) > 580


def test_a_single_long_row_shows_its_ends_its_runner_and_its_thread():
    Path("row.txt").write_text("S" + "." * 39_998 + "F")
    user = User("row.txt")
    user.click((0, 20_000))
    theme = user.context.preferences.theme
    start, runner, finish = (
        columns_with(user, c) for c in (theme.accent, theme.runner, theme.path)
    )
    assert min(start) < min(runner) < max(runner) < min(finish)
    assert len(columns_with(user, theme.thread)) > 250


def test_a_cell_is_never_split_over_two_lines():
    canvas = Canvas(pygame.Surface((1, 1)), THEMES["arcade"], 1)
    lines = canvas.wrap("it never tries (0, 1), or more", int(19.5 * canvas.advance(14)), 14)
    assert lines == ["it never tries", "(0, 1), or more"]


def test_a_wide_character_takes_two_columns():
    assert text.render("길a🌲", 14, (0, 0, 0)).get_width() == 5 * text.advance(14)


def test_characters_that_our_font_lacks_come_from_the_systems():
    pygame.font.init()
    if not pygame.font.match_font("Noto Sans CJK SC"):
        pytest.skip("this system has no Noto CJK font")
    drawn = {pygame.image.tobytes(text.render(each, 14, (0, 0, 0)), "RGBA") for each in "길찾找路"}
    assert len(drawn) == 4
