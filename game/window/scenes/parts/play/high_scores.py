"""Draws the table of high scores."""

from collections.abc import Sequence

from pygame import Rect

from game.window.document.remembered import HighScore
from game.window.document.remembered.store import MOST_HIGH_SCORES
from game.window.ui.canvas import cut
from game.window.ui.widgets import Ui

TABLE_WIDTH = 330
INITIALS = 3


def rank_for(points: int, scores: Sequence[HighScore]) -> int | None:
    """Find a score's rank in the table, from 0, or None. A tie goes to the earlier score."""
    rank = sum(score.points >= points for score in scores)
    return rank if points and rank < MOST_HIGH_SCORES else None


def draw_table(
    ui: Ui,
    rect: Rect,
    scores: Sequence[HighScore],
    lit: int | None = None,
    title: str = "High scores",
) -> None:
    theme = ui.theme
    ui.panel(rect)
    inside = rect.inflate(-20, -16)
    ui.lettering(title, cut(inside, "top", 34, 0).center, 2.8, theme.accent, "center")
    heads = cut(inside, "top", 20, 0)
    name_at, points_at, stage_at = heads.left + 52, heads.right - 68, heads.right - 10
    ui.text("NAME", (name_at, heads.centery), 12, theme.faint)
    ui.text("SCORE", (points_at, heads.centery), 12, theme.faint, "midright")
    ui.text("STAGE", (stage_at, heads.centery), 12, theme.faint, "midright")
    pitch = inside.height // MOST_HIGH_SCORES
    for rank in range(MOST_HIGH_SCORES):
        row = cut(inside, "top", pitch, 0)
        ink = theme.faint if rank >= len(scores) else theme.text if rank else theme.thread
        if rank == lit:
            ui.box(row, theme.raised, 6)
            ui.box(row, theme.path, 6, outline=2)
            ink = theme.path
        if scores and not rank:
            ui.piece("crown", (row.left + 26, row.centery), min(26, pitch))
        else:
            ui.lettering(str(rank + 1), (row.left + 34, row.centery), 2, ink, "midright")
        if rank >= len(scores):
            ui.lettering("-" * INITIALS, (name_at, row.centery), 2, ink)
            continue
        score = scores[rank]
        ui.lettering(score.name.ljust(INITIALS, "-")[:INITIALS], (name_at, row.centery), 2, ink)
        ui.lettering(str(score.points), (points_at, row.centery), 2, ink, "midright")
        ui.lettering(str(score.stage), (stage_at, row.centery), 2, ink, "midright")
