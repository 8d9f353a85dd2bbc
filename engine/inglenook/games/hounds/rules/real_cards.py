"""Playing with a real deck.

The engine deals placeholder cards, and swaps one for each real card that is shown. The same rules
then count the deck and move the cards in both kinds of game.
"""

from collections.abc import Sequence

from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove
from inglenook.games.hounds.rules.turn import Turn
from inglenook.games.hounds.words import log
from inglenook.games.hounds.words.asks import too_many_unseen


def hold(turn: Turn, seats: Sequence[str], cards: Sequence[str]) -> None:
    """Put these real cards into these seats' hands, each in place of a placeholder."""
    if not turn.state.real:
        return
    pirates = [turn.state.pirate(seat) for seat in seats]
    hidden = [card for pirate in pirates for card in pirate.hand if card not in pirate.shown]
    new = [card for card in cards if not any(card in pirate.shown for pirate in pirates)]
    if len(new) > len(hidden):
        who = turn.state.player(seats[0]) if len(seats) == 1 else log.THE_CREW
        raise IllegalMove(too_many_unseen(who, len(hidden)))
    spare = (card for card in hidden if card not in new)
    for card in new:
        if card not in hidden:
            _trade(turn, card, next(spare))


def turn_up(turn: Turn, card: str) -> str:
    """Put this real card on top of the deck, and turn it up."""
    deck = turn.state.deck
    turn.set(deck=replace(deck, stacked=()))
    _trade(turn, card, deck.cards[0])
    return turn.turn_up()


def _trade(turn: Turn, one: str, other: str) -> None:
    """Swap two cards, wherever each of them is."""
    state, trade = turn.state, {one: other, other: one}

    def traded(cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(trade.get(card, card) for card in cards)

    turn.set(
        deck=replace(state.deck, cards=traded(state.deck.cards)),
        crew=tuple(replace(pirate, hand=traded(pirate.hand)) for pirate in state.crew),
        thrown=tuple((seat, trade.get(card, card)) for seat, card in state.thrown),
    )
