"""Chance that cannot be re-rolled: each outcome is a hash of the seed and of what it decides."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from inglenook.game import Setup


def keyed(*key: str | int) -> int:
    """A 256-bit number that the key fixes. Saves depend on it, so it can never change."""
    text = "".join(f"{len(part)}:{part}" for part in map(str, key))
    return int.from_bytes(sha256(text.encode()).digest())


@dataclass(frozen=True)
class Deck:
    """A face-down pile of distinct cards, the lowest hash on top."""

    seed: str
    name: str
    shuffles: int = 0
    cards: tuple[str, ...] = ()
    stacked: tuple[str, ...] = ()  # dealt first, across shuffles; one not in the pile is skipped

    @classmethod
    def new(cls, setup: Setup, name: str, cards: Iterable[str]) -> Deck:
        return cls(setup.seed, name, stacked=setup.stack.get(name, ())).shuffled(cards)

    def __len__(self) -> int:
        return len(self.cards)

    def shuffled(self, cards: Iterable[str]) -> Deck:
        """The next shuffle, of exactly these cards."""
        number = self.shuffles + 1
        pile = sorted(cards, key=lambda card: keyed(self.seed, self.name, number, card))
        return replace(self, shuffles=number, cards=tuple(pile))

    def draw(self, count: int = 1) -> tuple[tuple[str, ...], Deck]:
        if not 0 <= count <= len(self.cards):
            raise ValueError(f"cannot draw {count} of {len(self.cards)} cards")
        pile, stacked = list(self.cards), list(self.stacked)
        drawn: list[str] = []
        while len(drawn) < count:
            card = stacked.pop(0) if stacked else pile[0]
            if card in pile:
                pile.remove(card)
                drawn.append(card)
        return tuple(drawn), replace(self, cards=tuple(pile), stacked=tuple(stacked))


@dataclass(frozen=True)
class Dice:
    """A stream of rolls. Taking a roll back to add dice keeps the dice already seen."""

    seed: str
    name: str
    rolls: int = 0
    stacked: tuple[int, ...] = ()

    @classmethod
    def new(cls, setup: Setup, name: str) -> Dice:
        return cls(setup.seed, name, stacked=setup.stack.get(name, ()))

    def roll(self, count: int = 1, sides: int = 6) -> tuple[tuple[int, ...], Dice]:
        fixed = self.stacked[:count]
        rest = range(len(fixed), count)
        faces = (*fixed, *(keyed(self.seed, self.name, self.rolls, n) % sides + 1 for n in rest))
        return faces, replace(self, rolls=self.rolls + 1, stacked=self.stacked[count:])
