"""A program with several searches: each is judged by what it did itself."""

from textwrap import indent

import pytest

from game.coach.diagnosis.review import NO_FAULTS
from game.coach.testing.tester import Tester
from game.jobs import run_to_end
from tests.coach import own_mazes
from tests.coach.own_mazes import OUTSIDE, QUEUE, SEARCH, WITH_A_PATH
from tests.coach.reviewing import as_it_is, put_to_the_test
from tests.coach.solvers import bug

pytestmark = pytest.mark.usefixtures("few_tests")

# Both searches keep their path to themselves, so that it is known only from what is printed.
BOTH = (
    QUEUE.replace("return path[::-1]", "by_queue.extend(path[::-1])\n            return").replace(
        "print(search((0, 0)))\n", ""
    )
    + WITH_A_PATH.replace("return path", "return True").replace("print(walk(0, 0, []))\n", "")
    + """
by_queue, by_recursion = [], []
def list_cells(path):
    print(f"Path: {path}" if path else "No path")
def draw(path):
    for r, row in enumerate(grid if path else []):
        print("".join("*" if (r, c) in path else symbol for c, symbol in enumerate(row)))
"""
)
# Its recursion leaves one cell out of a long path.
FORGETFUL = bug("path.append((r, c))", "path.append((r, c) if len(path) - 11 else path[-1])", BOTH)


def verdicts_on(source):
    review = as_it_is(source, detail=False)
    run_to_end(Tester(review).work(locates=False))
    return {run.function: run.verdict for run in review.runs}


