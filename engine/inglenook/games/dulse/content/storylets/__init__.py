"""The sentences that the narrator chooses among."""

from inglenook.games.dulse.content.storylets import answers, cues, epilogues, events, feelings
from inglenook.narrator import Narrator

NARRATOR = Narrator(
    storylet
    for topics in (feelings, events, answers, epilogues, cues)
    for storylet in topics.STORYLETS
)
