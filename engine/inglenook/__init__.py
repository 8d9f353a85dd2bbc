"""Five small tabletop and story games, with their rules enforced. Standard library only."""

from inglenook.bots import bot
from inglenook.errors import BadSave, BadSetup, IllegalMove, MalformedMove
from inglenook.frame import Frame
from inglenook.games import GAMES
from inglenook.packs import load_pack, save_pack
from inglenook.saves import load
from inglenook.simulation import simulate
from inglenook.starting import new, selfplay
from inglenook.table import Table

__all__ = [
    "GAMES",
    "BadSave",
    "BadSetup",
    "Frame",
    "IllegalMove",
    "MalformedMove",
    "Table",
    "bot",
    "load",
    "load_pack",
    "new",
    "save_pack",
    "selfplay",
    "simulate",
]
