"""Counting hands of every size by their best category, one rank at a time.

A tally is a polynomial packed into one integer: its n-th slot counts the ways with n cards, so
adding tallies and dealing one more card are an addition and a shift.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import product
from math import comb

from inglenook.poker.counting import (
    FIVE,
    FLUSH,
    FULL_HOUSE,
    HIGH,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
)

_SLOT = 56  # bits; no count reaches 2**52
_SUBSETS = tuple(product((0, 1), repeat=4))  # which suits hold a rank
_DEAD = -1
_ACE_HELD = 16

Groups = tuple[int, bool]  # the most cards of one rank, and whether another rank has a pair
Suits = tuple[int, ...]


def weaker(category: int, cards: int, jokers: int) -> int:
    """How many sets of this many plain cards stay below the category, with the jokers added."""
    if category <= FLUSH:
        tallies = _without_flush(jokers)
    elif category <= STRAIGHT_FLUSH:
        tallies = _without_straight_flush(jokers)
    else:
        tallies = _by_groups(jokers)
    total = sum(tally for found, tally in tallies.items() if found < category)
    return total >> _SLOT * cards & (1 << _SLOT) - 1


@cache
def _grown(groups: Groups, count: int) -> Groups:
    """The groups after adding `count` cards of a new rank."""
    most, paired = groups
    return (count, most >= 2) if count > most else (most, paired or count >= 2)


def _category(groups: Groups, jokers: int) -> int:
    most, paired = groups
    ladder = HIGH, HIGH, TWO_PAIR if paired else PAIR, FULL_HOUSE if paired else TRIPS, QUADS, FIVE
    return ladder[min(5, most + jokers)]


@cache
def _step(run: int, held: int, jokers: int) -> int:
    """Follow a would-be straight up one rank. `run` has a bit for each of the last four."""
    window = (run & 15) << 1 | held
    if run == _DEAD or window.bit_count() + jokers >= 5:
        return _DEAD
    # Cards behind more gaps than the jokers can fill will never count, so forget them.
    gaps = [place for place in range(4) if not window >> place & 1]
    reach = gaps[jokers] if len(gaps) > jokers else 4
    return run & _ACE_HELD | window & (1 << reach) - 1


def _survives_ace(run: int, jokers: int) -> bool:
    """Whether the run still makes no straight when the ace counts as high."""
    return _step(run, run // _ACE_HELD, jokers) != _DEAD


@cache
def _by_groups(jokers: int) -> dict[int, int]:
    """Tallies by category, ignoring straights and flushes."""
    states = {(0, False): 1}
    for _ in range(13):
        grown: dict[Groups, int] = defaultdict(int)
        for (groups, tally), count in product(states.items(), range(5)):
            grown[_grown(groups, count)] += comb(4, count) * tally << _SLOT * count
        states = grown
    tallies: dict[int, int] = defaultdict(int)
    for groups, tally in states.items():
        tallies[_category(groups, jokers)] += tally
    return tallies


def _broken_runs(jokers: int) -> Counter[int]:
    """By size, how many sets of ranks hold no straight."""
    states = Counter({(0, 0): 1, (_ACE_HELD | 1, 1): 1})
    for _ in range(12):
        grown: Counter[tuple[int, int]] = Counter()
        for ((run, size), ways), held in product(states.items(), (0, 1)):
            grown[_step(run, held, jokers), size + held] += ways
        states = grown
    sizes: Counter[int] = Counter()
    for (run, size), ways in states.items():
        sizes[size] += ways * _survives_ace(run, jokers)
    return sizes


@cache
def _without_flush(jokers: int) -> dict[int, int]:
    """Suits depend only on how many ranks are held, and straights only on which."""
    broken = _broken_runs(jokers)
    tallies: dict[int, int] = defaultdict(int)
    states: dict[tuple[Suits, Groups], int] = {((0, 0, 0, 0), (0, False)): 1}
    for ranks in range(14):
        grown: dict[tuple[Suits, Groups], int] = defaultdict(int)
        for (suits, groups), tally in states.items():
            if (category := _category(groups, jokers)) > TRIPS:
                continue
            tallies[category] += tally * broken[ranks]
            tallies[STRAIGHT] += tally * (comb(13, ranks) - broken[ranks])
            for held in _SUBSETS[1:]:
                lengths = tuple(sorted(map(sum, zip(suits, held, strict=True))))
                if lengths[-1] + jokers < 5:
                    grown[lengths, _grown(groups, sum(held))] += tally << _SLOT * sum(held)
        states = grown
    return tallies


@cache
def _without_straight_flush(jokers: int) -> dict[int, int]:
    """Hands that are weaker still are tallied by their groups alone."""

    @cache
    def onward(runs: Suits) -> list[tuple[tuple[Suits, int], int]]:
        steps = [(_step(run, 0, jokers), _step(run, 1, jokers)) for run in runs]
        chosen = zip(product(*steps), map(sum, _SUBSETS), strict=True)
        alive = ((tuple(sorted(after)), count) for after, count in chosen if _DEAD not in after)
        return list(Counter(alive).items())

    def settled(groups: Groups, count: int) -> Groups:
        most, paired = _grown(groups, count)
        return most, paired and most + jokers < 4

    states = {
        ((0,) * (4 - aces) + (_ACE_HELD | 1,) * aces, (aces, False)): comb(4, aces) << _SLOT * aces
        for aces in range(5 - jokers)
    }
    for _ in range(12):
        grown: dict[tuple[Suits, Groups], int] = defaultdict(int)
        for (runs, groups), tally in states.items():
            dealt = [(settled(groups, n), tally << _SLOT * n) for n in range(5 - jokers)]
            for (after, count), ways in onward(runs):
                if count + jokers < 5:
                    grown[after, dealt[count][0]] += ways * dealt[count][1]
        states = grown
    tallies: dict[int, int] = defaultdict(int)
    for (runs, groups), tally in states.items():
        if all(_survives_ace(run, jokers) for run in runs):
            tallies[_category(groups, jokers)] += tally
    return tallies
