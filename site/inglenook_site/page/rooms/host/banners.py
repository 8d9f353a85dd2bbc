"""The host's banners above the game: who is connected, guests' requests, and warnings."""

from __future__ import annotations

from inglenook.basics.names import name_key
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import _, joined, listed, ngettext
from inglenook.table import Table
from inglenook_apps.kit.actions import Act, act
from inglenook_apps.kit.elements import banner, button, row
from inglenook_apps.pages.set_up.page import SetUpPage
from inglenook_site.page.rooms import elements
from inglenook_site.page.rooms.host import newcomers
from inglenook_site.page.rooms.host.actions import HostActions
from inglenook_site.page.rooms.host.guests import Guest
from inglenook_site.page.rooms.host.requests import before_last_move
from inglenook_site.page.rooms.host.room import Room
from inglenook_site.page.rooms.host.seat_offers import SeatOffer, seat_offers


def offer(part: HostActions) -> Content:
    opens = button((elements.room_icon(), part.title), part.opens())
    return not part.room and row(opens, cls="room-offer")


def banners(part: HostActions) -> Content:
    room, device = part.room, part.device
    if not room:
        return not part.shown and _closed(part)
    frame = device.public
    reseat = not part.shown and button(_("Hand the seat on"), part.opens())
    return (
        not part.shown and elements.device_strip(room.devices, frame, part.opens()),
        _cut_off(part) or elements.absence_banner(room.devices, frame, reseat),
        # It can wait, and on a phone it would push a request's buttons out of sight.
        part.may_sleep and not room.waiting_guests and _sleep_warning(part),
        _versions(room),
        _request(part, room) or (not device.table and _start(room)),
        not part.confirming_undo and _undo(part, room),
    )


def _closed(part: HostActions) -> Content:
    dismiss = button(_("Dismiss"), act(part.on_forget), "quiet")
    if part.stored_room:
        words = h("p", _("This game was last played on several devices."))
        return banner(
            words, button(_("Open its room again"), part.opens()), dismiss, key="room-old"
        )
    return part.trouble and banner(h("p", part.trouble), dismiss, key="room-trouble", cls="warning")


def _start(room: Room) -> Content:
    names = [guest.name for guest in room.admitted if guest.plays]
    start = names and button(
        h("span", filled(_("Start with {names}"), names=bdi(listed(names)))),
        act(SetUpPage.on_start),
        "primary",
        data_once=True,
    )
    words = h("p", _("Your guests' names are filled in at set-up, and each will get their seat."))
    return start and banner(words, start, key="room-start")


def _cut_off(part: HostActions) -> Content:
    status = part.broker_status
    if status.unreachable:
        words = joined(
            " ",
            (
                status.failure(part.brokers),
                _("Your guests must wait while this device keeps trying."),
            ),
        )
    elif status.online or not (words := status.explanation()):
        return None
    return banner(
        h("p", words),
        button(_("Go on with one device"), act(part.on_close)),
        key="room-cut-off",
        cls="warning",
    )


def _sleep_warning(part: HostActions) -> Html:
    words = _(
        "This browser will not keep the screen awake, and nobody can move while it "
        "sleeps. Set Auto-Lock, or the screen timeout, to Never while you host."
    )
    dismiss = button(_("Dismiss"), act(part.on_dismiss_sleep_warning), "quiet")
    return banner(h("p", words), dismiss, key="room-may-sleep", cls="warning")


def _versions(room: Room) -> Content:
    names = [g.name for g in room.guests.values() if g.connected and g.standing == "version"]
    why = _(
        "This device has a different version of the site from {names}. Reload the page on each "
        "and accept any update. The game and the seats are kept."
    )
    words = names and filled(why, names=bdi(listed(names)))
    return words and banner(h("p", words), key="room-versions", cls="warning")


