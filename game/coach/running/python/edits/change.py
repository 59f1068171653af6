"""Describes a change to a piece of code, and applies it to a file's text."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.coach.running.language import Edit, SourceFile

SAME = "<same>"  # in a change's code, this stands for the old code just as it is written
_KEYWORDS = "if", "elif", "while", "return"


@dataclass(frozen=True)
class Change:
    rank: int  # the lower it is, the likelier this is the mend
    node: Any
    code: str
    hint: str
    last: Any = None  # the last node that it replaces, if there are several
    family: str = ""  # the changes that share one are also tried all at once


def apply(changes: Sequence[Change], source: SourceFile) -> tuple[Edit, str]:
    """Apply some changes to a file. Return them as one `Edit`, and the file's new text."""
    old = source.text.split("\n")
    lines = list(old)
    changes = sorted(changes, key=lambda change: (change.node.lineno, change.node.col_offset))
    changes = [each for each in changes if not any(_is_inside(each, other) for other in changes)]
    for change in reversed(changes):
        _replace(lines, change)
    top, bottom = changes[0].node.lineno - 1, (changes[-1].last or changes[-1].node).end_lineno
    before, after = old[top:bottom], lines[top : bottom + len(lines) - len(old)]
    while min(len(before), len(after)) > 1 and before[0] == after[0]:
        top, before, after = top + 1, before[1:], after[1:]
    while min(len(before), len(after)) > 1 and before[-1] == after[-1]:
        before, after = before[:-1], after[:-1]
    edit = Edit(source.name, top + 1, changes[0].hint, "\n".join(before), "\n".join(after))
    return edit, "\n".join(lines)


def _is_inside(change: Change, outer: Change) -> bool:
    return change is not outer and change.node in ast.walk(outer.node)


def _replace(lines: list[str], change: Change) -> None:
    first, last = change.node, change.last or change.node
    top, bottom = first.lineno - 1, last.end_lineno
    head = lines[top].encode()[: first.col_offset].decode()  # a tree counts columns in bytes
    tail = lines[bottom - 1].encode()[last.end_col_offset :].decode()
    code = change.code.replace("\n", "; " if head.strip() else f"\n{head}")
    code = code.replace(SAME, "\n".join(lines[top:bottom])[len(head) :].removesuffix(tail))
    is_a_whole_test = head.strip() in _KEYWORDS and tail.strip() in (":", "")
    is_bracketed = head.endswith("(") and tail.startswith(")")
    if isinstance(first, ast.BoolOp | ast.UnaryOp) and " " in code:
        code = code if is_a_whole_test or is_bracketed else f"({code})"
    lines[top:bottom] = (head + code + tail).split("\n")
