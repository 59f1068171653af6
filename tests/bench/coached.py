"""A student's program in the window: from a save to its picture, and the longest frame."""

import statistics
import time
from contextlib import chdir

from game.coach.running.program import Program
from game.memory import collector_paused
from game.window.document.student import Student
from tests.bench.measuring import maze_file, process, show
from tests.window.scenes.programs import OWN
from tests.window.user import User

_FRAME = 1 / 60
_READS_A_MAZE = """\
import sys
sys.setrecursionlimit(10**6)
maze = [list(line) for line in open({path!r}).read().split()]
def walk(row, col):
    if maze[row][col] in "#v":
        return False
    if maze[row][col] == "F":
        return True
    maze[row][col] = "v"
    return walk(row - 1, col) or walk(row + 1, col) or walk(row, col + 1) or walk(row, col - 1)
print(walk(*next((r, line.index("S")) for r, line in enumerate(maze) if "S" in line)))
"""


def _frames_until(user, condition):
    """The CPU time of each, at the pace of the real loop."""
    times = []
    while not condition():
        began, cpu = time.perf_counter(), time.thread_time()
        user.wait()
        times.append(time.thread_time() - cpu)
        time.sleep(max(0, began + _FRAME - time.perf_counter()))
    return times


def _watching(file, text):
    file.write_text(text)
    user = User(student=Student(Program.find(str(file))))
    scene = user.context.scene
    return user, _frames_until(user, lambda: scene.run and scene.supervisor.live.is_done)


def saving(folder):
    file, ratios = folder / "rat.py", []
    with chdir(folder):
        user, _ = _watching(file, OWN)
        scene = user.context.scene
        for number in range(1, 10):
            bare, before = process("-c", "pass").wall, scene.run
            began = time.perf_counter()
            file.write_text(OWN + "\n" * number)
            _frames_until(user, lambda before=before: scene.run is not before)
            ratios.append(((took := time.perf_counter() - began) / bare, took))
        ratio, took = statistics.median_low(ratios)
        show(
            "from a save to its picture, against a bare Python",
            ratio,
            most=20,
            detail=f"{took:.2f} s",
        )

        text = _READS_A_MAZE.format(path=str(maze_file(folder, "perfect", 501)))
        with collector_paused():  # as the real loop has it while a program runs
            user, frames = _watching(folder / "large.py", text)
        detail = f"{max(frames) * 1000:.0f} ms, with {user.context.scene.run.calls:,} calls"
        show("the longest frame while it runs, against 1/60 s", max(frames) / _FRAME, detail=detail)
