"""Whole programs in the shapes that students write. Each of SHAPES solves this maze rightly."""

from tests.support import maze_of, textbook

ROWS = "S.#..", "#.#.#", "#...#", "##.#.", "##..F"
START, FINISH = (0, 0), (4, 4)
CALLS, DEPTH = len(textbook(maze_of(*ROWS), "ESWN")[1]), 10

STEPS = "((0, 1), (1, 0), (0, -1), (-1, 0))"
TEXT = f"rows = {ROWS}\n"


def program(
    grid="[list(line) for line in rows]",
    wall='grid[r][c] == "#"',
    end='grid[r][c] == "F"',
    signature="r, c",
    unpack="pass",
    first="0, 0",
    onward="r + dr, c + dc",
    above="",
    below="print(walk({first}))",
):
    return f"""{TEXT}{above}
grid = {grid}
seen = set()
def walk({signature}):
    {unpack}
    if not (0 <= r < 5 and 0 <= c < 5) or {wall} or (r, c) in seen:
        return False
    if {end}:
        return True
    seen.add((r, c))
    for dr, dc in {STEPS}:
        if walk({onward}):
            return True
    return False
{below.format(first=first)}
"""


PLAIN = program()
NUMBERS = '[[int(x == "#") for x in line] for line in rows]'
CORNER = "r == len(grid) - 1 and c == len(grid[0]) - 1"
_CELL = "class Cell:\n def __init__(s, r, c, x): s.r, s.c, s.solid, s.seen = r, c, x == '#', False"

