"""Who may do what now."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import product, starmap
from operator import attrgetter

from inglenook.asks import Ask, Asking, Form, Offers
from inglenook.basics.answers import Answers
from inglenook.basics.phrases import counted, listed, some
from inglenook.fields import Field, Flag, Number, Option, Pick, Picks, Share, Split, Text, options
from inglenook.games.wine_dark_sea import prompts
from inglenook.games.wine_dark_sea.content import (
    ALL_TROUBLES,
    EPISODES,
    KINDS,
    PLACES,
    TROUBLES,
    named,
    nth,
    suggested,
    unused,
)
from inglenook.games.wine_dark_sea.state import (
    BERTHS,
    JOINT,
    MOST_PLAYERS,
    MOST_SEATS,
    Character,
    Course,
    Phase,
    Purse,
    State,
)
from inglenook.games.wine_dark_sea.state.chart import HEADINGS, Stranger, distance, toward
from inglenook.games.wine_dark_sea.state.conflict import ISLAND
from inglenook.games.wine_dark_sea.state.dice import FACES
from inglenook.games.wine_dark_sea.state.fate import AXES, ODYSSEUS, TRACKS
from inglenook.games.wine_dark_sea.words import asks as wording
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.games.wine_dark_sea.words.asks import ASKS, LABELS, REFUSALS
from inglenook.toolkit.typed_text import rewording, untaken

_GIFTS = 7  # before revision 3, Epithet prompts kept for Odysseus: six players' and the joint one
_FATE: tuple[Field, ...] = (
    Pick("track", "Track", options(*TRACKS), TRACKS[0]),
    *(Number(axis, axis.title(), -9, 20, 2) for axis in AXES),
)
_CONDITION = Pick("now", "Is now", options("unhurt", "wounded", "crippled", "gone"), "unhurt")
_OF_TRAIT = attrgetter("id", "words", "dice", "epithet")
_Named = tuple[tuple[str, str], ...]  # (id, name)
People = tuple[Option, ...]


def _in_play(state: State) -> Offers:
    return () if state.phase == "over" else _BY_PHASE[state.phase](state)


def _for_people(state: State) -> Offers:
    if state.phase == "island":
        form = partial(_noting, state.revision)
        yield ASKS.offer(state.keeper, "notes", form, secret=True, aside=True, weight=0)
    yield from _corrections(state)
    yield from _comings_and_goings(state)


def _noting(revision: int) -> tuple[Field, ...]:
    return wording.NOTES, Flag("replace", LABELS["replace"], revision < 2)


def _named(people: Iterable[Character | Stranger]) -> People:
    return tuple([Option(each.id, each.name) for each in people])


def _muster(state: State) -> Offers:
    for number, player in enumerate(state.players):
        if not player.mustered:
            yield ASKS.offer(player.seat, "give", partial(_giving, state, number))
        elif player.unmade:
            yield ASKS.offer(player.seat, "mariner", partial(_creating, state, number))
    done = all(player.mustered and not player.unmade for player in state.players)
    if done and len(state.players) == 2 and all(t.owner != JOINT for t in state.odysseus.traits):
        for seat in state.seats:
            yield ASKS.ask(seat, "joint", *_gift_fields(state, _gifts(state) - 1, 2), anyone=True)


def _gifts(state: State) -> int:
    """How many Epithet prompts are kept for Odysseus. Two players give him a third together."""
    return _GIFTS if state.revision < 3 else max(3, len(state.players))


def _giving(state: State, number: int) -> tuple[Field, ...]:
    return *_gift_fields(state, number, number), wording.MARINERS


def _creating(state: State, number: int) -> tuple[Field, ...]:
    # Numbered by seat, so that another player's Mariner never changes this player's prompt.
    made = sum(mariner.player == state.players[number].seat for mariner in state.crew[1:])
    names, n = state.prompts.names, number + made * len(state.players)
    if state.revision < 3:
        at = _fresh(state, names, n, "name")
        called = untaken(Text("name", "Name", named(names, at), 60), state.names(), ())
        return _mariner_fields(state, n, called, nth(names, at).text("profession"))
    row = prompts.person(state, n, n)
    called = untaken(Text("name", "Name", row.text("name"), 60), prompts.spoken_for(state))
    return _mariner_fields(state, n, called, row.text("profession"))


def _fresh(state: State, rows: tuple[Answers, ...], number: int, column: str) -> int:
    """A latecomer, or a crew with old shipmates in it, passes over prompts that are in use."""
    if state.revision < 2:
        return number
    words = {text for each in state.crew for t in each.traits for text in (t.epithet, t.words)}
    return unused(rows, number, column, words | {each.name for each in state.crew})


def _dealt_epithet(state: State, number: int) -> tuple[Field, ...]:
    rows = state.prompts.epithets
    row = nth(rows, _fresh(state, rows, number, "epithet"))
    return epithet_fields(row, state.rulings.flag("syllables"))


def _gift_fields(state: State, epithet: int, motivation: int) -> Iterator[Field]:
    rows = state.prompts.motivations
    reasons = suggested(rows, _fresh(state, rows, motivation, "motivation"), "motivation")
    yield from _dealt_epithet(state, epithet)
    yield Text("motivation", "Motivation", reasons[0], suggestions=reasons)


def _mariner_fields(state: State, number: int, name: Text, profession: str) -> tuple[Field, ...]:
    return (
        name,
        Text("profession", "Profession", profession, 60),
        *_dealt_epithet(state, _gifts(state) + number),
    )


@lru_cache(maxsize=64)
def epithet_fields(row: Answers, by_syllables: bool) -> tuple[Field, ...]:
    """An Epithet and its traits, filled in from one prompt."""
    epithet = Text("epithet", "Epithet", row.text("epithet"), 60)
    if by_syllables:
        size = wording.SIZES[min(2, (row.number("syllables") - 1) // 3)].value
        return (
            epithet,
            Pick("syllables", "Its syllables", wording.SIZES, size),
            *(Text(place, f"{place.title()} advantage", row.text(place), 60) for place in PLACES),
            Text("flaw", "Disadvantage", row.text("flaw"), 60),
        )
    fields: list[Field] = [epithet]
    for place, column in zip(PLACES, ("first", "second", "flaw"), strict=True):
        fields += [
            Text(place, f"{place.title()} trait", row.text(column), 60),
            Pick(
                f"{place}_is",
                LABELS["trait_is"].format(place),
                KINDS,
                KINDS[column == "flaw"].value,
            ),
        ]
    return tuple(fields)


def _sail(state: State) -> Iterator[Ask]:
    forced = state.course()
    prompt = terms.course_sentence(forced) if forced else wording.WHERE_NEXT
    if forced and not forced.distance:
        idea = EPISODES[state.tally.pinned % len(EPISODES)]
        sight = Text("sight", LABELS["changes"], idea, suggestions=EPISODES)
        yield ASKS.ask(state.keeper, "linger", sight, of=prompt)
        return
    steps = forced.distance if forced else 1
    number = state.charted + (steps - 1 if state.rulings.flag("chart") else 0)
    found = prompts.island(state, number if state.revision < 3 else prompts.next_landfall(state))
    offered = _destinations(state, forced)
    to = Pick("to", "Where to", offered, offered[0].value)
    name = Text("name", LABELS["island"], found.name, 60)
    sight = Text("sight", LABELS["sight"], found.sight, long=True)
    yield ASKS.ask(state.keeper, "sail", to, name, sight, of=prompt, about=str(steps))


def _destinations(state: State, forced: Course | None) -> tuple[Option, ...]:
    if not state.rulings.flag("chart"):
        return (wording.NEW_ISLAND,)
    here, steps = state.here.spot, forced.distance if forced else 1
    taken = {island.spot for island in state.islands}
    fresh = [
        Option(heading, heading.capitalize(), LABELS["uncharted"].format(steps), group="Uncharted")
        for heading in HEADINGS
        if toward(here, heading, steps) not in taken
    ]
    known = [
        Option(island.id, island.name, f"{away} away", group="Charted")
        for island in state.islands
        if (away := distance(here, island.spot)) and (away == steps or not forced)
    ]
    return (*fresh, *known)


def _island(state: State) -> Offers:
    here, keeper = state.here, state.keeper
    crew = tuple([(each.id, each.name) for each in state.crew if not each.gone])
    strangers = tuple([(each.id, each.name) for each in here.strangers if not each.gone])
    sides, what = _sides(crew, strangers), _trouble(state.tally.conflicts)
    yield ASKS.ask(keeper, "conflict", *sides, *wording.TERMS, what)
    cost = state.rulings.number("recruit_cost")
    yield ASKS.offer(keeper, "meet", partial(_meeting, state), cost=cost)
    yield _award(keeper)


@lru_cache(maxsize=8)
def _sides(crew: _Named, strangers: _Named) -> tuple[Pick, Pick]:
    own, others = (tuple(starmap(Option, each)) for each in (crew, strangers))
    against = Pick("against", "Against", (Option(ISLAND, "The island"), *others, *own), ISLAND)
    return Pick("who", LABELS["tested"], own, ODYSSEUS), against


@lru_cache(maxsize=128)
def _trouble(conflicts: int) -> Text:
    ideas = tuple(each[conflicts % len(each)] for each in TROUBLES.values())
    return Text("what", LABELS["what"], suggestions=ideas, known=ALL_TROUBLES)


def _meeting(state: State) -> tuple[Field, ...]:
    names, number = state.prompts.names, -1 - state.met % len(state.prompts.names)
    row, taken = nth(names, number), state.names()
    if state.revision >= 3:
        row, taken = prompts.person(state, 0, state.met), prompts.spoken_for(state)
    who = state.here.native or Stranger("", row.text("name"), row.text("profession"))
    called = Text("name", "Name", who.name, 60, suggestions=suggested(names, number - 4, "name"))
    return untaken(called, taken), Text("profession", "Profession", who.profession, 60)


@lru_cache(maxsize=16)
def _award(seat: str) -> Ask:
    return ASKS.ask(seat, "award")


def _roll(state: State) -> Iterator[Ask]:
    conflict = state.in_hand
    who = state.character(conflict.choosing.who)
    fields: list[Field] = [_callable(tuple(map(_OF_TRAIT, who.traits)))]
    for track, axis in product(TRACKS, AXES):
        left = max(0, who.fate(track).along(axis)) if track in conflict.risks else None
        fields.append(_spendable(who.name, track, axis, left))
    rolls = state.rulings.text("dice") == "house" and any(side.ready for side in conflict.sides)
    case = "roll" if rolls else "roll:take"
    yield ASKS.ask(who.player, case, *fields, of=who.name, about=who.id)


@lru_cache(maxsize=32)
def _callable(traits: tuple[tuple[str, str, int, str], ...]) -> Picks:
    offered = (
        Option(value, words, f"{dice:+} die", group=epithet or "Motivation")
        for value, words, dice, epithet in traits
    )
    return Picks("traits", LABELS["traits"], tuple(offered))


@lru_cache(maxsize=256)
def _spendable(name: str, track: str, axis: str, left: int | None) -> Number:
    """`left` is None for a track that is not at risk."""
    why = REFUSALS["some_left" if left else "none_left"]
    why = why.format(name=name, left=left or 0, track=track.title(), axis=axis)
    refusal = REFUSALS[track] if left is None else why
    return Number(f"{track}_{axis}", f"{track.title()}: {axis}", 0, left or 0, 0, refusal=refusal)


def _faces(state: State) -> Iterator[Ask]:
    conflict, base = state.in_hand, state.rulings.number("base_dice")
    fields, rolls = [], []
    for name, side in zip(("active", "resisting"), conflict.sides, strict=True):
        count = side.pool(base)
        rolls.append(f"{side.name} rolls {counted(count, 'die', 'dice')}")
        shares = tuple(Share(str(face), LABELS["face"].format(face), 0, count) for face in FACES)
        label = terms.opening_capital(rolls[-1])
        fields.append(Split(name, label, count, shares, refusal=REFUSALS["faces"].format(label)))
    of, hits = terms.opening_capital(listed(rolls)), terms.hitting(conflict.hit)
    return (ASKS.ask(seat, "faces", *fields, anyone=True, of=of, hits=hits) for seat in state.seats)


def _result(state: State) -> Iterator[Ask]:
    conflict = state.in_hand
    results = tuple(Option(each, terms.RESULT_LABELS[each]) for each in conflict.results)
    field = Pick("result", LABELS["result"].format(conflict.active.name), results)
    bonuses = listed([terms.bonus_of(side) for side in conflict.sides])
    return (ASKS.ask(seat, "result", field, of=bonuses, anyone=True) for seat in state.seats)


def _save(state: State) -> Iterator[Ask]:
    due = state.owed
    assert due
    fate = state.odysseus.fate(due.track)
    shares = tuple(Share(a, a.title(), 0, min(due.cost, max(0, fate.along(a)))) for a in AXES)
    # Offer the split that keeps him farthest from a zero.
    time = max(
        range(due.cost - shares[1].high, shares[0].high + 1),
        key=lambda n: min(fate.time - n, fate.distance - due.cost + n),
    )
    cost = f"{due.cost} {due.track.title()}"
    usual = time, due.cost - time
    axes = Split("axes", LABELS["axes"].format(cost), due.cost, shares, default=usual)
    yield ASKS.ask(state.odysseus.player, "save", axes, of=cost)


def _spend(state: State) -> Offers:
    case = "spend:seal" if state.sealed else "spend"
    for seat in state.spenders()[: None if state.sealed else 1]:
        held = state.purse(seat)
        form, room = partial(_spend_fields, state, held), some(held.room, "point")
        yield ASKS.offer(seat, case, form, secret=state.sealed, cost=held.recruit_cost, room=room)


def _spend_fields(state: State, held: Purse) -> Iterator[Field]:
    if held.free:
        yield wording.CHOICE
    for who, track in product(state.aboard, TRACKS):
        yield from _shifts(who.id, who.name, track, held.most(track))
    taken = [] if state.sealed else [who for each in state.orders for who in each.recruits]
    full = REFUSALS["ship_full"] * (len(state.aboard) > BERTHS)
    strangers = tuple(
        Option(s.id, s.name, s.profession, REFUSALS["recruited"] if s.id in taken else full)
        for s in state.here.strangers
        if not s.gone
    )
    yield Picks("recruit", LABELS["recruit"].format(held.recruit_cost), strangers)
    yield wording.BANKING


@lru_cache(maxsize=256)
def _shifts(who: str, name: str, track: str, most: int) -> tuple[Number, ...]:
    title = track.title()
    why = REFUSALS["some_held" if most else "none_held"].format(most=most, track=title)
    return tuple(
        Number(f"{who}_{track}_{axis}", f"{name}: {title} {axis}", -most, most, 0, refusal=why)
        for axis in AXES
    )


def _tell(state: State) -> Iterator[Ask]:
    telling = state.tellings[state.told]
    kind = "tell:end" if telling.who == ODYSSEUS else "tell"
    fields: tuple[Field, ...] = (wording.ENDING,) if telling.event == "both" else ()
    if telling.event == "recruit":
        who = next(each for each in state.here.strangers if each.id == telling.who)
        number = state.enlisted + 2 * len(state.players) if state.revision < 3 else 0
        called = untaken(Text("name", "Name", who.name, 60), state.names(but=who.id))
        kind, fields = "welcome", _mariner_fields(state, number, called, who.profession)
    prompt = f"{terms.happening(telling)} {fates.EVENTS[telling.event][1]}"
    anyone, about = len(telling.narrators) > 1, telling.who
    for seat in telling.narrators:
        yield ASKS.ask(
            seat, kind, *fields, wording.OWN_WORDS, of=prompt, anyone=anyone, about=about
        )


def _players(state: State, *away: str) -> People:
    return tuple(Option(each.seat, each.name) for each in state.players if each.away in away)


def _comings_and_goings(state: State) -> Offers:
    """Between islands. Anyone may answer for a player, who may have gone already."""
    if state.phase != "sail" or state.revision < 2:
        return ()
    playing, resting, left = (_players(state, away) for away in ("", "out", "left"))
    spare = playing if len(playing) > 2 else ()
    whom = {"sit_out": spare, "sit_in": resting, "leave": (*spare, *resting)}
    offered: dict[str, Form] = {}
    if len(playing) + len(resting) < MOST_PLAYERS and len(state.players) < MOST_SEATS:
        offered["join"] = lambda: (wording.NEWCOMER,)
    offered |= {kind: partial(_which_player, each) for kind, each in whom.items() if each}
    gone = [each.value for each in left]
    if orphans := _named(each for each in state.aboard if each.lent_by in gone):
        who = Pick("who", "Who", orphans, orphans[0].value)
        offered["write_out"] = lambda: (who, wording.OWN_WORDS)
    return ASKS.corrections([each.value for each in (*playing, *resting)], offered)


def _which_player(players: People) -> Iterator[Field]:
    yield Pick("player", "Who", players)


def _corrections(state: State) -> Offers:
    if state.phase not in ("sail", "island", "roll"):
        return ()
    offered: dict[str, Form] = {"assign": lambda: _handing_over(state)}
    if state.phase != "roll":
        offered |= {
            "correct": lambda: (Pick("who", "Whose", _named(state.aboard), ODYSSEUS), *_FATE),
            "condition": lambda: (Pick("who", "Who", _named(state.crew), ODYSSEUS), _CONDITION),
            "points": lambda: _points(state),
            "reword": lambda: rewording(state.typed),
        }
    if state.phase == "sail" and (demands := state.courses()):
        offered["overrule"] = lambda: _overruling(demands)
    return ASKS.corrections(state.seats, offered)


def _handing_over(state: State) -> Iterator[Field]:
    roles = *_named(state.aboard), Option("keeper", "The island")
    yield Pick("role", "Hand over", roles, ODYSSEUS)
    yield Pick("to", "To", _players(state, ""))


def _points(state: State) -> tuple[Field, ...]:
    room = state.rulings.number("bank")
    banked = (Number(track, f"Banked {track.title()}", 0, room, 0) for track in TRACKS)
    return Pick("player", "Whose", _players(state, "")), *banked, *wording.EARNED


def _overruling(demands: tuple[Course, ...]) -> Iterator[Field]:
    ways = [Option(c.track, c.track.title(), terms.course_sentence(c)) for c in demands]
    yield Pick("follow", "Follow", (*ways, wording.FREELY), ways[0].value)


_BY_PHASE: dict[Phase, Callable[[State], Offers]] = {
    "muster": _muster,
    "sail": _sail,
    "island": _island,
    "roll": _roll,
    "faces": _faces,
    "result": _result,
    "save": _save,
    "spend": _spend,
    "tell": _tell,
}
asks = Asking(_in_play, _for_people)
