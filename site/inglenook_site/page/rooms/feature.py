"""Gives each screen its room, and answers the page's questions about rooms."""

from typing import Any

from inglenook_apps.pages.history import History
from inglenook_apps.pages.screen import Screen
from inglenook_site.page import bus, stage
from inglenook_site.page.rooms.guest.part import GuestScreen
from inglenook_site.page.rooms.host.part import HostPart
from inglenook_site.page.rooms.wiring import Setting

_setting = Setting()


@bus.handle("room.expect")
def expect(message: dict[str, Any]) -> None:
    global _setting
    _setting = Setting(**message)


@bus.handle("room.visit")
def visit(message: dict[str, Any]) -> None:
    stage.show(GuestScreen(build=_setting.build, **message))


@stage.on_show
def add_room(screen: Screen) -> None:
    kept, _setting.room = _setting.room, None
    if _setting.brokers and (history := screen.find(History)):  # a guest has none
        screen.add(HostPart(history, _setting)).recall(kept)
