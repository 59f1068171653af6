import subprocess
import sys

import pygame
import pytest

from game import MazeSolver
from game.cli.report import brief_report
from game.replay import events as ev
from game.window.panels.captions import caption
from game.window.panels.playback import TOP_SPEED
from game.window.platform.sound import sound_for
from tests.support import environment, level, room
from tests.window.user import User, saved


def test_solve_animates_to_the_end_and_reports_once():
    user = User("m2")
    user.click("Solve")
    kinds = []
    while not user.playhead.at_end:
        kinds.append(user.playhead.state.kind)
        user.app.tick(1 / 20)
    user.wait(10)
    assert len(kinds) > 1.3 * user.playhead.length  # each step is shown
    assert ev.DEAD_END in kinds
    assert user.reports == [("m2", MazeSolver(level("m2")).solve())]
    user.press("Enter", "End")
    assert user.reports[1] == user.reports[0]


@pytest.mark.parametrize("keys", [["Enter"], ["End"]])
def test_after_reset_nothing_of_the_run_is_drawn_or_printed(user, keys):
    unsolved = user.screen()
    user.press(*keys)
    user.wait(200)
    reports = len(user.reports)
    assert user.screen() != unsolved
    user.press("R")
    for _ in range(3):
        assert user.screen() == unsolved
        user.wait(700)
    assert len(user.reports) == reports


def test_reset_pause_and_quit_answer_in_the_middle_of_long_work():
    user = User(saved(room(700)))
    for key in pygame.K_SPACE, pygame.K_r, pygame.K_q:
        user.post(pygame.KEYDOWN, key=pygame.K_END, mod=0, unicode="")
        user.wait(2)
        assert user.context.tasks.current.job.progress < 1
        user.post(pygame.KEYDOWN, key=key, mod=0, unicode=chr(key))
        user.wait()
        assert not user.context.tasks.current or not user.context.running
    assert not user.context.running
    assert not user.reports


def test_no_path_is_an_ending(user):
    user.click("All the commands", "Open m3", "Skip to the end")
    assert [solution.solved for _, solution in user.reports] == [False]


def test_pause_and_speed(user):
    user.press("Enter", "Space")
    moment = user.playhead.moment
    user.wait(60)
    assert user.playhead.moment == moment
    user.press(*"-" * 9, "Space")
    user.wait(170)
    assert user.playhead.moment == moment + 3  # at once, then one a second
    user.press(*"+" * 30)
    assert user.playback.speed == TOP_SPEED


def test_plus_is_found_by_its_character_on_any_layout(user):
    user.post(pygame.KEYDOWN, key=pygame.K_6, mod=0, unicode="-")  # French
    user.wait()
    assert user.playback.speed == 8


def test_stepping_and_captions(user):
    said = []
    for key in "Right", "PageDown", "Right", "Left", "PageUp":
        user.press(key)
        said.append(caption(user.playhead))
    assert said[:3] == [
        "The first call: can the finish be reached from (2, 0)?",
        "From (2, 0), try north: a new call, on (1, 0)",
        "(1, 0) is a wall: return False to (2, 0)",
    ]
    assert said[3:] == [said[1], said[0]]
    user.press("B", "Right")
    assert caption(user.playhead) == "From (2, 0), try east: a new call, on (2, 1)"
    user.click("Next dead end")
    assert caption(user.playhead) == "(5, 6) is a dead end: return False to (6, 6)"


def test_the_timeline_drags_and_a_cell_jumps(user):
    user.click((8, 6))
    assert caption(user.playhead) == "From (8, 5), try east: a new call, on (8, 6)"
    track = user.spot("timeline")
    user.drag(track.midleft, track.center)
    assert user.playhead.moment == 155
    user.click((6, 1))
    assert "never enters" in user.notice


def test_the_counters_and_the_timeline_show_this_moment(user):
    user.press("D")
    user.point_at((0, 0))
    assert user.sees("calls 41 depth 17 steps 16")
    track, surface = user.spot("timeline").inflate(-16, 0), user.context.display.surface
    white, y = user.context.preferences.theme.text, track.centery
    handle = [x for x in range(track.left, track.right) if surface.get_at((x, y))[:3] == white]
    share = user.playhead.moment / user.playhead.length
    assert handle[2] == pytest.approx(track.left + share * track.width, abs=2)


