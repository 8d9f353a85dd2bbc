"""The room's status, as the host sends it to each guest."""

from dataclasses import dataclass
from typing import Literal

from inglenook.basics import limits
from inglenook.fields import Text
from inglenook.messages import _

NAME = Text("name", _("Your name"), longest=limits.NAME)
# Whether a guest has been let in and, if not, why. "version" means that the sites' builds differ.
Standing = Literal["waiting", "in", "refused", "removed", "left", "closed", "version"]


@dataclass(frozen=True)
class Member:
    """One device in the room."""

    name: str  # empty for the host
    seats: tuple[str, ...]
    connected: bool
    deputy: bool = False


@dataclass(frozen=True)
class RoomStatus:
    """What one guest is told about the room. Until they are let in, only `standing` is set."""

    standing: Standing
    devices: tuple[Member, ...] = ()  # the host's comes first
    you: int = 0  # this guest's index in `devices`
    deal: int = 0  # the game's number in this room, or 0 while the host is at set-up
    epoch: int = 0  # goes up with each game and undo, so that an ask's id is unique within it
    paused: bool = False
    wanted_seat: str | None = None  # the seat that this guest has asked for, or "" for any
    undo: str = ""  # the name of the guest who is asking for an undo
    questions: tuple[str, ...] = ()  # the public prompts, for a watcher's TV
    leave_out: tuple[str, ...] = ()  # what the group would rather not have in its story
    guided: bool = False  # the game is a guide's first round
    card: tuple[str, ...] = ()  # the title and words of the guide's card that is being read
    cue: str = ""  # the cue that was last chosen, for a watcher's TV
    host: str = ""  # the host's name, if it has taken over from another

    @property
    def seats(self) -> tuple[str, ...]:
        return self.devices[self.you].seats if self.devices else ()

    @property
    def deputy(self) -> Member | None:
        return next((device for device in self.devices if device.deputy), None)
