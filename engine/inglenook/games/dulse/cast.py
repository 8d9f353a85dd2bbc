"""The four characters, and how one to five players share them."""

from __future__ import annotations

from inglenook import limits
from inglenook.answers import Answers
from inglenook.errors import BadSetup
from inglenook.fields import Option, Pick, Rows, Text
from inglenook.game import Seat

SEATS = ARRAS, BASTON, CALLA, DULSE = ("arras", "baston", "calla", "dulse")

Part = tuple[str, str]  # a name and a role

_MEN = ("Arras", "Duke"), ("Baston", "Captain"), ("Caul", "Magician"), ("Dulse", "Prince")
_WOMEN = ("Arra", "Duchess"), ("Basia", "Corsair"), ("Calla", "Sorceress"), ("Dulse", "Princess")
_REGENCY = ("Alfred", "Duke"), ("Bastion", "Captain"), ("Curtain", "Reverend"), ("Diedre", "Lady")
_MODERN = (
    ("Aisha", "Sorority sister"),
    ("Baby Girl", "Gangster"),
    ("Conrad", "Shop clerk"),
    ("Dulse", "College boy"),
)
CASTS: dict[str, tuple[str, tuple[Part, ...]]] = {
    "classic": ("The original four", _MEN[:2] + _WOMEN[2:]),
    "swapped": ("Genders swapped", _WOMEN[:2] + _MEN[2:]),
    "three-men": ("Three men and a princess", _MEN[:3] + _WOMEN[3:]),
    "three-women": ("Three women and a prince", _WOMEN[:3] + _MEN[3:]),
    "men": ("Four men", _MEN),
    "women": ("Four women", _WOMEN),
    "regency": ("A Regency romance", _REGENCY),
    "modern": ("The present day", _MODERN),
}

CAST = Pick(
    "cast",
    "The cast",
    tuple(
        Option(key, label, ", ".join(name for name, _ in parts))
        for key, (label, parts) in CASTS.items()
    ),
    "classic",
    note="Four players take the four characters in this order.",
)
OWN_CAST = Rows(
    "own_cast",
    "Your own cast",
    (Text("name", "Name", longest=limits.NAME), Text("role", "Role", longest=limits.NAME)),
    4,
    4,
    (Answers({"name": "", "role": ""}),) * 4,
    ("In place of Arras", "In place of Baston", "In place of Calla", "In place of Dulse"),
    note="Whatever you leave blank comes from the chosen cast.",
)
SHARED = Pick(
    "shared",
    "With three or five players, who is shared?",
    tuple(Option(seat, seat.title()) for seat in SEATS),
    DULSE,
    note="A fifth player joins this character. Three players take the other three in order.",
)
SPARE = Pick(
    "spare",
    "With three players, who plays the shared character?",
    (
        Option("everyone", "All three"),
        Option("first", "The first player"),
        Option("second", "The second player"),
        Option("third", "The third player"),
    ),
    "everyone",
)


def parts(options: Answers) -> tuple[Part, ...]:
    """The chosen cast, with the group's own names and roles written over it."""
    chosen = CASTS[options.text("cast")][1]
    return tuple(
        (own.text("name") or name, own.text("role") or role)
        for (name, role), own in zip(chosen, options.rows("own_cast"), strict=True)
    )


def share_seats(players: tuple[str, ...], options: Answers) -> tuple[Seat, ...]:
    names = [name for name, _ in parts(options)]
    for name in names:
        if names.count(name) > 1:
            raise BadSetup(f"Two characters are called {name}. Give each a different name.")
    return tuple(map(Seat, SEATS, names, _holders(players, options)))


def _holders(players: tuple[str, ...], options: Answers) -> list[tuple[str, ...]]:
    holders: list[tuple[str, ...]] = [(player,) for player in players[:4]]
    shared = SEATS.index(options.text("shared"))
    match len(players):
        case 1:
            return holders * 4
        case 2:
            # This way round, each pair event has one character from each player.
            return holders + holders[::-1]
        case 3:
            spare = {"first": players[:1], "second": players[1:2], "third": players[2:]}
            holders.insert(shared, spare.get(options.text("spare"), players))
        case 5:
            holders[shared] += players[4:]
    return holders
