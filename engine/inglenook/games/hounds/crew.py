"""Signing on: the deal, the pirates and the adventure."""

from __future__ import annotations

from inglenook.asks import Move
from inglenook.cards import DECK, short
from inglenook.chance import Deck
from inglenook.game import Setup
from inglenook.games.hounds.adventures import adventure
from inglenook.games.hounds.pirates import Likeness, generated, ready_made
from inglenook.games.hounds.play import Play
from inglenook.games.hounds.positions import berth, muster
from inglenook.games.hounds.state import HAND, Adventure, Pirate, State
from inglenook.games.hounds.values import high_first
from inglenook.lines import Drawn, Told
from inglenook.story import listed


def start(setup: Setup) -> State:
    seats = [seat.id for seat in setup.seats]
    cards, deck = Deck.new(setup, "deck", DECK).draw(HAND * len(seats))
    hands = [high_first(cards[at : at + HAND]) for at in range(0, len(cards), HAND)]
    own = setup.options["pirates"] == "own"
    likeness = generated if own else ready_made
    crew = tuple(
        Pirate(seats[n], *likeness(setup.seed, n), rank, hands[n], shown)
        for n, (rank, shown) in enumerate(muster(hands))
    )
    captain = [pirate.rank for pirate in crew].index(0)
    narrator = seats[(captain + 1) % len(seats)]
    unsigned = tuple(seats) if own else ()
    return State(setup, crew, deck, adventure(setup.seed), narrator, unsigned=unsigned)


def opening(state: State) -> Told:
    play = Play(state)
    play.told.append(Drawn("deck", tuple(card for pirate in state.crew for card in pirate.hand)))
    play.told.append(Drawn("adventure", state.adventure.cards))
    for pirate in state.crew:
        _show_position(play, pirate)
    return tuple(play.told)


def _show_position(play: Play, pirate: Pirate) -> None:
    cards = listed([short(card) for card in pirate.shown])
    text = f"{play.state.player(pirate.seat)} shows {cards}: {play.state.position(pirate)}."
    play.tell(text, "detail", pirate.seat, pirate.rank, *pirate.shown, tag="position")


def _introduction(state: State, pirate: Pirate) -> str:
    features = (pirate.looks, pirate.habit, pirate.manner)
    told = " ".join(text if text[-1] in ".!?" else f"{text}." for text in features if text)
    return f"{pirate.name}, {state.position(pirate)} ({state.player(pirate.seat)}). {told}"


def _likeness(move: Move) -> Likeness:
    return Likeness(*map(move.fields.text, Likeness._fields))


def sign(play: Play, move: Move) -> None:
    before = play.name(move.seat)
    play.set_pirate(move.seat, **_likeness(move)._asdict())
    state = play.state
    play.set(unsigned=tuple(seat for seat in state.unsigned if seat != move.seat))
    if state.sailed:
        now = _introduction(state, state.pirate(move.seat))
        play.tell(f"The sheet of {before} now reads: {now}", "table")
    else:
        play.tell(f"{state.player(move.seat)} signs on as {play.name(move.seat)}.", "detail")


def join(play: Play, move: Move) -> None:
    hand = high_first(play.draw(HAND))
    state = play.state
    rank = berth(hand, [pirate.rank for pirate in state.living])
    pirate = Pirate(move.seat, *_likeness(move), rank, hand, hand[:1])
    crew = tuple(pirate if each.seat == move.seat else each for each in state.crew)
    play.set(crew=crew, recruits=state.recruits + 1)
    if state.challenge:
        # What is still on show was the old pirate's doing.
        play.set(challenge=None)
    play.tell(f"A new hand comes aboard: {_introduction(state, pirate)}", tag="join")
    _show_position(play, pirate)


def redraw(play: Play, move: Move) -> None:
    number = play.state.charts + 1
    drawn = adventure(play.state.setup.seed, number)
    play.set(adventure=drawn, charts=number)
    play.told.append(Drawn("adventure", drawn.cards))
    cards = listed([short(card) for card in drawn.cards])
    play.tell(f"Another adventure is drawn: {cards}.", "detail", *drawn.cards)


def _agree(play: Play, move: Move) -> None:
    before, synopsis = play.state.adventure, move.fields.text("synopsis")
    endings = [move.fields.text("ending")]
    if move.fields.flag("two_endings") and move.fields.text("other_ending"):
        endings.append(move.fields.text("other_ending"))
    cards = before.cards if synopsis == before.synopsis else ()
    play.set(adventure=Adventure(cards, synopsis, tuple(endings)))
    play.tell(synopsis)
    for lead, ending in zip(("It might end like this", "Or like this"), endings, strict=False):
        play.tell(f"{lead}: {ending}")


def sail(play: Play, move: Move) -> None:
    play.tell("The crew", "heading")
    for pirate in sorted(play.state.crew, key=lambda pirate: pirate.rank):
        play.tell(_introduction(play.state, pirate))
    play.tell("The adventure", "heading")
    _agree(play, move)
    narrator = move.fields.text("narrator")
    play.set(sailed=True, narrator=narrator)
    play.tell(f"{play.state.player(narrator)} narrates first.", "detail", narrator)


def amend(play: Play, move: Move) -> None:
    play.tell("The table rewrites the adventure.", "table")
    _agree(play, move)
