"""Downloading a save and opening one, whole or as far as it is good."""

from __future__ import annotations

from base64 import b64decode

from inglenook import links
from inglenook.errors import BadSave
from inglenook.markup import Content, h
from inglenook.story import counted
from inglenook.table import Table
from inglenook_apps.controls import act, button, file_button, note, row
from inglenook_apps.parts.part import Part, entry


class SaveFiles(Part):
    prefix = "saves"
    title = "Save files"
    _damaged: BadSave | None = None

    def menu(self) -> Content:
        hint = "The whole game in a file, secrets too"
        return (
            self.shell.table and entry("Download a save", hint, self.act("download")),
            entry("Open a save", "Go on with a game from a file", self.act("choose")),
        )

    def page(self) -> Content:
        damaged = self._damaged
        good = damaged.table if damaged else None
        return (
            damaged is not None and h("p", str(damaged), cls="caution", role="alert"),
            good
            and (
                note("Your file is left as it is. You can go on from its last good move."),
                row(
                    button(
                        f"Go on after {counted(good.move_count, 'move')}",
                        self.act("salvage"),
                        "primary",
                    ),
                    button("Leave it", act("shell.open", page="")),
                ),
            ),
            row(file_button("Choose a save file", self.act("open"))),
        )

    def open(self, data: str | bytes) -> None:
        """Begin the saved game, or show why not and offer what can be kept."""
        try:
            self._begin(links.load(data, self.shell.game))
        except BadSave as error:
            self.explain(error)

    def explain(self, error: BadSave) -> None:
        self._damaged = error
        self.shell.turn_to(self)

    def on_choose(self) -> None:
        self._damaged = None
        self.shell.turn_to(self)

    def on_open(self, value: str) -> None:
        self.open(b64decode(value))

    def on_salvage(self) -> None:
        if self._damaged and self._damaged.table:
            self._begin(self._damaged.table)

    def on_download(self) -> None:
        if table := self.shell.table:
            name = f"{table.game.id}-move-{table.move_count}.json"
            self.shell.download(name, "application/json", table.save())

    def _begin(self, table: Table) -> None:
        self._damaged = None
        self.shell.begin(table)
