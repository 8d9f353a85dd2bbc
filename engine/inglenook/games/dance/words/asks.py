"""How each ask is put to a player."""

from inglenook.asks import Wording
from inglenook.fields import Flag, Stock, Text

# By kind: the label, the prompt and the help. {offerer} has offered to stop.
# fmt: off
ASKS = Wording({
    "dance": (
        "Dance",
        "Choose your action.",
        "Both dancers choose in secret, and the two actions happen at once. Nobody may take the "
        "same action twice running. Running out of Calm, overheating and leaning too far all "
        "cost Will, and the dance ends when someone's Will is spent.",
    ),
    "answer_stop": (
        "Answer",
        "{offerer} offers to stop here. Do you agree?",
        "A dance has no turn limit. If both dancers agree, it ends with nobody beaten.",
    ),
    "offer_stop": ("Offer to stop", "It ends if both agree."),
    "bow_out": ("Bow out", "End the dance with a last word."),
    "quit": ("Quit at once", "End the dance now, without a word."),
    "correct": (
        "Correct the numbers",
        "Overrule the table. Anyone who has chosen an action chooses again.",
    ),
})
# fmt: on
PARTING = Text("message", "Your parting words", Stock("dance.parting", "That is all from me."), 500)
AGREE = Flag("agree", "Stop here", default=True)
