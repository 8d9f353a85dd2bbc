"""How each ask is put to a player."""

from inglenook.asks import Wording
from inglenook.fields import Flag, Stock, Text
from inglenook.games.dance.translatable import _

# By kind: the label, the prompt and the help. {offerer} has offered to stop.
ASKS = Wording(
    {
        "dance": (
            _("Dance"),
            _("Choose your action."),
            _(
                "Both dancers choose in secret, and the two actions happen at once. Nobody may "
                "take the same action twice running. Running out of [[Calm]], overheating and "
                "leaning too far all cost [[Will]], and the dance ends when someone's Will is "
                "[[spent]]."
            ),
        ),
        "answer_stop": (
            _("Answer"),
            _("{offerer} offers to stop here. Do you agree?"),
            _("A dance has no turn limit. If both dancers agree, it ends with nobody beaten."),
        ),
        "offer_stop": (_("Offer to stop"), _("It ends if both agree.")),
        "bow_out": (_("Bow out"), _("End the dance with a last word.")),
        "quit": (_("Quit at once"), _("End the dance now, without a word.")),
        "correct": (
            _("Correct the numbers"),
            _("Overrule the table. Anyone who has chosen an action chooses again."),
        ),
    }
)
PARTING = Text(
    "message", _("Your parting words"), Stock("dance.parting", "That is all from me."), 500
)
AGREE = Flag("agree", _("Stop here"), default=True)
