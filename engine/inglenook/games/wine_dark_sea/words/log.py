"""Every line of the log and the story, in the order of play."""

from collections.abc import Iterator, Sequence

from inglenook.basics.phrases import counted, listed, possessive, sentence, some
from inglenook.fields import Stock
from inglenook.games.wine_dark_sea.state import (
    JOINT,
    Character,
    Orders,
    Player,
    State,
    Telling,
    Trait,
    dice,
)
from inglenook.games.wine_dark_sea.state.chart import Island, Stranger
from inglenook.games.wine_dark_sea.state.conflict import Conflict, Side
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, TRACKS, Track
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.lines import Line, Told
from inglenook.toolkit.typed_text import own, stock_line

OPENING = (
    Line("Ithaca", "heading"),
    Line(
        "Odysseus, home at last and restless, has a ship dragged down to the water.",
        stock=True,
        plain="Odysseus sets out again.",
    ),
)
THE_END = Line("The end of the voyage", "heading")
# Where there are several ways to say a thing, a voyage goes through them in turn.
_HANGING = {
    "death": ("and a life hangs on it", "at the risk of death", "and to lose is to die"),
    "captivity": ("and freedom hangs on it", "at the risk of captivity", "and to lose is to stay"),
}
_TRYING = ("steps forward", "takes it on", "makes the attempt", "sets to work", "takes the lead")
_TESTED = ("is put to the test", "bears the brunt", "must face it", "is caught up in it")
_CONTENDING = ("contends with", "takes on", "challenges", "tries to master", "presses")
_ATTACKING = ("attacks", "falls upon", "strikes at", "rushes at")
_TRUSTING = ("trusts to", "leans on", "calls on", "stakes all on", "falls back on")
_DEFYING = ("defies", "braves", "scorns")
_SPARED = (
    "But that is not his fate, and it falls out otherwise.",
    "But his thread is not spun out yet.",
    "But the Fates have another day in mind.",
    "Yet this is neither the place nor the hour.",
    "But a god looks his way in time.",
)
_HELD = (
    "Fate holds the ship on the sand.",
    "No wind comes to take the ship away.",
    "The oars lie idle another month.",
    "Each launching ends back on the same beach.",
    "Grass grows round the keel.",
)
_DRIFTS = {-1: ("draws nearer", "draw nearer"), 1: ("recedes", "recede")}
_ENDS = {"mortality": "his death", "wanderlust": "his last home"}
_COMPANY = {
    "join": "{} joins the voyage",
    "out": "{} sits out",
    "": "{} is back",
    "left": "{} leaves the game",
}
_CAUSES = {
    "roll": "{dice} bought",
    "save": "{points} to save him",
    "orders": "the players' points",
    "correction": "a correction",
}
_AGREED = {
    "plays": "{} now plays {}",
    "keeps": "{} now keeps the island",
    "swaps": "{} now keeps the island, and {} plays Odysseus",
    "condition": "{} is {}",
    "points": "{} has banked {}, and has earned {} here",
    "free": "the ship sails freely",
    "obeys": "the ship obeys {}",
}


def _in_turn(ways: Sequence[str], number: int) -> str:
    return ways[number % len(ways)]


def _own(words: str) -> str:
    """As a sentence, unless they are the game's own prompt."""
    return sentence(own(words))


def gift(state: State, owner: str) -> Line:
    *sides, motivation = (trait for trait in state.odysseus.traits if trait.owner == owner)
    givers = listed([player.name for player in state.players if owner in (player.seat, JOINT)])

    def worded(epithet: str, reason: str) -> str:
        if not epithet:
            return f"To {givers}, this is why he sails: {_quoted(reason)}." if reason else ""
        why = f", and this is why he sails: {_quoted(reason)}" if reason else ""
        return f"To {givers} he is {_quoted(epithet)}{why}."

    words = sides[0].epithet, motivation.words
    return stock_line(worded(*words), worded(*map(own, words)), owner, *(t.dice for t in sides))


def enlisted(mariner: Character) -> Line:
    return _aboard(mariner, "takes an oar", mariner.id, *(trait.dice for trait in mariner.traits))


def sailed(origin: Island, island: Island, forced: int) -> Line:
    verb = "returns to" if island.visits else "comes to"
    passage = f"From {origin.name} the ship {verb} {island.name}."
    if forced:
        far = f"{forced} islands on" if forced > 1 else "one island on"
        passage = f"Fate drives the ship {far}, to {island.name}."
    sight = "" if island.visits else island.sight  # it was told at the first landfall
    text, plain = (f"{passage} {told}".strip() for told in (sentence(sight), _own(sight)))
    return stock_line(text, plain, island.id, *island.spot)


def held(island: Island, before: int) -> Line:
    plain = f"The ship cannot leave {island.name}. {_own(island.episode)}".strip()
    made_up = f"{_in_turn(_HELD, before)} {sentence(island.episode)}"
    return stock_line(plain if own(island.episode) else made_up, plain, island.id)


