"""A game in play, and its record."""

from inglenook.table.asking import NARRATE
from inglenook.table.table import Table

__all__ = ["NARRATE", "Table"]
