"""A conflict, and what each of its results would mean."""

from typing import Literal

from inglenook.basics.frozen import frozen
from inglenook.games.wine_dark_sea.state import dice
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, Track

ISLAND = "island"  # the side of a conflict that the keeper plays
CONFLICT_RESULTS = ("fails", "partial", "succeeds", "full")
COMBAT_RESULTS = ("misses", "wounds", "cripples", "kills")
Stakes = Literal["passing", "death", "captivity", "combat"]


@frozen
class Side:
    """One side of a conflict."""

    who: str  # a character's id, or ISLAND
    name: str
    edge: int = 0  # dice from traits, or from the island's strength and the sea
    spent: int = 0
    ready: bool = False
    faces: tuple[int, ...] = ()
    stranger: str = ""  # the id of whoever stands for the island, if anyone does
    efforts: tuple[str, ...] = ()  # a sentence on what they called on, told with the result

    @property
    def bonus(self) -> int:
        return self.edge + dice.DICE_A_POINT * self.spent

    def pool(self, base: int) -> int:
        return dice.pool(base, self.edge, self.spent)


@frozen
class Save:
    """What Fate takes from Odysseus, and the result that it leaves him."""

    track: Track
    cost: int
    degree: int


@frozen
class Conflict:
    """One roll: what it is about, who is on each side, and how it came out."""

    what: str
    stakes: Stakes
    risks: tuple[Track, ...]  # the tracks that may be spent
    active: Side
    resisting: Side
    hit: int = dice.HIT
    degree: int | None = None  # 0 to 3, once it is known
    saved: int = 0  # the points that Fate took to save Odysseus

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.active, self.resisting

    @property
    def choosing(self) -> Side:
        """The side that picks its traits and points next."""
        return self.resisting if self.active.ready else self.active

    @property
    def results(self) -> tuple[str, ...]:
        return COMBAT_RESULTS if self.stakes == "combat" else CONFLICT_RESULTS

    @property
    def threatened(self) -> Track:
        """The track that pays if Odysseus must be saved."""
        return "wanderlust" if self.stakes == "captivity" else "mortality"

    def victim(self, degree: int) -> str | None:
        """Who suffers lasting harm from this result."""
        if self.stakes == "combat":
            return self.resisting.who if degree else None
        if self.stakes == "passing":
            return None
        return {0: self.active.who, 3: self.resisting.who}.get(degree)

    def save_from(self, degree: int, points: int) -> Save | None:
        """The save that this result forces on Odysseus, given his points on the track at risk."""
        if self.victim(degree) != ODYSSEUS or not points:
            return None
        track, cost = self.threatened, min(2, points)
        if self.stakes != "combat":
            return Save(track, cost, 2 if degree == 0 and cost == 2 else 1)
        if degree == 3:
            return Save(track, cost, degree - cost)
        return Save(track, 1, 1) if degree == 2 else None
