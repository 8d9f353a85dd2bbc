"""Who may do what now."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import product, starmap
from operator import attrgetter

from inglenook.asks import Ask, Asks, SplitAsks
from inglenook.fields import Field, Number, Option, Pick, Picks, Share, Split, Text
from inglenook.games.wine_dark_sea import prompts
from inglenook.games.wine_dark_sea.asks.asides import for_people
from inglenook.games.wine_dark_sea.asks.characters import mariner_fields, muster
from inglenook.games.wine_dark_sea.prompts import nth, suggested
from inglenook.games.wine_dark_sea.state import (
    BERTHS,
    Course,
    Phase,
    Purse,
    State,
)
from inglenook.games.wine_dark_sea.state.chart import HEADINGS, Stranger, distance, toward
from inglenook.games.wine_dark_sea.state.conflict import ISLAND
from inglenook.games.wine_dark_sea.state.dice import FACES
from inglenook.games.wine_dark_sea.state.fate import AXES, ODYSSEUS, TRACKS
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.words import asks as wording
from inglenook.games.wine_dark_sea.words import facts, fates, terms
from inglenook.games.wine_dark_sea.words.asks import ASKS, LABELS, REFUSALS
from inglenook.messages import joined, layout, listed
from inglenook.toolkit.typed_text import with_free_names

_OF_TRAIT = attrgetter("id", "words", "dice", "epithet")
_Named = tuple[tuple[str, str], ...]  # (id, name)


def _in_play(state: State) -> Asks:
    return () if state.phase == "over" else _BY_PHASE[state.phase](state)


def _sail(state: State) -> Iterator[Ask]:
    forced = state.course()
    prompt = terms.course_sentence(forced) if forced else wording.WHERE_NEXT
    if forced and not forced.distance:
        ideas = facts.ideas(state, "sea.episodes", 7)
        sight = Text(
            "sight", LABELS["changes"], ideas[0], suggestions=ideas, known=facts.KNOWN_EPISODES
        )
        yield ASKS.ask(state.keeper, "linger", sight, of=prompt)
        return
    steps = forced.distance if forced else 1
    number = state.charted + (steps - 1 if state.rulings.flag("chart") else 0)
    found = prompts.island(state, number if state.revision < 3 else prompts.next_landfall(state))
    offered = _destinations(state, forced)
    to = Pick("to", _("Where to"), offered, offered[0].value)
    name = Text("name", LABELS["island"], found.name, 60)
    sight = Text("sight", LABELS["sight"], found.sight, long=True)
    yield ASKS.ask(state.keeper, "sail", to, name, sight, of=prompt, about=str(steps))


def _destinations(state: State, forced: Course | None) -> tuple[Option, ...]:
    if not state.rulings.flag("chart"):
        return (wording.NEW_ISLAND,)
    here, steps = state.here.spot, forced.distance if forced else 1
    taken = {island.spot for island in state.islands}
    fresh = [
        Option(
            heading,
            terms.HEADINGS[heading],
            LABELS["uncharted"].format(n=steps),
            group=_("Uncharted"),
        )
        for heading in HEADINGS
        if toward(here, heading, steps) not in taken
    ]
    known = [
        Option(island.id, island.name, _("{n} away").format(n=away), group=_("Charted"))
        for island in state.islands
        if (away := distance(here, island.spot)) and (away == steps or not forced)
    ]
    return (*fresh, *known)


def _island(state: State) -> Asks:
    here, keeper = state.here, state.keeper
    crew = tuple([(each.id, each.name) for each in state.crew if not each.gone])
    strangers = tuple([(each.id, each.name) for each in here.strangers if not each.gone])
    sides = _sides(crew, strangers)
    what = Text("what", LABELS["what"], suggestions=state.troubles, known=facts.KNOWN_TROUBLES)
    yield ASKS.ask(keeper, "conflict", *sides, *wording.TERMS, what)
    cost = state.rulings.number("recruit_cost")
    yield ASKS.lazy_ask(keeper, "meet", lambda: _meeting(state), cost=cost)
    yield _award(keeper)


@lru_cache(maxsize=8)
def _sides(crew: _Named, strangers: _Named) -> tuple[Pick, Pick]:
    """The fields that pick who is tested, and against whom."""
    own, others = (tuple(starmap(Option, each)) for each in (crew, strangers))
    against = Pick(
        "against", _("Against"), (Option(ISLAND, _("The island")), *others, *own), ISLAND
    )
    return Pick("who", LABELS["tested"], own, ODYSSEUS), against


def _meeting(state: State) -> tuple[Field, ...]:
    """The fields for a stranger, filled in with the island's native if not yet met."""
    names, number = state.prompts.names, -1 - state.met % len(state.prompts.names)
    row, taken = nth(names, number), state.names()
    if state.revision >= 3:
        row, taken = prompts.person(state, 0, state.met), prompts.names_in_use(state)
    who = state.here.native or Stranger("", row.text("name"), row.text("profession"))
    called = Text("name", _("Name"), who.name, 60, suggestions=suggested(names, number - 4, "name"))
    return with_free_names(called, taken), Text("profession", _("Profession"), who.profession, 60)


