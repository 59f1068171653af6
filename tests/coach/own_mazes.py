"""Programs that bring their own maze, and answer in the many ways that people do."""

from tests.coach.solvers import bug

ROWS = "S...#..", ".##...#", ".#..#..", "###.##.", "#...#.F"
GRID = f"grid = [list(row) for row in {ROWS}]\n"
OUTSIDE = "not (0 <= r < 5 and 0 <= c < 7)"
STEPS = "(1, 0), (0, 1), (0, -1), (-1, 0)"

SEARCH = f"""{GRID}
def walk(r, c):
    if {OUTSIDE} or grid[r][c] in "#v":
        return False
    if grid[r][c] == "F":
        return True
    grid[r][c] = "v"
    for dr, dc in [{STEPS}]:
        if walk(r + dr, c + dc):
            return True
    return False
print("Solved" if walk(0, 0) else "No path")
"""

WITH_A_PATH = f"""{GRID}
seen = set()
def walk(r, c, path):
    if {OUTSIDE} or grid[r][c] == "#" or (r, c) in seen:
        return None
    seen.add((r, c))
    path.append((r, c))
    if grid[r][c] == "F":
        return path
    for dr, dc in [{STEPS}]:
        if walk(r + dr, c + dc, path):
            return path
    path.pop()
    return None
print(walk(0, 0, []))
"""

ALL_PATHS = f"""{GRID}
def walk(r, c, moves):
    if {OUTSIDE} or grid[r][c] in "#v":
        return
    if grid[r][c] == "F":
        print(moves)
        return
    grid[r][c] = "v"
    for letter, (dr, dc) in zip("DRLU", [{STEPS}]):
        walk(r + dr, c + dc, moves + letter)
    grid[r][c] = "."
walk(0, 0, "")
"""

COUNTING = f"""{GRID}
def walk(r, c):
    if {OUTSIDE} or grid[r][c] in "#v":
        return -1
    if grid[r][c] == "F":
        return 0
    grid[r][c] = "v"
    for dr, dc in [{STEPS}]:
        steps = walk(r + dr, c + dc)
        if steps >= 0:
            return steps + 1
    return -1
print(walk(0, 0), "steps")
"""

COUNT_OF_PATHS = f"""{GRID}
def walk(r, c):
    if {OUTSIDE} or grid[r][c] in "#v":
        return 0
    if grid[r][c] == "F":
        return 1
    grid[r][c] = "v"
    paths = sum(walk(r + dr, c + dc) for dr, dc in [{STEPS}])
    grid[r][c] = "."
    return paths
print(walk(0, 0), "paths")
"""

REMEMBERED_COUNT = """
grid, known = ["....#..", "......#", ".#.....", "...#...", "#......"], {}
def walk(r, c):
    if r > 4 or c > 6 or grid[r][c] == "#":
        return 0
    if (r, c) == (4, 6):
        return 1
    if (r, c) not in known:
        known[r, c] = walk(r + 1, c) + walk(r, c + 1)
    return known[r, c]
print(walk(0, 0), "paths")
"""

RAT = """
maze = [[1, 1, 0, 1], [1, 1, 1, 0], [0, 1, 0, 1], [1, 1, 1, 1]]
sol = [[0] * 4 for _ in range(4)]
def walk(x, y):
    if x > 3 or y > 3 or maze[x][y] == 0:
        return False
    sol[x][y] = 1
    if x == 3 and y == 3:
        return True
    if walk(x + 1, y) or walk(x, y + 1):
        return True
    sol[x][y] = 0
    return False
if walk(0, 0):
    for row in sol:
        print(*row)
"""

# Its grid is put back as it returns, so only what it prints shows its path.
DRAWS_AT_THE_EXIT = f"""{GRID}
def walk(r, c, path):
    if {OUTSIDE} or grid[r][c] == "#" or (r, c) in path or found:
        return
    path.append((r, c))
    if grid[r][c] == "F":
        found.append(path[:])
    for dr, dc in [{STEPS}]:
        walk(r + dr, c + dc, path)
    path.pop()
found = []
walk(0, 0, [])
for path in found:
    for r in range(5):
        print(*("go" if (r, c) in path else "--" for c in range(7)))
"""

QUEUE = f"""from collections import deque
{GRID}
def search(start):
    waiting, before = deque([start]), {{start: None}}
    while waiting:
        at = waiting.popleft()
        if grid[at[0]][at[1]] == "F":
            path = []
            while at:
                path.append(at)
                at = before[at]
            return path[::-1]
        for dr, dc in [{STEPS}]:
            r, c = at[0] + dr, at[1] + dc
            if not ({OUTSIDE}) and grid[r][c] != "#" and (r, c) not in before:
                before[r, c] = at
                waiting.append((r, c))
print(search((0, 0)))
"""

