"""Exact odds for Hounds of the Sea. Every card that is not named is taken as equally likely."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import comb, perm

from inglenook.cards import DECK, SUIT_NAMES
from inglenook.errors import shown as quoted
from inglenook.errors import whole
from inglenook.games.hounds.state import BETRAYAL_MARKS, FAILURE_MARKS, HAND, SLOTS
from inglenook.games.hounds.values import best, total, value
from inglenook.likelihood import Exact

Cards = str | Iterable[str]


def hounds_pass(rating: int, seen: Cards = ()) -> Exact:
    """A fresh hand of three meets the rating. `seen` cards cannot be dealt."""
    rating = _whole("A rating", rating, 1)
    pool = unseen(*_cards(seen))
    if len(pool) < HAND:
        raise ValueError("Too few cards are left to deal a hand of three.")
    hands = sum(count for reach, count in _reaches(pool).items() if reach >= rating)
    return Exact(hands, comb(len(pool), HAND))


def hounds_cover(rating: int, seen: Cards = ()) -> Exact:
    """A fresh hand of three reaches double the rating."""
    return hounds_pass(2 * _whole("A rating", rating, 1), seen)


def hounds_betrayal(
    rating: int, suit: str = "c", hand: Cards | None = None, others: int = 3, seen: Cards = ()
) -> Exact:
    """Calling for `suit` meets the rating, with `others` pirates giving from unseen hands.

    With no `hand`, the betrayer's own three cards are unknown too.
    """
    return Exact(1 - _betrayal(rating, suit, hand, others, seen, 0)[0])


def hounds_betrayal_doom(
    rating: int,
    suit: str = "c",
    hand: Cards | None = None,
    others: int = 3,
    seen: Cards = (),
    marks: int = 0,
) -> Exact:
    """That betrayal dooms a pirate with `marks`, by its own mark or by falling short."""
    return Exact(_betrayal(rating, suit, hand, others, seen, _whole("Marks", marks, 0))[1])


def hounds_doom(*gains: int, marks: int = 0, seen: Cards = ()) -> Exact:
    """Doom has come after these gains of marks: (2, 2, 1) is two failures and a betrayal.

    Each card is drawn afresh from a deck that lacks only the `seen` cards.
    """
    marks = _whole("Marks", marks, 0)
    pool, safe = unseen(*_cards(seen)), Fraction(1)
    if not pool:
        raise ValueError("No card is left to draw.")
    for gain in gains:
        marks += _whole("A gain of marks", gain, 1)
        safe *= Fraction(sum(value(card) > marks for card in pool), len(pool))
    return Exact(1 if marks > SLOTS else 1 - safe)


def unseen(*seen: str) -> tuple[str, ...]:
    gone = set(seen)
    return tuple(card for card in DECK if card not in gone)


def _whole(what: str, number: int, least: int) -> int:
    if whole(number) is None or number < least:
        raise ValueError(f"{what} must be a whole number, {least} or more, not {quoted(number)}.")
    return int(number)


def _cards(cards: Cards) -> tuple[str, ...]:
    named = tuple(cards.split() if isinstance(cards, str) else cards)
    for card in named:
        if card not in DECK:
            raise ValueError(f"{quoted(card)} is not a card: write rank then suit, as in As or Td.")
    return named


@lru_cache(maxsize=8)
def _reaches(pool: tuple[str, ...]) -> Counter[int]:
    return Counter(map(best, combinations(pool, HAND)))


def _betrayal(
    rating: int, suit: str, hand: Cards | None, others: int, seen: Cards, marks: int
) -> tuple[Fraction, Fraction]:
    letter = {name: key for key, name in SUIT_NAMES.items()}.get(suit, suit)
    if letter not in SUIT_NAMES:
        raise ValueError(f"A suit is s, h, d or c, not {quoted(suit)}.")
    held = _cards(hand or ())
    if len(set(held)) < len(held):
        raise ValueError("A hand cannot hold the same card twice.")
    pool = unseen(*held, *_cards(seen))
    hidden = HAND * (_whole("The number of other pirates", others, 0) + (hand is None))
    if hidden + 2 > len(pool):
        raise ValueError(f"Too few cards are left for {others} other pirates and the locker.")
    need = _whole("A rating", rating, 1) - total(card for card in held if card[1] == letter)
    return gamble(pool, hidden, letter, need, marks)


def gamble(
    pool: tuple[str, ...], hidden: int, suit: str, need: int, marks: int
) -> tuple[Fraction, Fraction]:
    """The chances that a betrayal falls short, and that it ends in doom.

    `hidden` cards of the pool are in givers' hands, and their `suit` must add up to `need`. The
    locker's two cards come from the same pool, so the three events are counted together.
    """
    first, second = marks + BETRAYAL_MARKS, marks + BETRAYAL_MARKS + FAILURE_MARKS
    suited = [value(card) for card in pool if card[1] == suit]
    plain = [value(card) for card in pool if card[1] != suit]
    # The hauls that fall short, by (cards, sum, cards above first, cards above second).
    hauls: Counter[tuple[int, int, int, int]] = Counter({(0, 0, 0, 0): 1} if need > 0 else {})
    for pips in suited:
        for (size, so_far, a, b), ways in list(hauls.items()):
            if size < hidden and so_far + pips < need:
                hauls[size + 1, so_far + pips, a + (pips > first), b + (pips > second)] += ways
    suited_a, suited_b = (sum(pips > bar for pips in suited) for bar in (first, second))
    plain_a, plain_b = (sum(pips > bar for pips in plain) for bar in (first, second))
    short = short_safe_once = short_safe_twice = 0
    for (size, _, a, b), ways in hauls.items():
        # Ways to fill the hands with other suits, once the locker has taken 0, 1 or 2 of those.
        fill = [ways * comb(max(0, len(plain) - taken), hidden - size) for taken in range(3)]
        left_a, left_b = suited_a - a, suited_b - b
        short += fill[0]
        short_safe_once += left_a * fill[0] + plain_a * fill[1]
        short_safe_twice += (
            left_b * (left_a - 1) * fill[0]
            + (left_b * plain_a + plain_b * left_a) * fill[1]
            + plain_b * (plain_a - 1) * fill[2]
        )

    def share(ways: int, draws: int) -> Fraction:
        deals = perm(len(pool), draws) * comb(max(0, len(pool) - draws), hidden)
        return Fraction(ways, deals or 1)

    safe_once = Fraction(suited_a + plain_a, len(pool) or 1)
    return share(short, 0), 1 - safe_once + share(short_safe_once, 1) - share(short_safe_twice, 2)
