import pygame
import pytest

from game.maze.directions import step
from game.search.algorithms import solve
from game.window.arcade.game import Phase
from game.window.document.remembered import HighScore, Remembered
from game.window.scenes.parts.play import playing
from game.window.scenes.parts.shared_commands import SharedCommands
from tests.window.arcade.players import run, wait
from tests.window.arcade.shown import shown
from tests.window.document.test_remembered import VERSION_1
from tests.window.user import User

ARROWS = {"N": "Up", "S": "Down", "E": "Right", "W": "Left"}


@pytest.fixture
def player(monkeypatch):
    """At the start of the first stage."""
    seeds = iter(range(1, 99))
    monkeypatch.setattr(playing, "fresh_seed", lambda: next(seeds))
    user = User(size=(800, 600))
    user.press("P", "Enter")
    return user


def game_of(user):
    return user.context.scene.screen.game


def pass_time(user, seconds):
    for _ in range(round(10 * seconds)):
        user.app.tick(0.1)


def clear_stage(user):
    game = game_of(user)
    moves = solve(game.stage.maze, "bfs").moves
    while game.phase is not Phase.CLEARED:
        run(game, moves[game.walk.calls])
    user.wait()
    return game


def test_the_title_card_shows_the_remembered_scores_and_leads_back():
    Remembered().add_high_score(HighScore(4200, 3, "ADA"))
    user = User()
    user.press("P")
    assert {"High scores", "ADA", "4200", "Press Enter to start"} <= set(shown(user))
    user.press("Esc")
    assert type(user.context.scene).__name__ == "WatchScene"


def test_the_scores_of_the_old_rules_have_a_table_of_their_own():
    file = Remembered().path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(VERSION_1)
    user = User()
    user.press("P")
    assert "ABC" not in shown(user)
    user.click("Old scores")
    assert {"Old scores", "ABC", "120"} <= set(shown(user))


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_key_or_a_click_runs_to_the_next_choice(player, by_mouse):
    walk = game_of(player).walk
    way = walk.open_ways()[-1]
    first = step(walk.here, way)
    if by_mouse:
        player.drag(player.context.scene.screen.field.camera.centre_of(*first))
    else:
        player.press(ARROWS[way])
    pass_time(player, 2)
    assert walk.thread[1] == first
    assert walk.calls > 1
    assert len(walk.open_ways()) != 1


def colour_at(user, cell):
    pixel = user.context.scene.screen.field.camera.centre_of(*cell)
    return user.context.display.surface.get_at(pixel)[:3]


def test_the_fog_hides_walls_and_ways_alike(player):
    pass_time(player, 1)
    maze, walk = game_of(player).stage.maze, game_of(player).walk
    cells = {(row, col) for row in range(1, maze.rows - 1) for col in range(1, maze.cols - 1)}
    hidden = [colour_at(player, cell) for cell in cells - walk.seen - {maze.finish}]
    assert len(hidden) > 20
    assert all(colour == pytest.approx(hidden[0], abs=6) for colour in hidden)


def test_a_cleared_stage_shows_its_path_and_leads_to_the_next(player):
    game = clear_stage(player)
    assert "Stage clear!" in shown(player)
    pass_time(player, 1.5)
    path = player.context.preferences.theme.path
    assert {colour_at(player, cell) for cell in game.walk.thread[1:-1]} == {path}
    player.press("Enter")
    assert "Gems" in shown(player)


@pytest.mark.parametrize("theme", [[], ["T"]])
def test_every_look_can_be_drawn(player, theme):
    player.press(*theme)
    for name in "Gems", "Loops", "The bug", "Night":
        clear_stage(player)
        player.press("Enter")
        assert name in shown(player)


def test_esc_pauses_and_asks_and_only_yes_ends_the_run(player):
    game = game_of(player)
    player.press("Esc", *ARROWS.values())
    assert "End this run?" in shown(player)
    assert game.walk.calls == 0
    player.press("Esc")
    assert "End this run?" not in shown(player)
    player.press("Esc", "Y")
    assert "Game over" in shown(player)
    player.press("Enter")
    assert game_of(player).stage.maze != game.stage.maze


def test_no_stray_key_or_double_click_ends_a_run(player):
    game = clear_stage(player)
    for key in [key for command in SharedCommands(player.context) for key in command.keys]:
        player.press(key)
        player.context.close_dialog()
        if player.context.scene.screen.is_paused:
            player.press("N")
    for pixel in [spot.rect.center for spot in player.context.mouse.spots]:
        player.drag(pixel)
        player.drag(pixel)
    assert player.context.running
    assert game_of(player) is game


def test_losing_the_keyboard_pauses(player, monkeypatch):
    player.press(ARROWS[game_of(player).walk.open_ways()[0]])
    for has_focus in True, False:
        monkeypatch.setattr(pygame.key, "get_focused", lambda answer=has_focus: answer)
        player.wait()
    assert "Paused" in shown(player)


def test_a_record_is_celebrated_signed_and_remembered(player):
    game = game_of(player)
    for _ in range(3):
        clear_stage(player)
        player.press("Enter")
    while game.lives:  # the bug catches a runner that goes nowhere
        run(game, game.walk.open_ways()[0])
        wait(game, 30)
    pass_time(player, 0.2)
    assert "New record!" in shown(player)
    player.press("T", "X", "Backspace", "Q", "M", "Z", "Enter", "Esc", "Esc")
    assert Remembered().high_scores == [HighScore(game.score, 4, "TQM")]


def test_passing_the_best_score_is_announced_at_once(player):
    player.context.remembered.add_high_score(HighScore(60, 1))
    player.press("Esc", "Y", "Enter")
    assert "New record!" not in shown(player)
    clear_stage(player)
    player.press("Enter")
    assert "New record!" in shown(player)
    player.press("Esc", "Y")
    assert "New record!" in shown(player)


def test_a_lesser_score_is_no_record(player):
    player.context.remembered.add_high_score(HighScore(999_999, 30))
    clear_stage(player)
    player.press("Esc", "Y")
    assert "Game over" in shown(player)


def test_a_run_that_a_dropped_file_ends_keeps_its_score(player):
    game = clear_stage(player)
    player.drop("m2")
    assert Remembered().high_scores == [HighScore(game.score, 1)]
