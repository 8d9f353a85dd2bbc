"""How far an average of games can be trusted."""

from collections.abc import Sequence
from math import fsum, sqrt

_Z = 1.959964  # for 95%
_FEW = (12.706, 4.303, 3.182, 2.776)  # Student's t, from one degree of freedom


def average(values: Sequence[float]) -> float:
    return fsum(values) / len(values) + 0.0  # which is never minus zero


def interval(values: Sequence[float]) -> tuple[float, float] | tuple[None, None]:
    """Student's 95% interval for the mean of independent values. One value has none."""
    if (freedom := len(values) - 1) < 1:
        return None, None
    mean = average(values)
    variance = fsum((value - mean) ** 2 for value in values) / freedom
    reach = _student(freedom) * sqrt(variance / len(values))
    return mean - reach, mean + reach


def _student(freedom: int) -> float:
    if freedom <= len(_FEW):
        return _FEW[freedom - 1]
    # The Cornish-Fisher series, in powers of 1 / freedom.
    terms = _Z, 2.372272, 2.822499, 2.555850, 1.589534
    return fsum(term / freedom**power for power, term in enumerate(terms))
