"""The strength of the best five of any number of cards, found with a few bit masks.

A parsed card is one bit, at 16 × suit + value, where a two is 2 and an ace 14. A joker is 0.
A strength is six hex digits: the category, then the five values in the order they are compared.
"""

from __future__ import annotations

from collections.abc import Iterable

from inglenook.cards import RANKS, SUITS, read_cards
from inglenook.errors import as_int

CATEGORIES = (
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
    "five of a kind",
)
HIGH, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE = range(10)
ACE = 14
VALUES = {rank: value for value, rank in enumerate(RANKS, 2)}
_ALL_VALUES = 0x7FFC
_BITS = {r + s: 1 << 16 * n + VALUES[r] for n, s in enumerate(SUITS) for r in RANKS}


def read(cards: str | Iterable[str]) -> tuple[str, ...]:
    """Read a hand's cards. Raises ValueError for a bad card, or one that is there twice."""
    listed, seen = read_cards(cards), set()
    for card in listed:
        if (held := card.partition("=")[0]) in seen:
            raise ValueError(f"{held} is there twice: a card of a second deck is written {held}'")
        seen.add(held)
    return listed


def stands_for(card: str) -> str:
    """The rank and suit that a card plays as, or "" for a joker that is still wild."""
    return card.partition("=")[2] if card[0] == "X" else card[:2]


def bits(cards: Iterable[str]) -> list[int]:
    """`parse` without its checks, for cards that are known to be valid."""
    return [_BITS.get(card) or _BITS.get(stands_for(card), 0) for card in cards]


def parse(cards: str | Iterable[str]) -> list[int]:
    """Cards as `strength` takes them. Parse a deck once, then sample from it."""
    return bits(read(cards))


def strength(parsed: Iterable[int]) -> int:
    """The best five of these parsed cards as a number: the greater wins, and no cards make 0."""
    # `two` holds the values that are there at least twice, and so on.
    held = one = two = three = four = five = jokers = 0
    for card in parsed:
        if not card:
            jokers += 1
            continue
        try:
            value = 1 << (card.bit_length() - 1 & 15)
        except AttributeError:  # not a Python int, but perhaps NumPy's
            card = _as_int(card)
            value = 1 << (card.bit_length() - 1 & 15)
        held |= card
        if not one & value:
            one |= value
        elif not two & value:
            two |= value
        elif not three & value:
            three |= value
        elif not four & value:
            four |= value
        else:
            five |= value

    # With every joker added to it, a value needs that many fewer cards of its own.
    pairs, trips, quads, fives = two, three, four, five
    if jokers:
        pairs, trips, quads, fives = ((_ALL_VALUES,) * jokers + (one, two, three, four, five))[1:5]
    if fives:
        return FIVE << 20 | _top_value(fives) * 0x11111

    flush = run = 0
    for shift in (0, 16, 32, 48):
        suit = held >> shift & _ALL_VALUES
        if suit.bit_count() + jokers >= 5:
            run = max(run, _best_straight(suit, jokers))
            for _ in range(jokers):
                suit |= 1 << _top_value(_ALL_VALUES & ~suit | 1)
            flush = max(flush, _top_digits(suit, 5))
    if run:
        return STRAIGHT_FLUSH << 20 | run
    if quads:
        top = _top_value(quads)
        return QUADS << 20 | top * 0x11110 | _top_digits(one & ~(1 << top), 1)
    top = _top_value(trips)
    if trips and (others := two & ~(1 << top)):
        return FULL_HOUSE << 20 | top * 0x11100 | _top_value(others) * 0x11
    if flush:
        return FLUSH << 20 | flush
    if run := _best_straight(one, jokers):
        return STRAIGHT << 20 | run
    if trips:
        return TRIPS << 20 | top * 0x11100 | _top_digits(one & ~(1 << top), 2)
    if not pairs:
        return ACE << 16 if jokers else _top_digits(one, 5)
    top = _top_value(pairs)
    rest = one & ~(1 << top)
    if others := two & rest:
        low = _top_value(others)
        return TWO_PAIR << 20 | top * 0x11000 | low * 0x110 | _top_digits(rest & ~(1 << low), 1)
    return PAIR << 20 | top * 0x11000 | _top_digits(rest, 3)


def _as_int(card: object) -> int:
    if (number := as_int(card)) is None:
        raise ValueError("`strength` takes the numbers that `parse` returns") from None
    return number


def _top_value(values: int) -> int:
    """The highest card value in this bit mask."""
    return values.bit_length() - 1


def _top_digits(values: int, count: int) -> int:
    """The `count` highest values in a mask, as hex digits. A missing one is 0, the lowest."""
    digits = 0
    for _ in range(count):
        top = (values | 1).bit_length() - 1
        values &= ~(1 << top)
        digits = digits << 4 | top
    return digits


def _best_straight(values: int, jokers: int) -> int:
    """The hex digits of the highest straight in a mask, or 0. An ace also counts as low."""
    values |= values >> 13 & 2
    if jokers:
        lows = (low for low in range(10, 0, -1) if (values >> low & 31).bit_count() + jokers >= 5)
        low = next(lows, 0)
    else:
        low = _top_value(values & values >> 1 & values >> 2 & values >> 3 & values >> 4 | 1)
    return low and low * 0x11111 + 0x43210
