"""HTML that both the host and the guests show: the devices, the QR code and the brokers."""

from collections.abc import Sequence
from typing import Any

from inglenook.frame import Frame
from inglenook.markup import Content, Html, bdi, h, svg
from inglenook.messages import listed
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
_DEVICES_ICON = "M3 7h8v13H3zM14 3h7v12h-7zM6.5 17h1M17 12h1"


def room_icon(path: str = _DEVICES_ICON) -> Html:
    return h("svg", h("path", d=path), viewBox="0 0 24 24", cls="icon", aria_hidden=True)


def qr_code(code: dict[str, Any] | None) -> Content:
    """The link's QR code as SVG. `code` is its size and path, from web/rooms/qr.js."""
    return code and svg(
        code["size"],
        code["size"],
        "QR code of the link",
        h("path", d=code["path"], fill="#000"),
        cls="room-code",
        shape_rendering="crispEdges",
    )


def brokers_note(addresses: Sequence[str]) -> Html:
    """Tells the player which brokers will be used, before any is contacted."""
    names = [brokers.name(address) for address in addresses]
    return note(
        "Messages travel, encrypted, through ",
        h("strong", listed(names)),
        ". A broker sees each device's network address, but no name, card or word. "
        "It is somebody's service and may be slow or down.",
    )


def device_strip(devices: Sequence[Member], frame: Frame[Any] | None, opens: Act) -> Html:
    """The button above the board that shows each device as connected, away or to move."""
    named = [each for each in devices if len(devices) <= _MOST_CHIPS or each.seats or not each.name]
    others = sum(each.connected for each in devices) - sum(each.connected for each in named)
    chips = [_chip(device, frame) for device in named]
    return h(
        "button",
        room_icon(),
        h("span", "Room: ", cls="unseen"),
        chips,
        others > 0 and h("span", f"{others} watching", cls="room-chip"),
        len(devices) == 1 and h("span", "Invite friends", cls="room-chip invite"),
        type="button",
        cls="room-strip",
        data_key="room-strip",
        **opens,
    )


def absence_banner(devices: Sequence[Member], frame: Frame[Any] | None, *more: Content) -> Content:
    """A banner naming the disconnected guests whom the table waits for, if there are any."""
    names = [each.name for each in devices if not each.connected and _is_to_move(each, frame)]
    verb = "is" if len(names) == 1 else "are"
    words = names and ("The table waits for ", bdi(listed(names)), f", who {verb} not connected.")
    return words and banner(h("p", words), *more, key="room-absence")


def device_row(device: Member, frame: Frame[Any] | None, *more: Content, you: bool = False) -> Html:
    """One device in the list on a room's page."""
    seats = [frame.name(seat) for seat in device.seats] if frame else []
    doing: Content = ("Plays ", bdi(listed(seats))) if seats else "Watching" if frame else "Ready"
    doing = "Playing" if seats == [device.name] else doing
    return h(
        "li",
        h(
            "span",
            h("strong", bdi(device.name or "Host"), you and " (you)"),
            " ",
            h("small", doing),
            cls="option",
        ),
        _is_to_move(device, frame) and badge("To move"),
        badge("Connected", "good") if device.connected else badge("Away", "bad"),
        *more,
    )


def _is_to_move(device: Member, frame: Frame[Any] | None) -> bool:
    return bool(frame and set(device.seats).intersection(frame.waiting))


def _chip(device: Member, frame: Frame[Any] | None) -> Html:
    state = "to move" if _is_to_move(device, frame) else "connected"
    state = state if device.connected else "away"
    host = f"Host: {frame.name(device.seats[0])}" if frame and len(device.seats) == 1 else "Host"
    return h(
        "span",
        room_icon(_STATE_ICONS[state]),
        bdi(device.name or host),
        h("span", f" ({state}) ", cls="unseen"),
        cls="room-chip",
        title=state.capitalize(),
        data_state=state,
    )
