"""Inglenook's games as Panel widgets."""

from typing import TYPE_CHECKING, Any

from inglenook_apps.drawing.lookup import board_class
from inglenook_apps.widgets.board import Board

if TYPE_CHECKING:
    from inglenook_apps.boards.dance.board import DanceBoard
    from inglenook_apps.boards.dulse.board import DulseBoard
    from inglenook_apps.boards.dust_devils.board import DustDevilsBoard
    from inglenook_apps.boards.hounds.board import HoundsBoard
    from inglenook_apps.boards.wine_dark_sea.board import WineDarkSeaBoard

__all__ = [
    "Board",
    "DanceBoard",
    "DulseBoard",
    "DustDevilsBoard",
    "HoundsBoard",
    "WineDarkSeaBoard",
]
_GAME_IDS = {
    "DanceBoard": "dance",
    "DulseBoard": "dulse",
    "DustDevilsBoard": "dust-devils",
    "HoundsBoard": "hounds",
    "WineDarkSeaBoard": "wine-dark-sea",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, because the site downloads one game at a time.
    if name in _GAME_IDS:
        return board_class(_GAME_IDS[name])
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
