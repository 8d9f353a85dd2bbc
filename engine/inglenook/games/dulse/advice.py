"""The gift of tokens that makes a happy end most likely."""

from collections.abc import Sequence
from functools import cache

from inglenook.games.dulse.content import HAPPY, receivers
from inglenook.games.dulse.view import View


def best_gifts(view: View, giver: str, cared_for: Sequence[str | None]) -> list[str]:
    """Who should get the first ideal, for the most happy ends among those cared for."""
    one, other = receivers(view.scenes[-1].event, giver)
    hopes = {
        first_to: sum(
            _happy_chance(held[0] + first, held[1] + second)
            for seat, first, second in ((first_to, 1, 0), (second_to, 0, 1))
            if seat in cared_for and (held := view.known_tokens(seat))
        )
        for first_to, second_to in ((one, other), (other, one))
    }
    return [seat for seat in hopes if hopes[seat] == max(hopes.values())]


@cache
def _happy_chance(first: int, second: int) -> float:
    """It is a number of 1,024ths, so a float holds it exactly."""
    from inglenook.games.dulse.odds import dulse_epilogues  # late: fractions are slow to import

    chances = dulse_epilogues(first, second)
    return float(sum(chances[band] for band in HAPPY))
