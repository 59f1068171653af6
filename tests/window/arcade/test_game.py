from random import Random
from statistics import median

import pytest

from game import Maze
from game.jobs import run_to_end
from game.replay.playhead import Playhead
from game.replay.searching import RECURSION
from game.window.arcade import game as rules
from game.window.arcade.coaching import advice
from game.window.arcade.game import LIVES, Game, HappeningKind, Phase
from game.window.arcade.route import route_of
from game.window.arcade.stages import Stage, make_stage
from tests.window.arcade.players import (
    BEGINNER,
    EXPERT,
    REGULAR,
    right_moves,
    run,
    run_until,
    started,
    wait,
)

RING = "#######", "......#", "#.###.#", "#.....#", "#.#####", "#......"


@pytest.fixture
def on(monkeypatch):
    def game_on(grid, finish):
        def stage(number, _):
            maze = Maze(grid, (1, 0), finish)
            playhead = Playhead(RECURSION.record(maze))
            run_to_end(playhead.recording.record())
            playhead.seek(1)
            return Stage(number, maze, "NSEW", playhead, route_of(maze, playhead))

        monkeypatch.setattr(rules, "make_stage", stage)
        return started()

    return game_on


@pytest.fixture
def game(on):
    """Standing at the fork."""
    game = on(("#########", "..#.#####", "#.#.#####", "#........", "#########"), (3, 8))
    run(game, "E")
    game.take_happenings()
    return game


def happened(game):
    return [
        (h.kind, h.cell, h.points)
        for h in game.take_happenings()
        if h.kind is not HappeningKind.STEP
    ]


def test_the_recursions_own_moves_clear_every_stage():
    game, orders, paths = started(), [], []
    for _ in range(8):
        wait(game, 2.5 * (game.phase is Phase.COUNTDOWN))
        run_until(game, lambda: game.phase is not Phase.PLAYING)
        assert game.phase is Phase.CLEARED
        assert game.walk.moves_made == len(right_moves(game.stage))
        orders.append(game.stage.order)
        paths.append(advice(game).startswith("True"))
        game.next_stage()
    assert (game.lives, game.multiplier) == (LIVES, 5)
    assert [order == "NSEW" for order in orders] == [True] * 3 + [False] * 5
    assert paths == [True] * 5 + [False, True, True]


def test_stage_one_is_always_fresh_and_always_has_a_dead_end():
    stages = [make_stage(1, Random(seed)) for seed in range(25)]
    assert len({stage.maze for stage in stages}) == 25
    for stage in stages:
        assert any(turn in right_moves(stage) for turn in ("NS", "SN", "EW", "WE"))


def test_a_held_arrow_follows_the_bends_and_stops_at_the_fork_for_good(game):
    wait(game, 2, held="E")
    assert (game.walk.here, game.lives) == ((3, 3), LIVES)


def test_a_held_arrow_makes_no_decision_even_if_it_is_the_right_one(game):
    run(game, "N")
    wait(game, 1, held="S")
    assert game.walk.here == (1, 3)


def test_a_tap_moves_one_cell(on):
    game = on(RING, (5, 6))
    game.press("E")
    wait(game, 1)
    assert game.walk.here == (1, 1)


def test_a_key_pressed_just_before_the_stop_counts_if_it_is_right(game):
    game.press("N")
    wait(game, 0.1, held="N")
    game.press("S")
    wait(game, 0.5, held="S")
    assert game.walk.here == (3, 3)


def test_a_wrong_key_too_soon_to_be_an_answer_is_free_but_mashing_is_not_rewarded(game):
    game.press("E")
    game.press("N")
    assert (game.walk.here, game.lives) == ((3, 3), LIVES)


def test_a_wall_costs_nothing(game):
    wait(game, 0.5)
    game.press("S")
    assert (happened(game), game.lives) == ([(HappeningKind.BUMP, (3, 3), 0)], LIVES)


@pytest.mark.parametrize(
    ("runs", "wrong", "why"),
    [
        ("", "E", "North comes before east in the order, and it is open."),
        ("", "W", "Too soon to go back: north has not been tried."),
        ("NS", "N", "North is visited. The first open way is east."),
    ],
)
def test_a_wrong_way_costs_one_life_and_says_why(game, runs, wrong, why):
    for letter in runs:
        run(game, letter)
    wait(game, 0.3)
    game.press(wrong)
    game.press(wrong)
    assert (advice(game), game.lives, game.streak) == (why, LIVES - 1, 0)


def test_a_loop_ends_at_a_visited_cell(on):
    game = on(RING, (1, 2))
    run_until(game, lambda: game.walk.next_move.goes_back)
    wait(game, 0.3)
    assert (game.walk.here, advice(game)) == ((5, 6), "A dead end returns False. Go back west.")
    game = on(("#####", "....#", "#.#.#", "#...#", "#####", "....."), (5, 4))
    run_until(game, lambda: game.walk.next_move.goes_back)
    wait(game, 0.3)
    game.press("W")
    assert advice(game) == "West is visited. No way is left, so go back east."


def test_points_are_won_where_the_decisions_are_made(game):
    run(game, "N")
    wait(game, 1)
    run(game, "S")
    run(game, "E")
    assert happened(game) == [
        (HappeningKind.QUICK_DECISION, (3, 3), 100),
        (HappeningKind.DECISION, (1, 3), 50),
        (HappeningKind.QUICK_DECISION, (3, 3), 100),
        (HappeningKind.CLEAR, (3, 8), 11 * 20 + 1000),
    ]
    assert game.score == 1470


def test_the_bug_takes_every_life_of_a_player_who_stands_still(game):
    wait(game, 60)
    assert [kind for kind, _, _ in happened(game)] == [HappeningKind.BITE] * LIVES
    assert game.phase is Phase.OVER


def test_the_bug_waits_for_a_newcomers_first_move():
    game = started()
    wait(game, 60)
    assert game.lives == LIVES


def test_going_back_into_the_bug_squashes_it(game):
    run(game, "N")
    while game.walk.depth - game.bug.depth > 1.2:
        wait(game, 0.1)
    run(game, "S")
    assert (HappeningKind.SQUASH, (2, 3), 200) in happened(game)
    assert game.lives == LIVES


def test_a_flawless_stage_wins_a_life_back(game):
    wait(game, 0.3)
    game.press("E")
    for lives in LIVES - 1, LIVES:
        wait(game, 2.5)
        run_until(game, lambda: game.phase is Phase.CLEARED)
        assert game.lives == lives
        game.next_stage()


def test_nothing_moves_in_the_countdown_but_a_held_arrow_starts_on_go():
    game, counts = Game(seed=1), []
    game.press("E")
    while game.phase is Phase.COUNTDOWN:
        assert game.walk.moves_made == 0
        counts.append(game.count)
        game.tick(0.1, "E")
    assert (list(dict.fromkeys(counts)), game.walk.moves_made) == ([3, 2, 1], 1)


def test_early_stages_are_fair_and_later_ones_hard():
    beginner, regular, expert = (
        [person.last_stage(seed) for seed in range(3)] for person in (BEGINNER, REGULAR, EXPERT)
    )
    assert min(beginner) >= 2
    assert 3 <= median(beginner) < median(regular) < median(expert) < 20
