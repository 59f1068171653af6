"""Plays the sounds. A machine that has no sound stays silent."""

import pygame

from game.maze.bundled import bundled
from game.replay import events as ev
from game.replay.state import State
from game.window.platform.quiet import quiet_stderr
from game.window.ui.sheets import STEP_PITCHES

_SHORTEST_GAP = 45  # milliseconds; any closer and the bleeps become a buzz


class Sound:
    def __init__(self) -> None:
        self.muted = True
        self.available = True
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._last_played = -_SHORTEST_GAP

    def toggle(self) -> None:
        self.muted = not self.muted
        self.play("step-7")

    def play(self, name: str) -> None:
        if self.muted or not self.available:
            return
        try:
            if not pygame.mixer.get_init():
                with quiet_stderr():
                    pygame.mixer.init(buffer=512)
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(
                    bundled("assets") / "sounds" / f"{name}.wav"
                )
            self._sounds[name].play()
        except (pygame.error, NotImplementedError):
            self.available = False

    def play_event(self, state: State) -> None:
        name = sound_for(state)
        if name and pygame.time.get_ticks() - self._last_played >= _SHORTEST_GAP:
            self._last_played = pygame.time.get_ticks()
            self.play(name)


def sound_for(state: State) -> str:
    if state.kind in (ev.OFF_GRID, ev.HIT_WALL, ev.HIT_VISITED):
        return "bump"
    if state.kind in (ev.DEAD_END, ev.UNWIND):
        return "retreat"
    if state.kind in (ev.PROBE, ev.ENQUEUE, ev.PUT, ev.NOTHING):
        return ""
    # The pitch climbs with the depth, by ever smaller steps, so that deep runs stay in range.
    return f"step-{min(STEP_PITCHES - 1, int(2 * state.held**0.5) - 2 * bool(state.held))}"
