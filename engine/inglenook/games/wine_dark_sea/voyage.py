"""Sailing: free passages, forced voyages, being pinned, and the people of each island."""

from __future__ import annotations

from dataclasses import replace

from inglenook.asks import Ask, Move
from inglenook.fields import Option, Pick, Text
from inglenook.games.wine_dark_sea.fate import TRACKS
from inglenook.games.wine_dark_sea.prompts import named, nth, suggested
from inglenook.games.wine_dark_sea.sea_chart import (
    HEADINGS,
    Island,
    Spot,
    Stranger,
    distance,
    toward,
)
from inglenook.games.wine_dark_sea.state import Course, State
from inglenook.games.wine_dark_sea.words import course_sentence, sea_sentence, sentence, titled
from inglenook.lines import Line, Told
from inglenook.story import counted

NEW = "new"
# The state stays small however long the voyage; the log remembers the rest.
_CHARTED, _ROUTE, _STRANGERS = 60, 30, 12
_EPISODES = (
    "The season turns, and the island shows another face",
    "Another sail appears off the headland",
    "An old grievance among the islanders comes to a head",
)


def courses(state: State) -> tuple[Course, ...]:
    """What each of Odysseus's tracks demands of the ship: an end first, and then Mortality."""
    found = []
    for track in TRACKS:
        fate = state.odysseus.fate(track)
        if fate.omen != "clear":
            called = fate.omen == "now" and track not in state.summoned
            found.append(Course(track, fate.omen, fate.distance if called else 0))
    return tuple(sorted(found, key=lambda each: each.omen != "met"))


def course(state: State) -> Course | None:
    """The demand that the ship obeys, if there is one."""
    return next((each for each in courses(state) if state.overruled in ("", each.track)), None)


def asks(state: State) -> tuple[Ask, ...]:
    forced = course(state)
    if forced and not forced.distance:
        idea = _EPISODES[state.tally.pinned % len(_EPISODES)]
        return (
            Ask(
                state.keeper,
                "linger",
                "Begin a new episode here",
                (Text("sight", "What changes on the island?", idea, suggestions=_EPISODES),),
                prompt=course_sentence(forced),
                help="Play another episode on this island. Its points may free him, or end it.",
            ),
        )
    steps = forced.distance if forced else 1
    number = state.charted + (steps - 1 if state.rulings.flag("chart") else 0)
    islands = state.prompts.islands
    offered = _destinations(state, forced)
    fields = (
        Pick("to", "Where to", offered, offered[0].value),
        Text("name", "A new island's name", named(islands, number), 60),
        Text("sight", "What the crew find there", nth(islands, number).text("sight"), long=True),
    )
    return (
        Ask(
            state.keeper,
            "sail",
            "Set sail",
            fields,
            prompt=course_sentence(forced) if forced else "You keep the next island. Where is it?",
            help="The keeper describes the island and plays all who live there. "
            "Sailing moves nobody's Fate.",
            about=str(steps),
        ),
    )


def _destinations(state: State, forced: Course | None) -> tuple[Option, ...]:
    if not state.rulings.flag("chart"):
        return (Option(NEW, "A new island"),)
    here, steps = state.here.spot, forced.distance if forced else 1
    taken = {island.spot for island in state.islands}
    fresh = [
        Option(heading, heading.capitalize(), f"A new island, {steps} away", group="Uncharted")
        for heading in HEADINGS
        if toward(here, heading, steps) not in taken
    ]
    known = [
        Option(island.id, island.name, f"{away} away", group="Charted")
        for island in state.islands
        if (away := distance(here, island.spot)) and (away == steps or not forced)
    ]
    return (*fresh, *known)


