"""The host's HTML about the deputy: the offer of one, and its box on the room's page."""

from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import _
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import banner, box, button, note, row
from inglenook_site.page.rooms.host.guests import Guest
from inglenook_site.page.rooms.host.room import Room
from inglenook_site.page.rooms.host.succession import Succession

_WARNING = _("A deputy's device holds every secret too.")
_MOST_NAMED = 2  # with more guests than this, the banner leads to the room's page


def banners(part: Succession) -> Content:
    room = part.room
    if not room:
        return part.moved_to and not part.shown and _moved(part)
    if part.seats_offered and (former := room.deputy) and former.seats and not former.present:
        return _seats_offer(part, former)
    others = _candidates(room)
    if not (room.backups.offered and others) or room.waiting_guests:
        return None
    words = _("Choose a deputy to take over if you drop out: a guest, or a second device of yours.")
    choices: Content = [_appoint(part, guest) for guest in others]
    if len(others) > _MOST_NAMED:
        choices = not part.shown and button(_("Choose a deputy"), part.opens())
    return banner(
        h("p", words, " ", h("strong", _WARNING)),
        row(choices, button(_("Not now"), act(part.on_decline_deputy), "quiet")),
        key="room-deputy",
    )


def section(part: Succession, room: Room) -> Html:
    """The box on the room's page."""
    words = _(
        "If this device is away for half a minute, a deputy can take over the room. Choose a "
        "guest, or let a second device of yours in to watch, and choose that."
    )
    others = [_appoint(part, guest) for guest in _candidates(room)]
    if not (deputy := room.deputy):
        warning = h("p", words, " ", h("strong", _WARNING))
        return box(_("Deputy"), warning, bool(others) and row(others))
    named = _("{name} is the deputy, and can take over if this device is away for half a minute.")
    hand_over = button(_("Hand over hosting"), act(part.on_hand_over), data_once=True)
    former = _("A former deputy knows the game's secrets, and may have kept the room's keys.")
    return box(
        _("Deputy"),
        h("p", filled(named, name=h("strong", bdi(deputy.name))), " ", _WARNING),
        row(hand_over, button(_("Dismiss the deputy"), act(part.on_appoint), "quiet")),
        bool(others) and row(others),
        note(former),
    )


def _candidates(room: Room) -> list[Guest]:
    return [guest for guest in room.admitted if guest.present and guest is not room.deputy]


def _appoint(part: Succession, guest: Guest) -> Html:
    label = h("span", filled(_("Make {name} the deputy"), name=bdi(guest.name)))
    return button(label, act(part.on_appoint, guest.id), data_key=f"appoint-{guest.id}")


def _seats_offer(part: Succession, former: Guest) -> Html:
    words = _("The seats of {name} wait for their device. If it is yours, you can play them here.")
    return banner(
        h("p", filled(words, name=h("strong", bdi(former.name)))),
        row(
            button(_("Play them here"), act(part.on_take_seats, True)),
            button(_("Not now"), act(part.on_take_seats, False), "quiet"),
        ),
        key="room-seats-offer",
    )


def _moved(part: Succession) -> Html:
    return banner(
        h("p", _("Another device now hosts this game. Moves made here do not reach the room.")),
        button(_("Back to the room"), act(part.on_return), "primary"),
        button(_("Dismiss"), act(part.on_stay), "quiet"),
        key="room-moved",
        cls="warning",
    )
