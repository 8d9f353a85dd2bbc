"""Playing cards, written rank then suit: As, Td, 2c. X1 and X2 are the jokers.

A card from a second deck is marked with an apostrophe, such as As'.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache

from inglenook.errors import brief, from_numpy
from inglenook.fields import Option, Picks
from inglenook.markup import Html, h, join, svg
from inglenook.messages import (
    _,
    joined,
    ngettext,
    pgettext,
)

RANKS = "23456789TJQKA"
"""The first letter of each card, from low to high."""
SUITS = "shdc"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
"""The 52 playing cards, each a rank and a suit (s, h, d or c), such as "Qh" or "Ts"."""
JOKERS = ("X1", "X2")
_KNOWN = frozenset(DECK + JOKERS)
SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
SUIT_NAMES: dict[str, str] = {
    "s": pgettext("suit", "spades"),
    "h": pgettext("suit", "hearts"),
    "d": pgettext("suit", "diamonds"),
    "c": pgettext("suit", "clubs"),
}
SHORT_RANKS: dict[str, str] = {rank: rank for rank in RANKS} | {
    "T": "10",
    "J": pgettext("letter on a jack", "J"),
    "Q": pgettext("letter on a queen", "Q"),
    "K": pgettext("letter on a king", "K"),
    "A": pgettext("letter on an ace", "A"),
}
_CARD_NAMES = {
    "J": _("jack of {suit}"),
    "Q": _("queen of {suit}"),
    "K": _("king of {suit}"),
    "A": _("ace of {suit}"),
}

WIDTH, HEIGHT = 60, 84
# Drawn, because phones turn the suit characters into emoji. Each is 20 units wide, about 0,0.
_SHAPES = {
    "s": "M0-10C4-4 10-2 10 3C10 8 3 8 1 5L3 10H-3L-1 5C-3 8-10 8-10 3C-10-2-4-4 0-10Z",
    "h": "M0 10C-4 4-10 1-10-4C-10-11-2-11 0-5C2-11 10-11 10-4C10 1 4 4 0 10Z",
    "d": "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z",
    "c": "M-2.6-1.6A4.7 4.7 0 1 1 2.6-1.6A4.7 4.7 0 1 1 1.1 4.6L3 10H-3L-1.1 4.6"
    "A4.7 4.7 0 1 1-2.6-1.6Z",
    "X": "M0-10L2.8-3.4L10-3L4.5 1.8L6.2 9L0 5L-6.2 9L-4.5 1.8L-10-3L-2.8-3.4Z",
}
_CROWNS = {
    "J": "M25 40V33A11 11 0 0 1 47 33V40H40V35H44V32H28V35H32V40Z",
    "Q": "M24 40L21 28L29 33L32 24L36 32L40 24L43 33L51 28L48 40Z",
    "K": "M23 40V26L30 33L36 22L42 33L49 26V40Z",
}


def read_cards(cards: object) -> tuple[str, ...]:
    """Parse "As Kh X1" or a list of cards, or raise ValueError. X1=Qd is a joker played as Qd."""
    cards = from_numpy(cards)
    if not isinstance(cards, Iterable) or isinstance(cards, bytes):
        raise ValueError(f'cards are a string such as "As Kh" or a list, not {brief(cards)}')
    given = tuple(cards.split() if isinstance(cards, str) else map(from_numpy, cards))
    for card in given:
        held, declares, declared = card.partition("=") if isinstance(card, str) else ("", "", "")
        plain = held.rstrip("'")
        if not (declared in DECK and plain in JOKERS if declares else plain in _KNOWN):
            raise ValueError(f"{brief(card)} is not a card: write {_spelling(card)}")
    return given


def _spelling(card: object) -> str:
    """The cards that were probably meant, or else the general form."""
    if isinstance(card, str) and len(card) < 30:
        for suit, symbol in SYMBOLS.items():
            card = card.replace(symbol, suit)
        card = card.replace("10", "T").replace(",", "")
        meant = [card[at : at + 2].capitalize() for at in range(0, len(card), 2)]
        if meant and _KNOWN.issuperset(meant):
            return " ".join(meant)
    return "rank then suit, such as As or Td, or X1 or X2 for a joker"


def is_joker(card: str) -> bool:
    """Whether the card is X1 or X2."""
    return card[0] == "X"


@lru_cache(maxsize=256)
def short(card: str) -> str:
    """The card's short label: "A♠", "10♦" or "Joker"."""
    if is_joker(card):
        return _("Joker")
    return joined("", (SHORT_RANKS[card[0]], SYMBOLS[card[1]]))


