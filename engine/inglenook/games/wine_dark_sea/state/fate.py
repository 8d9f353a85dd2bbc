"""Fate: two tracks, each a point on a graph of time against distance."""

from __future__ import annotations

from typing import Literal, Protocol

from inglenook.basics.frozen import frozen

Track = Literal["mortality", "wanderlust"]
Axis = Literal["time", "distance"]
TRACKS: tuple[Track, ...] = ("mortality", "wanderlust")
AXES: tuple[Axis, ...] = ("time", "distance")
MARINER_CAP = 3
ODYSSEUS = "odysseus"

# Which axes are at zero: neither ("clear"), distance ("here"), time ("now") or both ("met").
Omen = Literal["clear", "here", "now", "met"]


@frozen
class Fate:
    """How many islands off one fate lies. An axis below zero counts as zero."""

    time: int
    distance: int

    def __str__(self) -> str:
        return f"{self.time},{self.distance}".replace("-", "−")

    def along(self, axis: Axis) -> int:
        return self.time if axis == "time" else self.distance

    @property
    def score(self) -> int:
        return self.time + self.distance

    @property
    def points(self) -> int:
        """What is left to spend: a debt on one axis does not empty the other."""
        return max(0, self.time) + max(0, self.distance)

    @property
    def omen(self) -> Omen:
        """Which axes are at zero. See `Omen`."""
        if self.time > 0:
            return "clear" if self.distance > 0 else "here"
        return "now" if self.distance > 0 else "met"

    def moved(self, time: int, distance: int) -> Fate:
        return Fate(self.time + time, self.distance + distance)

    def capped(self) -> Fate:
        """This position, held to a Mariner's limit."""
        return Fate(min(self.time, MARINER_CAP), min(self.distance, MARINER_CAP))


@frozen
class Points:
    """Points in a player's hand or bank."""

    mortality: int = 0
    wanderlust: int = 0

    @staticmethod
    def one(track: str) -> Points:
        return _ONE.get(track, NO_POINTS)

    def __add__(self, other: Points) -> Points:
        return Points(self.mortality + other.mortality, self.wanderlust + other.wanderlust)

    def __sub__(self, other: Points) -> Points:
        return Points(self.mortality - other.mortality, self.wanderlust - other.wanderlust)

    def __str__(self) -> str:
        held = [f"{self.of(track)} {track.title()}" for track in TRACKS if self.of(track)]
        return " and ".join(held) or "nothing"

    def of(self, track: Track) -> int:
        return self.mortality if track == "mortality" else self.wanderlust

    @property
    def total(self) -> int:
        return self.mortality + self.wanderlust


NO_POINTS = Points()
_ONE = {"mortality": Points(1, 0), "wanderlust": Points(0, 1)}


class Fated(Protocol):
    """What the Fate graph needs of a character."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def gone(self) -> str: ...
    def fate(self, track: Track) -> Fate: ...
    def trail(self, track: Track) -> tuple[Fate, ...]: ...
