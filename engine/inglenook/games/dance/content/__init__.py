"""What a dance may stand for."""

from typing import NamedTuple


class Skin(NamedTuple):
    """A choice at set-up, and the voice that tells it in each mode."""

    label: str
    contest: str
    collaboration: str


SKINS = {
    "duel": Skin("A duel", "duel", "sparring"),
    "argument": Skin("An argument", "quarrel", "talk"),
    "courtship": Skin("A courtship", "wits", "wooing"),
    "own": Skin("Your own words", "own", "own"),
}
