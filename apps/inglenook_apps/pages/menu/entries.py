"""The menu, which gathers every part's entries."""

from __future__ import annotations

from collections.abc import Iterable

from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import button, row, tool
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.screen_part import ScreenPart, entry


class Menu(ScreenPart):
    prefix = "menu"
    title = _("Menu")

    def __init__(self, device: Device, parts: Iterable[ScreenPart]) -> None:
        super().__init__(device)
        self._parts = parts

    def tool(self) -> Content:
        return tool("menu", _("Menu"), **self.opens())

    def page(self) -> Content:
        return h("div", (part.menu() for part in self._parts), cls="entries")


class NewGame(ScreenPart):
    prefix = "new"
    title = _("Start a new game?")

    def menu(self) -> Content:
        table = self.device.table
        action = (
            act(Device.leave) if table and (table.over or self.device.autosaved) else self.opens()
        )
        return table and entry(_("New game"), _("Back to set-up"), action)

    def page(self) -> Content:
        return (
            h(
                "p",
                _("This game is not kept anywhere. Download it if you want to come back to it."),
            ),
            row(
                button(_("Download a save"), act(SaveFiles.on_download), "primary"),
                button(_("Start a new game"), act(Device.leave)),
            ),
        )
