"""The asks to enter real cards. A card that is known to be elsewhere cannot be chosen."""

from collections.abc import Iterable

from inglenook.asks import Ask
from inglenook.basics.frozen import replace
from inglenook.cards import DECK, SUIT_NAMES, real_cards, spoken
from inglenook.fields import Picks
from inglenook.games.hounds.state import Challenge, State
from inglenook.games.hounds.state.values import value
from inglenook.games.hounds.words import asks as words
from inglenook.games.hounds.words.asks import ASKS
from inglenook.messages import Message


def awaited(state: State) -> Ask:
    """The ask of a phase that only real cards have."""
    if state.showing:
        return _show(state, *state.showing)
    if state.challenge and state.phase == "give":
        return _give(state, state.challenge)
    card = real_cards("cards", words.TURNED, 1, barred=_elsewhere(state))
    if state.owed:
        seat, marks = state.owed[0]
        return ASKS.ask(seat, "check", card, of=words.dooming(marks))
    return ASKS.ask(state.narrator, "turn", card)


def played(state: State, seat: str) -> Picks:
    """The field for the real cards that a pirate plays."""
    barred = _elsewhere(state, seat)
    field = real_cards("cards", words.CARDS, 1, state.rules.hand_size, barred=barred)
    suited = tuple(replace(option, group=option.value[1]) for option in field.options)
    return replace(field, options=suited, one_group=words.MIXED_SUITS)


def _elsewhere(state: State, but: str = "") -> dict[str, str]:
    """The cards whose place is known, each with the reason for refusing it."""
    barred: dict[str, str] = {}
    for pirate in state.crew:
        if pirate.seat != but:
            barred |= _barred(pirate.shown, words.HELD, player=state.player(pirate.seat))
    return barred | _barred(state.discards, words.DISCARDED)


def _barred(cards: Iterable[str], why: Message, **slots: str) -> dict[str, str]:
    return {card: why.format(card=spoken(card), **slots) for card in cards}


def _show(state: State, seat: str, count: int) -> Ask:
    shown, barred = state.pirate(seat).shown, _elsewhere(state)
    if not shown:
        return ASKS.ask(seat, "show", real_cards("cards", words.SHOWN, 1, barred=barred))
    higher = (card for card in DECK if value(card) > value(shown[-1]))
    barred |= _barred(higher, words.TOO_HIGH, first=spoken(shown[-1]))
    barred |= _barred(shown, words.SHOWN_ALREADY)
    cards = real_cards("cards", words.SHOWN, count, barred=barred)
    return ASKS.ask(seat, "show:tie", cards, of=words.next_cards(count))


def _give(state: State, challenge: Challenge) -> Ask:
    suit, givers = SUIT_NAMES[challenge.called], [state.pirate(seat) for seat in state.givers]
    barred = _elsewhere(state)
    barred |= _barred((card for pirate in givers for card in pirate.shown), words.COUNTED)
    others = (card for card in DECK if card[1] != challenge.called)
    barred |= _barred(others, words.OTHER_SUIT, suit=suit)
    hidden = sum(len(pirate.hand) - len(pirate.shown) for pirate in givers)
    most = min(hidden, len(DECK) - len(barred))
    cards = real_cards("cards", words.LAID_DOWN, 0, most, barred=barred)
    cover = (words.COVER,) if challenge.coverable else ()
    return ASKS.ask(challenge.queue[0], "give", cards, *cover, of=suit)
