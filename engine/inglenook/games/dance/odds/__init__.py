"""Looking ahead from a position: what can follow it, and how good each outcome is.

A search plays thousands of turns, so it works on plain tuples and caches its results. It calls
the same functions as `rules.turn.play_turn`.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from inglenook.basics.ranges import checked_int
from inglenook.games.dance.odds.matrix import Grid, Matrix, solve
from inglenook.games.dance.rules.checks import checked
from inglenook.games.dance.rules.turn import (
    Footing,
    apply_limits,
    changes,
    distance_after,
    fate,
    footing,
    totals,
)
from inglenook.games.dance.state import ACTIONS, Dancer, Position, Rules, Stats
from inglenook.games.dance.words import refusals

OUT_OF_REACH = 3  # this far past a Touch, the Distance no longer changes what an action does
_NO_ACTION = len(ACTIONS)  # the last action, before the first turn
_LEGAL = [[n for n in range(_NO_ACTION) if n != last] for last in range(_NO_ACTION + 1)]


class Node(NamedTuple):
    """A position as one dancer sees it. Actions are indexes into ACTIONS."""

    own: Stats
    other: Stats
    distance: int
    own_last: int
    other_last: int


# From the two dancers' reserves and the Distance, what a position is worth: -1 to 1.
Evaluator = Callable[[float, float, int], float]
_Outcomes = list[list[tuple[Stats, float]]]


def reserve(stats: Stats, elements: Stats, rules: Rules) -> float:
    """How much more a dancer can take, in points of Will: 0 once they are spent."""
    will, calm, heat, balance = stats
    if will < rules.least_will:
        return 0.0
    room = 0.45 * calm + 0.4 * (elements[2] - heat) + 0.3 * (elements[3] - abs(balance))
    return will - rules.least_will + 1 + room


def lead(rules: Rules) -> Evaluator:
    """Scores a win 1, a loss -1 and a draw 0, and any other position by the lead in reserves."""

    def evaluate(own: float, other: float, distance: int) -> float:
        if own and other and rules.flight and distance > rules.max_distance:
            return 0.0
        return (own - other) / (own + other or 1)

    return evaluate


@lru_cache(maxsize=2048)
def net_changes(
    distance: int, stance: Footing, heat: int, balance: int, air: int, rules: Rules
) -> list[list[Stats]]:
    """A dancer's net changes before the limits, by their action and then by the reply."""
    # With no Calm, a Breathe adds all of Air, and the limit then suits any dancer.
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
def distances_after(distance: int, rules: Rules) -> list[list[int]]:
    """The next Distance, by one dancer's action and then by the reply."""
    return [[distance_after(distance, own, other, rules) for other in ACTIONS] for own in ACTIONS]


@lru_cache(maxsize=64)
def _fates(distance: int, rules: Rules) -> list[list[tuple[str, str]]]:
    return [
        [
            (fate(own, other, distance, after, rules), fate(other, own, distance, after, rules))
            for other, after in zip(ACTIONS, row, strict=True)
        ]
        for own, row in zip(ACTIONS, distances_after(distance, rules), strict=True)
    ]


@lru_cache(maxsize=2)
def _outcome_cache(rules: Rules) -> Callable[[Stats, Stats, int, Footing], _Outcomes]:
    """A cached function that gives a dancer's stats and reserve after each pair of actions."""

    @lru_cache(maxsize=1024)  # more would lengthen the garbage collector's pauses
    def outcomes(stats: Stats, elements: Stats, distance: int, stance: Footing) -> _Outcomes:
        small = rules.small
        heat, balance = min(stats[2], small), max(-small, min(small, stats[3]))
        shifts = net_changes(distance, stance, heat, balance, elements[1], rules)
        settled = {}
        for shift in {shift for row in shifts for shift in row}:
            now = apply_limits(stats, shift, elements)
            settled[shift] = now, reserve(now, elements, rules)
        return [[settled[shift] for shift in row] for row in shifts]

    return outcomes


