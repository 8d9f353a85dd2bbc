from dataclasses import replace

from inglenook.games.dust_devils.rules.deal import declared
from support.contract import Contract
from support.devils_tables import account_for_cards, account_for_chips


class TestDustDevils(Contract):
    game = "dust-devils"
    kinds = frozenset(
        {"create", "extra", "dismiss", "session", "rate", "recover", "rest", "conflict", "goal"}
        | {"scores", "stake", "draw", "fold", "call", "bid", "pass", "verdict", "harm", "strike"}
        | {"redeem", "retire", "next", "finish"}  # one of these games runs a full evening
    )
    never = frozenset({"reword", "correct", "call_off", "join", "sit_out", "leave"})
    seeds = 10
    setups = (
        {"players": ["Dealer", "Ann"], "options": {"characters": "own", "length": "campaign"}},
        {"rulings": {"joker_narrates": "top", "ties": "suit", "chip_cards": "many"}},
        {
            "players": ["Dealer", "Ann"],
            "rulings": {"open_hands": True, "joker_narrates": "declared"},
        },
        {
            "players": list("DABCEFG"),
            "options": {"chips": 4},
            "rulings": {"short_hands_play_all": True, "harm": [{"harm": 6}] * 10},
        },
        {"players": ["Dealer", "Ann"], "rulings": {"harm": [{"harm": 0}] * 10}},
    )

    def other_secrets(self, state, seat):
        deck = state.deck
        yield replace(state, deck=replace(deck, seed="other", cards=deck.cards[::-1]))
        yield replace(state, discards=deck.cards[: len(state.discards)])
        for hand in () if state.rulings["open_hands"] else state.hands:
            if state.conflict.part(hand.id).seat != seat:
                cards = deck.cards[: len(hand.cards)]
                twin = replace(hand, cards=cards, chosen=declared(cards[: len(hand.chosen)], {}))
                yield replace(state, hands=tuple(twin if h is hand else h for h in state.hands))

    def sealed(self, ask):
        return ask.kind == "call" and ask.secret

    def check(self, state):
        account_for_cards(state)

    def test_every_chip_is_accounted_for(self, tables):
        for table in tables:
            account_for_chips(table)

    def test_no_public_line_names_a_card_before_the_call(self, tables):
        for table in tables:
            for step in map(table.step, range(table.move_count)):
                if step.state.phase == "cards":
                    public = [line for line in step.told if getattr(line, "audience", 1) is None]
                    assert not set("♠♥♦♣") & set("".join(line.text for line in public))
