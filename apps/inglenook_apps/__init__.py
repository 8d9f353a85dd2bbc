"""Panel boards for Inglenook's games."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from inglenook_apps.kit.exact_numbers import register_with_bokeh

if TYPE_CHECKING:
    from inglenook_apps.adapters.for_openspiel import openspiel_game as openspiel_game
    from inglenook_apps.adapters.for_pettingzoo import pettingzoo_env as pettingzoo_env
    from inglenook_apps.results.match_viewer import viewer
    from inglenook_apps.results.notebook import dataframe, plot
    from inglenook_apps.widgets.lab import lab
    from inglenook_apps.widgets.notebook import play
    from inglenook_apps.widgets.panel_controls import controls

__all__ = ["controls", "dataframe", "lab", "play", "plot", "viewer"]
_MODULES = {
    "controls": "widgets.panel_controls",
    "lab": "widgets.lab",
    "play": "widgets.notebook",
    "dataframe": "results.notebook",
    "plot": "results.notebook",
    "viewer": "results.match_viewer",
    # These need extras, so `import *` leaves them out.
    "openspiel_game": "adapters.for_openspiel",
    "pettingzoo_env": "adapters.for_pettingzoo",
}

register_with_bokeh()


def __getattr__(name: str) -> Any:
    # Imported on first use, so that reading the lessons or a stylesheet needs no Panel.
    if name in _MODULES:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
