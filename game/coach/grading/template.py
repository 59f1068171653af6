"""Writes the starter file that a teacher hands out, with an empty solver for students to fill."""

import ast
from textwrap import indent

from game.coach.grading.assignment import Assignment, calls_in
from game.coach.running.program import SOLVE, Symbols
from game.invocation import own_command

_DIRECTIONS = "DIRECTIONS = (-1, 0), (1, 0), (0, 1), (0, -1)  # north, south, east and west\n"
_HOW_TO_WATCH = f"Watch it run with:  {own_command()} m1 --solver mine.py"


def template(assignment: Assignment | None = None, first_line: str = _HOW_TO_WATCH) -> str:
    assignment = assignment or Assignment()
    symbols = assignment.symbols[0]
    parts = [f"# {first_line}\n\n{_constants(symbols)}"]
    *classes, (name, arguments) = calls_in(assignment.call or SOLVE)
    parameters = _parameters(arguments)
    for number, (class_name, class_arguments) in enumerate(classes, 1):
        fields = _parameters(class_arguments)
        kept = "".join(f"    self.{field} = {field}\n" for field in fields) or "    pass\n"
        methods = f"def __init__({', '.join(['self', *fields])}):\n{kept}"
        if number == len(classes) and ")." in assignment.call:
            methods += "\n" + _function(name, ["self", *parameters], assignment)
        parts.append(f"class {class_name}:\n{indent(methods, '    ')}")
    if ")." not in assignment.call:
        parts.append(_function(name, parameters, assignment))
    if assignment.needs_main and not assignment.menu:
        parts.append(_main(assignment))
    return "\n\n".join(parts)


def _constants(symbols: Symbols) -> str:
    meanings = symbols.wall, symbols.passage, symbols.start, symbols.finish
    values = ", ".join(_literal(symbol, symbols) for symbol in meanings)
    visited = next(letter for letter in "vabcde" if letter not in (*meanings, symbols.path))
    marks = f'VISITED, PATH = "{visited}", {_literal(symbols.path, symbols)}'
    return f"WALL, PASSAGE, START, FINISH = {values}\n{marks}\n{_DIRECTIONS}"


def _literal(symbol: str, symbols: Symbols) -> str:
    if symbols.numbers and symbol.isdigit():
        return symbol
    return repr(symbol) if symbol in '"\\' else f'"{symbol}"'


def _parameters(arguments: list[ast.expr]) -> list[str]:
    """Return a parameter name for each argument: `maze` for `maze`, `grid` for `Grid(maze)`."""
    names = []
    for number, argument in enumerate(arguments, 1):
        match argument:
            case ast.Name(name) | ast.Call(ast.Name(name), [_, *_]):
                names.append(name.lower())
            case _:
                names.append(f"extra{number}")
    return names


def _function(name: str, parameters: list[str], assignment: Assignment) -> str:
    mark = _literal(assignment.symbols[0].path, assignment.symbols[0])
    takes_a_cell = "row" in parameters or "start" in parameters
    origin = "(row, col)" if "row" in parameters else "the start"
    marking = "on every cell of your path, and on no other" if assignment.must_show_path else ""
    rules = [
        "maze[row][col] is a WALL, a PASSAGE, the START or the FINISH.",
        *["A ring of wall surrounds the maze."] * assignment.is_walled,
        f"Mark the maze as you like, but leave {mark} {marking or 'only on your path'}.",
    ]
    bounds = "" if assignment.is_walled else "Off the grid? "
    steps = [
        *["# Find the start, and hand it to a recursive helper. In that:"] * (not takes_a_cell),
        f"# 1. Base cases: {bounds}A wall? Visited? The finish?",
        "# 2. Mark this cell as visited.",
        f"# 3. Call {f'{name}()' if takes_a_cell else 'the helper'} for each of the directions.",
        "#    Stop at the first True.",
        "# 4. If none is True, this cell is a dead end.",
    ]
    question = f'"""Can the finish be reached from {origin}? True or False.'
    body = "\n".join([question, "", *rules, '"""', *steps, "return False"])
    return f"def {name}({', '.join(parameters)}):\n{indent(body, '    ')}\n"


def _main(assignment: Assignment) -> str:
    """Return the starter file's main block, which reads the grader's input and the maze."""
    typed = assignment.input.splitlines()
    lines: list[str] = []
    opening = 'open(input("Maze file: "))'
    if "{maze}" not in assignment.input:
        typed.append("{maze}")
        opening = "fileinput.input()"  # the file named as the argument, or else standard input
        lines += "import fileinput", ""
    cells = "map(int, line.strip())" if assignment.symbols[0].numbers else 'line.rstrip("\\n")'
    for line in typed:
        if "{maze}" not in line:
            lines.append(f"input()  # the answer will be {line!r}")
            continue
        lines += [
            f"with {opening} as file:",
            f"    maze = [list({cells}) for line in file]",
            "row = next(number for number, line in enumerate(maze) if START in line)",
            "col = maze[row].index(START)",
            f"print({SOLVE})",
        ]
    return 'if __name__ == "__main__":\n' + indent("\n".join(lines), "    ") + "\n"
