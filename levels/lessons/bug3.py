"""Find the bug.

Watch it with:  python -m game no-walls --solver levels/lessons/bug3.py
"""


def solve(maze: list[list[str]], row: int, col: int) -> bool:
    if row >= len(maze) or col >= len(maze[0]):
        return False
    if maze[row][col] == "#":
        return False
    if maze[row][col] in "xo":
        return False
    if maze[row][col] == "F":
        return True
    maze[row][col] = "x"
    for down, right in (-1, 0), (1, 0), (0, 1), (0, -1):
        if solve(maze, row + down, col + right):
            return True
    maze[row][col] = "o"
    return False
