"""What one device knows about its game by post. It is stored in the game's drafts."""

from __future__ import annotations

from typing import Any, Literal

from inglenook.table import Table
from inglenook.table.result import checksum
from inglenook_apps.device.drafts import Drafts

_FORM = "kept/post"
Name = Literal[
    "player",  # who plays here
    "everyone",  # true if all the players are at this device for now
    "sent",  # the `version` of the game that the others have been sent
    "known",  # how many of its moves they have
    "since",  # the moves that there were when the last copy arrived
    "unread",  # where the news begins in the log, until it has been read
    "topics",  # what the news has added to the things to leave out
    "long",  # true if a link is sent whatever its length
]


class PostState:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts

    def __getitem__(self, name: Name) -> Any:
        return self._drafts.of(_FORM).get(name)

    @property
    def begun(self) -> bool:
        return bool(self._drafts.of(_FORM))

    def update(self, values: dict[Name, object]) -> None:
        self._drafts.replace(_FORM, dict([*self._drafts.of(_FORM).items(), *values.items()]))

    def player(self, table: Table) -> str | None:
        """Whose seats this device shows: blank until they have said, and None for everyone's."""
        if not table.by_post or self["everyone"]:
            return None
        return str(self["player"]) if self["player"] in people(table) else ""

    def unsent(self, table: Table) -> bool:
        return bool(self["sent"] != version(table))

    def mark(self, table: Table) -> dict[str, object] | None:
        """What the lobby says that the game waits for, if it is a game by post."""
        if (player := self.player(table)) is None:
            return None
        waiting = people(table, waiting=True)
        if not (table.over or table.paused) and (player in waiting or not player):
            return {"for": "move"}
        if self.unsent(table):
            return {"for": "sending"}
        if table.over or not waiting:
            return None
        return {"for": "pause"} if table.paused else {"for": "others", "names": waiting}


def people(table: Table, *, waiting: bool = False) -> list[str]:
    """The people at the table, or only those whose move it is."""
    seats = (
        seat
        for seat in table.step(-1).seats
        if seat.id not in table.bots
        and (seat.id in table.waiting or not (waiting or seat.away == "left"))
    )
    return list(dict.fromkeys(name for seat in seats for name in seat.players))


def version(table: Table) -> int:
    """A number that changes whenever there is something new to send."""
    record = table.record
    return checksum([table.move_count, len(record.events), record.changes])
