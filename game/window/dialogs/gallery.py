"""A dialog's grid of cards to choose from, under tabs. A card has a maze, a title and some text."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from pygame import Rect, Surface

from game.maze.lattice import Lattice
from game.maze.model import Maze
from game.window.board.contents import BoardContents, Runner
from game.window.board.view import View
from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command
from game.window.ui.dialog import Choose
from game.window.ui.mouse import Spot
from game.window.ui.scrolling import Scrolling
from game.window.ui.theme import Theme
from game.window.ui.widgets import Ui

_CARD_WIDTH, _CARD_HEIGHT, _TABS = 320, 112, 30
_ACROSS, _DOWN = 3, 4
_SCALE = 0.4  # of a thumbnail; the board then uses its sprites even for tiles of 4 pixels


@dataclass(frozen=True)
class Card:
    title: str
    line: str
    maze: Maze
    open: Callable[[], object]
    done: bool = False
    continues: bool = False  # the user stopped here last time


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
            for index in range(len(cards))[number * _ACROSS :][:_ACROSS]:
                frame = cut(row, "left", width).inflate(0, -GAP)
                _draw_card(ui, frame, cards[index], index == self._chosen, choose)

    def _show(self, tab: str) -> None:
        self._tab, self._scrolling = tab, Scrolling()
        self._chosen = next((n for n, card in enumerate(self._tabs[tab]) if card.continues), None)
        self._scrolling.show((self._chosen or 0) // _ACROSS)


def _draw_card(ui: Ui, rect: Rect, card: Card, is_chosen: bool, choose: Choose) -> None:
    theme, pixels = ui.theme, ui.on_screen(rect)
    ui.listen(Spot(pixels, partial(choose, Command(card.title, card.open)), name=card.title))
    is_lit = is_chosen or bool(ui.pointer_in(pixels))
    ui.box(rect, theme.accent if is_lit else theme.edge, 8, outline=1 + is_lit)
    inside = rect.inflate(-14, -10)
    picture = cut(inside, "left", inside.width * 3 // 8, 8)
    ui.image(_thumbnail(card.maze, ui.on_screen(picture).size, theme), picture.center)
    if card.done:
        ui.icon("ticked", cut(inside, "right", 16, 2).move(0, 9).midtop, 16, theme.path)
    titles = ui.wrap(card.title, inside.width, 14)[:2]
    for line in titles:
        ui.text(line, cut(inside, "top", 18, 0).midleft, 14)
    if card.continues:
        resume = Command("Continue", partial(choose, Command(card.title, card.open)))
        ui.button(cut(inside, "bottom", 26, 6), resume, lit=is_chosen)
    inside.height = min(inside.height, 15 * len(ui.wrap(card.line, inside.width, 12)) + 6)
    ui.paragraph(card.line, inside, 12, theme.faint)


@lru_cache(64)
def _thumbnail(maze: Maze, room: tuple[int, int], theme: Theme) -> Surface:
    """Draw a small picture of a maze, with the same code that draws the full-size one."""
    image, view, lattice = Surface(room), View(least_piece=25), Lattice(maze.rows, maze.cols)
    image.fill(theme.panel)
    view.camera.aim(image.get_rect().inflate(-6, -6), maze.rows, maze.cols, _SCALE)
    tiles, runner = lattice.tiles(maze.grid), Runner(*maze.start)
    contents = BoardContents(lattice, tiles, maze.start, maze.finish, runner=runner)
    view.draw(Ui(image, theme, _SCALE), contents)
    return image
