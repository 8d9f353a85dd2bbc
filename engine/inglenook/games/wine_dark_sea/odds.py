"""The house dice, counted exactly."""

from __future__ import annotations

from functools import lru_cache
from math import comb

from inglenook.errors import whole
from inglenook.games.wine_dark_sea import dice
from inglenook.games.wine_dark_sea.words import COMBAT_RESULTS, CONFLICT_RESULTS
from inglenook.likelihood import Exact

_MOST_DICE = 1000


@lru_cache(maxsize=256)
def degrees(active: int, resisting: int) -> tuple[Exact, ...]:
    """The chance of each result, from failure to full success, between two pools."""
    # A die hits half the time, so the active hits and the resisting misses are one binomial.
    ways, total = [0] * 4, active + resisting
    for good in range(total + 1):
        ways[dice.degree(good - resisting)] += comb(total, good)
    return tuple(Exact(count, 2**total) for count in ways)


def wine_dark_sea_results(
    points: int = 0,
    *,
    edge: int = 0,
    against: int = dice.BASE_DICE,
    base: int = dice.BASE_DICE,
    resisting: bool = False,
    combat: bool = False,
) -> dict[str, Exact]:
    """The chance of each result, before any save, for a character who spends `points`.

    `edge` is their dice from traits, and `against` is the other side's whole pool. Results are
    named from the active side, also when the character is `resisting`.
    """
    given = (("points", points, 0), ("edge", edge, -_MOST_DICE), ("against", against, 1))
    for name, value, least in (*given, ("base", base, 1)):
        if whole(value) is None or not least <= value <= _MOST_DICE:
            raise ValueError(f"{name} is a whole number from {least} to {_MOST_DICE}: {value!r}")
    own, against = int(dice.pool(base, edge, points)), int(against)
    chances = degrees(against, own) if resisting else degrees(own, against)
    return dict(zip(COMBAT_RESULTS if combat else CONFLICT_RESULTS, chances, strict=True))


def wine_dark_sea_win(
    points: int = 0,
    *,
    edge: int = 0,
    against: int = dice.BASE_DICE,
    base: int = dice.BASE_DICE,
    resisting: bool = False,
) -> Exact:
    """The chance of at least a partial success or, when resisting, that the attempt fails."""
    results = wine_dark_sea_results(
        points, edge=edge, against=against, base=base, resisting=resisting
    )
    return results["fails"] if resisting else Exact(1 - results["fails"])
