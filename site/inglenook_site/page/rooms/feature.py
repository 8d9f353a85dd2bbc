"""Connects rooms to the site: adds the host's part to each screen, and opens a guest's screen.

What only a guest needs is imported late, because it is downloaded apart from a plain game.
"""

from typing import Any

from inglenook_apps.pages.screen import Screen
from inglenook_site.page import bus, stage
from inglenook_site.page.rooms.channel import SiteInfo
from inglenook_site.page.rooms.host.part import HostPart

_site = SiteInfo()


@bus.handle("room.expect")
def expect(message: dict[str, Any]) -> None:
    """Note the site's settings and any stored room, before the next screen is shown."""
    global _site
    _site = SiteInfo(**message)


@bus.handle("room.visit")
def visit(message: dict[str, Any]) -> None:
    """Show the guest's screen for a room's link."""
    from inglenook_site.page.rooms.guest.part import GuestScreen

    stage.show(GuestScreen(build=_site.build, **message))


@bus.handle("room.take_over")
def take_over(message: dict[str, Any]) -> None:
    """Show a host's screen on the deputy's device."""
    from inglenook_site.page.rooms.host.taking_over import host_screen

    stage.close()
    stage.show(host_screen(_site, **message))


@bus.handle("room.story")
def story(source: dict[str, Any]) -> str:
    """The page of a story that a guest kept, for a reader who has since changed language."""
    from inglenook_site.page.rooms.guest.saved_story import in_current_language

    return in_current_language(source)


@stage.on_show
def add_room(screen: Screen) -> None:
    """Let this screen host a room, and reopen the game's stored room if it has one."""
    stored, _site.room = _site.room, None
    wanted = _site.brokers and HostPart.prefix not in screen.parts
    if wanted and (part := HostPart.of(screen, _site)):
        screen.add(part).reopen(stored)
    _site.moved_to = ""