def _request(part: HostActions, room: Room) -> Content:
    if not (asking := room.waiting_guests):
        return None
    guest, table = asking[0], part.device.table
    name = h("strong", bdi(guest.name))
    if table and guest.wanted_seat in table.seats:
        seat = table.step(-1).seats[table.seats.index(guest.wanted_seat)]
        words: Content = filled(
            _("{name} asks for the seat of {seat}, and to see its hand."),
            name=name,
            seat=bdi(seat.name),
        )
        give = act(part.on_seat, id=guest.id, seats=[seat.id])
        answers: Content = (
            button(_("Give the seat"), give, "primary"),
            button(_("Refuse"), act(part.on_refuse_seat, id=guest.id), "quiet"),
        )
    else:
        plays = _("{name} asks to play. Their screen shows {code}.")
        watches = _("{name} asks to watch. Their screen shows {code}.")
        asks = _("{name} has no seat yet.") if guest.admitted else plays if guest.plays else watches
        words = filled(asks, name=name, code=guest.code)
        if table and table.game.seated and guest.plays and not newcomers.joining_ask(table):
            words = (words, " ", _("A new player can be added between scenes."))
        answers = _answers(part, room, guest, table)
    watchers = sum(not each.plays and not each.admitted for each in asking)
    others = len(asking) - 1
    more = ngettext("{n} more waiting.", "{n} more waiting.", others).format(n=others)
    return banner(
        h("p", words, others > 0 and (" ", more)),
        row(
            answers,
            watchers > 1
            and button(
                _("Let all {n} watchers in").format(n=watchers), act(part.on_admit_watchers)
            ),
        ),
        key=f"room-request-{guest.id}",
        cls="room-request",
    )


def _answers(part: HostActions, room: Room, guest: Guest, table: Table | None) -> list[Html]:
    """The host's possible answers to a guest. A seat that may be the host's is never the first."""

    def answer(label: Content, action: Act, style: str = "") -> Html:
        return button(h("span", label), action, style, data_once=True)

    ways_to_play: list[tuple[Content, Act]] = []
    hosts_seats: list[Html] = []
    if guest.plays and table:
        for offer in seat_offers(room, table, guest):
            label = _seat_label(offer)
            action = act(part.on_seat, id=guest.id, seats=[seat.id for seat in offer.seats])
            if offer.may_be_hosts:
                hosts_seats.append(answer(label, action))
            else:
                ways_to_play.append((label, action))
        if newcomers.joining_ask(table) and not _plays_already(guest, table):
            ways_to_play.append((_("Add as a new player"), act(part.on_add_player, id=guest.id)))
    elif guest.plays:
        ways_to_play.append((_("Let them play"), act(part.on_admit, id=guest.id, plays=True)))
    buttons = [answer(*way, "" if at else "primary") for at, way in enumerate(ways_to_play)]
    watch = answer(
        _("Let them watch"), act(part.on_admit, id=guest.id), "" if guest.plays else "primary"
    )
    refuse = (
        []
        if guest.admitted
        else [answer(_("Turn away"), act(part.on_remove, id=guest.id), "quiet")]
    )
    return [*buttons, watch, *hosts_seats, *refuse]


def _seat_label(offer: SeatOffer) -> Html:
    seats = bdi(listed([seat.name for seat in offer.seats]))
    if offer.holder:
        words = _("Seat as {seat} (instead of {name})")
        return filled(words, seat=seats, name=bdi(offer.holder.name))
    words = _("Seat as {seat} (your own seat)") if offer.hosts_last else _("Seat as {seat}")
    return filled(words, seat=seats)


def _plays_already(guest: Guest, table: Table) -> bool:
    players = (player for seat in table.step(-1).seats for player in seat.players)
    return name_key(guest.name) in map(name_key, players)


def _undo(part: HostActions, room: Room) -> Content:
    guest, table = room.undo, part.device.table
    if not (guest and table) or (to := before_last_move(table, guest)) is None:
        return None
    moves = table.move_count - to
    words = ngettext(
        "{name} asks to undo, which takes back {n} move.",
        "{name} asks to undo, which takes back {n} moves.",
        moves,
    )
    return banner(
        h("p", filled(words, name=h("strong", bdi(guest.name)), n=moves)),
        row(
            button(_("Allow the undo"), act(part.on_undo, allow=True), "primary", data_once=True),
            button(_("Play on"), act(part.on_undo, allow=False), "quiet"),
        ),
        key="room-undo",
        cls="room-request",
    )
