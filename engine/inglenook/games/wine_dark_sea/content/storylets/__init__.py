"""Every sentence that the narrator chooses among."""

from inglenook.games.wine_dark_sea.content.storylets import (
    conflicts,
    cues,
    efforts,
    partings,
    troubles,
    voyage,
)
from inglenook.narrator import Narrator

NARRATOR = Narrator(
    storylet
    for module in (voyage, troubles, conflicts, efforts, partings, cues)
    for storylet in module.STORYLETS
)
