"""A frame of the call tree, on a million calls and on a hundred."""

import random
import statistics
from functools import partial

import pygame

from game import read_mazes
from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.replay.playhead import Playhead
from game.replay.searching import RECURSION
from game.replay.tree.calls import CallIndex
from game.window.panels.panel import PanelOptions
from game.window.panels.tree.panel import TreePanel
from game.window.ui.mouse import Mouse
from game.window.ui.theme import ARCADE
from game.window.ui.widgets import Ui
from tests.bench.measuring import SHAPES, maze_file, seconds, show
from tests.replay.tree.gridless import fib, recorded

_BESIDE_THE_BOARD, _IN_ITS_PLACE = (620, 220), (620, 480)


class _Shown:
    """The tree's panel alone, so that the rest of a frame does not flatter it."""

    def __init__(self, recording, size):
        run_to_end(recording.record())
        self.playhead, self.panel, self.surface = (
            Playhead(recording),
            TreePanel(),
            pygame.Surface(size),
        )
        self.playhead.seek(recording.length)
        self.calls = self.playhead.state.tally.calls
        while self.panel.update(self.playhead):
            pass

    def frames_from(self, share):
        """Jump. Answer what the first frame costs, and what one does as it plays on."""
        first, times = int(share * (self.playhead.length - 6)) + 1, []
        for moment in range(first, first + 6):
            self.playhead.seek(moment)
            times.append(seconds(self._draw, runs=1))
        return times[0], statistics.median(times[1:])

    def _draw(self):
        ui = Ui(self.surface, ARCADE, 1, Mouse())
        self.panel.update(self.playhead)
        self.panel.draw(ui, self.surface.get_rect(), self.playhead, PanelOptions(""))


def _compare(name, large, small):
    shares = [random.Random(seed).random() for seed in range(60)]
    rounds = [(*large.frames_from(share), *small.frames_from(share)) for share in shares]
    jumped, playing, small_jumped, small_playing = map(statistics.median, zip(*rounds, strict=True))
    print(f"{name}: {large.calls:,} calls against {small.calls:,}")
    show("  a playing frame", playing / small_playing, most=1.5, detail=f"{playing * 1000:.2f} ms")
    detail = f"{jumped * 1000:.2f} ms"
    show("  the frame after a jump", jumped / small_jumped, most=1.5, detail=detail)


def frames(folder):
    small_maze = run_to_end(generate(Recipe(seed=1, style="prim", size=(11, 11))))
    small = _Shown(RECURSION.record(small_maze), _BESIDE_THE_BOARD)
    for shape in SHAPES:
        recording = RECURSION.record(read_mazes(str(maze_file(folder, shape, 1001)))[0])
        recorded_in = seconds(partial(run_to_end, recording.record()), runs=1)
        _compare(f"{shape} 1001x1001", _Shown(recording, _BESIDE_THE_BOARD), small)
        indexed_in = seconds(partial(CallIndex(recording).grow_to, recording.length), runs=1)
        show("  indexing, once, against recording", indexed_in / recorded_in)
    _compare("Fibonacci", *(_Shown(recorded(fib, n), _IN_ITS_PLACE) for n in (28, 9)))