def ashore(state: State, arrival: Line, still: bool) -> Told:
    keeper, helm = state.player(state.keeper), state.player(state.odysseus.player)
    roles = f"{keeper.name} keeps the island, and {helm.name} plays Odysseus."
    if state.sea is not None:
        roles += f" {terms.sea_sentence(state.sea)}"
    title = f"{state.tally.islands}. {'Still at ' * still}{state.here.name}"
    detail = Line(roles, "detail", facts=(keeper.seat, helm.seat))
    return Line(title, "heading", tag="island"), arrival, detail


def met(who: Stranger) -> Line:
    return Line(sentence(f"Odysseus meets {_titled(who.name, who.profession)}"), facts=(who.id,))


def framed(conflict: Conflict, number: int) -> Line:
    facts = (conflict.active.who, conflict.resisting.who, conflict.stakes, *conflict.risks)
    text = f"{sentence(conflict.what)} {_opening_sentence(conflict, number)}".strip()
    if not isinstance(conflict.what, Stock):
        return Line(text, facts=facts)
    return stock_line(text, _opening_sentence(conflict, 0), *facts)


def called_on(name: str, used: Sequence[Trait]) -> Line:
    dice_from = ", ".join(f"{trait.words} {trait.dice:+}" for trait in used)
    return Line(f"{name}: {dice_from}.", "detail", facts=tuple(trait.id for trait in used))


def ready(side: Side) -> Line:
    return Line(f"{terms.bonus_of(side)}.", "detail", facts=(side.who, side.bonus))


def rolled(side: Side, hit: int, kind: str) -> Line:
    shown, hits = " ".join(map(str, side.faces)), some(dice.hits(side.faces, hit), "hit")
    text = f"{terms.opening_capital(side.name)} rolls {shown}: {hits} ({kind} dice)."
    return Line(text, "detail", facts=side.faces)


def decided(conflict: Conflict, degree: int, saving: bool) -> Line:
    result = (_peril_sentence if saving else terms.result_sentence)(conflict, degree)
    return stock_line(_recounted(conflict, result), result, degree, tag="result")


def saved(conflict: Conflict, degree: int, before: int) -> Line:
    result = terms.result_sentence(conflict, degree)
    text, plain = f"{_in_turn(_SPARED, before)} {result}", f"Fate saves him. {result}"
    return stock_line(text, plain, degree, tag="result")


def stranger_lost(side: Side, event: str) -> Line:
    text = f"{side.name} is {'killed' if event == 'killed' else 'made a captive'}."
    return Line(text, facts=(side.stranger, event), tag="parting")


def spent_out(track: Track) -> Line:
    text = "Odysseus has nothing left to pay. Unless the table raises him, this is his end."
    return Line(text, facts=(track,))


def awards(state: State) -> Iterator[Line]:
    yield Line(f"The tale of {state.here.name} is told, and points are awarded.", "detail")
    for player in state.players:
        if (purse := state.purse(player.seat)).new:
            parts = ["1 Mortality for their Epithet"] * purse.earned.mortality
            parts += ["1 Wanderlust for their Motivation"] * purse.earned.wanderlust
            parts += ["1 point of their choice"] * purse.free
            facts = (player.seat, purse.earned.mortality, purse.earned.wanderlust, int(purse.free))
            yield Line(f"{player.name} gets {', '.join(parts)}.", "detail", facts=facts)


def sealed(player: Player) -> Line:
    return Line(f"{player.name} has sealed their orders.", "detail", facts=(player.seat,))


def ordered(state: State, orders: Orders) -> Line:
    deeds = terms.deeds(orders, state.crew, state.here)
    facts = [part for s in orders.shifts for part in (s.who, s.track, s.axis, str(s.by))]
    return Line(
        f"{state.player(orders.seat).name} {deeds}.",
        "detail",
        facts=(orders.seat, orders.choice, orders.banked, *orders.recruits, *facts),
        reveal=state.sealed,
        tag="orders",
    )


def drift(old: Character, state: State) -> list[Line]:
    ends: dict[int, list[str]] = {}
    for track in TRACKS:
        if change := state.odysseus.fate(track).score - old.fate(track).score:
            ends.setdefault(1 if change > 0 else -1, []).append(_ENDS[track])
    changes = [f"{listed(each)} {_DRIFTS[way][len(each) - 1]}" for way, each in ends.items()]
    text = f"At {state.here.name} the Fates weigh Odysseus: {', but '.join(changes)}."
    return [Line(text)] if changes else []


def to_tell(state: State, telling: Telling) -> Line:
    names = listed([state.player(seat).name for seat in telling.narrators])
    facts = (telling.who, telling.event, *telling.narrators)
    return Line(f"{terms.happening(telling)} Told by {names}.", "detail", facts=facts)


def parted(state: State, telling: Telling) -> Line:
    text = terms.happening(telling)
    if telling.who == ODYSSEUS:
        text = f"At {state.here.name}, {text} {terms.survivors(state.aboard)}"
    return Line(text, facts=(telling.who, telling.event), tag="parting")


