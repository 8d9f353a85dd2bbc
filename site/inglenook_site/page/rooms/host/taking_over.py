"""Making a host's screen from a deputy's backup."""

from contextlib import suppress
from typing import Any

import inglenook
from inglenook.table import Table
from inglenook_apps.device.device import Device
from inglenook_apps.pages.screen import Screen
from inglenook_site.page.rooms.backup import Backup
from inglenook_site.page.rooms.channel import SiteInfo
from inglenook_site.page.rooms.host.part import HostPart
from inglenook_site.page.stored_games.writer import Writer, store_copy


def host_screen(
    site: SiteInfo,
    backup: dict[str, Any],
    drafts: dict[str, Any],
    stored: dict[str, str] | None,
    **details: Any,
) -> Screen:
    """The screen that hosts the backup's room, with the `drafts` that were typed as a guest.

    `stored` is the page's `ticket` and the `save` of this browser's own copy, if it has one.
    """
    whole = Backup(**backup)
    table, ticket, set_aside = whole.table(), "", None
    if table and stored and (own := _same_game(table, stored["save"])):
        try:
            own.merge(table)
        except inglenook.Diverged:  # the room has seen the backup's moves, so those stand
            set_aside = own.settle(table, keep="theirs")
        table, ticket = own, stored["ticket"]
    screen = Screen.of_host(device := Device(whole.set_up["game"]))
    if table:
        device.begin(table, drafts)
    screen.add(Writer(device, ticket, table.move_count if table else 0, outdated=True)).own = True
    for form, draft in whole.set_up["drafts"].items():  # only now, so that they are stored
        device.drafts.replace(form, draft)
    if set_aside:
        store_copy(device, set_aside)
    if part := HostPart.of(screen, site):
        screen.add(part).take_over(whole, **details)
    return screen


def _same_game(table: Table, save: str) -> Table | None:
    with suppress(inglenook.BadSave):
        if table.same_game(own := inglenook.load(save)):
            return own
    return None
