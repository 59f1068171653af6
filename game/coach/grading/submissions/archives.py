"""Unpacks zips: never outside the folder given, and never past a limit."""

import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from game.coach.grading.submissions.litter import ENVIRONMENT_MARKERS, is_litter
from game.maze.errors import MazeError

MOST_FILES = 20_000
# zipfile raises RuntimeError for a password, and for a method that it does not know.
_DAMAGED = zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError


def no_device(name: str) -> str:
    """Windows takes con.html or aux.py for a device."""
    return re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", r"\1_", name)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def names_in(path: Path) -> list[PurePosixPath]:
    with _opened(path) as archive:
        return list(_members(archive))


def unzip(path: Path, into: Path, most_bytes: int) -> int:
    """Answers how many bytes it wrote. zipfile stops at the size that each member declares."""
    with _opened(path) as archive:
        members = _members(archive)
        size = sum(member.file_size for member in members.values())
        if size > most_bytes or len(members) > MOST_FILES:
            limit = f"{most_bytes / 2**20:.0f} MB and {MOST_FILES:,} files"
            raise MazeError(f"unpacked, it is past the limit of {limit}", source=path.name)
        into.mkdir(parents=True, exist_ok=True)
        for name, member in members.items():
            member.filename = f"{name}/" if member.filename.endswith(("/", "\\")) else str(name)
            archive.extract(member, into)
    return size


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        try:  # macOS writes names in UTF-8 without saying so
            archive = zipfile.ZipFile(path, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(path)
        with archive:
            yield archive
    except MazeError:
        raise
    except _DAMAGED as error:
        raise MazeError("this zip is damaged, or needs a password", source=path.name) from error


def _members(archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """By a name that stays inside, and less litter and virtual environments."""
    members = {}
    for member in archive.infolist():
        parts = member.filename.replace("\\", "/").split("/")  # PowerShell writes backslashes
        name = PurePosixPath(*(no_device(part) for part in parts if part != ".."))
        if name.parts and not any(map(is_litter, name.parts)):
            members[name] = member
    environments = {
        PurePosixPath(*name.parts[:depth])
        for name in members
        for depth, part in enumerate(name.parts)
        if depth and part in ENVIRONMENT_MARKERS
    }
    return {name: info for name, info in members.items() if environments.isdisjoint(name.parents)}
