"""What everyone in a room is told about it."""

from dataclasses import dataclass
from typing import Literal

Standing = Literal["waiting", "in", "removed", "left", "closed", "version"]


@dataclass(frozen=True)
class Device:
    name: str  # empty for the host's
    seats: tuple[str, ...]
    connected: bool


@dataclass(frozen=True)
class Bulletin:
    """The room as one guest may know it. Until they are let in, that is only their standing."""

    standing: Standing
    devices: tuple[Device, ...] = ()  # the host's comes first
    you: int = 0
    deal: int = 0  # counts the room's games; 0 while the host is at set-up
    epoch: int = 0  # counts its games and undos: within one epoch, no ask's id comes twice
    paused: bool = False
    wish: str | None = None  # the seat that this guest has asked for, or "" for any
    undo: str = ""  # who has asked for one

    @property
    def seats(self) -> tuple[str, ...]:
        return self.devices[self.you].seats if self.devices else ()
