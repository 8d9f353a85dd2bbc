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
    # A copy that still has the dropped moves must not bring them back unasked.
    for kept, dropped in (ours, other), (theirs, table):
        undos = [f"undo {name}" for name in changes.move_names(dropped.record.steps)[common:]]
        known = changes.combined(kept.record.changes, dropped.record.changes)
        kept.record.changes |= changes.counted(known, *undos)
    return common, ours, theirs


def _given_up(table: Table, common: int) -> Table:
    """A copy with only the moves in common, which no longer insists on any undo."""
    loser = table.fork()
    loser.cut(common)
    record = loser.record
    record.changes = {name: n for name, n in record.changes.items() if not name.startswith("undo ")}
    record.rewinds.pop(common, None)
    return loser
