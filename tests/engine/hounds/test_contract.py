from dataclasses import replace

from support.contract import Contract, with_state
from support.hounds_tables import PLAYERS, check_state


class TestHounds(Contract):
    game = "hounds"
    kinds = frozenset(
        [
            "sign",
            "redraw",
            "sail",
            "draw",
            "tell",
            "aim",
            "respond",
            "betray",
            "fail",
            "wait",
            "swap",
            "duel",
            "strike",
            "verdict",
            "die",
            "join",
            "finale",
        ]
    )
    never = frozenset({"amend", "correct", "hand_on", "call_off", "invite", "sit_out", "leave"})
    setups = (
        {"players": PLAYERS[:2], "rulings": {"duel_marks": "loser"}},
        {"players": PLAYERS[:3], "options": {"pirates": "own"}},
        {"players": PLAYERS[:5], "rulings": {"open_hands": True}},
        {"players": PLAYERS[:6]},
        {"players": PLAYERS},
    )
    seeds = 8

    def check(self, state):
        check_state(state)

    def sealed(self, ask):
        return ask.secret and ask.kind in ("wait", "fail", "swap")

    def answered_twice(self, table, ask):
        """No answer is sealed here, but these must not show the hand that they were made with."""
        state, pirate = table.state, table.state.pirate(ask.seat)
        hidden = [card for card in pirate.hand if card not in pirate.shown]
        if not hidden or len(state.deck) < 30:  # a shuffle would bring the change to the top
            return table, table
        *top, bottom = state.deck.cards
        other = replace(pirate, hand=tuple(bottom if c == hidden[0] else c for c in pirate.hand))
        crew = tuple(other if each is pirate else each for each in state.crew)
        deck = replace(state.deck, cards=(*top, hidden[0]))
        twins = table.fork(), with_state(table, replace(state, crew=crew, deck=deck))
        for twin in twins:
            twin.play(ask.seat, ask.kind)
        return twins

    def other_secrets(self, state, seat):
        deck = state.deck
        yield replace(state, deck=replace(deck, cards=deck.cards[::-1]))
        if state.setup.rulings["open_hands"] or not deck.cards:
            return
        top = deck.cards[0]

        def buried(card):
            return replace(deck, cards=(card, *deck.cards[1:]))

        for n, pirate in enumerate(state.crew):
            for card in set(pirate.hand) - set(pirate.shown) if pirate.seat != seat else ():
                other = replace(pirate, hand=tuple(top if c == card else c for c in pirate.hand))
                crew = (*state.crew[:n], other, *state.crew[n + 1 :])
                yield replace(state, crew=crew, deck=buried(card))
        for owner, card in state.thrown[:1]:
            if owner != seat:
                yield replace(state, thrown=((owner, top), *state.thrown[1:]), deck=buried(card))
