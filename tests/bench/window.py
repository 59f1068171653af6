"""The window at 1280x720, drawn in memory, and the traces behind it."""

import gc
import random
import statistics
import time
from functools import partial

import pygame

from game import MazeSolver, read_mazes
from game.jobs import run_to_end
from game.memory import collector_paused
from game.replay.playhead import Playhead
from game.replay.searching import RECURSION
from game.window.app import FRAMES_A_SECOND
from tests.bench.measuring import SHAPES, maze_file, seconds, show
from tests.window.user import User, key_events


def _frame_times(user, count, each=lambda: None):
    times = []
    for _ in range(count):
        each()
        times.append(seconds(partial(user.app.tick, 1 / 60), runs=1))
    return times


def _playing(name, *keys):
    """A third of the way in, at the maze's own starting speed, once the search has run ahead."""
    user = User(name)
    user.press(*keys, "Enter")
    recording = []
    while user.context.scene.is_recording:
        recording += _frame_times(user, 1)
    user.playback.jump(user.playback.run.length // 3)
    user.press("Space")
    return user, recording


def _frames_in_turn(*users):
    """Taking turns, so that a busy machine slows them alike."""
    rounds = [[statistics.median(_frame_times(user, 10)) for user in users] for _ in range(30)]
    return map(statistics.median, zip(*rounds, strict=True))


def _rectangle_per_cell(maze):
    surface = pygame.display.get_surface()
    for row, line in enumerate(maze.grid):
        for col, symbol in enumerate(line):
            colour = (60, 110, 255) if symbol == "#" else (0, 0, 0)
            pygame.draw.rect(surface, colour, (col * 0.7, row * 0.7, 1, 1))


def frames(folder):
    path = str(maze_file(folder, "perfect", 1001))
    (m1, _), (huge, recording), (racing, _) = _playing("m1"), _playing(path), _playing(path, "A")
    others = [_playing(str(maze_file(folder, shape, 1001)))[0] for shape in SHAPES[1:]]
    small, race, large, *rest = _frames_in_turn(m1, racing, huge, *others)
    for shape, frame in zip(SHAPES, (large, *rest), strict=True):
        label = f"a playing frame: {shape} 1001x1001 against m1"
        show(label, frame / small, most=1.3, detail=f"{frame * 1000:.1f} ms")
    naive = seconds(partial(_rectangle_per_cell, read_mazes(path)[0]))
    show("the first, against a rectangle per cell", large / naive, most=1 / 50)
    show("a frame while the search runs ahead, against m1", statistics.median(recording) / small)
    show("a frame of a race, against m1", race / small)

    user = User(path)
    user.press("E")
    user.mouse_down((600, 300))
    times = _frame_times(user, 100, lambda: user.post_motion((random.randrange(400, 800), 300)))
    show("a frame of a stroke in the editor, against m1", statistics.median(times) / small)

    user = User("m1")
    pygame.time.set_timer(pygame.QUIT, 3000, 1)
    began = time.process_time()
    user.app.run()
    show("an idle window, in % of a core", (time.process_time() - began) / 3 * 100, most=2)


def stalls(folder):
    """The real loop's longest frame, in CPU time, through Solve, Reset and Solve again."""
    for shape in SHAPES:
        user, times = User(str(maze_file(folder, shape, 1001))), []
        script, tick = _solving_twice(user), user.app.tick

        def timed_tick(seconds, script=script, tick=tick, times=times):
            next(script, None)
            began = time.thread_time()
            tick(seconds)
            times.append(time.thread_time() - began)

        gc.collect()
        gc.freeze()  # as the command line does, once it has imported everything
        user.app.tick = timed_tick
        user.app.run()
        gc.unfreeze()
        slowest, normal = max(times), statistics.median(times[-50:])
        detail = f"{slowest * 1000:.0f} ms against {normal * 1000:.1f} ms"
        show(
            f"{shape}: the slowest frame, against a playing one",
            slowest / normal,
            most=15,
            detail=detail,
        )


def _solving_twice(user):
    """Yields once a frame."""
    for key in "Enter", "R", "Enter":
        for event in key_events(key):
            pygame.event.post(event)
        yield
        while user.context.scene.is_recording or user.context.tasks.is_busy:
            yield
        yield from range(120)
    user.context.running = False


def timelines(folder):
    for shape in SHAPES:
        user = User(str(maze_file(folder, shape, 1001)))
        searching = seconds(MazeSolver(user.context.document.maze).solve)
        waiting = seconds(partial(_solve_until_recorded, user), runs=1)
        label = f"{shape} 1001x1001, Solve to timeline, against solve()"
        show(label, waiting / searching, detail=f"{waiting:.1f} s")


def _solve_until_recorded(user):
    clock = pygame.time.Clock()
    with collector_paused():
        user.press("Enter")
        while user.context.scene.is_recording:
            user.app.tick(clock.tick(FRAMES_A_SECOND) / 1000)


def traces(folder):
    for shape in SHAPES:
        [maze] = read_mazes(str(maze_file(folder, shape, 1001)))
        searching = seconds(MazeSolver(maze).solve)
        playhead = Playhead(trace := RECURSION.record(maze))
        recording = seconds(lambda trace=trace: run_to_end(trace.record()), runs=1)
        chance = random.Random(1)
        moments = [chance.randrange(trace.length) for _ in range(40)]
        # Going to the beginning first means that no jump can start from where the last ended.
        slowest = max(min(_jump(playhead, moment) for _ in range(2)) for moment in moments)
        print(f"{shape} 1001x1001, {trace.length:,} events")
        show(
            "  the slowest jump, against the bare search",
            slowest / searching,
            most=1 / 20,
            detail=f"{slowest * 1000:.0f} ms",
        )
        show("  bytes an event, snapshots included", trace.nbytes / trace.length, most=8)
        show(
            "  recording, against the bare search",
            recording / searching,
            detail=f"{recording:.1f} s",
        )


def _jump(playhead, moment):
    playhead.seek(0)
    return seconds(partial(playhead.seek, moment), runs=1)
