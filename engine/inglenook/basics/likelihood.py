"""Probabilities that record whether they are exact or estimated by sampling."""

from __future__ import annotations

from fractions import Fraction
from math import sqrt

from inglenook.messages import _, number

_Z = 1.959964  # for 95%


class Exact(Fraction):
    """An exact probability, which works as a Fraction."""

    __slots__ = ()
    exact = True

    @property
    def interval(self) -> tuple[float, float]:
        """The value twice, so that it can be used like an Estimate's interval."""
        return float(self), float(self)

    def __format__(self, spec: str) -> str:
        # A Fraction takes no ".1%" before Python 3.12.
        rounded = spec.endswith(tuple("eEfFgG%"))
        return format(float(self) if rounded else str(self), spec)


class Estimate(float):
    """A sampled probability, which works as the float `hits / trials`."""

    __slots__ = ("hits", "trials")
    hits: int
    trials: int
    exact = False

    def __new__(cls, hits: int, trials: int) -> Estimate:
        estimate = super().__new__(cls, hits / trials)
        estimate.hits, estimate.trials = hits, trials
        return estimate

    def __reduce__(self) -> tuple[type[Estimate], tuple[int, int]]:
        return Estimate, (self.hits, self.trials)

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
    """A percentage for players, which never rounds an uncertain result to 0% or 100%."""
    share = float(chance)
    if isinstance(chance, Estimate):
        return _("about {share:.0%}").format(share=min(0.99, max(0.01, share)))
    if 0 < share < 0.01:
        return _("under {share:.0%}").format(share=0.01)
    return _("over {share:.0%}").format(share=0.99) if 0.99 < share < 1 else number(share, ".0%")