def welcomed(stranger: str, mariner: Character) -> Line:
    return _aboard(mariner, "joins the crew", stranger, mariner.id, tag="recruit")


def came_or_went(player: Player, how: str, minder: str = "", lent: Sequence[str] = ()) -> Line:
    minding = f", and {minder} plays {listed(lent)}" if lent else ""
    text = f"{_COMPANY[how].format(player.name)}{minding} (house rule)."
    return Line(text, "table", facts=(player.seat, how))


def written_out(mariner: Character, island: Island) -> Line:
    text = f"{mariner.name} leaves the voyage at {island.name}."
    return Line(text, facts=(mariner.id,), tag="parting")


def agreed(what: str, *named: object, facts: tuple[str | int, ...]) -> Line:
    return Line(f"The table agrees: {_AGREED[what].format(*named)}.", "table", facts=facts)


def moved(before: Character, after: Character, track: Track, why: str, points: int = 0) -> Line:
    """A move on the Fate graph. The chart's trails are read from these."""
    bought = counted(dice.DICE_A_POINT * points, "die", "dice")
    why = _CAUSES[why].format(dice=bought, points=counted(points, "point"))
    old, new = before.fate(track), after.fate(track)
    return Line(
        f"{possessive(after.name)} {track.title()}: {fates.position(old, new, 'to')} ({why}).",
        "detail",
        facts=(after.id, track, old.time, old.distance, new.time, new.distance),
        tag="fate",
    )


def _opening_sentence(conflict: Conflict, number: int) -> str:
    active, resisting = conflict.sides
    if conflict.stakes == "combat":
        words = terms.opening_capital(active.name), _in_turn(_ATTACKING, number), resisting.name
    elif terms.unnamed(active):
        words = resisting.name, _in_turn(_TESTED, number), ""
    elif terms.unnamed(resisting):
        words = active.name, _in_turn(_TRYING, number), ""
    else:
        words = active.name, _in_turn(_CONTENDING, number), resisting.name
    text, risks = " ".join(filter(None, words)), _HANGING.get(conflict.stakes)
    return f"{text}, {_in_turn(risks, number)}." if risks else f"{text}."


def _peril_sentence(conflict: Conflict, degree: int) -> str:
    """A result that Fate is about to undo, told so that the story need not take it back."""
    if conflict.stakes == "combat":
        return f"A {'killing' if degree == 3 else 'crippling'} blow falls toward Odysseus."
    return f"It seems that Odysseus must {'die' if conflict.stakes == 'death' else 'stay'} here."


def efforts(used: Sequence[Trait], tracks: Sequence[Track], number: int) -> tuple[str, ...]:
    """What a character called on in a roll, as clauses to follow their name."""
    called = list(dict.fromkeys(_quoted(t.epithet) for t in used if t.epithet and t.dice > 0))
    reasons = [_quoted(trait.words) for trait in used if not trait.epithet]
    defied = ["death" if track == "mortality" else "the pull of the shore" for track in tracks]
    names = f"the name{'s' * bool(called[1:])} {listed(called)}"
    done = [f"{_in_turn(_TRUSTING, number)} {names}"] * bool(called)
    done += [f"remembers why he sails ({listed(reasons)})"] * bool(reasons)
    return (*done, *[f"{_in_turn(_DEFYING, number)} {listed(defied)}"] * bool(defied))


def _recounted(conflict: Conflict, result: str) -> str:
    """Each side's efforts and then the result, in one sentence where they share a subject."""
    tried = [(side.name, side.efforts) for side in conflict.sides if side.efforts]
    if tried and result.startswith(subject := f"{tried[-1][0]} "):
        _, done = tried.pop()
        won = bool(conflict.degree) != bool(conflict.resisting.efforts)
        deeds = f"{', '.join(done)}, and" if won else f"{listed(done)}, but"
        result = f"{subject}{deeds} {result.removeprefix(subject)}"
    return " ".join((*(f"{name} {listed(done)}." for name, done in tried), result))


def _titled(name: str, profession: str) -> str:
    """Bion the cook; or with a profession that has its own article: Bion, a king's son."""
    if name.startswith(("A ", "An ")):  # a description, where a list gave no name
        return f"a{name[1:]}" + (f" ({profession})" if own(profession) else "")
    has_article = profession.casefold().startswith(("a ", "an ", "the "))
    return f"{name}{',' if has_article else ' the'} {profession}"


def _quoted(text: str) -> str:
    return f"“{text.removesuffix('.')}”"


def _aboard(mariner: Character, deed: str, *facts: int | str, tag: str = "") -> Line:
    who, epithet = _titled(mariner.name, mariner.profession), mariner.epithets[0]
    who = mariner.name[0] + who[1:]
    text = f"{who}, called {_quoted(epithet)}, {deed}."
    return stock_line(
        text, text if own(epithet) else f"{who}{',' * (', ' in who)} {deed}.", *facts, tag=tag
    )
