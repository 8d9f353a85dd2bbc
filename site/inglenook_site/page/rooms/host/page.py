"""The host's room page: the offer to open a room, and then its link, devices and seats."""

from __future__ import annotations

from inglenook.basics.names import name_key
from inglenook.game import LEVEL_NAMES, Seat
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import _, listed
from inglenook.table import Table
from inglenook_apps.kit.actions import act, bind
from inglenook_apps.kit.elements import box, button, note, row
from inglenook_apps.pages.screen_part import BACK
from inglenook_site.page.rooms import brokers, elements
from inglenook_site.page.rooms.host import deputy_views
from inglenook_site.page.rooms.host.actions import HostActions
from inglenook_site.page.rooms.host.room import Room
from inglenook_site.page.rooms.host.succession import Succession

_TRUST_NOTE = _(
    "This device holds the whole game, with all its secrets. Its screen shows only "
    "your own seats, but your friends are trusting you. Keep it open and awake "
    "while you play."
)
_HTTPS_WARNINGS = {
    "local": _(
        "Rooms need an HTTPS site. This one is on localhost, which a phone cannot open, "
        "so only other windows on this computer could join. Publish the site to play "
        "with phones."
    ),
    "http": _(
        "Rooms need an HTTPS site. This one is on plain HTTP, where a browser will not "
        "encrypt messages. You can still pass this device round."
    ),
}


def page(part: Succession) -> Content:
    reach = part.site.reach
    limit = reach in _HTTPS_WARNINGS and h("p", _HTTPS_WARNINGS[reach], cls="caution")
    if not (room := part.room):
        return _closed_room(part, limit)
    table = part.device.table
    online = [*map(brokers.name, part.broker_status.online)]
    return (
        box(_("Invite your friends"), _invitation(part), limit),
        box(_("Who is here"), _devices(part, room)),
        bool(room.refused) and box(_("Turned away"), _refused(part, room)),
        table and box(_("Seats"), h("div", _seats(part, room, table), cls="room-seats")),
        deputy_views.section(part, room),
        row(
            button(
                _("Back to the game") if table else _("Set the table"),
                BACK,
                "primary",
            )
        ),
        note(
            _TRUST_NOTE,
            online and (" ", _("Connected through {brokers}.").format(brokers=listed(online))),
        ),
        online and (explanation := part.broker_status.explanation()) and note(explanation),
        h("div", part.fold("end", _("End the room"), lambda: _end_room(part)), cls="folds"),
    )


def _closed_room(part: HostActions, limit: Content) -> Content:
    lead = _(
        "Friends open a link or scan a code, take a seat, and see only their own hand. "
        "A screen with no seat shows the table."
    )
    intro = h("p", lead, cls="lead")
    if part.site.reach == "http":
        return intro, limit
    own = part.typed_brokers.strip() and not part.stored_room
    return (
        intro,
        part.trouble and h("p", part.trouble, cls="caution", role="alert"),
        limit,
        h("p", _TRUST_NOTE),
        note(_("Messages will travel through your own broker."))
        if own
        else elements.brokers_note(part.brokers),
        not part.stored_room
        and h(
            "div", part.fold("broker", _("Use another broker"), lambda: _broker(part)), cls="folds"
        ),
        row(
            button(
                _("Open the room") if part.stored_room else _("Open a room"),
                act(part.on_open),
                "primary big",
            ),
            part.stored_room
            and button(_("Start a new room instead"), act(part.on_forget), "quiet"),
        ),
    )


def _broker(part: HostActions) -> Content:
    entry = h(
        "input",
        type="text",
        inputmode="url",
        value=part.typed_brokers,
        placeholder="wss://broker.example:8081/mqtt",
        autocapitalize="off",
        spellcheck="false",
        **bind(part.on_brokers),
    )
    return (
        h("label", h("span", _("Broker's address"), cls="label"), entry),
        note(_("An MQTT broker that takes WebSockets, or several with spaces between.")),
    )


def _invitation(part: HostActions) -> Html:
    invitation = part.invitation
    if not (invitation and part.ever_online):
        return h(
            "p",
            _("Calling {brokers}…").format(brokers=listed([*map(brokers.name, part.brokers)])),
            role="status",
        )
    link = h("input", type="text", readonly=True, value=invitation["link"])
    return h(
        "div",
        elements.qr_code(invitation["code"]),
        h(
            "div",
            h("p", _("Scan the code or send the link. You let each person in.")),
            h("label", h("span", _("Link to the room"), cls="label"), link),
            row(
                button(_("Copy the link"), act(part.on_send_link, how="copy")),
                invitation["sharing"] and button(_("Share"), act(part.on_send_link, how="share")),
            ),
            cls="stack",
        ),
        cls="room-invitation",
    )


def _refused(part: HostActions, room: Room) -> Content:
    lines = (
        h(
            "li",
            h("strong", bdi(name), cls="option"),
            button(_("Let them ask again"), act(part.on_unblock, id=id)),
        )
        for id, name in room.refused.items()
    )
    return h("ul", lines, cls="room-devices")


def _devices(part: HostActions, room: Room) -> Content:
    frame = part.device.public
    own, *others = room.devices
    lines = [elements.device_row(own, frame, you=True)]
    for guest, member in zip(room.admitted, others, strict=True):
        remove = act(part.on_remove, id=guest.id)
        label = _("Remove {name}").format(name=guest.name)
        lines.append(
            elements.device_row(
                member,
                frame,
                button(_("Remove"), remove, "quiet", aria_label=label, data_once=True),
            )
        )
    return h("ul", lines, cls="room-devices"), not others and note(_("Nobody else yet."))


def _seats(part: HostActions, room: Room, table: Table) -> Content:
    people_only = table.game.people_only(table.setup.options, table.setup.rulings)

    def choice(seat: Seat) -> Html:
        holder, bot = room.holder(seat.id), table.bots.get(seat.id)
        now = f"guest {holder.id}" if holder else f"bot {bot}" if bot else "here"
        levels = () if people_only else filter(None, (*table.game.levels, bot))
        names = (
            {"here": _("This device")}
            | {f"guest {guest.id}": guest.name for guest in room.admitted}
            | {
                f"bot {level}": _("Computer: {level}").format(level=LEVEL_NAMES.get(level, level))
                for level in levels
            }
        )
        options = (h("option", name, value=v, selected=v == now) for v, name in names.items())
        held = h(
            "select",
            options,
            aria_label=_("Who holds {seat}").format(seat=seat.name),
            **bind(part.on_hold, seat=seat.id),
        )
        label = h("label", h("span", bdi(seat.name), cls="label"), held)
        if not holder or name_key(holder.name) in players:
            return label
        renames = act(part.on_rename, seat.id, holder.name)
        return h(
            "div",
            label,
            button(
                h("span", filled(_("Rename to {name}"), name=bdi(holder.name))), renames, "quiet"
            ),
        )

    seats = table.step(-1).seats
    players = {name_key(player) for seat in seats for player in seat.players}
    return (choice(seat) for seat in seats if seat.away != "left")


def _end_room(part: HostActions) -> Content:
    return (
        h(
            "p",
            _(
                "Every seat comes back to this device. Guests keep the story; the link stops "
                "working."
            ),
        ),
        row(button(_("Close the room"), act(part.on_close))),
    )
