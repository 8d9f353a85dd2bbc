"""Keeps a notebook's game in a file."""

from __future__ import annotations

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import inglenook
from inglenook.markup import Content, h
from inglenook.table import Table
from inglenook_apps.controls import act, banner, button
from inglenook_apps.parts.part import Part

if TYPE_CHECKING:
    from inglenook_apps.shell import Shell


class Autosave(Part):
    """Never overwrites what it did not write: another game in the file is set aside first."""

    prefix = "autosave"

    def __init__(self, shell: Shell, path: Path) -> None:
        super().__init__(shell)
        self._path = path.expanduser().resolve()
        self._drafts_path = self._path.with_name(f".{path.name}.drafts")
        self._resumed: Table | None = None
        self._written: bytes | None = None
        self._trouble = ""
        self._stop: Callable[[], None] = lambda: None
        shell.kept = True
        shell.param.watch(lambda event: self._follow(event.new), "table")
        shell.param.watch(lambda event: self._keep_drafts(), "drafted")

    def resume(self) -> Table | None:
        """The game in the file, if any. A damaged file raises BadSave and is left alone."""
        if self._path.exists() and (data := self._path.read_bytes()):
            try:
                self._resumed, self._written = inglenook.load(data, self.shell.game), data
            except inglenook.BadSave as error:
                error.add_note(f"{self._path} is left as it is.")
                if error.table:
                    error.add_note("To go on from its last good move, play this error's `.table`.")
                raise
        return self._resumed

    def drafts(self) -> object:
        try:
            return json.loads(self._drafts_path.read_bytes())
        except (OSError, ValueError):
            return None

    def banner(self) -> Content:
        return self._trouble and banner(
            h("p", f"This game is not being saved: {self._trouble}"),
            button("Download a save", act("saves.download")),
            key="autosave",
            cls="warning",
        )

    def close(self) -> None:
        self._stop()

    def _follow(self, table: Table | None) -> None:
        self._stop()
        if table is not self._resumed:
            self._written = self._resumed = None
        if table:
            self._stop = table.watch(lambda: self._keep(table))
            self._keep(table)
            self._keep_drafts()

    def _keep(self, table: Table) -> None:
        data, before = table.save().encode(), self._trouble
        try:
            if self._path.exists() and self._path.read_bytes() not in (self._written, data, b""):
                self._set_aside()
            _replace(self._path, data)
            self._written, self._trouble = data, ""
        except OSError as error:
            self._trouble = f"{error.strerror} ({self._path.name})."
        self.shell.kept = not self._trouble
        if self._trouble != before:
            self.shell.refresh()

    def _set_aside(self) -> None:
        names = (self._path.with_stem(f"{self._path.stem}-{n}") for n in count(1))
        spare = next(name for name in names if not name.exists())
        self._path.rename(spare)
        self.shell.say(f"The game that was in {self._path.name} is now in {spare.name}.")

    def _keep_drafts(self) -> None:
        if self._trouble or not self.shell.table:
            return
        try:
            if values := self.shell.drafts.values:
                _replace(self._drafts_path, json.dumps(values).encode())
            else:
                self._drafts_path.unlink(missing_ok=True)
        except OSError as error:
            self._trouble = f"{error.strerror} ({self._drafts_path.name})."


def _replace(path: Path, data: bytes) -> None:
    """Written beside it first, so that a crash cannot leave half a file."""
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)
