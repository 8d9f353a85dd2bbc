"""Inglenook's games as Panel widgets."""

from inglenook_apps.widgets.board import Board
from inglenook_apps.widgets.games import (
    DanceBoard,
    DulseBoard,
    DustDevilsBoard,
    HoundsBoard,
    WineDarkSeaBoard,
)

__all__ = [
    "Board",
    "DanceBoard",
    "DulseBoard",
    "DustDevilsBoard",
    "HoundsBoard",
    "WineDarkSeaBoard",
]
