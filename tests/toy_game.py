"""High Card: a tiny game with hands, chance and every kind of field, for testing shared code."""

from dataclasses import dataclass, replace

from inglenook.answers import Answers
from inglenook.asks import Ask
from inglenook.cards import DECK, RANKS
from inglenook.chance import Deck
from inglenook.fields import Flag, Number, Option, Pick, Picks, Rows, Share, Split, Text, options
from inglenook.game import Game, Ruling
from inglenook.lines import Drawn, Line


@dataclass(frozen=True)
class State:
    seats: tuple
    deck: Deck
    hands: tuple
    laid: tuple
    rounds: int


@dataclass(frozen=True)
class View:
    hand: tuple[str, ...]
    rounds: int


def start(setup):
    deck, hands = Deck.new(setup, "deck", DECK), []
    for _ in setup.seats:
        hand, deck = deck.draw(3)
        hands.append(hand)
    seats = tuple(seat.id for seat in setup.seats)
    return State(seats, deck, tuple(hands), ("",) * len(seats), setup.options["rounds"])


EVERY_FIELD = (
    Pick("mood", "Mood", (*options("calm", "wild"), Option("sad", "Sad", barred="Not today."))),
    Picks("tools", "Tools", options("rope", "lamp", "map"), most=2),
    Number("luck", "Luck", 0, 3, 1),
    Split("coins", "Coins", 2, (Share("left", "Left", 0, 2), Share("right", "Right", 0, 2))),
    Text("motto", "Motto", "Onward", suggestions=("Ever on", "No fear")),
    Flag("bold", "Bold"),
    Rows("crew", "Crew", (Text("name", "Name"), Number("age", "Age", 1, 99, 30)), 0, 3),
)


def asks(state):
    if not state.rounds:
        return ()
    lay = [
        Ask(seat, "lay", "Lay", (Pick("card", "Card", options(*hand)),), secret=True, help="High.")
        for seat, hand, laid in zip(state.seats, state.hands, state.laid, strict=True)
        if not laid
    ]
    return (*lay, Ask(state.seats[0], "boast", "Boast", EVERY_FIELD, aside=True, weight=0))


def apply(state, move):
    if move.kind == "boast":
        return state, (Line(move.fields["motto"], "speech"),)
    laid = tuple(
        move.fields["card"] if seat == move.seat else card
        for seat, card in zip(state.seats, state.laid, strict=True)
    )
    if not all(laid):
        secret = Line(f"You laid {move.fields['card']}.", audience=(move.seat,))
        return replace(state, laid=laid), (secret,)
    kept = [tuple(c for c in hand if c not in laid) for hand in state.hands]
    deck = state.deck.shuffled(set(DECK).difference(*kept, laid))
    drawn, deck = deck.draw(len(kept))
    hands = tuple((*hand, card) for hand, card in zip(kept, drawn, strict=True))
    best = max(laid, key=lambda card: RANKS.index(card[0]))
    told = Line(f"{best} takes the trick.", facts=laid, reveal=True), Drawn("deck", drawn)
    return State(state.seats, deck, hands, ("",) * len(laid), state.rounds - 1), told


def view(state, seat):
    return View(state.hands[state.seats.index(seat)] if seat else (), state.rounds)


CHEERS = Rows("cheers", "Cheers", (Text("words", "Words"),), 1, 5, (Answers({"words": "Hurrah"}),))
TOY = Game(
    id="high-card",
    title="High Card",
    start=start,
    asks=asks,
    apply=apply,
    view=view,
    view_type=View,
    most=4,
    options=(Number("rounds", "Rounds", 1, 100_000, 3), CHEERS),
    rulings=(Ruling("loud", "Loud play", "Shout.", "house", Flag("loud", "Play loudly")),),
    stacks={"deck": DECK},
    content_note="Mild suspense.",
)
