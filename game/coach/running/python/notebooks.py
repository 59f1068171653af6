"""Reads the code cells of a Jupyter notebook as Python source."""

import ast
import json
import warnings

SUFFIX = ".ipynb"

_RUN_THEIR_CODE = "time", "timeit", "capture", "prun"  # other magics hold no Python


def read_cells(name: str, data: bytes) -> dict[str, str]:
    """Return the Python of each code cell, under a name such as "maze.ipynb, cell 3".

    Cells of every kind are counted, as Jupyter counts them. Raises ValueError for a broken file.
    """
    try:
        return {
            f"{name}, cell {number}": _without_magics("".join(cell["source"]))
            for number, cell in enumerate(json.loads(data)["cells"], 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise ValueError("it is not a notebook that Jupyter could open") from error


def show_last_value(cell: ast.Module) -> None:
    """Make a cell that ends with an expression print its value, as Jupyter does."""
    if cell.body and isinstance(last := cell.body[-1], ast.Expr):
        show = ast.parse("__import__('sys').displayhook", mode="eval").body
        for node in ast.walk(show):
            ast.copy_location(node, last)
        last.value = ast.copy_location(ast.Call(show, [last.value], []), last)


def _without_magics(cell: str) -> str:
    """Remove Jupyter's `%` and `!` commands from a cell.

    Only a line that Python refuses counts as one, since a maze in a string may have walls of `%`.
    """
    lines = cell.split("\n")
    if cell.lstrip().startswith("%%") and _magic(cell) not in _RUN_THEIR_CODE:
        return ""
    while 0 < (number := _first_bad_line(lines)) <= len(lines):
        line = lines[number - 1]
        code = line.lstrip()
        if not (code.startswith(("%", "!", "?")) or code.endswith("?")):
            break
        is_timed = code.startswith("%time ")
        kept = code.removeprefix("%time ").lstrip() if is_timed else f"pass  # {code}."
        lines[number - 1] = line.removesuffix(code) + kept
    return "\n".join(lines)


def _magic(cell: str) -> str:
    return cell.split()[0].lstrip("%")


def _first_bad_line(lines: list[str]) -> int:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return error.lineno or 0
    return 0
