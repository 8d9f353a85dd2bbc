"""A guest's side of a room: its copies of the table, and what it has asked of the host."""

import json
import os
from collections.abc import Callable
from typing import Any

from inglenook import codec
from inglenook.asks import Ask
from inglenook.errors import IllegalMove
from inglenook.fields import check_fields
from inglenook.frame import Frame
from inglenook_apps.link import Link
from inglenook_site.page.rooms.feeds import PUBLIC, Copy
from inglenook_site.page.rooms.roster import Bulletin

LONGEST = 250_000  # bytes in a move; web/rooms/limits.js drops a little more
ENDED = ("removed", "left", "closed")

Message = dict[str, Any]


class Visit:
    """`post` takes a message for the host. `kept` is what `state` gave before a reload."""

    def __init__(self, post: Callable[[Message], object], build: str, kept: dict[str, Any]) -> None:
        self.name: str = kept.get("name", "")
        self.plays: bool = kept.get("plays", True)
        self.joined: bool = kept.get("joined", False)
        self.admitted: bool = kept.get("admitted", False)
        self.deal: int = kept.get("deal", 0)  # which of the room's games the copies are of
        self.ended: str = kept.get("ended", "")
        self.bulletin = Bulletin("waiting")
        self.connected = False  # the host has spoken in this session
        self.copies: dict[str, Copy] = {}
        self.asked: dict[str, Message] = {}  # by kind: the requests that have no answer yet
        self._post = post
        self._build = build

    def state(self) -> dict[str, Any]:
        names = ("name", "plays", "joined", "admitted", "deal", "ended")
        return {name: getattr(self, name) for name in names}

    def hello(self) -> None:
        """Begin a session. The host tells a repeated request from a new one."""
        hello = {"name": self.name, "plays": self.plays, "admitted": self.admitted}
        self._post({"do": "hello", "build": self._build, **hello})
        for request in self.asked.values():
            self._post(request)

    def ask(self, kind: str, /, **details: Any) -> None:
        if self.ended:
            raise IllegalMove("You are no longer in this room.")
        request = {"do": kind, "id": os.urandom(8).hex(), "epoch": self.bulletin.epoch, **details}
        text = json.dumps(request, ensure_ascii=False, separators=(",", ":"))
        if len(text.encode()) > LONGEST:
            raise IllegalMove(f"That is over the {LONGEST:,} bytes that a guest may send at once.")
        self.asked[kind] = request
        self._post(request)

    def hear(self, message: Message) -> str | None:
        """Take in what the host sent. Returns the kind of request that it answers, if any."""
        self.connected = True
        if room := message.get("room"):
            # The rest of it may have another shape in another version.
            other = room["standing"] == "version"
            self.bulletin = Bulletin("version") if other else codec.decode(Bulletin, room)
        if "copy" in message:
            copies = {seat: Copy(whole) for seat, whole in message["copy"].items()}
            self.copies, self.deal = {PUBLIC: copies[PUBLIC]} | copies, self.bulletin.deal
        for seat, change in message.get("changes", {}).items():
            self.copies[seat].advance(change)
        standing = self.bulletin.standing
        self.admitted |= standing == "in"
        if standing in ENDED:
            self.end(standing)
        elif not self.bulletin.deal:
            self._put_seats_down()
        for kind, request in self.asked.items():
            if request["id"] == message.get("done"):
                del self.asked[kind]
                return kind
        return None

    def end(self, how: str) -> None:
        self.ended, self.joined, self.admitted, self.connected = how, False, False, False
        self.bulletin, self.asked = Bulletin("waiting"), {}
        self._put_seats_down()

    def _put_seats_down(self) -> None:
        self.copies = {seat: copy for seat, copy in self.copies.items() if seat == PUBLIC}


class GuestLink(Link):
    """A table on the host's device. A move is only sent: the answer comes later."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(seat for seat in self._visit.copies if seat != PUBLIC)

    def frame(self, seat: str | None) -> Frame[Any]:
        return self._visit.copies[seat or PUBLIC].frame

    def submit(self, ask: Ask, fields: dict[str, Any]) -> None:
        if "move" in self._visit.asked:
            raise IllegalMove("Your last move is still on its way to the host.")
        checked = check_fields(ask.fields, fields).plain()
        self._visit.ask("move", seat=ask.seat, kind=ask.kind, ask=ask.id, fields=checked)

    def pause(self, paused: bool) -> None:
        """It shows here at once, host or no host."""
        visit = self._visit
        if not (paused or visit.connected or visit.bulletin.paused):
            visit.asked.pop("pause", None)  # taken back before anyone heard it
        elif not visit.ended:
            visit.ask("pause", paused=paused)
        super().pause(paused)

    def update(self) -> None:
        """After the visit has heard from the host."""
        wish = self._visit.asked.get("pause")
        self.paused = wish["paused"] if wish else self._visit.bulletin.paused
        self.changed()
