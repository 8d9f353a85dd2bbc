"""The log's arithmetic, and its lines about the table."""

from collections.abc import Iterator, Sequence

from inglenook.basics.grammar import counted, possessive, some
from inglenook.games.wine_dark_sea.state import (
    Character,
    Orders,
    Player,
    State,
    Telling,
    Trait,
    dice,
)
from inglenook.games.wine_dark_sea.state.conflict import Side
from inglenook.games.wine_dark_sea.state.fate import Track
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.lines import Line
from inglenook.messages import listed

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


def roles(state: State) -> Line:
    keeper, helm = state.player(state.keeper), state.player(state.odysseus.player)
    text = f"{keeper.name} keeps the island, and {helm.name} plays Odysseus."
    if state.sea is not None:
        text += f" {terms.sea_sentence(state.sea)}"
    return Line(text, "detail", facts=(keeper.seat, helm.seat))


def called_on(name: str, used: Sequence[Trait]) -> Line:
    dice_from = ", ".join(f"{trait.words} {trait.dice:+}" for trait in used)
    return Line(f"{name}: {dice_from}.", "detail", facts=tuple(trait.id for trait in used))


def ready(side: Side) -> Line:
    return Line(f"{terms.bonus_of(side)}.", "detail", facts=(side.who, side.bonus))


def rolled(side: Side, hit: int, kind: str) -> Line:
    shown, hits = " ".join(map(str, side.faces)), some(dice.hits(side.faces, hit), "hit")
    text = f"{terms.opening_capital(side.name)} rolls {shown}: {hits} ({kind} dice)."
    return Line(text, "detail", facts=side.faces)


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


def to_tell(state: State, telling: Telling) -> Line:
    names = listed([state.player(seat).name for seat in telling.narrators])
    facts = (telling.who, telling.event, *telling.narrators)
    return Line(f"{terms.happening(telling)} Told by {names}.", "detail", facts=facts)


def came_or_went(player: Player, how: str, minder: str = "", lent: Sequence[str] = ()) -> Line:
    minding = f", and {minder} plays {listed(lent)}" if lent else ""
    text = f"{_COMPANY[how].format(player.name)}{minding} (house rule)."
    return Line(text, "table", facts=(player.seat, how))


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
