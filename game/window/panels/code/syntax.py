"""Colours Python and Java code. Pygments could too, but would slow start-up by a fifth."""

import keyword
import re
from enum import IntEnum

from game.replay.listing import Source


class Ink(IntEnum):
    PLAIN = 0
    COMMENT = 1
    KEYWORD = 2
    CONSTANT = 3
    TRUE = 4
    FALSE = 5


_JAVA_KEYWORDS = """
    abstract assert boolean break byte case catch char class continue default do double else enum
    extends final finally float for if implements import instanceof int interface long new null
    package private protected public record return short static super switch synchronized this
    throw throws try var void volatile while
"""
_KEYWORDS = {"python": frozenset(keyword.kwlist), "java": frozenset(_JAVA_KEYWORDS.split())}
_ANSWERS = {
    "python": {"True": Ink.TRUE, "False": Ink.FALSE},
    "java": {"true": Ink.TRUE, "false": Ink.FALSE},
}
_COMMENTS = {"python": r"#.*", "java": r"//.*|/\*(?s:.*?)(?:\*/|\Z)"}
_LONG_STRING = r"""(?P<quotes>"{3}|'{3})(?s:.*?)(?:(?P=quotes)|\Z)"""
_STRING = r"""(?P<quote>["'])(?:\\.|.)*?(?:(?P=quote)|$)"""


def inks_of(source: Source) -> list[bytes]:
    """Return, for each line of the source, the `Ink` (kind of colour) of each character."""
    text, language = "\n".join(source.lines), source.language
    tokens = rf"(?P<comment>{_COMMENTS[language]}|{_LONG_STRING})|(?P<string>{_STRING})|\w+"
    inks = bytearray(len(text))
    for token in re.finditer(tokens, text, re.MULTILINE):
        inks[token.start() : token.end()] = bytes([_ink_of(token, language)]) * len(token[0])
    lines, start = [], 0
    for line in source.lines:
        lines.append(bytes(inks[start : start + len(line)]))
        start += len(line) + 1
    return lines


def _ink_of(token: re.Match[str], language: str) -> Ink:
    word = token[0]
    if token["comment"]:  # a long string is most often a docstring
        return Ink.COMMENT
    if token["string"] or word.isupper():
        return Ink.CONSTANT
    if word in _KEYWORDS[language] and word not in _ANSWERS[language]:
        return Ink.KEYWORD
    return _ANSWERS[language].get(word, Ink.PLAIN)
