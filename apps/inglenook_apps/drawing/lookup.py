"""Finds a game's board, emblem and guide by its id. Each is imported when it is first needed."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from inglenook.basics.catalogue import IDS, SITE_GAMES, package_of
from inglenook.chance import keyed
from inglenook_apps.device.guide import Guide
from inglenook_apps.kit import assets


def board_class(game_id: str) -> type[Any] | None:
    """The subclass of `Board` that the game names as its BOARD, if it has one."""
    built_in = game_id in IDS and f"inglenook_apps.boards.{package_of(game_id)}.board"
    module = built_in or SITE_GAMES.get(game_id)
    return getattr(import_module(module), "BOARD", None) if module else None


def emblem(game_id: str) -> str:
    """The game's art as SVG. A user's game gets the default art, in a colour of its own."""
    if game_id in IDS:
        return assets.read(f"boards/{package_of(game_id)}/emblem.svg")
    return assets.read("static/emblem.svg").replace("HUE", str(keyed(game_id) % 360))


def guide_for(game_id: str) -> Guide[Any] | None:
    """The game's guided first round. A user's game has none."""
    if game_id not in IDS:
        return None
    guide: Guide[Any] = import_module(f"inglenook_apps.boards.{package_of(game_id)}.guide").GUIDE
    return guide
