"""What a guest sees of the room: the door, the banners above the game, and the room's page."""

from __future__ import annotations

from inglenook.basics import limits
from inglenook.markup import Content, Html, h, said
from inglenook_apps.boards import emblem
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act, bind
from inglenook_apps.kit.elements import banner, box, button, note, row
from inglenook_apps.pages.part import BACK
from inglenook_apps.pages.storybook import Storybook
from inglenook_apps.pages.tv import Programme
from inglenook_site.page.rooms import presence
from inglenook_site.page.rooms.guest.joining import Joining

_SECRETS = "The host's device holds the whole game, with all its secrets. Yours gets only your own."
_ENDINGS = {
    "refused": "The host has closed the door to this device. Only they can open it again.",
    "removed": "The host has closed the door to this device.",
    "left": "You have left the room.",
    "closed": "The host has closed the room.",
}
_VERSION = (
    "You and the host have different versions of the site. Reload the page on both devices and "
    "accept any update. The game and the seats are kept."
)


def door(part: Joining) -> Html:
    game = part.device.game
    picture = h("div", Html(emblem(game.id)), cls="emblem", aria_hidden=True)
    if part.replaced:
        inside = _replaced(part)
    elif part.session.joined:
        inside = _waiting(part)
    else:
        inside = _asking(part)
    caution = game.content_note and h(
        "p", h("strong", "Content note. "), game.content_note, cls="caution"
    )
    return h("section", picture, inside, caution, cls="stack room-door", data_key="door")


def banners(part: Joining) -> Content:
    device, session = part.device, part.session
    if not device.hand_over:
        return None
    frame, bulletin = device.hand_over.public, session.bulletin
    # An edit is quick, and a line that came and went would shift the story under the reader.
    kinds = ("move",) if session.connected else ("move", "edit", "name")
    waiting = next((kind for kind in kinds if kind in session.asked), "")
    pending = f"Your {waiting} {'is on its way' if session.connected else 'waits for the host'}."
    sending = (
        h("div", cls="room-sending", data_key="room-sending"),
        waiting and h("p", pending, cls="room-pending", role="status", data_key="room-pending"),
    )
    if part.behind:
        go = button("Go to it", BACK, "primary")
        return banner(h("p", "The next game has begun."), go, key="room-next")
    if not session.joined:
        words = _ENDINGS.get(session.ended, _ENDINGS["left"]) + " The story so far is still here."
        story = button("Read the story", Storybook.opens())
        again = session.ended != "closed" and button("Ask to join again", part.opens(), "quiet")
        return not device.page and banner(h("p", words), story, again, key="room-ended")
    if trouble := _trouble(part):
        return banner(h("p", trouble), key="room-trouble", cls="warning"), sending
    playing = frame if bulletin.deal else None
    return (
        not part.shown and presence.strip(bulletin.devices, playing, part.opens()),
        presence.absence(bulletin.devices, playing),
        not bulletin.deal and banner(h("p", "The host is setting up a new game."), key="room-new"),
        bulletin.undo
        and banner(h("p", said(bulletin.undo), " has asked for an undo."), key="room-undo"),
        sending,
    )


def page(part: Joining) -> Content:
    session = part.session
    if part.replaced:
        return _replaced(part)
    if not session.joined:
        return _asking(part)
    leave = (
        h("p", "Your seats go back to the host. You keep the story so far."),
        row(button("Leave the room", act(part.on_leave))),
    )
    return (
        session.connected and bool(session.bulletin.devices) and (_devices(part), _seats(part)),
        h("p", _SECRETS),
        presence.through(part.brokers),
        h("div", part.fold("leave", "Leave", lambda: leave), cls="folds"),
    )


def programme(part: Joining) -> Programme:
    session = part.session
    between = session.connected and not session.bulletin.deal
    return Programme(
        session.public,
        session.bulletin.questions,
        part.device.paused,
        part.device.set_up.leave_out,
        _trouble(part) or ("The host is setting the table." if between else ""),
        presence.qr(part.qr),
        button("Everyone is ready", act(Device.pause, paused=False))
        if part.device.paused
        else button("Usual view", act(part.on_show, tv=False)),
    )


def _trouble(part: Joining) -> str:
    session, status = part.session, part.broker_status
    if status.unreachable:
        return status.failure(part.brokers) + " This device keeps trying. The host can play on."
    if not status.online and (explanation := status.explanation()):
        return explanation
    if not session.connected:
        kept = " The story is still here." if session.admitted else ""
        if not status.online or not part.missed:
            return "Connecting…" + kept
        return "The host is not connected. They may be back, or may have closed the room." + kept
    if session.bulletin.standing == "waiting":
        return f"Waiting for the host to let you in. Your code is {part.code}."
    return _VERSION if session.bulletin.standing == "version" else ""


def _asking(part: Joining) -> Content:
    session = part.session
    name = h(
        "input",
        type="text",
        value=session.name,
        maxlength=limits.NAME,
        dir="auto",
        autocomplete="nickname",
        **bind(part.on_name),
    )
    form = h(
        "form",
        h("label", h("span", "Your name", cls="label"), name),
        row(
            h("button", "Ask to play", type="submit", cls="button primary big"),
            button("Just watch", act(part.on_join, plays=False)),
        ),
        cls="stack",
        **act(part.on_join, plays=True),
    )
    return (
        h("h2", "You are invited to a table"),
        session.ended and h("p", _ENDINGS[session.ended], cls="caution", role="status"),
        form,
        note(_SECRETS),
        presence.through(part.brokers),
    )


def _waiting(part: Joining) -> Content:
    session = part.session
    cancel = row(button("Cancel", act(part.on_leave), "quiet"))
    if session.connected and session.bulletin.standing == "waiting":
        words = h("p", "The host sees your name and this code:", role="status")
        return h("h2", "Waiting to be let in"), words, h("p", part.code, cls="room-digits"), cancel
    if trouble := _trouble(part):
        return h("h2", "Finding the table"), h("p", trouble, role="status"), cancel
    words = h("p", "The host will start the game.", role="status")
    return h("h2", "You are in"), words, _devices(part)


def _replaced(part: Joining) -> Content:
    return (
        h("h2", "This room is open in another tab"),
        row(
            button("Play here instead", act(part.on_again, another=False), "primary"),
            button("Join as someone else", act(part.on_again, another=True)),
        ),
    )


def _devices(part: Joining) -> Html:
    bulletin, hand_over = part.session.bulletin, part.device.hand_over
    frame = hand_over.public if hand_over and bulletin.deal else None
    lines = (
        presence.line(member, frame, you=at == bulletin.you)
        for at, member in enumerate(bulletin.devices)
    )
    return box("Who is here", h("ul", lines, cls="room-devices"))


def _seats(part: Joining) -> Content:
    bulletin, hand_over = part.session.bulletin, part.device.hand_over
    if not (hand_over and bulletin.deal):
        return None
    wishes = [
        button(
            h("span", "Ask for ", said(seat.name)),
            act(part.on_wish, seat=seat.id),
            aria_pressed=seat.id == bulletin.wish,
        )
        for seat in hand_over.public.seats
        if seat.id not in bulletin.seats and seat.away != "left"
    ]
    if part.device.game.seated and not bulletin.seats:
        joins = act(part.on_wish, seat="")
        wishes.append(
            button("Ask to join as a new player", joins, aria_pressed=bulletin.wish == "")
        )
    words = "You have asked. The host decides." if bulletin.wish else "The host decides."
    return wishes and box("Take a seat", row(wishes), note(words))
