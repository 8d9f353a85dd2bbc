"""The host's record of one guest."""

from dataclasses import dataclass
from typing import Any

from inglenook_site.page.rooms.status import RoomStatus, Standing


@dataclass(eq=False)
class Guest:
    """A device that has asked to join the room, whether or not it was let in."""

    id: str  # its public key
    name: str = ""
    code: str = ""  # four digits that its screen shows too
    seats: tuple[str, ...] = ()
    players: tuple[str, ...] = ()  # the players' names whose seats it gets in the next game
    plays: bool = False  # came to play, and not only to watch
    admitted: bool = False
    last_move: str = ""  # the id of its latest move that the table took
    last_edit: str = ""  # and of its latest edit to the story
    # The rest does not survive a reload.
    wanted_seat: str | None = None  # the seat that it has asked for, or "" for any
    connected: bool = False
    standing: Standing | None = None  # None until it has said hello in this session
    sent_status: RoomStatus | None = None
    sent_copies: object = None  # the epoch and seats of the full copies that it was last sent
    sent_backup: tuple[int, int] = (0, 0)  # the term and serial of the last one in this session
    sent_parcel: tuple[int, int] = (0, 0)
    keeps_parcel: bool = False  # its parcel is an earlier host's, which has not been merged yet

    @property
    def present(self) -> bool:
        """Whether it is let in and connected, and so is sent the game."""
        return self.connected and self.standing == "in"

    def to_state(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _STORED}

    @classmethod
    def from_state(cls, stored: dict[str, Any]) -> "Guest":
        values = {name: stored[name] for name in _STORED if name in stored}
        values |= {name: tuple(stored[name]) for name in ("seats", "players")}
        return cls(**values, admitted=True)


_STORED = ("id", "name", "code", "seats", "players", "plays", "last_move", "last_edit")
