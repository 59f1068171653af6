def solve(maze, row, col):
    if maze[row][col] == "#":  # a wall
        return False
    if maze[row][col] == "F":  # the finish
        return True
    # north, south, east and west
    for down, right in (-1, 0), (1, 0), (0, 1), (0, -1):
        if solve(maze, row + down, col + right):
            return True
    return False
