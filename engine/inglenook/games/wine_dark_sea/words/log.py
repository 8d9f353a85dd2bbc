"""The log's arithmetic, and its lines about the table."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from inglenook.basics.grammar import full_stop
from inglenook.basics.silence import is_silent, log_only
from inglenook.games.wine_dark_sea.state import (
    Character,
    Orders,
    Player,
    Purse,
    State,
    Telling,
    Trait,
    dice,
)
from inglenook.games.wine_dark_sea.state.conflict import Side
from inglenook.games.wine_dark_sea.state.fate import Track
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.lines import Line
from inglenook.messages import joined, layout, listed

_COMPANY = {
    "join": _("{name} joins the voyage (house rule)."),
    "out": _("{name} sits out (house rule)."),
    "": _("{name} is back (house rule)."),
    "left": _("{name} leaves the game (house rule)."),
}
_MINDED = {
    "out": _("{name} sits out, and {minder} plays {mariners} (house rule)."),
    "left": _("{name} leaves the game, and {minder} plays {mariners} (house rule)."),
}
_ROLLED = {
    "house": _("{name} rolls {faces}: {hits} (house dice)."),
    "real": _("{name} rolls {faces}: {hits} (real dice)."),
}

_AGREED = {
    "plays": _("The table agrees: {name} now plays {character}."),
    "keeps": _("The table agrees: {name} now keeps the island."),
    "swaps": _("The table agrees: {name} now keeps the island, and {helm} plays Odysseus."),
    "unhurt": _("The table agrees: {name} is unhurt."),
    "wounded": _("The table agrees: {name} is wounded."),
    "crippled": _("The table agrees: {name} is crippled."),
    "gone": _("The table agrees: {name} is gone."),
    "points": _("The table agrees: {name} has banked {bank}, and has earned {earned} here."),
    "free": _("The table agrees: the ship sails freely."),
    "mortality": _("The table agrees: the ship obeys Mortality."),
    "wanderlust": _("The table agrees: the ship obeys Wanderlust."),
}


def roles(state: State) -> Line:
    keeper, helm = state.player(state.keeper), state.player(state.odysseus.player)
    text: str = _("{keeper} keeps the island, and {helm} plays Odysseus.").format(
        keeper=keeper.name, helm=helm.name
    )
    if state.sea is not None:
        text = joined(" ", (text, terms.sea_sentence(state.sea)))
    return Line(text, "detail", facts=(keeper.seat, helm.seat))


def called_on(name: str, used: Sequence[Trait]) -> Line:
    return Line(_traits_text(name, used), "detail", facts=tuple(trait.id for trait in used))


@log_only
def _traits_text(name: str, used: Sequence[Trait]) -> str:
    each = layout("{words} {dice:+}")
    traits = joined(", ", [each.format(words=trait.words, dice=trait.dice) for trait in used])
    return layout("{name}: {traits}.").format(name=name, traits=traits)


def ready(side: Side) -> Line:
    text = "" if is_silent() else full_stop(terms.bonus_of(side))
    return Line(text, "detail", facts=(side.who, side.bonus))


def rolled(side: Side, hit: int, kind: str) -> Line:
    return Line(_roll_text(side, hit, kind), "detail", facts=side.faces)


@log_only
def _roll_text(side: Side, hit: int, kind: str) -> str:
    shown, hits = " ".join(map(str, side.faces)), terms.hit_count(dice.hits(side.faces, hit))
    return _ROLLED[kind].format(name=terms.subject(side), faces=shown, hits=hits)


def awards(state: State) -> Iterator[Line]:
    told = _("The tale of {island} is told, and points are awarded.")
    yield Line(told.format(island=state.here.name), "detail")
    for player in state.players:
        if (purse := state.purse(player.seat)).new:
            facts = (player.seat, purse.earned.mortality, purse.earned.wanderlust, int(purse.free))
            yield Line(_award_text(player.name, purse), "detail", facts=facts)


@log_only
def _award_text(name: str, purse: Purse) -> str:
    parts = [_("1 Mortality for their Epithet")] * purse.earned.mortality
    parts += [_("1 Wanderlust for their Motivation")] * purse.earned.wanderlust
    parts += [_("1 point of their choice")] * purse.free
    return _("{name} gets {points}.").format(name=name, points=joined(", ", parts))


def sealed(player: Player) -> Line:
    return Line(
        _("{name} has sealed their orders.").format(name=player.name),
        "detail",
        facts=(player.seat,),
    )


def ordered(state: State, orders: Orders) -> Line:
    deeds = "" if is_silent() else terms.deeds(orders, state.crew, state.here)
    text = terms.ORDERS.format(name=state.player(orders.seat).name, deeds=deeds)
    facts = [part for s in orders.shifts for part in (s.who, s.track, s.axis, str(s.by))]
    return Line(
        text,
        "detail",
        facts=(orders.seat, orders.choice, orders.banked, *orders.recruits, *facts),
        reveal=state.sealed,
        tag="orders",
    )


def to_tell(state: State, telling: Telling) -> Line:
    names = listed([state.player(seat).name for seat in telling.narrators])
    facts = (telling.who, telling.event, *telling.narrators)
    text = joined(" ", (terms.happening(telling), _("Told by {names}.").format(names=names)))
    return Line(text, "detail", facts=facts)


def came_or_went(player: Player, how: str, minder: str = "", lent: Sequence[str] = ()) -> Line:
    text = (_MINDED if lent else _COMPANY)[how].format(
        name=player.name, minder=minder, mariners=listed(lent)
    )
    return Line(text, "table", facts=(player.seat, how))


def agreed(what: str, facts: tuple[str | int, ...], **named: str) -> Line:
    return Line(_AGREED[what].format(**named), "table", facts=facts)


def moved(before: Character, after: Character, track: Track, why: str, points: int = 0) -> Line:
    """A move on the Fate graph. The chart's trails are read from these."""

    old, new = before.fate(track), after.fate(track)
    return Line(
        _move_text(before, after, track, _cause(why, points)),
        "detail",
        facts=(after.id, track, old.time, old.distance, new.time, new.distance),
        tag="fate",
    )


@log_only
def _move_text(before: Character, after: Character, track: Track, cause: str) -> str:
    change = fates.position(before.fate(track), after.fate(track), arrow=False)
    return _("{name}'s {track}: {change} ({cause}).").format(
        name=after.name, track=fates.TRACK_NAMES[track], change=change, cause=cause
    )


@lru_cache(maxsize=32)
def _cause(why: str, points: int) -> str:
    if why == "roll":
        n = dice.DICE_A_POINT * points
        return ngettext("{n} die bought", "{n} dice bought", n).format(n=n)
    if why == "save":
        return ngettext("{n} point to save him", "{n} points to save him", points).format(n=points)
    return _("the players' points") if why == "orders" else _("a correction")
