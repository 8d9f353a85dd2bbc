"""The start of a game: the deal, the pirates and the adventure."""

from dataclasses import fields
from functools import lru_cache
from itertools import count
from typing import Any

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.basics.grammar import shortened
from inglenook.basics.names import same_name
from inglenook.cards import DECK
from inglenook.chance import Deck
from inglenook.errors import BadSetup
from inglenook.game import Setup
from inglenook.games.hounds.content.adventures import adventure
from inglenook.games.hounds.content.pirates import Likeness, generated, ready_made
from inglenook.games.hounds.content.storylets import NARRATOR
from inglenook.games.hounds.rules import positions
from inglenook.games.hounds.rules.turn import Turn
from inglenook.games.hounds.state import UNRANKED, Adventure, Pirate, Rules, State
from inglenook.games.hounds.state.values import high_first
from inglenook.games.hounds.words import log, story
from inglenook.lines import Drawn, MoveLog
from inglenook.toolkit.typed_text import check_name, departed_rows

# Games under the same rules share them, and caches then need not compare them.
_shared = lru_cache(maxsize=8)(Rules)


def start(setup: Setup) -> State:
    seats = [seat.id for seat in setup.seats]
    rules = _shared(**{each.name: setup.rulings.number(each.name) for each in fields(Rules)})
    size = rules.hand_size
    cards, deck = Deck.new(setup, "deck", DECK).draw(size * len(seats))
    hands = [high_first(cards[at : at + size]) for at in range(0, len(cards), size)]
    writing, veterans = setup.options["pirates"] == "own", _veterans(setup)
    departed = tuple(row.text("name") for row in setup.options.rows("departed"))
    taken = *departed, *(each.name for each in veterans.values())
    fresh = (
        likeness
        for likeness in ((generated if writing else ready_made)(setup.seed, n) for n in count())
        if not any(same_name(likeness.name, name) for name in taken)
    )
    crew = tuple(
        Pirate(seat, *(veterans.get(seat) or next(fresh)), UNRANKED, hand, ())
        for seat, hand in zip(seats, hands, strict=True)
    )
    state = State(
        setup,
        rules,
        setup.seats,
        crew,
        deck,
        adventure(setup.seed),
        seats[0],
        NARRATOR.start(setup.seed).with_facts("in-port"),
        (0,) * len(seats),
        unsigned=tuple(seat for seat in seats if writing and seat not in veterans),
        departed=departed,
    )
    turn = Turn(state)
    turn.chore(log.deal(size))
    positions.place_crew(turn)
    return turn.state


def _veterans(setup: Setup) -> dict[str, Likeness]:
    """The group's own pirates, by seat. One whose player is not here stays at home."""
    found: dict[str, Likeness] = {}
    for row in sorted(setup.options.rows("veterans"), key=lambda row: not row["player"]):
        player, likeness = row.text("player"), Likeness(*map(row.text, Likeness._fields))
        free = (seat for seat in setup.seats if seat.id not in found)
        if seat := next((s for s in free if not player or same_name(s.name, player)), None):
            check_name(likeness.name, (each.name for each in found.values()), BadSetup)
            found[seat.id] = likeness
    return found


def sequel(state: State) -> dict[str, Any]:
    """The survivors sail again, with empty lockers and whatever positions the new deal gives."""
    veterans = [
        {name: getattr(pirate, name) for name in Likeness._fields}
        | {"player": state.player(pirate.seat)}
        for pirate in state.survivors
        if state.away(pirate.seat) != "left"
    ]
    for at, row in enumerate(veterans):  # games of revision 1 allowed two pirates of one name
        if any(same_name(row["name"], other["name"]) for other in veterans[:at]):
            row["name"] = f"{shortened(row['name'], 30)} ({shortened(row['player'], 27)})"
    return {"veterans": veterans, "departed": departed_rows(state.departed)}


def opening(state: State) -> MoveLog:
    """What the log says before the first move."""
    turn = Turn(state)
    if not state.real:
        turn.tell(Drawn("deck", tuple(card for pirate in state.crew for card in pirate.hand)))
    turn.tell(Drawn("adventure", state.adventure.cards))
    if state.real:
        turn.chore(*state.chores)
    else:
        for pirate in state.crew:
            positions.announce(turn, pirate.seat)
    return tuple(turn.told)


def _likeness(turn: Turn, move: Move) -> Likeness:
    if turn.state.setup.revision >= 2:
        check_name(move.fields.text("name"), turn.state.names(but=move.seat))
    return Likeness(*map(move.fields.text, Likeness._fields))


def sign(turn: Turn, move: Move) -> None:
    """Fill in or change a pirate's sheet."""
    before = turn.name(move.seat)
    turn.set_pirate(move.seat, **_likeness(turn, move)._asdict())
    state = turn.state
    turn.set(unsigned=tuple(seat for seat in state.unsigned if seat != move.seat))
    if state.sailed:
        line = log.introduced(state, state.pirate(move.seat), log.NEW_SHEET, name=before)
        turn.tell(replace(line, style="table"))
    else:
        turn.note(log.SIGNS_ON.format(player=state.player(move.seat), name=turn.name(move.seat)))


def join(turn: Turn, move: Move) -> None:
    recruit(turn, move.seat, _likeness(turn, move))


def recruit(turn: Turn, seat: str, likeness: Likeness) -> None:
    """Deal in a new pirate for this seat, in place of any that it had."""
    size = turn.rules.hand_size
    turn.chore(log.deal_to(turn.state.player(seat), size))
    hand = high_first(turn.draw(size))
    crew = {pirate.seat: pirate for pirate in turn.state.crew}
    crew[seat] = Pirate(seat, *likeness, UNRANKED, hand, ())
    # The last challenge is cleared, since it may show this seat's dead pirate.
    turn.set(crew=tuple(crew.values()), recruits=turn.state.recruits + 1, challenge=None)
    turn.remember("they:recruit", about=seat)
    if turn.state.real:
        turn.set(showing=(seat, 1))
    else:
        positions.place_newcomer(turn, seat, hand[0])


def redraw(turn: Turn, move: Move) -> None:
    """Draw another adventure."""
    number = turn.state.charts + 1
    drawn = adventure(turn.state.setup.seed, number)
    turn.set(adventure=drawn, charts=number)
    turn.tell(Drawn("adventure", drawn.cards))
    turn.note(log.REDRAWN.format(cards=log.cards(drawn.cards)), *drawn.cards)


def set_adventure(turn: Turn, move: Move) -> None:
    """Set the adventure from the move's fields, and tell it."""
    before, synopsis = turn.state.adventure, move.fields.text("synopsis")
    endings = [move.fields.text("ending")]
    if move.fields.flag("two_endings") and move.fields.text("other_ending"):
        endings.append(move.fields.text("other_ending"))
    cards = before.cards if synopsis == before.synopsis else ()
    typed = map(move.fields.text, ("prize", "place", "rival"))
    turn.set(adventure=Adventure(cards, synopsis, tuple(endings), *typed))
    story.adventure(turn)


def sail(turn: Turn, move: Move) -> None:
    turn.heading(log.THE_CREW)
    for pirate in sorted(turn.state.crew, key=lambda pirate: pirate.rank):
        turn.tell(log.introduced(turn.state, pirate))
    turn.heading(log.THE_ADVENTURE)
    set_adventure(turn, move)
    narrator = move.fields.text("narrator")
    turn.set(sailed=True, narrator=narrator)
    turn.note(log.NARRATES_FIRST.format(player=turn.state.player(narrator)), narrator)
