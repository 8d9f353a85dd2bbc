"""Why something is refused. Each {} is filled in where it is raised."""

from inglenook.games.dance.translatable import _

REPEATED = _("You cannot {action} twice running.")
UNCHANGED = _("Change at least one number to make a correction.")
TOO_FAR = _(
    "The dancers cannot start {distance} apart: the greatest Distance before a Flight is {most}."
)

# For programmers, and so in English only.
NOT_POSITION = "Give a Position or `table.frame().view`, not {}."
NOT_DANCER = "Give a Dancer, such as Dancer(will=5), not {}."
NOT_RULES = "Give Rules, such as Rules(large=5), not {}."
NOT_PAIR = "A position's {} is a pair, not {}."
NOT_ACTION = "{} is not an action ({})."
NOT_LEAN = "lean is one of {}, not {}."
PAST_ELEMENT = "{0}={1} is past {2}={3}. Raise {2} too."
WHICH_DANCER = "The dancer is 0 or 1, not {!r}."

RAGGED = "A matrix needs one value for each of its rows and columns."
SAME_NAME = "Give each row, and each column, a different name."
NOT_FINITE = "Every payoff must be a finite number."
NOT_CELL = "Name a row and a column, as in {}."
NOT_IN_MATRIX = "{!r} is not a {}. They are {}."
