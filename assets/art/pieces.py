"""The runner, the two ends, and the marks on the floor."""

import math

from PIL import Image

from assets.art.pen import CLEAR, Ink, Pen
from game.maze.directions import OFFSETS
from game.window.ui.theme import ARCADE, Theme, blend

SIZE = 128
_INK, _WHITE = (24, 16, 40), (255, 255, 255)


def piece(name: str, theme: Theme) -> Image.Image:
    pen = Pen()
    match name.split():
        case ["dot"]:
            pen.oval(blend(theme.floor, theme.faint, 0.7), 12, 12, 1.1)
        case ["cross"]:
            pen.line(theme.dead, 1.9, 8.5, 8.5, 15.5, 15.5)
            pen.line(theme.dead, 1.9, 15.5, 8.5, 8.5, 15.5)
        case ["bead"]:
            pen.oval(theme.path, 12, 12, 5)
            pen.oval(theme.floor, 12, 12, 1.7)
        case ["ring"]:
            pen.oval(theme.thread, 12, 12, 5.5)
            pen.oval(theme.floor, 12, 12, 3.3)
        case ["seen"]:
            pen.box(theme.explored, 9, 9, 15, 15, radius=1)
        case ["diamond"]:
            pen.shape(theme.floor, 12, 7, 17, 12, 12, 17, 7, 12)
            pen.shape(theme.guide, 12, 7.8, 16.2, 12, 12, 16.2, 7.8, 12)
        case ["start"]:
            pen.oval(theme.accent, 12, 12, 9)
            pen.oval(theme.floor, 12, 12, 7.3)
            pen.arc(theme.accent, 1.7, 12, 9.9, 2.95, 90, 335)
            pen.arc(theme.accent, 1.7, 12, 14.1, 2.95, 270, 155)
        case ["finish"]:
            _star(pen, theme)
        case ["life"]:
            _heart(pen, theme.dead, 0)
        case ["lost", "life"]:
            _heart(pen, theme.faint, 0)
            _heart(pen, CLEAR, 1.3)
        case ["crown"]:
            _crown(pen, theme)
        case ["pellet"]:
            pen.oval(theme.text, 12, 12, 2)
        case ["gem"]:
            _gem(pen, theme)
        case ["bug", step]:
            _bug(pen, int(step), theme)
        case [mood, letter]:
            _runner(pen, mood, letter, theme)
    return pen.frame(SIZE)


def _heart(pen: Pen, ink: Ink, inset: float) -> None:
    pen.oval(ink, 7.5, 9, 5.2 - inset)
    pen.oval(ink, 16.5, 9, 5.2 - inset)
    side, level = 8.4 - 0.75 * inset, 12.5 - 0.65 * inset
    pen.shape(ink, 12 - side, level, 12, 9, 12 + side, level, 12, 21.5 - 1.45 * inset)


def _crown(pen: Pen, theme: Theme) -> None:
    outline = 4.5, 19, 3, 8, 8.5, 13, 12, 5, 15.5, 13, 21, 8, 19.5, 19, 4.5, 19
    pen.shape(theme.runner, *outline)
    pen.line(theme.thread, 1.3, *outline)
    for x, y in (3, 7.5), (12, 4.5), (21, 7.5):
        pen.oval(theme.thread, x, y, 1.8)
    pen.oval(theme.dead, 12, 15.3, 1.6)


def _gem(pen: Pen, theme: Theme) -> None:
    pen.shape(theme.accent, 7.5, 5.5, 16.5, 5.5, 20.5, 10.5, 12, 20, 3.5, 10.5)
    pen.line(theme.floor, 0.6, 3.5, 10.5, 20.5, 10.5)
    pen.line(theme.floor, 0.6, 12, 20, 8.8, 10.5, 12, 5.5, 15.2, 10.5, 12, 20)
    if theme is ARCADE:
        pen.glow(theme.accent)


def _bug(pen: Pen, step: int, theme: Theme) -> None:
    ink = theme.keyword
    for side in -1, 1:
        for leg, y in enumerate((11.5, 14.5, 17.5)):
            swing = 1.3 if (leg + step + (side > 0)) % 2 else -1.3
            knee, foot = (12 + 8.4 * side, y + leg - 2 + swing), (12 + 10 * side, y + leg + swing)
            pen.line(ink, 1.2, 12 + 5 * side, y, *knee, *foot)
        x, y = 12 + 5 * side, 2.8
        pen.line(ink, 1, 12 + 1.8 * side, 8, 12 + 3 * side, 4.8, x, y)
        pen.oval(ink, x, y, 1.3)
    pen.oval(ink, 12, 14, 7, 7.4)
    pen.box(_INK, 8.6, 16.2, 15.4, 19, radius=1.3)
    for side in -1, 1:
        eye = 12 + 2.8 * side
        pen.oval(_WHITE, eye, 12.5, 2.2)
        pen.oval(_INK, eye - 0.3 * side, 12.8, 1.1)
        pen.line(_INK, 1.2, eye + 2 * side, 9.7, eye - 2 * side, 11.4)
        pen.shape(_WHITE, 12 + 0.6 * side, 16.2, 12 + 2.8 * side, 16.2, 12 + 1.7 * side, 18.6)
    if theme is ARCADE:
        pen.glow(ink)


def _star(pen: Pen, theme: Theme) -> None:
    points: list[float] = []
    for tip in range(11):
        angle, reach = tip * math.pi / 5, 5.0 if tip % 2 else 9.6
        points += 12 + reach * math.sin(angle), 12.8 - reach * math.cos(angle)
    pen.shape(theme.path, *points)
    pen.line(theme.path, 1.4, *points)
    pen.line(theme.floor, 1.5, 14, 10, 10.6, 10, 10.6, 15.8)
    pen.line(theme.floor, 1.5, 10.6, 12.9, 13.2, 12.9)
    if theme is ARCADE:
        pen.glow(theme.path)


def _runner(pen: Pen, mood: str, letter: str, theme: Theme) -> None:
    """A ball of thread with a face, which looks where it is going."""
    down, right = OFFSETS[letter]
    rim = blend(theme.runner, (200, 80, 0), 0.7) if theme is ARCADE else _INK
    pen.oval(rim, 12, 12, 9.6)
    pen.oval(theme.runner, 12, 11.8, 8.7)
    for reach in 9, 11.5:
        pen.arc(blend(theme.runner, (230, 110, 0), 0.5), 0.6, 12, 15.6, reach, 238, 302)
    x, y = 12 + 1.5 * right, 11.2 + 1.3 * down
    for eye, outward in (x - 3.1, -1), (x + 3.1, 1):
        if mood == "ouch":
            tip, back = eye - 1.3 * outward, eye + 1.3 * outward
            pen.line(_INK, 1.1, back, y - 1.6, tip, y, back, y + 1.6)
        elif mood == "glad":
            pen.arc(_INK, 1.1, eye, y + 0.9, 2.3, 190, 350)
        else:
            pen.oval(_INK, eye, y, 2.75, 3.05)
            pen.oval(_WHITE, eye, y, 2.35, 2.65)
            pen.oval(_INK, eye + 0.9 * right, y + down, 1.35)
    if mood == "ouch":
        pen.oval(_INK, x, y + 4.4, 1.3)
    elif mood == "glum":
        pen.arc(_INK, 0.9, x, y + 6.9, 2.9, 220, 320)
    elif mood == "glad":
        pen.arc(_INK, 3.3, x, y + 2.5, 3.3, 0, 180)
    else:
        pen.arc(_INK, 0.9, x, y + 2.6, 2.9, 40, 140)
    if theme is ARCADE:
        pen.glow(theme.runner)
