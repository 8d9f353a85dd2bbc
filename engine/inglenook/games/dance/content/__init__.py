"""What a dance may stand for."""

from typing import NamedTuple

from inglenook.games.dance.translatable import _


class Skin(NamedTuple):
    """A choice at set-up, and the voice that tells it in each mode."""

    label: str
    contest: str
    collaboration: str


SKINS = {
    "duel": Skin(_("A duel"), "duel", "sparring"),
    "argument": Skin(_("An argument"), "quarrel", "talk"),
    "courtship": Skin(_("A courtship"), "wits", "wooing"),
    "own": Skin(_("Your own words"), "own", "own"),
}