STACK = f"""{GRID}
stack, seen = [(0, 0)], set()
while stack:
    r, c = stack.pop()
    if {OUTSIDE} or grid[r][c] == "#" or (r, c) in seen:
        continue
    if (r, c) == (4, 6):
        print("out")
        break
    seen.add((r, c))
    stack += [(r + dr, c + dc) for dr, dc in [{STEPS}]]
"""

HEAP = f"""import heapq
{GRID}
def cheapest(goal):
    heap, done = [(0, 0, (0, 0))], set()
    while heap:
        _, steps, at = heapq.heappop(heap)
        if at == goal:
            return steps
        if at not in done:
            done.add(at)
            for dr, dc in [{STEPS}]:
                r, c = at[0] + dr, at[1] + dc
                if not ({OUTSIDE}) and grid[r][c] != "#":
                    heapq.heappush(heap, (steps + 11 - r - c, steps + 1, (r, c)))
    raise ValueError("there is no way")
print(cheapest((4, 6)))
"""

OWN_CLASS = f"""{GRID}
class Spot:
    def __init__(self, y, x):
        self.x, self.y = x, y
class Pile:
    def __init__(self):
        self.things = []
    def take(self):
        top, self.things = self.things[-1], self.things[:-1]
        return top
def escapes():
    pile = Pile()
    pile.things.append(Spot(0, 0))
    while pile.things:
        spot = pile.take()
        if grid[spot.y][spot.x] == "F":
            return True
        grid[spot.y][spot.x] = "v"
        for dr, dc in [{STEPS}]:
            r, c = spot.y + dr, spot.x + dc
            if not ({OUTSIDE}) and grid[r][c] in ".F":
                pile.things.append(Spot(r, c))
    return False
print(escapes())
"""

DISTANCES = """
def search(maze):
    waiting = [(0, 0)]
    while waiting:
        r, c = waiting.pop(0)
        for row, col in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= row < 4 and 0 <= col < 5 and maze[row][col] == 1 and row + col:
                maze[row][col] = maze[r][c] + 1
                waiting.append((row, col))
    return maze[3][4]
print(search([[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 1, 1, 0, 1], [0, 1, 0, 0, 1]]))
"""

BY_LEVELS = f"""{GRID}
def search():
    level, seen, steps = [(0, 0)], {{(0, 0)}}, 0
    while level:
        following = []
        for row, col in level:
            if grid[row][col] == "F":
                return steps
            for r, c in [(row + dr, col + dc) for dr, dc in [{STEPS}]]:
                if not ({OUTSIDE}) and grid[r][c] != "#" and (r, c) not in seen:
                    seen.add((r, c))
                    following.append((r, c))
        level, steps = following, steps + 1
    return -1
print(search())
"""

ON_A_GRAPH = f"""{GRID}
is_open = lambda r, c: not ({OUTSIDE}) and grid[r][c] != "#"
graph = {{
    7 * r + c: [7 * (r + dr) + c + dc for dr, dc in [{STEPS}] if is_open(r + dr, c + dc)]
    for r in range(5) for c in range(7)
}}
def search(start, goal):
    waiting, seen = [start], {{start}}
    while waiting:
        node = waiting.pop(0)
        if node == goal:
            return True
        waiting += [near for near in graph[node] if near not in seen]
        seen.update(graph[node])
    return False
print(search(0, 34))
"""

WITH_PATHS = f"""from collections import deque
{GRID}
def search(goal):
    waiting, seen = deque([((0, 0), [])]), set()
    while waiting:
        (r, c), path = waiting.popleft()
        if (r, c) == goal:
            return [*path, goal]
        if not ({OUTSIDE}) and grid[r][c] != "#" and (r, c) not in seen:
            seen.add((r, c))
            waiting += [((r + dr, c + dc), [*path, (r, c)]) for dr, dc in [{STEPS}]]
print(search((4, 6)))
"""

RAT_OBJECT = f"""{GRID}
class Rat:
    def __init__(self):
        self.r = self.c = 0
    def is_out(self):
        return (self.r, self.c) == (4, 6)
    def moves_on(self, back):
        grid[self.r][self.c] = "v"
        for dr, dc in [{STEPS}]:
            r, c = self.r + dr, self.c + dc
            if not ({OUTSIDE}) and grid[r][c] in ".F":
                back.append((self.r, self.c))
                self.r, self.c = r, c
                return True
    def go(self, cell):
        self.r, self.c = cell
rat, back = Rat(), []
while not rat.is_out():
    if not rat.moves_on(back):
        if not back:
            break
        rat.go(back.pop())
print("out" if rat.is_out() else "stuck")
"""

