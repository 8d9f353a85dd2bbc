"""Which epilogues a character can still reach, and how likely each is."""

from fractions import Fraction
from math import comb

from inglenook.basics.likelihood import Exact
from inglenook.basics.ranges import checked_int
from inglenook.games.dulse.content import BANDS, TOKENS
from inglenook.games.dulse.words import refusals


def dulse_reachable(first: int = 0, second: int = 0) -> tuple[str, ...]:
    """The bands still open to a character who holds so many of each ideal."""
    left = _left(first, second)
    return tuple(
        band for band, counts in BANDS.items() if any(0 <= n - first <= left for n in counts)
    )


def dulse_epilogues(
    first: int = 0, second: int = 0, lean: Fraction | float = Fraction(1, 2)
) -> dict[str, Exact]:
    """The chance of each band, if each token to come is the first ideal with chance `lean`."""
    left = _left(first, second)
    if isinstance(lean, bool) or not isinstance(lean, Fraction | float | int) or not 0 <= lean <= 1:
        raise ValueError(refusals.NOT_LEAN.format(lean))
    # Through its digits, so that 0.7 is seven tenths and not the nearest binary fraction.
    hit, out_of = Fraction(str(lean)).as_integer_ratio()
    ways = {
        first + n: comb(left, n) * hit**n * (out_of - hit) ** (left - n) for n in range(left + 1)
    }
    return {
        band: Exact(sum(ways.get(n, 0) for n in counts), out_of**left)
        for band, counts in BANDS.items()
    }


def _left(first: int, second: int) -> int:
    first, second = checked_int("first", first, 0), checked_int("second", second, 0)
    if first + second > TOKENS:
        raise ValueError(refusals.TOO_MANY.format(TOKENS, first + second))
    return TOKENS - first - second
