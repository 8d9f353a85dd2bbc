"""A guest's side of a room: its copies of the table, and what it has asked of the host."""

import json
import os
from collections.abc import Callable
from typing import Any

from inglenook.asks import Ask
from inglenook.basics import codec
from inglenook.errors import IllegalMove
from inglenook.fields import check_fields
from inglenook.frame import Frame
from inglenook_apps.device.beats import Beat
from inglenook_apps.device.connection import Connection
from inglenook_site.page.rooms.feeds import PUBLIC, Copy
from inglenook_site.page.rooms.roster import Bulletin

LONGEST = 250_000  # bytes in a move; web/rooms/limits.js drops a little more
ENDED = ("refused", "removed", "left", "closed")

Message = dict[str, Any]


class Session:
    """`post` takes a message for the host. `kept` is what `state` gave before a reload."""

    def __init__(self, post: Callable[[Message], object], build: str, kept: dict[str, Any]) -> None:
        self.name: str = kept.get("name", "")
        self.plays: bool = kept.get("plays", True)
        self.joined: bool = kept.get("joined", False)
        self.admitted: bool = kept.get("admitted", False)
        self.deal: int = kept.get("deal", 0)  # which of the room's games the copies are of
        self.ended: str = kept.get("ended", "")
        self.bulletin = Bulletin(
            "waiting", epoch=kept.get("epoch", 0), paused=kept.get("paused", False)
        )
        self.connected = False  # the host has spoken in this session
        self.beats: list[Beat] = []  # the latest that the host sent
        self.earlier: dict[tuple[str, int], Frame[Any]] = {}  # for them, by seat and move
        self.copies: dict[str, Copy] = {}
        # By kind: the requests that have no answer yet.
        self.asked: dict[str, Message] = dict(kept.get("asked", {}))
        self._post = post
        self._build = build

    @property
    def public(self) -> Frame[Any] | None:
        return self.copies[PUBLIC].frame if self.copies else None

    def state(self) -> dict[str, Any]:
        names = ("name", "plays", "joined", "admitted", "deal", "ended")
        told = {"epoch": self.bulletin.epoch, "paused": self.bulletin.paused}
        return {name: getattr(self, name) for name in names} | told | {"asked": dict(self.asked)}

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

    def hear(self, message: Message) -> Message | None:
        """Take in what the host sent. Returns the request that it answers, if any."""
        self.connected = True
        if room := message.get("room"):
            # The rest of it may have another shape in another version.
            other = room["standing"] == "version"
            self.bulletin = Bulletin("version") if other else codec.decode(Bulletin, room)
        if "copy" in message:
            copies = {seat: Copy(whole) for seat, whole in message["copy"].items()}
            self.copies, self.deal = {PUBLIC: copies[PUBLIC]} | copies, self.bulletin.deal
            self.beats, self.earlier = [], {}
        if "edits" in message.get("changes", {}).get(PUBLIC, ()):
            self.beats, self.earlier = [], {}  # they may hold words that are now hidden
        if "beats" in message:
            self.beats = [Beat(*beat) for beat in message["beats"]]
            self.earlier = {
                (seat, frame.moves): frame
                for seat, changes in message["previews"].items()
                for frame in self.copies[seat].preview(changes)
            }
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
                return self.asked.pop(kind)
        return None

    def end(self, how: str) -> None:
        self.ended, self.joined, self.admitted, self.connected = how, False, False, False
        self.bulletin, self.asked = Bulletin("waiting"), {}
        self._put_seats_down()

    def _put_seats_down(self) -> None:
        self.copies = {seat: copy for seat, copy in self.copies.items() if seat == PUBLIC}
        self.beats, self.earlier = [], {}


class GuestConnection(Connection):
    """One game on the host's device. A move is only sent: the answer comes later."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._deal, self._copies = session.deal, session.copies
        self.made: dict[str, Callable[[], None]] = {}  # by kind, for when the host takes a request
        self.update()

    @property
    def behind(self) -> bool:
        """Whether the room has gone on to another game."""
        return self._deal != self._session.deal

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(seat for seat in self._copies if seat != PUBLIC)

    def frame(self, seat: str | None) -> Frame[Any]:
        return self._copies[seat or PUBLIC].frame

    def beats(self, seen: int) -> list[Beat]:
        return [beat for beat in self._session.beats if beat.at > seen]

    def earlier(self, seat: str | None, at: int) -> Frame[Any] | None:
        return self._session.earlier.get((seat or PUBLIC, at))

    def submit(self, ask: Ask, fields: dict[str, Any], made: Callable[[], None]) -> None:
        checked = check_fields(ask.fields, fields).plain()
        self._ask("move", made, seat=ask.seat, kind=ask.kind, ask=ask.id, fields=checked)
        self.answering = self._session.connected

    def edit_story(
        self, action: str, paragraph: str | None, text: str, made: Callable[[], None]
    ) -> None:
        self._ask("edit", made, action=action, paragraph=paragraph, text=text)

    def rename(self, seat: str, name: str, made: Callable[[], None]) -> None:
        self._ask("name", made, seat=seat, name=name)

    def pause(self, paused: bool) -> None:
        """It shows here at once, host or no host."""
        session = self._session
        if not (paused or session.connected or session.bulletin.paused):
            session.asked.pop("pause", None)  # taken back before anyone heard it
        elif not session.ended:
            session.ask("pause", paused=paused)
        super().pause(paused)

    def update(self) -> None:
        """After the session has heard from the host."""
        self._copies = {PUBLIC: self._copies[PUBLIC]} if self.behind else self._session.copies
        wish = self._session.asked.get("pause")
        self.paused = wish["paused"] if wish else self._session.bulletin.paused
        self.changed()

    def _ask(self, kind: str, made: Callable[[], None], /, **details: Any) -> None:
        if self.behind:
            raise IllegalMove("The room has gone on to another game.")
        if kind in self._session.asked:
            raise IllegalMove(f"Your last {kind} is still on its way to the host.")
        self._session.ask(kind, **details)
        self.made[kind] = made
