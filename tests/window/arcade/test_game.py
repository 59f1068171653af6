from dataclasses import replace
from random import Random

import pytest

from game import Maze, parse_mazes
from game.search.algorithms import solve
from game.window.arcade import game as rules
from game.window.arcade.advice import advice_for
from game.window.arcade.game import LIVES, Crash, Game, Phase
from game.window.arcade.stages import TWISTS, Stage, make_stage
from tests.support import passages, textbook
from tests.window.arcade.players import AtRandom, InOrder, Thinker, averages, run, wait

FORK = """
###########
#.....#..F#
#.###.#.###
#.#.S...###
#.###.#####
###########
"""
FOG, _, _, BUG, NIGHT = TWISTS


@pytest.fixture
def start(monkeypatch):
    def game_on(text=FORK, twist=FOG, gems=(), stack_limit=30, par=20):
        [maze] = parse_mazes(text)
        stage = Stage(4 if twist.has_bug else 1, twist, maze, frozenset(gems), stack_limit, par)
        monkeypatch.setattr(rules, "make_stage", lambda *_: stage)
        return Game(seed=1)

    return game_on


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 9, 40])
def test_a_stage_starts_at_a_fork_and_everything_in_it_fits_on_the_stack(number):
    for seed in range(3):
        stage = make_stage(number, Random(seed))
        maze, (row, col) = stage.maze, stage.maze.start
        beside = {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        assert len(beside & set(passages(maze))) >= 3
        for goal in maze.finish, *stage.gems:
            assert len(solve(Maze(maze.grid, maze.start, goal), "bfs").path) <= stage.stack_limit
        entered = set(textbook(maze, "NSEW")[1]) & set(passages(maze))
        assert stage.par == len(entered - {maze.start}) > solve(maze, "bfs").steps


def test_each_of_the_first_stages_has_a_look_and_a_twist_of_its_own():
    twists = [make_stage(number, Random(1)).twist for number in range(1, 6)]
    assert len({twist.look for twist in twists}) == len({twist.name for twist in twists}) == 5


@pytest.mark.parametrize(("way", "stop"), [("N", (4, 1)), ("S", (4, 5)), ("E", (1, 9))])
def test_any_way_may_be_taken_at_a_fork_and_is_followed_round_its_bends(start, way, stop):
    game = start()
    run(game, "E")
    assert game.walk.here == (3, 5)
    run(game, way)
    assert (game.walk.here, game.crashes) == (stop, 0)


def test_a_dead_end_is_unwound_to_the_last_fork_and_crossed_out(start):
    game = start()
    run(game, "EN")
    assert advice_for(game) == "A dead end returns False. Go back north, along your thread."
    run(game, "N")
    assert (game.walk.thread, game.walk.calls) == ([(3, 4), (3, 5)], 10)
    assert len(game.walk.dead_ends) == 9
    assert game.walk.open_ways() == ["S", "E"]


def test_turning_back_early_crosses_nothing_out_and_a_dot_scores_once(start):
    game = start()
    for _ in range(2):
        run(game, "E" * (game.walk.here == (3, 4)))
        game.press("N")
        run(game, "S")
    assert (game.walk.here, game.walk.dead_ends) == ((3, 5), set())
    assert (game.walk.calls, game.score) == (3, 20)


def test_a_loop_stops_at_the_thread_and_is_never_crossed_out(start):
    game = start("#######\n#S..###\n#.#.#F#\n#.....#\n#######")
    run(game, "EW")
    game.press("N")
    assert game.walk.here == (2, 1)
    run(game, "S")
    assert (game.walk.here, game.walk.dead_ends) == ((3, 3), set())


def test_a_wall_costs_nothing(start):
    game = start()
    run(game, "N")
    assert (game.phase, game.walk.calls, game.crashes) == (Phase.READY, 0, 0)


def test_an_arrow_pressed_just_before_a_fork_is_obeyed_there(start):
    game = start()
    game.press("E")
    run(game, "S")
    assert game.walk.here == (4, 5)


@pytest.mark.parametrize(("par", "bonus"), [(20, 11 * 30), (9, 0), (8, 0)])
def test_dots_gems_the_star_and_calls_under_par_score(start, par, bonus):
    game = start(gems=[(4, 5)], par=par)
    run(game, "ESNSNE")
    assert (game.phase, game.walk.calls) == (Phase.CLEARED, 9)
    assert game.score == 8 * 10 + 400 + 500 + bonus
    assert advice_for(game).startswith(f"You made 9 calls. The recursion makes {par}.")


@pytest.mark.parametrize(("limit", "phase"), [(8, Phase.CLEARED), (7, Phase.CRASHED)])
def test_the_stack_holds_exactly_its_limit(start, limit, phase):
    game = start(stack_limit=limit)
    run(game, "EE")
    assert game.phase is phase


def test_the_first_overflow_is_free_and_each_one_unwinds_to_the_start(start):
    game, lives = start(stack_limit=8), []
    while game.phase is not Phase.OVER:
        assert game.walk.thread == [(3, 4)]
        run(game, "EN")
        assert game.crash is Crash.OVERFLOW
        assert ("free" in advice_for(game)) == (not lives)
        lives.append(game.lives)
        wait(game, 2)
    assert lives == [LIVES, 2, 1, 0]


def test_the_runner_slows_down_in_time_to_turn_back(start):
    game = start(stack_limit=8)
    run(game, "E")
    game.press("N")
    wait(game, 1.5)
    assert game.phase is Phase.PLAYING
    assert advice_for(game).endswith("Go back!")


def test_the_bug_waits_for_the_first_move_and_then_climbs_the_thread(start):
    game = start(twist=BUG)
    wait(game, 30)
    assert not game.crashes
    run(game, "E")
    wait(game, 30)
    assert (game.crash, game.crashes, game.phase) == (Crash.BITE, 1, Phase.READY)


@pytest.mark.parametrize(("gems", "crash"), [([], Crash.BITE), ([(4, 1)], None)])
def test_unwinding_into_the_bug_is_a_crash_unless_a_gem_has_sent_it_back(start, gems, crash):
    game = start(twist=BUG, gems=gems)
    run(game, "E")
    wait(game, 2.5)
    run(game, "NN")
    assert game.crash is crash


@pytest.mark.parametrize(("twist", "is_seen"), [(FOG, True), (NIGHT, False)])
def test_fog_lifts_near_the_runner_and_returns_only_at_night(start, twist, is_seen):
    game = start(twist=replace(twist, has_bug=False))
    assert (3, 3) in game.walk.seen
    assert (1, 9) not in game.walk.seen
    run(game, "EE")
    assert ((3, 3) in game.walk.seen) == is_seen


def test_thought_beats_random_play_and_a_fixed_order():
    points, stages = averages(Thinker(), range(3))
    for player in AtRandom(), InOrder("NSEW"), InOrder("ESWN"):
        its_points, its_stages = averages(player, range(3))
        assert points > 1.2 * its_points
        assert stages > its_stages + 2