WALKER = f"""{GRID}
back, row, col = [], 0, 0
while grid[row][col] != "F":
    grid[row][col] = "v"
    for dr, dc in [{STEPS}]:
        r, c = row + dr, col + dc
        if not ({OUTSIDE}) and grid[r][c] in ".F":
            back.append((row, col))
            row, col = r, c
            break
    if grid[row][col] == "v":
        if not back:
            break
        row, col = back.pop()
print("out" if grid[row][col] == "F" else "stuck")
"""

ONE_LOOK_A_PASS = f"""{GRID}
back, row, col, way = [], 0, 0, 0
while (row, col) != (4, 6):
    r, c = row + ({STEPS})[way][0], col + ({STEPS})[way][1]
    way = (way + 1) % 4
    if not ({OUTSIDE}) and grid[r][c] in ".F":
        grid[r][c] = "v"
        back.append((row, col))
        row, col, way = r, c, 0
    elif not (way or back):
        break
    elif not way:
        row, col = back.pop()
print("out" if (row, col) == (4, 6) else "stuck")
"""

TAKES_LAST = f"""{GRID}
waiting, at = [], (0, 0)
while at != (4, 6):
    for dr, dc in [{STEPS}]:
        r, c = at[0] + dr, at[1] + dc
        if not ({OUTSIDE}) and grid[r][c] in ".F":
            grid[r][c] = "v"
            waiting.append((r, c))
    if not waiting:
        break
    at = waiting.pop()
print("out" if at == (4, 6) else "stuck")
"""

TWO_QUEUES = f"""{GRID}
rows, cols = [0], [0]
while rows:
    row, col = rows.pop(0), cols.pop(0)
    if (row, col) == (4, 6):
        print("out")
        break
    for dr, dc in [{STEPS}]:
        r, c = row + dr, col + dc
        if not ({OUTSIDE}) and grid[r][c] in ".F":
            grid[r][c] = "v"
            rows.append(r)
            cols.append(c)
"""

QUEUE_OF_MOVES = f"""{GRID}
def end_of(moves):
    return moves.count("D") - moves.count("U"), moves.count("R") - moves.count("L")
def is_new(r, c):
    return not ({OUTSIDE}) and grid[r][c] in ".F" and (r, c) not in seen and not seen.add((r, c))
def is_out(r, c):
    return grid[r][c] == "F"
waiting, seen = [""], set()
while waiting:
    moves = waiting.pop(0)
    if is_out(*end_of(moves)):
        print(moves)
        break
    waiting += [moves + letter for letter in "DRLU" if is_new(*end_of(moves + letter))]
"""

_IN_A_BOX = f"""{GRID}
def escapes():
    box = Box()
    box.put((0, 0))
    while box.has_some():
        row, col = box.take()
        if grid[row][col] == "F":
            return True
        grid[row][col] = "v"
        for dr, dc in [{STEPS}]:
            r, c = row + dr, col + dc
            if not ({OUTSIDE}) and grid[r][c] in ".F":
                box.put((r, c))
    return False
print(escapes())
"""

# Each is a class of a student's own, with the kind of container that it is.
BOXES = {
    "a stack of linked nodes": ("stack", """
class Node:
    def __init__(self, item, below):
        self.item, self.below = item, below
class Box:
    top = None
    def put(self, item):
        self.top = Node(item, self.top)
    def take(self):
        item, self.top = self.top.item, self.top.below
        return item
    def has_some(self):
        return self.top
""" + _IN_A_BOX),
    "a stack in an array": ("stack", """
class Box:
    def __init__(self):
        self.slots, self.count = [None] * 99, 0
    def put(self, item):
        self.slots[self.count] = item
        self.count += 1
    def take(self):
        self.count -= 1
        return self.slots[self.count]
    def has_some(self):
        return self.count
""" + _IN_A_BOX),
    "a queue that keeps what has left it": ("queue", """
class Box:
    def __init__(self):
        self.items, self.front = [], 0
    def put(self, item):
        self.items.append(item)
    def take(self):
        self.front += 1
        return self.items[self.front - 1]
    def has_some(self):
        return self.items[self.front :]
""" + _IN_A_BOX),
    "a stack in a dict": ("stack", """
class Box:
    def __init__(self):
        self.cells = {}
    def put(self, item):
        self.cells[item] = True
    def take(self):
        return self.cells.popitem()[0]
    def has_some(self):
        return self.cells
""" + _IN_A_BOX),
}  # fmt: skip

