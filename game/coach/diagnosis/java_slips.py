"""Slips that can be seen in Java source: lines that compile, but do not mean what they seem to."""

import re
from collections.abc import Iterator
from functools import lru_cache

from game.coach.diagnosis import findings as codes
from game.coach.diagnosis.slips import Slip
from game.coach.running.java.sources import NOT_CODE

_OF_TESTS = codes.WRONG_ANSWER, codes.THROUGH_WALL, codes.NEVER_MARKS, codes.OFF_EDGE
_METHOD = re.compile(r"\b(?!(?:if|for|while|switch|catch)\b)(\w+)\s*\([^()]*\)[\w\s,.]*\{")
_LITERAL = re.compile(r"""'.'|(?:([=!]=)\s*)?("(?:\\.|[^"\\\n])*")""")
_DIFFERS_FROM_TWO = re.compile(
    r"(?<![\w.])(\w[\w.\[\]+\- ]{0,60}?)\s*!=\s*('.'|\d+)\s*\|\|\s*\1\s*!=\s*(?!\2)(?:'.'|\d+)"
)


@lru_cache(16)
def java_slips_in(text: str, name: str) -> list[Slip]:
    """The first of each kind, in the methods of this name and in those that they use."""
    code = NOT_CODE.sub(_without_comment, text)
    bare = NOT_CODE.sub(_blank, text)
    methods = [(match[1], _block(bare, match.end())) for match in _METHOD.finditer(bare)]
    own = "".join(bare[block] for method, block in methods if method == name)
    used = {name, *re.findall(r"\w+", own)}
    firsts: dict[str, Slip] = {}
    for block in (block for method, block in methods if method in used):
        for kind, at, message, explains in _slips(code[block], name):
            line = text.count("\n", 0, block.start + at) + 1
            firsts.setdefault(kind, Slip(line, message, explains))
    return sorted(firsts.values(), key=lambda slip: slip.line)


def _slips(code: str, name: str) -> Iterator[tuple[str, int, str, tuple[str, ...]]]:
    for match in (literal for literal in _LITERAL.finditer(code) if literal[1]):
        message = (
            f"`{match[1]}` asks whether two Strings are one object, and not whether they read the "
            f"same, so it fails on text that was read in. Use `.equals({match[2]})`."
        )
        yield "string", match.start(), message, ()  # it does work on a table of literals
    for match in _DIFFERS_FROM_TWO.finditer(code):
        message = f"{match[1]} always differs from one of these. Use `&&`."
        yield "always", match.start(), message, _OF_TESTS
    for match in re.finditer(rf"\b{re.escape(name)}\s*\([^();]*?\b(\w+)(\+\+|--)", code):
        variable, change = match.groups()
        message = (
            f"`{variable}{change}` passes the old value, and then changes this call's own "
            f"{variable}. Write `{variable} {change[0]} 1`."
        )
        is_an_index = re.search(rf"\[\s*{variable}\s*\]", code)
        yield "old value", match.start(1), message, _OF_TESTS if is_an_index else ()


def _block(bare: str, start: int) -> slice:
    """From just inside an opening brace to the one that closes it."""
    depth = 1
    for brace in re.compile(r"[{}]").finditer(bare, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return slice(start, brace.start())
    return slice(start, len(bare))


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _without_comment(match: re.Match[str]) -> str:
    return _blank(match) if match[0].startswith("/") else match[0]
