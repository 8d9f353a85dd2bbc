"""What each game draws, in a package of its own that is imported when it is first needed."""

from importlib import import_module
from typing import Any

from inglenook.basics.catalogue import IDS, package_of
from inglenook.chance import keyed
from inglenook_apps.device.guide import Guide
from inglenook_apps.kit import assets


def emblem(game_id: str) -> str:
    """The game's art as SVG. Someone's own game gets the stock art, in a colour of its own."""
    if game_id in IDS:
        return assets.read(f"boards/{package_of(game_id)}/emblem.svg")
    return assets.read("static/emblem.svg").replace("HUE", str(keyed(game_id) % 360))


def guide_for(game_id: str) -> Guide[Any] | None:
    """The game's guided first round. A game of your own has none."""
    if game_id not in IDS:
        return None
    guide: Guide[Any] = import_module(f"{__name__}.{package_of(game_id)}.guide").GUIDE
    return guide
