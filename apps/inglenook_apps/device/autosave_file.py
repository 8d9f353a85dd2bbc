"""The file that a notebook's game is autosaved in. Other boards or programs may write it too."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from secrets import token_hex

from inglenook.messages import _


class AutosaveFile:
    """Never overwrites another game: one of the two moves to a numbered file, like game-1.json."""

    def __init__(self, path: Path) -> None:
        self.path = self._chosen_path = path.expanduser().resolve()
        self._last_written: bytes | None = None  # this game, as last read or written

    @property
    def drafts_path(self) -> Path:
        return self.path.with_name(f".{self.path.name}.drafts")

    def read(self) -> bytes:
        """Read the file, and treat its contents as this game from now on."""
        self._last_written = _contents(self.path)
        return self._last_written

    def start_new_game(self) -> None:
        """Treat the next write as a different game, so that the last one is not overwritten."""
        self.path, self._last_written = self._chosen_path, None

    def write(self, data: bytes) -> str:
        """Write the game. Returns a message for the player if a game moved to another file."""
        news, was = "", self.path
        if (held := _contents(was)) not in (self._last_written, data, b""):
            if self._last_written:
                self.path = self._numbered_file_for(self._last_written)
                moved = _("Something else has written {old}, so this game is now kept in {new}.")
                news = moved.format(old=was.name, new=self.path.name)
            else:
                _write_atomically(spare := self._numbered_file_for(held), held, like=was)
                moved = _("The game that was in {old} is now in {new}.")
                news = moved.format(old=was.name, new=spare.name)
        _write_atomically(self.path, data, like=was)
        self._last_written = data
        return news

    def write_drafts(self, data: bytes) -> None:
        if data:
            _write_atomically(self.drafts_path, data, like=self.path)
        else:
            self.drafts_path.unlink(missing_ok=True)

    def _numbered_file_for(self, data: bytes) -> Path:
        """The numbered file that already holds this data, or else a new one."""
        for spare in takewhile(Path.exists, self._numbered_files()):
            if spare.is_file() and spare.read_bytes() == data:
                return spare
        return next(filter(_create_if_new, self._numbered_files()))

    def _numbered_files(self) -> Iterator[Path]:
        return (self._chosen_path.with_stem(f"{self._chosen_path.stem}-{n}") for n in count(1))


def _contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def _create_if_new(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _write_atomically(path: Path, data: bytes, like: Path) -> None:
    """Write a temporary file and rename it, so that a crash never leaves half a file."""
    partial = path.with_name(f".{path.name}.{token_hex(4)}.partial")
    try:
        with partial.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(like, partial)
            file.write(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
