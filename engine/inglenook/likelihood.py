"""A probability that says whether it was counted or sampled."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

_Z = 1.959964  # for 95%


class Exact(Fraction):
    """A counted probability. It is a Fraction in every way."""

    __slots__ = ()
    exact = True

    @property
    def interval(self) -> tuple[float, float]:
        return float(self), float(self)


@dataclass(frozen=True, repr=False)
class Estimate:
    """A sampled probability. `float()` gives its value."""

    hits: int
    trials: int
    exact = False

    def __float__(self) -> float:
        return self.hits / self.trials

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sound near 0 and 1."""
        share, pull = float(self), _Z**2 / self.trials
        centre = share + pull / 2
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4)
        return max(0.0, (centre - reach) / (1 + pull)), min(1.0, (centre + reach) / (1 + pull))

    def __repr__(self) -> str:
        low, high = self.interval
        return f"Estimate({float(self):.3f}, 95% in {low:.3f} to {high:.3f}, {self.trials} trials)"


def percent(chance: Fraction | Estimate) -> str:
    """For players: never rounds a possible thing to 0% or 100%."""
    share = float(chance)
    if isinstance(chance, Estimate):
        return f"about {min(0.99, max(0.01, share)):.0%}"
    if 0 < share < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < share < 1 else f"{share:.0%}"
