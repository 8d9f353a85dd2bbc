"""A game in play, and its record."""

from inglenook.table.open_asks import NARRATE
from inglenook.table.table import Table

__all__ = ["NARRATE", "Table"]
