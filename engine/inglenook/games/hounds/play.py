"""One move in the making: the state so far, what has been told, and the handling of cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from inglenook.games.hounds.state import HAND, Challenge, State
from inglenook.games.hounds.values import high_first
from inglenook.games.hounds.words import STOCK, one_of
from inglenook.lines import Drawn, Line, Style


class Play:
    def __init__(self, state: State) -> None:
        self.state = state
        self.told: list[Line | Drawn] = []

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def set_pirate(self, seat: str, /, **changes: Any) -> None:
        crew = (replace(p, **changes) if p.seat == seat else p for p in self.state.crew)
        self.set(crew=tuple(crew))

    @property
    def challenge(self) -> Challenge:
        if self.state.challenge is None:
            raise LookupError("there is no challenge")
        return self.state.challenge

    def set_challenge(self, **changes: Any) -> None:
        self.set(challenge=replace(self.challenge, **changes))

    def name(self, seat: str) -> str:
        return self.state.pirate(seat).name

    def stock(self, phrases: tuple[str, ...], seat: str) -> str:
        """The next of these phrases, about this pirate. None returns until all have been used."""
        at, said = STOCK.index(phrases), self.state.said
        self.set(said=(*said[:at], (said[at] + 1) % len(phrases), *said[at + 1 :]))
        return one_of(phrases, self.state.setup.seed, said[at]).format(self.name(seat))

    def tell(self, text: str, style: Style = "story", *facts: int | str, tag: str = "") -> None:
        self.told.append(Line(text, style, facts=facts, tag=tag))

    def show(self, text: str, *facts: int | str, tag: str) -> None:
        """The arithmetic of cards that have just come out of hiding."""
        self.told.append(Line(text, "detail", facts=facts, reveal=True, tag=tag))

    def quote(self, by: str, words: str) -> None:
        if words:
            self.told.append(Line(words, "speech", by=by))

    def draw(self, count: int) -> tuple[str, ...]:
        first, deck = self.state.deck.draw(min(count, len(self.state.deck)))
        self.set(deck=deck)
        rest: tuple[str, ...] = ()
        if len(first) < count:
            self._reshuffle()
            rest, deck = self.state.deck.draw(count - len(first))
            self.set(deck=deck)
        self.told.append(Drawn("deck", first + rest))
        return first + rest

    def _reshuffle(self) -> None:
        state = self.state
        # The cards that set the rating stay where everyone can see them.
        on_show = (state.twist, *(state.challenge.cards if state.challenge else ()))
        pile = [card for card in state.discards if card not in on_show]
        pile += [card for _, card in state.thrown]
        kept = tuple(card for card in state.discards if card in on_show)
        self.set(deck=state.deck.shuffled(pile), discards=kept, thrown=())
        self.tell("The discards are shuffled into a new deck.", "detail", len(pile), tag="shuffle")

    def turn_up(self) -> str:
        [card] = self.draw(1)
        self.set(discards=(*self.state.discards, card))
        return card

    def lay_down(self, seat: str, cards: tuple[str, ...]) -> None:
        pirate = self.state.pirate(seat)
        self.set_pirate(
            seat,
            hand=tuple(card for card in pirate.hand if card not in cards),
            shown=tuple(card for card in pirate.shown if card not in cards),
        )
        self.set(discards=self.state.discards + cards)

    def throw_in(self, seat: str) -> None:
        """Discard a whole hand, face down but for the cards that everyone knows."""
        self.lay_down(seat, self.state.pirate(seat).shown)
        hidden = tuple((seat, card) for card in self.state.pirate(seat).hand)
        self.set(thrown=self.state.thrown + hidden)
        self.set_pirate(seat, hand=())

    def refill(self, seats: Iterable[str]) -> None:
        for seat in seats:
            pirate = self.state.pirate(seat)
            if not pirate.dead and len(pirate.hand) < HAND:
                drawn = self.draw(HAND - len(pirate.hand))
                self.set_pirate(seat, hand=high_first(pirate.hand + drawn))