@pytest.mark.parametrize(
    ("maze", "words"),
    [(level("m1"), "No path is shorter."), (room(5), "The shortest path has 8 steps.")],
)
def test_the_end_compares_the_path_with_the_shortest(maze, words):
    user = User(saved(maze))
    user.press("End")
    user.wait_until(lambda: user.sees(words), frames=20)


def test_hovering_links_a_frame_and_its_cell(user):
    user.click((8, 6))
    camera, stack = user.context.panels.board.camera, user.spot("stack")

    def part(rect):
        return pygame.image.tobytes(user.context.display.surface.subsurface(rect), "RGB")

    user.point_at((0, 0))
    cell = camera.rect_of(range(8, 9), range(6, 7)).inflate(8, 8)
    plain_cell, plain_stack = part(cell), part(stack)
    user.point_at((stack.centerx, stack.top + 42))
    assert part(cell) != plain_cell
    user.point_at(user.pixel_of((2, 1)))
    assert part(stack) != plain_stack


def test_order_and_algorithm_change_the_result(user):
    user.press("2", "End", "W")
    user.click("east north south west  26 calls, 16 steps")
    user.click("All the commands", "Breadth-first")
    user.press("Esc", "End")
    assert [(found.steps, found.calls) for _, found in user.reports] == [
        (28, 93),
        (16, 26),
        (16, 0),
    ]


def test_zoom_stays_on_the_pointer_and_one_key_fits():
    user = User("large")
    camera, pixel = user.context.panels.board.camera, user.pixel_of((50, 80))
    user.wheel(pixel, 8)
    assert camera.tile > 20
    assert camera.cell_at(pixel) == (50, 80)
    user.drag(pixel, (pixel[0] + 3 * camera.tile, pixel[1]))
    assert camera.cell_at(pixel) == (50, 77)
    assert user.spot("minimap")
    user.press("L", "D")
    assert camera.view.collidepoint(
        user.pixel_of(user.playhead.trace.lattice.cell(user.playhead.state.stack[-1]))
    )
    user.press("F")
    assert camera.visible() == (range(101), range(161))


def test_an_idle_window_draws_nothing(user, monkeypatch):
    user.press("End")
    user.wait(30)
    flips = []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(1))
    user.wait(30)
    assert not flips


@pytest.mark.parametrize(("driver", "available"), [("dummy", True), ("no-such-device", False)])
def test_sound_starts_muted_and_needs_no_device(user, monkeypatch, capfd, driver, available):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    user.press("Right")
    assert not pygame.mixer.get_init()
    user.press("M", "Enter")
    user.wait(60)
    user.press("End")
    assert (user.context.sound.available, len(user.reports)) == (available, 1)
    assert capfd.readouterr().err == ""


def test_the_pitch_of_a_step_follows_the_depth(user):
    pitches = []
    for cell in (2, 0), (2, 3), (8, 6), (1, 10):
        user.click(cell)
        pitches.append(int(sound_for(user.playhead.state).removeprefix("step-")))
    assert pitches == sorted(set(pitches))


def test_a_long_path_is_summarised_in_the_terminal():
    lines = list(brief_report("room", MazeSolver(room(101)).solve()))
    assert len(lines) == 3
    assert "10200 steps" in lines[1]
    assert "game solve" in lines[2]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a memory limit")
@pytest.mark.parametrize("megabytes", [30, 70])
def test_a_maze_too_deep_for_the_memory_is_a_message(megabytes):
    script = f"""
import resource
from tests.window.user import User
user = User({saved(room(1001))!r})
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + {megabytes << 20},) * 2)
user.press("End")
assert "out of memory" in user.notice
user.press("1", "End")
assert user.reports[0][1].steps == 35
"""
    assert subprocess.run([sys.executable, "-c", script], env=environment()).returncode == 0
