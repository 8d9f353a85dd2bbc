"""The narrator's sentences, in a file for each voice.

Every voice has the same topics. {actor} is the dancer whom a sentence is about, and {other} is the
other one. `words/story.py` says when each topic is told, and which facts hold.
"""

from inglenook.games.dance.content.storylets import (
    collaboration,
    contest,
    duel,
    quarrel,
    sparring,
    talk,
    wits,
    wooing,
)
from inglenook.narrator import Narrator

# The condition that all of a file's storylets share. A "!" condition does not count towards the
# best fit, so a voice's own sentences come before the general ones.
_VOICES = {
    "duel": duel.STORYLETS,
    "sparring": sparring.STORYLETS,
    "quarrel": quarrel.STORYLETS,
    "talk": talk.STORYLETS,
    "wits": wits.STORYLETS,
    "wooing": wooing.STORYLETS,
    "!collaboration": contest.STORYLETS,
    "!contest": collaboration.STORYLETS,
}

NARRATOR = Narrator(
    storylet._replace(when=f"{voice} {storylet.when}")
    for voice, storylets in _VOICES.items()
    for storylet in storylets
)
