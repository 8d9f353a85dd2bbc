"""Checks and carries out guests' requests. Malformed ones are dropped."""

from inglenook.errors import BadSetup, IllegalMove
from inglenook.messages import _, reason
from inglenook.table import Table
from inglenook_site.page.rooms.host.guests import Guest
from inglenook_site.page.rooms.host.room import Message, Room
from inglenook_site.page.rooms.status import NAME

_LONGEST_ID = 32  # the most characters in a request's id


class Requests:
    """Applies guests' arrivals, departures and messages to a Room."""

    def __init__(self, room: Room, build: str) -> None:
        self._room = room
        self._build = build
        self._kinds = {"move": self._move, "pause": self._pause, "undo": self._undo}
        self._kinds |= {"wish": self._wish, "leave": self._leave, "resign": self._resign}
        self._kinds |= {"edit": self._edit, "name": self._name, "cue": self._cue}

    def joined(self, id: str, code: str) -> None:
        """Start a session. The device is sent nothing until it says hello."""
        guest = self._room.guests.setdefault(id, Guest(id))
        guest.code, guest.connected = code, True
        guest.standing = guest.sent_status = guest.sent_copies = None
        guest.sent_backup = guest.sent_parcel = 0, 0
        guest.keeps_parcel = False

    def left(self, id: str) -> None:
        with self._room.batching_redraws():
            if guest := self._room.guests.get(id):
                guest.connected = False
                if not guest.admitted:
                    del self._room.guests[id]

    def heard(self, id: str, message: Message) -> bool:
        """Handle a guest's message. Returns False if it changed nothing on screen."""
        guest = self._room.guests.get(id)
        if guest and not guest.standing and message.get("do") == "hello":
            return self._hello(guest, message)
        number, kind = message.get("id"), message.get("do")
        if guest and guest.present and kind == "stored":
            offered = self._room.backups.offered
            self._room.backups.confirm(guest, message)
            return offered
        if not (
            guest and guest.present and isinstance(number, str) and 0 < len(number) <= _LONGEST_ID
        ):
            return False
        if not isinstance(kind, str) or kind not in self._kinds:
            return False
        with self._room.batching_redraws():
            refusal: str = _("Something went wrong on the host's device.")
            try:
                refusal = self.carry_out(guest, message)
            finally:
                self._room.notify(guest, done=number, refusal=refusal)
        return True

    def carry_out(self, guest: Guest, request: Message) -> str:
        """Do what a well-formed request asks. Returns the reason, if it is refused."""
        try:
            self._kinds[request["do"]](guest, request)
        except (IllegalMove, BadSetup) as error:
            return reason(error)
        return ""

    def _hello(self, guest: Guest, message: Message) -> bool:
        try:
            name = NAME.check(message.get("name"))
        except IllegalMove:
            return False
        with self._room.batching_redraws():
            if not guest.admitted:
                guest.name, guest.plays = self._room.unique_name(name), message.get("plays") is True
            if guest.id in self._room.refused:
                self._room.dismiss(guest, "refused")
            elif message.get("build") != self._build:
                guest.standing = "version"
            elif guest.admitted:
                guest.standing = "in"
            # One who was let in by an earlier host, in its last moments, asks again.
            elif message.get("admitted") and message.get("host", "") == self._room.own.name:
                self._room.dismiss(guest)  # removed while it was away
            else:
                guest.standing = "waiting"
        return True

    def _move(self, guest: Guest, message: Message) -> None:
        connection, seat, ask = self._room.connection, message.get("seat"), message.get("ask")
        # Ignore a repeat, unless its ask is still open: then the host's reload lost the move.
        if message["id"] == guest.last_move and not self._is_open(guest, message):
            return
        if not connection or message.get("epoch") != self._room.epoch:
            raise IllegalMove(_("The game went back, or began anew, before your move arrived."))
        if seat not in guest.seats or not isinstance(ask, str):
            raise IllegalMove(_("That seat is not yours."))
        if connection.paused:
            raise IllegalMove(_("The table has paused, so your move was not made."))
        before = connection.table.move_count
        try:
            connection.table.answer(seat, message.get("kind"), message.get("fields"), ask)
        finally:
            if connection.table.move_count > before:
                guest.last_move = message["id"]

    def _is_open(self, guest: Guest, message: Message) -> bool:
        """Whether the ask that this move answers is still open."""
        connection, seat = self._room.connection, message.get("seat")
        if not connection or message.get("epoch") != self._room.epoch or seat not in guest.seats:
            return False
        frame = connection.frame(seat)
        return any(ask.id == message.get("ask") for ask in (*frame.asks, *frame.asides))

    def _edit(self, guest: Guest, message: Message) -> None:
        if message["id"] == guest.last_edit:
            return  # sent again after a lost answer
        if not self._room.connection or message.get("epoch") != self._room.epoch:
            raise IllegalMove(_("The game went back, or began anew, before your edit arrived."))
        action, text = message.get("action", ""), message.get("text", "")
        self._room.connection.edit_story(action, message.get("paragraph"), text, lambda: None)
        guest.last_edit = message["id"]

    def _name(self, guest: Guest, message: Message) -> None:
        if not self._room.connection or message.get("seat") not in guest.seats:
            raise IllegalMove(_("That seat is not yours."))
        self._room.connection.rename(message["seat"], message.get("name", ""), lambda: None)

    def _cue(self, guest: Guest, message: Message) -> None:
        moves, place = message.get("moves"), message.get("place")
        if self._room.connection and isinstance(moves, int) and isinstance(place, int):
            self._room.connection.show_cue(moves, place)

    def _pause(self, guest: Guest, message: Message) -> None:
        if self._room.connection:
            self._room.connection.pause(message.get("paused") is True)

    def _undo(self, guest: Guest, message: Message) -> None:
        room = self._room
        if message.get("epoch") != room.epoch:
            return  # the game has gone back since
        if not room.connection or before_last_move(room.connection.table, guest) is None:
            raise IllegalMove(_("You have made no move to take back."))
        if room.undo not in (None, guest):
            raise IllegalMove(_("Someone else has just asked for an undo."))
        room.undo = guest

    def _wish(self, guest: Guest, message: Message) -> None:
        connection, seat = self._room.connection, message.get("seat")
        if not connection or seat in guest.seats:
            raise IllegalMove(_("That seat cannot be asked for."))
        if seat == "" and connection.table.game.seated:  # a new seat
            guest.plays = True
        elif seat not in connection.table.seats:
            raise IllegalMove(_("That seat cannot be asked for."))
        guest.wanted_seat = seat

    def _resign(self, guest: Guest, message: Message) -> None:
        if guest is self._room.deputy:
            self._room.lose_deputy()

    def _leave(self, guest: Guest, message: Message) -> None:
        self._room.dismiss(guest, "left")


def before_last_move(table: Table, guest: Guest) -> int | None:
    """The move count after undoing this guest's latest move, or None if they have made none."""
    for at in range(table.move_count, 0, -1):
        move = table.step(at).move
        if move and move.seat in guest.seats:
            return table.move_count - table.fair_undo(table.move_count - at + 1)
    return None
