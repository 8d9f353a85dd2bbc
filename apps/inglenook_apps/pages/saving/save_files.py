"""Downloading a save or a pack, and opening a save, even a damaged one."""

from __future__ import annotations

from base64 import b64decode
from typing import Any

from inglenook import links, save_pack
from inglenook.files.errors import BadSave
from inglenook.files.saved_story import SavedStory
from inglenook.markup import Content, h
from inglenook.messages import _, ngettext, reason
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act, action, bind
from inglenook_apps.kit.elements import button, file_button, note, row
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_apps.pages.screen_part import BACK, ScreenPart, entry
from inglenook_apps.pages.story.paragraphs import paragraphs

_MAX_LINES = 2_000  # of a saved story on screen


def download_save(device: Device) -> None:
    if table := device.table:
        name = f"{table.game.id}-move-{table.move_count}.json"
        device.download(name, "application/json", table.save())


def download_pack(device: Device, options: dict[str, Any], rulings: dict[str, Any]) -> None:
    pack = save_pack(device.game, options, rulings)
    device.download(f"{device.game.id}-pack.json", "application/json", pack)


class SaveFiles(ScreenPart):
    prefix = "saves"
    title = _("Save files")

    def __init__(self, copies: OtherCopy) -> None:
        super().__init__(copies.device)
        self._copies = copies
        self._damaged: BadSave | None = None

    def menu(self) -> Content:
        hint = _("The whole game in a file, secrets too")
        return (
            self.device.table and entry(_("Download a save"), hint, act(self.on_download)),
            self.device.table
            and entry(
                _("Export a pack"), _("This game's options and house content"), act(self.on_pack)
            ),
            entry(_("Open a save"), _("Go on with a game from a file"), act(self.on_choose)),
        )

    def page(self) -> Content:
        damaged = self._damaged
        choose = row(file_button(_("Choose a save file"), bind(self.on_open)))
        if not damaged:
            return choose
        return (
            h("p", reason(damaged), cls="caution", role="alert"),
            self._offer(damaged),
            choose,
            self._story(damaged.saved_story) if damaged.saved_story else None,
        )

    def _offer(self, damaged: BadSave) -> Content:
        if not damaged.table:
            return None
        if damaged.move is None:
            how = _("Your save is left as it is. You can go on as it replays now.")
            label = _("Open it as it replays now")
        else:
            how = _("Your save is left as it is. You can go on from its last good move.")
            moves = damaged.table.move_count
            label = ngettext("Go on after {n} move", "Go on after {n} moves", moves).format(n=moves)
        again = _("This is a game by post. If you can, ask for the turn again, as a file.")
        return (
            damaged.table.by_post and h("p", again),
            note(how),
            row(button(label, act(self.on_salvage), "primary"), button(_("Leave it"), BACK)),
        )

    def _story(self, saved: SavedStory) -> Content:
        lines = paragraphs(saved.lines[:_MAX_LINES], ())
        return (
            h("h3", _("The story as it was saved")),
            row(button(_("Download the story"), act(self.on_story))),
            h("ul", lines, cls="tale"),
            len(saved.lines) > _MAX_LINES and note(_("The download has the rest.")),
        )

    def open(self, data: str | bytes) -> None:
        """Open the saved game, or show why not and offer what can be kept."""
        try:
            table = links.load(data, self.device.game)
        except BadSave as error:
            self.explain(error)
        else:
            self._damaged = None
            self._copies.open(table)

    def explain(self, error: BadSave) -> None:
        self._damaged = error
        self.device.open_page(self.prefix)

    @action
    def on_choose(self) -> None:
        self._damaged = None
        self.device.open_page(self.prefix)

    @action
    def on_open(self, value: str) -> None:
        self.open(b64decode(value))

    @action
    def on_salvage(self) -> None:
        if self._damaged and self._damaged.table:
            table, self._damaged = self._damaged.table, None
            self.device.begin(table.separate())

    @action
    def on_story(self) -> None:
        if self._damaged and (story := self._damaged.story):
            self.device.download("saved-story.md", "text/markdown", story)

    @action
    def on_download(self) -> None:
        download_save(self.device)

    @action
    def on_pack(self) -> None:
        if table := self.device.table:
            download_pack(self.device, table.setup.options.plain(), table.setup.rulings.plain())
