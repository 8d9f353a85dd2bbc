"""Bringing a guest into a game under way, as a new player."""

from inglenook.asks import Ask
from inglenook.errors import IllegalMove
from inglenook.fields import Text
from inglenook.messages import _
from inglenook.table import Table
from inglenook_apps.pages.menu.seats import JOINING, about_seats
from inglenook_site.page.rooms.host.guests import Guest
from inglenook_site.page.rooms.host.room import Room


def joining_ask(table: Table) -> Ask | None:
    """The aside that adds a player, if the game has one open now."""
    seats = table.seats if table.game.seated else ()
    asides = [ask for seat in seats for ask in table.frame(seat).asides if about_seats(ask)]
    return next((ask for kind in JOINING for ask in asides if ask.kind == kind), None)


def add_player(room: Room, guest: Guest) -> None:
    """Add a player with the guest's name, and give the guest the new seat."""
    if not room.connection or not (ask := joining_ask(table := room.connection.table)):
        raise IllegalMove(_("A new player can join only between scenes."))
    name = next(field.name for field in ask.fields if isinstance(field, Text))
    before = table.seats
    with room.batching_redraws():
        table.answer(ask.seat, ask.kind, {name: guest.name}, ask.id)
        room.give((seat for seat in table.seats if seat not in before), guest)
