"""Finds a game's board by its id. The board brings the rest: its cover, its guide and its lab."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from inglenook.basics.catalogue import IDS, SITE_GAMES, package_of
from inglenook_apps.device.guide import Guide


def board_class(game_id: str) -> type[Any] | None:
    """The subclass of `Board` that the game names as its BOARD, if it has one."""
    if game_id in IDS:
        return board_in(f"inglenook_apps.boards.{package_of(game_id)}")
    return board_in(SITE_GAMES[game_id]) if game_id in SITE_GAMES else None


def board_in(name: str) -> type[Any] | None:
    """Import a module and return its BOARD. A package may have that in its `board` module."""
    module = import_module(name)
    if not hasattr(module, "BOARD") and hasattr(module, "__path__") and find_spec(f"{name}.board"):
        module = import_module(f"{name}.board")
    return getattr(module, "BOARD", None)


def guide_for(game_id: str) -> Guide[Any] | None:
    """The guided first round that the game's BOARD brings, if any."""
    board = board_class(game_id)
    return board.guide if board else None