@lru_cache(maxsize=16)
def _award(seat: str) -> Ask:
    return ASKS.ask(seat, "award")


def _roll(state: State) -> Iterator[Ask]:
    conflict = state.current_conflict
    who = state.character(conflict.choosing.who)
    fields: list[Field] = [_trait_picks(tuple(map(_OF_TRAIT, who.traits)))]
    for track, axis in product(TRACKS, AXES):
        left = max(0, who.fate(track).along(axis)) if track in conflict.risks else None
        fields.append(_fate_to_spend(who.name, track, axis, left))
    rolls = state.rulings.text("dice") == "house" and any(side.ready for side in conflict.sides)
    case = "roll" if rolls else "roll:take"
    yield ASKS.ask(who.player, case, *fields, of=who.name, about=who.id)


@lru_cache(maxsize=32)
def _trait_picks(traits: tuple[tuple[str, str, int, str], ...]) -> Picks:
    offered = (
        Option(value, words, _("{dice:+} die").format(dice=dice), group=epithet or _("Motivation"))
        for value, words, dice, epithet in traits
    )
    return Picks("traits", LABELS["traits"], tuple(offered))


@lru_cache(maxsize=256)
def _fate_to_spend(name: str, track: str, axis: str, left: int | None) -> Number:
    """The field for spending one axis in a roll. `left` is None if its track is not at risk."""
    why = REFUSALS["some_left" if left else "none_left"]
    names = {"track": fates.TRACK_NAMES[track], "axis": fates.AXIS_NAMES[axis]}
    why = why.format(name=name, left=left or 0, **names)
    refusal = REFUSALS[track] if left is None else why
    return Number(
        f"{track}_{axis}",
        layout("{track}: {axis}").format(**names),
        0,
        left or 0,
        0,
        refusal=refusal,
    )


def _faces(state: State) -> Iterator[Ask]:
    conflict, base = state.current_conflict, state.rulings.number("base_dice")
    fields = []
    for name, side in zip(("active", "resisting"), conflict.sides, strict=True):
        count = side.pool(base)

        shares = tuple(
            Share(str(face), LABELS["face"].format(face=face), 0, count) for face in FACES
        )
        label = _rolls(terms.subject(side), count)
        fields.append(
            Split(name, label, count, shares, refusal=REFUSALS["faces"].format(rolls=label))
        )
    second = _rolls(conflict.resisting.name, conflict.resisting.pool(base))
    of, hits = listed([fields[0].label, second]), terms.hitting(conflict.hit)
    return (ASKS.ask(seat, "faces", *fields, anyone=True, of=of, hits=hits) for seat in state.seats)


def _rolls(name: str, n: int) -> str:
    return ngettext("{name} rolls {n} die", "{name} rolls {n} dice", n).format(name=name, n=n)


