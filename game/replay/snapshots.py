"""Saves copies of a search's state as it goes, so that a jump need not replay from the start."""

import zlib
from bisect import bisect_right
from typing import NamedTuple

from game.jobs import Work
from game.replay.state import State, Tally

PAGE = 8192
_PAGES_A_SLICE = 32


class Snapshot(NamedTuple):
    moment: int
    tally: Tally
    parts: list[list[bytes]]  # each part of the state, in compressed pages


class Snapshots:
    """The saved states of one recording.

    To save memory, each snapshot shares its unchanged blocks of bytes with the one before.
    """

    def __init__(self) -> None:
        self.nbytes = 0
        self._saved: list[Snapshot] = []
        self._latest: list[bytes] = []  # the parts of the last one, uncompressed

    def add(self, moment: int, state: State, allowance: int) -> Work[None]:
        """Save the state, unless all snapshots together would pass `allowance` bytes."""
        plain, parts, nbytes = state.dump(), [], self.nbytes
        for number, part in enumerate(plain):
            before = self._latest[number] if self._saved else b""
            pages: list[bytes] = []
            for start in range(0, len(part), PAGE):
                page = part[start : start + PAGE]
                if page == before[start : start + PAGE]:
                    pages.append(self._saved[-1].parts[number][len(pages)])
                else:
                    pages.append(zlib.compress(page, 1))
                    nbytes += pages[-1].__sizeof__()
                if not len(pages) % _PAGES_A_SLICE:
                    yield 0.0
            parts.append(pages)
            nbytes += pages.__sizeof__()
        if nbytes <= allowance:
            self._saved.append(Snapshot(moment, state.tally, parts))
            self._latest, self.nbytes = plain, nbytes

    def seal(self) -> None:
        """Free the working copy of the last snapshot. Call this when no more will be added."""
        self._latest = []

    def before(self, moment: int) -> Snapshot | None:
        index = bisect_right(self._saved, moment, key=lambda snapshot: snapshot.moment)
        return self._saved[index - 1] if index else None


def restore(state: State, snapshot: Snapshot) -> None:
    state.load([b"".join(map(zlib.decompress, pages)) for pages in snapshot.parts], snapshot.tally)
