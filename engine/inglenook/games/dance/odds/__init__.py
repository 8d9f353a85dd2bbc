"""Looking ahead from a position: what can follow it, and how good each outcome is.

A search plays thousands of turns, so it works on bare tuples and keeps what it has worked out.
Its rules are those of `rules.turn`, piece for piece.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from inglenook.basics.ranges import whole_in
from inglenook.games.dance.odds.matrix import Grid, Matrix, solve
from inglenook.games.dance.rules.checks import checked
from inglenook.games.dance.rules.turn import Footing, changes, fate, footing, moved, settle, totals
from inglenook.games.dance.state import ACTIONS, Dancer, Position, Rules, Stats
from inglenook.games.dance.words import refusals

_OUT_OF_REACH = 3  # this far past a Touch, the Distance no longer changes what an action does
_NONE = len(ACTIONS)  # in place of a last action
_LEGAL = [[n for n in range(_NONE) if n != last] for last in range(_NONE + 1)]


class Spot(NamedTuple):
    """A position as one dancer sees it. Actions are indexes into ACTIONS."""

    own: Stats
    other: Stats
    distance: int
    own_last: int
    other_last: int


# From the two dancers' reserves and the Distance, what a position is worth: -1 to 1.
Judge = Callable[[float, float, int], float]
_Outcomes = list[list[tuple[Stats, float]]]


def reserve(stats: Stats, elements: Stats, rules: Rules) -> float:
    """How much more a dancer can take, in points of Will: 0 once they are spent."""
    will, calm, heat, balance = stats
    if will < rules.least_will:
        return 0.0
    room = 0.45 * calm + 0.4 * (elements[2] - heat) + 0.3 * (elements[3] - abs(balance))
    return will - rules.least_will + 1 + room


def lead(rules: Rules) -> Judge:
    """1 for a win, -1 for a loss, 0 for a draw; until then, the lead over both reserves' sum."""

    def judge(own: float, other: float, distance: int) -> float:
        if own and other and rules.flight and distance > rules.max_distance:
            return 0.0
        return (own - other) / (own + other or 1)

    return judge


@lru_cache(maxsize=2048)
def _shifts(
    distance: int, stance: Footing, heat: int, balance: int, air: int, rules: Rules
) -> list[list[Stats]]:
    # With no Calm, a Breathe adds all of Air, which `settle` cuts down to size for anyone.
    dancer = Dancer(calm=0, heat=heat, balance=balance, air=air)
    return [
        [_shift(dancer, stance, fates, distance == 0, rules) for fates in row]
        for row in _fates(distance, rules)
    ]


@lru_cache(maxsize=4096)
def _shift(
    dancer: Dancer, stance: Footing, fates: tuple[str, str], touching: bool, rules: Rules
) -> Stats:
    return totals(list(changes(dancer, stance, fates, touching, rules)))


@lru_cache(maxsize=64)
def _distances(distance: int, rules: Rules) -> list[list[int]]:
    return [[moved(distance, own, other, rules) for other in ACTIONS] for own in ACTIONS]


@lru_cache(maxsize=64)
def _fates(distance: int, rules: Rules) -> list[list[tuple[str, str]]]:
    return [
        [
            (fate(own, other, distance, after, rules), fate(other, own, distance, after, rules))
            for other, after in zip(ACTIONS, row, strict=True)
        ]
        for own, row in zip(ACTIONS, _distances(distance, rules), strict=True)
    ]


@lru_cache(maxsize=2)
def _outcomes_under(rules: Rules) -> Callable[[Stats, Stats, int, Footing], _Outcomes]:
    """Kept from one search to the next, since neighbouring positions share most of them."""

    @lru_cache(maxsize=1024)  # more would lengthen the garbage collector's pauses
    def outcomes(stats: Stats, elements: Stats, distance: int, stance: Footing) -> _Outcomes:
        small = rules.small
        heat, balance = min(stats[2], small), max(-small, min(small, stats[3]))
        shifts = _shifts(distance, stance, heat, balance, elements[1], rules)
        settled = {}
        for shift in {shift for row in shifts for shift in row}:
            now = settle(stats, shift, elements)
            settled[shift] = now, reserve(now, elements, rules)
        return [[settled[shift] for shift in row] for row in shifts]

    return outcomes


