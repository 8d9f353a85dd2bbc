"""Read and write whole folders and zip files, as dicts from relative path to content."""

import zipfile
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

Files = dict[str, bytes]


def read_tree(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def matches(path: str, patterns: Iterable[str]) -> bool:
    """Whether the path matches any of the glob patterns, in which * also matches a slash."""
    return any(fnmatchcase(path, pattern) for pattern in patterns)
