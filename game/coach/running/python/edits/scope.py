"""Finds the code in a student's file where we try fixes: the search, its helpers and constants."""

import ast
from collections.abc import Iterator
from typing import Any

from game.coach.running.python.child.call_graph import CallGraph, Function, statements

_LARGEST_SETTING = 90  # nodes; a larger table is a maze

CellCode = tuple[str, str, str]  # the grid, the row and the column in `grid[row][col]`


class Scope:
    def __init__(self, tree: ast.Module, name: str, graph: CallGraph) -> None:
        self.tree, self._name = tree, name
        functions = [line for line in statements(tree) if isinstance(line, Function)]
        loops = [line for line in tree.body if isinstance(line, ast.While)]
        self.searches: list[Any] = [function for function in functions if function.name == name]
        self.searches += loops if name == "<module>" else []
        used = {name_of(node) for search in self.searches for node in ast.walk(search)}
        used |= {other for each in used for other in graph.reach(each)}
        self.roots = self.searches + [each for each in functions if each.name in used - {name}]
        parts = (
            part for root in self.roots for part in (root.body if root in functions else [root])
        )
        self.nodes = list({node: None for part in parts for node in ast.walk(part)})
        others = (function for function in functions if function not in self.roots)
        self.callers = [function for function in others if name in graph.reach(function.name)]
        self.settings = [  # such as a list of directions
            line.value
            for line in statements(tree)
            if isinstance(line, ast.Assign) and name_of(line.targets[0]) in used
            if isinstance(line.value, ast.List | ast.Tuple | ast.Dict)
            if len(list(ast.walk(line))) < _LARGEST_SETTING
        ]

    def is_a_search(self, node: ast.AST | None) -> bool:
        """Tell whether a node is a call of the search function."""
        return isinstance(node, ast.Call) and name_of(node.func) == self._name

    def own_cell(self) -> CellCode | None:
        """Return the grid, row and column with which the search reads its current cell, or None.

        For `maze[row][col]` the result is ("maze", "row", "col").
        """
        cells = (cell for root in self.roots for cell in cells_in(root))
        return next((cell for cell in cells if not set("+-") & set(cell[1] + cell[2])), None)

    def values_of(self, grid: str) -> list[str]:
        """List the values that the cells of a grid are compared with."""
        tests = (node for node in self.nodes if isinstance(node, ast.Compare))
        of_grid = (test for test in tests if ast.unparse(test.left).startswith(f"{grid}["))
        return list(dict.fromkeys(ast.unparse(test.comparators[0]) for test in of_grid))


def cells_in(root: ast.AST) -> Iterator[CellCode]:
    for node in ast.walk(root):
        match node:
            case ast.Subscript(ast.Subscript(grid, row), col):
                yield ast.unparse(grid), ast.unparse(row), ast.unparse(col)


def name_of(node: ast.AST) -> str:
    return getattr(node, "id", getattr(node, "attr", ""))
