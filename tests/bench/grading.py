"""The grader's speed on a class, and its verdicts on mutants."""

import json
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.bench import mutants
from tests.bench.measuring import ROOT, game, process, show

_REFERENCE_MAZES = 3000
_JAVA = """
public class Maze {
    static boolean solve(char[][] maze, int row, int col) {
        if (row < 0 || row >= maze.length || col < 0 || col >= maze[0].length) return false;
        if (maze[row][col] == 'F') return true;
        if (maze[row][col] == '#' || maze[row][col] == 'v') return false;
        maze[row][col] = 'v';
        return solve(maze, row - 1, col) || solve(maze, row + 1, col)
            || solve(maze, row, col + 1) || solve(maze, row, col - 1);
    }

    public static void main(String[] args) {
        System.out.println(solve(new char[][] {"S.#".toCharArray(), "#.F".toCharArray()}, 0, 0));
    }
}
"""
_JAVA_BUGS = [("row < 0 || ", ""), ("maze[row][col] = 'v';", ""), ("col - 1", "col + 1")]


def python_class(folder):
    """Six in ten are correct, and the rest have each of the lessons' bugs in turn."""
    lessons = ROOT / "levels" / "lessons"
    bugs = sorted(lessons.glob("bug*.py"))
    (folder / "class").mkdir()
    for number in range(100):
        source = bugs[number % len(bugs)] if number < 40 else lessons / "correct.py"
        shutil.copy(source, folder / "class" / f"student{number}.py")
    bare, ours = 100 * process("-c", "pass", runs=20).wall, game("grade", folder / "class", runs=2)
    detail = f"{ours.wall:.1f} s, {ours.cpu:.1f} s of CPU"
    show("100 submissions, against 100 bare Pythons", ours.wall / bare, most=14, detail=detail)


def java_class(folder):
    """Six in ten are correct here too."""
    students = [folder / "java-class" / f"student{number}" for number in range(30)]
    for number, student in enumerate(students):
        student.mkdir(parents=True)
        bug = _JAVA_BUGS[number % len(_JAVA_BUGS)] if number < 12 else ("", "")
        (student / "Maze.java").write_text(_JAVA.replace(*bug))
    ours = game("grade", folder / "java-class", runs=1)
    began = time.perf_counter()
    for student in students:
        subprocess.run(["javac", "Maze.java"], cwd=student, check=True)
        subprocess.run(["java", "Maze"], cwd=student, capture_output=True)
    ratio = ours.wall / (time.perf_counter() - began)
    detail = f"{ours.wall:.1f} s, {ours.cpu:.1f} s of CPU"
    show("30 in Java, against compiling and running each", ratio, most=3, detail=detail)


def speed(folder):
    python_class(folder)
    java_class(folder)


def verdicts(folder):
    sources = {
        f"{name}-{number}": source
        for name, solver in mutants.SOLVERS.items()
        for number, source in enumerate([solver, *mutants.mutants(solver)])
    }
    (folder / "mutants").mkdir()
    for name, source in sources.items():
        (folder / "mutants" / f"{name}.py").write_text(source)
    decide = partial(mutants.is_right, mazes=mutants.reference_mazes(_REFERENCE_MAZES))
    with ProcessPoolExecutor() as pool:
        truths = dict(zip(sources, pool.map(decide, sources.values(), chunksize=50), strict=True))
    assert all(truths[f"{name}-0"] for name in mutants.SOLVERS)

    command = [sys.executable, "-m", "game", "grade", "--json", folder / "mutants"]
    lines = subprocess.run(command, cwd=ROOT, capture_output=True).stdout.splitlines()
    passed = {record["student"]: record["passed"] for record in map(json.loads, lines)}
    for truth, label in (False, "wrong mutants that passed"), (True, "right mutants that failed"):
        names = [name for name in sources if truths[name] == truth]
        misjudged = [name for name in names if passed[name] != truth]
        show(label, len(misjudged), detail=f"of {len(names)} {' '.join(misjudged)}")
