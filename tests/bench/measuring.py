"""Timing, and the mazes to time on. Each figure is the best of a few runs."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

from tests.support import ROOT

_GAVE_UP = 3  # the exit status of a peer that finds no path
SHAPES = "perfect", "corridor", "room"

# A child starts with its parent's memory counted as its own, so a small Python starts it.
_LAUNCHER = """
import os, resource, sys, time
resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv.pop(1)),) * 2)
began = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_RDWR, 0) for fd in (0, 1)]
pid = os.posix_spawn(sys.executable, sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(pid, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime,
      time.perf_counter() - began, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def process(*arguments, runs=3, patience=300, on_screen=False):
    """What a whole Python process costs; None if it gives up, or takes over `patience` seconds."""
    # Settings such as PYTHONDONTWRITEBYTECODE would slow both sides in ways that users never see.
    environment = {name: value for name, value in os.environ.items() if "PYTHON" not in name}
    environment["SDL_VIDEODRIVER"] = "dummy"
    if on_screen:
        del environment["SDL_VIDEODRIVER"]
    costs = []
    for _ in range(runs):
        command = [
            sys.executable,
            "-S",
            "-c",
            _LAUNCHER,
            str(patience),
            sys.executable,
            *map(str, arguments),
        ]
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        status, cpu, wall, memory = map(float, done.stdout.split())
        if status == _GAVE_UP or (status < 0 and cpu >= patience / 2):
            return None
        if status not in (0, 1) or "Traceback" in done.stderr:
            raise RuntimeError(f"{arguments} failed: {done.stderr}")
        costs.append(Cost(cpu, wall, memory / (1 << 20 if sys.platform == "darwin" else 1 << 10)))
    return Cost(*map(min, zip(*costs, strict=True)))


def game(*arguments, runs=3):
    return process("-m", "game", *arguments, runs=runs)


def in_turn(*commands, runs=3, **options):
    """Several processes' costs. They take turns, so that a busy machine slows them alike."""
    rounds = [[process(*each, runs=1, **options) for each in commands] for _ in range(runs)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def seconds(function, runs=3):
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        function()
        times.append(time.perf_counter() - began)
    return min(times)


def show(label, ratio=None, *, least=None, most=None, detail=""):
    verdict = ""
    if least or most:
        met = ratio >= least if least else ratio <= most
        goal = f"at least {least:g}" if least else f"at most {most:g}"
        verdict = f"{'ok' if met else 'MISSED'}, {goal}"
    figure = "" if ratio is None else f"{ratio:.3g}"
    print(f"{label:52}{figure:>7}  {verdict:22}{detail}".rstrip(), flush=True)


def maze_file(folder, shape, side):
    path = folder / f"{shape}-{side}.txt"
    if path.exists():
        return path
    if shape == "perfect":
        game(
            "generate",
            "--style=backtracker",
            f"--size={side}x{side}",
            "--seed=1",
            "-o",
            path,
            runs=1,
        )
        return path
    rows = [["#", *"." * (side - 2), "#"] for _ in range(side)]
    rows[0], rows[-1] = ["#"] * side, ["#"] * side
    finish = side - 2, side - 2  # in the room, this corner makes the recursion cover it all
    if shape == "corridor":
        for turn, row in enumerate(range(2, side - 2, 2)):
            rows[row] = ["#"] * side
            rows[row][1 if turn % 2 else side - 2] = "."
            finish = row + 1, side - 2 if turn % 2 else 1
    rows[1][1], rows[finish[0]][finish[1]] = "S", "F"
    path.write_text("".join("".join(row) + "\n" for row in rows))
    return path
