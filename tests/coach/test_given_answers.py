"""The length and the path that a program gives are held to the maze, to the very step."""

import pytest

from game.coach.diagnosis.answer import Asked, Terms, flaw_in
from game.coach.following.board import FOUR_WAYS
from game.coach.following.claims import PRINTED
from game.coach.following.written_moves import moves_in
from tests.coach.programs import PLAIN, STEPS, TEXT
from tests.coach.reviewing import as_it_is, codes

SHORTEST = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (3, 2), (4, 2), (4, 3), (4, 4)]
BREADTH_FIRST = f"""{TEXT}
def search():
    waiting, seen = [(0, 0, 0)], {{(0, 0)}}
    while waiting:
        r, c, steps = waiting.pop(0)
        if rows[r][c] == "F":
            return steps
        for row, col in [(r + down, c + right) for down, right in {STEPS}]:
            if 0 <= row < 5 and 0 <= col < 5 and rows[row][col] != "#" and (row, col) not in seen:
                seen.add((row, col))
                waiting.append((row, col, steps + 1))
"""


def judged(run, **terms):
    run.judge(Terms(moves=FOUR_WAYS, **terms))
    return codes(run.faults)


@pytest.mark.parametrize("offset", [0, 1], ids=["steps", "cells"])
@pytest.mark.parametrize(
    ("error", "faults"), [(-1, ["wrong-length"]), (0, []), (1, ["not-shortest"])]
)
def test_a_length_that_is_off_by_one_is_a_fault(offset, error, faults):
    [run] = as_it_is(f"{BREADTH_FIRST}print('length', search() + {offset + error})").runs
    [channel] = (each for each in run.claims.numbers if each[0] == PRINTED)
    terms = {"asked": Asked(shortest=True), "length": channel, "length_offset": offset}
    assert judged(run, **terms) == faults


@pytest.mark.parametrize(
    ("path", "flaw"),
    [
        (SHORTEST, None),
        ([(0, 0), (1, 0), (1, 1), *SHORTEST[3:]], "goes through (1, 0), which is a wall"),
        ([(0, 0), (-1, 0), *SHORTEST], "goes through (-1, 0), which is outside the grid"),
        (SHORTEST[:3] + SHORTEST[4:], "goes into a dead end at (1, 1), and jumps"),
        (SHORTEST[2:], "begins at (1, 1)"),
        (SHORTEST[:-2], "ends at (4, 2)"),
    ],
    ids=["right", "wall", "outside", "jump", "late", "short"],
)
def test_each_flaw_in_a_path_is_named(path, flaw):
    found = flaw_in(path, as_it_is(PLAIN).main_run.board)
    assert found[1].startswith(flaw) if flaw else found is None


@pytest.mark.parametrize(
    ("line", "routes"), [("A path: S E E", ["SEE"]), ("S E to X", ["SE"]), ("Chemin : S O S E", [])]
)
def test_moves_are_not_read_if_some_of_their_letters_are_unknown(line, routes):
    assert moves_in(line) == routes
