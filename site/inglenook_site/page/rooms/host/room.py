"""The host's room: who is in, who holds which seat, and what each device is sent."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from typing import Any

from inglenook.asks import Move
from inglenook.basics import codec, limits
from inglenook.basics.message_json import pack
from inglenook.basics.names import name_key, shows_something
from inglenook.errors import BadSetup
from inglenook.languages import translate
from inglenook.messages import _
from inglenook.table import Table
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.device.paced_moves import PacedMove
from inglenook_apps.pages.tv import open_questions
from inglenook_site.page.rooms.backup import ROOM, SET_UP, Backup
from inglenook_site.page.rooms.frame_sync import PUBLIC, FrameSender
from inglenook_site.page.rooms.host.backups import Backups
from inglenook_site.page.rooms.host.guests import Guest
from inglenook_site.page.rooms.status import Member, RoomStatus, Standing

MOST_GUESTS = 40
_FORMAT = 1  # of the stored state

Message = dict[str, Any]


def belongs_to(state: dict[str, Any], table: Table | None) -> bool:
    """Whether a stored room was hosting this table."""
    return (state.get("format"), state.get("table")) == (_FORMAT, _table_hash(table))


def _table_hash(table: Table | None) -> str:
    """Identifies a table. It is made from the seed, so it must never be sent to a guest."""
    setup = table and (table.game.id, table.setup.seed, table.setup.players)
    return sha256(ascii(setup).encode()).hexdigest() if setup else ""


class Room:
    """The guests and their seats. After any change, each guest is sent what is new for them.

    `post` sends a list of (guest's id, message), with the parcel that some of them carry, if any.
    `store` saves what must survive a reload.
    """

    def __init__(
        self,
        post: Callable[[list[tuple[str, Message]], Message | None], object],
        store: Callable[[dict[str, Any]], object],
        brokers: list[str],
    ) -> None:
        self.brokers = brokers  # the host's own choice, or empty to use the site's
        self.guests: dict[str, Guest] = {}
        self.own = Guest("")  # this device as a guest. It has a name only if it has been one
        self.backups = Backups({})
        self.set_up: dict[str, Any] = {}  # as `Backup.set_up` returns it
        self.refused: dict[str, str] = {}  # the names of those turned away, by id
        self.connection: LocalConnection | None = None
        self.epoch = self._deal = 0
        self.undo: Guest | None = None  # who is asking for an undo
        self.leave_out: tuple[str, ...] = ()
        self.guide: tuple[bool, tuple[str, ...]] = False, ()  # RoomStatus.guided and .card
        self._post, self._store = post, store
        self._notes: dict[str, Message] = {}
        self._senders: dict[str, FrameSender] = {}
        self._paced_moves: list[PacedMove] = []  # the latest moves to show one at a time
        self._previews: dict[str, list[Message]] = {}  # the changes up to each beat, by seat
        self._last: tuple[int, Move | None] | None = None
        self._stored: object = None
        self._table_hash = ""
        self._depth = 0
        self._unwatch: Callable[[], None] = lambda: None

    @property
    def admitted(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.admitted]

    @property
    def deputy(self) -> Guest | None:
        return self.guests.get(self.backups.deputy)

    @property
    def devices(self) -> tuple[Member, ...]:
        own = Member("", self.connection.seats if self.connection else (), True)
        # After an undo removes a seat, the screen is drawn before the room has caught up.
        there = self.connection.table.seats if self.connection else ()
        held = ((guest, tuple(s for s in guest.seats if s in there)) for guest in self.admitted)
        deputy = self.deputy
        return own, *(Member(g.name, seats, g.present, g is deputy) for g, seats in held)

    @property
    def waiting_guests(self) -> list[Guest]:
        """The guests who are waiting to be let in or seated, players before watchers."""
        guests = (guest for guest in self.guests.values() if guest.connected)
        asking = (
            g
            for g in guests
            if g.standing == "waiting" or (g.present and g.wanted_seat is not None)
        )
        return sorted(asking, key=lambda guest: not guest.plays)

    def holder(self, seat: str) -> Guest | None:
        return next((guest for guest in self.admitted if seat in guest.seats), None)

    def unique_name(self, name: str) -> str:
        """The name, with a number added if a guest has it."""
        name = name if shows_something(name) else translate(_("A guest"))
        guests = self.guests.values()
        taken = {name_key(guest.name) for guest in guests if guest.admitted or guest.standing}
        numbered = (f"{name[: limits.NAME - 4]} {n}" for n in range(2, len(taken) + 3))
        return next(each for each in (name, *numbered) if name_key(each) not in taken)

    def own_as_guest(self) -> Guest:
        """This device as the next host will know it: a guest with the seats that are held here."""
        own = replace(self.own, seats=())
        if self.connection:
            own.plays, own.players = False, ()
            self._set_seats(own, set(self.connection.seats) - self.connection.covered)
        name = own.name or next(iter(own.players), "") or translate(_("Former host"))
        return replace(own, name=self.unique_name(name), plays=own.plays or bool(own.players))

    def backup(self) -> Backup:
        self._back_up()
        return self.backups.since(0)

    def state(self) -> dict[str, Any]:
        return {
            "format": _FORMAT,
            "table": self._table_hash,
            "brokers": self.brokers,
            "deal": self._deal,
            "epoch": self.epoch,
            "paused": bool(self.connection and self.connection.paused),
            "covered": sorted(self.connection.covered) if self.connection else [],
            "guests": [guest.to_state() for guest in self.admitted],
            "refused": dict(self.refused),
            "own": self.own.to_state(),
            **self.backups.state(),
        }

    def restore(self, state: dict[str, Any], connection: LocalConnection | None) -> None:
        with self.batching_redraws():
            self.guests = {stored["id"]: Guest.from_state(stored) for stored in state["guests"]}
            self.refused = dict(state.get("refused", {}))
            self.own = Guest.from_state(state["own"]) if "own" in state else self.own
            self.backups = Backups(state)
            self._deal, self.epoch = state["deal"], state["epoch"]
            self._follow(connection)
            if connection:
                connection.covered = frozenset(state["covered"])
                connection.pause(state["paused"])

    def change_game(self, connection: LocalConnection | None) -> None:
        """Move to another game, or with None to set-up. Guests get the seats with their names."""
        with self.batching_redraws():
            self._follow(connection)
            self._deal, self.epoch, self.undo = self._deal + 1, self.epoch + 1, None
            seats = connection.table.step(-1).seats if connection else ()
            for guest in self.admitted:
                guest.seats = ()
            for guest in self.admitted:
                own = set(map(name_key, guest.players))
                named = (s.id for s in seats if own.issuperset(map(name_key, s.players)))
                free = (seat for seat in named if connection and seat not in connection.table.bots)
                guest.seats = tuple(seat for seat in free if not self.holder(seat))
                guest.wanted_seat = "" if connection and guest.plays and not guest.seats else None

    def merged(self, earlier: Iterable[Guest]) -> None:
        """Note that an earlier host's moves have come in. It knew the guests as `earlier`."""
        with self.batching_redraws():
            self._senders, self._last = {}, None  # the moves may be in a new order: that is no undo
            for guest in self.admitted:
                guest.sent_copies = None
            for old in earlier:
                # One who has yet to come back may send again what that host has done already.
                if (same := self.guests.get(old.id)) and not same.standing:
                    same.last_move, same.last_edit = old.last_move, old.last_edit

    def admit(self, guest: Guest) -> None:
        if not guest.admitted and len(self.admitted) >= MOST_GUESTS:
            raise BadSetup(
                _("A room holds at most {most} guests. Remove one first.").format(most=MOST_GUESTS)
            )
        with self.batching_redraws():
            if not guest.admitted:
                guest.admitted, guest.standing = True, "in"
            guest.wanted_seat = None

    def give(self, seats: Iterable[str], guest: Guest | None, bot: str | None = None) -> None:
        """Hand seats to a guest, or else to a bot, or else back to this device."""
        if not self.connection:
            return
        given = set(seats)
        with self.batching_redraws():
            if guest:
                self.admit(guest)
            for each in self.admitted:
                held = given.union(each.seats) if each is guest else set(each.seats) - given
                self._set_seats(each, held)
            self.connection.covered -= given
            for seat in given:
                if self.connection.table.bots.get(seat) != bot:
                    self.connection.give(seat, bot)

    def dismiss(self, guest: Guest, standing: Standing = "removed") -> None:
        """Remove a guest and tell them why. Their seats return to the host, covered."""
        with self.batching_redraws():
            if guest is self.deputy:
                self.lose_deputy()
            del self.guests[guest.id]
            if self.connection:
                self.connection.covered |= set(guest.seats)
            self.undo = None if self.undo is guest else self.undo
            self._notes[guest.id] = {"room": codec.encode(RoomStatus(standing))}

    def lose_deputy(self) -> None:
        """Go on with no deputy, and offer the host another."""
        with self.batching_redraws():
            self.backups.appoint("")
            self.backups.offered = True

    def turn_away(self, guest: Guest) -> None:
        """Refuse a guest, now and whenever they ask again, until the host unblocks them."""
        with self.batching_redraws():
            self.refused = dict([*self.refused.items(), (guest.id, guest.name)][-MOST_GUESTS:])
            self.dismiss(guest, "refused")

    def notify(self, guest: Guest, **news: Any) -> None:
        """Add these members to the next message that a guest is sent."""
        with self.batching_redraws():
            self._notes.setdefault(guest.id, {}).update(pack(news))

    def close(self) -> None:
        """End the room for everyone. Its seats come back to this device."""
        with self.batching_redraws():
            for guest in list(self.guests.values()):
                self.dismiss(guest, "closed")
        self.detach()

    def detach(self) -> None:
        """Stop following the table. The guests wait for the host to come back."""
        self._unwatch()

    @contextmanager
    def batching_redraws(self) -> Iterator[None]:
        """Batch the changes made inside into one message for each guest."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            self._broadcast()

    def _follow(self, connection: LocalConnection | None) -> None:
        self._unwatch()
        self.connection, self._senders, self._last = connection, {}, None
        self._table_hash = _table_hash(connection.table if connection else None)
        self._unwatch = connection.watch(self._broadcast) if connection else lambda: None

    def _set_seats(self, guest: Guest, seats: set[str]) -> None:
        """Set a guest's seats, dropping any that no longer exist, and note their players' names."""
        if self.connection and (seats or guest.seats):
            held = [seat for seat in self.connection.table.step(-1).seats if seat.id in seats]
            guest.seats = tuple(seat.id for seat in held)
            guest.players = tuple(seat.players[0] for seat in held if len(seat.players) == 1)
            guest.plays = any(seat.away != "left" for seat in held)

    def _broadcast(self) -> None:
        """Store the room and send every guest their news, unless a batch is still open."""
        if self._depth:
            return
        self._depth += 1
        try:
            if self.connection:
                self._sync_with_table(self.connection)
            if self.deputy:
                self._back_up()
            # Stored first: a guest must never know of an epoch that a reload could forget.
            if (state := self.state()) != self._stored:
                self._stored = state
                self._store(state)
            if messages := self._messages():
                carried = any("parcel" in message for _id, message in messages)
                self._post(messages, vars(self.backups.parcel()) if carried else None)
        finally:
            self._depth -= 1

    def _back_up(self) -> None:
        room = self.state() | {"own": self.own_as_guest().to_state(), "serial": 0, "offered": False}
        table = self.connection.table if self.connection else None
        game = {"game": table.game.id, "drafts": {}} if table else self.set_up
        self.backups.follow(table, {ROOM: room, SET_UP: game})

    def _sync_with_table(self, connection: LocalConnection) -> None:
        """Catch up with the table: notice an undo, and which seats the guests still hold."""
        table = connection.table
        if self._last:
            count, move = self._last
            if table.move_count < count or table.step(count).move != move:
                self.epoch, self.undo, self._senders = self.epoch + 1, None, {}
                for guest in self.admitted:
                    self.notify(guest, say=_("The host took the game back."))
        self._last = table.move_count, table.step(-1).move
        for guest in self.admitted:
            self._set_seats(guest, set(guest.seats) - set(table.bots))
            if guest.wanted_seat and guest.wanted_seat not in table.seats:
                guest.wanted_seat = None
        elsewhere = frozenset(seat for guest in self.admitted for seat in guest.seats)
        if connection.elsewhere != elsewhere:
            connection.elsewhere = elsewhere
            connection.changed()

    def _messages(self) -> list[tuple[str, Message]]:
        notes, self._notes = self._notes, {}
        news = self._advance()
        devices, admitted = self.devices, self.admitted
        for guest in self.guests.values():
            message = notes.pop(guest.id, {})
            if not (guest.connected and guest.standing):
                continue
            status = RoomStatus(guest.standing)
            if guest.present:
                status = self._status_for(guest, devices, admitted.index(guest) + 1)
                message |= self._frames(guest, news)
                message |= self.backups.news_for(guest, answered="done" in message)
            if status != guest.sent_status:
                guest.sent_status, message["room"] = status, pack(codec.encode(status))
            if message:
                notes[guest.id] = message
        return list(notes.items())

    def _status_for(self, guest: Guest, devices: tuple[Member, ...], you: int) -> RoomStatus:
        deal, paused = (self._deal, self.connection.paused) if self.connection else (0, False)
        undo = self.undo.name if self.undo else ""
        asked = open_questions(self.connection.table) if self.connection and not guest.seats else ()
        watching = None if guest.seats else self.connection
        cue = watching.cue(watching.frame(None)) if watching else ""
        shared = undo, asked, self.leave_out, *self.guide, cue, self.own.name
        return RoomStatus("in", devices, you, deal, self.epoch, paused, guest.wanted_seat, *shared)

    def _advance(self) -> dict[str, Message]:
        """Update the senders that a present guest reads. Returns each one's change, by seat."""
        readers = [guest for guest in self.admitted if guest.present]
        if not (self.connection and readers):
            self._senders = {}
            return {}
        old, self._senders, news = self._senders, {}, {}
        self._paced_moves = (
            self.connection.paced_moves(old[PUBLIC].frame.moves) if PUBLIC in old else []
        )
        shown = sorted({at for beat in self._paced_moves for at in (beat.at - 1, beat.at)})
        self._previews = {}
        for seat in (PUBLIC, *(seat for guest in readers for seat in guest.seats)):
            frame = self.connection.frame(seat or None)
            self._senders[seat] = old.get(seat) or FrameSender(frame)
            if seat in old and self._paced_moves[1:]:
                between = (at for at in shown if old[seat].frame.moves < at < frame.moves)
                frames = (self.connection.earlier(seat or None, at) for at in between)
                self._previews[seat] = old[seat].preview(frames)
            news[seat] = self._senders[seat].advance(frame)
        return news

    def _frames(self, guest: Guest, news: dict[str, Message]) -> Message:
        """A guest's frames: full copies if their seats or the epoch changed, else the changes."""
        if not self.connection:
            return {}
        seats = (PUBLIC, *guest.seats)
        if guest.sent_copies != (self.epoch, seats):
            guest.sent_copies = self.epoch, seats
            return {"copy": {seat: self._senders[seat].full_copy() for seat in seats}}
        changes = {seat: news[seat] for seat in seats if news[seat]}
        message: Message = {"changes": changes} if changes else {}
        if self._previews.keys() >= {*seats}:
            message["beats"] = [list(beat) for beat in self._paced_moves]
            message["previews"] = {seat: self._previews[seat] for seat in seats}
        return message
