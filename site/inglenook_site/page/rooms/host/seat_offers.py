"""The seats that the host can offer to a guest who asks to play."""

from dataclasses import dataclass

from inglenook.basics.names import name_key
from inglenook.game import Seat
from inglenook.table import Table
from inglenook_site.page.rooms.host.guests import Guest
from inglenook_site.page.rooms.host.room import Room


@dataclass(frozen=True)
class SeatOffer:
    """One player's seats, which change hands together."""

    seats: list[Seat]
    holder: Guest | None  # the guest who holds them and is away
    named: bool  # the asking guest has the name of their player or holder
    on_host: bool  # a person plays them on the host's device
    hosts_last: bool  # and nobody else plays there

    @property
    def may_be_hosts(self) -> bool:
        """Any player on the host's device may be the host, except one whom the guest names."""
        return self.hosts_last or (self.on_host and not self.named)


def seat_offers(room: Room, table: Table, guest: Guest) -> list[SeatOffer]:
    """An offer for each player whose seats no connected guest holds, the likeliest first."""
    by_player: dict[tuple[tuple[str, ...], Guest | None], list[Seat]] = {}
    for seat in table.step(-1).seats:
        holder = room.holder(seat.id)
        if seat.away != "left" and not (holder and holder.connected):
            by_player.setdefault((seat.players, holder), []).append(seat)
    hosts = set(room.connection.seats if room.connection else ())
    offers = []
    for (players, holder), seats in by_player.items():
        ids = {seat.id for seat in seats}
        names = (*players, holder.name) if holder else players
        named = any(_goes_by(guest, name) for name in names)
        offers.append(
            SeatOffer(seats, holder, named, bool(hosts & ids), bool(hosts) and hosts <= ids)
        )
    return sorted(offers, key=lambda offer: (not offer.named, offer.holder is not None))


def _goes_by(guest: Guest, name: str) -> bool:
    """Whether the guest's name starts with these words: Ada Byron goes by Ada, but not Adam."""
    return f"{name_key(guest.name)} ".startswith(f"{name_key(name)} ")
