"""The data that is remembered, and its JSON form. docs/files.md describes the format."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")

FORMAT, VERSION = "backtrack-remembered", 2


class DamagedError(ValueError):
    pass


class NewerError(ValueError):
    """Raised when remembered.json was written by a newer version of Backtrack than this one."""


@dataclass(frozen=True)
class HighScore:
    points: int
    stage: int
    name: str = ""
    date: str = ""


@dataclass
class Contents:
    preferences: dict[str, Any] = field(default_factory=dict)
    progress: list[str] = field(default_factory=list)
    high_scores: list[HighScore] = field(default_factory=list)  # the best first
    old_high_scores: list[HighScore] = field(default_factory=list)  # by the rules of 2.0
    recent_files: list[str] = field(default_factory=list)  # the latest first


def encode(contents: Contents) -> bytes:
    document = {"format": FORMAT, "version": VERSION, **asdict(contents)}
    return f"{json.dumps(document, indent=1)}\n".encode()


def decode(data: bytes) -> Contents:
    try:
        document = json.loads(data)
        if document["format"] != FORMAT:
            raise DamagedError
        if document["version"] == 1:  # the game had other rules, so its scores are kept apart
            document |= {"old_high_scores": document["high_scores"], "high_scores": []}
        if document["version"] <= VERSION:
            return Contents(
                _checked(document["preferences"], dict),
                _list_of(document["progress"], str),
                [_high_score(score) for score in _list_of(document["high_scores"], dict)],
                [_high_score(score) for score in _list_of(document["old_high_scores"], dict)],
                _list_of(document["recent_files"], str),
            )
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise DamagedError from error
    raise NewerError


def _high_score(fields: dict[str, Any]) -> HighScore:
    points, stage = (_checked(fields[key], int) for key in ("points", "stage"))
    name, date = (_checked(fields[key], str) for key in ("name", "date"))
    return HighScore(points, stage, name, date)


def _list_of(value: object, kind: type[T]) -> list[T]:
    return [_checked(item, kind) for item in _checked(value, list)]


def _checked(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise DamagedError
    return value
