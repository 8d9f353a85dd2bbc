"""House content: the crew's positions, by a pirate's highest card."""

from inglenook.basics.answers import Answers
from inglenook.fields import Rows, Text

_TABLE = {
    "King or queen": "Captain",
    "Jack": "First Mate",
    "10": "Bosun",
    "9": "Navigator",
    "8": "Gunner",
    "7": "Carpenter",
    "6": "Cook",
    "5 or less": "Cabin Hand",
}
LAST = len(_TABLE) - 1

POSITIONS = Rows(
    "positions",
    "Crew positions",
    (Text("title", "Position", default="Deckhand", longest=40),),
    len(_TABLE),
    len(_TABLE),
    default=tuple(Answers({"title": title}) for title in _TABLE.values()),
    row_labels=tuple(_TABLE),
    note="House content, by a pirate's highest card. A position changes no rule.",
)
