"""The lab's look ahead in NumPy gives the engine's numbers."""

from random import Random

import numpy as np
import pytest

from inglenook.games.dance import ACTIONS, Dancer, Position, Rules, payoff_matrix
from inglenook.games.dance.odds.matrix import solve
from inglenook.games.dance.state import LEANS
from inglenook_apps.boards.dance.lab_payoffs import game_values, quick_payoff_matrix


def any_dancer(rng):
    earth, air, fire, water = (rng.randint(low, 9) for low in (1, 0, 0, 1))
    stats = (rng.randint(*bounds) for bounds in ((0, earth), (0, air), (0, fire), (-water, water)))
    return Dancer(*stats, earth, air, fire, water)


def any_position(rng):
    rules = Rules(
        *(rng.randint(0, 4) for _ in range(3)),
        rng.random() < 0.5,
        rng.choice(list(LEANS)),
        *(rng.random() < 0.5 for _ in range(4)),
        max_distance=rng.randint(2, 8),
        touch_reach=rng.randint(0, 2),
    )
    last = tuple(rng.choices(["", *ACTIONS], k=2))
    return Position((any_dancer(rng), any_dancer(rng)), rng.randint(0, 7), last, rules)


@pytest.mark.parametrize(("turns", "count"), [(1, 200), (2, 40), (3, 12)])
def test_the_payoffs_are_the_engines_under_any_rules(turns, count):
    rng = Random(turns)
    for position in [Position(distance=1), *(any_position(rng) for _ in range(count))]:
        quick, plain = quick_payoff_matrix(position, turns), payoff_matrix(position, 0, turns)
        assert (quick.rows, quick.columns) == (plain.rows, plain.columns)
        assert np.array(quick.values) == pytest.approx(np.array(plain.values), abs=1e-9)


@pytest.mark.parametrize("steps", [1, 2, 1000])
def test_games_are_solved_together_even_when_full_of_ties(steps):
    grids = np.random.default_rng(0).integers(-steps, steps + 1, (5, 6, 500)) / steps
    expected = [solve(grids[..., game].tolist())[0] for game in range(500)]
    assert game_values(grids).tolist() == pytest.approx(expected, abs=1e-9)
