import random

import pytest

from game import read_mazes
from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.replay import events as ev
from game.replay.generating import record_generation
from game.replay.searching import RECURSION
from game.replay.tree.calls import CallIndex
from game.replay.tree.folding import FoldedTree, NodeKind, Room
from game.replay.tree.node_text import NodeText
from tests.replay.tree.gridless import factorial, fib, permute, recorded

BOUNDLESS = Room(200, 1000)


def indexed(recording):
    run_to_end(recording.record())
    calls = CallIndex(recording)
    calls.grow_to(recording.length)
    return calls


def searched(style):
    return RECURSION.record(run_to_end(generate(Recipe(seed=3, style=style, size=(21, 21)))))


def wide(wide, fan):
    for _ in range(fan):
        wide(0)


RUNS = {
    "m1": lambda: RECURSION.record(read_mazes("m1")[0]),
    "no path": lambda: RECURSION.record(read_mazes("m3")[0]),
    "prim": lambda: searched("prim"),
    "backtracker": lambda: searched("backtracker"),
    "division": lambda: run_to_end(record_generation(Recipe(seed=1, style="division"))),
    "fib": lambda: recorded(fib, 9),
    "factorial": lambda: recorded(factorial, 60),
    "permute": lambda: recorded(permute, "abcd", ""),
    "wide": lambda: recorded(wide, 80),
}


def replayed(trace):
    """The slow way: at each moment, when each live call began, and how many there have been."""
    live, count = [], 0
    for moment, (_, kind) in enumerate(trace.events(0, trace.length), 1):
        if kind in ev.PUSHES - {ev.PROBE}:
            live.append(moment)
            count += 1
        elif kind in ev.POPS - ev.BUMPS:
            live.pop()
        yield moment, live, count


def leaves_breadth(node):
    return max(node.breadth, sum(map(leaves_breadth, node.children)))


def levels(node):
    return (node.kind is NodeKind.CALL) + max(map(levels, node.children), default=0)


@pytest.mark.parametrize("name", RUNS)
def test_at_every_moment_it_fits_shows_the_running_call_and_accounts_for_the_rest(name):
    calls, chance = indexed(RUNS[name]()), random.Random(1)
    for moment, live, count in replayed(calls.trace):
        room = Room(chance.randint(3, 9), chance.uniform(4, 12))
        root = FoldedTree(calls, moment, room, chance.choice([0, 0, 0, -4, 3])).root
        nodes = list(root.walk())
        shown = [node.began for node in nodes if node.kind is NodeKind.CALL]
        assert shown == sorted(set(shown))
        assert shown[-1] <= moment
        assert all(a.began < b.began and b.ended <= a.ended for a in nodes for b in a.children)
        assert levels(root) <= room.levels
        assert leaves_breadth(root) <= room.breadth + 1e-9
        if not any(node.is_far for node in nodes):
            assert len(shown) + sum(node.folded for node in nodes) == count
        if live:
            assert live[-1] in (n.began for n in FoldedTree(calls, moment, room).root.walk())


def outline(calls, moment, room=BOUNDLESS):
    words = NodeText(calls)

    def lines(node):
        if node.kind is not NodeKind.CALL:
            return [words.bump(node, moment) if node.kind is NodeKind.BUMP else f"+{node.folded}"]
        answer = f" = {words.answer(node.ended)}" if node.ended <= moment else ""
        own = f"+{node.folded} " * bool(node.folded) + "".join(words.label(node.began)) + answer
        return [own, *(f"  {line}" for child in node.children for line in lines(child))]

    return lines(FoldedTree(calls, moment, room).root)


def test_fibonacci_reads_as_in_a_textbook():
    assert outline(indexed(recorded(fib, 3)), 8) == [
        "fib(3)",
        "  fib(2) = 1",
        "    fib(1) = 1",
        "    fib(0) = 0",
        "  fib(1)",
    ]


def test_corridors_fold_and_only_the_running_calls_base_cases_show():
    calls = indexed(RUNS["m1"]())
    dead_end = next(m for m in range(calls.length) if calls.trace.kind_at(m) == ev.DEAD_END)
    assert outline(calls, dead_end - 1) == [
        "(2, 0)",
        "  +13 (8, 6)",
        "    +2 (5, 6)",
        *(f"      {why}" for why in ("wall", "seen", "wall", "wall")),
    ]


def test_a_chain_with_no_grid_folds_only_when_it_is_too_long():
    assert len(outline(indexed(recorded(factorial, 6)), 7, Room(7, 9))) == 7
    assert [line.strip() for line in outline(indexed(recorded(factorial, 60)), 61, Room(7, 9))] == [
        "factorial(60)",
        "+57 factorial(2)",
        "factorial(1)",
        "factorial(0)",
    ]


def test_a_long_argument_that_never_changes_gives_way():
    def total(total, numbers, place):
        return place < len(numbers) and numbers[place] + total(numbers, place + 1)

    assert outline(indexed(recorded(total, [10, 20, 30], 0)), 2) == ["total(…, 0)", "  total(…, 1)"]
