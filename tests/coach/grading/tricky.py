"""Small solvers of kinds that are easy to misjudge."""

# ruff: noqa: E501

TRICKY = {
    "carries_on": """\
def go(m, path):
    r, c = path[-1]
    if not (0 <= r < len(m) and 0 <= c < len(m[0])) or m[r][c] in "#o": return False
    if m[r][c] == "F": return True
    m[r][c] = "o"
    return any([go(m, path + [p]) for p in ((r+1, c), (r-1, c), (r, c+1), (r, c-1))])
def solve(maze, row, col):
    return go(maze, [(row, col)])
""",
    "copied_grid": """\
def go(g, r, c):
    if g[r][c] == 2: return True
    g[r][c] = 1
    for a, b in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if g[a][b] != 1 and go(g, a, b): return True
    return False
def solve(maze, row, col):
    return go([[{"#": 1, "F": 2}.get(x, 0) for x in r] for r in maze], row, col)
""",
    "demo_reads_argv": """\
def solve(maze,row,col):
    if not (0<=row<len(maze) and 0<=col<len(maze[0])): return False
    if maze[row][col] in "#xo": return False
    if maze[row][col]=="F": return True
    maze[row][col]="x"
    for a,b in (-1,0),(1,0),(0,1),(0,-1):
        if solve(maze,row+a,col+b): return True
    maze[row][col]="o"
    return False
import sys
m=[list(l) for l in open(sys.argv[1])]
print(solve(m,1,1))
""",
    "endless_demo": """\
def solve(maze, r, c):
    return maze[r][c] != "#" and (maze[r][c] == "F" or solve(maze, r, c-1) or solve(maze, r, c+1))
print(solve(["#S..F"], 0, 1))
""",
    "finds_own_start": """\
def go(m, r=None, c=None):
    if r is None: r, c = next((i, x.index("S")) for i, x in enumerate(m) if "S" in x)
    if not (0 <= r < len(m) and 0 <= c < len(m[0])) or m[r][c] in "#o": return False
    if m[r][c] == "F": return True
    m[r][c] = "o"
    return go(m, r+1, c) or go(m, r-1, c) or go(m, r, c+1) or go(m, r, c-1)
def solve(maze, row, col):
    return go(maze)
""",
    "first_branch_only": """\
def solve(maze, row, col):
    if maze[row][col] == "F":
        return True
    maze[row][col] = "x"
    for r, c in ((row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1)):
        if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] in ".F":
            solve(maze, r, c)
            return True
    return False
""",
    "gives_up_deep": """\
def solve(maze,row,col,d=0):
    if d>30: return False
    if not (0<=row<len(maze) and 0<=col<len(maze[0])): return False
    if maze[row][col] in "#xo": return False
    if maze[row][col]=="F": return True
    maze[row][col]="x"
    for a,b in (-1,0),(1,0),(0,1),(0,-1):
        if solve(maze,row+a,col+b,d+1): return True
    maze[row][col]="o"
    return False
""",
    "inverted_seen": """\
seen = set()
def solve(maze, r, c):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == "#": return False
    if (r, c) not in seen: return False
    seen.add((r, c))
    return maze[r][c] == "F" or solve(maze, r+1, c) or solve(maze, r-1, c) or solve(maze, r, c+1) or solve(maze, r, c-1)
""",
    "none_for_a_cell": """\
class Cell:
    def __init__(self, x, y, ch): self.x, self.y, self.ch = x, y, ch
class Grid:
    def __init__(self, maze):
        self.w, self.h = len(maze[0]), len(maze)
        self.cells = {(x, y): Cell(x, y, ch) for y, r in enumerate(maze) for x, ch in enumerate(r)}
    def go(self, cell):
        if cell is None or cell.ch == "#": return False
        if cell.ch == "F": return True
        cell.ch = "#"
        return any(self.go(self.cells.get((cell.x+a, cell.y+b))) for a, b in ((-1,0),(0,-1),(1,0),(0,1)))
def solve(maze, row, col):
    g = Grid(maze)
    return g.go(g.cells[col, row])
""",
    "path_argument": """\
def walk(maze, trail):
    r, c = trail[-1]
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
        return False
    if maze[r][c] == "F":
        return True
    if maze[r][c] not in ".S":
        return False
    maze[r][c] = "x"
    for dr, dc in ((-1, 0), (1, 0), (0, 1), (0, -1)):
        trail.append((r + dr, c + dc))
        if walk(maze, trail):
            return True
        trail.pop()
    maze[r][c] = "o"
    return False

def solve(maze, row, col):
    return walk(maze, [(row, col)])
""",
    "retreats": """\
def solve(m, r, c):
    if m[r][c] == "F": return True
    near = [(a, b) for a, b in ((r-1, c), (r, c+1), (r, c-1), (r+1, c)) if 0 <= a < len(m) and 0 <= b < len(m[0])]
    for want, mark in (".F", "1"), ("1", "0"):   # advance, else retreat to ANY trail cell
        for a, b in sorted(near, key=lambda p: (want == "1") * [(r+1,c),(r,c+1),(r,c-1),(r-1,c)].index(p)):
            if m[a][b] in want:
                m[r][c] = mark
                return solve(m, a, b)
    return False
""",
    "rewraps_stdout": """\
import sys,io
sys.stdout=io.TextIOWrapper(sys.stdout.buffer,encoding="utf-8")
def solve(maze,row,col):
    if not (0<=row<len(maze) and 0<=col<len(maze[0])): return False
    if maze[row][col] in "#xo": return False
    if maze[row][col]=="F": return True
    maze[row][col]="x"
    for a,b in (-1,0),(1,0),(0,1),(0,-1):
        if solve(maze,row+a,col+b): return True
    maze[row][col]="o"
    return False
""",
    "shared_default": """\
def solve(maze, r, c, seen=set()):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == "#" or (r, c) in seen: return False
    seen.add((r, c))
    return maze[r][c] == "F" or solve(maze, r+1, c) or solve(maze, r-1, c) or solve(maze, r, c+1) or solve(maze, r, c-1)
""",
    "unmarks": """\
def solve(m, r, c, path=()):
    if not (0 <= r < len(m) and 0 <= c < len(m[0])) or m[r][c] == "#" or (r, c) in path: return False
    return m[r][c] == "F" or any(solve(m, *p, path + ((r, c),)) for p in ((r+1,c),(r-1,c),(r,c+1),(r,c-1)))
""",
    "yields": """\
def solve(maze, row, col):
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])):
        return False
    if maze[row][col] in "#v":
        return False
    if maze[row][col] == "F":
        return True
    maze[row][col] = "v"
    for down, right in (-1,0),(1,0),(0,1),(0,-1):
        if (yield solve(maze, row + down, col + right)):
            return True
    return False
""",
}
