import re
from itertools import groupby

import pygame
import pytest

from game.window.scenes.parts.shared_commands import all_commands
from tests.support import ROOT, room
from tests.window.panels.programs import fibonacci, show
from tests.window.scenes.programs import OWN, run
from tests.window.user import User, saved


def named(user, pattern):
    return [spot for spot in user.context.mouse.spots if re.fullmatch(pattern, spot.name)]


def test_the_first_screen_is_calm(user):
    controls = list(named(user, r"(?!line \d|divider|maze|code|stack).+"))
    assert len(controls) <= 18


def test_the_whole_function_and_eight_calls_fit_beside_the_maze(user):
    user.press("D")
    lines = user.playhead.trace.algorithm.listing.sources[0].lines
    assert len(named(user, r"line \d+")) == len(lines)
    assert len(named(user, r"call \d+")) >= 8
    assert user.context.panels.board.camera.tile >= 37


def test_a_students_function_and_eight_calls_fit_too(user):
    run(user, "own.py", OWN + 'print("Done")\n')
    user.click((3, 4))
    assert len(named(user, r"line (9|1[0-5])")) == 7
    assert len(named(user, r"call \d+")) == 8


@pytest.mark.parametrize("name", ["m1", "large"])
def test_a_number_stands_in_line_with_its_row_and_its_column(name):
    user = User(name)
    view, (x, y) = user.spot("maze"), user.pixel_of((10, 10))
    if name == "large":
        x, y = user.pixel_of((40, 40))
    number = "10" if name == "m1" else "40"
    assert user.reads(pygame.Rect(0, y - 1, view.right, 3)) == [number]
    assert user.reads(pygame.Rect(x - 1, view.top - 8, 3, view.height)) == [number]


def test_dividers_can_be_dragged_and_put_back(user):
    maze, stack = user.spot("maze"), user.spot("stack")
    x, y = user.pixel_of("divider beside the maze")
    user.drag((x, y), (x - 100, y))
    assert user.spot("maze").width == pytest.approx(maze.width - 100, abs=1)
    user.drag((x - 100, y), (x + 3, y))
    assert user.spot("maze") == maze
    x, y = user.pixel_of("divider under the code")
    user.drag((x, y), (x, y - 80))
    assert user.spot("stack").height == pytest.approx(stack.height + 80, abs=1)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)])
def test_larger_text_takes_nothing_from_the_maze_and_gives_nothing_to_buttons(size):
    user = User(size=size)
    camera = user.context.panels.board.camera
    tile, button = camera.tile, user.spot("Solve")
    user.press(*["Ctrl++"] * 9, "Esc")
    assert user.spot("line 4").height >= size[1] // 30
    assert (camera.tile, user.spot("Solve")) == (tile, button)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)])
def test_the_largest_code_leaves_room_for_the_stack(size):
    user = User(size=size)
    user.context.preferences.presenting = True
    user.press("D", *["Ctrl++"] * 9, "Right")
    assert len(named(user, r"call \d+")) >= 5


def test_the_minimap_keeps_out_of_the_runners_way(user):
    user.press("Z")
    user.click((2, 1))
    low = user.spot("minimap")
    user.context.scene.view.go_to_cell((10, 10))
    user.point_at((0, 0))
    assert not user.spot("minimap").collidepoint(user.pixel_of((10, 10)))
    assert low.collidepoint(user.pixel_of((10, 10)))


def test_a_hidden_panel_gives_its_room_to_the_others(user):
    code, stack, maze = map(user.spot, ("code", "stack", "maze"))
    user.press("K")
    assert user.spot("code").height > code.height + stack.height
    user.press("K", "C")
    assert user.spot("stack").height > code.height + stack.height
    assert user.spot("maze").width > maze.width
    user.press("K")
    assert user.spot("maze").width > 1200


def test_the_tree_takes_the_stacks_place_or_with_no_grid_the_boards(user):
    user.press("D")
    stack = user.spot("stack")
    user.click("Call tree")
    assert (user.spot("tree"), named(user, "stack")) == (stack, [])
    show(user, fibonacci(4))
    user.press("Right")
    assert user.spot("tree").right < user.spot("stack").left


