"""What happens at a table between moves. An undo takes none of it back."""

from __future__ import annotations

from typing import Literal

from inglenook.basics.frozen import frozen
from inglenook.lines import Line


@frozen
class Event:
    after: int  # this many moves
    kind: Literal["give", "rename", "chapter"]
    seat: str = ""
    who: str = ""  # the seat's players until then
    to: str = ""  # the bot's name (blank for the players again), the new player, or the chapter

    def line(self, number: int) -> Line:
        """`number` is its place among the table's events."""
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
    count = "one move" if moves == 1 else f"{moves} moves"
    return Line(f"The table agreed to take back {count}, past a reveal.", "table", id=f"r{after}")
