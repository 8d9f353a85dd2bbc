"""Autosaves a notebook's game to a file."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from time import time

import inglenook
from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook.table import Table
from inglenook_apps.device.autosave_file import AutosaveFile
from inglenook_apps.device.device import Device, Notice
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import banner, button
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.screen_part import ScreenPart


class Autosave(ScreenPart):
    """Writes just before the screen is drawn: once for a move and all the bots' replies."""

    prefix = "autosave"

    def __init__(self, device: Device, path: Path) -> None:
        super().__init__(device)
        self._file = AutosaveFile(path)
        self._table: Table | None = None  # the one that the file holds
        self._unsaved = False
        self._error = ""
        self._stop: Callable[[], None] = lambda: None
        device.autosaved = True
        device.param.watch(lambda event: self._save(), "changes")
        device.param.watch(lambda event: self._save_drafts(), "draft_changed")

    def resume(self) -> Table | None:
        """The game in the file, if any. A damaged file raises BadSave and is left alone."""
        if data := self._file.read():
            try:
                self._watch(inglenook.load(data, self.device.game))
            except inglenook.BadSave as error:
                error.add_note(f"{self._file.path} is left as it is.")
                if error.table:
                    how = "from its last good move" if error.move else "as it replays now"
                    error.add_note(f"To go on {how}, play this error's `.table`.")
                if error.story:
                    error.add_note("This error's `.story` is the story as it was saved.")
                raise
        return self._table

    def seconds_since_saved(self) -> float:
        """How many seconds ago the file was last written."""
        return time() - self._file.path.stat().st_mtime

    def drafts(self) -> object:
        try:
            return json.loads(self._file.drafts_path.read_bytes())
        except (OSError, ValueError):
            return None

    def banner(self) -> Content:
        return self._error and banner(
            h("p", _("This game is not being saved: {reason}").format(reason=self._error)),
            button(_("Download a save"), act(SaveFiles.on_download)),
            key="autosave",
            cls="warning",
        )

    def close(self) -> None:
        self._stop()

    def _watch(self, table: Table) -> None:
        self._stop()
        self._table, self._unsaved = table, True
        self._stop = table.watch(lambda: setattr(self, "_unsaved", True))

    def _save(self) -> None:
        if (table := self.device.table) is None:
            return
        if table is not self._table:
            self._file.start_new_game()
            self._watch(table)
        if not self._unsaved:
            return
        try:
            if news := self._file.write(table.save().encode()):
                self.device.notice = Notice(news)
            self._unsaved, self._error = False, ""
        except OSError as error:
            self._error = f"{error.strerror} ({self._file.path.name})."
        self.device.autosaved = not self._error
        self._save_drafts()

    def _save_drafts(self) -> None:
        if self._error or not self._table or self.device.table is not self._table:
            return
        values = self.device.drafts.values
        try:
            self._file.write_drafts(json.dumps(values).encode() if values else b"")
        except OSError as error:
            self._unsaved = True
            self._error = f"{error.strerror} ({self._file.drafts_path.name})."