class Search:
    """One dancer's look ahead from one position. `opened` counts the positions looked at."""

    def __init__(self, position: Position, dancer: int, evaluate: Evaluator) -> None:
        own, other = position.dancers[dancer], position.dancers[1 - dancer]
        lasts = [ACTIONS.index(last) if last else _NO_ACTION for last in position.last]
        self.root = Node(
            own.stats, other.stats, position.distance, lasts[dancer], lasts[1 - dancer]
        )
        self.opened = 0
        self._rules, self._evaluate = position.rules, evaluate
        self._elements = own.elements, other.elements
        self._outcomes = _outcome_cache(position.rules)
        self._distances = cache(partial(distances_after, rules=position.rules))  # slow to hash
        self._far = position.rules.touch_reach + OUT_OF_REACH
        self._values: dict[tuple[Node, int], float] = {}

    def _outcomes_for(self, stats: Stats, other: Stats, side: int, distance: int) -> _Outcomes:
        """One dancer's stats and reserve, by their action and then by the reply."""
        elements = self._elements[side]
        stance = footing(stats, other, elements[3], self._elements[1 - side][3])
        return self._outcomes(stats, elements, min(distance, self._far), stance)

    def _expand(self, node: Node) -> tuple[_Outcomes, _Outcomes, list[list[int]]]:
        return (
            self._outcomes_for(node.own, node.other, 0, node.distance),
            self._outcomes_for(node.other, node.own, 1, node.distance),
            self._distances(node.distance),
        )

    def next_payoffs(self, node: Node) -> list[list[float]]:
        """The worth of each pair of legal actions, one turn ahead."""
        self.opened += 1
        own, other, distances = self._expand(node)
        evaluate, replies = self._evaluate, _LEGAL[node.other_last]
        return [
            [evaluate(own[a][b][1], other[b][a][1], distances[a][b]) for b in replies]
            for a in _LEGAL[node.own_last]
        ]

    def children(self, node: Node) -> list[list[Node | None]]:
        """The position after each pair of legal actions, or None where the dance ends."""
        own, other, distances = self._expand(node)
        edge = self._rules.max_distance if self._rules.flight else node.distance + 2
        return [
            [
                Node(own[a][b][0], other[b][a][0], distances[a][b], a, b)
                if own[a][b][1] and other[b][a][1] and distances[a][b] <= edge
                else None
                for b in _LEGAL[node.other_last]
            ]
            for a in _LEGAL[node.own_last]
        ]

    def payoffs(self, node: Node, turns: int, worth: Callable[[Grid], float]) -> list[list[float]]:
        """The payoff matrix several turns ahead. `worth` gives a later turn's matrix one value."""
        grid = self.next_payoffs(node)
        if turns > 1:
            for row, nodes in zip(grid, self.children(node), strict=True):
                for column, later in enumerate(nodes):
                    if later:
                        row[column] = self.value(later, turns - 1, worth)
        return grid

    def value(self, node: Node, turns: int, worth: Callable[[Grid], float]) -> float:
        """What a position is worth, looking this many turns ahead."""
        if (node, turns) not in self._values:
            self._values[node, turns] = worth(self.payoffs(node, turns, worth))
        return self._values[node, turns]


def game_value(grid: Grid) -> float:
    return solve(grid)[0]


def payoff_matrix(position: Position, dancer: int = 0, turns: int = 1) -> Matrix:
    """A position as a contest, with this dancer's actions as rows. A view is a position too.

    A payoff is 1 for a win, -1 for a loss and 0 for a draw. Otherwise it is the dancer's lead
    after `turns` turns, the later ones played at equilibrium.
    """
    if dancer not in (0, 1):
        raise ValueError(refusals.WHICH_DANCER.format(dancer))
    turns = checked_int("turns", turns, 1, 4)
    position, dancer = checked(position), int(dancer)
    search = Search(position, dancer, lead(position.rules))
    values = search.payoffs(search.root, turns, game_value)
    return Matrix(position.legal(dancer), position.legal(1 - dancer), tuple(map(tuple, values)))