class Search:
    """One dancer's look ahead from one position. `work` counts the positions it has opened."""

    def __init__(self, position: Position, dancer: int, judge: Judge) -> None:
        own, other = position.dancers[dancer], position.dancers[1 - dancer]
        lasts = [ACTIONS.index(last) if last else _NONE for last in position.last]
        self.root = Spot(
            own.stats, other.stats, position.distance, lasts[dancer], lasts[1 - dancer]
        )
        self.work = 0
        self._rules, self._judge = position.rules, judge
        self._elements = own.elements, other.elements
        self._outcomes = _outcomes_under(position.rules)
        self._distances = cache(partial(_distances, rules=position.rules))  # rules are slow to hash
        self._far = position.rules.touch_reach + _OUT_OF_REACH
        self._values: dict[tuple[Spot, int], float] = {}

    def _after(self, stats: Stats, other: Stats, side: int, distance: int) -> _Outcomes:
        """One dancer's stats and reserve, by their action and then by the reply."""
        elements = self._elements[side]
        stance = footing(stats, other, elements[3], self._elements[1 - side][3])
        return self._outcomes(stats, elements, min(distance, self._far), stance)

    def _open(self, spot: Spot) -> tuple[_Outcomes, _Outcomes, list[list[int]]]:
        return (
            self._after(spot.own, spot.other, 0, spot.distance),
            self._after(spot.other, spot.own, 1, spot.distance),
            self._distances(spot.distance),
        )

    def glance(self, spot: Spot) -> list[list[float]]:
        """The worth of each pair of legal actions, one turn ahead."""
        self.work += 1
        own, other, distances = self._open(spot)
        judge, replies = self._judge, _LEGAL[spot.other_last]
        return [
            [judge(own[a][b][1], other[b][a][1], distances[a][b]) for b in replies]
            for a in _LEGAL[spot.own_last]
        ]

    def following(self, spot: Spot) -> list[list[Spot | None]]:
        """The position after each pair of legal actions, or None where the dance ends."""
        own, other, distances = self._open(spot)
        edge = self._rules.max_distance if self._rules.flight else spot.distance + 2
        return [
            [
                Spot(own[a][b][0], other[b][a][0], distances[a][b], a, b)
                if own[a][b][1] and other[b][a][1] and distances[a][b] <= edge
                else None
                for b in _LEGAL[spot.other_last]
            ]
            for a in _LEGAL[spot.own_last]
        ]

    def payoffs(self, spot: Spot, turns: int, worth: Callable[[Grid], float]) -> list[list[float]]:
        """The same, several turns ahead. `worth` says what a later turn's matrix comes to."""
        grid = self.glance(spot)
        if turns > 1:
            for row, spots in zip(grid, self.following(spot), strict=True):
                for column, later in enumerate(spots):
                    if later:
                        row[column] = self.value(later, turns - 1, worth)
        return grid

    def value(self, spot: Spot, turns: int, worth: Callable[[Grid], float]) -> float:
        if (spot, turns) not in self._values:
            self._values[spot, turns] = worth(self.payoffs(spot, turns, worth))
        return self._values[spot, turns]


def game_value(grid: Grid) -> float:
    return solve(grid)[0]


def payoff_matrix(position: Position, dancer: int = 0, turns: int = 1) -> Matrix:
    """A position as a contest, with this dancer's actions as rows. A view is a position too.

    A payoff is 1 for a win, -1 for a loss and 0 for a draw. Otherwise it is the dancer's lead
    after `turns` turns, the later ones played at equilibrium.
    """
    if dancer not in (0, 1):
        raise ValueError(refusals.WHICH_DANCER.format(dancer))
    turns = whole_in("turns", turns, 1, 4)
    position, dancer = checked(position), int(dancer)
    search = Search(position, dancer, lead(position.rules))
    values = search.payoffs(search.root, turns, game_value)
    return Matrix(position.legal(dancer), position.legal(1 - dancer), tuple(map(tuple, values)))
