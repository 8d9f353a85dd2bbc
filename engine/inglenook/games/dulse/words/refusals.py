"""Why something is refused. Each {} is filled in where it is raised."""

SAME_NAME = "Two characters are called {}. Give each a different name."
SAME_IDEAL = "Both ideals are {}. Choose two that pull against each other."
SAME_TITLE = "Two events are called {}. Give each a different title."
NO_QUESTION = "{} needs a question for the scene to answer."

ARROW_TAKEN = "That arrow has its verb already."
VERB_USED = "Each verb is used once. Only from pick {} may one be repeated."
EVENT_PLAYED = "Each event happens once."
SAME_VERB = "{} already. Choose another verb."
NO_PROPOSAL = "Nothing has been proposed."
SWAP_WITH_SELF = "A swap takes two different characters."
EPILOGUE_TOLD = "{}'s epilogue is told. Take it back first."
NONE_TO_SWAP = "{} has no {} to swap."

NOT_LEAN = "The lean is a chance from 0 to 1, not {!r}."
TOO_MANY = "A character holds at most {} tokens, not {}."
