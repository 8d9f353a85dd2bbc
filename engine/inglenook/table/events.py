"""Things that happen between moves. An undo does not take them back."""

from __future__ import annotations

from typing import Literal

from inglenook.basics.frozen import frozen
from inglenook.game import LEVEL_NAMES
from inglenook.lines import Line
from inglenook.messages import (
    _,
    ngettext,
)


@frozen
class Event:
    """A seat passing to a bot or to a new player, or the end of a chapter."""

    after: int  # this many moves
    kind: Literal["give", "rename", "chapter"]
    seat: str = ""
    who: str = ""  # the seat's players until then
    to: str = ""  # the bot's name (blank for the players again), the new player, or the chapter

    def line(self, number: int) -> Line:
        """The event's line in the log. `number` is its index among the table's events."""
        if self.kind == "chapter":
            text = _("End of chapter {number}: the table stops for tonight.").format(number=self.to)
        elif self.kind == "rename":
            text = _("{new} takes over from {old}.").format(new=self.to, old=self.who)
        elif self.to:
            text = _("The computer ({level}) plays for {name}.").format(
                level=LEVEL_NAMES.get(self.to, self.to), name=self.who
            )
        else:
            text = _("The computer gives the seat back to {name}.").format(name=self.who)
        return Line(text, "table", tag=self.kind, id=f"e{number}")


def rewind_line(after: int, moves: int) -> Line:
    """The log line that says that `moves` were undone past a reveal, back to move `after`."""
    text = ngettext(
        "The table agreed to take back one move, past a reveal.",
        "The table agreed to take back {n} moves, past a reveal.",
        moves,
    )
    return Line(text.format(n=moves), "table", id=f"r{after}")