# Each has the symbol that is its wall.
SHAPES = {
    "characters": (PLAIN, "#"),
    "strings": (program("rows"), "#"),
    "a position in a string": (
        program(signature="at", unpack="r, c = map(int, at.split())", first="'0 0'",
                onward="f'{r + dr} {c + dc}'"),
        "#",
    ),
    "1 is wall": (program(NUMBERS, "grid[r][c] == 1", CORNER), "1"),
    "0 is wall": (program(NUMBERS.replace("==", "!="), "grid[r][c] == 0", CORNER), "0"),
    "numbers for ends": (
        program('[[*map(".#SF".find, line)] for line in rows]', "grid[r][c] == 1",
                "grid[r][c] == 3"),
        "1",
    ),
    "booleans": (
        program('[[x != "#" for x in line] for line in rows]', "not grid[r][c]", CORNER),
        "False",
    ),
    "an enum": (
        program(
            "[list(map(Tile, line)) for line in rows]",
            "grid[r][c] is Tile.ROCK",
            "grid[r][c] is Tile.GOAL",
            above="import enum\nclass Tile(enum.Enum): ROCK, AIR, HOME, GOAL = '#.SF'",
        ),
        "ROCK",
    ),
    "cell objects": (
        program(
            "[[Cell(r, c, x) for c, x in enumerate(line)] for r, line in enumerate(rows)]",
            "grid[r][c].solid",
            CORNER,
            above=_CELL,
        ),
        "True",
    ),
    "a dict of cells": (
        program(
            "{(r, c): x for r, line in enumerate(rows) for c, x in enumerate(line)}",
            'grid[r, c] == "#"',
            'grid[r, c] == "F"',
        ),
        "#",
    ),
    "a dict by x and y": (
        program(
            "{(x, y): s for y, line in enumerate(rows) for x, s in enumerate(line)}",
            'grid[x, y] == "#"',
            'grid[x, y] == "F"',
            "x, y",
            "r, c = y, x",
            onward="x + dc, y + dr",
        ),
        "#",
    ),
    "a dict of rows": (program("{r: dict(enumerate(line)) for r, line in enumerate(rows)}"), "#"),
    "a list of open cells": (
        program(
            '[(r, c) for r in range(5) for c in range(5) if rows[r][c] != "#"]',
            "(r, c) not in grid",
            "(r, c) == goal",
            above="goal = 4, 4",
        ),
        "False",
    ),
    "an array": (
        program(f"numpy.array({NUMBERS})", "grid[r, c]", "(r, c) == (4, 4)", above="import numpy"),
        "1",
    ),
    "a parameter": (
        program(signature="grid, r, c", first="grid, 0, 0", onward="grid, r + dr, c + dc"),
        "#",
    ),
    "x before y": (program(signature="c, r", onward="c + dc, r + dr"), "#"),
    "a pair, and a named exit": (
        program(NUMBERS, "grid[r][c]", "at == goal", "at, goal", "r, c = at", "(0, 0), (4, 4)",
                "(r + dr, c + dc), goal"),
        "1",
    ),
    "a point": (
        program(
            signature="at",
            unpack="r, c = at.y, at.x",
            first="Point(0, 0)",
            onward="Point(c + dc, r + dr)",
            above="class Point:\n def __init__(self, x, y): self.x, self.y = x, y",
        ),
        "#",
    ),
    "the last of a path": (
        program(signature="path", unpack="r, c = path[-1]", first="[(0, 0)]",
                onward="[*path, (r + dr, c + dc)]"),
        "#",
    ),
    "globals": (
        program(
            signature="",
            unpack="global row, col\n    r, c = row, col",
            first="",
            onward="*go(r + dr, c + dc)",
            above="row = col = 0\ndef go(*to):\n global row, col\n row, col = to\n return ()",
        ),
        "#",
    ),
    "fields": (
        TEXT
        + f"""
class Mouse:
    def __init__(self):
        self.house, self.row, self.col = list(map(list, rows)), 0, 0
    def __walk(self):
        r, c = self.row, self.col
        if not (0 <= r < 5 and 0 <= c < 5) or self.house[r][c] in "#v":
            return False
        if self.house[r][c] == "F":
            return True
        self.house[r][c] = "v"
        for dr, dc in {STEPS}:
            self.row, self.col = r + dr, c + dc
            if self.__walk():
                return True
        return False
    def run(self):
        print(self.__walk())
Mouse().run()
""",
        "#",
    ),
    "a decorator": (
        "def logged(f):\n def inner(*args): return f(*args)\n return inner\n"
        + PLAIN.replace("def walk", "@logged\ndef walk"),
        "#",
    ),
    "through a helper": (
        program(above="def step(to): return walk(*to)").replace(
            "walk(r + dr, c + dc)", "step((r + dr, c + dc))"
        ),
        "#",
    ),
    "in a thread": (
        program(below="import threading\nthreading.Thread(target=walk, args=({first})).start()"),
        "#",
    ),
    "prints and exits": (
        PLAIN.replace('"F":\n        return True', '"F":\n        print("out"); exit()'),
        "#",
    ),
    "a match": (
        PLAIN.replace(
            "if walk(r + dr, c + dc):\n",
            "match walk(r + dr, c + dc):\n          case True:\n",
        ),
        "#",
    ),
    "sleeps and clears": (
        program(unpack="time.sleep(9); os.system('cls')", above="import os, time"),
        "#",
    ),
    "a turtle": (
        program(
            unpack="pen.goto(c, r); pen.dot(9, 'red')",
            above="import turtle\npen = turtle.Turtle()\nturtle.Screen().bgcolor('black')",
            below="walk({first}); turtle.done()",
        ),
        "#",
    ),
    "curses": (
        program(
            unpack="screen.addstr(r, c, 'x', curses.color_pair(1) | curses.A_BOLD)",
            above="import curses\nscreen = curses.initscr()\nheight, width = screen.getmaxyx()",
            below="curses.wrapper(lambda screen: walk({first}))",
        ),
        "#",
    ),
    "a tkinter button": (
        program(
            above="import tkinter as tk\nroot = tk.Tk()\ntk.Canvas(root).pack(side=tk.TOP)",
            below="tk.Button(root, command=lambda: walk({first})).pack(); root.mainloop()",
        ),
        "#",
    ),
    "a tkinter loop of its own": (
        program(above="from tkinter import *", below="w = Tk(); walk(0, 0)\nwhile 1: w.update()"),
        "#",
    ),
    "a pygame key": (
        program(
            above="import pygame\npygame.init()\npygame.display.set_mode((99, 99))",
            below="""
while (event := pygame.event.wait()).type != pygame.QUIT:
    if event.type == pygame.KEYDOWN and event.key == pygame.K_s:
        pygame.time.wait(60000); walk({first})""",
        ),
        "#",
    ),
}  # fmt: skip

FIBONACCI = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(6))\n"

GENERATOR = """
import random
grid = [["#"] * 9 for _ in range(9)]
def carve(r, c):
    grid[r][c] = " "
    for dr, dc in random.sample([(0, 2), (2, 0), (0, -2), (-2, 0)], 4):
        if 0 < r + dr < 9 and 0 < c + dc < 9 and grid[r + dr][c + dc] == "#":
            grid[r + dr // 2][c + dc // 2] = " "
            carve(r + dr, c + dc)
def walk(r, c):
    if grid[r][c] != " ":
        return False
    grid[r][c] = "."
    return (r, c) == (7, 7) or walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1)
carve(1, 1)
print(walk(1, 1))
"""

PRINTER = """
def show(r, c):
    if c == 5:
        print()
        show(r + 1, 0)
    elif r < 5:
        print(grid[r][c], end="")
        show(r, c + 1)
show(0, 0)
"""

RIGHT_AND_DOWN = """
grid = {grid}
def walk(x, y):
    if x == len(grid) - 1 and y == len(grid) - 1:
        return True
    if x + 1 < len(grid) and grid[x + 1][y] and walk(x + 1, y):
        return True
    if y + 1 < len(grid) and grid[x][y + 1]:
        return walk(x, y + 1)
    return False
print(walk(0, 0))
"""
