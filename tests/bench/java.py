"""Opening a Java program, against compiling and running it."""

import json
import subprocess
from functools import partial

from game.coach.running.java.jdk import find_jdk
from tests.bench.measuring import ROOT, maze_file, process, seconds, show
from tests.support import run

_ROUNDS = 5
# Users have no NumPy, which pygame would import.
_TO_FIRST_PICTURE = """
import os, sys
sys.modules["numpy"] = None
import pygame
from game.cli.main import main
from game.window.scenes.coached import CoachedScene as Scene
draw = Scene.draw
Scene.draw = lambda scene, *place: (draw(scene, *place), scene.run and os._exit(0))
main(sys.argv[1:])
"""
_SOLVER = """
import java.nio.file.*;

public class Solver {
    private final char[][] maze;
    private final boolean everyPath;
    private int paths;

    Solver(String name, boolean everyPath) throws Exception {
        maze = Files.lines(Path.of(name)).map(String::toCharArray).toArray(char[][]::new);
        this.everyPath = everyPath;
    }

    boolean solve(int row, int col) {
        if (row < 0 || row >= maze.length || col < 0 || col >= maze[0].length) return false;
        char here = maze[row][col];
        if (here == '#' || here == 'v') return false;
        if (here == 'F') return ++paths > 0 && !everyPath;
        maze[row][col] = 'v';
        boolean found = solve(row - 1, col) || solve(row + 1, col)
            || solve(row, col + 1) || solve(row, col - 1);
        if (everyPath) maze[row][col] = here;
        return found;
    }

    public static void main(String[] args) throws Exception {
        Solver solver = new Solver(args[0], args.length > 1);
        solver.solve(1, 1);
        System.out.println(solver.paths);
    }
}
"""
_QUEUE = """
import java.nio.file.*;
import java.util.ArrayDeque;

public class Flood {
    public static void main(String[] args) throws Exception {
        char[][] maze = Files.lines(Path.of(args[0])).map(String::toCharArray)
            .toArray(char[][]::new);
        ArrayDeque<int[]> waiting = new ArrayDeque<>();
        waiting.add(new int[] {1, 1});
        while (!waiting.isEmpty()) {
            int[] at = waiting.poll();
            for (int[] move : new int[][] {{-1, 0}, {1, 0}, {0, 1}, {0, -1}}) {
                int row = at[0] + move[0], col = at[1] + move[1];
                if (maze[row][col] == 'F') {
                    System.out.println(true);
                    return;
                }
                if (maze[row][col] == '.') {
                    maze[row][col] = 'v';
                    waiting.add(new int[] {row, col});
                }
            }
        }
    }
}
"""
_HALL = ["#######", "#S....#", *["#.....#"] * 3, "#....F#", "#..####", "#######"]


def opening(folder):
    source, hall = folder / "java" / "Solver.java", folder / "hall.txt"
    source.parent.mkdir()
    source.write_text(_SOLVER)
    hall.write_text("\n".join(_HALL))
    _compare(source, [maze_file(folder, "perfect", 21)], "a classroom maze", most=2.5)
    _compare(source, [hall, "all"], "every path through a hall", most=10)
    source = source.with_name("Flood.java")
    source.write_text(_QUEUE)
    _compare(source, [maze_file(folder, "perfect", 501)], "a queue on 501x501", most=15)


def _compare(source, arguments, name, most):
    ours = "run", source, "--", *arguments
    as_json = "run", source, "--json", "--no-tests", "--", *arguments
    calls = json.loads(run(*as_json, cwd=ROOT).stdout)["calls"]  # and our own Java is now compiled
    bare = partial(compile_and_run, source, arguments)
    rounds = [
        (
            seconds(bare, runs=1),
            process("-c", _TO_FIRST_PICTURE, *ours, runs=1).wall,
            process("-m", "game", *as_json, runs=1).wall,
        )
        for _ in range(_ROUNDS)
    ]
    plain, *followed = map(min, zip(*rounds, strict=True))
    print(f"{name}, {calls:,} calls, against javac and java, {plain:.2f} s")
    for label, cost in zip(("  to its picture in the window", "  --json"), followed, strict=True):
        show(label, cost / plain, most=most, detail=f"{cost:.2f} s")


def compile_and_run(source, arguments):
    jdk, classes = find_jdk(), source.parent.with_name("classes")
    subprocess.run([jdk.tool("javac"), "-d", classes, source], check=True)
    command = [jdk.tool("java"), "-cp", classes, source.stem, *arguments]
    subprocess.run(command, capture_output=True)  # one with a bug may well crash
