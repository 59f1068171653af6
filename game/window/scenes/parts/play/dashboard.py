"""The bar above the maze: the score, the order of directions, the stage and the lives."""

from pygame import Rect

from game.maze.directions import NAMES
from game.window.arcade.game import LIVES, STREAK_A_LEVEL, TOP_MULTIPLIER, Game, Phase
from game.window.arcade.walk import Way
from game.window.ui.canvas import cut
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

DASHBOARD_HEIGHT = 56
_ROOMY = 940  # a narrower bar goes without the best score, and has smaller figures


def draw_dashboard(ui: Ui, bar: Rect, game: Game, best: int) -> None:
    theme, is_roomy = ui.theme, bar.width >= _ROOMY
    dot = 3.8 if bar.width > 1150 else 2.8 if is_roomy else 2
    order = Rect(0, bar.top, min(440, bar.width * 0.36), bar.height)
    order.centerx = bar.centerx
    _draw_order(ui, order, game)

    score_width = int(7 * dot * 6) + 16
    is_record = 0 < best < game.score
    name, ink = ("NEW RECORD", theme.path) if is_record else ("SCORE", theme.text)
    _draw_figure(ui, cut(bar, "left", score_width).move(6, 0), name, f"{game.score:06}", dot, ink)
    _draw_multiplier(ui, cut(bar, "left", 76), game, dot)
    if is_roomy:
        _draw_figure(ui, bar, "BEST", str(max(best, game.score)), 2, theme.faint)

    for life in reversed(range(LIVES)):
        heart = cut(bar, "right", int(9 * dot) + 4, 0)
        ui.piece("life" if life < game.lives else "lost life", heart.center, heart.width)
    stage = cut(bar, "right", int(14 * dot) + 30, 0)
    _draw_figure(ui, stage, "STAGE", str(game.stage.number), dot, theme.text)
    stack = cut(bar, "right", int(21 * dot) + 14)
    _draw_figure(ui, stack, "STACK", str(len(game.stage.playhead.state.stack)), dot, theme.thread)


def _draw_figure(ui: Ui, rect: Rect, name: str, figure: str, dot: float, ink: Colour) -> None:
    ui.text(name, (rect.left, rect.top + 8), 12, ui.theme.faint)
    ui.lettering(figure, (rect.left, rect.top + 35), dot, ink)


def _draw_multiplier(ui: Ui, rect: Rect, game: Game, dot: float) -> None:
    """Beside it, a pip for each right decision toward the next."""
    _draw_figure(ui, rect, "STREAK", f"*{game.multiplier}", dot, ui.theme.thread)
    lit = STREAK_A_LEVEL if game.multiplier == TOP_MULTIPLIER else game.streak % STREAK_A_LEVEL
    for pip in range(STREAK_A_LEVEL):
        box = Rect(rect.left + 14 * dot + 4, rect.top + 44 - 8 * pip, 11, 6)
        ui.box(box, ui.theme.thread if pip < lit else ui.theme.edge, 1, outline=pip >= lit)


def _draw_order(ui: Ui, rect: Rect, game: Game) -> None:
    """At times it also says what a call in each direction would find, and lights the right one."""
    theme, walk, order = ui.theme, game.walk, game.stage.order
    explains = game.shows_ways
    is_news = game.phase is Phase.COUNTDOWN
    width = rect.width // len(order)
    for rank, letter in enumerate(order, 1):
        chip = cut(rect, "left", width - 4, 4).inflate(0, -2)
        way = walk.way(letter) if explains else None
        is_lit = explains and letter == walk.next_move.letter
        ui.box(chip, theme.accent if is_lit else theme.panel, 8)
        ui.box(chip, theme.accent if is_news or is_lit else theme.edge, 8, outline=1 + 2 * is_news)
        ink = theme.on_accent if is_lit else theme.text if way in (None, Way.OPEN) else theme.faint
        ui.lettering(str(rank), (chip.centerx - 14, chip.top + 20), 2, ink, "center")
        ui.icon(letter, (chip.centerx + 10, chip.top + 20), 28, ink)
        ui.text(
            way.value if way else NAMES[letter], (chip.centerx, chip.bottom - 11), 12, ink, "center"
        )
