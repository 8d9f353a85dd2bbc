"""Questions for whoever must narrate. They never enter the story."""

from inglenook.games.dust_devils.content.storylets.shapes import group
from inglenook.narrator import Storylet

# fmt: off
STORYLETS = (
    Storylet("cue.scene.the-end", "Who is first to notice the empty chair?", "just:the-end sheet"),
    Storylet("cue.scene.won", "Who stands to lose by that victory?", "just:won"),
    Storylet("cue.scene.lost", "What do the winners do with their advantage?", "just:lost"),
    Storylet("cue.scene.grudge", "Where does {name} run into {rival} again?", "sheet"),
    Storylet("cue.scene.town", "Who in {town} has the most to lose today?", "town"),
    *group("cue.scene.any", "",
           "What would tempt {name} to give in to {devil}?",
           "Who remembers {name} as {past}?", "Who needs help, and cannot pay for it?"),
    Storylet("cue.verdict.the-end", "What does {name} see, face to face with {devil}?",
             "at-end sheet"),
    Storylet("cue.verdict.gave-in", "Who sees {name} give in to {devil}?", "with"),
    Storylet("cue.verdict.resisted", "What does it cost {name} to resist {devil}?", "against"),
    Storylet("cue.verdict.mixed", "What does {name} get, and what slips away?", "mixed"),
    *group("cue.verdict.any", "",
           "At what moment does {loser} know that {winner} has won?",
           "What does {winner} do that nobody expected?", "Who moves first?",
           "What will the bystanders say about it tomorrow?"),
    *group("cue.harm.hand", "hand", "Where is {name} hurt, and who binds it up?"),
    *group("cue.harm.eye", "eye", "What did {name} fail to see?"),
    *group("cue.harm.guts", "guts", "What is {name} afraid of now?"),
    *group("cue.harm.heart", "heart", "Who thinks the less of {name} after this?"),
    *group("cue.harm.any", "", "What will {name} carry away from this?",
           "What is left lying in the dust?"),
    *group("cue.recovery.any", "", "Where does {name} go to mend?", "Who looks after {name}?",
           "What does {devil} say to {name} in the quiet?"),
    Storylet("cue.end.gave-in", "Is it too late for {name} to refuse {devil}?", "they:gave-in"),
    Storylet("cue.end.resisted", "What is the last offer that {devil} makes?", "they:resisted"),
    *group("cue.end.any", "", "Does {name} die, or only ride away?",
           "What are the last words of {name}, and who hears them?"),
)
# fmt: on
