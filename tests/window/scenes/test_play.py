from unittest.mock import patch

import pygame
import pytest

from game.window.arcade.game import LIVES, Phase
from game.window.document.remembered import HighScore, Remembered
from game.window.scenes.parts.play import run as run_screen
from game.window.scenes.parts.shared_commands import SharedCommands
from tests.window.arcade.players import right_moves, run_until
from tests.window.arcade.shown import shown
from tests.window.user import User, key_events


@pytest.fixture
def player(monkeypatch):
    """Just after the first countdown."""
    seeds = iter(range(1, 99))
    monkeypatch.setattr(run_screen, "fresh_seed", lambda: next(seeds))
    user = User(size=(800, 600))
    user.press("P", "Enter")
    pass_time(user, 2.5)
    return user


def game_of(user):
    return user.context.scene.screen.game


def pass_time(user, seconds):
    for _ in range(round(10 * seconds)):
        user.app.tick(0.1)


def clear_stage(user):
    game = game_of(user)
    run_until(game, lambda: game.phase is Phase.CLEARED)
    user.wait()
    return game


def test_the_title_card_shows_the_remembered_scores_and_leads_back():
    Remembered().add_high_score(HighScore(4200, 3, "ADA"))
    user = User()
    user.press("P")
    assert {"High scores", "ADA", "4200", "Press Enter to start"} <= set(shown(user))
    user.press("Esc")
    assert type(user.context.scene).__name__ == "WatchScene"


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_held_key_or_one_click_runs_to_the_first_decision(player, by_mouse):
    walk = game_of(player).walk
    if by_mouse:
        player.drag(player.context.scene.screen.field.camera.centre_of(walk.here[0], 5))
    else:
        pygame.event.post(next(key_events("Right")))
    pass_time(player, 4)
    first = next(number for number, move in enumerate(walk.stage.route) if move.is_decision)
    assert walk.moves_made == first > 1
    assert game_of(player).lives == LIVES


def test_a_cleared_stage_shows_its_points_and_keeps_its_path_in_view(player):
    game = clear_stage(player)
    assert {"Stage clear!", f"+{1000 + 20 * len(game.walk.thread)}"} <= set(shown(player))
    pass_time(player, 3)
    camera, surface = player.context.scene.screen.field.camera, player.context.display.surface
    between = [(row + 0.12, col + 0.12) for row, col in game.walk.thread[1:-1]]
    for point in between:
        colour = surface.get_at(camera.centre_of(*point))[:3]
        assert colour == pytest.approx(player.context.preferences.theme.path, abs=9)
    player.press("Enter")
    assert {"Stage 2", "3"} <= set(shown(player))


def test_esc_pauses_and_asks_and_only_yes_ends_the_run(player):
    game = game_of(player)
    player.press("Right", "Esc")
    depth = game.bug.depth
    pass_time(player, 2)
    player.press({"N": "Up", "S": "Down", "E": "Right"}[right_moves(game.stage)[1]])
    assert "End this run?" in shown(player)
    assert (game.bug.depth, game.walk.moves_made) == (depth, 1)
    player.press("Esc")
    assert (game_of(player), game.phase) == (game, Phase.COUNTDOWN)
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
    for has_focus in True, False:
        monkeypatch.setattr(pygame.key, "get_focused", lambda answer=has_focus: answer)
        player.wait()
    assert "Paused" in shown(player)


def test_a_record_is_celebrated_signed_and_remembered(player):
    game = clear_stage(player)
    player.press("Enter")
    while game.lives:
        game.tick(0.1)
    pass_time(player, 1)
    assert "New record!" in shown(player)
    player.press("T", "X", "Backspace", "Q", "M", "Z", "Enter", "Esc", "Esc")
    assert Remembered().high_scores == [HighScore(game.score, 2, "TQM")]


def test_passing_the_best_score_is_announced_at_once(player):
    player.context.remembered.add_high_score(HighScore(60, 1))
    player.press("Esc", "Y", "Enter")
    pass_time(player, 2.5)
    game = game_of(player)
    assert "New record!" not in shown(player)
    run_until(game, lambda: game.score > 60)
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


def test_letting_go_at_a_fork_just_as_the_key_repeats_makes_no_move(player):
    down, up = key_events("Right")
    pygame.event.post(down)
    pass_time(player, 2)
    game = game_of(player)
    with patch.object(game, "press") as press:
        pygame.event.post(down)
        pygame.event.post(up)
        player.wait()
    assert game.walk.at_decision
    assert not press.called
