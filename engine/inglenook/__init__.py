"""Five small tabletop and story games, with their rules enforced. Standard library only."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from inglenook.bots.imagining import imagine
from inglenook.bots.playing import bot
from inglenook.bots.tree_search import search
from inglenook.drawing.rows import Rows
from inglenook.errors import BadBot, BadSetup, Diverged, IllegalMove, MalformedMove
from inglenook.experiments.game_rows import replay
from inglenook.experiments.selfplay import selfplay
from inglenook.experiments.simulation import simulate
from inglenook.files.errors import BadSave
from inglenook.files.packs import load_pack, save_pack
from inglenook.files.saves import load
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.games import GAMES
from inglenook.languages import LANGUAGES
from inglenook.table import Table
from inglenook.table.starting import new

if TYPE_CHECKING:
    from inglenook import links, odds, poker
    from inglenook.experiments.comparison import compare
    from inglenook.experiments.exploitability import exploitability
    from inglenook.experiments.round_robin import tournament

__all__ = [
    "GAMES",
    "LANGUAGES",
    "BadBot",
    "BadSave",
    "BadSetup",
    "Diverged",
    "Frame",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Rows",
    "Table",
    "bot",
    "compare",
    "exploitability",
    "imagine",
    "links",
    "load",
    "load_pack",
    "new",
    "odds",
    "poker",
    "replay",
    "save_pack",
    "search",
    "selfplay",
    "simulate",
    "tournament",
]
_EXPERIMENT_MODULES = {
    "compare": "comparison",
    "exploitability": "exploitability",
    "tournament": "round_robin",
}


def __getattr__(name: str) -> Any:
    """Import the rarely needed names on first use. `odds` alone imports every game."""
    if name in ("links", "odds", "poker"):
        return import_module(f"{__name__}.{name}")
    if name in _EXPERIMENT_MODULES:
        return getattr(import_module(f"{__name__}.experiments.{_EXPERIMENT_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
