"""The starter file for a student's own solver."""

TEMPLATE = '''\
# Watch it run with:  python -m game m1 --solver mine.py

from collections import namedtuple

WALL, PASSAGE, START, FINISH = "#", ".", "S", "F"
VISITED = "v"

Direction = namedtuple("Direction", "name down right")
directions = [
    Direction("north", -1, 0),
    Direction("south", 1, 0),
    Direction("east", 0, 1),
    Direction("west", 0, -1),
]
way_back = []  # if you like, note here the directions that led to the finish


def solve(maze, row, col):
    """Can the finish be reached from (row, col)? True or False.

    maze[row][col] is a WALL, a PASSAGE, the START or the FINISH.
    Mark the maze as you like, but leave "x" only on your path.
    """
    # 1. Base cases: off the grid? A wall? Visited? The finish?
    # 2. Mark this cell as visited.
    # 3. Call solve() for each of the directions.
    #    Stop at the first True.
    # 4. If none is True, this cell is a dead end.
    return False
'''
