"""A guest's HTML: the join screen, the banners above the game, and the room's page."""

from __future__ import annotations

from inglenook.basics import limits
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import _, joined
from inglenook_apps.device.device import Device
from inglenook_apps.drawing.cover import cover
from inglenook_apps.kit.actions import act, bind
from inglenook_apps.kit.elements import banner, box, button, note, row
from inglenook_apps.pages.screen_part import BACK
from inglenook_apps.pages.story.drawer import StoryDrawer
from inglenook_apps.pages.tv import TvContent
from inglenook_site.page.rooms import elements
from inglenook_site.page.rooms.guest.actions import GuestActions

_TRUST_NOTE = _(
    "The host's device holds the whole game, with all its secrets. Yours gets only your own."
)
_DEPUTY_NOTE = _(
    "You are the deputy, and can take over if the host is away for half a minute. "
    "So this device holds every secret too, though it shows only your own."
)
_ENDINGS = {
    "refused": _("The host has closed the door to this device. Only they can open it again."),
    "removed": _("The host has closed the door to this device."),
    "left": _("You have left the room."),
    "closed": _("The host has closed the room."),
}
_WAITING = {
    "move": _("Your move waits for the host."),
    "edit": _("Your edit waits for the host."),
    "name": _("Your name waits for the host."),
}
_TAKING_OVER = _("Taking over. This device is collecting the latest moves from the others…")
_VERSION = _(
    "You and the host have different versions of the site. Reload the page on both "
    "devices and accept any update. The game and the seats are kept."
)


def start_screen(part: GuestActions) -> Html:
    """The screen before the guest has a game: the name form, or the wait to be let in."""
    game = part.device.game
    picture = h("div", cover(game.id), cls="cover", aria_hidden=True)
    if part.replaced:
        inside = _replaced(part)
    elif part.session.joined:
        inside = _waiting(part)
    else:
        inside = _join_form(part)
    caution = game.content_note and h(
        "p", h("strong", _("Content note.")), " ", game.content_note, cls="caution"
    )
    return h("section", picture, inside, caution, cls="stack room-door", data_key="door")


def banners(part: GuestActions) -> Content:
    device, session = part.device, part.session
    if not device.hand_over:
        return _deputy_banner(part)
    frame, status = device.hand_over.public, session.status
    # An edit is quick, and a line that came and went would shift the story under the reader.
    kinds = ("move",) if session.connected else ("move", "edit", "name")
    waiting = next((kind for kind in kinds if kind in session.pending), "")
    pending = _("Your move is on its way.") if session.connected else _WAITING.get(waiting)
    sending = (
        h("div", cls="room-sending", data_key="room-sending"),
        waiting and h("p", pending, cls="room-pending", role="status", data_key="room-pending"),
    )
    if part.behind:
        go = button(_("Go to it"), BACK, "primary")
        return banner(h("p", _("The next game has begun.")), go, key="room-next")
    if not session.joined:
        ending = _ENDINGS.get(session.ended, _ENDINGS["left"])
        words = joined(" ", (ending, _("The story so far is still here.")))
        story = button(_("Read the story"), StoryDrawer.opens())
        again = session.ended != "closed" and button(_("Ask to join again"), part.opens(), "quiet")
        return not device.page and banner(h("p", words), story, again, key="room-ended")
    if part.may_take_over or part.deputy.taking_over:
        return _deputy_banner(part)
    if trouble := _trouble(part):
        return banner(h("p", trouble), key="room-trouble", cls="warning"), sending
    playing = frame if status.deal else None
    return (
        not part.shown and elements.device_strip(status.devices, playing, part.opens()),
        _deputy_banner(part),
        elements.absence_banner(status.devices, playing),
        not status.deal and banner(h("p", _("The host is setting up a new game.")), key="room-new"),
        status.undo
        and banner(
            h("p", filled(_("{name} has asked for an undo."), name=bdi(status.undo))),
            key="room-undo",
        ),
        sending,
    )


def page(part: GuestActions) -> Content:
    session = part.session
    if part.replaced:
        return _replaced(part)
    if not session.joined:
        return _join_form(part)
    leave = (
        h("p", _("Your seats go back to the host. You keep the story so far.")),
        row(button(_("Leave the room"), act(part.on_leave))),
    )
    return (
        session.connected and bool(session.status.devices) and (_devices(part), _seats(part)),
        _trust(part),
        elements.brokers_note(part.brokers),
        h("div", part.fold("leave", _("Leave"), lambda: leave), cls="folds"),
    )


def tv_content(part: GuestActions) -> TvContent:
    """What a watcher's TV view shows."""
    session = part.session
    between = session.connected and not session.status.deal
    untold = _DEPUTY_NOTE if part.deputy and not part.deputy.told else ""
    tool = button(_("Usual view"), act(part.on_show, tv=False))
    if part.device.paused:
        tool = button(_("Everyone is ready"), act(Device.pause, paused=False))
    elif part.may_take_over:
        tool = _take_over(part)
    elif untold:
        tool = _accept(part)
    return TvContent(
        session.public,
        session.status.questions,
        part.device.paused,
        part.device.set_up.leave_out,
        _trouble(part) or untold or (_("The host is setting the table.") if between else ""),
        elements.qr_code(part.qr),
        tool,
        session.status.cue,
    )


