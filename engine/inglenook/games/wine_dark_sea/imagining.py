"""Guesses a whole state from one seat's frame, so that a bot can look ahead."""

from itertools import product
from random import Random

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.chance import Dice, dealt
from inglenook.frame import Frame
from inglenook.game import Setup
from inglenook.games.wine_dark_sea.content import LISTS
from inglenook.games.wine_dark_sea.content.storylets import NARRATOR
from inglenook.games.wine_dark_sea.rules.spending import read_orders
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state import Orders, Prompts, State
from inglenook.games.wine_dark_sea.state.fate import AXES, TRACKS
from inglenook.games.wine_dark_sea.view import View
from inglenook.games.wine_dark_sea.words.terms import STAKES

_AS_SEEN = (
    "phase",
    "keeper",
    "crew",
    "islands",
    "route",
    "summoned",
    "episode",
    "conflict",
    "earlier",
    "orders",
    "tellings",
    "told",
    "notes",
    "tally",
    "ending",
)


def imagine(frame: Frame[View], rng: Random) -> State:
    """A state that fits the frame, with new dice, and sealed orders made up afresh."""
    seen, seed = frame.view, str(rng.getrandbits(64))
    assert seen.pending
    revision = seen.pending.revision
    setup = Setup((), frame.seats, seed, frame.options, frame.rulings, Answers(), revision)
    prompts = Prompts(*(dealt(setup, each) for each in LISTS))
    charted = {island.name for island in seen.islands}
    state = State(
        rulings=frame.rulings,
        prompts=prompts,
        laps=tuple([int(row["name"] in charted) for row in prompts.islands]),
        ready_made=frame.options.text("crew") == "ready",
        dice=Dice.new(setup, "dice"),
        memory=NARRATOR.start(seed),
        **{name: getattr(seen, name) for name in _AS_SEEN},
        **vars(seen.pending),
    )
    if state.phase == "spend":
        known = {orders.seat: orders for orders in seen.orders}
        given = (seat for seat in state.after(state.keeper) if seen.player(seat).ordered)
        state = replace(state, orders=tuple([known.get(s) or _orders(seen, s, rng) for s in given]))
    turn = Turn(state)
    turn.offer_troubles(*STAKES)
    return turn.state


def _orders(seen: View, seat: str, rng: Random) -> Orders:
    """Orders that spend each of the seat's new points on any character."""
    purse, aboard = seen.player(seat).purse, [each.id for each in seen.aboard]
    shifts = {"_".join(where): 0 for where in product(aboard, TRACKS, AXES)}
    earned = [track for track in TRACKS for _ in range(purse.earned.of(track))]
    for track in earned + [rng.choice(TRACKS)] * purse.free:
        shifts[f"{rng.choice(aboard)}_{track}_{rng.choice(AXES)}"] += rng.choice((-1, 1))
    fields = Answers({**shifts, "recruit": (), "bank": "none", "choice": "as-needed"})
    return read_orders(seat, purse, aboard, fields)
