"""Ends a fork, by dropping the moves of one side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from inglenook.table import changes
from inglenook.table.merging.merge import Merge

if TYPE_CHECKING:
    from inglenook.table.table import Table


def outcomes(table: Table, other: Table) -> tuple[int, Table, Table]:
    """How many moves the copies share, the game if our moves stand, and the game if theirs do."""
    common = Merge(table, other).common
    ours = Merge(table, _given_up(other, common)).result()
    theirs = Merge(_given_up(table, common), other).result()
    # Their moves count as taken back, so that no copy brings them in again unasked. Ours cannot:
    # whoever plays on in `other` would not know, and their next moves would seem to be those.
    undos = [f"undo {name}" for name in changes.move_names(other.record.steps)[common:]]
    dropped = changes.counted(other.record.changes, *undos)
    ours.record.changes = changes.combined(ours.record.changes, dropped)
    return common, ours, theirs


def has_undone(table: Table, other: Table, common: int) -> bool:
    """Whether the table has taken back any of the moves that `other` has after those in common."""
    ours, theirs = table.record.changes, other.record.changes
    undos = (f"undo {name}" for name in changes.move_names(other.record.steps)[common:])
    return any(ours.get(undo, 0) > theirs.get(undo, 0) for undo in undos)


def _given_up(table: Table, common: int) -> Table:
    """A copy with only the moves in common, which no longer insists on any undo."""
    loser = table.fork()
    loser.cut(common)
    record = loser.record
    record.changes = {name: n for name, n in record.changes.items() if not name.startswith("undo ")}
    record.rewinds.pop(common, None)
    return loser
