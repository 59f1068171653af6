"""Inspects a student's loop: whether it may be a search, and which variables say where it is."""

import ast
from collections.abc import Iterator
from operator import attrgetter

from game.coach.running.python.child.call_graph import (
    BUILTINS,
    Function,
    Loop,
    dotted,
    names_in,
    statements,
)

_GROWING = "append", "extend", "add"
_TAKING = "pop", "popleft"
_MOST_VARIABLES = 8  # of a pass


def may_search(loop: ast.AST) -> bool:
    """Tell whether a loop could be working through a stack or a queue that grows as it goes."""
    if not isinstance(loop, ast.While | ast.For):
        return False
    parts = [part for statement in loop.body for part in ast.walk(statement)]
    if isinstance(loop, ast.While):
        return any(isinstance(part, ast.Call | ast.AugAssign) for part in parts)
    grown: list[ast.expr] = [part.target for part in parts if isinstance(part, ast.AugAssign)]
    grown += [p.value for p in parts if isinstance(p, ast.Attribute) and p.attr in _GROWING]
    match loop.iter:
        case ast.Name(name) | ast.Call(ast.Name("enumerate"), [ast.Name(name)]):
            return name in map(dotted, grown)
    return False


def taking_loop(search: Loop) -> Loop:
    """Return the loop that takes one cell in each pass.

    That is the search's own loop, unless it goes level by level, as with
    `while queue: for _ in range(len(queue)): ...`, or an inner loop walks on from each cell.
    """
    tested = names_in([search.test]) - BUILTINS if isinstance(search, ast.While) else set()
    for inner in search.body:
        if isinstance(inner, ast.While) and _walks_on(inner, search, tested):
            return inner
        if isinstance(inner, ast.For) and tested & names_in([inner.iter]):
            calls = {part.attr for part in ast.walk(inner) if isinstance(part, ast.Attribute)}
            is_a_level = dotted(inner.iter) in tested and not calls.isdisjoint(_GROWING)
            if is_a_level or not calls.isdisjoint(_TAKING):
                return inner
    return search


def _walks_on(inner: ast.While, search: Loop, stacks: set[str]) -> bool:
    """Tell whether an inner loop uses a stack, and moves on from the cell that `search` took.

    An example is `while way < 4: ...; stack.append(here); here = there`.
    """
    taken = {name for name, _ in _assignments(search)}
    moves = (
        line
        for line in statements(inner)
        if isinstance(line, ast.Assign) and not isinstance(line.value, ast.Constant)
        if taken.intersection(_variables_set(line)).difference(map(dotted, ast.walk(line.value)))
    )
    return bool(stacks & names_in(inner.body)) and any(moves)


def variables_of_a_pass(loop: Loop) -> list[tuple[str, ast.stmt]]:
    """List the variables that may hold a pass's cell, each with the statement that sets it.

    The statement is the loop itself if the value comes from the pass before, as a walker's does.
    """
    first_values: dict[str, ast.stmt] = {}
    for name, statement in _assignments(loop):
        if len(first_values) < _MOST_VARIABLES:
            first_values.setdefault(name, loop if _uses_old_value(loop, name) else statement)
    noted = list(first_values.items())
    # A walker may take its step in an inner loop over the directions.
    moved = dict.fromkeys(name for line in statements(loop) for name in _variables_set(line))
    noted += [(n, loop) for n in moved if n not in first_values and _uses_old_value(loop, n)]
    # An inner loop may choose the best cell. That comes first, as a corridor shows no difference.
    for inner in filter(lambda line: isinstance(line, Loop), loop.body):
        changed = {name for line in statements(inner) for name in _variables_set(line)}
        earlier = (name for name, line in first_values.items() if line.lineno < inner.lineno)
        noted[:0] = [
            (name, inner) for name in earlier if name in changed and first_values[name] in loop.body
        ]
    # In `while not rat.is_out(): ...`, only the rat knows where it is.
    if isinstance(loop, ast.While) and not any(map(_variables_set, loop.body)):
        asked = (part.value for part in ast.walk(loop.test) if isinstance(part, ast.Attribute))
        noted += [(owner.id, loop) for owner in asked if isinstance(owner, ast.Name)]
    return noted


def ends_by_walking(loop: Loop, variables: list[tuple[str, ast.stmt]]) -> bool:
    """Tell whether a loop may end just after a step, as `while here != goal` does.

    Its last cell then has no pass of its own, unless we report one.
    """
    tested = names_in([loop.test]) if isinstance(loop, ast.While) else set()
    calls = (part for part in ast.walk(loop) if isinstance(part, ast.Attribute))
    sequences = {dotted(call.value) for call in calls if call.attr in (*_GROWING, *_TAKING)}
    walking = {name for name, statement in variables if statement is loop}
    is_told_by_a_flag = tested and tested.isdisjoint(sequences)  # as in `while not found`
    return bool(walking and is_told_by_a_flag) or not walking.isdisjoint(tested - sequences)


def late_takings(loop: Loop, variables: list[tuple[str, ast.stmt]]) -> list[ast.stmt]:
    """List the statements that may take the next pass's cell, as a last `here = stack.pop()` does.

    That cell may have been added in the same pass, so the sequences must be looked at before them.
    """
    if not any(statement is loop for _, statement in variables):
        return []
    assignments = dict.fromkeys(statement for _, statement in _assignments(loop))
    return [
        statement
        for statement in assignments
        if isinstance(statement, ast.Assign) and statement is not loop.body[0]
        if any(isinstance(part, ast.Call) for part in ast.walk(statement))
    ]


def targets(node: ast.AST) -> Iterator[ast.expr]:
    """Yield what a statement assigns to, with each tuple taken apart."""
    found = list(node.targets) if isinstance(node, ast.Assign) else []
    if isinstance(node, ast.AugAssign | ast.For) or (
        isinstance(node, ast.AnnAssign) and node.value
    ):
        found.append(node.target)
    for target in found:
        if isinstance(target, ast.Tuple | ast.List):
            found += target.elts
        else:
            yield target


def _variables_set(node: ast.AST) -> list[str]:
    """List the variables that a statement assigns, whole or in part: `here.row`, `here[0]`."""
    names = []
    for target in targets(node):
        match target:
            case (
                ast.Name(name)
                | ast.Attribute(ast.Name(name))
                | ast.Subscript(ast.Name(name), ast.Constant())
            ):
                names.append(name)
    return names


def _assignments(node: ast.stmt) -> Iterator[tuple[str, ast.stmt]]:
    """Yield each variable that a loop assigns outside any inner loop, with its statement."""
    yield from ((name, node) for name in _variables_set(node))
    otherwise = [] if isinstance(node, Loop) else getattr(node, "orelse", [])
    for statement in *getattr(node, "body", ()), *otherwise:
        if not isinstance(statement, Loop | Function | ast.ClassDef):
            yield from _assignments(statement)


def _uses_old_value(loop: Loop, name: str) -> bool:
    """Tell whether a pass uses the variable `name` before it comes to a line that assigns it."""
    for statement in loop.body:
        if name in _variables_set(statement):
            return False
        match statement:  # a pass that gives up says nothing of where the others are
            case ast.If(test, [*_, ast.Return() | ast.Raise()], []):
                parts = ast.walk(test)
            case _:
                parts = ast.walk(statement)
        names = (part for part in parts if isinstance(part, ast.Name))
        if uses := [part for part in names if part.id == name]:
            return isinstance(min(uses, key=attrgetter("lineno", "col_offset")).ctx, ast.Load)
    return False
