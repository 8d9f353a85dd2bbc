"""Lists a folder or a zip as a tree of files, which are read only when they are needed."""

from __future__ import annotations

import io
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

MB = 10**6
STUDENT_BYTES, CLASS_BYTES = 50 * MB, 1000 * MB  # once unpacked
MAX_FILES = 100_000  # in one zip
MAX_DEPTH = 40  # folders within folders
_CLUTTER = {"__pycache__", "__macosx", "thumbs.db", "desktop.ini", "node_modules", "venv"}


class BadHandIn(ValueError):
    """Why a hand-in cannot play, in words for its student."""


@dataclass(frozen=True)
class File:
    size: int
    read: Callable[[], bytes]


Folder: TypeAlias = "dict[str, File | Folder]"


def list_path(path: Path) -> File | Folder:
    """The file or folder at this path. Links are passed over below its first level."""
    return _listed(path, 0)


def _listed(path: Path, depth: int) -> File | Folder:
    if not path.is_dir():
        return File(path.stat().st_size, path.read_bytes)
    return {
        each.name: _listed(each, depth + 1)
        for each in sorted(path.iterdir())
        if not _is_clutter(each.name)
        and (each.is_file() or each.is_dir())
        and not (depth and each.is_symlink())  # a repository's link may lead to anyone's files
        and not (each / "pyvenv.cfg").exists()
    }


def _is_clutter(name: str) -> bool:
    """Whether an operating system or a tool made it, and not a student."""
    hidden = name.startswith(".") and not name.lower().endswith(".py")
    return hidden or name.startswith("._") or name.lower() in _CLUTTER


def is_zip(name: str, item: File | Folder) -> bool:
    return isinstance(item, File) and name.lower().endswith(".zip")


def list_zip(name: str, file: File, limit: int) -> Folder:
    """What a zip holds. Raises BadHandIn, before unpacking it, if that is over `limit` bytes."""
    too_big = BadHandIn(f"{name} holds more than the limit of {limit // MB:,} MB.")
    if file.size > limit:
        raise too_big
    data = file.read()
    try:
        archive = ZipFile(io.BytesIO(data))
    except (BadZipFile, ValueError, NotImplementedError):
        raise BadHandIn(f"{name} is damaged, or is not a zip file.") from None
    if len(archive.infolist()) > MAX_FILES:
        raise BadHandIn(f"{name} holds more than the limit of {MAX_FILES:,} files.")
    root: Folder = {}
    total = 0
    for member in archive.infolist():
        path = member.filename.replace("\\", "/")
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if ".." in parts or re.match(r"/.|[A-Za-z]:", path) or len(parts) > MAX_DEPTH:
            raise BadHandIn(f"{name} holds a path that leads out of its folder: {path[:80]}")
        if not parts or any(map(_is_clutter, parts)):
            continue
        if (total := total + member.file_size) > limit:
            raise too_big
        folder = root
        for part in parts if path.endswith("/") else parts[:-1]:
            if isinstance(inner := folder.setdefault(part, {}), File):
                raise BadHandIn(f"{name} holds both a file and a folder called {part}.")
            folder = inner
        if not path.endswith("/"):
            folder[parts[-1]] = File(member.file_size, partial(_unpack, name, archive, member))
    return root


def _unpack(name: str, archive: ZipFile, member: ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise BadHandIn(f"{name} needs a password.")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the rest unpack without a bound
        raise BadHandIn(f"{name} is packed by an unusual method. Make an ordinary zip.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size)  # no more than it declared
    except (BadZipFile, EOFError, ValueError, NotImplementedError, zlib.error):
        raise BadHandIn(f"{name} is damaged, at {member.filename[:80]}.") from None


def walk(item: File | Folder, path: str = "") -> Iterator[tuple[str, File]]:
    """Every file in this item, with its path. The item itself is at `path`."""
    if isinstance(item, File):
        yield path, item
    else:
        for name, inner in item.items():
            yield from walk(inner, f"{path}/{name}" if path else name)
