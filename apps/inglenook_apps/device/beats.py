"""Moves to be shown one at a time, so that the computer's can be followed."""

from typing import NamedTuple

from inglenook.lines import Line
from inglenook.table import Table


class Beat(NamedTuple):
    at: int  # the move
    letters: int  # how much everyone has to read about it


def beats_since(table: Table, seen: int) -> list[Beat]:
    """The later moves that are worth a beat, or none unless the computer made one of them."""
    new = range(seen + 1, table.move_count + 1)
    if not any((move := table.step(at).move) and move.seat in table.bots for at in new):
        return []
    return [Beat(at, letters) for at in new if (letters := _letters(table, at))]


def _letters(table: Table, at: int) -> int:
    """How much everyone has to read about a move. That a choice is sealed is no news."""
    step = table.step(at)
    lines = [line for line in step.told if isinstance(line, Line) and line.audience is None]
    if story := [line for line in lines if line.style != "detail"]:
        return sum(len(line.text) for line in story)
    ask = step.move and table.frame(step.move.seat, at - 1).ask(step.move.kind)
    return 0 if ask and ask.secret else sum(len(line.text) for line in lines)
