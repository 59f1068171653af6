"""Unpacks students' zip files safely: only inside the given folder, and only up to a size limit."""

import lzma
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path, PurePosixPath

from game.coach.grading.submissions.litter import ENVIRONMENT_MARKERS, is_litter
from game.maze.errors import MazeError

MOST_FILES = 20_000
# zipfile raises RuntimeError for a password, and for a method that it does not know.
_DAMAGED = zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError
_UNFIT_IN_A_NAME = re.compile(r'[<>:"|?*\x00-\x1f]')
_LONGEST_NAME = 100  # bytes; on Windows a whole path may have only 260 characters


def no_device(name: str) -> str:
    """Return a file name that Windows allows: con.html, which is reserved, becomes con_.html."""
    return re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", r"\1_", name)


def free_name(path: Path) -> Path:
    """Return `path` if no file has that name, or else a numbered name such as maze_2.py."""
    others = (path.with_stem(f"{path.stem}_{number}") for number in count(2))
    return next(other for other in others if not other.exists()) if path.exists() else path


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def names_in(path: Path) -> list[PurePosixPath]:
    with _opened(path) as archive:
        return [name for name, _ in _members(archive)]


def unzip(path: Path, into: Path, most_bytes: int) -> dict[Path, str]:
    """Unpack a zip, and return a message for each file that is damaged or appears twice."""
    doubts = {}
    with _opened(path) as archive:
        members = _members(archive)
        # zipfile stops at the size that each member declares.
        if sum(member.file_size for _, member in members) > most_bytes or members[MOST_FILES:]:
            limit = f"{most_bytes / 2**20:.0f} MB and {MOST_FILES:,} files"
            raise MazeError(f"unpacked, it is past the limit of {limit}", source=path.name)
        into.mkdir(parents=True, exist_ok=True)
        for name, member in members:
            if member.filename.endswith(("/", "\\")):
                _folder(into, name.parts)
                continue
            wanted = _folder(into, name.parts[:-1]) / name.name
            target = free_name(wanted)
            if target != wanted:
                doubts[wanted] = doubts[target] = f"{path.name} holds {name} more than once"
            with target.open("wb") as file:
                try:
                    with archive.open(member) as content:
                        shutil.copyfileobj(content, file)
                except (*_DAMAGED, OSError) as error:
                    if getattr(error, "errno", None):  # the disk's fault, and not the zip's
                        raise
                    doubts[target] = f"{name} in {path.name} is damaged, or needs a password"
    return doubts


def _folder(folder: Path, names: tuple[str, ...]) -> Path:
    """Make the nested folders `names` inside `folder`, and return the innermost.

    If a file already has one of the names, that folder's name gets a `_` at the end.
    """
    for name in names:
        folder /= f"{name}_" if (folder / name).is_file() else name
        folder.mkdir(exist_ok=True)
    return folder


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        try:  # macOS writes names in UTF-8 without saying so
            archive = zipfile.ZipFile(path, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(path)
    except _DAMAGED as error:
        raise MazeError("this zip is damaged", source=path.name) from error
    with archive:
        yield archive


def _members(archive: zipfile.ZipFile) -> list[tuple[PurePosixPath, zipfile.ZipInfo]]:
    """List a zip's entries, each with a name that is safe to write to disk.

    Junk such as `__MACOSX`, and virtual environments, are left out.
    """
    members = []
    for member in archive.infolist():
        parts = member.filename.replace("\\", "/").split("/")  # PowerShell writes backslashes
        name = PurePosixPath(*(_safe(part) for part in parts if part.strip(". ")))
        if name.parts and not any(map(is_litter, name.parts)):
            members.append((name, member))
    environments = {
        PurePosixPath(*name.parts[:depth])
        for name, _ in members
        for depth, part in enumerate(name.parts)
        if depth and part in ENVIRONMENT_MARKERS
    }
    return [(name, member) for name, member in members if environments.isdisjoint(name.parents)]


def _safe(name: str) -> str:
    """Return a version of a file name that every system allows. A long name loses its middle."""
    data = no_device(_UNFIT_IN_A_NAME.sub("_", name)).encode(errors="replace")
    if len(data) > _LONGEST_NAME:
        data = data[: _LONGEST_NAME - 20] + data[-20:]
    return data.decode(errors="ignore")
