"""Ranks a hand: its best five cards, what each joker plays as, and which cards count."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from inglenook.cards import RANKS, SUITS, Hand
from inglenook.errors import brief, from_numpy
from inglenook.markup import h
from inglenook.messages import (
    _,
    capitalized,
    pgettext,
)
from inglenook.poker.counting import (
    ACE,
    CATEGORIES,
    FLUSH,
    STRAIGHT_FLUSH,
    VALUES,
    bits,
    read,
    stands_for,
    strength,
)

_COMBINATION_SIZES = (1, 2, 4, 3, 5, 5, 5, 4, 5, 5)  # by category
_VALUE_NAMES = (
    (pgettext("card value", "two"), pgettext("card value", "twos")),
    (pgettext("card value", "three"), pgettext("card value", "threes")),
    (pgettext("card value", "four"), pgettext("card value", "fours")),
    (pgettext("card value", "five"), pgettext("card value", "fives")),
    (pgettext("card value", "six"), pgettext("card value", "sixes")),
    (pgettext("card value", "seven"), pgettext("card value", "sevens")),
    (pgettext("card value", "eight"), pgettext("card value", "eights")),
    (pgettext("card value", "nine"), pgettext("card value", "nines")),
    (pgettext("card value", "ten"), pgettext("card value", "tens")),
    (pgettext("card value", "jack"), pgettext("card value", "jacks")),
    (pgettext("card value", "queen"), pgettext("card value", "queens")),
    (pgettext("card value", "king"), pgettext("card value", "kings")),
    (pgettext("card value", "ace"), pgettext("card value", "aces")),
)
RANK_NAMES = dict(zip(RANKS, _VALUE_NAMES, strict=True))  # each as (singular, plural)
_HAND_NAMES = (
    # Translators: A poker hand. {top} is a card value such as "king", and {tops} and {lows} are
    # plurals such as "kings".
    _("{top} high"),
    _("a pair of {tops}"),
    _("two pair, {tops} and {lows}"),
    _("three {tops}"),
    _("a straight, {top} high"),
    _("a flush, {top} high"),
    _("a full house, {tops} over {lows}"),
    _("four {tops}"),
    _("a straight flush, {top} high"),
    _("five {tops}"),
)
_CATEGORY_NAMES = (
    pgettext("poker", "high card"),
    pgettext("poker", "pair"),
    pgettext("poker", "two pair"),
    pgettext("poker", "three of a kind"),
    pgettext("poker", "straight"),
    pgettext("poker", "flush"),
    pgettext("poker", "full house"),
    pgettext("poker", "four of a kind"),
    pgettext("poker", "straight flush"),
    pgettext("poker", "five of a kind"),
)
CATEGORY_NAMES = dict(zip(CATEGORIES, _CATEGORY_NAMES, strict=True))  # for players to read


@dataclass(frozen=True, order=True, repr=False)
class Rank:
    """A hand of one to five cards. Hands compare by strength alone: suits break no ties."""

    strength: int
    cards: tuple[str, ...] = field(compare=False)  # the combination first, then the kickers
    plays_as: tuple[str, ...] = field(compare=False)  # the same, with each joker as its card

    @property
    def category(self) -> str:
        return CATEGORIES[self.strength >> 20]

    @property
    def name(self) -> str:
        """Such as "two pair, nines and sevens"."""
        (top, tops), lows = RANK_NAMES[self.plays_as[0][0]], RANK_NAMES[self.plays_as[:4][-1][0]][1]
        return _HAND_NAMES[self.strength >> 20].format(top=top, tops=tops, lows=lows)

    @property
    def combination(self) -> tuple[str, ...]:
        return self.cards[: _COMBINATION_SIZES[self.strength >> 20]]

    def kicker(self, beaten: Rank | None) -> str | None:
        """The kicker by which this hand beats that one, if it came down to a kicker."""
        if beaten is None or self <= beaten:
            return None
        # The first hex digit that differs: 4 is the first card's, and 5 the category's.
        place = 4 - ((self.strength ^ beaten.strength).bit_length() - 1) // 4
        return self.cards[place] if place >= len(self.combination) else None

    def counting(self, beaten: Rank | None = None) -> tuple[str, ...]:
        """The cards that count for Harm: the combination, and the kicker that beat that hand."""
        kicker = self.kicker(beaten)
        return (*self.combination, kicker) if kicker else self.combination

    def suits(self, beaten: Rank | None = None) -> str:
        """The suits of those cards, such as "shd". A joker has the suit that it plays as."""
        found = {self.plays_as[self.cards.index(card)][1] for card in self.counting(beaten)}
        return "".join(suit for suit in SUITS if suit in found)

    def __str__(self) -> str:
        """The cards with each joker declared, as `rank` reads them."""
        pairs = zip(self.cards, self.plays_as, strict=True)
        return " ".join([f"{card}={face}" if card[0] == "X" else card for card, face in pairs])

    def __repr__(self) -> str:
        return f"<Rank: {self.name} ({self})>"

    def _repr_html_(self) -> str:
        return h("div", Hand(self.cards)._repr_html_(), h("p", capitalized(self.name)))


def rank(cards: str | Iterable[str]) -> Rank:
    """One to five cards, such as "As Kh X1". A joker is its best card unless declared: X1=Qd."""
    hand = read(cards)
    if not 1 <= len(hand) <= 5:
        advice = ": `best` takes more" if hand else ""
        raise ValueError(f"a hand is one to five cards, not {len(hand)}{advice}")
    return _best(hand)


def best(cards: str | Iterable[str], keep: str | None = None) -> Rank:
    """The best five of any number of cards, or the best five that include the card `keep`."""
    hand = read(cards)
    if not hand:
        raise ValueError("a hand needs at least one card")
    if keep is None:
        return _best(hand)
    keep = from_numpy(keep)
    if keep not in hand:
        raise ValueError(f"{brief(keep)} is not among the cards")
    if len(hand) <= 5:
        return _best(hand)
    if not stands_for(keep):
        # A wild card is as good as any that it replaces.
        five = _best(hand).cards
        chosen = [card for card in hand if card.partition("=")[0] in five and card != keep]
        return _best([*chosen[:4], keep])
    return _best(
        max(_candidate_hands(keep, hand), key=lambda five: (strength(bits(five)), len(five)))
    )


def ranked(cards: Iterable[str]) -> Rank:
    """A cached `best` without its checks, for dealt hands, which a table ranks many times."""
    return _cached_best(tuple(sorted(cards)))


@lru_cache(maxsize=512)
def _value(card: str) -> int:
    return VALUES[stands_for(card)[0]]


@lru_cache(maxsize=512)
def _sort_key(card: str) -> tuple[int, int, str]:
    return -_value(card), SUITS.index(stands_for(card)[1]), card


def _fixed_and_wild(hand: Sequence[str]) -> tuple[list[str], list[str]]:
    """Split a hand into its fixed cards, from the ace of spades down, and its wild jokers."""
    wild = [card for card in hand if card[0] == "X" and "=" not in card]
    return sorted(
        [card for card in hand if card not in wild] if wild else hand, key=_sort_key
    ), sorted(wild)


def _best(hand: Sequence[str]) -> Rank:
    """Rank a valid hand: find its strength, then the cards that make that strength."""
    found = strength(bits(hand))
    digits = [found >> shift & 15 for shift in (16, 12, 8, 4, 0)]
    values = [ACE if digit == 1 else digit for digit in digits if digit]
    fixed, wild = _fixed_and_wild(hand)
    if found >> 20 in (FLUSH, STRAIGHT_FLUSH):
        pools = ([card for card in fixed if stands_for(card)[1] == suit] for suit in SUITS)
        chosen = next(five for pool in pools if (five := _cards_for_values(values, pool, wild)))
    else:
        chosen = _cards_for_values(values, fixed, wild)
    faces = list(map(stands_for, chosen))
    if wild:
        # An undeclared joker copies a suit: in Dust Devils, a new suit would change the Harm.
        suit = next((face[1] for face in faces[: _COMBINATION_SIZES[found >> 20]] if face), "s")
        faces = [face or RANKS[value - 2] + suit for face, value in zip(faces, values, strict=True)]
    return Rank(found, tuple([card.partition("=")[0] for card in chosen]), tuple(faces))


_cached_best = lru_cache(maxsize=64)(_best)


def _cards_for_values(values: Iterable[int], pool: Sequence[str], wild: Sequence[str]) -> list[str]:
    """A card of each value, with jokers in the gaps; nothing if there are too many gaps."""
    chosen: list[str] = []
    cards, held, jokers = list(pool), list(map(_value, pool)), list(wild)
    for value in values:
        if value in held:
            chosen.append(cards.pop(held.index(value)))
            held.remove(value)
        elif jokers:
            chosen.append(jokers.pop(0))
        else:
            return []
    return chosen


def _candidate_hands(keep: str, hand: Sequence[str]) -> Iterator[list[str]]:
    """A few hands that include `keep`. The best hand that includes it is one of them."""
    fixed, wild = _fixed_and_wild([card for card in hand if card != keep])
    value = _value(keep)
    mates = [card for card in fixed if _value(card) == value]
    others = [card for card in fixed if _value(card) != value]
    suited = [card for card in others if stands_for(card)[1] == stands_for(keep)[1]]
    for jokers in range(min(len(wild), 4) + 1):
        start = [keep, *wild[:jokers]]
        for count in range(min(len(mates), 4 - jokers) + 1):
            yield [*start, *mates[:count], *_largest_groups(others, 4 - jokers - count)]
        yield [*start, *{_value(card): card for card in suited}.values()][:5]
    for low in range(1, 11):
        run = [ACE if each == 1 else each for each in range(low, low + 5)]
        if value in run:
            run.remove(value)
            yield [keep, *_cards_for_values(run, suited, wild)]
            yield [keep, *_cards_for_values(run, others, wild)]


def _largest_groups(cards: Sequence[str], room: int) -> list[str]:
    """Up to `room` cards, from the largest groups of one value, the highest value first."""
    groups: dict[int, list[str]] = {}
    for card in cards:
        groups.setdefault(_value(card), []).append(card)
    chosen: list[str] = []
    while groups and (left := room - len(chosen)):
        value = max(groups, key=lambda value: (min(len(groups[value]), left), value))
        chosen += groups.pop(value)[:left]
    return chosen