def test_presenting_shows_controls_only_while_the_mouse_moves(user):
    user.press("F5")
    assert user.context.display.is_full_screen
    assert not named(user, "Reset|Levels.*|timeline")
    assert user.sees("Is there a way from the start to the finish?")
    panels = list(map(user.spot, ("code", "stack", "maze")))
    user.point_at((5, 5))
    assert named(user, "Reset")
    assert list(map(user.spot, ("code", "stack", "maze"))) == panels
    user.wait(200)
    assert not named(user, "Reset")
    user.press("Esc")
    assert named(user, "Levels.*")
    assert not user.context.display.is_full_screen


@pytest.mark.parametrize("words", ["Saved.", "A long story. " * 25])
@pytest.mark.parametrize("keys", [[], ["F5"]])
def test_a_notice_covers_no_panel(user, words, keys):
    user.press(*keys)
    user.context.tell(words)
    user.point_at((0, 0))
    assert user.sees(words.strip())
    for name in "maze", "code", "stack":
        assert not any(words[:6] in piece for piece in user.reads(user.spot(name)))


def test_a_tip_appears_in_the_header(user):
    user.point_at(user.pixel_of("Faster"))
    assert "Faster  [+]" in user.reads(
        pygame.Rect(0, 0, 1280, user.spot("All the commands").bottom)
    )


def test_captions_of_a_fast_run_tell_only_its_turning_points(user):
    user.press("Enter")
    said = []
    while user.playback.playing:
        said.append(user.context.scene.view.caption)
        user.app.tick(0.1)
    told = [(words, len(list(frames))) for words, frames in groupby(said)]
    assert told[1][0].startswith("(5, 6) was a dead end")
    assert told[-1][0].startswith("The finish!")
    assert min(frames for _, frames in told) >= 15
    user.press("Left")
    assert user.sees("(2, 1) leads to the finish: return True to (2, 0)")


def test_small_tiles_look_the_same_however_the_moment_was_reached():
    user = User(saved(room(120)))
    user.click((60, 60))
    user.point_at((0, 0))
    board = user.context.display.surface.subsurface(user.spot("maze"))
    direct = pygame.image.tobytes(board, "RGB")
    user.press("S", "End", "S")
    user.click((119, 80), (60, 60))
    user.point_at((0, 0))
    assert pygame.image.tobytes(board, "RGB") == direct


def test_small_tiles_show_the_shortest_path_only_while_it_is_wanted():
    user = User(saved(room(120)))
    user.press("End")
    user.press("S")
    user.wait_until(lambda: user.sees("shortest path has"))
    user.wait()
    board, ink = user.spot("maze"), user.context.preferences.theme.guide
    shown = user.context.display.surface.subsurface(board)
    assert pygame.mask.from_threshold(shown, ink, (1, 1, 1)).count() > 1000
    user.press("S")
    assert pygame.mask.from_threshold(shown, ink, (1, 1, 1)).count() == 0


def test_no_two_commands_have_one_key(user):
    for mode in "Right", "E", "A":
        user.press("Esc", mode)
        keys = [key for command in all_commands(user.context) for key in command.keys]
        assert len(keys) == len(set(keys))


def test_every_key_of_the_first_release_is_still_there(user):
    keys = """Enter R N Space + - Right PageDown Left PageUp O U D Home End B W S 1 2 3 V Ctrl+O [ ]
        G Z X F L C K T M F11 Ctrl++ Ctrl+- E P A Ctrl+S Ctrl+E Tab Q ?"""
    assert set(keys.split()) <= {key for each in all_commands(user.context) for key in each.keys}


def test_the_manual_lists_the_keys_that_there_are(user):
    table = (ROOT / "docs" / "window.md").read_text(encoding="utf-8").split("| Key | Action |")[1]
    cells = re.findall(r"^\| (.+?) \|", table.split("\n\n")[0], re.MULTILINE)
    listed = {key.strip("`") for cell in cells for key in re.split(", | or ", cell)}
    commands = [command for command in all_commands(user.context) if command.keys]
    assert {command.keys[0] for command in commands} <= listed
    assert listed <= {key for command in commands for key in command.keys}