WALKS_IN_AN_INNER_LOOP = f"""{GRID}
def escapes():
    back = [(0, 0, 0)]
    while back:
        row, col, way = back.pop()
        while way < 4:
            if grid[row][col] == "F":
                return [(r, c) for r, c, _ in back] + [(row, col)]
            grid[row][col] = "v"
            r, c = row + ({STEPS})[way][0], col + ({STEPS})[way][1]
            way += 1
            if not ({OUTSIDE}) and grid[r][c] in ".F":
                back.append((row, col, way))
                row, col, way = r, c, 0
print(escapes())
"""

LOOPS = {
    **{name: source for name, (_, source) in BOXES.items()},
    "a queue of lists that hold a cell and its path": WITH_PATHS.replace(
        "((0, 0), [])", "[(0, 0), []]"
    ).replace("((r + dr, c + dc), [*path, (r, c)])", "[(r + dr, c + dc), [*path, (r, c)]]"),
    "a walker in an inner loop": WALKS_IN_AN_INNER_LOOP,
    "a stack, on rows that have names": STACK.replace("\nstack,", "\ntop, *_, last = grid\nstack,"),
    "a queue on a table by x and y": QUEUE.replace("grid[r][c]", "grid[c][r]")
    .replace("grid[at[0]][at[1]]", "grid[at[1]][at[0]]")
    .replace("def search", 'print(*map("".join, grid), sep="\\n")\n'
        "grid = list(map(list, zip(*grid)))\ndef search"),
    "a queue for rows, and one for columns": TWO_QUEUES,
    "a queue of rows and columns in turn": TWO_QUEUES.replace("rows, cols = [0], [0]",
        "rows = [0, 0]").replace("cols.", "rows."),
    "a queue of moves": QUEUE_OF_MOVES,
    "a walker that a flag stops": ONE_LOOK_A_PASS.replace("while (row, col) != (4, 6):",
        "found = False\nwhile not found:").replace("r, c, 0\n",
        "r, c, 0\n        found = max(4 - r, 6 - c) < 1\n"),
    "a stack that is popped last": TAKES_LAST,
    "a walker with a stack of moves": WALKER.replace("(row, col))", "(dr + 3 * dc))").replace(
        "row, col = back.pop()",
        "dc, dr = divmod(back.pop() + 4, 3)\n        row, col = row - dr + 1, col - dc + 1",
    ),
    "a queue that is filled by an inner loop": bug(
        f"for dr, dc in [{STEPS}]:\n            r, c = at[0] + dr, at[1] + dc",
        f"nears = [(at[0] + dr, at[1] + dc) for dr, dc in [{STEPS}]]\n"
        "        while nears:\n            r, c = nears.pop()",
        QUEUE,
    ),
    "a walker that looks one way in each pass": ONE_LOOK_A_PASS,
    "a queue of cells and paths": WITH_PATHS,
    "a stack of texts": bug("stack.pop()", "map(int, stack.pop().split(','))", STACK)
    .replace("[(0, 0)]", "['0,0']")
    .replace("[(r + dr, c + dc) for", "[f'{r + dr},{c + dc}' for"),
    "a stack, and an exit()": bug("        break\n", "        exit()\n", STACK),
    "a stack that shows what it has seen": OWN_CLASS + 'print(*map("".join, grid), sep="\\n")',
    "a rat that knows where it is": RAT_OBJECT,
    "a walker": WALKER,
    "a queue": QUEUE,
    "a stack": STACK,
    "a heap": HEAP,
    "a class of its own": OWN_CLASS,
    "a list for each level": BY_LEVELS,
    "a queue, by levels": BY_LEVELS.replace("following = []", "pass")
    .replace("row, col in level:", "_ in range(len(level)):\n            row, col = level.pop(0)")
    .replace("level, steps = following,", "steps =")
    .replace("following", "level"),
}  # fmt: skip

_WITH_A_BUDGET = (
    SEARCH.replace("walk(r, c)", "walk(r, c, left)")
    .replace("c + dc)", "c + dc, left - 1)")
    .replace('    grid[r][c] = "v"', '    if not left:\n        return False\n    grid[r][c] = "v"')
    .replace("    return False\nprint", '    grid[r][c] = "."\n    return False\nprint')
)