@lru_cache(maxsize=256)
def spoken(card: str) -> str:
    """The card's name in words, such as "ace of spades"."""
    if is_joker(card):
        return _("joker")
    # Translators: A card from 2 to 10, such as "7 of spades".
    name = _CARD_NAMES.get(card[0]) or _("{number} of {suit}")
    return name.format(number=SHORT_RANKS[card[0]], suit=SUIT_NAMES[card[1]])


@lru_cache(maxsize=256)
def card_option(card: str, group: str = "") -> Option:
    """The card as an Option of a Pick or Picks."""
    return Option(card, short(card), group=group)


def real_cards(
    name: str,
    label: str,
    least: int,
    most: int | None = None,
    *,
    deck: Iterable[str] = DECK,
    barred: Mapping[str, str] | None = None,
) -> Picks:
    """A field in which players enter the cards that they drew from a real deck.

    Args:
        name: The field's name.
        label: The field's label.
        least: How many cards to enter.
        most: The most cards, if it is more than `least`.
        deck: The cards to choose from.
        barred: For each card that cannot be chosen, a sentence that says why.
    """
    most = least if most is None else most
    why = barred or {}
    offered = tuple(Option(card, short(card), barred=why.get(card, "")) for card in deck)
    exact = ngettext("{label}: enter {n} card.", "{label}: enter {n} cards.", most)
    refusal = exact if least == most else _("{label}: enter {least} to {n} cards.")
    return Picks(
        name, label, offered, least, most, refusal=refusal.format(label=label, least=least, n=most)
    )


def pip(suit: str, x: float, y: float, scale: float) -> Html:
    """A suit's shape, centred on x, y, for use inside an SVG."""
    return h("path", d=_SHAPES[suit], transform=f"translate({x} {y}) scale({scale})")


def face(card: str | None, x: float = 0, y: float = 0) -> Html:
    """A card, or with None its back, for use inside an SVG."""
    blank = h("rect", x=0.5, y=0.5, width=59, height=83, rx=6, fill="#fffdf7", stroke="#8a7f70")
    if card is None:
        ink = "#e9c9a1"
        art = join(h("rect", x=4, y=4, width=52, height=76, rx=3, fill="#7c2d21"), _lattice())
    elif is_joker(card):
        ink = "#5b3a9b"
        # Translators: Printed across a small card, which has room for five letters.
        art = join(_index(_("JOKER"), 30, 19, 13, "middle"), pip("X", 30, 51, 2))
    else:
        rank, suit = card[0], card[1]
        ink = "#b3201c" if suit in "hd" else "#1d1a18"
        centre = (
            join(h("path", d=_CROWNS[rank], fill="#b8860b"), pip(suit, 36, 59, 1.4))
            if rank in _CROWNS
            else pip(suit, 36, 55, 1.7)
        )
        art = join(_index(SHORT_RANKS[rank], 5, 21, 20), pip(suit, 12, 32, 0.6), centre)
    return h("g", blank, art, fill=ink, transform=f"translate({x} {y})")


def _index(text: str, x: int, y: int, size: int, anchor: str = "start") -> Html:
    font = f"font:700 {size}px Georgia,serif"
    return h("text", text, x=x, y=y, style=font, text_anchor=anchor)


def _lattice() -> Html:
    # One path: a table shows a score of backs, and each element costs the browser time.
    diamond = "q2 4 6 7q-4 3-6 7q-2-4-6-7q4-3 6-7"
    return h(
        "path", d="".join(f"M{x} {y}{diamond}" for x in (16, 30, 44) for y in (11, 27, 43, 59))
    )


class Hand(tuple[str, ...]):
    """Cards that draw themselves in a notebook: Hand("As Kh") or Hand(view.hand)."""

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str] = ()) -> Hand:
        return super().__new__(cls, read_cards(cards))

    def _repr_html_(self) -> str:
        step = WIDTH + 4
        faces = (face(card, n * step) for n, card in enumerate(self))
        width = max(1, len(self)) * step
        label = joined(", ", map(spoken, self)) or _("no cards")
        return svg(width, HEIGHT, label, faces, style=f"width:{width}px;max-width:100%")
