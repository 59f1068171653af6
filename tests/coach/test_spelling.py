"""What is said of a Python program depends on what it does, and not on its names or layout."""

import ast
import builtins
from random import Random

import pytest

from game.cli.reviews import run_fields
from game.coach.testing.tester import Tester
from game.jobs import run_to_end
from tests.coach.own_mazes import BUGS, RIGHT
from tests.coach.programs import SHAPES
from tests.coach.reviewing import as_it_is

MISLEADING = (
    "goal exit_row dead_end wall start col row x y end target visited maze solve path finish"
)
PROGRAMS = {
    **{name: RIGHT[name] for name in ("its length", "a heap", "a class of its own")},
    **{name: BUGS[name][0] for name in ("a bound", "a dropped result", "never pops")},
    **{name: SHAPES[name][0] for name in ("a dict by x and y", "a point", "1 is wall", "globals")},
}


def respelled(source, random):
    """With each of its own names changed, its brackets broken over lines, and comments added."""
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    own = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    own |= {n.attr for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)}
    own |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    own |= {n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    own = sorted(own - set(dir(builtins)) - {"__init__"})
    words = [f"{word}{'_' * at}" for at in range(3) for word in MISLEADING.split()]
    names = dict(zip(own, random.sample(words[: max(len(own), 16)], len(own)), strict=True))
    for node in nodes:
        for field in "id", "attr", "arg", "name":
            if getattr(node, field, None) in names:
                setattr(node, field, names[getattr(node, field)])
        if isinstance(node, ast.Global):
            node.names = [names[name] for name in node.names]
    lines = []
    for line in ast.unparse(tree).split("\n"):
        lines.append(line.replace("(", "(\n", random.randrange(2)))
        lines += ["#return True  # if maze[x][y] == 'F':"] * random.randrange(2)
    return "\n".join(lines)


def said_of(source):
    """All of `run --json`, but for names, lines and the messages that quote them."""
    review = as_it_is(source, detail=False)
    run_to_end(Tester(review).work())
    fields = list(map(run_fields, review.runs))
    for run in fields:
        del run["function"]
        run["findings"] = [
            (each["code"], each["moment"], each["maze"], each["edit"] and each["edit"]["hint"])
            for each in run["findings"]
        ]
    return fields


@pytest.mark.usefixtures("few_tests")
@pytest.mark.parametrize("name", PROGRAMS)
def test_names_layout_and_comments_change_nothing(name):
    source = PROGRAMS[name]
    other = respelled(source, Random(name))
    assert "#return" in other
    assert said_of(other) == said_of(source) != []
