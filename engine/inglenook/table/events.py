"""Things that happen between moves. An undo does not take them back."""

from __future__ import annotations

from typing import Literal

from inglenook.basics.frozen import frozen
from inglenook.lines import Line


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
            text = f"End of chapter {self.to}: the table stops for tonight."
        elif self.kind == "rename":
            text = f"{self.to} takes over from {self.who}."
        elif self.to:
            text = f"The computer ({self.to}) plays for {self.who}."
        else:
            text = f"The computer gives the seat back to {self.who}."
        return Line(text, "table", tag=self.kind, id=f"e{number}")


def rewind_line(after: int, moves: int) -> Line:
    """The log line that says that `moves` were undone past a reveal, back to move `after`."""
    count = "one move" if moves == 1 else f"{moves} moves"
    return Line(f"The table agreed to take back {count}, past a reveal.", "table", id=f"r{after}")
