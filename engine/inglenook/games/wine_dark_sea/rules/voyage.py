"""Sailing: free passages, forced voyages, being pinned, and the people of each island."""

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.games.wine_dark_sea.content import named, nth
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state.chart import (
    HEADINGS,
    Island,
    Spot,
    Stranger,
    distance,
    toward,
)
from inglenook.games.wine_dark_sea.words import log
from inglenook.games.wine_dark_sea.words.asks import NOTES
from inglenook.lines import Line

# The state stays small however long the voyage; the log remembers the rest.
_CHARTED, _ROUTE, _STRANGERS = 60, 30, 12


def sail(turn: Turn, move: Move) -> None:
    state, to = turn.state, move.fields.text("to")
    forced, origin = state.course(), state.here
    steps = forced.distance if forced else 1
    if to in HEADINGS:
        for step in range(1, steps + 1):
            _chart(turn, toward(origin.spot, to, step))
    elif to == "new":
        _chart(turn, (-state.charted - 1, 0))
    if island := next((each for each in state.islands if each.id == to), None):
        steps = distance(origin.spot, island.spot)
    else:
        name, sight = move.fields.text("name"), move.fields.text("sight")
        island = replace(turn.state.islands[-1], name=name, sight=sight)
    # One trip answers every track that called for this distance.
    answered = [each.track for each in state.courses() if forced and each.distance == steps]
    turn.set_island(island, visits=island.visits + 1)
    turn.set(route=(*state.route, island.id)[-_ROUTE:], summoned=(*state.summoned, *answered))
    turn.count(forced=bool(forced))
    _trim(turn)
    _ashore(turn, log.sailed(origin, island, steps if forced else 0), still=False)


def linger(turn: Turn, move: Move) -> None:
    turn.count(pinned=1)
    turn.set_island(turn.state.here, sight=move.fields.text("sight"))
    _ashore(turn, log.held(turn.state.here, turn.state.tally.pinned - 1), still=True)


def meet(turn: Turn, move: Move) -> None:
    here, met = turn.state.here, turn.state.met + 1
    who = Stranger(f"s{met}", move.fields.text("name"), move.fields.text("profession"))
    turn.check_name(who.name)
    turn.set_island(here, native=None, strangers=(*here.strangers, who)[-_STRANGERS:])
    turn.set(met=met)
    turn.tell(log.met(who))


def note(turn: Turn, move: Move) -> None:
    state, new, replacing = turn.state, move.fields.text("notes"), move.fields.flag("replace")
    if new or (replacing and state.revision < 2):
        notes = new if replacing else f"{state.notes}\n{new}".strip()
        turn.set(notes=NOTES.check(notes))


def _chart(turn: Turn, spot: Spot) -> None:
    """Put the next prompt on the chart, unless an island lies there already."""
    number, prompts = turn.state.charted, turn.state.prompts.islands
    turn.set(charted=number + 1)
    if all(island.spot != spot for island in turn.state.islands):
        row = nth(prompts, number)
        native = Stranger("", row.text("native"), row.text("profession"))
        island = Island(f"i{number + 1}", named(prompts, number), spot, row.text("sight"), native)
        turn.set(islands=(*turn.state.islands, island))


def _trim(turn: Turn) -> None:
    islands, route = turn.state.islands, turn.state.route
    old = [each.id for each in islands if each.id not in route][: max(0, len(islands) - _CHARTED)]
    turn.set(islands=tuple(each for each in islands if each.id not in old))


def _ashore(turn: Turn, arrival: Line, still: bool) -> None:
    turn.count(islands=1)
    turn.set(phase="island", episode=0, earlier=(), overruled="", orders=(), tellings=(), told=0)
    turn.tell(*log.ashore(turn.state, arrival, still))
