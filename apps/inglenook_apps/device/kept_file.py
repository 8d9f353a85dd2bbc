"""A file that a game is kept in, and that other boards and programs may write too."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from secrets import token_hex


class KeptFile:
    """Never overwrites what it did not write. A new game takes the name, and an old one yields."""

    def __init__(self, path: Path) -> None:
        self.path = self._named = path.expanduser().resolve()
        self._own: bytes | None = None  # this game, as last read or written

    @property
    def drafts_path(self) -> Path:
        return self.path.with_name(f".{self.path.name}.drafts")

    def read(self) -> bytes:
        """What the file holds, which from now on is this game."""
        self._own = _held(self.path)
        return self._own

    def turn_over(self) -> None:
        """What is written next is another game."""
        self.path, self._own = self._named, None

    def write(self, data: bytes) -> str:
        """Returns what the player should be told, if a game has had to move."""
        news, was = "", self.path
        if (held := _held(was)) not in (self._own, data, b""):
            if self._own:
                self.path = self._spare_for(self._own)
                news = f"Something else has written {was.name}, so this game is now kept in"
                news += f" {self.path.name}."
            else:
                _replace(spare := self._spare_for(held), held, like=was)
                news = f"The game that was in {was.name} is now in {spare.name}."
        _replace(self.path, data, like=was)
        self._own = data
        return news

    def write_drafts(self, data: bytes) -> None:
        if data:
            _replace(self.drafts_path, data, like=self.path)
        else:
            self.drafts_path.unlink(missing_ok=True)

    def _spare_for(self, data: bytes) -> Path:
        """The numbered file that holds just this already, or else a new one."""
        for spare in takewhile(Path.exists, self._spares()):
            if spare.is_file() and spare.read_bytes() == data:
                return spare
        return next(filter(_claim, self._spares()))

    def _spares(self) -> Iterator[Path]:
        return (self._named.with_stem(f"{self._named.stem}-{n}") for n in count(1))


def _held(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def _claim(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _replace(path: Path, data: bytes, like: Path) -> None:
    """Written beside it first, so that neither a crash nor another writer leaves half a file."""
    partial = path.with_name(f".{path.name}.{token_hex(4)}.partial")
    try:
        with partial.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(like, partial)
            file.write(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
