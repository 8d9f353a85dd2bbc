"""What a guest sees of the room: the door, the banners above the game, and the room's page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from inglenook import limits
from inglenook.markup import Content, Html, h, said
from inglenook_apps.boards import emblem
from inglenook_apps.controls import banner, box, button, note, row
from inglenook_site.page.rooms import presence
from inglenook_site.page.rooms.host_page import unreachable

if TYPE_CHECKING:
    from inglenook_site.page.rooms.visiting import Visiting

_SECRETS = "The host's device holds the whole game, with all its secrets. Yours gets only your own."
_ENDINGS = {
    "removed": "The host has closed the door to this device.",
    "left": "You have left the room.",
    "closed": "The host has closed the room.",
}
_VERSION = (
    "You and the host have different versions of the site. Reload the page on both devices and "
    "accept any update. The game and the seats are kept."
)


def door(part: Visiting) -> Html:
    game = part.shell.game
    picture = h("div", Html(emblem(game.id)), cls="emblem", aria_hidden=True)
    if part.replaced:
        inside = _replaced(part)
    elif part.visit.joined:
        inside = _waiting(part)
    else:
        inside = _asking(part)
    caution = game.content_note and h(
        "p", h("strong", "Content note. "), game.content_note, cls="caution"
    )
    return h("section", picture, inside, caution, cls="stack room-door", data_key="door")


def banners(part: Visiting) -> Content:
    shell, visit = part.shell, part.visit
    if not shell.holding:
        return None
    frame, bulletin = shell.holding.public, visit.bulletin
    pending = "Your move is on its way." if visit.connected else "Your move waits for the host."
    sending = (
        h("div", cls="room-sending", data_key="room-sending"),
        "move" in visit.asked
        and h("p", pending, cls="room-pending", role="status", data_key="room-pending"),
    )
    if not visit.joined:
        words = _ENDINGS.get(visit.ended, _ENDINGS["left"]) + " The story so far is still here."
        story = button("Read the story", shell.storybook.opens())
        again = visit.ended != "closed" and button("Ask to join again", part.opens(), "quiet")
        return not shell.page and banner(h("p", words), story, again, key="room-ended")
    if trouble := _trouble(part):
        return banner(h("p", trouble), key="room-trouble", cls="warning"), sending
    playing = frame if bulletin.deal else None
    return (
        shell.page is not part and presence.strip(bulletin.devices, playing, part.opens()),
        presence.absence(bulletin.devices, playing),
        not bulletin.deal and banner(h("p", "The host is setting up a new game."), key="room-new"),
        bulletin.undo
        and banner(h("p", said(bulletin.undo), " has asked for an undo."), key="room-undo"),
        sending,
    )


def page(part: Visiting) -> Content:
    visit = part.visit
    if part.replaced:
        return _replaced(part)
    if not visit.joined:
        return _asking(part)
    leave = (
        h("p", "Your seats go back to the host. You keep the story so far."),
        row(button("Leave the room", part.act("leave"))),
    )
    return (
        visit.connected and bool(visit.bulletin.devices) and (_devices(part), _seats(part)),
        h("p", _SECRETS),
        presence.through(part.brokers),
        h("div", part.fold("leave", "Leave", lambda: leave), cls="folds"),
    )


def _trouble(part: Visiting) -> str:
    visit = part.visit
    if part.unreachable:
        return unreachable(part.brokers) + " This device keeps trying. The host can play on."
    if not visit.connected:
        kept = " Your seat is kept, and the story is still here." if visit.admitted else ""
        if not part.online or not part.missed:
            return "Connecting…" + kept
        return "The host is not connected. Their device may be asleep or the game closed." + kept
    if visit.bulletin.standing == "waiting":
        return f"Waiting for the host to let you in. Your code is {part.code}."
    return _VERSION if visit.bulletin.standing == "version" else ""


def _asking(part: Visiting) -> Content:
    visit = part.visit
    name = h(
        "input",
        type="text",
        value=visit.name,
        maxlength=limits.NAME,
        dir="auto",
        autocomplete="nickname",
        **part.act("name"),
    )
    form = h(
        "form",
        h("label", h("span", "Your name", cls="label"), name),
        row(
            h("button", "Ask to play", type="submit", cls="button primary big"),
            button("Just watch", part.act("join", plays=False)),
        ),
        cls="stack",
        **part.act("join", plays=True),
    )
    return (
        h("h2", "You are invited to a table"),
        visit.ended and h("p", _ENDINGS[visit.ended], cls="caution", role="status"),
        form,
        note(_SECRETS),
        presence.through(part.brokers),
    )


def _waiting(part: Visiting) -> Content:
    visit = part.visit
    cancel = row(button("Cancel", part.act("leave"), "quiet"))
    if visit.connected and visit.bulletin.standing == "waiting":
        words = h("p", "The host sees your name and this code:", role="status")
        return h("h2", "Waiting to be let in"), words, h("p", part.code, cls="room-digits"), cancel
    if trouble := _trouble(part):
        return h("h2", "Finding the table"), h("p", trouble, role="status"), cancel
    words = h("p", "The host will start the game.", role="status")
    return h("h2", "You are in"), words, _devices(part)


def _replaced(part: Visiting) -> Content:
    return (
        h("h2", "This room is open in another tab"),
        row(
            button("Play here instead", part.act("again", another=False), "primary"),
            button("Join as someone else", part.act("again", another=True)),
        ),
    )


def _devices(part: Visiting) -> Html:
    bulletin, holding = part.visit.bulletin, part.shell.holding
    frame = holding.public if holding and bulletin.deal else None
    lines = (
        presence.line(device, frame, you=at == bulletin.you)
        for at, device in enumerate(bulletin.devices)
    )
    return box("Who is here", h("ul", lines, cls="room-devices"))


def _seats(part: Visiting) -> Content:
    bulletin, holding = part.visit.bulletin, part.shell.holding
    if not (holding and bulletin.deal):
        return None
    wishes = [
        button(
            h("span", "Ask for ", said(seat.name)),
            part.act("wish", seat=seat.id),
            aria_pressed=seat.id == bulletin.wish,
        )
        for seat in holding.public.seats
        if seat.id not in bulletin.seats
    ]
    words = "You have asked. The host decides." if bulletin.wish else "The host decides."
    return wishes and box("Take a seat", row(wishes), note(words))
