"""Tells a title, a size line or a note from a mistyped row, which must never be skipped."""

import re
from collections import Counter

_LETTERS = re.compile(r"[^\W\d_]{2,}")
_SIZE = re.compile(r"[\s,;]*(\d+)(?:[\s,;x×]+(\d+))?[\s,;]*")
_FENCE = re.compile(r"\s*(```|~~~)\w*\s*")
_UNDERLINE = re.compile(r"\s*([-=_])\1{2,}\s*")
_WITHOUT_SEPARATORS = str.maketrans("", "", ' \t,;"')
_LONGEST = 2000  # of a line, this much is enough to judge by


def has_word(line: str, symbols: str) -> bool:
    """Are there letters in it that spell something, unlike `SxxF` or `XOOX`?"""
    return any(
        len(set(letters) - set("SFx" + symbols)) >= 3 or not letters.isascii()
        for letters in _LETTERS.findall(line[:_LONGEST])
    )


def is_size(line: str) -> bool:
    """One or two numbers, unlike the rows `0110` and `1 0`."""
    size = _SIZE.fullmatch(line[:_LONGEST])
    return bool(size and (set(line) & set("23456789") or (size[2] and len(size[1]) > 1)))


class Captions:
    def __init__(self, sample_rows: list[str], symbols: str) -> None:
        counts = Counter("".join(sample_rows).replace(" ", ""))
        self._tiles = {symbol for symbol, _ in counts.most_common(2)} - set("SF")
        self._symbols = symbols
        self._width = Counter(len(row.strip()) for row in sample_rows).most_common(1)[0][0]

    def is_caption(self, line: str) -> bool:
        line = line[:_LONGEST]
        bare = line.translate(_WITHOUT_SEPARATORS)
        size = _SIZE.fullmatch(line)
        if _FENCE.fullmatch(line) or (size and str(self._width) in size.groups() and bare != "1"):
            return True
        if not bare.strip("".join(self._tiles)):
            return False
        as_wide = self._width in (len(bare), len(line.strip()))
        if _UNDERLINE.fullmatch(line):
            return not as_wide
        begins_as_row = not bare[: self._width].strip("".join(self._tiles) + "SF")
        if begins_as_row and len(bare) > self._width > 2:  # a row with a remark after it
            return False
        if as_wide and bare[0] in self._tiles and bare[-1] in self._tiles:
            return False
        mostly_tiles = 2 * sum(map(bare.count, self._tiles)) > len(bare)
        if has_word(line, self._symbols):
            spaced_word = any(word.isalpha() and len(word) > 2 for word in line.split())
            return not mostly_tiles or (spaced_word and not as_wide)
        numbered = any(char.isdigit() and char not in self._tiles for char in bare)
        if not numbered or mostly_tiles or set(bare) <= self._tiles | set(self._symbols):
            return False
        return len(bare) != self._width or bool(size and size[2]) or bare[0].isalpha()
