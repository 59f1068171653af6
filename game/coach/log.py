"""Reads back the log that the child process wrote."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.child.protocol import CALL, READ, RETURN

Numbers = tuple[int, ...]


class Record(NamedTuple):
    kind: int
    line: int
    detail: int  # a call's function, or a return's answer
    numbers: Numbers = ()


def records(log: Sequence[int]) -> Iterator[Record]:
    at, end = 0, len(log)
    while at + 3 <= end:
        kind = log[at]
        if kind == RETURN:
            yield Record(RETURN, log[at + 1], log[at + 2])
            at += 3
        elif kind == CALL and at + 4 <= end and log[at + 3] >= 0:
            first, at = at + 4, at + 4 + log[at + 3]
            yield Record(CALL, log[first - 3], log[first - 2], tuple(log[first:at]))
        elif kind == READ and at + 4 <= end:
            yield Record(READ, log[at + 1], 0, (log[at + 2], log[at + 3]))
            at += 4
        else:
            return
