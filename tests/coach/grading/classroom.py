"""Made-up submissions."""

import io
import json
import shutil
import zipfile
from pathlib import Path
from unittest.mock import patch

import pytest

from game.coach.grading.suite import suite
from tests.in_process import call
from tests.support import LESSONS

needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="there is no JDK")

CORRECT = (LESSONS / "correct.py").read_text(encoding="utf-8")
NO_WEST = CORRECT.replace(", (0, -1)", "")
FIND_START = """
row = next(r for r, line in enumerate(maze) if "S" in line)
print("Found a path" if solve(maze, row, maze[row].index("S")) else "No path")
"""
JAVA = """
import java.nio.file.*;
import java.util.*;

public class Maze {
    static boolean solve(char[][] maze, int row, int col) {
        if (row < 0 || row >= maze.length || col < 0 || col >= maze[0].length) return false;
        if (maze[row][col] == 'F') return true;
        if (maze[row][col] == '#' || maze[row][col] == 'v') return false;
        maze[row][col] = 'v';
        return solve(maze, row - 1, col) || solve(maze, row + 1, col)
            || solve(maze, row, col + 1) || solve(maze, row, col - 1);
    }
}
"""
JAVA_WITH_MAIN = """
import java.nio.file.*;

public class Main {
    static char[][] grid;

    public static void main(String[] args) throws Exception {
        grid = Files.readAllLines(Path.of(args[0])).stream()
            .map(String::toCharArray).toArray(char[][]::new);
        for (int r = 0; r < grid.length; r++) {
            int c = new String(grid[r]).indexOf('S');
            if (c >= 0) System.out.println(walk(r, c) ? "Solved" : "No path");
        }
    }

    static boolean walk(int r, int c) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) return false;
        if (grid[r][c] == 'F') return true;
        if (grid[r][c] == '#') return false;
        grid[r][c] = '#';
        return walk(r - 1, c) || walk(r + 1, c) || walk(r, c + 1) || walk(r, c - 1);
    }
}
"""


# Mazes of each kind from the grader's suite: enough for a test that is not about the mazes.
FEW_MAZES = [
    *("side-by-side", "walled-off", "one-row", "west", "north", "top-left", "bottom-right"),
    *("open-no-path", "shut-room", "fork-north", "fork-south", "wrap-across", "pocket"),
    *("spiral", "branches", "branches-shut", "wide"),
]


def grade(*arguments, whole_suite=False):
    """Call the `grade` command, with only FEW_MAZES unless the whole suite is asked for."""

    def few(*terms, **named):
        names = [f"suite:{name}" for name in FEW_MAZES]
        return [c for c in suite(*terms, **named) if c.name.removesuffix("+ring") in names]

    with patch("game.cli.grading.assignment_options.suite", suite if whole_suite else few):
        return call("grade", *arguments)


def graded(files, *options, whole_suite=False):
    """The records that `grade --json` prints for a folder of these files, by student."""
    return records(write(files, "class"), *options, whole_suite=whole_suite)


def records(*arguments, whole_suite=False):
    lines = grade(*arguments, "--json", whole_suite=whole_suite).stdout.splitlines()
    return {record["student"]: record for record in map(json.loads, lines)}


def verdicts(found):
    """For each student: "pass", "review", "not graded", or the faults."""
    return {student: _verdict(record) for student, record in found.items()}


def _verdict(record):
    if record["graded"]:
        return "pass" if record["passed"] else " ".join(record["faults"])
    return "review" if record["review"] else "not graded"


def scores(found):
    return {student: record["score"] for student, record in found.items()}


def lost(record):
    """The things for which it did not get all the points."""
    return [thing for thing, (earned, points) in record["points"].items() if earned < points]


def as_bytes(content):
    if isinstance(content, dict):
        return zipped(content)
    return content if isinstance(content, bytes) else content.encode()


def zipped(files):
    """A dict among the contents is a zip within the zip."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return data.getvalue()


def write(files, folder="."):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(content))
    return Path(folder)
