"""The game's gauges: the bar of figures above the maze, and the stack's tower beside it."""

from pygame import Rect

from game.window.arcade.game import LAST_FRAMES, LIVES, Game
from game.window.ui.canvas import cut
from game.window.ui.theme import Colour, blend
from game.window.ui.widgets import Ui

DASHBOARD_HEIGHT, TOWER_WIDTH = 56, 84


def draw_dashboard(ui: Ui, bar: Rect, game: Game, best: int) -> None:
    theme, dot = ui.theme, 3.8 if bar.width > 1150 else 2.8
    bar = bar.inflate(-12, 0)
    for life in reversed(range(LIVES)):
        heart = cut(bar, "right", int(9 * dot) + 4, 0)
        ui.piece("life" if life < game.lives else "lost life", heart.center, heart.width)
    is_record = 0 < best < game.score
    figures: list[tuple[str, object, Colour, float]] = [  # the last is its share of the bar
        ("NEW RECORD" if is_record else "SCORE", f"{game.score:06}", theme.text, 0.26),
        ("BEST", max(best, game.score), theme.path if is_record else theme.faint, 0.26),
        ("YOUR CALLS", game.walk.calls, theme.path if game.under_par >= 0 else theme.dead, 0.16),
        ("PAR", game.stage.par, theme.accent, 0.18),
        ("STAGE", game.stage.number, theme.text, 0.14),
    ]
    width = bar.width
    for name, figure, ink, share in figures:
        room = cut(bar, "left", int(share * width), 0)
        ui.text(name, (room.left, room.top + 8), 12, theme.faint)
        ui.lettering(str(figure), (room.left, room.top + 35), dot, ink)


def draw_tower(ui: Ui, rect: Rect, game: Game) -> None:
    """Draw the call stack as a tower, with one brick for each call.

    If the stack overflows, the extra brick is drawn above the line that marks the limit.
    """
    theme, limit, frames = ui.theme, game.stage.stack_limit, len(game.walk.thread)
    left = max(0, game.walk.frames_left)
    alarm = theme.dead if left < LAST_FRAMES else theme.text
    ui.panel(rect)
    rect = rect.inflate(-16, -12)
    ui.text("STACK", cut(rect, "bottom", 16, 4).center, 12, theme.faint, "center")
    ui.lettering(str(left), cut(rect, "top", 28, 0).center, 3, alarm, "center")
    ui.text("LEFT", cut(rect, "top", 14, 4).center, 12, theme.faint, "center")
    pitch = rect.height / (limit + 2)
    for frame in range(max(limit, frames)):
        top = rect.bottom - (frame + 1 + (frame == limit)) * pitch
        brick = Rect(rect.left + 4, top, rect.width - 8, max(2, pitch - 2))
        ink = theme.dead if frame >= limit - LAST_FRAMES else theme.thread
        if game.has_returned_true(frame):
            ink = theme.path
        elif frame <= game.bug_depth:
            ink = theme.keyword
        ui.box(brick, ink if frame < frames else blend(theme.panel, ink, 0.18), 2)
    ui.box(Rect(rect.left, rect.bottom - (limit + 0.7) * pitch, rect.width, 3), theme.dead)
