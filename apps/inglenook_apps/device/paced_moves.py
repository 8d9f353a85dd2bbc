"""Picks the moves to show one at a time, so that players can follow the computer's."""

from typing import NamedTuple

from inglenook.lines import Line
from inglenook.table import Table


class PacedMove(NamedTuple):
    """A move that stays on screen for a moment, long enough to read about it."""

    at: int  # the move's number
    letters: int  # the length of its public log lines


def paced_moves_since(table: Table, seen: int) -> list[PacedMove]:
    """The moves after `seen` that have something to read. Empty if the computer made none."""
    new = range(seen + 1, table.move_count + 1)
    if not any((move := table.step(at).move) and move.seat in table.bots for at in new):
        return []
    return [PacedMove(at, letters) for at in new if (letters := _letters(table, at))]


def _letters(table: Table, at: int) -> int:
    """The length of a move's public log lines. Sealing a secret choice counts as 0."""
    step = table.step(at)
    lines = [line for line in step.told if isinstance(line, Line) and line.audience is None]
    if story := [line for line in lines if line.style != "detail"]:
        return sum(len(line.text) for line in story)
    ask = step.move and table.frame(step.move.seat, at - 1).ask(step.move.kind)
    return 0 if ask and ask.secret else sum(len(line.text) for line in lines)
