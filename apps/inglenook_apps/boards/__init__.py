"""Each game's board, imported when it is first needed. A board's package exposes BOARD."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from inglenook_apps import assets

if TYPE_CHECKING:
    from inglenook_apps.board import Board

_PACKAGES = {
    "dance": "dance",
    "dulse": "dulse",
    "dust-devils": "dust_devils",
    "hounds": "hounds",
    "wine-dark-sea": "wine_dark_sea",
}


def board_for(game_id: str) -> type[Board[Any]]:
    """The game's own board, or the default one for a game of your own."""
    from inglenook_apps.board import Board

    if game_id not in _PACKAGES:
        return Board
    board: type[Board[Any]] = import_module(f"{__name__}.{_PACKAGES[game_id]}").BOARD
    return board


def emblem(game_id: str) -> str:
    """The game's art as SVG, or nothing."""
    return assets.read(f"boards/{_PACKAGES[game_id]}/emblem.svg") if game_id in _PACKAGES else ""
