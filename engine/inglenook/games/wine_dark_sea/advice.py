"""What a roll is worth spending on, for the coach and the bots."""

from collections.abc import Sequence
from fractions import Fraction

from inglenook.games.wine_dark_sea.odds import chances
from inglenook.games.wine_dark_sea.state import Character
from inglenook.games.wine_dark_sea.state.conflict import Conflict

_RISK_TAKEN = 0.25  # a careful player buys dice while lasting harm is likelier than this
_MOST_BOUGHT = 2


def points_worth_spending(conflict: Conflict, base: int, who: str, edge: int) -> int:
    """The fewest points that make lasting harm unlikely enough for a careful player."""
    for points in range(_MOST_BOUGHT):
        odds = chances(conflict, base, who, edge, points)
        if sum(p for n, p in enumerate(odds) if conflict.victim(n) == who) <= _RISK_TAKEN:
            return points
    return _MOST_BOUGHT


def cost_of_saving(conflict: Conflict, who: Character, odds: Sequence[Fraction]) -> float:
    """The points that Fate will take on average, given the chance of each result."""
    left = who.fate(conflict.threatened).points
    saves = (conflict.save_from(degree, left) for degree in range(len(odds)))
    return float(sum(chance * save.cost for chance, save in zip(odds, saves, strict=True) if save))
