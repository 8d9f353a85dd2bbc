"""Averages and their 95% confidence intervals."""

from collections.abc import Iterable, Sequence
from math import fsum, isclose, sqrt

_Z = 1.959964  # the normal quantile for a 95% interval
_SMALL_SAMPLE_T = (12.706, 4.303, 3.182, 2.776)  # for 1 to 4 degrees of freedom


def average(values: Sequence[float]) -> float:
    return fsum(values) / len(values) + 0.0  # adding zero turns -0.0 into 0.0


def scale(values: Iterable[float]) -> tuple[float, float]:
    """The least and the greatest value. If they are the same, 0 and 1 are counted too."""
    seen = set(values)
    if len(seen) < 2:
        seen |= {0.0, 1.0}
    return min(seen), max(seen)


def interval(
    values: Sequence[float], possible: tuple[float, float] | None = None
) -> tuple[float, float] | tuple[None, None]:
    """Student's 95% interval for the mean of independent values. One value has none.

    If all the values agree, Student's would have no width. This one then allows for as large a
    share of other values, at either end of what is `possible`, as could have gone unseen.
    """
    if (freedom := len(values) - 1) < 1:
        return None, None
    mean = average(values)
    if isclose(min(values), max(values), abs_tol=1e-12):
        least, most = possible or scale([mean])
        unseen = 1 - 0.025 ** (1 / len(values))  # Clopper and Pearson's bound
        return mean - unseen * (mean - least), mean + unseen * (most - mean)
    variance = fsum((value - mean) ** 2 for value in values) / freedom
    margin = t_quantile(freedom) * sqrt(variance / len(values))
    return mean - margin, mean + margin


def t_quantile(freedom: int) -> float:
    """Student's t for a two-sided 95% interval, with this many degrees of freedom."""
    if freedom <= len(_SMALL_SAMPLE_T):
        return _SMALL_SAMPLE_T[freedom - 1]
    # The Cornish-Fisher series, in powers of 1 / freedom.
    terms = _Z, 2.372272, 2.822499, 2.555850, 1.589534
    return fsum(term / freedom**power for power, term in enumerate(terms))
