"""A backup of a room and its game, from which a deputy can go on hosting."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any

import inglenook
from inglenook.table import Table

ROOM, SET_UP = "@room", "@set-up"  # the other parts are a save's members, and its moves by number


@dataclass(frozen=True)
class Backup:
    """A room at one moment, as named parts of JSON text: all of them, or those that changed."""

    host: str = ""  # the ids that the host and its deputy have as guests
    deputy: str = ""
    term: int = 0  # of two hosts, the one with the higher term stays
    serial: int = 0  # goes up with each change in a term
    since: int = 0  # the serial that the parts build on, or 0 if they are whole
    parts: dict[str, str | None] = field(default_factory=dict)  # None for one that has gone

    @property
    def age(self) -> tuple[int, int]:
        """Sorts backups from old to new."""
        return self.term, self.serial

    @property
    def room(self) -> dict[str, Any]:
        """What `Room.state` returned, with the host described as a guest under "own"."""
        return dict(json.loads(self.parts[ROOM] or ""))

    @property
    def set_up(self) -> dict[str, Any]:
        """The id of the room's `game` and, before a game begins, the set-up's `drafts`."""
        return dict(json.loads(self.parts[SET_UP] or ""))

    @property
    def digest(self) -> str:
        """The same for any two whole backups of the same save."""
        return sha256(self._save().encode()).hexdigest()[:16]

    @property
    def alike(self) -> dict[str, Any] | None:
        """The members by which the page finds a stored copy of its game, if it has a game."""
        names = "identity", "seed", "players", "revision"
        found = {name: json.loads(self.parts.get(name) or '""') for name in names}
        return found if "game" in self.parts else None

    def table(self) -> Table | None:
        """Replay a whole backup's game. None if the room was at set-up."""
        return inglenook.load(self._save()) if "game" in self.parts else None

    def completed(self, later: Backup) -> Backup | None:
        """`later` made whole from this one, or None if it builds on something that this lacks."""
        follows = (self.host, self.term) == (later.host, later.term) and later.since <= self.serial
        if not later.parts or (later.since and not follows):
            return None
        parts = self.parts | later.parts if later.since else later.parts
        return replace(later, since=0, parts={name: text for name, text in parts.items() if text})

    def _save(self) -> str:
        numbers = sorted(int(name) for name in self.parts if name.isdigit())
        moves = ",".join(str(self.parts[str(number)]) for number in numbers)
        names = sorted(name for name in self.parts if name[0].isalpha())
        members = "".join(f'"{name}":{self.parts[name]},' for name in names)
        return f'{{{members}"moves":[{moves}]}}'
