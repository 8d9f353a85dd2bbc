"""What everyone in a room is told about it."""

from dataclasses import dataclass
from typing import Literal

from inglenook.basics import limits
from inglenook.fields import Text

NAME = Text("name", "Your name", longest=limits.NAME)
Standing = Literal["waiting", "in", "refused", "removed", "left", "closed", "version"]


@dataclass(frozen=True)
class Member:
    name: str  # empty for the host's
    seats: tuple[str, ...]
    connected: bool


@dataclass(frozen=True)
class Bulletin:
    """The room as one guest may know it. Until they are let in, that is only their standing."""

    standing: Standing
    devices: tuple[Member, ...] = ()  # the host's comes first
    you: int = 0
    deal: int = 0  # counts the room's games; 0 while the host is at set-up
    epoch: int = 0  # counts its games and undos: within one epoch, no ask's id comes twice
    paused: bool = False
    wish: str | None = None  # the seat that this guest has asked for, or "" for any
    undo: str = ""  # who has asked for one
    questions: tuple[str, ...] = ()  # what the table is openly asked, for a watcher's TV
    leave_out: tuple[str, ...] = ()  # what the group would rather not have in its story
    guided: bool = False  # the game is a guide's first round
    card: tuple[str, ...] = ()  # the title and words of the guide's card that is being read

    @property
    def seats(self) -> tuple[str, ...]:
        return self.devices[self.you].seats if self.devices else ()
