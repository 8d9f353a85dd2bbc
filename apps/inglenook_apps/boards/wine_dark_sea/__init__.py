"""The board for Wine Dark Sea."""

from inglenook_apps.boards.wine_dark_sea.board import WineDarkSeaTabletop

TABLETOP = WineDarkSeaTabletop
