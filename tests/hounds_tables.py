"""Hounds tables with known cards, and the invariants that every state keeps."""

import inglenook
from inglenook.cards import DECK

PLAYERS = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def dealt(*hands, then="", **setup):
    """A table in port. `then` is what the deck gives next."""
    stack = {"deck": " ".join((*hands, then))}
    return inglenook.new("hounds", PLAYERS[: len(hands)], "stacked", stack=stack, **setup)


def facing(*hands, then, targets=None, volunteer=False, **setup):
    """The last seat has drawn the first card of `then` and aimed it, so p1 answers first."""
    table = dealt(*hands, then=then, **setup)
    narrator = table.seats[-1]
    table.play(narrator, "sail", narrator=narrator)
    table.play(narrator, "draw")
    table.play(narrator, "aim", targets=targets, volunteer=volunteer)
    return table


def check_state(state):
    held = [card for pirate in state.crew for card in pirate.hand]
    thrown = [card for _, card in state.thrown]
    assert sorted([*held, *thrown, *state.discards, *state.deck.cards]) == sorted(DECK)
    for pirate in state.crew:
        assert len(pirate.hand) == (0 if pirate.dead else 3)
        assert set(pirate.shown) <= set(pirate.hand)
        assert 0 <= pirate.marks <= 13
        assert pirate.marks < 13 or pirate.dies_by or pirate.dead
        assert not pirate.dies_by or (state.scene <= pirate.dies_by and not state.over)
