"""What cards are worth. The ace is 1 and the king 13."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from inglenook.cards import DECK, short
from inglenook.messages import joined, layout

RANKS = "A23456789TJQK"
SUITS = "hscd"
_VALUES = {card: RANKS.index(card[0]) + 1 for card in DECK}
_PLACES = {card: (-value, card) for card, value in _VALUES.items()}


def value(card: str) -> int:
    return _VALUES[card]


def total(cards: Iterable[str]) -> int:
    return sum(map(_VALUES.__getitem__, cards))


def high_first(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def by_suit(cards: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The suits held, each with its cards."""
    hand = high_first(cards)
    suits = {suit: tuple(card for card in hand if card[1] == suit) for suit in SUITS}
    return {suit: held for suit, held in suits.items() if held}


def best(cards: Iterable[str]) -> int:
    """The most that one suit of these cards adds up to."""
    sums = dict.fromkeys(SUITS, 0)
    for card in cards:
        sums[card[1]] += _VALUES[card]
    return max(sums.values())


def plays(hand: Iterable[str]) -> list[tuple[str, ...]]:
    """Every legal play from a hand, the smallest total first."""
    suits = by_suit(hand).values()
    found = (play for held in suits for n in range(len(held)) for play in combinations(held, n + 1))
    return sorted(found, key=total)


@lru_cache(maxsize=256)
def added(cards: tuple[str, ...]) -> str:
    """The cards and their sum, such as '4♣ + 5♣ = 9'. A lone number card needs no sum."""
    if len(cards) == 1 and cards[0][0] not in "AJQK":
        return short(cards[0])
    return layout("{cards} = {total}").format(
        cards=joined(" + ", map(short, cards)), total=total(cards)
    )
