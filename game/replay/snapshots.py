"""States saved along a trace, so that a jump replays only the last stretch of it."""

import zlib
from bisect import bisect_right
from dataclasses import dataclass

from game.jobs import Work
from game.replay.state import State, Tally

PAGE = 8192
_PAGES_A_SLICE = 32


@dataclass(frozen=True)
class Snapshot:
    moment: int
    tally: Tally
    parts: list[list[bytes]]  # each part of the state, in compressed pages


class Snapshots:
    """A search changes little at a time, so each snapshot shares most pages with the last."""

    def __init__(self) -> None:
        self.nbytes = 0
        self._saved: list[Snapshot] = []
        self._latest_pages: dict[bytes, bytes] = {}  # plain to compressed

    def add(self, moment: int, state: State, allowance: int) -> Work[None]:
        """Save the state, unless all snapshots together would pass `allowance` bytes."""
        pages: dict[bytes, bytes] = {}
        parts = []
        nbytes = self.nbytes
        for part in state.dump():
            packed = []
            for number, start in enumerate(range(0, len(part), PAGE), 1):
                page = part[start : start + PAGE]
                if known := self._latest_pages.get(page) or pages.get(page):
                    pages[page] = known
                else:
                    pages[page] = zlib.compress(page, 1)
                    nbytes += pages[page].__sizeof__()
                packed.append(pages[page])
                if not number % _PAGES_A_SLICE:
                    yield 0.0
            parts.append(packed)
            nbytes += packed.__sizeof__()
        if nbytes <= allowance:
            self._saved.append(Snapshot(moment, state.tally, parts))
            self._latest_pages, self.nbytes = pages, nbytes

    def seal(self) -> None:
        """No more are coming."""
        self._latest_pages = {}

    def before(self, moment: int) -> Snapshot | None:
        place = bisect_right(self._saved, moment, key=lambda snapshot: snapshot.moment)
        return self._saved[place - 1] if place else None


def restore(state: State, snapshot: Snapshot) -> None:
    state.load([b"".join(map(zlib.decompress, pages)) for pages in snapshot.parts], snapshot.tally)
