"""Why something is refused. Each {} is filled in where it is raised."""

from inglenook.games.dulse.translatable import _

SAME_NAME = _("Two characters are called {name}. Give each a different name.")
SAME_IDEAL = _("Both ideals are {ideal}. Choose two that pull against each other.")
SAME_TITLE = _("Two events are called {title}. Give each a different title.")
NO_QUESTION = _("{title} needs a question for the scene to answer.")

ARROW_TAKEN = _("That arrow has its verb already.")
VERB_USED = _("Each verb is used once. Only from pick {pick} may one be repeated.")
EVENT_PLAYED = _("Each event happens once.")
SAME_VERB = _("{feeling} already. Choose another verb.")
NO_PROPOSAL = _("Nothing has been proposed.")
SWAP_WITH_SELF = _("A swap takes two different characters.")
EPILOGUE_TOLD = _("{name}'s epilogue is told. Take it back first.")
NONE_TO_SWAP = _("{name} has no {ideal} to swap.")

# For programmers, and so in English only.
NOT_LEAN = "The lean is a chance from 0 to 1, not {!r}."
TOO_MANY = "A character holds at most {} tokens, not {}."
