"""Hounds tables with known cards, and the invariants that every state keeps."""

from contextlib import suppress

import inglenook
from inglenook import IllegalMove
from inglenook.cards import DECK
from inglenook.fields import random_fields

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


def real(*highest, **rulings):
    """A table with real cards, on which the last seat is about to draw the first twist."""
    players = PLAYERS[: len(highest)]
    table = inglenook.new("hounds", players, "real", rulings={"cards": "real", **rulings})
    for seat, card in zip(table.seats, highest, strict=True):
        table.play(seat, "show", cards=[card])
    table.play("p1", "sail", narrator=table.seats[-1])
    return table


def really_facing(*highest, twist, targets=None, **rulings):
    table = real(*highest, **rulings)
    table.play(table.seats[-1], "draw")
    table.play(table.seats[-1], "turn", cards=[twist])
    table.play(table.seats[-1], "aim", targets=targets)
    return table


def carelessly(table, rng, moves):
    """Yields after each of many moves, asides included, that the rules accept."""
    while not table.over and table.move_count < moves:
        frames = [table.frame(seat) for seat in table.seats]
        asks = [ask for frame in frames for ask in frame.asks]
        if rng.random() < 0.3:
            asides = (ask for frame in frames for ask in frame.asides)
            asks = [
                ask for ask in asides if ask.kind not in ("finale", "sign", "end_early")
            ] or asks
        ask = rng.choice(asks)
        fields = random_fields(ask.fields, rng)
        if ask.kind == "invite":
            fields["player"] = f"<i>Guest {table.move_count}"
        with suppress(IllegalMove):
            table.play(ask.seat, ask.kind, **fields)
            yield table


def check_state(state):
    held = [card for pirate in state.crew for card in pirate.hand]
    thrown = [card for _, card in state.thrown]
    assert sorted([*held, *thrown, *state.discards, *state.deck.cards]) == sorted(DECK)
    for pirate in state.crew:
        gone = pirate.dead or state.away(pirate.seat) == "left"
        assert len(pirate.hand) == (0 if gone else state.rules.hand_size)
        assert set(pirate.shown) <= set(pirate.hand)
        assert 0 <= pirate.marks <= 13
        assert pirate.marks < 13 or pirate.dies_by or gone
        assert not pirate.dies_by or (state.scene <= pirate.dies_by and not state.over)
