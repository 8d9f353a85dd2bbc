"""Which actions are good, from public facts alone, for the bots and the coach."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from inglenook.games.dance.odds import Evaluator, Node, Search, lead, reserve
from inglenook.games.dance.odds.matrix import Grid, solve
from inglenook.games.dance.state import ACTIONS, Position
from inglenook.games.dance.words import STANDING, TURN
from inglenook.lines import Line

Mix = dict[str, float]  # how often to take each legal action

SEARCH_BUDGET = 160  # positions a move; a time limit would make seeded games differ
_THIRD_TURN_COST = 26  # the most positions opened by a third turn after one pair of actions
_RIVAL_ERROR_RATE = 0.3  # how often `strong` expects a rival to act at random
_PARTNER_ERROR_RATE = 0.6  # the same for a partner, who cannot know its plan
_STALEMATE_TURNS = 20  # how far back to look for a stalemate
_LONGEST_HABIT = 6  # the longest cycle of actions that `strong` notices
_HABIT_EVIDENCE = 4  # actions that must repeat, so that random play seldom looks like a habit
_HABIT_CHANCE = 0.85  # that the rival keeps to the habit
_PLAN_TURNS = 4  # with the rival's actions known, that opens at most 156 positions
_DRAW_VALUE = -0.4  # below 0, so that `strong` plays to win


def _full_reserves(position: Position) -> float:
    """Both dancers' reserves, when fully rested."""
    return sum(
        reserve((d.earth, d.air, 0, 0), d.elements, position.rules) for d in position.dancers
    )


