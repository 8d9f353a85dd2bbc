"""High Card: a tiny game with hands, chance and every kind of field, for testing shared code."""

from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter

from inglenook.asks import Ask
from inglenook.basics.answers import Answers
from inglenook.cards import DECK, RANKS
from inglenook.chance import Deck
from inglenook.fields import Flag, Number, Option, Pick, Picks, Rows, Share, Split, Text, options
from inglenook.game import Game, Ruling, Seat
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


# The same game for a company that changes: between tricks, players join, sit out and leave.
@dataclass(frozen=True)
class Party:
    cards: State
    seats: tuple[Seat, ...]


def party_asks(party):
    if not party.cards.rounds:
        return ()
    playing = [seat.id for seat in party.seats if not seat.away]
    found = [ask for ask in asks(party.cards) if ask.seat in playing]
    if not any(party.cards.laid):
        for seat in party.seats:
            aside = partial(Ask, seat.id, aside=True, weight=0)
            if seat.away == "out":
                found.append(aside("sit_in", "Come back"))
            elif not seat.away:
                found.append(aside("join", "Bring a friend", (Text("name", "Name"),)))
                if len(playing) > 2:
                    found += aside("sit_out", "Sit out"), aside("leave", "Leave")
    return tuple(found)


AWAY = {"sit_out": "out", "leave": "left", "sit_in": ""}


def party_apply(party, move):
    name = next(seat.name for seat in party.seats if seat.id == move.seat)
    if move.kind == "join":
        name = move.fields["name"]
        seats = (*party.seats, Seat(f"p{len(party.seats) + 1}", name, (name,)))
    elif move.kind in AWAY:
        away = AWAY[move.kind]
        seats = tuple(replace(s, away=away) if s.id == move.seat else s for s in party.seats)
    else:
        cards, told = apply(party.cards, move)
        flourish = Line(f"{name} grins like a fox.", stock=True, plain=f"{name} plays.")
        return replace(party, cards=cards), (flourish, *told)
    playing = tuple(seat.id for seat in seats if not seat.away)
    drawn, deck = party.cards.deck.shuffled(DECK).draw(3 * len(playing))
    hands = tuple(drawn[at : at + 3] for at in range(0, len(drawn), 3))
    cards = State(playing, deck, hands, ("",) * len(playing), party.cards.rounds)
    return Party(cards, seats), (Line(f"{name}: {move.kind}.", "table"), Drawn("deck", drawn))


def party_start(setup):
    return Party(start(setup), setup.seats)


def party_view(party, seat):
    return view(party.cards, seat if seat in party.cards.seats else None)


def party_rename(party, seat):
    return replace(party, seats=tuple(seat if s.id == seat.id else s for s in party.seats))


def party_recap(seen):
    return [f"Tricks left: {seen.rounds}."]


def party_sequel(party):
    return {"cheers": [{"words": f"Long live {party.seats[0].name}"}]}


PARTY = replace(
    TOY,
    id="high-card-party",
    start=party_start,
    asks=party_asks,
    apply=party_apply,
    view=party_view,
    seated=attrgetter("seats"),
    rename=party_rename,
    recap=party_recap,
    sequel=party_sequel,
)
