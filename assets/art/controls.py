"""Button frames, and white icons that the window tints."""

from PIL import Image, ImageOps

from assets.art.pen import CLEAR, Pen
from game.window.ui.theme import Theme, blend

SIZE = 96
_W = 255, 255, 255
_MIRRORED = {"last": "first", "forward": "back", "redo": "undo"}
_TURNS = {"N": 0, "W": 90, "S": 180, "E": 270}


def button(name: str, theme: Theme) -> Image.Image:
    """A key cap on a darker lip, onto which it sinks. Only its middle third is stretched."""
    style, state = name.split()
    face, rim = (theme.accent, theme.accent) if style == "lit" else (theme.raised, theme.edge)
    if state == "disabled":
        face, rim = theme.panel, blend(theme.panel, theme.edge, 0.6)
    elif state != "rest":
        face = blend(
            face, theme.text if style == "lit" else theme.accent, 0.4 if style == "lit" else 0.14
        )
        rim = theme.accent
    top = 2 if state == "pressed" else 0
    pen = Pen()
    if state != "disabled":
        pen.box(blend(rim, (0, 0, 0), 0.4), 0, 2, 24, 24, radius=6)
    pen.box(rim, 0, top, 24, top + 22, radius=6)
    pen.box(face, 1, top + 1, 23, top + 21, radius=5)
    return pen.frame(SIZE)


def icon(name: str) -> Image.Image:
    if name in _MIRRORED:
        return ImageOps.mirror(icon(_MIRRORED[name]))
    pen = Pen()
    match name:
        case "first":
            pen.box(_W, 2, 5, 5, 19)
            pen.shape(_W, 5, 12, 14, 5, 14, 19)
            pen.shape(_W, 13, 12, 22, 5, 22, 19)
        case "back":
            pen.line(_W, 3.2, 15.5, 5, 8, 12, 15.5, 19)
        case "play":
            pen.shape(_W, 7, 4, 20, 12, 7, 20)
        case "pause":
            pen.box(_W, 6, 5, 10, 19, radius=1)
            pen.box(_W, 14, 5, 18, 19, radius=1)
        case "minus" | "plus":
            pen.line(_W, 3, 5, 12, 19, 12)
            if name == "plus":
                pen.line(_W, 3, 12, 5, 12, 19)
        case "zoom in" | "zoom out":
            pen.arc(_W, 2.2, 10, 10, 9, 0, 360)
            pen.line(_W, 3, 16.5, 16.5, 21.5, 21.5)
            pen.line(_W, 2, 6.5, 10, 13.5, 10)
            if name == "zoom in":
                pen.line(_W, 2, 10, 6.5, 10, 13.5)
        case "more":
            pen.line(_W, 3, 6, 15, 12, 9, 18, 15)
        case "sound" | "muted":
            pen.shape(_W, 2, 9, 6, 9, 12, 3.5, 12, 20.5, 6, 15, 2, 15)
            if name == "sound":
                pen.arc(_W, 2, 11, 12, 6.5, 315, 45)
                pen.arc(_W, 2, 11, 12, 11, 312, 48)
            else:
                pen.line(_W, 2, 15.5, 9, 21.5, 15)
                pen.line(_W, 2, 21.5, 9, 15.5, 15)
        case "theme":
            pen.arc(_W, 2.2, 12, 12, 10, 0, 360)
            pen.arc(_W, 10, 12, 12, 10, 90, 270)
        case "fit":
            for x, y, dx, dy in (4, 4, 5, 5), (20, 4, -5, 5), (4, 20, 5, -5), (20, 20, -5, -5):
                pen.line(_W, 2.4, x + dx, y, x, y, x, y + dy)
        case "follow":
            pen.line(_W, 2.2, 12, 2, 12, 22)
            pen.line(_W, 2.2, 2, 12, 22, 12)
            pen.oval(_W, 12, 12, 8)
            pen.oval(CLEAR, 12, 12, 5.8)
            pen.oval(_W, 12, 12, 2.6)
        case "undo":
            pen.arc(_W, 2.8, 14, 14, 7, 270, 90)
            pen.line(_W, 2.8, 7, 8.4, 14, 8.4)
            pen.line(_W, 2.8, 9, 19.6, 14, 19.6)
            pen.shape(_W, 2, 8.4, 9, 3, 9, 13.8)
        case "ticked" | "unticked":
            pen.box(_W, 2, 2, 22, 22, radius=4)
            if name == "ticked":
                pen.line(CLEAR, 3, 6.5, 12.5, 10.5, 16.5, 17.5, 7.5)
            else:
                pen.box(CLEAR, 4.2, 4.2, 19.8, 19.8, radius=2)
        case "chosen" | "unchosen":
            pen.arc(_W, 2.2, 12, 12, 10.5, 0, 360)
            if name == "chosen":
                pen.oval(_W, 12, 12, 5.5)
        case "close":
            pen.line(_W, 3, 6, 6, 18, 18)
            pen.line(_W, 3, 18, 6, 6, 18)
        case letter:
            pen.line(_W, 3.2, 12, 20, 12, 5)
            pen.line(_W, 3.2, 5.5, 11, 12, 4.5, 18.5, 11)
            return pen.frame(SIZE).rotate(_TURNS[letter])
    return pen.frame(SIZE)
