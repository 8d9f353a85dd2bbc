"""A guest's session with the host: its copies of frames, and its unanswered requests."""

import json
import os
from collections.abc import Callable
from typing import Any

from inglenook.asks import Ask
from inglenook.basics import codec
from inglenook.basics.message_json import unpack
from inglenook.errors import IllegalMove
from inglenook.fields import check_fields
from inglenook.frame import Frame
from inglenook.messages import _
from inglenook_apps.device.connection import Connection
from inglenook_apps.device.paced_moves import PacedMove
from inglenook_site.page.rooms.frame_sync import PUBLIC, FrameCopy
from inglenook_site.page.rooms.status import RoomStatus

LONGEST = 250_000  # bytes in a request; just under FROM_GUEST in web/rooms/limits.js
ENDED = ("refused", "removed", "left", "closed")
_STILL_ON_ITS_WAY = {
    "move": _("Your last move is still on its way to the host."),
    "edit": _("Your last edit is still on its way to the host."),
    "name": _("Your last name is still on its way to the host."),
}

Message = dict[str, Any]


class Session:
    """Sends a guest's requests, and applies the host's messages.

    `post` sends a message to the host. `stored` is what `state()` returned before a reload.
    """

    def __init__(
        self, post: Callable[[Message], object], build: str, stored: dict[str, Any]
    ) -> None:
        self.name: str = stored.get("name", "")
        self.plays: bool = stored.get("plays", True)
        self.joined: bool = stored.get("joined", False)
        self.admitted: bool = stored.get("admitted", False)
        self.deal: int = stored.get("deal", 0)  # which of the room's games the copies are of
        self.ended: str = stored.get("ended", "")
        self.host: str = stored.get("host", "")  # RoomStatus.host, as last heard
        self.parcel: str = stored.get("parcel", "")  # sealed by the host, for the next one
        self.status = RoomStatus(
            "waiting", epoch=stored.get("epoch", 0), paused=stored.get("paused", False)
        )
        self.connected = False  # the host has spoken in this session
        self.paced_moves: list[PacedMove] = []  # the latest moves to show one at a time
        self.earlier: dict[tuple[str, int], Frame[Any]] = {}  # their frames, by seat and move
        self.copies: dict[str, FrameCopy] = {}
        # The requests that have no answer yet, by kind.
        self.pending: dict[str, Message] = dict(stored.get("asked", {}))
        self._post = post
        self._build = build

    @property
    def public(self) -> Frame[Any] | None:
        return self.copies[PUBLIC].frame if self.copies else None

    def state(self) -> dict[str, Any]:
        """What must survive a reload, as JSON."""
        names = ("name", "plays", "joined", "admitted", "deal", "ended", "host", "parcel")
        known = {"epoch": self.status.epoch, "paused": self.status.paused}
        return {name: getattr(self, name) for name in names} | known | {"asked": dict(self.pending)}

    def hello(self) -> None:
        """Greet the host and resend every unanswered request. The host ignores repeats."""
        hello = {"name": self.name, "plays": self.plays, "admitted": self.admitted}
        self._post(
            {"do": "hello", "build": self._build, "host": self.host, "parcel": self.parcel, **hello}
        )
        for request in self.pending.values():
            self._post(request)

    def ask(self, kind: str, /, **details: Any) -> None:
        """Send a request, and keep it until the host answers. It replaces any of the same kind."""
        if self.ended:
            raise IllegalMove(_("You are no longer in this room."))
        request = {"do": kind, "id": os.urandom(8).hex(), "epoch": self.status.epoch, **details}
        text = json.dumps(request, ensure_ascii=False, separators=(",", ":"))
        if len(text.encode()) > LONGEST:
            raise IllegalMove(
                _("That is over the {most:,} bytes that a guest may send at once.").format(
                    most=LONGEST
                )
            )
        self.pending[kind] = request
        self._post(request)

    def hear(self, message: Message) -> Message | None:
        """Apply a message from the host. Returns the request that it answers, if any."""
        self.connected = True
        if room := message.get("room"):
            # The rest of it may have another shape in another version.
            other = room["standing"] == "version"
            self.status = RoomStatus("version") if other else codec.decode(RoomStatus, unpack(room))
        if "copy" in message:
            copies = {seat: FrameCopy(whole) for seat, whole in message["copy"].items()}
            self.copies, self.deal = {PUBLIC: copies[PUBLIC]} | copies, self.status.deal
            self.paced_moves, self.earlier = [], {}
        if "edits" in message.get("changes", {}).get(PUBLIC, ()):
            self.paced_moves, self.earlier = [], {}  # they may hold words that are now hidden
        if "beats" in message:
            self.paced_moves = [PacedMove(*beat) for beat in message["beats"]]
            self.earlier = {
                (seat, frame.moves): frame
                for seat, changes in message["previews"].items()
                for frame in self.copies[seat].preview(changes)
            }
        for seat, change in message.get("changes", {}).items():
            self.copies[seat].advance(change)
        standing = self.status.standing
        self.parcel = message.get("parcel", self.parcel)
        if standing == "in":
            self.admitted, self.host = True, self.status.host
        if standing in ENDED:
            self.end(standing)
        elif not self.status.deal:
            self._drop_private_frames()
        for kind, request in self.pending.items():
            if request["id"] == message.get("done"):
                return self.pending.pop(kind)
        return None

    def end(self, how: str) -> None:
        self.ended, self.joined, self.admitted, self.connected = how, False, False, False
        self.status, self.pending = RoomStatus("waiting"), {}
        self.parcel = ""
        self._drop_private_frames()

    def _drop_private_frames(self) -> None:
        self.copies = {seat: copy for seat, copy in self.copies.items() if seat == PUBLIC}
        self.paced_moves, self.earlier = [], {}


class GuestConnection(Connection):
    """The Connection to a game on the host's device. Moves are sent, and answered later."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._deal, self._copies = session.deal, session.copies
        self.made: dict[str, Callable[[], None]] = {}  # callbacks for accepted requests, by kind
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

    def paced_moves(self, seen: int) -> list[PacedMove]:
        return [beat for beat in self._session.paced_moves if beat.at > seen]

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

    def show_cue(self, moves: int, place: int) -> None:
        if self._session.connected and not self.behind:  # so that the TV shows it too
            self._session.ask("cue", moves=moves, place=place)
        super().show_cue(moves, place)

    def pause(self, paused: bool) -> None:
        """Pause or resume. This device shows it at once, even if the host is away."""
        session = self._session
        if not (paused or session.connected or session.status.paused):
            session.pending.pop("pause", None)  # cancelled before the host received it
        elif not session.ended:
            session.ask("pause", paused=paused)
        super().pause(paused)

    def update(self) -> None:
        """Catch up with the session, after a message from the host."""
        self._copies = {PUBLIC: self._copies[PUBLIC]} if self.behind else self._session.copies
        request = self._session.pending.get("pause")
        self.paused = request["paused"] if request else self._session.status.paused
        self.changed()

    def _ask(self, kind: str, made: Callable[[], None], /, **details: Any) -> None:
        if self.behind:
            raise IllegalMove(_("The room has gone on to another game."))
        if kind in self._session.pending:
            raise IllegalMove(_STILL_ON_ITS_WAY[kind])
        self._session.ask(kind, **details)
        self.made[kind] = made