@pytest.mark.parametrize("show", ["list_cells", "draw"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_search_is_not_judged_by_the_path_that_the_next_one_prints(show, order):
    parts = f"search((0, 0)); {show}(by_queue)", f"walk(0, 0, by_recursion); {show}(by_recursion)"
    verdicts = verdicts_on(FORGETFUL + "\n".join(parts[::order]))
    assert (verdicts["search"][:5], verdicts["walk"][:5]) == ("Right", "Wrong")


@pytest.mark.parametrize("show", ["list_cells", "draw"])
def test_two_paths_that_are_printed_together_are_laid_to_neither_search(show):
    main = f"walk(0, 0, by_recursion); search((0, 0)); {show}(by_queue); {show}(by_recursion)"
    verdict = verdicts_on(BOTH + main)["search"]
    assert verdict.startswith("Could not tell")
    assert verdict.endswith("either may be its own.")


def test_a_silent_search_for_whether_there_is_a_path_does_not_hide_the_next_one():
    main = "search((0, 0)); walk(0, 0, by_recursion); list_cells(by_recursion)"
    assert verdicts_on(FORGETFUL + main)["walk"].startswith("Wrong")


def test_one_search_is_not_blamed_for_the_crash_of_another():
    queue = bug("0 <= r < 5", "0 <= r <= 5", own_mazes.QUEUE.partition("\n\n")[2])
    search = bug('grid[r][c] = "v"', "seen.add((r, c))", "seen = set()\n" + SEARCH)
    search = bug('in "#v"', '== "#" or (r, c) in seen', search)
    review = as_it_is(f"from collections import deque\n{search}\n{queue}", detail=False)
    verdicts = run_to_end(Tester(review).work(locates=False))
    assert {each.run.function: bool(each.failed) for each in verdicts} == {
        "walk": False,
        "search": True,
    }


@pytest.mark.parametrize("is_first_right", [True, False])
@pytest.mark.parametrize("search", [SEARCH, own_mazes.QUEUE])
def test_two_searches_with_one_name_each_get_their_own_verdict(search, is_first_right):
    both = search, bug(", (-1, 0)]", "]", search)
    source = "".join(
        f"def part{number}():\n{indent(text, '    ')}part{number}()\n"
        for number, text in enumerate(both if is_first_right else both[::-1])
    )
    review = as_it_is(source, detail=False)
    run_to_end(Tester(review).work(locates=False))
    assert [run.verdict[:5] for run in review.runs] == (
        ["Right", "Wrong"] if is_first_right else ["Wrong", "Right"]
    )


@pytest.mark.parametrize("is_first_right", [True, False])
def test_two_loops_in_one_function_each_get_their_own_verdict(is_first_right):
    both = own_mazes.STACK, bug(", (-1, 0)]", "]", own_mazes.STACK)
    review = as_it_is("".join(both if is_first_right else both[::-1]), detail=False)
    run_to_end(Tester(review).work(locates=False))
    assert [run.verdict[:5] == "Wrong" for run in review.runs] == [
        not is_first_right,
        is_first_right,
    ]
    assert all(run.tested for run in review.runs)


def test_a_search_that_is_defined_again_gets_its_own_verdict():
    review = as_it_is(SEARCH + bug(", (-1, 0)]", "]", SEARCH), detail=False)
    run_to_end(Tester(review).work(locates=False))
    assert [run.verdict[:5] for run in review.runs] == ["Right", "Wrong"]


def test_a_search_that_runs_twice_on_one_maze_is_tested_in_the_same_turn():
    source = bug("def search(start):", "def search(start, end):", QUEUE)
    source = bug("at = waiting.popleft()", "at = waiting[end]; del waiting[end]", source)
    main = """
for name, end in ("Queue", 0), ("Stack", -1):
    path = search((0, 0), end)
    print(name, "is done")
    print(path or "no path")
"""
    review, verdict = put_to_the_test(bug("print(search((0, 0)))", main, source))
    assert (review.status, verdict.terms.refusal) == (NO_FAULTS, "no path")


def test_a_maze_whose_start_is_walled_in_gives_it_no_exit_in_a_wall():
    source = """
shut = [[0, 1, 0], [1, 1, 0], [0, 0, 0]]
def walk(grid, r, c, seen):
    if not (0 <= r < 3 and 0 <= c < 3) or grid[r][c] == 1 or (r, c) in seen:
        return None
    if (r, c) == (2, 2):
        return [(r, c)]
    seen.add((r, c))
    for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if path := walk(grid, *near, seen):
            return [(r, c), *path]
    return None
print(walk(shut, 0, 0, set()))
"""
    [run] = as_it_is(source).runs
    assert (run.board.finish, run.faults) == ((2, 2), [])


def test_a_search_that_is_begun_beside_the_start_need_not_go_back_through_it():
    main = f"print(any(walk(dr, dc) for dr, dc in [{own_mazes.STEPS}]))"
    source = bug('print("Solved" if walk(0, 0) else "No path")', main, SEARCH)
    review, _ = put_to_the_test(bug('in "#v"', 'in "#vS"', source))
    assert [(run.solved, run.faults) for run in review.runs] == [(False, []), (True, [])]


def test_a_maze_that_is_too_large_to_test_gives_way_to_a_smaller_one(monkeypatch):
    for module in "allowance", "tester":
        monkeypatch.setattr(f"game.coach.testing.{module}.MOST_CELLS", 1000)
    source = bug(OUTSIDE, "not (0 <= r < len(grid) and 0 <= c < len(grid[0]))", SEARCH)
    large = 'grid = [list(row) for row in ["S" + "." * 99, "#" * 99 + ".", "#" * 99 + "F"]]'
    review, verdict = put_to_the_test(f"{source}{large}\nprint(walk(0, 0))")
    assert (len(review.runs), verdict.run.board.cols, verdict.summary[:5]) == (2, 7, "Right")


def test_a_second_search_that_gives_up_at_once_on_a_table_of_numbers_is_a_fault_too():
    numbers = [[int(tile == "#") for tile in row] for row in own_mazes.ROWS]
    source = f"""
grid = {numbers}
def walk(r, c):
    if {OUTSIDE} or grid[r][c]:
        return None
    grid[r][c] = 2
    for dr, dc in [{own_mazes.STEPS}]:
        if path := [(r, c)] if (r, c) == (4, 6) else walk(r + dr, c + dc):
            return [(r, c), *path]
if walk(0, 0):
    print(walk(0, 0))
"""
    assert [fault.code for fault in as_it_is(source).runs[1].faults] == ["wrong-answer"]


@pytest.mark.parametrize(
    ("between", "faults"),
    [("", ["wrong-answer"]), (own_mazes.GRID, [])],
    ids=["as it was left", "made afresh"],
)
def test_a_second_search_must_not_be_stopped_by_the_marks_of_the_first(between, faults):
    source = own_mazes.SEARCH.replace("print(", f"walk(0, 0)\n{between}print(")
    review, _ = put_to_the_test(source, locates=False)
    assert [fault.code for run in review.runs for fault in run.faults] == faults


ASKED = f"""{own_mazes.GRID}
def walk(r, c, goal, fuel, trail=()):
    if grid[goal[0]][goal[1]] == "#" or fuel < 0:
        return False
    if {OUTSIDE} or grid[r][c] == "#" or (r, c) in trail:
        return False
    nears = [(r + dr, c + dc) for dr, dc in [{own_mazes.STEPS}]]
    return (r, c) == goal or any(walk(*at, goal, fuel - 1, (*trail, (r, c))) for at in nears)
"""


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "other",
    ["(4, 6), 0", "(0, 4), 99", "(2, 0), 99"],
    ids=["no fuel", "a goal in a wall", "a near goal"],
)
def test_a_second_question_about_one_maze_may_have_another_answer(other, order):
    calls = [f"print(walk(0, 0, {arguments}))" for arguments in ("(4, 6), 99", other)]
    review, verdict = put_to_the_test(ASKED + "\n".join(calls[::order]))
    assert (review.status, verdict.summary[:5]) == (NO_FAULTS, "Right")


IS_SOLVABLE = WITH_A_PATH.replace("print(walk(0, 0, []))\n", "")
QUEUE_ALONE = QUEUE.replace("print(search((0, 0)))\n", "")


@pytest.mark.parametrize(
    ("queue", "main"),
    [
        (bug("while waiting:", "while True:", QUEUE_ALONE), "if walk(0, 0, []): search((0, 0))"),
        (QUEUE_ALONE, "a, b = walk(0, 0, []), search((0, 0))\nprint(a and len(b))"),
        (QUEUE_ALONE, "assert bool(walk(0, 0, [])) == bool(search((0, 0)))"),
    ],
    ids=["only if there is a path", "trusts the first", "agrees with the first"],
)
def test_a_second_search_is_given_the_walls_that_the_first_had(queue, main):
    review = as_it_is(IS_SOLVABLE + queue + main, detail=False)
    _, second = sorted(run_to_end(Tester(review).work()), key=lambda each: each.run.kind == "loop")
    assert (second.summary[:5], second.run.findings) == ("Right", [])
    assert "raises" not in second.summary


def test_a_search_from_each_entrance_is_judged_by_its_own_run():
    source = bug("print(search((0, 0)))", "for c in 6, 5: print(search((2, c)))", QUEUE)
    _, verdict = put_to_the_test(source)
    assert (verdict.run.board.start, verdict.summary[:5]) == ((2, 5), "Right")


@pytest.mark.parametrize("starts", ["(0, 0), (2, 5)", "(2, 5), (0, 0)"])
def test_a_search_is_not_blamed_when_another_start_lies_in_one_of_our_walls(starts):
    main = f"for start in {starts}:\n    seen.clear()\n    print(len(walk(*start, [])))"
    review, verdict = put_to_the_test(IS_SOLVABLE + main)
    assert (verdict.run.board.start, review.status) == ((0, 0), NO_FAULTS)


def test_a_yes_for_the_next_exit_on_its_list_is_not_a_yes_for_the_first():
    main = "print(any(walk(0, 0, goal, 99) for goal in [(4, 6), (2, 0)]))"
    review, verdict = put_to_the_test(ASKED + main)
    assert (verdict.run.board.finish, review.status) == ((4, 6), NO_FAULTS)


@pytest.mark.parametrize("order", [1, -1])
def test_a_search_is_not_held_to_the_words_or_the_length_of_another_printed_with_it(order):
    both = (IS_SOLVABLE + QUEUE_ALONE).replace("'S...", "'....").replace(".F", "..")
    both = both.replace('grid[r][c] == "F"', "(r, c) == (4, 6)")
    both = both.replace('grid[at[0]][at[1]] == "F"', "at == (4, 6)")
    searches = "deep = walk(0, 0, [])\n", "wide = search((0, 0))\n"
    prints = 'print("Deep:", deep or "none")\n', 'print("Wide:", wide or "none")\n'
    review = as_it_is(both + "".join(searches[::order] + prints[::order]), detail=False)
    run_to_end(Tester(review).work(locates=False))
    found = {finding.code for run in review.runs for finding in run.findings}
    assert found.isdisjoint(["wrong-answer", "not-shortest"])
