"""Decks and dice. Each result is a hash of the seed and its position, so undo cannot re-roll it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import frozen, replace
from inglenook.fields import Rows, use_of
from inglenook.game import Setup

T = TypeVar("T", str, int)


@lru_cache(maxsize=64, typed=True)  # games ask for the same few keys repeatedly
def keyed(*key: str | int) -> int:
    """A 256-bit hash of the arguments. Saves depend on it, so it must never change."""
    return int.from_bytes(sha256(_key_bytes(*key)).digest())


def _key_bytes(*key: str | int) -> bytes:
    return "".join([f"{len(part)}:{part}" for part in map(str, key)]).encode()


_cached_key_bytes = lru_cache(maxsize=1024, typed=True)(_key_bytes)


def _digests(lasts: Iterable[str | int], *key: str | int) -> list[bytes]:
    """`keyed(*key, last)` for each of these, as bytes, which sort as the numbers do."""
    start = _key_bytes(*key)
    return [sha256(start + last).digest() for last in map(_cached_key_bytes, lasts)]


def in_keyed_order(items: Iterable[T], *key: str | int) -> list[T]:
    """The items in a repeatable shuffled order: sorted by `keyed(*key, item)`."""
    listed = list(items)
    digests = _digests(listed, *key)
    return [listed[n] for n in sorted(range(len(listed)), key=digests.__getitem__)]


def dealt(setup: Setup, house_list: Rows, *, shuffled: bool = True) -> tuple[Answers, ...]:
    """The entries of `house_list` in dealing order, as its `use_of` option asks.

    A group with no entries of its own gets the stock ones. `shuffled=False` keeps their order.
    """
    name, use = house_list.name, setup.options.text(use_of(house_list).name)
    rows = setup.options.rows(name)
    if shuffled:
        rows = tuple([rows[n] for n in in_keyed_order(range(len(rows)), setup.seed, name)])
    if use == "mixed" or not (custom := house_list.custom_rows(rows)):
        return rows
    return (
        custom
        if use == "only"
        else (*custom, *(row for row in rows if not house_list.is_custom(row)))
    )


@frozen
class Deck:
    """An immutable face-down pile of distinct cards."""

    seed: str
    name: str
    shuffles: int = 0
    cards: tuple[str, ...] = ()
    stacked: tuple[str, ...] = ()  # dealt first, across shuffles; one not in the pile is skipped

    @classmethod
    def new(cls, setup: Setup, name: str, cards: Iterable[str]) -> Deck:
        """A shuffled deck of `cards`. `name` tells it from other decks, as in `stack`."""
        return cls(setup.seed, name, stacked=setup.stack.get(name, ())).shuffled(cards)

    def __len__(self) -> int:
        return len(self.cards)

    def shuffled(self, cards: Iterable[str]) -> Deck:
        """The deck after its next shuffle, holding exactly these cards."""
        number = self.shuffles + 1
        pile = in_keyed_order(cards, self.seed, self.name, number)
        return replace(self, shuffles=number, cards=tuple(pile))

    def draw(self, count: int = 1) -> tuple[tuple[str, ...], Deck]:
        """The top `count` cards, and the deck without them."""
        if not 0 <= count <= len(self.cards):
            raise ValueError(f"cannot draw {count} of {len(self.cards)} cards")
        if not self.stacked:
            return self.cards[:count], Deck(self.seed, self.name, self.shuffles, self.cards[count:])
        pile, stacked = list(self.cards), list(self.stacked)
        drawn: list[str] = []
        while len(drawn) < count:
            card = stacked.pop(0) if stacked else pile[0]
            if card in pile:
                pile.remove(card)
                drawn.append(card)
        return tuple(drawn), replace(self, cards=tuple(pile), stacked=tuple(stacked))


@frozen
class Dice:
    """An immutable stream of rolls. Undoing a roll and adding dice keeps those already seen."""

    seed: str
    name: str
    rolls: int = 0
    stacked: tuple[int, ...] = ()

    @classmethod
    def new(cls, setup: Setup, name: str) -> Dice:
        """A new stream. `name` tells it from other streams, as in `stack`."""
        return cls(setup.seed, name, stacked=setup.stack.get(name, ()))

    def roll(self, count: int = 1, sides: int = 6) -> tuple[tuple[int, ...], Dice]:
        """The faces of `count` dice with this many `sides`, and the stream after that roll."""
        fixed = self.stacked[:count]
        rest = _digests(range(len(fixed), count), self.seed, self.name, self.rolls)
        faces = (*fixed, *[int.from_bytes(digest) % sides + 1 for digest in rest])
        return faces, replace(self, rolls=self.rolls + 1, stacked=self.stacked[count:])
