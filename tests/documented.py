"""What each command in the docs must do: its exit status, and a pattern for each thing it makes.

A command is named as it is printed, without `python -m game`. A new one needs a line here.
"""

PRINTED = "<what it prints>"
_M1, _M2 = r"Solved in 35 steps \(155 calls\)", r"Solved in 28 steps \(93 calls\)"
_RIGHT = r"Solved in 15 steps.*Right on this maze"
_IGNORED = "answered False.*its caller does not pass that on"
_STARTER = r"def solve\(maze, row, col\)"
_NO_ANSWERS = '^(?!.*class="answer").*'
_FEEDBACK = {
    PRINTED: r"bug1: ignored-return.*correct +correct.py +pass +100",
    "feedback/index.html": "bug1.html.*correct.html",
    "feedback/bug1.html": "It ignores what a call answered",
}

RESULTS = {
    # The window, which prints a report when there is no display
    "levels/m1.txt": (0, {PRINTED: _M1}),
    "m2 --theme projector": (0, {PRINTED: _M2}),
    "m2 --present --theme projector": (0, {PRINTED: _M2}),
    "--seed 42 --solvable": (0, {PRINTED: r"Solved in \d+ steps"}),
    "m1 --solver mine.py": (1, {PRINTED: "ready for its recursion"}),
    "example --solver docs/Maze.java": (0, {PRINTED: _RIGHT}),
    "java docs/Solver.java levels/example.txt | example --trace -": (0, {PRINTED: _RIGHT}),
    # Solving
    "solve m2": (0, {PRINTED: _M2}),
    "solve m1 m2 m3 --json": (1, {PRINTED: '"steps": 35.*"steps": 28.*"steps": null'}),
    "solve m2 --algorithm bfs": (0, {PRINTED: r"Solved in 16 steps \(41 cells explored\)"}),
    'solve example --wall "#" --start "3,7" --finish S': (
        0,
        {PRINTED: r"start \(3, 7\), finish \(1, 1\).*Solved in 14 steps"},
    ),
    "solve m1 --solver levels/lessons/bug1.py": (1, {PRINTED: _IGNORED}),
    "run docs/Maze.java": (0, {PRINTED: "There is a way out.*77 calls.*Right on its own maze"}),
    "menu": (0, {PRINTED: "Which maze shall I solve.*Goodbye"}),
    # Generating
    "generate --count 3 --solvable": (0, {PRINTED: r"^([#.\n]*[SF]){6}[#.\n]*Seeds: "}),
    "generate --style wilson --size 21x41 --seed 7 --braid 0.3 -o worksheet.txt": (
        0,
        {PRINTED: "Seed: 7", "worksheet.txt": r"^([#.SF]{41}\n){21}$"},
    ),
    "generate --style prim --size 9x13 --seed 1 -o homework.txt": (
        0,
        {"homework.txt": r"^#{13}\nS\.{11}#\n([#.F]{13}\n){7}$"},
    ),
    # Exporting
    "export m1 -o moment.png --at 120 --panels": (0, {"moment.png": "PNG 1280x720"}),
    "export m1 -o theirs.png --panels --solver levels/lessons/correct.py": (
        0,
        {"theirs.png": "PNG 1280x720"},
    ),
    "export m1 -o steps.gif --panels --from 60 --to 90": (0, {"steps.gif": "GIF .* 31 frames"}),
    "export m2 -o tree.svg --tree": (0, {"tree.svg": "<polyline.*a call that returned True"}),
    'export m2 -o worksheet.svg --blank --title "Homework 3"': (
        0,
        {"worksheet.svg": _NO_ANSWERS + "Homework 3"},
    ),
    'export m2 -o key.svg --title "Homework 3"': (0, {"key.svg": "Homework 3.*>28 steps<"}),
    "export homework.txt -o homework.svg --blank --title Homework": (
        0,
        {"homework.svg": _NO_ANSWERS + "Homework"},
    ),
    "export homework.txt -o key.svg": (0, {"key.svg": ">18 steps<"}),
    # Marking
    "template -o mine.py": (0, {"mine.py": _STARTER}),
    "template -o starter.py": (0, {"starter.py": _STARTER}),
    "template --assignment menu -o MazeDriver.java": (
        0,
        {"MazeDriver.java": "public class MazeDriver.*class MazeSolver"},
    ),
    "grade levels/lessons --feedback feedback": (1, _FEEDBACK),
    "grade levels/lessons -o marks.csv --feedback feedback": (
        1,
        _FEEDBACK | {"marks.csv": "bug1.py,no,.*ignored-return.*correct.py,yes,"},
    ),
    "grade levels/assignments/gui/model --assignment gui": (0, {PRINTED: "pass +100.*1 of 1"}),
    "echo SSSEEEENNNEESSS | check example -": (0, {PRINTED: "Right: a path of 15 steps"}),
}
