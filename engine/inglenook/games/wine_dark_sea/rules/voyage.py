"""Sailing: free passages, forced voyages, being pinned, and the people of each island."""

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.games.wine_dark_sea import prompts
from inglenook.games.wine_dark_sea.content import UNNAMED
from inglenook.games.wine_dark_sea.prompts import next_landfall, next_sighting
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state.chart import (
    HEADINGS,
    Island,
    Spot,
    Stranger,
    distance,
    toward,
)
from inglenook.games.wine_dark_sea.words import log, story
from inglenook.games.wine_dark_sea.words.asks import NOTES

# The state stays small however long the voyage; the log remembers the rest.
_CHARTED, _ROUTE, _STRANGERS = 60, 30, 12


def sail(turn: Turn, move: Move) -> None:
    state, to = turn.state, move.fields.text("to")
    forced, origin = state.course(), state.here
    story.leaving(turn)
    steps = forced.distance if forced else 1
    island = next((each for each in state.islands if each.id == to), None)
    if island:
        steps = distance(origin.spot, island.spot)
    if not island or island.unnamed:
        found = _landfall(turn, steps if to in HEADINGS else 1)
        found = replace(found, name=move.fields.text("name"), sight=move.fields.text("sight"))
        if island:
            island = replace(found, id=island.id, spot=island.spot)
        elif to in HEADINGS:
            for step in range(1, steps):
                _chart(turn, toward(origin.spot, to, step))
            island = _chart(turn, toward(origin.spot, to, steps), found)
        else:
            island = _chart(turn, (-state.charted - 1, 0), found)
    turn.set_island(origin, episode="")
    # One trip answers every track that called for this distance.
    answered = [each.track for each in state.courses() if forced and each.distance == steps]
    turn.set_island(island, visits=island.visits + 1)
    turn.set(route=(*state.route, island.id)[-_ROUTE:], summoned=(*state.summoned, *answered))
    turn.count(forced=bool(forced))
    _forget_old_islands(turn)
    _begin_island(turn)
    story.landed(turn, origin, island, steps if forced else 0)
    turn.tell(log.roles(turn.state))


def linger(turn: Turn, move: Move) -> None:
    """Begin another episode on an island that the ship cannot leave."""
    turn.count(pinned=1)
    turn.set_island(turn.state.here, episode=move.fields.text("sight"))
    _begin_island(turn)
    story.held(turn)
    turn.tell(log.roles(turn.state))


def meet(turn: Turn, move: Move) -> None:
    here, met = turn.state.here, turn.state.met + 1
    who = Stranger(f"s{met}", move.fields.text("name"), move.fields.text("profession"))
    turn.give_name(who.name)
    turn.set_island(here, native=None, strangers=(*here.strangers, who)[-_STRANGERS:])
    turn.set(met=met)
    story.met(turn, who)


def note(turn: Turn, move: Move) -> None:
    state, new, replacing = turn.state, move.fields.text("notes"), move.fields.flag("replace")
    if new or (replacing and state.revision < 2):
        notes = new if replacing else f"{state.notes}\n{new}".strip()
        turn.set(notes=NOTES.check(notes))


def _landfall(turn: Turn, steps: int) -> Island:
    """The list's next island, for a landing so many steps away."""
    state = turn.state
    return _take(turn, state.charted + steps - 1 if state.revision < 3 else next_landfall(state))


def _sighting(turn: Turn) -> Island:
    """The list's next island, for one that the ship only passes."""
    number = turn.state.charted if turn.state.revision < 3 else next_sighting(turn.state)
    return Island("", UNNAMED, (0, 0), unnamed=True) if number is None else _take(turn, number)


def _take(turn: Turn, number: int) -> Island:
    """The island at this place in the list, which now counts as used."""
    found = prompts.island(turn.state, number)
    turn.set(laps=tuple([lap + (n == number) for n, lap in enumerate(turn.state.laps)]))
    return found


def _chart(turn: Turn, spot: Spot, landfall: Island | None = None) -> Island:
    """The island at this spot. If there is none yet, the landfall or one sighted in passing."""
    number = turn.state.charted + 1
    island = next((each for each in turn.state.islands if each.spot == spot), None)
    if not island:
        island = replace(landfall or _sighting(turn), id=f"i{number}", spot=spot)
        turn.set(islands=(*turn.state.islands, island))
    turn.set(charted=number)
    return island


def _forget_old_islands(turn: Turn) -> None:
    islands, route = turn.state.islands, turn.state.route
    old = [each.id for each in islands if each.id not in route][: max(0, len(islands) - _CHARTED)]
    turn.set(islands=tuple(each for each in islands if each.id not in old))


def _begin_island(turn: Turn) -> None:
    turn.count(islands=1)
    turn.set(phase="island", episode=0, earlier=(), overruled="", orders=(), tellings=(), told=0)
