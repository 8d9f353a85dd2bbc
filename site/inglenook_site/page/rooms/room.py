"""The host's room: who is in, who holds which seat, and what each device is sent."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from inglenook import codec
from inglenook.errors import BadSetup
from inglenook.table import Step, Table
from inglenook_apps.link import LocalLink
from inglenook_site.page.rooms.feeds import PUBLIC, Feed
from inglenook_site.page.rooms.guests import Guest
from inglenook_site.page.rooms.roster import Bulletin, Device, Standing

GUESTS = 40
_FORMAT = 1  # of what is kept over a reload

Message = dict[str, Any]


def fits(state: dict[str, Any], table: Table | None) -> bool:
    """Whether a kept room belongs to this table."""
    return (state.get("format"), state.get("table")) == (_FORMAT, _mark(table))


def _mark(table: Table | None) -> str:
    # It never leaves this device.
    setup = table and (table.game.id, table.setup.seed, table.setup.players)
    return sha256(ascii(setup).encode()).hexdigest() if setup else ""


class Room:
    """`post` takes [(guest's id, message)], and `keep` takes what must outlive a reload."""

    def __init__(
        self,
        post: Callable[[list[tuple[str, Message]]], object],
        keep: Callable[[dict[str, Any]], object],
        brokers: list[str],
    ) -> None:
        self.brokers = brokers  # the host's own choice; none for the site's
        self.guests: dict[str, Guest] = {}
        self.link: LocalLink | None = None
        self.epoch = self._deal = 0
        self.undo: Guest | None = None  # who is asking for one
        self._post, self._keep = post, keep
        self._notes: dict[str, Message] = {}
        self._feeds: dict[str, Feed] = {}
        self._last: tuple[int, Step] | None = None
        self._kept: object = None
        self._mark = ""
        self._depth = 0
        self._unwatch: Callable[[], None] = lambda: None

    @property
    def admitted(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.admitted]

    @property
    def devices(self) -> tuple[Device, ...]:
        own = Device("", self.link.seats if self.link else (), True)
        return own, *(Device(guest.name, guest.seats, guest.playing) for guest in self.admitted)

    def holder(self, seat: str) -> Guest | None:
        return next((guest for guest in self.admitted if seat in guest.seats), None)

    def state(self) -> dict[str, Any]:
        return {
            "format": _FORMAT,
            "table": self._mark,
            "brokers": self.brokers,
            "deal": self._deal,
            "epoch": self.epoch,
            "paused": bool(self.link and self.link.paused),
            "covered": sorted(self.link.covered) if self.link else [],
            "guests": [guest.kept() for guest in self.admitted],
        }

    def restore(self, state: dict[str, Any], link: LocalLink | None) -> None:
        with self.changing():
            self.guests = {kept["id"]: Guest.restored(kept) for kept in state["guests"]}
            self._deal, self.epoch = state["deal"], state["epoch"]
            self._follow(link)
            if link:
                link.paused, link.covered = state["paused"], frozenset(state["covered"])

    def deal(self, link: LocalLink | None) -> None:
        """Move to another game, or to set-up. Guests get the seats that bear their names."""
        with self.changing():
            self._follow(link)
            self._deal, self.epoch, self.undo = self._deal + 1, self.epoch + 1, None
            seats = link.table.setup.seats if link else ()
            for guest in self.admitted:
                guest.seats = ()
            for guest in self.admitted:
                named = (s.id for s in seats if set(s.players) <= set(guest.players))
                free = (seat for seat in named if link and seat not in link.table.bots)
                guest.seats = tuple(seat for seat in free if not self.holder(seat))
                guest.wish = "" if link and guest.plays and not guest.seats else None

    def admit(self, guest: Guest) -> None:
        if not guest.admitted and len(self.admitted) >= GUESTS:
            raise BadSetup(f"A room holds at most {GUESTS} guests. Remove one first.")
        with self.changing():
            if not guest.admitted:
                guest.admitted, guest.standing = True, "in"
            guest.wish = None

    def give(self, seats: Iterable[str], guest: Guest | None, bot: str | None = None) -> None:
        """Hand seats to a guest, or else to a bot, or else back to this device."""
        if not self.link:
            return
        given = set(seats)
        with self.changing():
            if guest:
                self.admit(guest)
            for each in self.admitted:
                held = given.union(each.seats) if each is guest else set(each.seats) - given
                self._seat(each, held)
            self.link.covered -= given
            for seat in given:
                if self.link.table.bots.get(seat) != bot:
                    self.link.table.give(seat, bot)

    def dismiss(self, guest: Guest, standing: Standing = "removed") -> None:
        with self.changing():
            del self.guests[guest.id]
            if self.link:
                self.link.covered |= set(guest.seats)
            self.undo = None if self.undo is guest else self.undo
            self._notes[guest.id] = {"room": codec.encode(Bulletin(standing))}

    def note(self, guest: Guest, **news: Any) -> None:
        """Add to the next message that a guest is sent."""
        with self.changing():
            self._notes.setdefault(guest.id, {}).update(news)

    def close(self) -> None:
        """End the room for everyone. Its seats come back to this device."""
        with self.changing():
            for guest in list(self.guests.values()):
                self.dismiss(guest, "closed")
        self.detach()

    def detach(self) -> None:
        """Stop following the table. The guests wait for the host to come back."""
        self._unwatch()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Tell everyone once, after all the changes made inside."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            self._tell()

    def _follow(self, link: LocalLink | None) -> None:
        self._unwatch()
        self.link, self._feeds, self._last = link, {}, None
        self._mark = _mark(link.table if link else None)
        self._unwatch = link.watch(self._tell) if link else lambda: None

    def _seat(self, guest: Guest, seats: set[str]) -> None:
        if self.link and seats != set(guest.seats):
            held = [seat for seat in self.link.table.setup.seats if seat.id in seats]
            guest.seats = tuple(seat.id for seat in held)
            guest.players = tuple(seat.players[0] for seat in held if len(seat.players) == 1)
            guest.plays = bool(held)

    def _tell(self) -> None:
        if self._depth:
            return
        self._depth += 1
        try:
            if self.link:
                self._settle(self.link)
            # Kept first: a guest must never know of an epoch that a reload could forget.
            if (state := self.state()) != self._kept:
                self._kept = state
                self._keep(state)
            if messages := self._messages():
                self._post(messages)
        finally:
            self._depth -= 1

    def _settle(self, link: LocalLink) -> None:
        table = link.table
        if self._last:
            count, step = self._last
            if table.move_count < count or table.step(count) is not step:
                self.epoch, self.undo, self._feeds = self.epoch + 1, None, {}
                for guest in self.admitted:
                    self.note(guest, say="The host took the game back.")
        self._last = table.move_count, table.step(-1)
        for guest in self.admitted:
            self._seat(guest, set(guest.seats) - set(table.bots))
        elsewhere = frozenset(seat for guest in self.admitted for seat in guest.seats)
        if link.elsewhere != elsewhere:
            link.elsewhere = elsewhere
            link.changed()

    def _messages(self) -> list[tuple[str, Message]]:
        notes, self._notes = self._notes, {}
        news = self._advance()
        devices, admitted = self.devices, self.admitted
        for guest in self.guests.values():
            message = notes.pop(guest.id, {})
            if not (guest.connected and guest.standing):
                continue
            bulletin = Bulletin(guest.standing)
            if guest.playing:
                bulletin = self._bulletin(guest, devices, admitted.index(guest) + 1)
                message |= self._frames(guest, news)
            if bulletin != guest.told:
                guest.told, message["room"] = bulletin, codec.encode(bulletin)
            if message:
                notes[guest.id] = message
        return list(notes.items())

    def _bulletin(self, guest: Guest, devices: tuple[Device, ...], you: int) -> Bulletin:
        deal, paused = (self._deal, self.link.paused) if self.link else (0, False)
        undo = self.undo.name if self.undo else ""
        return Bulletin("in", devices, you, deal, self.epoch, paused, guest.wish, undo)

    def _advance(self) -> dict[str, Message]:
        """Bring up to date the feeds that someone reads. Returns what is new in each."""
        readers = [guest for guest in self.admitted if guest.playing]
        if not (self.link and readers):
            self._feeds = {}
            return {}
        old, self._feeds, news = self._feeds, {}, {}
        for seat in (PUBLIC, *(seat for guest in readers for seat in guest.seats)):
            frame = self.link.frame(seat or None)
            self._feeds[seat] = old.get(seat) or Feed(frame)
            news[seat] = self._feeds[seat].advance(frame)
        return news

    def _frames(self, guest: Guest, news: dict[str, Message]) -> Message:
        if not self.link:
            return {}
        seats = (PUBLIC, *guest.seats)
        if guest.copied != (self.epoch, seats):
            guest.copied = self.epoch, seats
            return {"copy": {seat: self._feeds[seat].whole() for seat in seats}}
        changes = {seat: news[seat] for seat in seats if news[seat]}
        return {"changes": changes} if changes else {}
