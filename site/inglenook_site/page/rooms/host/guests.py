"""A device that has come to the host's room."""

from dataclasses import dataclass
from typing import Any

from inglenook_site.page.rooms.roster import Bulletin, Standing


@dataclass(eq=False)
class Guest:
    id: str  # its public key
    name: str = ""
    code: str = ""
    seats: tuple[str, ...] = ()
    players: tuple[str, ...] = ()  # whose seats it gets in the next game
    plays: bool = False  # came to play, and not only to watch
    admitted: bool = False
    last_move: str = ""  # the id of its latest move that the table took
    last_edit: str = ""  # and of its latest edit to the story
    # The rest is not kept over a reload.
    wish: str | None = None
    connected: bool = False
    standing: Standing | None = None  # None until it has said hello in this session
    told: Bulletin | None = None
    copied: object = None  # which Frames it has in full

    @property
    def playing(self) -> bool:
        return self.connected and self.standing == "in"

    def kept(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _KEPT}

    @classmethod
    def restored(cls, kept: dict[str, Any]) -> "Guest":
        values = {name: kept[name] for name in _KEPT if name in kept}
        values |= {name: tuple(kept[name]) for name in ("seats", "players")}
        return cls(**values, admitted=True)


_KEPT = ("id", "name", "code", "seats", "players", "plays", "last_move", "last_edit")
