"""The board of Hounds of the Sea: a ship, and a crew who sink toward the locker beneath it."""

from inglenook_apps.boards.hounds.board import HoundsTabletop

TABLETOP = HoundsTabletop
