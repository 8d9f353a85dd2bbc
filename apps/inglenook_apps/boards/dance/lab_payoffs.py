"""DANCE's payoff matrix in NumPy, quick enough to follow the lab's sliders.

Three turns ahead there are about 900 positions. The engine, which has no NumPy, solves them one by
one. Here each turn's positions are played and solved together, along the last axis of every array.
The changes in a turn come from the engine, but `footing`, `apply_limits`, `reserve` and `lead` are
written again for arrays. A test holds the two results equal.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from inglenook.games.dance import ACTIONS, Dancer, Matrix, Position, Rules
from inglenook.games.dance.odds import OUT_OF_REACH, distances_after, net_changes
from inglenook.games.dance.odds.matrix import solve
from inglenook.games.dance.rules.turn import Footing

Array: TypeAlias = "np.ndarray[Any, Any]"
_EPSILON = 1e-12
_MOST_PIVOTS = 8
_FEW_GAMES = 3  # the engine solves this many sooner than arrays do


class _Side(NamedTuple):
    """One dancer in many positions."""

    dancer: Dancer  # for the elements
    stats: Array  # by stat and position
    actions: Array  # the legal ones' indexes in ACTIONS, by choice and position


def quick_payoff_matrix(position: Position, turns: int) -> Matrix:
    """The same as `payoff_matrix(position, 0, turns)`, for a position that is known to be legal."""
    rows, columns = position.legal(0), position.legal(1)
    first, second = (
        _Side(dancer, np.array([dancer.stats]).T, np.array([list(map(ACTIONS.index, legal))]).T)
        for dancer, legal in zip(position.dancers, (rows, columns), strict=True)
    )
    grids = _payoffs(first, second, np.array([position.distance]), position.rules, turns)
    return Matrix(rows, columns, tuple(map(tuple, grids[..., 0].tolist())))


def _payoffs(first: _Side, second: _Side, distance: Array, rules: Rules, turns: int) -> Array:
    """The first dancer's payoffs, by their choice, the reply and the position."""
    size, nearest = len(ACTIONS), int(distance.min())
    one, two = first.actions[:, None], second.actions[None]
    pairs = one * size + two
    own, own_left = _play(first, second, distance, pairs, rules)
    other, other_left = _play(second, first, distance, two * size + one, rules)
    moves = [distances_after(each, rules) for each in range(nearest, int(distance.max()) + 1)]
    after = np.array(moves).take((distance - nearest) * size**2 + pairs)

    total = own_left + other_left
    grids: Array = (own_left - other_left) / (total + (total == 0))
    going_on = (own_left > 0) & (other_left > 0)
    if rules.flight:
        fled = going_on & (after > rules.max_distance)
        grids[fled], going_on[fled] = 0.0, False
    if turns > 1 and going_on.any():
        last, choices = pairs[going_on], np.arange(size - 1)[:, None]
        first = _Side(first.dancer, own[:, going_on], choices + (choices >= last // size))
        second = _Side(second.dancer, other[:, going_on], choices + (choices >= last % size))
        grids[going_on] = game_values(_payoffs(first, second, after[going_on], rules, turns - 1))
    return grids


def _play(
    side: _Side, rival: _Side, distance: Array, pairs: Array, rules: Rules
) -> tuple[Array, Array]:
    """One dancer's stats and reserve after these pairs of actions."""
    earth, air, fire, water = side.dancer.elements
    tables, starts = _change_tables(side, rival, distance, rules)
    stats = tables.take(starts + pairs, axis=1)
    stats += side.stats[:, None, None]

    will, calm, heat, balance = stats
    kept_heat, kept_balance = _within(heat, 0, fire), _within(balance, -water, water)
    lost = abs(heat - kept_heat) + abs(balance - kept_balance) - np.minimum(calm, 0)
    stats[0], stats[1] = np.minimum(will - lost, earth), _within(calm, 0, air)
    stats[2], stats[3] = kept_heat, kept_balance

    will, calm, heat, balance = stats
    room = 0.45 * calm + 0.4 * (fire - heat) + 0.3 * (water - abs(balance))
    return stats, np.where(will < rules.least_will, 0.0, will - (rules.least_will - 1) + room)


def _change_tables(side: _Side, rival: _Side, distance: Array, rules: Rules) -> tuple[Array, Array]:
    """The few different tables of `_changes` end to end, and where each position's starts."""
    (will, _, heat, balance), small = side.stats, rules.small
    tilt, rival_tilt = abs(balance) * rival.dancer.water, abs(rival.stats[3]) * side.dancer.water
    situations = np.array(
        [
            np.minimum(distance, rules.touch_reach + OUT_OF_REACH),
            heat < rival.stats[2],
            will < rival.stats[0],
            np.sign(rival_tilt - tilt),
            np.minimum(heat, small),
            _within(balance, -small, small),
        ]
    )
    keys = situations[0]
    for digit, base in zip(situations[1:], (2, 2, 3, small + 1, 2 * small + 1), strict=True):
        keys = keys * base + digit
    examples = dict(zip(keys.tolist(), range(len(keys)), strict=True))
    different = sorted(examples)
    tables = [
        _changes(tuple(each), side.dancer.air, rules)
        for each in situations.T[[examples[key] for key in different]].tolist()
    ]
    return np.concatenate(tables, axis=1), np.searchsorted(different, keys) * len(ACTIONS) ** 2


def _within(numbers: Array, low: int, high: int) -> Array:
    kept: Array = np.minimum(np.maximum(numbers, low), high)
    return kept


@lru_cache(maxsize=2048)
def _changes(situation: tuple[int, ...], air: int, rules: Rules) -> Array:
    """A dancer's net changes before the limits, by stat and pair of actions."""
    distance, cooler, weaker, poise, heat, balance = situation
    stance = Footing(bool(cooler), bool(weaker), poise)
    table = net_changes(distance, stance, heat, balance, air, rules)
    return np.array(table, dtype="int32").reshape(-1, 4).T.copy()


def game_values(grids: Array) -> Array:
    """The row player's value of each game, from payoffs of -1 to 1 by row, column and game."""
    values: Array = grids.min(axis=1).max(axis=0)
    games = (values < grids.max(axis=0).min(axis=0)).nonzero()[0]  # those with no saddle point

    # The simplex method, as in `solve`, with the payoffs moved into 1..3.
    height, width, _ = grids.shape
    tableau = np.zeros((height + 1, width + 1, len(games)))
    tableau[:-1, :-1], tableau[:-1, -1], tableau[-1, :-1] = grids.take(games, axis=2) + 2, 1, -1
    for _ in range(_MOST_PIVOTS):
        if len(games) <= _FEW_GAMES:
            break
        _pivot(tableau)
        values[games] = 1 / tableau[-1, -1] - 2
        unsolved = tableau[-1, :-1].min(axis=0) < -_EPSILON
        games, tableau = games[unsolved], tableau.compress(unsolved, axis=2)
    for game in games:  # pivots by the steepest gain could cycle, and the engine's cannot
        values[game] = solve(grids[..., game].tolist())[0]
    return values


def _pivot(tableau: Array) -> None:
    """Take one step of the simplex method in every game."""
    each = np.arange(tableau.shape[2])
    j = tableau[-1, :-1].argmin(axis=0)
    column = tableau[:, j, each]
    ratios = tableau[:-1, -1] / np.maximum(column[:-1], _EPSILON)
    i = np.where(column[:-1] > 1e-9, ratios, float("inf")).argmin(axis=0)
    pivot = column[i, each]
    lead = tableau[i, :, each].T / pivot
    lead[j, each], tableau[:, j, each] = 1 / pivot, 0
    tableau -= column[:, None] * lead
    tableau[i, :, each] = lead.T
