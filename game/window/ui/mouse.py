"""Sends each click, drag and wheel turn to the button or panel that is drawn under the pointer."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame
from pygame import Rect

Pixel = tuple[int, int]

_WOBBLE = 4  # pixels that a click may move and still be a click
_RESTS_AFTER = 2.5  # seconds


class Drag(NamedTuple):
    kind: Literal["press", "move", "release"]
    at: Pixel
    before: Pixel
    button: int
    has_moved: bool


class Spot(NamedTuple):
    rect: Rect  # in pixels
    click: Callable[[], object] | None = None
    drag: Callable[[Drag], None] | None = None
    wheel: Callable[[float], None] | None = None
    name: str = ""


class Mouse:
    def __init__(self) -> None:
        self.at: Pixel = (-1, -1)
        self.spots: list[Spot] = []  # in drawing order
        self.held: Spot | None = None
        self._button = 0
        self._pressed_at = self.at
        self._has_moved = False
        self._still_for = _RESTS_AFTER

    @property
    def is_resting(self) -> bool:
        return self._still_for >= _RESTS_AFTER and not self.held

    def wait(self, seconds: float) -> bool:
        """Add `seconds` to the time that the mouse has been still.

        Return whether the mouse has just been still for long enough to count as resting.
        """
        was_resting = self.is_resting
        self._still_for += seconds
        return self.is_resting and not was_resting

    def handle(self, event: pygame.event.Event) -> None:
        before, self._still_for = self.at, 0
        self.at = getattr(event, "pos", self.at)
        if event.type == pygame.MOUSEWHEEL:
            if (spot := self._spot()) and spot.wheel:
                spot.wheel(event.y)
        elif event.type == pygame.MOUSEMOTION:
            moved = max(abs(a - b) for a, b in zip(self.at, self._pressed_at, strict=True))
            self._has_moved |= moved > _WOBBLE
            self._drag("move", before)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self.let_go()
            self.held, self._button = self._spot(), event.button
            self._pressed_at, self._has_moved = self.at, False
            self._drag("press", self.at)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._button and self.held:
            spot = self.held
            self._drag("release", before)
            self.held = None
            if (
                spot.click
                and event.button == pygame.BUTTON_LEFT
                and spot.rect.collidepoint(self.at)
            ):
                spot.click()

    def let_go(self) -> None:
        """End the current mouse drag early, as if the button had been released."""
        self._has_moved = True
        self._drag("release", self.at)
        self.held = None

    def _spot(self) -> Spot | None:
        return next((s for s in reversed(self.spots) if s.rect.collidepoint(self.at)), None)

    def _drag(self, kind: Literal["press", "move", "release"], before: Pixel) -> None:
        if self.held and self.held.drag:
            self.held.drag(Drag(kind, self.at, before, self._button, self._has_moved))
