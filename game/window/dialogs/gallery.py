"""Cards under tabs. Each card has a thumbnail of its maze, a title and a line."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from game.maze.model import PASSAGE, WALL, Maze
from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command
from game.window.ui.dialog import Choose
from game.window.ui.mouse import Spot
from game.window.ui.scrolling import Scrolling
from game.window.ui.theme import Theme, blend
from game.window.ui.widgets import Ui

_CARD_WIDTH, _CARD_HEIGHT, _TABS = 320, 112, 30
_ACROSS, _DOWN = 3, 4


@dataclass(frozen=True)
class Card:
    title: str
    line: str
    maze: Maze
    open: Callable[[], object]
    done: bool = False


class Gallery:
    size = _ACROSS * _CARD_WIDTH, _DOWN * _CARD_HEIGHT + _TABS + GAP

    def __init__(self, tabs: dict[str, list[Card]]) -> None:
        self._tabs = tabs
        self._chosen: int | None = None
        self._show(next(iter(tabs)))

    def press(self, key: str, choose: Choose) -> bool:
        cards, names = self._tabs[self._tab], list(self._tabs)
        moves = {"Left": -1, "Right": 1, "Up": -_ACROSS, "Down": _ACROSS}
        if key in moves:
            wanted = 0 if self._chosen is None else self._chosen + moves[key]
            self._chosen = max(0, min(wanted, len(cards) - 1))
            self._scrolling.show(self._chosen // _ACROSS)
        elif key == "Tab":
            self._show(names[(names.index(self._tab) + 1) % len(names)])
        elif key == "Enter" and self._chosen is not None:
            choose(Command(key, cards[self._chosen].open))
        else:
            return False
        return True

    def draw(self, ui: Ui, rect: Rect, choose: Choose) -> None:
        bar, cards = cut(rect, "top", _TABS), self._tabs[self._tab]
        for name in self._tabs:
            tab = Command(name, partial(self._show, name), on=name == self._tab)
            ui.button(cut(bar, "left", 140, 4), tab)
        pitch, count = rect.height // _DOWN, -(-len(cards) // _ACROSS)
        for number, row in self._scrolling.rows(ui, rect, count, pitch):
            width = (row.width + GAP) // _ACROSS - GAP
            for place in range(len(cards))[number * _ACROSS :][:_ACROSS]:
                frame = cut(row, "left", width).inflate(0, -GAP)
                _draw_card(ui, frame, cards[place], place == self._chosen, choose)

    def _show(self, tab: str) -> None:
        self._tab, self._chosen, self._scrolling = tab, None, Scrolling()


def _draw_card(ui: Ui, rect: Rect, card: Card, is_chosen: bool, choose: Choose) -> None:
    theme, pixels = ui.theme, ui.on_screen(rect)
    ui.listen(Spot(pixels, partial(choose, Command(card.title, card.open)), name=card.title))
    is_lit = is_chosen or bool(ui.pointer_in(pixels))
    ui.box(rect, theme.raised if is_lit else theme.panel, 8)
    ui.box(rect, theme.accent if is_lit else theme.edge, 8, outline=1 + is_lit)
    inside = rect.inflate(-16, -14)
    picture = cut(inside, "left", inside.width // 3, 10)
    ui.place(_thumbnail(card.maze, ui.on_screen(picture).size, theme), picture.center)
    if card.done:
        ui.icon("ticked", cut(inside, "right", 16, 2).move(0, 9).midtop, 16, theme.path)
    titles = ui.wrap(card.title, inside.width, 14)[:2]
    for line in titles:
        ui.text(line, cut(inside, "top", 18, 0).midleft, 14)
    inside.height = min(inside.height, 15 * len(ui.wrap(card.line, inside.width, 12)) + 6)
    ui.paragraph(card.line, inside, 12, theme.faint)


@lru_cache(64)
def _thumbnail(maze: Maze, room: tuple[int, int], theme: Theme) -> Surface:
    """A pixel a cell, scaled: by a whole number if it can be, so that the walls stay even."""
    cells = pygame.image.frombytes("".join(maze.grid).encode(), (maze.cols, maze.rows), "P")
    cells.set_palette_at(ord(WALL), blend(theme.wall_inside, theme.wall, 0.75))
    cells.set_palette_at(ord(PASSAGE), theme.floor)
    image = Surface(cells.get_size(), depth=32)
    image.blit(cells, (0, 0))
    tile = min(room[0] / maze.cols, room[1] / maze.rows)
    if tile >= 1:
        tile = int(tile)
        image = pygame.transform.scale_by(image, tile)
    else:
        size = max(1, int(tile * maze.cols)), max(1, int(tile * maze.rows))
        image = pygame.transform.smoothscale(image, size)
    pygame.draw.rect(image, theme.wall, image.get_rect(), 1)
    for (row, col), colour in (maze.start, theme.thread), (maze.finish, theme.path):
        middle = (col + 0.5) * tile, (row + 0.5) * tile
        radius = max(3, tile / 2)
        pygame.draw.circle(image, theme.floor, middle, radius + 1)
        pygame.draw.circle(image, colour, middle, radius)
    return image
