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
    """A list's entries in the order in which to deal them, each as {column: value}.

    Args:
        setup: What `start` was given.
        house_list: The list. If it is among the game's options, a group can edit it. If
            `use_of` it is too, they can have their own entries first or alone.
        shuffled: With False, the entries keep their order.
    """
    name, use = house_list.name, setup.options.get(use_of(house_list).name, "mixed")
    rows: tuple[Answers, ...] = setup.options.get(name, house_list.default)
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
    """A face-down pile of cards. Make one with `Deck.new`, and keep it in your state.

    It never changes: each method returns the deck that follows. `len` counts its cards.

    Attributes:
        cards: The cards that are left, the top one first.
    """

    seed: str
    name: str
    shuffles: int = 0
    cards: tuple[str, ...] = ()
    stacked: tuple[str, ...] = ()  # dealt first, across shuffles; one not in the pile is skipped

    @classmethod
    def new(cls, setup: Setup, name: str, cards: Iterable[str]) -> Deck:
        """A shuffled deck.

        Args:
            setup: What `start` was given. Its seed decides every shuffle.
            name: Tells it from the game's other decks and dice, as in `Drawn` and `stacks`.
            cards: A different string for each card: `DECK`, or the ids of your own. Saves depend
                on them, so keep the words that players read apart from these.
        """
        return cls(setup.seed, name, stacked=setup.stack.get(name, ())).shuffled(cards)

    def __len__(self) -> int:
        return len(self.cards)

    def shuffled(self, cards: Iterable[str]) -> Deck:
        """The deck after its next shuffle.

        Args:
            cards: All that it then holds, such as `(*deck.cards, *discards)`.
        """
        number = self.shuffles + 1
        pile = in_keyed_order(cards, self.seed, self.name, number)
        return replace(self, shuffles=number, cards=tuple(pile))

    def draw(self, count: int = 1) -> tuple[tuple[str, ...], Deck]:
        """The cards that are drawn, and the deck without them.

        Args:
            count: How many to take from the top. More than it holds is a ValueError.
        """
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
    """A stream of rolls. Make one with `Dice.new`, and keep it in your state.

    Undoing a roll and adding dice keeps the faces that were seen.
    """

    seed: str
    name: str
    rolls: int = 0
    stacked: tuple[int, ...] = ()

    @classmethod
    def new(cls, setup: Setup, name: str) -> Dice:
        """A new stream.

        Args:
            setup: What `start` was given. Its seed decides every roll.
            name: Tells it from the game's other decks and dice, as in `Drawn` and `stacks`.
        """
        return cls(setup.seed, name, stacked=setup.stack.get(name, ()))

    def roll(self, count: int = 1, sides: int = 6) -> tuple[tuple[int, ...], Dice]:
        """The faces that come up, and the stream after that roll.

        Args:
            count: How many dice.
            sides: How many sides each has.
        """
        fixed = self.stacked[:count]
        rest = _digests(range(len(fixed), count), self.seed, self.name, self.rolls)
        faces = (*fixed, *[int.from_bytes(digest) % sides + 1 for digest in rest])
        return faces, replace(self, rolls=self.rolls + 1, stacked=self.stacked[count:])
