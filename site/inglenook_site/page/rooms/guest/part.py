"""A guest's screen: the usual game screen, with the room's pages and an Undo that asks the host."""

from typing import Any

from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import button, icon
from inglenook_apps.pages.screen_part import ScreenPart, entry
from inglenook_apps.pages.tv import TvContent, TvScreen
from inglenook_site.page.rooms.guest import views
from inglenook_site.page.rooms.guest.actions import GuestActions


class GuestScreen(TvScreen):
    """The whole screen on a guest's device. A watcher can switch it to the TV view."""

    def __init__(self, game: str, **details: Any) -> None:
        device = Device(game)
        self._room = GuestPart(device, **details)
        super().__init__(device, UndoButton(device), self._room)

    def tv_content(self) -> TvContent | None:
        return views.tv_content(self._room) if self._room.on_tv and self._room.watching else None


class UndoButton(ScreenPart):
    """The toolbar's Undo, which on a guest's device sends a request to the host."""

    prefix = "undo"

    def tool(self) -> Content:
        connection = self.device.connection
        label = (icon("undo"), h("span", _("Undo")))
        return bool(connection and connection.seats) and button(
            label, act(GuestActions.on_undo), "tool"
        )


class GuestPart(GuestActions):
    """Draws the room's join screen, banners, menu entries and page."""

    def start_screen(self, offers: Content) -> Content:
        return views.start_screen(self)

    def banner(self) -> Content:
        return views.banners(self)

    def menu(self) -> Content:
        hint = _("The table, large, with the code to join")
        return (
            entry(self.title, _("Who is here, seats, and leaving"), self.opens()),
            self.watching and entry(_("Show on a TV"), hint, act(self.on_show, tv=True)),
        )

    def page(self) -> Content:
        return views.page(self)
