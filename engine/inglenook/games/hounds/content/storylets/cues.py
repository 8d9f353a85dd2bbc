"""House content: questions for whoever must narrate. They never enter the story."""

# ruff: noqa: E501

from inglenook.narrator import Storylet

# fmt: off
STORYLETS = [
    Storylet("cue.draw.port", "Who comes down to the quay to see the ship off, and why?", "in-port"),
    Storylet("cue.draw.wants", "Which of you wants {prize} most, and what for?", "in-port"),
    Storylet("cue.draw.way", "What lies between the crew and {place}?", "trail"),
    Storylet("cue.draw.rumour", "What have the crew just heard about {prize}?", "trail"),
    Storylet("cue.draw.first", "What gave {rival} such a head start?", "place"),
    Storylet("cue.draw.odd", "What did nobody warn you about {place}?", "place"),
    Storylet("cue.draw.guard", "What still stands between the crew and {prize}?", "prize"),
    Storylet("cue.draw.escape", "How do the crew mean to get away from {place}?", "prize"),
    Storylet("cue.draw.grudge", "What does {victim} say to {traitor} now?", "betrayed grudge"),
    Storylet("cue.draw.dead", "What did {dead} leave behind?", "mourning trail|place|prize"),
    Storylet("cue.draw.where", "Where are the crew now, and what can they smell?"),
    Storylet("cue.draw.worse", "What is the worst thing that could happen next?"),
    Storylet("cue.twist.history", "Which of the crew has met {trouble} before?", "people"),
    Storylet("cue.twist.paid", "What connects {trouble} with {rival}?", "people"),
    Storylet("cue.twist.fault", "Who is to blame for {trouble}?", "peril"),
    Storylet("cue.twist.cost", "What could the crew lose to {trouble}?", "peril"),
    Storylet("cue.twist.closer", "How does this bring the crew nearer to {prize}?"),
    Storylet("cue.twist.rival", "How could this be the work of {rival}?"),
    Storylet("cue.twist.notices", "Who notices first, and what were they doing?"),
    Storylet("cue.respond.traitor", "Will {name} risk anything for {traitor} this time?", "they:wronged"),
    Storylet("cue.respond.trust", "Who still trusts {name}, and is that wise?", "they:traitor"),
    Storylet("cue.respond.doomed", "What does {name} dare, with so little left to lose?", "doomed"),
    Storylet("cue.respond.trouble", "What does {name} try first against {trouble}?", "people|peril"),
    Storylet("cue.respond.habit", "“{habit}”: how does that help {name} now?"),
    Storylet("cue.respond.hand", "What does {name} have to hand?"),
    Storylet("cue.duel.grudge", "What has not been said yet about the betrayal?", "grudge"),
    Storylet("cue.duel.really", "What is this quarrel really about?"),
    Storylet("cue.duel.weapons", "What are the weapons, and who is taking bets?"),
    Storylet("cue.death.amends", "Does {name} make it up to {victim} before the end?", "last-traitor"),
    Storylet("cue.death.buys", "How does the death of {name} bring the crew nearer to {prize}?"),
    Storylet("cue.death.heir", "What does {name} hand on, and to whom?"),
    Storylet("cue.death.legend", "How will the taverns tell this death?"),
]
# fmt: on
