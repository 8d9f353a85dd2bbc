"""The Table, which runs a game in play, and the record of its moves."""

from inglenook.table.open_asks import NARRATE
from inglenook.table.table import Table

__all__ = ["NARRATE", "Table"]
