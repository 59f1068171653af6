"""The shape of the project, and its docs."""

import ast
import doctest
import graphlib
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache

import pytest
from PIL import Image

import game
from tests.documented import PRINTED, RESULTS
from tests.support import ROOT, environment

LAYERS = ["cli", "window", "coach", "replay", "generate", "search", "maze"]
HELPERS = ["invocation", "jobs", "memory", "text"]
SOURCES = sorted((ROOT / "game").glob("*/**/*.py"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@cache
def imports_of(path):
    names = []
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names += (f"{node.module}.{alias.name}" for alias in node.names)
    return names


def layer_of(path):
    return path.relative_to(ROOT / "game").parts[0]


def test_imports_point_down_the_layers():
    upward = [
        (path.name, name)
        for path in SOURCES
        for name in imports_of(path)
        if name.startswith("game.")
        and name != "game.__version__"
        and (LAYERS + HELPERS).index(name.split(".")[1]) < LAYERS.index(layer_of(path))
    ]
    assert {layer_of(path) for path in SOURCES} == set(LAYERS)
    assert not upward


def test_there_is_no_import_ring_anywhere():
    """Imports inside functions and under TYPE_CHECKING count too."""
    paths = [path for top in ("game", "assets") for path in (ROOT / top).rglob("*.py")]
    names = {".".join(p.relative_to(ROOT).with_suffix("").parts): p for p in paths}
    modules = {name.removesuffix(".__init__"): path for name, path in names.items()}

    def module_of(name):
        return name if name in modules else name.rpartition(".")[0]

    imports = {name: set(map(module_of, imports_of(path))) for name, path in modules.items()}
    assert "game.search.recursive" in imports["game.search.algorithms"]
    graphlib.TopologicalSorter(imports).prepare()  # a CycleError names the ring


def test_only_the_window_imports_pygame():
    users = {layer_of(p) for p in SOURCES if any(n.startswith("pygame") for n in imports_of(p))}
    assert users == {"window"}


@pytest.mark.parametrize(
    "script",
    [
        "from game import *; assert MazeSolver(read_mazes('m1')[0]).solve() and MazeDriver",
        "from game.cli.main import main; main(['solve', 'm1']); main(['generate'])",
    ],
)
def test_the_api_and_the_terminal_never_load_pygame(script):
    script += "; import sys; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], env=environment()).returncode == 0


def test_solve_does_without_the_modules_that_are_slow_to_import():
    script = f"""
import argparse, sys
argparse.ArgumentParser()  # on a new Python, this imports some of them itself
slow = {{"dataclasses", "pathlib", "ast"}} - sys.modules.keys()
from game.cli.main import main
main(["solve", {str(ROOT / "levels" / "m1.txt")!r}])
sys.exit(len(slow & sys.modules.keys()))
"""
    command = [sys.executable, "-S", "-c", script]
    assert subprocess.run(command, env=environment(), capture_output=True).returncode == 0


def test_the_examples_of_the_api_are_true():
    for result in doctest.testmod(game), doctest.testfile(str(ROOT / "docs" / "python.md"), False):
        assert result.attempted
        assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_in_the_docs_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def commands_on(page):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    lines = [re.sub(" +# .*", "", line) for block in blocks for line in block.splitlines()]
    return [line.removeprefix("uv run ") for line in lines if "python -m game " in line]


def name_of(line):
    return line.replace("python -m game ", "")


def contents(path):
    """A file's text, or a few words about a picture."""
    if path.suffix not in (".png", ".gif"):
        return path.read_text(encoding="utf-8")
    with Image.open(path) as image:
        return f"{image.format} {image.width}x{image.height} with {image.n_frames} frames"


def test_each_command_in_the_docs_has_a_result_to_check():
    assert {name_of(line) for page in PAGES for line in commands_on(page)} - RESULTS.keys() == set()


@pytest.mark.skipif(sys.platform == "win32", reason="the commands are for a POSIX shell")
@pytest.mark.parametrize("page", list(filter(commands_on, PAGES)), ids=lambda page: page.name)
def test_commands_in_the_docs_work_as_printed(page, tmp_path):
    slow_to_mark = shutil.ignore_patterns("bug[2-9].py")  # two of the lessons show as much
    for folder in "levels", "docs":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=slow_to_mark)
    for line in commands_on(page):
        status, patterns = RESULTS[name_of(line)]
        ours = line.replace("python ", shlex.quote(sys.executable) + " ")
        options = {"input": "", "capture_output": True, "encoding": "utf-8", "env": environment()}
        done = subprocess.run(ours, shell=True, **options)
        assert done.returncode == status, (line, done.stderr)
        assert "Traceback (most" not in done.stderr, line
        for name, pattern in patterns.items():
            made = done.stdout + done.stderr if name == PRINTED else contents(tmp_path / name)
            assert re.search(pattern, made, re.DOTALL), (line, name, made[:2000])
