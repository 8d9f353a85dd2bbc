"""HTML that both the host and the guests show: the devices, the QR code and the brokers."""

from collections.abc import Sequence
from typing import Any

from inglenook.frame import Frame
from inglenook.markup import Content, Html, bdi, filled, h, svg
from inglenook.messages import _, capitalized, listed, ngettext, pgettext
from inglenook_apps.kit.actions import Act
from inglenook_apps.kit.elements import badge, banner, note
from inglenook_site.page.rooms import brokers
from inglenook_site.page.rooms.status import Member

_MOST_CHIPS = 8  # more devices than this are counted, not named
_STATE_ICONS = {
    "connected": "M5 12.5l4.5 4.5L19 7.5",
    "to move": "M7 4h10M7 20h10M8 4c0 8 8 8 8 16M16 4c0 8-8 8-8 16",
    "away": "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
}
_STATE_NAMES = {
    "connected": pgettext("a device", "connected"),
    "to move": pgettext("a device", "to move"),
    "away": pgettext("a device", "away"),
}
_DEVICES_ICON = "M3 7h8v13H3zM14 3h7v12h-7zM6.5 17h1M17 12h1"


def room_icon(path: str = _DEVICES_ICON) -> Html:
    return h("svg", h("path", d=path), viewBox="0 0 24 24", cls="icon", aria_hidden=True)


def qr_code(code: dict[str, Any] | None) -> Content:
    """The link's QR code as SVG. `code` is its size and path, from web/rooms/qr.js."""
    return code and svg(
        code["size"],
        code["size"],
        _("QR code of the link"),
        h("path", d=code["path"], fill="#000"),
        cls="room-code",
        shape_rendering="crispEdges",
    )


def brokers_note(addresses: Sequence[str]) -> Html:
    """Tells the player which brokers will be used, before any is contacted."""
    names = [brokers.name(address) for address in addresses]
    words = _(
        "Messages travel, encrypted, through {brokers}. A broker sees each device's network "
        "address, but no name, card or word. It is somebody's service and may be slow or down."
    )
    return note(filled(words, brokers=h("strong", listed(names))))


def device_strip(devices: Sequence[Member], frame: Frame[Any] | None, opens: Act) -> Html:
    """The button above the board that shows each device as connected, away or to move."""
    named = [each for each in devices if len(devices) <= _MOST_CHIPS or each.seats or not each.name]
    others = sum(each.connected for each in devices) - sum(each.connected for each in named)
    watching = ngettext("{n} watching", "{n} watching", others).format(n=others)
    chips = [_chip(device, frame) for device in named]
    return h(
        "button",
        room_icon(),
        h("span", _("Room:"), " ", cls="unseen"),
        chips,
        others > 0 and h("span", watching, cls="room-chip"),
        len(devices) == 1 and h("span", _("Invite friends"), cls="room-chip invite"),
        type="button",
        cls="room-strip",
        data_key="room-strip",
        **opens,
    )


def absence_banner(devices: Sequence[Member], frame: Frame[Any] | None, *more: Content) -> Content:
    """A banner naming the disconnected guests whom the table waits for, if there are any."""
    names = [each.name for each in devices if not each.connected and _is_to_move(each, frame)]
    why = ngettext(
        "The table waits for {names}, who is not connected.",
        "The table waits for {names}, who are not connected.",
        len(names),
    )
    words = names and filled(why, names=bdi(listed(names)))
    return words and banner(h("p", words), *more, key="room-absence")


def device_row(device: Member, frame: Frame[Any] | None, *more: Content, you: bool = False) -> Html:
    """One device in the list on a room's page."""
    seats = [frame.name(seat) for seat in device.seats] if frame else []
    doing: Content = pgettext("a device", "Watching") if frame else pgettext("a device", "Ready")
    doing = filled(_("Plays {seats}"), seats=bdi(listed(seats))) if seats else doing
    doing = pgettext("a device", "Playing") if seats == [device.name] else doing
    presence = _STATE_NAMES["connected" if device.connected else "away"]
    return h(
        "li",
        h(
            "span",
            h("strong", bdi(device.name or _("Host")), you and (" ", _("(you)"))),
            " ",
            h("small", doing),
            cls="option",
        ),
        device.deputy and badge(_("Deputy")),
        _is_to_move(device, frame) and badge(capitalized(_STATE_NAMES["to move"])),
        badge(capitalized(presence), "good" if device.connected else "bad"),
        *more,
    )


def _is_to_move(device: Member, frame: Frame[Any] | None) -> bool:
    return bool(frame and set(device.seats).intersection(frame.waiting))


def _chip(device: Member, frame: Frame[Any] | None) -> Html:
    state = "to move" if _is_to_move(device, frame) else "connected"
    state = state if device.connected else "away"
    host = (
        _("Host: {name}").format(name=frame.name(device.seats[0]))
        if frame and len(device.seats) == 1
        else _("Host")
    )
    return h(
        "span",
        room_icon(_STATE_ICONS[state]),
        bdi(device.name or host),
        h("span", " (", _STATE_NAMES[state], ") ", cls="unseen"),
        cls="room-chip",
        title=capitalized(_STATE_NAMES[state]),
        data_state=state,
    )
