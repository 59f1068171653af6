"""The list of lists that a solver is given. It tells us when a negative index wraps round."""

from collections.abc import Callable
from typing import Any, ClassVar, SupportsIndex


class Row(list[str]):
    # Kept on the class, so that a student can copy or pickle the maze like any other list.
    report: ClassVar[Callable[[int, int], None]]
    number = 0
    asked_as = 0  # the index by which this row was last fetched

    def __getitem__(self, col: SupportsIndex | slice) -> Any:
        symbol = list.__getitem__(self, col)
        if type(col) is int and (col < 0 or self.asked_as < 0):
            Row.report(self.asked_as, col)
            self.asked_as = self.number
        return symbol


class Grid(list[Any]):
    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        row = list.__getitem__(self, index)
        if type(row) is Row and type(index) is int:
            row.asked_as = index
        return row


def student_grid(lines: list[str], report: Callable[[int, int], None]) -> list[Any]:
    """Watching is slow, so whatever walls keep a solver from overstepping is a plain list."""
    Row.report = report
    is_open_ended = bool((lines[0] + lines[-1]).strip("#"))
    rows: list[list[str]] = []
    for number, line in enumerate(lines):
        if (line[0] + line[-1]).strip("#") or (is_open_ended and number == len(lines) - 1):
            rows.append(row := Row(line))
            row.number = row.asked_as = number
        else:
            rows.append(list(line))
    return Grid(rows) if is_open_ended else rows
