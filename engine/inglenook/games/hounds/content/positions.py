"""House content: the crew's positions, by a pirate's highest card."""

from inglenook.fields import Rows, Stock, Text, entries
from inglenook.games.hounds.translatable import _

_TABLE = {
    _("King or queen"): "Captain",
    _("Jack"): "First Mate",
    "10": "Bosun",
    "9": "Navigator",
    "8": "Gunner",
    "7": "Carpenter",
    "6": "Cook",
    _("5 or less"): "Cabin Hand",
}
LAST = len(_TABLE) - 1
_COLUMNS = (Text("title", _("Position"), Stock("hounds.deckhand", "Deckhand"), 40),)

POSITIONS = Rows(
    "positions",
    _("Crew positions"),
    _COLUMNS,
    len(_TABLE),
    len(_TABLE),
    default=entries(
        "hounds.positions",
        _COLUMNS,
        {str(n): (title,) for n, title in enumerate(_TABLE.values(), 1)},
    ),
    row_labels=tuple(_TABLE),
    note=_("House content, by a pirate's highest card. A position changes no rule."),
)
