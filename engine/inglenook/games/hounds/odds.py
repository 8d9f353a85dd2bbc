"""Exact odds for Hounds of the Sea. Every card that is not named is taken as equally likely."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import comb, perm

from inglenook.basics.likelihood import Exact
from inglenook.basics.ranges import checked_int
from inglenook.cards import DECK, SUIT_NAMES
from inglenook.errors import brief as quoted
from inglenook.games.hounds.state import SLOTS, USUAL, Rules
from inglenook.games.hounds.state.values import SUITS, total, value
from inglenook.games.hounds.words import captions

Cards = str | Iterable[str]


def hounds_pass(rating: int, seen: Cards = (), *, hand_size: int = USUAL.hand_size) -> Exact:
    """A fresh hand meets the rating. `seen` cards cannot be dealt."""
    rating, size = checked_int(captions.RATING, rating, 1), _rules(hand_size=hand_size).hand_size
    pool = unseen(*_cards(seen))
    if len(pool) < size:
        raise ValueError(captions.NO_HAND_LEFT.format(size))
    return Exact(meets(rating, pool, size))


def hounds_cover(rating: int, seen: Cards = (), *, hand_size: int = USUAL.hand_size) -> Exact:
    """A fresh hand reaches double the rating."""
    return hounds_pass(2 * checked_int(captions.RATING, rating, 1), seen, hand_size=hand_size)


def hounds_betrayal(
    rating: int,
    suit: str = "c",
    hand: Cards | None = None,
    others: int = 3,
    seen: Cards = (),
    *,
    hand_size: int = USUAL.hand_size,
) -> Exact:
    """Calling for `suit` meets the rating, with `others` pirates giving from unseen hands.

    With no `hand`, the betrayer's own cards are unknown too.
    """
    return Exact(1 - _betrayal(rating, suit, hand, others, seen, 0, _rules(hand_size=hand_size))[0])


def hounds_betrayal_doom(
    rating: int,
    suit: str = "c",
    hand: Cards | None = None,
    others: int = 3,
    seen: Cards = (),
    marks: int = 0,
    *,
    hand_size: int = USUAL.hand_size,
    failure_marks: int = USUAL.failure_marks,
    betrayal_marks: int = USUAL.betrayal_marks,
) -> Exact:
    """That betrayal dooms a pirate with `marks`, by its own marks or by falling short."""
    rules = _rules(hand_size=hand_size, failure_marks=failure_marks, betrayal_marks=betrayal_marks)
    marks = checked_int(captions.MARKS, marks, 0)
    return Exact(_betrayal(rating, suit, hand, others, seen, marks, rules)[1])


def hounds_doom(*gains: int, marks: int = 0, seen: Cards = ()) -> Exact:
    """Doom has come after these gains of marks: (2, 2, 1) is two failures and a betrayal.

    Each card is drawn afresh from a deck that lacks only the `seen` cards.
    """
    marks = checked_int(captions.MARKS, marks, 0)
    pool, safe = unseen(*_cards(seen)), Fraction(1)
    if not pool:
        raise ValueError(captions.NO_CARD_LEFT)
    for gain in gains:
        marks += checked_int(captions.GAIN, gain, 1)
        safe *= Fraction(sum(value(card) > marks for card in pool), len(pool))
    return Exact(1 if marks > SLOTS else 1 - safe)


def unseen(*seen: str) -> tuple[str, ...]:
    gone = set(seen)
    return tuple(card for card in DECK if card not in gone)


def _cards(cards: Cards) -> tuple[str, ...]:
    named = tuple(cards.split() if isinstance(cards, str) else cards)
    for card in named:
        if card not in DECK:
            raise ValueError(captions.NOT_A_CARD.format(quoted(card)))
    return named


def _rules(**numbers: int) -> Rules:
    return Rules(
        **{name: checked_int(name, number, 1, SLOTS + 1) for name, number in numbers.items()}
    )


def meets(rating: int, pool: tuple[str, ...], draws: int, kept: tuple[str, ...] = ()) -> Fraction:
    """The chance that some suit reaches the rating, once so many cards join those kept."""
    short = [1] + [0] * draws  # by the cards drawn, the ways for every suit so far to fall short
    for suit in SUITS:
        need, ways = rating - total(card for card in kept if card[1] == suit), [0] * (draws + 1)
        for (size, pips), count in _hauls(pool, suit, draws).items():
            ways[size] += count * (pips < need)
        short = [sum(short[n - k] * ways[k] for k in range(n + 1)) for n in range(draws + 1)]
    return 1 - Fraction(short[draws], comb(len(pool), draws))


@lru_cache(maxsize=32)
def _hauls(pool: tuple[str, ...], suit: str, most: int) -> Counter[tuple[int, int]]:
    """The ways to draw up to `most` cards of one suit, by (cards, sum)."""
    suited = [value(card) for card in pool if card[1] == suit]
    return Counter((n, sum(haul)) for n in range(most + 1) for haul in combinations(suited, n))


def _betrayal(
    rating: int, suit: str, hand: Cards | None, others: int, seen: Cards, marks: int, rules: Rules
) -> tuple[Fraction, Fraction]:
    letter = {name: key for key, name in SUIT_NAMES.items()}.get(suit, suit)
    if letter not in SUIT_NAMES:
        raise ValueError(captions.NOT_A_SUIT.format(quoted(suit)))
    held = _cards(hand or ())
    if len(set(held)) < len(held):
        raise ValueError(captions.HELD_TWICE)
    pool = unseen(*held, *_cards(seen))
    hidden = rules.hand_size * (checked_int(captions.OTHERS, others, 0) + (hand is None))
    if hidden + 2 > len(pool):
        raise ValueError(captions.TOO_MANY_HANDS.format(others))
    need = checked_int(captions.RATING, rating, 1) - total(
        card for card in held if card[1] == letter
    )
    return gamble(pool, hidden, letter, need, marks, rules)


def gamble(
    pool: tuple[str, ...], hidden: int, suit: str, need: int, marks: int, rules: Rules
) -> tuple[Fraction, Fraction]:
    """The chances that a betrayal falls short, and that it ends in doom.

    `hidden` cards of the pool are in givers' hands, and their `suit` must add up to `need`. The
    locker's two cards come from the same pool, so the three events are counted together.
    """
    first = marks + rules.betrayal_marks
    second = first + rules.failure_marks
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