def impatience(log: Sequence[Line]) -> int:
    """How much the latest turns look like a stalemate, from 0 to 4."""
    standings = (line.facts[1:] for line in reversed(log) if line.tag == STANDING)
    latest = list(islice(standings, _STALEMATE_TURNS))
    return min(4, max(0, (len(latest) - len(set(latest))) // 2 - 1))


def habit(log: Sequence[Line], rival: int) -> tuple[str, ...]:
    """The next few actions of a rival who keeps repeating one cycle of them, or nothing."""
    actions = (str(line.facts[1 + rival]) for line in reversed(log) if line.tag == TURN)
    latest = list(islice(actions, 2 * _LONGEST_HABIT))
    for length in range(2, _LONGEST_HABIT + 1):
        proof = max(length, _HABIT_EVIDENCE)
        if len(latest) >= length + proof and latest[:proof] == latest[length : length + proof]:
            return tuple(latest[(-1 - ahead) % length] for ahead in range(_PLAN_TURNS))
    return ()


def _contest_evaluator(position: Position, urge: int) -> Evaluator:
    """The lead, less a little for a draw, a wide gap and a bout that is far from over.

    Two careful dancers can circle for ever, so an urge adds a reward for closing and trading blows.
    """
    rules, fresh, apart = position.rules, _full_reserves(position), position.distance
    now = sum(reserve(dancer.stats, dancer.elements, rules) for dancer in position.dancers)

    def evaluate(own: float, other: float, distance: int) -> float:
        if not (own and other):
            return 1.0 if own else -1.0 if other else _DRAW_VALUE
        if rules.flight and distance > rules.max_distance:
            return _DRAW_VALUE
        gap = distance * distance / 400 if distance < 7 else 0.05 + distance / 100
        worth = (own - other) / (own + other) - gap - 0.1 * (own + other) / fresh
        if urge:
            worth += urge * (0.15 * (now - own - other) / fresh + 0.01 * (apart - distance))
        return worth

    return evaluate


def _collaboration_evaluator(position: Position) -> Evaluator:
    """Scores the shared ending 1 and any other -1. Until then, low and even reserves are best."""
    rules, fresh = position.rules, _full_reserves(position)

    def evaluate(own: float, other: float, distance: int) -> float:
        if not (own and other):
            return -1.0 if own or other else 1.0
        if rules.flight and distance > rules.max_distance:
            return -1.0
        return 0.5 - (0.5 * (own + other) + 2 * abs(own - other)) / fresh - min(distance, 20) / 100

    return evaluate


def _best_mix(position: Position, dancer: int, scores: list[float]) -> Mix:
    """An even mix of the actions with the top score."""
    top = [score > max(scores) - 1e-9 for score in scores]
    return {act: best / sum(top) for act, best in zip(position.legal(dancer), top, strict=True)}


def easy_mix(position: Position, dancer: int, together: bool) -> Mix:
    """One turn ahead: the action that does best on average over the other's five replies."""
    search = Search(
        position, dancer, _collaboration_evaluator(position) if together else lead(position.rules)
    )
    return _best_mix(position, dancer, [sum(row) for row in search.next_payoffs(search.root)])


def _solve_with_errors(grid: Grid) -> tuple[float, list[float], list[float]]:
    """The equilibrium against a rival who now and then acts at random, which punishes slips."""
    shares = [_RIVAL_ERROR_RATE * sum(row) / len(row) for row in grid]
    pairs = zip(grid, shares, strict=True)
    return solve([[cell * (1 - _RIVAL_ERROR_RATE) + share for cell in row] for row, share in pairs])


def _value_with_errors(grid: Grid) -> float:
    return _solve_with_errors(grid)[0]


def _contest_mix(search: Search) -> list[float]:
    """Two turns ahead everywhere, then three behind the likeliest pairs while the budget lasts."""
    grid = search.payoffs(search.root, 2, _value_with_errors)
    following = enumerate(search.children(search.root))
    shallow = {(i, j): node for i, row in following for j, node in enumerate(row) if node}
    while True:
        _, own, other = _solve_with_errors(grid)
        odds = {
            (i, j): own[i] * (other[j] * (1 - _RIVAL_ERROR_RATE) + _RIVAL_ERROR_RATE / len(other))
            for i, j in shallow
        }
        likeliest = max(odds, key=odds.__getitem__, default=None)
        if (
            not likeliest
            or odds[likeliest] < 1e-9
            or search.opened + _THIRD_TURN_COST > SEARCH_BUDGET
        ):
            return own
        grid[likeliest[0]][likeliest[1]] = search.value(
            shallow.pop(likeliest), 2, _value_with_errors
        )


def _values_against_habit(search: Search, node: Node, expected: tuple[str, ...]) -> list[float]:
    """What each action is worth against a rival who will most likely take these actions.

    An equilibrium guards against replies that such a rival never makes, and so lets them stall.
    """
    reply = ACTIONS.index(expected[0])
    column = reply - (reply > node.other_last)  # the barred action has no column
    grid = search.next_payoffs(node)
    worths = [row[column] for row in grid]
    if expected[1:]:
        for n, nodes in enumerate(search.children(node)):
            if later := nodes[column]:
                worths[n] = max(_values_against_habit(search, later, expected[1:]))
    pairs = zip(worths, grid, strict=True)
    return [
        _HABIT_CHANCE * worth + (1 - _HABIT_CHANCE) * sum(row) / len(row) for worth, row in pairs
    ]


def _values_with_partner(grid: Grid) -> list[float]:
    """What each action is worth with a partner who only sometimes makes the best reply."""
    return [
        (1 - _PARTNER_ERROR_RATE) * max(row) + _PARTNER_ERROR_RATE * sum(row) / len(row)
        for row in grid
    ]


def _best_with_partner(grid: Grid) -> float:
    return max(_values_with_partner(grid))


@lru_cache(maxsize=32)  # a board's coach asks again at every render
def strong_mix(
    position: Position, dancer: int, together: bool, urge: int = 0, expected: tuple[str, ...] = ()
) -> Mix:
    """How `strong` mixes its actions, given its `impatience` and the rival's `habit`."""
    if together:
        search = Search(position, dancer, _collaboration_evaluator(position))
        return _best_mix(
            position,
            dancer,
            _values_with_partner(search.payoffs(search.root, 2, _best_with_partner)),
        )
    search = Search(position, dancer, _contest_evaluator(position, urge))
    if expected:
        return _best_mix(position, dancer, _values_against_habit(search, search.root, expected))
    return dict(zip(position.legal(dancer), _contest_mix(search), strict=True))