def sail(state: State, move: Move) -> tuple[State, Told]:
    forced, origin, to = course(state), state.here, move.fields.text("to")
    steps = forced.distance if forced else 1
    if to in HEADINGS or to == NEW:
        for step in range(1, steps) if to != NEW else ():
            state = _charted(state, toward(origin.spot, to, step))
        spot = (-state.charted - 1, 0) if to == NEW else toward(origin.spot, to, steps)
        state = _charted(state, spot)
        name, sight = move.fields.text("name"), move.fields.text("sight")
        island = replace(state.islands[-1], name=name, sight=sight)
    else:
        island = next(island for island in state.islands if island.id == to)
        steps = distance(origin.spot, island.spot)
    # One trip answers every track that called for this distance.
    answered = [each.track for each in courses(state) if forced and each.distance == steps]
    state = replace(
        state.with_island(replace(island, visits=island.visits + 1)),
        route=(*state.route, island.id)[-_ROUTE:],
        summoned=(*state.summoned, *answered),
        tally=replace(state.tally, forced=state.tally.forced + bool(forced)),
    )
    verb = "returns to" if island.visits else "comes to"
    passage = f"From {origin.name} the ship {verb} {island.name}."
    if forced:
        passage = f"Fate drives the ship {counted(steps, 'island')} on, to {island.name}."
    line = Line(f"{passage} {sentence(island.sight)}".strip(), facts=(island.id, *island.spot))
    return _ashore(_trimmed(state), island.name, line)


def linger(state: State, move: Move) -> tuple[State, Told]:
    state = replace(state, tally=replace(state.tally, pinned=state.tally.pinned + 1))
    sight = move.fields.text("sight")
    state = state.with_island(replace(state.here, sight=sight))
    line = Line(f"Fate holds the ship on the sand. {sentence(sight)}", facts=(state.here.id,))
    return _ashore(state, f"Still at {state.here.name}", line)


def meet_ask(state: State) -> Ask:
    names, number = state.prompts.names, -1 - state.met % len(state.prompts.names)
    row = nth(names, number)
    who = state.here.native or Stranger("", row.text("name"), row.text("profession"))
    return Ask(
        state.keeper,
        "meet",
        "Add to the island's log",
        (
            Text("name", "Name", who.name, 60, suggestions=suggested(names, number - 4, "name")),
            Text("profession", "Profession", who.profession, 60),
        ),
        prompt="Whom does Odysseus deal with here?",
        help="Anyone he deals with can be recruited when the island ends, for 2 Wanderlust.",
    )


def meet(state: State, move: Move) -> tuple[State, Told]:
    who = Stranger(f"s{state.met + 1}", move.fields.text("name"), move.fields.text("profession"))
    strangers = (*state.here.strangers, who)[-_STRANGERS:]
    state = state.with_island(replace(state.here, native=None, strangers=strangers))
    line = Line(sentence(f"Odysseus meets {titled(who.name, who.profession)}"), facts=(who.id,))
    return replace(state, met=state.met + 1), (line,)


def notes_ask(state: State) -> Ask:
    field = Text("notes", "Notes that only you can see", longest=2000, long=True)
    return Ask(
        state.keeper,
        "notes",
        "Write the keeper's notes",
        (field,),
        secret=True,
        aside=True,
        weight=0,
    )


def note(state: State, move: Move) -> tuple[State, Told]:
    return replace(state, notes=move.fields.text("notes")), ()


def _charted(state: State, spot: Spot) -> State:
    """Put the next prompt on the chart, unless an island lies there already."""
    number, prompts = state.charted, state.prompts.islands
    state = replace(state, charted=number + 1)
    if any(island.spot == spot for island in state.islands):
        return state
    row = nth(prompts, number)
    native = Stranger("", row.text("native"), row.text("profession"))
    island = Island(f"i{number + 1}", named(prompts, number), spot, row.text("sight"), native)
    return replace(state, islands=(*state.islands, island))


def _trimmed(state: State) -> State:
    if (extra := len(state.islands) - _CHARTED) <= 0:
        return state
    old = [island.id for island in state.islands if island.id not in state.route][:extra]
    return replace(state, islands=tuple(each for each in state.islands if each.id not in old))


def _ashore(state: State, title: str, arrival: Line) -> tuple[State, Told]:
    tally = replace(state.tally, islands=state.tally.islands + 1)
    state = replace(state, phase="island", tally=tally, episode=0, earlier=(), overruled="")
    keeper, helm = state.player(state.keeper), state.player(state.odysseus.player)
    roles = f"{keeper.name} keeps the island, and {helm.name} plays Odysseus."
    if state.sea is not None:
        roles += f" {sea_sentence(state.sea)}"
    return replace(state, orders=(), tellings=(), told=0), (
        Line(f"{tally.islands}. {title}", "heading", tag="island"),
        arrival,
        Line(roles, "detail", facts=(keeper.seat, helm.seat)),
    )
