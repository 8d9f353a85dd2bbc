"""The house dice, counted exactly."""

from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb

from inglenook.basics.likelihood import Exact
from inglenook.basics.ranges import checked_int
from inglenook.games.wine_dark_sea.state import dice
from inglenook.games.wine_dark_sea.state.conflict import COMBAT_RESULTS, CONFLICT_RESULTS, Conflict

_MOST_DICE = 1000


@lru_cache(maxsize=256)
def degrees(active: int, resisting: int, hit: int = dice.HIT) -> tuple[Exact, ...]:
    """The chance of each result, from failure to full success, between two pools."""
    own, up_to = _rolls(active, hit), list(accumulate(_rolls(resisting, hit)))
    ahead = (
        sum(
            ways * up_to[min(hits - lead, resisting)]
            for hits, ways in enumerate(own)
            if hits >= lead
        )
        for lead in (1, 2, 3)
    )
    rolls = 6 ** (active + resisting)
    return tuple(Exact(more - fewer, rolls) for more, fewer in pairwise((rolls, *ahead, 0)))


def _rolls(pool: int, hit: int) -> list[int]:
    """The ways for these dice to show each number of hits."""
    return [comb(pool, n) * (7 - hit) ** n * (hit - 1) ** (pool - n) for n in range(pool + 1)]


def chances(conflict: Conflict, base: int, who: str, edge: int, points: int) -> tuple[Exact, ...]:
    """The chance of each result, against the other side's dice as far as they are known."""
    acts = conflict.active.who == who
    other = conflict.resisting if acts else conflict.active
    own, against = dice.pool(base, edge, points), other.pool(base)
    return degrees(own, against, conflict.hit) if acts else degrees(against, own, conflict.hit)


def wine_dark_sea_results(
    points: int = 0,
    *,
    edge: int = 0,
    against: int = dice.BASE_DICE,
    base: int = dice.BASE_DICE,
    resisting: bool = False,
    combat: bool = False,
    hit: int = dice.HIT,
) -> dict[str, Exact]:
    """The chance of each result, before any save, for a character who spends `points`.

    `edge` is their dice from traits, and `against` is the other side's whole pool. Results are
    named from the active side, also when the character is `resisting`.
    """
    given = (("points", points, 0), ("edge", edge, -_MOST_DICE), ("against", against, 1))
    for name, value, least in (*given, ("base", base, 1)):
        checked_int(name, value, least, _MOST_DICE)
    own, against = int(dice.pool(base, edge, points)), int(against)
    hit = checked_int("hit", hit, 2, 6)
    each = degrees(against, own, hit) if resisting else degrees(own, against, hit)
    return dict(zip(COMBAT_RESULTS if combat else CONFLICT_RESULTS, each, strict=True))


def wine_dark_sea_win(
    points: int = 0,
    *,
    edge: int = 0,
    against: int = dice.BASE_DICE,
    base: int = dice.BASE_DICE,
    resisting: bool = False,
    hit: int = dice.HIT,
) -> Exact:
    """The chance of at least a partial success or, when resisting, that the attempt fails."""
    results = wine_dark_sea_results(
        points, edge=edge, against=against, base=base, resisting=resisting, hit=hit
    )
    return results["fails"] if resisting else Exact(1 - results["fails"])
