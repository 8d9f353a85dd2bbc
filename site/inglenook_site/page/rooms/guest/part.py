"""A guest's screen: the usual one, given a door to ask at and an undo to ask for."""

from typing import Any

from inglenook.markup import Content, h
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import button, icon
from inglenook_apps.pages.part import Part, entry
from inglenook_apps.pages.tv import Programme, TvScreen
from inglenook_site.page.rooms.guest import screens
from inglenook_site.page.rooms.guest.joining import Joining


class GuestScreen(TvScreen):
    def __init__(self, game: str, **details: Any) -> None:
        device = Device(game)
        self._room = GuestPart(device, **details)
        super().__init__(device, AskingToUndo(device), self._room)

    def programme(self) -> Programme | None:
        return screens.programme(self._room) if self._room.on_tv and self._room.watching else None


class AskingToUndo(Part):
    prefix = "undo"

    def tool(self) -> Content:
        connection = self.device.connection
        label = (icon("undo"), h("span", "Undo"))
        return bool(connection and connection.seats) and button(label, act(Joining.on_undo), "tool")


class GuestPart(Joining):
    def door(self, offers: Content) -> Content:
        return screens.door(self)

    def banner(self) -> Content:
        return screens.banners(self)

    def menu(self) -> Content:
        hint = "The table, large, with the code to join"
        return (
            entry(self.title, "Who is here, seats, and leaving", self.opens()),
            self.watching and entry("Show on a TV", hint, act(self.on_show, tv=True)),
        )

    def page(self) -> Content:
        return screens.page(self)
