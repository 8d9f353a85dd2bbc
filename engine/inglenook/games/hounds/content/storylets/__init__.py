"""Every sentence that the narrator of Hounds can choose."""

from inglenook.games.hounds.content.storylets import cues, responses, twists, voyage
from inglenook.narrator import Narrator

NARRATOR = Narrator([*voyage.STORYLETS, *twists.STORYLETS, *responses.STORYLETS, *cues.STORYLETS])
