"""Short bleeps. Steps climb a pentatonic scale, so that any run of them makes a tune."""

import math
import struct
import wave
from pathlib import Path

from game.window.ui.sheets import STEP_PITCHES

RATE = 22050
_PENTATONIC = 0, 2, 4, 7, 9


def compose(folder: Path) -> None:
    for number in range(STEP_PITCHES):
        octave, degree = divmod(number, len(_PENTATONIC))
        note = 12 * octave + _PENTATONIC[degree]
        _save(folder / f"step-{number}.wav", _tone(note, note, 0.07))
    _save(folder / "bump.wav", _tone(-10, -22, 0.06))
    _save(folder / "retreat.wav", _tone(7, -3, 0.1))
    _save(folder / "warning.wav", _tone(30, 30, 0.08) * 2)
    _save(folder / "gem.wav", _tone(-5, 26, 0.16) + _tune(0.05, 24, 28, 31))
    _save(folder / "hurt.wav", _tone(6, -18, 0.3))
    _save(folder / "win.wav", _tune(0.09, 12, 16, 19, 24, 19) + _tone(24, 24, 0.35))
    climb = _tune(0.08, 12, 16, 19, 14, 17, 21, 16, 19, 23, 24, 19, 24)
    _save(folder / "record.wav", climb + _tone(28, 28, 0.5))
    _save(folder / "lose.wav", _tone(3, 2, 0.16) + _tone(0, -1, 0.16) + _tone(-3, -9, 0.35))


def _tune(seconds_each: float, *notes: int) -> list[float]:
    return [sample for note in notes for sample in _tone(note, note, seconds_each)]


def _tone(first: float, last: float, seconds: float) -> list[float]:
    """A soft square wave that slides between two notes, in semitones above middle C."""
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for number in range(count):
        share = number / count
        phase += 2 * math.pi * 261.63 * 2 ** ((first + (last - first) * share) / 12) / RATE
        loudness = min(1, number / 60) * (1 - share) ** 1.5
        samples.append(loudness * (math.sin(phase) + math.sin(3 * phase) / 3))
    return samples


def _save(path: Path, samples: list[float]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(int(s * 7000) for s in samples)))
