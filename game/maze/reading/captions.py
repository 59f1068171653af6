"""Tells a title, a size line or a note from a mistyped row, which must never be skipped."""

import re
from collections import Counter

_LETTERS = re.compile(r"[^\W\d_]{2,}")
_SIZE = re.compile(r"[\s,;]*(\d+)(?:[\s,;x×]+(\d+))?[\s,;]*")
_SURE_SIZE = re.compile(r"[\s,;]*([2-9]\d?|(?![01]\W+[01]\b)\d+[\s,;x×]+\d+)[\s,;]*")
_SEPARATOR = re.compile(r'[\s,;"]')
_FENCE = re.compile(r"\s*(```|~~~)\w*\s*")
_UNDERLINE = re.compile(r"\s*([-=_])\1{2,}\s*")
_LONGEST = 2000  # of a line, this much is enough to judge by


def has_word(line: str, symbols: str) -> bool:
    """Are there letters in it that spell something, unlike `SxxF` or `XOOX`?"""
    letters = (set(run) - set("SFx" + symbols) for run in _LETTERS.findall(line[:_LONGEST]))
    return any(len(run) >= 3 or not "".join(run).isascii() for run in letters)


def likely_rows(lines: list[str], symbols: str) -> list[str]:
    """Some lines from all over the file, other than those with words or a size."""
    filled = list(filter(str.strip, lines))
    step = len(filled) // 40 | 1  # odd, since the lines of line art alternate
    spread = [line[:300] for line in filled[::step]]
    symbols += _common_symbols(spread)
    wordless = [line for line in spread if not has_word(line, symbols)]
    return [line for line in wordless if not _SURE_SIZE.fullmatch(line)] or wordless or spread


def _common_symbols(lines: list[str]) -> str:
    counts = Counter(_SEPARATOR.sub("", "".join(lines)))
    common = (symbol for symbol, n in counts.most_common(2) if 6 * n > counts.total())
    return "".join(symbol for symbol in common if symbol not in "SFABab")


class Captions:
    def __init__(self, sample_rows: list[str], symbols: str) -> None:
        self._tiles = _common_symbols(sample_rows)
        self._symbols = symbols + self._tiles
        self._width = Counter(len(row.strip()) for row in sample_rows).most_common(1)[0][0]

    def is_caption(self, line: str) -> bool:
        bare, size = _SEPARATOR.sub("", line[:_LONGEST]), _SIZE.fullmatch(line[:_LONGEST])
        as_wide = self._width in (len(bare), len(line.strip()))
        if _FENCE.fullmatch(line) or (size and str(self._width) in size.groups() and bare != "1"):
            return True
        if not bare.strip(self._tiles) or (as_wide and {bare[0], bare[-1]} <= set(self._tiles)):
            return False
        if len(bare) > self._width > 2 and not bare[: self._width].strip(self._tiles + "SF"):
            return False  # a row with a remark after it
        mostly_tiles = 2 * sum(map(bare.count, self._tiles)) > len(bare)
        if has_word(line, self._symbols):
            return not mostly_tiles or (not as_wide and bool(re.search(r"\s\w{3,}\s", line)))
        if any(map(str.isdigit, set(bare) - set(self._symbols))) and not mostly_tiles:
            return len(bare) != self._width or bool(size and size[2]) or bare[0].isalpha()
        return bool(_UNDERLINE.fullmatch(line)) and not as_wide