RIGHT = {
    "yes or no": SEARCH,
    "a path": WITH_A_PATH,
    "all paths": ALL_PATHS,
    "a count of paths": COUNT_OF_PATHS,
    "diagonal paths, whose first cells follow a word": f"""{GRID}
def walk(r, c, path):
    if (r, c) == (4, 6):
        print("Out!" + "\\n".join(f"{{r}} {{c}}" for r, c in [*path, (r, c)]))
    elif r < 5 and c < 7 and grid[r][c] != "#":
        for dr, dc in (0, 1), (1, 1), (1, 0):
            walk(r + dr, c + dc, [*path, (r, c)])
walk(0, 0, [])
""",
    "a function for each step, and one that tries them all": f"""{GRID}
def step(r, c):
    if {OUTSIDE} or grid[r][c] not in ".F":
        return False
    grid[r][c], symbol = "v", grid[r][c]
    return symbol == "F" or look_round((r, c), "all")
def look_round(at, ways):
    return any(step(at[0] + dr, at[1] + dc) for dr, dc in [(-1, 0), {STEPS}])
print(look_round((0, 0), "all"))
""",
    "each better path": bug("print(moves)\n", "print(moves)\n        best = len(moves)\n",
        bug("moves):\n", "moves):\n    global best\n    if len(moves) > best:\n        return\n",
            "best = 99\n" + ALL_PATHS)),
    "a remark at its first dead end": bug("    return False\nprint",
        '    if not said:\n        said.append(print("Backtracking"))\n    return False\nprint',
        "said = []\n" + SEARCH),
    "one row that is too long": bug("if not (0 <= r < 5 and 0 <= c < 7) or",
        "if not (0 <= r < 5 and 0 <= c < len(grid[r])) or seen[r][c] or",
        "seen = [[False] * 7 for _ in range(5)]\n" + SEARCH)
        .replace("'.##...#'", "'.##...##'"),
    "no at the exit, so as to search on": "found = set()\n"
    + bug('"F":\n        return True', '"F":\n        found.add(1)\n        return False', SEARCH)
    .replace("walk(0, 0)", "walk(0, 0) or found"),
    "a look at the exit in each call": SEARCH.replace("c + dc)", "c + dc, end)").replace(
        "(r, c):", '(r, c, end=(4, 6)):\n    if grid[end[0]][end[1]] == "#":\n        return False'
    ),
    "a score to reach": _WITH_A_BUDGET.replace("walk(0, 0)", "walk(0, 0, 99)").replace(
        '"F":\n        return True', '"F":\n        return left >= 89'
    ),
    "any corner is an exit": bug('grid[r][c] == "F"', "(r, c) == (0, 6) or (r, c) == (4, 6)",
        ALL_PATHS.replace("..F", "...").replace("#.F", "#..")),
    "a field with no wall": RAT.replace(RAT.split("\n")[1], "maze = [[1] * 4 for _ in range(4)]"),
    "one wall, and no answers": """
maze = [[True, True, True], [True, False, True], [True, True, True]]
def walk(moves, r, c):
    if r == 2 and c == 2:
        print(moves)
        return
    if not maze[r][c]:
        return
    if r < 2:
        walk(moves + "D", r + 1, c)
    if c < 2:
        walk(moves + "R", r, c + 1)
walk("", 0, 0)
""",
    "a parameter named like its caller": QUEUE.replace("print(search((0, 0)))", "")
    + "def start():\n    print(search((0, 0)))\nstart()",
    "a first step before the loop": STACK.replace("[(0, 0)], set()", "[(1, 0), (0, 1)], {(0, 0)}"),
    "it stops once its exit is marked": bug('grid[r][c] == "F"', "False", SEARCH.replace(
        "def walk(r, c):", 'def walk(r, c):\n    if grid[4][6] == "v":\n        return True'
    ).replace("#.F", "#..")),
    "an exit in the corner of its wall": SEARCH.replace(
        str(ROWS), str(("#######", "S.....#", "#.#.#.#", "#.#...#", "#####.F"))
    ).replace("walk(0, 0)", "walk(1, 0)"),
    "its marks mean seen": """
grid = [list(row) for row in ("#F####", "#.#..#", "#.#.##", "#....#", "######")]
def walk(r, c):
    if grid[r][c] == "F":
        return True
    if grid[r][c] != ".":
        return False
    grid[r][c] = "v"
    return walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1) or walk(r + 1, c)
print(walk(1, 4), *map("".join, grid), sep="\\n")
""",
    "its length": COUNTING,
    "its cell is the last of a global list": bug("def walk(r, c, path):\n",
        "path = [(0, 0)]\ndef walk():\n    r, c = path[-1]\n", WITH_A_PATH)
        .replace("    path.append((r, c))\n", "").replace("    path.pop()\n", "")
        .replace("        if walk(r + dr, c + dc, path):\n            return path\n",
            "        path.append((r + dr, c + dc))\n        if walk():\n            return path\n"
            "        path.pop()\n").replace("walk(0, 0, [])", "walk()"),
    "right and down": RAT,
    "a picture of its path": DRAWS_AT_THE_EXIT,
    "a picture of its maze": SEARCH.replace("def", "maze = [row[:] for row in grid]\ndef")
    + 'print(*map("".join, maze), sep="\\n")',
    "a picture at every step": bug("    path.pop()\n", "    path.pop()\n    draw(path)\n",
        DRAWS_AT_THE_EXIT.replace("for path in found:", "def draw(path):")
        .replace("walk(0, 0, [])\n", "")) + "walk(0, 0, [])\nprint(bool(found))",
    "eight ways": bug(STEPS, STEPS + ", (1, 1), (-1, 1), (1, -1), (-1, -1)", WITH_A_PATH),
    "the opposite question": SEARCH.replace("True", "_no")
    .replace("False", "True")
    .replace("_no", "False")
    .replace("if walk", "if not walk"),
    "debug output": bug("False\nprint", 'print("No path") or False\nprint', SEARCH),
    "the order of its visits": bug("    path.pop()\n", "", WITH_A_PATH).replace(
        "print(walk(0, 0, []))", "visits = []\nprint(bool(walk(0, 0, visits)), visits)"
    ).replace("return path", "return True"),
    "a budget of moves": _WITH_A_BUDGET.replace("walk(0, 0)", "walk(0, 0, 11)"),
    "a budget of visits": "left = 18\n" + SEARCH.replace(
        '    grid[r][c] = "v"',
        '    global left\n    left -= 1\n    if left < 0:\n        return False\n'
        '    grid[r][c] = "v"',
    ),
    "energy that cells give": _WITH_A_BUDGET.replace("walk(0, 0)", "walk(0, 0, 16)").replace(
        "left - 1", "max(left - 1 - c % 2, 0)"
    ),
    "a constructor that starts it": f"""{GRID}
class Solver:
    def __init__(self):
        self.solver = grid
        self.walk(0, 0)
    def walk(self, r, c):
        if not ({OUTSIDE}) and self.solver[r][c] in "S.F":
            if self.solver[r][c] == "F":
                print("found")
            self.solver[r][c] = "v"
            for dr, dc in [{STEPS}]:
                self.walk(r + dr, c + dc)
solver = Solver()
""",
    "a copy for each call": SEARCH.replace("walk(r, c)", "walk(r, c, grid)")
    .replace("c + dc)", "c + dc, [row[:] for row in grid])")
    .replace("walk(0, 0)", "walk(0, 0, grid)"),
    "a walker with a stack": f"""{GRID}
back, at = [], (0, 0)
while at and grid[at[0]][at[1]] != "F":
    r, c = at
    grid[r][c] = "v"
    ways = [(r + dr, c + dc) for dr, dc in [{STEPS}]]
    ways = [(r, c) for r, c in ways if not ({OUTSIDE}) and grid[r][c] in ".F"]
    if ways:
        back.append(at)
    at = ways[0] if ways else back and back.pop()
print("out" if at else "stuck")
""",
    "a walker in eight ways": f"""{GRID}
at, back = (0, 0), [(0, 0)]
while back and at != (4, 6):
    grid[at[0]][at[1]] = "v"
    ways = [(at[0] + dr, at[1] + dc) for dr in (1, 0, -1) for dc in (1, 0, -1)]
    ways = [(r, c) for r, c in ways if not ({OUTSIDE}) and grid[r][c] in ".F"]
    if ways:
        at = ways[0]
        back.append(at)
    elif back.pop() and back:
        at = back[-1]
print("out" if back else "stuck")
""",
    "a table of distances": DISTANCES,
    "a distance that its caller reads": DISTANCES.replace("maze[3][4]\n", "maze\n").replace(
        "]]))", "]])[3][4])"
    ),
    "a loop that draws each pass": QUEUE.replace(
        "        if grid[at",
        "        [grid[n % 5][n % 7] for n in range(3500)]\n        if grid[at",
    ),
    "deepening": _WITH_A_BUDGET.partition("print(")[0]
    + "most = 1\nwhile not walk(0, 0, most):\n    most += 1\nprint(most)",
    "assumes a path": WITH_A_PATH.replace("print(walk(0, 0, []))", "print(*walk(0, 0, []))"),
    "any gap is an exit": """
grid = ["#######", "#S#....", "#.#.#.#", "#...#.#", "#.#...#", "#####.#"]
def walk(r, c, seen):
    if grid[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    if r == 0 or r == 5 or c == 0 or c == 6:
        return True
    return any(walk(*to, seen) for to in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)])
print(walk(1, 1, set()))
""",
    "it lists the gaps that it gets to": """
grid = ["#######", "..#...#", "#.#.#.#", "#...#.#", "#.#.#.#", "###.#.#"]
seen, gaps = set(), []
def walk(r, c):
    if 0 <= r < 6 and 0 <= c < 7 and grid[r][c] == "." and (r, c) not in seen:
        seen.add((r, c))
        if r == 0 or r == 5 or c == 0 or c == 6:
            gaps.append((r, c))
        for to in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            walk(*to)
walk(1, 0)
print("Out" if gaps[1:] else "Shut in")
""",
    "a count of paths that it remembers": REMEMBERED_COUNT,
    "a stack that takes its marks back, and prints where it is": f"""{GRID}
stack, on_it = [[0, 0, 0]], [[False] * 7 for _ in range(5)]
while stack and grid[stack[-1][0]][stack[-1][1]] != "F":
    r, c, tried = stack[-1]
    stack[-1][2] += 1
    print(r, c, sep="")
    if tried == 4:
        on_it[r][c] = not stack.pop()
        continue
    dr, dc = [(-1, 0), (0, -1), (1, 0), (0, 1)][tried]
    r, c = r + dr, c + dc
    if not ({OUTSIDE}) and grid[r][c] != "#" and not on_it[r][c]:
        on_it[r][c] = True
        stack.append([r, c, 0])
print("Out" if stack else "Shut in")
""",
    "a queue in a grid so small that its steps look like a row": """
grid, waiting = [[0, 0, 1], [0, 0, 1], [0, 0, 0]], [(0, 0, 0)]
def search():
    while waiting:
        steps, row, col = waiting.pop(0)
        grid[row][col] = 2
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if r == 2 and c == 2:
                return steps + 1
            if 0 <= r < 3 and 0 <= c < 3 and grid[r][c] == 0:
                waiting.append((steps + 1, r, c))
    return -1
print(search())
""",
    "a queue that goes right and down, and counts its steps": """
grid = [[1, 0, 0, 0], [1, 0, 0, 1], [1, 1, 0, 0], [1, 1, 1, 1]]
def search(waiting):
    while waiting:
        row, col, steps = waiting.pop(0)
        if row == 3 and col == 3:
            return steps
        if row < 4 and col < 4 and grid[row][col]:
            waiting += [(row + 1, col, steps + 1), (row, col + 1, steps + 1)]
    return -1
print(search([(0, 0, 0)]))
""",
    "an empty text for a passage": SEARCH.replace(
        "[list(row) for", '[[cell.strip(".") for cell in row] for'
    ).replace('in "#v"', 'in ("#", "v")'),
    "a second kind of passage, which it can cross only once": f"""
grid = [list(row) for row in ("S..m..m", ".##.m#.", ".#m.#m.", "mm#....", "#m.m#.F")]
met = []
def walk(r, c):
    if {OUTSIDE} or grid[r][c] in "#v" or (grid[r][c] == "m" and met):
        return False
    if grid[r][c] == "F":
        return True
    met.extend(grid[r][c].strip("S."))
    grid[r][c] = "v"
    return any(walk(r + dr, c + dc) for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)])
print(walk(0, 0))
""",
    **LOOPS,
}  # fmt: skip