def _deputy_banner(part: GuestActions) -> Content:
    if part.replaced or not part.deputy:
        return None
    if part.deputy.taking_over:
        return banner(h("p", _TAKING_OVER), key="room-take-over", cls="room-request")
    if part.may_take_over:
        words = h("p", _("The host has been away for half a minute. As the deputy, you can go on."))
        return banner(words, _take_over(part), key="room-take-over", cls="room-request")
    if part.deputy.told:
        return None
    return banner(h("p", _DEPUTY_NOTE), row(_accept(part), _resign(part)), key="room-deputy")


def _accept(part: GuestActions) -> Html:
    return button(_("All right"), act(part.on_accept_deputy))


def _take_over(part: GuestActions) -> Html:
    return button(_("Take over hosting"), act(part.on_take_over), "primary", data_once=True)


def _resign(part: GuestActions) -> Html:
    return button(_("Stop being the deputy"), act(part.on_resign), "quiet")


def _trust(part: GuestActions) -> Content:
    """Says which devices hold the secrets."""
    if part.deputy:
        return box(_("Deputy"), h("p", _DEPUTY_NOTE), row(_resign(part)))
    deputy = part.session.status.deputy
    also = _("{name} is the deputy, and that device holds every secret too.")
    return h("p", _TRUST_NOTE, (" ", filled(also, name=bdi(deputy.name))) if deputy else None)


def _trouble(part: GuestActions) -> str:
    """Why the guest cannot play just now, or an empty string."""
    session, status = part.session, part.broker_status
    if status.unreachable:
        trying = _("This device keeps trying. The host can play on.")
        return joined(" ", (status.failure(part.brokers), trying))
    if not status.online and (explanation := status.explanation()):
        return explanation
    if part.deputy.taking_over:
        return _TAKING_OVER
    if not session.connected:
        reassurance = _("The story is still here.") if session.admitted else ""
        if not status.online or not part.host_timed_out:
            return joined(" ", (_("Connecting…"), reassurance))
        gone = _("The host is not connected. They may be back, or may have closed the room.")
        if part.deputy:
            gone = _("The host is not connected. After half a minute, you can take over.")
        elif deputy := session.status.deputy:
            gone = _("The host is not connected. After half a minute, {name} can take over.")
            gone = gone.format(name=deputy.name)
        return joined(" ", (gone, reassurance))
    if session.status.standing == "waiting":
        return _("Waiting for the host to let you in. Your code is {code}.").format(code=part.code)
    return _VERSION if session.status.standing == "version" else ""


def _join_form(part: GuestActions) -> Content:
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
        h("label", h("span", _("Your name"), cls="label"), name),
        row(
            h("button", _("Ask to play"), type="submit", cls="button primary big"),
            button(_("Just watch"), act(part.on_join, plays=False)),
        ),
        cls="stack",
        **act(part.on_join, plays=True),
    )
    return (
        h("h2", _("You are invited to a table")),
        session.ended and h("p", _ENDINGS[session.ended], cls="caution", role="status"),
        form,
        note(_TRUST_NOTE),
        elements.brokers_note(part.brokers),
    )


def _waiting(part: GuestActions) -> Content:
    session = part.session
    cancel = row(button(_("Cancel"), act(part.on_leave), "quiet"))
    if session.connected and session.status.standing == "waiting":
        words = h("p", _("The host sees your name and this code:"), role="status")
        return (
            h("h2", _("Waiting to be let in")),
            words,
            h("p", part.code, cls="room-digits"),
            cancel,
        )
    if trouble := _trouble(part):
        return h("h2", _("Finding the table")), h("p", trouble, role="status"), cancel
    words = h("p", _("The host will start the game."), role="status")
    return h("h2", _("You are in")), words, _devices(part)


def _replaced(part: GuestActions) -> Content:
    return (
        h("h2", _("This room is open in another tab")),
        row(
            button(_("Play here instead"), act(part.on_rejoin, another=False), "primary"),
            button(_("Join as someone else"), act(part.on_rejoin, another=True)),
        ),
    )


def _devices(part: GuestActions) -> Html:
    status, hand_over = part.session.status, part.device.hand_over
    frame = hand_over.public if hand_over and status.deal else None
    lines = (
        elements.device_row(member, frame, you=at == status.you)
        for at, member in enumerate(status.devices)
    )
    return box(_("Who is here"), h("ul", lines, cls="room-devices"))


def _seats(part: GuestActions) -> Content:
    status, hand_over = part.session.status, part.device.hand_over
    if not (hand_over and status.deal):
        return None
    requests = [
        button(
            h("span", filled(_("Ask for {seat}"), seat=bdi(seat.name))),
            act(part.on_request_seat, seat=seat.id),
            aria_pressed=seat.id == status.wanted_seat,
        )
        for seat in hand_over.public.seats
        if seat.id not in status.seats and seat.away != "left"
    ]
    if part.device.game.seated and not status.seats:
        joins = act(part.on_request_seat, seat="")
        requests.append(
            button(_("Ask to join as a new player"), joins, aria_pressed=status.wanted_seat == "")
        )
    words = _("You have asked. The host decides.") if status.wanted_seat else _("The host decides.")
    return requests and box(_("Take a seat"), row(requests), note(words))
