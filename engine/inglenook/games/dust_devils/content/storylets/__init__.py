"""Every sentence that Dust Devils' narrator chooses among. `words/story.py` supplies the facts."""

from inglenook.games.dust_devils.content.storylets import (
    conflict,
    cues,
    people,
    scenes,
    troubles,
)
from inglenook.narrator import Narrator

EPISODES = {each.key: each for each in (*troubles.EPISODES, *scenes.EPISODES)}
NARRATOR = Narrator(
    (
        *(storylet for each in EPISODES.values() for storylet in each.storylets()),
        *troubles.STORYLETS,
        *people.STORYLETS,
        *conflict.STORYLETS,
        *cues.STORYLETS,
    )
)
