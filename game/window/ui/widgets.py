"""Draws buttons and menu rows, and records where each one is so that it can be clicked."""

from pygame import Rect, Surface

from game.window.ui import sprites
from game.window.ui.canvas import Canvas
from game.window.ui.commands import Command
from game.window.ui.mouse import Mouse, Pixel, Spot
from game.window.ui.theme import Colour, Theme, blend

BAR_HEIGHT = 38  # of the bottom row of buttons


class Ui(Canvas):
    """The canvas for one frame, which can also draw buttons and menu rows.

    If `mouse` is None, as in an export, nothing can be clicked.
    """

    def __init__(self, surface: Surface, theme: Theme, scale: float, mouse: Mouse | None = None):
        super().__init__(surface, theme, scale)
        self.mouse = mouse
        self.tip: tuple[Rect, str] | None = None

    def listen(self, spot: Spot) -> None:
        if self.mouse:
            self.mouse.spots.append(spot)

    def pointer_in(self, pixels: Rect) -> Pixel | None:
        return self.mouse.at if self.mouse and pixels.collidepoint(self.mouse.at) else None

    def button(self, rect: Rect, command: Command, words: str = "", lit: bool = False) -> None:
        face, ink = self._key_cap(rect, command, lit)
        self.text(words or command.label, face.center, 13, ink, "center", rect.width - 4)
        if words or command.keys:
            self._offer_tip(rect, command)

    def quiet_button(self, rect: Rect, command: Command, words: str) -> None:
        """Draw a flat button, for a panel's title bar."""
        state, theme = self._state(rect, command), self.theme
        is_live = state in ("hover", "pressed")
        if is_live or command.on:
            self.box(rect, theme.raised, 5)
        self.box(rect, theme.accent if is_live else blend(theme.panel, theme.edge, 0.7), 5, 1)
        ink = theme.accent if command.on else theme.text if is_live else theme.faint
        if state == "disabled":
            ink = blend(theme.faint, theme.panel, 0.45)
        self.text(words, rect.center, 12, ink, "center", rect.width - 4)
        self._offer_tip(rect, command)

    def arcade_button(self, rect: Rect, command: Command, words: str, lit: bool = False) -> None:
        face, ink = self._key_cap(rect, command, lit)
        self.lettering(words, face.center, 1.9, ink, "center")
        self._offer_tip(rect, command)

    def icon_button(self, rect: Rect, command: Command, icon: str) -> None:
        face, ink = self._key_cap(rect, command, False)
        self.icon(icon, face.center, min(18, rect.height - 10), ink)
        self._offer_tip(rect, command)

    def row(self, rect: Rect, command: Command) -> None:
        """Draw a line of a menu: a tick box if it is a toggle, its label, and its key."""
        if self._state(rect, command) in ("hover", "pressed"):
            self.box(rect, self.theme.raised, 5)
        ink = self.theme.text if command.enabled else blend(self.theme.faint, self.theme.panel, 0.3)
        left, right = rect.left + 5, rect.right - 5.0
        if command.keys:
            at = right, rect.centery
            right -= 6 + self.text(command.keys[0], at, 12, self.theme.accent, "midright")
        if command.on is not None:
            box = ("" if command.on else "un") + ("chosen" if command.is_choice else "ticked")
            self.icon(box, (left + 8, rect.centery), 16, self.theme.accent if command.on else ink)
            left += 21
        self.text(command.label, (left, rect.centery), 13, ink, width=right - left + 5)

    def progress(self, rect: Rect, share: float) -> None:
        self.box(rect, self.theme.edge, 3)
        self.box(
            Rect(rect.topleft, (rect.width * min(1, share), rect.height)), self.theme.accent, 3
        )

    def draw_tip(self) -> None:
        """Draw the name and the key of the button under the mouse, next to that button."""
        if self.tip:
            owner, words = self.tip
            rect = Rect(0, 0, len(words) * self.advance(13) + 16, 24)
            rect.midbottom = owner.centerx, owner.top - 4
            if rect.top < 0:
                rect.top = owner.bottom + 4
            rect.clamp_ip(self.area)
            self.box(rect, self.theme.text, 5)
            self.text(words, rect.center, 13, self.theme.ground, "center")

    def _state(self, rect: Rect, command: Command) -> str:
        pixels = self.on_screen(rect)
        self.listen(Spot(pixels, command.action if command.enabled else None, name=command.label))
        if not command.enabled:
            return "disabled"
        if not (self.mouse and self.pointer_in(pixels)):
            return "rest"
        if not self.mouse.held:
            return "hover"
        return "pressed" if self.mouse.held.rect == pixels else "rest"

    def _key_cap(self, rect: Rect, command: Command, lit: bool) -> tuple[Rect, Colour]:
        """Draw a button's background, and return the rectangle and the colour for its label.

        `lit` highlights the one button that Enter presses.
        """
        state, theme = self._state(rect, command), self.theme
        pixels = self.on_screen(rect)
        frame = f"{'lit' if lit else 'plain'} {state}"
        self.surface.blit(sprites.button(frame, pixels.size, self.pixels(9), theme), pixels)
        ink = theme.on_accent if lit else theme.accent if command.on else theme.text
        if command.on:
            self.box(rect, theme.accent, 7, outline=2)
        if state == "disabled":
            ink = blend(theme.faint, theme.panel, 0.3)
        return rect.move(0, 1 if state == "pressed" else -1), ink

    def _offer_tip(self, rect: Rect, command: Command) -> None:
        if self.mouse and not self.mouse.held and self.pointer_in(self.on_screen(rect)):
            self.tip = rect, command.label + (f"  [{command.keys[0]}]" if command.keys else "")
