"""Which actions are good, from public facts alone, for the bots and the coach."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from inglenook.games.dance.odds import Judge, Search, Spot, lead, reserve
from inglenook.games.dance.odds.matrix import Grid, solve
from inglenook.games.dance.state import ACTIONS, Position
from inglenook.games.dance.words import STANDING, TURN
from inglenook.lines import Line

Mix = dict[str, float]  # how often to take each legal action

BUDGET = 160  # positions that `strong` may open a move; with a clock, seeds would not repeat
_ONE_MORE_TURN = 26  # the most positions that a third turn behind one pair of actions can open
_SLIP = 0.3  # how often `strong` expects a rival to stray from the equilibrium
_STRAY = 0.6  # the same for a partner, who cannot know which good plan it has in mind
_MEMORY = 20  # turns, for noticing a stalemate
_ROUND = 6  # the longest round of actions that `strong` notices a rival repeating
_PROOF = 4  # repeated actions before it believes that, so that random play seldom fools it
_TRUST = 0.85  # that the rival keeps to the round
_PLAN = 4  # turns; with the rival's actions known, that opens at most 156 positions
_DRAW = -0.4  # to a dancer who has come to win


def _freshness(position: Position) -> float:
    """Both dancers' reserves, when fully rested."""
    return sum(
        reserve((d.earth, d.air, 0, 0), d.elements, position.rules) for d in position.dancers
    )


def impatience(log: Sequence[Line]) -> int:
    """From 0 to 4, as the latest turns keep coming back to the same numbers."""
    standings = (line.facts[1:] for line in reversed(log) if line.tag == STANDING)
    latest = list(islice(standings, _MEMORY))
    return min(4, max(0, (len(latest) - len(set(latest))) // 2 - 1))


def habit(log: Sequence[Line], rival: int) -> tuple[str, ...]:
    """The next few actions of a rival who keeps repeating one round of them, or nothing."""
    actions = (str(line.facts[1 + rival]) for line in reversed(log) if line.tag == TURN)
    latest = list(islice(actions, 2 * _ROUND))
    for length in range(2, _ROUND + 1):
        proof = max(length, _PROOF)
        if len(latest) >= length + proof and latest[:proof] == latest[length : length + proof]:
            return tuple(latest[(-1 - ahead) % length] for ahead in range(_PLAN))
    return ()


def _pressing(position: Position, urge: int) -> Judge:
    """The lead, less a little for a draw, a wide gap and a bout that is far from over.

    Two careful dancers can circle for ever, so an urge adds a reward for closing and trading blows.
    """
    rules, fresh, apart = position.rules, _freshness(position), position.distance
    now = sum(reserve(dancer.stats, dancer.elements, rules) for dancer in position.dancers)

    def judge(own: float, other: float, distance: int) -> float:
        if not (own and other):
            return 1.0 if own else -1.0 if other else _DRAW
        if rules.flight and distance > rules.max_distance:
            return _DRAW
        gap = distance * distance / 400 if distance < 7 else 0.05 + distance / 100
        worth = (own - other) / (own + other) - gap - 0.1 * (own + other) / fresh
        if urge:
            worth += urge * (0.15 * (now - own - other) / fresh + 0.01 * (apart - distance))
        return worth

    return judge


def _in_step(position: Position) -> Judge:
    """1 for the shared ending, -1 for any other; until then, low and level reserves are best."""
    rules, fresh = position.rules, _freshness(position)

    def judge(own: float, other: float, distance: int) -> float:
        if not (own and other):
            return -1.0 if own or other else 1.0
        if rules.flight and distance > rules.max_distance:
            return -1.0
        return 0.5 - (0.5 * (own + other) + 2 * abs(own - other)) / fresh - min(distance, 20) / 100

    return judge


def _best(position: Position, dancer: int, scores: list[float]) -> Mix:
    top = [score > max(scores) - 1e-9 for score in scores]
    return {act: best / sum(top) for act, best in zip(position.legal(dancer), top, strict=True)}


def easy_mix(position: Position, dancer: int, together: bool) -> Mix:
    """One turn ahead: the action that does best on average over the other's five replies."""
    search = Search(position, dancer, _in_step(position) if together else lead(position.rules))
    return _best(position, dancer, [sum(row) for row in search.glance(search.root)])


def _wary(grid: Grid) -> tuple[float, list[float], list[float]]:
    """The equilibrium against a rival who now and then acts at random, which punishes slips."""
    shares = [_SLIP * sum(row) / len(row) for row in grid]
    pairs = zip(grid, shares, strict=True)
    return solve([[cell * (1 - _SLIP) + share for cell in row] for row, share in pairs])


def _wary_value(grid: Grid) -> float:
    return _wary(grid)[0]


def _contest(search: Search) -> list[float]:
    """Two turns ahead everywhere, then three behind the likeliest pairs while the budget lasts."""
    grid = search.payoffs(search.root, 2, _wary_value)
    following = enumerate(search.following(search.root))
    shallow = {(i, j): spot for i, row in following for j, spot in enumerate(row) if spot}
    while True:
        _, own, other = _wary(grid)
        odds = {(i, j): own[i] * (other[j] * (1 - _SLIP) + _SLIP / len(other)) for i, j in shallow}
        likeliest = max(odds, key=odds.__getitem__, default=None)
        if not likeliest or odds[likeliest] < 1e-9 or search.work + _ONE_MORE_TURN > BUDGET:
            return own
        grid[likeliest[0]][likeliest[1]] = search.value(shallow.pop(likeliest), 2, _wary_value)


def _counters(search: Search, spot: Spot, expected: tuple[str, ...]) -> list[float]:
    """What each action is worth against a rival who will most likely take these actions.

    An equilibrium guards against replies that such a rival never makes, and so lets them stall.
    """
    reply = ACTIONS.index(expected[0])
    column = reply - (reply > spot.other_last)  # the barred action has no column
    grid = search.glance(spot)
    worths = [row[column] for row in grid]
    if expected[1:]:
        for n, spots in enumerate(search.following(spot)):
            if later := spots[column]:
                worths[n] = max(_counters(search, later, expected[1:]))
    pairs = zip(worths, grid, strict=True)
    return [_TRUST * worth + (1 - _TRUST) * sum(row) / len(row) for worth, row in pairs]


def _hopes(grid: Grid) -> list[float]:
    return [(1 - _STRAY) * max(row) + _STRAY * sum(row) / len(row) for row in grid]


def _hope(grid: Grid) -> float:
    return max(_hopes(grid))


@lru_cache(maxsize=32)  # a board's coach asks again at every render
def strong_mix(
    position: Position, dancer: int, together: bool, urge: int = 0, expected: tuple[str, ...] = ()
) -> Mix:
    if together:
        search = Search(position, dancer, _in_step(position))
        return _best(position, dancer, _hopes(search.payoffs(search.root, 2, _hope)))
    search = Search(position, dancer, _pressing(position, urge))
    if expected:
        return _best(position, dancer, _counters(search, search.root, expected))
    return dict(zip(position.legal(dancer), _contest(search), strict=True))
