"""The other commands."""

import os
import sys

from game.generate.recipe import STYLES
from tests.bench.measuring import game, in_turn, maze_file, process, show

# Users have no NumPy, whose import by pygame would swamp both sides of the comparison.
_TO_FIRST_FRAME = """
import os, sys
sys.modules["numpy"] = None
import pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), os._exit(0))
"""
_MAZELIB = {"backtracker": "BacktrackingGenerator", "prim": "Prims", "wilson": "Wilsons"}


def start_up(folder):
    bare, ours = in_turn(("-c", "pass"), ("-m", "game", "solve", "levels/m1.txt"), runs=20)
    show(
        "solve m1, against python -c pass",
        ours.wall / bare.wall,
        most=7,
        detail=f"{ours.wall:.3f} s",
    )
    empty = "pygame.display.set_mode((1280, 720)); pygame.display.flip()"
    launch = "from game.cli.main import main; main(['m1'])"
    if not _has_display():
        print("There is no display, so the launch is not judged; try under xvfb-run.")
    for on_screen in [True] * _has_display() + [False]:
        commands = (("-c", _TO_FIRST_FRAME + script) for script in (empty, launch))
        bare, ours = in_turn(*commands, runs=20, on_screen=on_screen)
        label = "first frame, against an empty pygame window" if on_screen else "  with no display"
        detail = f"{ours.wall:.3f} s against {bare.wall:.3f} s"
        show(label, ours.wall / bare.wall, most=1 * on_screen, detail=detail)


def _has_display():
    return sys.platform == "darwin" or bool(os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))


def generating(folder):
    for style in STYLES:
        small, large = (
            game("generate", f"--style={style}", f"--size={side}x{side}", "--seed=1", runs=runs)
            for side, runs in ((1001, 3), (3163, 1))
        )
        detail = f"{small.cpu:.2f} s, then {large.cpu:.1f} s"
        show(f"{style}: time for ten times the cells", large.cpu / small.cpu, detail=detail)
        if name := _MAZELIB.get(style):
            script = f"from mazelib.generate.{name} import {name}; {name}(500, 500).generate()"
            other = process("-c", script, runs=1)
            show(
                f"{style}: times as fast as mazelib",
                other.cpu / small.cpu,
                least=8,
                detail=f"{other.cpu:.1f} s",
            )


def everything_else(folder):
    path = maze_file(folder, "perfect", 1001)
    base = game("solve", "--json", path)
    print(f"on 1001x1001, against solve --json ({base.cpu:.2f} s)")
    for label, *arguments in (
        ("the text report", "solve", path),
        ("A*", "solve", "--json", "--algorithm=astar", path),
        ("a student's solver", "solve", "--json", "--solver=levels/lessons/correct.py", path),
        *(
            (f"export {kind}", "export", path, "--force", "-o", folder / f"out.{kind}")
            for kind in ("svg", "png", "gif")
        ),
    ):
        cost = game(*arguments, runs=1)
        show(f"  {label}", cost.cpu / base.cpu, detail=f"{cost.cpu:.1f} s, {cost.megabytes:.0f} MB")
