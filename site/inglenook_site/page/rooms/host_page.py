"""The host's page: what a room involves before it opens, then its link, seats and devices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from inglenook.bots import LEVELS
from inglenook.game import Seat
from inglenook.markup import Content, Html, h, said, svg
from inglenook.story import listed
from inglenook.table import Table
from inglenook_apps.controls import act, box, button, note, row
from inglenook_site.page.rooms import brokers, presence
from inglenook_site.page.rooms.room import Room

if TYPE_CHECKING:
    from inglenook_site.page.rooms.hosting import Hosting

_SECRETS = (
    "This device holds the whole game, with all its secrets. Its screen shows only your own "
    "seats, but your friends are trusting you. Keep it open and awake while you play."
)
_REACH = {
    "local": "Rooms need an HTTPS site. This one is on localhost, which a phone cannot open, so "
    "only other windows on this computer could join. Publish the site to play with phones.",
    "http": "Rooms need an HTTPS site. This one is on plain HTTP, where a browser will not "
    "encrypt messages. You can still pass this device round.",
}


def unreachable(addresses: Sequence[str]) -> str:
    return f"No broker is in reach: no answer from {listed([*map(brokers.name, addresses)])}."


def page(part: Hosting) -> Content:
    reach = part.setting.reach
    limit = reach in _REACH and h("p", _REACH[reach], cls="caution")
    if not (room := part.room):
        return _before(part, limit)
    table = part.shell.table
    online = listed([*map(brokers.name, part.online)]) if part.online else ""
    return (
        box("Invite your friends", _invitation(part), limit),
        box("Who is here", _devices(part, room)),
        table and box("Seats", h("div", _seats(part, room, table), cls="room-seats")),
        row(
            button(
                "Back to the game" if table else "Set the table",
                act("shell.open", page=""),
                "primary",
            )
        ),
        note(_SECRETS, online and f" Connected through {online}."),
        h(
            "div",
            table and part.fold("pass", "Let someone else host", _passing_on),
            part.fold("end", "End the room", lambda: _ending(part)),
            cls="folds",
        ),
    )


def _before(part: Hosting, limit: Content) -> Content:
    lead = "Friends open a link or scan a code, take a seat, and see only their own hand. A "
    intro = h("p", lead, "screen with no seat shows the table.", cls="lead")
    if part.setting.reach == "http":
        return intro, limit
    own = part.own_brokers.strip() and not part.kept
    return (
        intro,
        part.trouble and h("p", part.trouble, cls="caution", role="alert"),
        limit,
        h("p", _SECRETS),
        note("Messages will travel through your own broker.")
        if own
        else presence.through(part.brokers),
        not part.kept
        and h("div", part.fold("broker", "Use another broker", lambda: _broker(part)), cls="folds"),
        row(
            button(
                "Open the room" if part.kept else "Open a room", part.act("open"), "primary big"
            ),
            part.kept and button("Start a new room instead", part.act("forget"), "quiet"),
        ),
    )


def _broker(part: Hosting) -> Content:
    entry = h(
        "input",
        type="text",
        inputmode="url",
        value=part.own_brokers,
        placeholder="wss://broker.example:8081/mqtt",
        autocapitalize="off",
        spellcheck="false",
        **part.act("brokers"),
    )
    return (
        h("label", h("span", "Broker's address", cls="label"), entry),
        note("An MQTT broker that takes WebSockets, or several with spaces between."),
    )


def _invitation(part: Hosting) -> Html:
    invitation = part.invitation
    if not (invitation and part.reached):
        return h("p", f"Calling {listed([*map(brokers.name, part.brokers)])}…", role="status")
    code = invitation["code"]
    picture = code and svg(
        code["size"],
        code["size"],
        "QR code of the link",
        h("path", d=code["path"], fill="#000"),
        cls="room-code",
        shape_rendering="crispEdges",
    )
    link = h("input", type="text", readonly=True, value=invitation["link"])
    return h(
        "div",
        picture,
        h(
            "div",
            h("p", "Scan the code or send the link. You let each person in."),
            h("label", h("span", "Link to the room", cls="label"), link),
            row(
                button("Copy the link", part.act("pass", how="copy")),
                invitation["sharing"] and button("Share", part.act("pass", how="share")),
            ),
            cls="stack",
        ),
        cls="room-invitation",
    )


def _devices(part: Hosting, room: Room) -> Content:
    frame = part.shell.holding.public if part.shell.holding else None
    own, *others = room.devices
    lines = [presence.line(own, frame, you=True)]
    for guest, device in zip(room.admitted, others, strict=True):
        remove = part.act("remove", id=guest.id)
        label = f"Remove {guest.name}"
        lines.append(
            presence.line(
                device, frame, button("Remove", remove, "quiet", aria_label=label, data_once=True)
            )
        )
    return h("ul", lines, cls="room-devices"), not others and note("Nobody else yet.")


def _seats(part: Hosting, room: Room, table: Table) -> Content:
    def choice(seat: Seat) -> Html:
        holder, bot = room.holder(seat.id), table.bots.get(seat.id)
        now = f"guest {holder.id}" if holder else f"bot {bot}" if bot else "here"
        levels = (each for each in LEVELS if each in (LEVELS[0], bot) or each in table.game.bots)
        names = (
            {"here": "This device"}
            | {f"guest {guest.id}": guest.name for guest in room.admitted}
            | {f"bot {level}": f"Computer: {level}" for level in levels}
        )
        options = (h("option", name, value=v, selected=v == now) for v, name in names.items())
        held = h(
            "select", options, aria_label=f"Who holds {seat.name}", **part.act("hold", seat=seat.id)
        )
        return h("label", h("span", said(seat.name), cls="label"), held)

    return map(choice, table.setup.seats)


def _passing_on() -> Content:
    return (
        h(
            "p",
            "Send the save to the new host, who opens it from the menu and opens a room of their "
            "own. Then close this one. A save holds every secret.",
        ),
        row(button("Download a save", act("saves.download"))),
    )


def _ending(part: Hosting) -> Content:
    return (
        h(
            "p",
            "Every seat comes back to this device. Guests keep the story; the link stops working.",
        ),
        row(button("Close the room", part.act("close"))),
    )