# The source, the fault, and how the line to mend begins.
BUGS = {
    "a missing direction": (bug(", (0, -1)", "", SEARCH), "wrong-answer", "for dr, dc"),
    "a bound": (bug("0 <= r < 5", "0 <= r < 4", SEARCH), "wrong-answer", "if not ("),
    "two bounds in each other's places": (
        bug("r < 5 and 0 <= c < 7", "r < 7 and 0 <= c < 5", SEARCH), "off-edge", "if not ("
    ),
    "a wrong value for no, in its first step": (
        bug("steps >= 0", "steps >= -1", COUNTING), "wrong-answer", "if steps >="
    ),
    "an edge": (bug("c < 7", "c <= 7", SEARCH), "off-edge", "if not ("),
    "a dropped result": (
        bug("if walk(r + dr, c + dc):\n            return True", "walk(r + dr, c + dc)", SEARCH),
        "ignored-return",
        "walk(r + dr",
    ),
    "no mark": (bug('] = "v"', '] == "v"', SEARCH), "never-marks", "grid[r][c] =="),
    "a mark that nothing looks for": (
        bug("walk(x, y + 1):", "walk(x, y + 1) or walk(x, y - 1):",
            bug("x > 3", "y < 0 or x > 3", RAT)),
        "never-marks",
        "sol[x][y] = 1",
    ),
    "never pops": (bug("    path.pop()\n", "", WITH_A_PATH), "wrong-path", "return None"),
    "never unmarks": (bug("    sol[x][y] = 0\n", "", RAT), "dead-ends-marked", "return False"),
    "a table that is printed on one line": (
        bug("    sol[x][y] = 0\n", "", RAT).partition("    for row")[0] + "    print(sol)",
        "dead-ends-marked",
        "return False",
    ),
    "a gap in its marks": (
        bug("    sol[x][y] = 0", "    sol[x][y] = sol[x - 1][y] = 0", RAT),
        "wrong-path",
        "sol[x][y] = sol[x - 1]",
    ),
    "one row four times": (
        bug("[[0] * 4 for _ in range(4)]", "[[0] * 4] * 4", bug("== 0", "== 0 or sol[x][y]", RAT)),
        "wrong-answer",
        "sol = ",
    ),
    "the same mistake in each direction": (
        bug("if walk(x + 1, y) or walk(x, y + 1):\n        return True",
            "walk(x + 1, y)\n    walk(x, y + 1)", RAT),
        "ignored-return",
        "walk(x + 1, y)",
    ),
    "None is not False": (
        bug("    return False\nif walk(0, 0):", "if walk(0, 0) == False:\n    pass\nelse:", RAT),
        "wrong-answer",
        "sol[x][y] = 0",
    ),
    "a move that is written down as another": (
        bug('zip("DRLU", [', 'zip(("D", "R", "L", "D"), [', ALL_PATHS), "wrong-path", "for letter"
    ),
    "the same bound for two directions": (
        bug("if walk(x + 1, y) or walk(x, y + 1):\n        return True",
            "if x + 1 < 3 and walk(x + 1, y):\n        return True\n"
            "    if y + 1 < 3 and walk(x, y + 1):\n        return True", RAT),
        "wrong-answer",
        "if x + 1 < 3",
    ),
    "it never steps onto its exit": (
        bug('if walk(r + dr, c + dc):', 'if grid[(r + dr) % 5][(c + dc) % 7] == "." and '
            'walk(r + dr, c + dc):', SEARCH),
        "wrong-answer",
        "if grid[(r + dr)",
    ),
    "a loop's bound": (bug("0 <= c < 7", "0 < c < 7", QUEUE), "wrong-answer", "if not ("),
}  # fmt: skip