def _result(state: State) -> Iterator[Ask]:
    conflict = state.current_conflict
    results = tuple(Option(each, terms.RESULT_LABELS[each]) for each in conflict.results)
    field = Pick("result", LABELS["result"].format(name=conflict.active.name), results)
    bonuses = listed([terms.bonus_of(side) for side in conflict.sides])
    return (ASKS.ask(seat, "result", field, of=bonuses, anyone=True) for seat in state.seats)


def _save(state: State) -> Iterator[Ask]:
    due = state.save_due
    assert due
    fate = state.odysseus.fate(due.track)
    shares = tuple(
        Share(a, fates.AXIS_LABELS[a], 0, min(due.cost, max(0, fate.along(a)))) for a in AXES
    )
    # Offer the split that keeps him farthest from a zero.
    time = max(
        range(due.cost - shares[1].high, shares[0].high + 1),
        key=lambda n: min(fate.time - n, fate.distance - due.cost + n),
    )
    cost = terms.points_of(due.track, due.cost)
    usual = time, due.cost - time
    axes = Split("axes", LABELS["axes"].format(points=cost), due.cost, shares, default=usual)
    yield ASKS.ask(state.odysseus.player, "save", axes, of=cost)


def _spend(state: State) -> Asks:
    case = "spend:seal" if state.sealed else "spend"
    for seat in state.spenders()[: None if state.sealed else 1]:
        held = state.purse(seat)
        form, room = (
            partial(_spend_fields, state, held),
            terms.point_count(held.room) if held.room else _("no points"),
        )
        yield ASKS.lazy_ask(
            seat, case, form, secret=state.sealed, cost=held.recruit_cost, room=room
        )


def _spend_fields(state: State, held: Purse) -> Iterator[Field]:
    if held.free:
        yield wording.CHOICE
    for who, track in product(state.aboard, TRACKS):
        yield from _shifts(who.id, who.name, track, held.most(track))
    taken = [] if state.sealed else [who for each in state.orders for who in each.recruits]
    full = REFUSALS["ship_full"] if len(state.aboard) > BERTHS else ""
    strangers = tuple(
        Option(s.id, s.name, s.profession, REFUSALS["recruited"] if s.id in taken else full)
        for s in state.here.strangers
        if not s.gone
    )
    yield Picks("recruit", LABELS["recruit"].format(cost=held.recruit_cost), strangers)
    yield wording.BANKING


@lru_cache(maxsize=256)
def _shifts(who: str, name: str, track: str, most: int) -> tuple[Number, ...]:
    """The fields that move one character's track after an island."""
    title, label = fates.TRACK_NAMES[track], layout("{name}: {track} {axis}")
    why = REFUSALS["some_held" if most else "none_held"].format(most=most, track=title)
    return tuple(
        Number(
            f"{who}_{track}_{axis}",
            label.format(name=name, track=title, axis=fates.AXIS_NAMES[axis]),
            -most,
            most,
            0,
            refusal=why,
        )
        for axis in AXES
    )


def _tell(state: State) -> Iterator[Ask]:
    telling = state.tellings[state.told]
    kind = "tell:end" if telling.who == ODYSSEUS else "tell"
    fields: tuple[Field, ...] = (wording.ENDING,) if telling.event == "both" else ()
    if telling.event == "recruit":
        who = next(each for each in state.here.strangers if each.id == telling.who)
        number = state.enlisted + 2 * len(state.players) if state.revision < 3 else 0
        called = with_free_names(Text("name", _("Name"), who.name, 60), state.names(but=who.id))
        kind, fields = "welcome", mariner_fields(state, number, called, who.profession)
    prompt = joined(" ", (terms.happening(telling), fates.EVENTS[telling.event][1]))
    anyone, about = len(telling.narrators) > 1, telling.who
    for seat in telling.narrators:
        yield ASKS.ask(
            seat, kind, *fields, wording.OWN_WORDS, of=prompt, anyone=anyone, about=about
        )


_BY_PHASE: dict[Phase, Callable[[State], Asks]] = {
    "muster": muster,
    "sail": _sail,
    "island": _island,
    "roll": _roll,
    "faces": _faces,
    "result": _result,
    "save": _save,
    "spend": _spend,
    "tell": _tell,
}
asks = SplitAsks(_in_play, for_people)
