"""One move in progress, with helpers for pirates and cards."""

from typing import Any

from inglenook.asks import Move
from inglenook.basics.frozen import changed
from inglenook.basics.stock import Stock
from inglenook.games.hounds.content.storylets import NARRATOR
from inglenook.games.hounds.state import Challenge, Rules, State
from inglenook.games.hounds.state.values import high_first
from inglenook.games.hounds.words import log
from inglenook.lines import Drawn, Line
from inglenook.toolkit.turn import NarratedTurn, swapped


class Turn(NarratedTurn[State]):
    narrator = NARRATOR

    def set_pirate(self, seat: str, /, **changes: Any) -> None:
        old = self.state.pirate(seat)
        self.set(crew=swapped(self.state.crew, old, changed(old, changes)))

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def challenge(self) -> Challenge:
        assert self.state.challenge
        return self.state.challenge

    def set_challenge(self, **changes: Any) -> None:
        self.set(challenge=changed(self.challenge, changes))

    def name(self, seat: str) -> str:
        return self.state.pirate(seat).name

    def speak(self, by: str, words: str) -> None:
        """Add what a pirate says, if anything, to the story."""
        if words:
            self.tell(Line(words, "speech", by=by, stock=isinstance(words, Stock)))

    def chore(self, text: str) -> None:
        """Tell the players what to do with their cards, if those are real."""
        if self.state.real:
            self.set(chores=(*self.state.chores, text))
            self.note(text, tag="chore")

    def narrate(self, move: Move) -> None:
        """Add the words that the player typed, if any, to the story."""
        if words := move.fields.text("words"):
            self.quote(self.state.player(move.seat), words)
            self.remember("typed")

    def draw(self, count: int) -> tuple[str, ...]:
        first, deck = self.state.deck.draw(min(count, len(self.state.deck.cards)))
        self.set(deck=deck)
        rest: tuple[str, ...] = ()
        if len(first) < count:
            self.reshuffle()
            rest, deck = self.state.deck.draw(count - len(first))
            self.set(deck=deck)
        if not self.state.real:
            self.tell(Drawn("deck", first + rest))
        return first + rest

    def reshuffle(self) -> None:
        state = self.state
        # The cards that set the rating stay where everyone can see them.
        on_show = (state.twist, *(state.challenge.cards if state.challenge else ()))
        pile = [card for card in state.discards if card not in on_show]
        pile += [card for _, card in state.thrown]
        kept = tuple(card for card in state.discards if card in on_show)
        self.set(deck=state.deck.shuffled([*state.deck.cards, *pile]), discards=kept, thrown=())
        if state.real:
            self.chore(log.SHUFFLE_BUT.format(cards=log.cards(kept)) if kept else log.SHUFFLE)
        else:
            self.note(log.SHUFFLED, len(pile), tag="shuffle")

    def turn_up(self) -> str:
        """Draw the top card onto the discards."""
        [card] = self.draw(1)
        self.set(discards=(*self.state.discards, card))
        return card

    def lay_down(self, seat: str, cards: tuple[str, ...]) -> None:
        """Discard cards from a hand, face up."""
        pirate = self.state.pirate(seat)
        kept = tuple([card for card in pirate.hand if card not in cards])
        shown = tuple([card for card in pirate.shown if card in kept])
        self.set_pirate(seat, hand=kept, shown=shown)
        self.set(discards=self.state.discards + cards)

    def throw_in(self, seat: str) -> None:
        """Discard a whole hand, face down but for the cards that everyone knows."""
        self.chore(log.THROWS_IN.format(player=self.state.player(seat)))
        if shown := self.state.pirate(seat).shown:
            self.lay_down(seat, shown)
        hidden = tuple((seat, card) for card in self.state.pirate(seat).hand)
        self.set(thrown=self.state.thrown + hidden)
        self.set_pirate(seat, hand=())

    def refill(self, seat: str, /, *others: str) -> None:
        """Draw these hands back up to full size."""
        size = self.rules.hand_size
        pirates = map(self.state.pirate, (seat, *others))
        short = [pirate for pirate in pirates if len(pirate.hand) < size and not pirate.dead]
        if short and self.state.real:
            one = log.draws(self.state.player(seat), size - len(short[0].hand))
            self.chore(log.all_draw(size) if others else one)
        for pirate in short:
            drawn = self.draw(size - len(pirate.hand))
            self.set_pirate(pirate.seat, hand=high_first(pirate.hand + drawn))
