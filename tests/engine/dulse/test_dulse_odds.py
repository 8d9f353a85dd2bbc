from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

import inglenook
from inglenook.games.dulse.content import BANDS, band_of
from inglenook.odds import dulse_epilogues, dulse_reachable


@pytest.mark.parametrize("lean", [Fraction(1, 2), Fraction(7, 10)])
def test_odds_match_enumeration_from_every_holding(lean):
    for held in range(11):
        runs = Counter()
        for gifts in product((0, 1), repeat=10 - held):
            runs[sum(gifts)] += prod(lean if gift else 1 - lean for gift in gifts)
        for first in range(held + 1):
            counted = dict.fromkeys(BANDS, 0)
            for more, chance in runs.items():
                counted[band_of(first + more)] += chance
            assert dulse_epilogues(first, held - first, float(lean)) == counted
            assert dulse_reachable(first, held - first) == tuple(b for b in BANDS if counted[b])


def test_random_gifts_seldom_end_well():
    odds = dulse_epilogues()
    pairs = [("8-9", "1-2"), ("6-7", "3-4"), ("5",), ("10", "0")]
    shares = [round(float(sum(odds[band] for band in pair)), 3) for pair in pairs]
    assert shares == [0.107, 0.645, 0.246, 0.002]
    assert odds["5"].exact


@pytest.mark.parametrize("given", [(6, 5), (-1, 0), (1.5, 0), (True, 0), (0, 0, 2), (0, 0, "1")])
def test_impossible_holdings_are_refused(given):
    with pytest.raises(ValueError, match=", not "):
        dulse_epilogues(*given)


def test_generous_bots_bring_more_happy_ends_than_random_ones():
    def happy(level):
        tables = [inglenook.selfplay("dulse", seed, level=level) for seed in range(8)]
        return sum(table.game.outcome(table.frame().view)["happy"] for table in tables)

    assert happy("strong") > 3 * happy("random")
