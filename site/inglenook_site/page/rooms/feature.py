"""Gives each Shell its room, and answers the page's questions about rooms."""

from typing import Any

from inglenook_apps.shell import Shell
from inglenook_site.page import bus, stage
from inglenook_site.page.rooms.hosting import Hosting
from inglenook_site.page.rooms.visiting import GuestShell
from inglenook_site.page.rooms.wiring import Setting

_setting = Setting()


@bus.handle("room.expect")
def expect(message: dict[str, Any]) -> None:
    global _setting
    _setting = Setting(**message)


@bus.handle("room.visit")
def visit(message: dict[str, Any]) -> None:
    stage.show(GuestShell(build=_setting.build, **message))


@stage.on_show
def add_room(shell: Shell) -> None:
    kept, _setting.room = _setting.room, None
    if _setting.brokers and not isinstance(shell, GuestShell):
        with shell.changing():
            shell.add(Hosting(shell, _setting)).recall(kept)
