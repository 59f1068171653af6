"""Find the bug.

Watch it with:  python -m game example --solver levels/lessons/bug2.py
"""


def solve(maze: list[list[str]], row: int, col: int) -> bool:
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])):
        return False
    if maze[row][col] == "#":
        return False
    if maze[row][col] in "xo":
        return False
    if maze[row][col] == "F":
        return True
    for down, right in (-1, 0), (1, 0), (0, 1), (0, -1):
        if solve(maze, row + down, col + right):
            maze[row][col] = "x"
            return True
    maze[row][col] = "o"
    return False
