"""The board for Dulse."""

from inglenook_apps.boards.dulse.board import DulseTabletop

TABLETOP = DulseTabletop