UNTESTABLE = {
    "a graph": SEARCH.replace(str(ROWS), f"{' '.join(ROWS)!r}.split()").replace(
        "def walk",
        'walls = {f"{r} {c}" for r in range(5) for c in range(7) if grid[r][c] == "#"}\ndef walk',
    ).replace('grid[r][c] in "#v"', 'grid[r][c] == "v" or f"{r} {c}" in walls'),
    "a ball that rolls": QUEUE.replace(
        "            if not (not",
        "            while is_open(r, c) and is_open(r + dr, c + dc):\n"
        "                r, c = r + dr, c + dc\n"
        "            if not (not",
    ).replace("def s", f'def is_open(r, c): return not ({OUTSIDE}) and grid[r][c] != "#"\ndef s')
    .replace(str(ROWS), str(("S.#....", ".....#.", "#..#...", "..#...#", ".#..#.F"))),
    "it may break one wall": SEARCH.replace("walk(r, c)", "walk(r, c, left, path)")
    .replace('grid[r][c] in "#v"', '(r, c) in path or grid[r][c] == "#" and not left')
    .replace('    grid[r][c] = "v"', '    left -= grid[r][c] == "#"')
    .replace("c + dc)", "c + dc, left, [*path, (r, c)])").replace("(0, 0)", "(0, 0, 1, [])"),
    "an open field": SEARCH.replace(str(ROWS), str([row.replace("#", ".") for row in ROWS])),
}  # fmt: skip

AS_A_FILE = "5 7\n" + "".join(" ".join(row) + "\n" for row in ROWS)
READER = f"""
file = open("maze.txt")
rows, cols = map(int, file.readline().split())
grid = [file.readline().split() for _ in range(rows)]
def walk(row, col):
    if not (0 <= row < rows and 0 <= col < cols) or grid[row][col] in "#v":
        return False
    if grid[row][col] == "F":
        return True
    grid[row][col] = "v"
    return any(walk(row + down, col + right) for down, right in [{STEPS}])
[start] = [(row, line.index("S")) for row, line in enumerate(grid) if "S" in line]
print(walk(*start))
"""
