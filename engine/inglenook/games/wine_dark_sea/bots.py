"""The bots: `random` plays by whim, and `easy` weighs the odds."""

from functools import partial
from random import Random
from typing import Any

from inglenook.asks import Ask
from inglenook.basics.answers import Answers
from inglenook.errors import IllegalMove
from inglenook.fields import Pick, Picks, Text, random_fields
from inglenook.frame import Frame
from inglenook.game import Choice, Strategy
from inglenook.games.wine_dark_sea.rules.spending import read_orders
from inglenook.games.wine_dark_sea.state.chart import HEADINGS
from inglenook.games.wine_dark_sea.state.conflict import ISLAND, Conflict
from inglenook.games.wine_dark_sea.state.fate import AXES, ODYSSEUS, TRACKS
from inglenook.games.wine_dark_sea.view import View
from inglenook.games.wine_dark_sea.words.asks import REFUSALS
from inglenook.games.wine_dark_sea.words.terms import STAKES

_STEERING = 0.7  # how often a careful player's point on Odysseus has an ending in mind


def allows(frame: Frame[View], kind: str, fields: Answers) -> bool:
    """Whether the rules would accept these answers, which each field has already checked."""
    view = frame.view
    if kind == "spend" and frame.seat:
        aboard = (each.id for each in view.aboard)
        try:
            read_orders(frame.seat, view.player(frame.seat).purse, aboard, fields)
        except IllegalMove:
            return False
    return kind != "conflict" or fields.text("who") != fields.text("against")


def people_only(options: Answers, rulings: Answers) -> str:
    """Why no bot may play under these rulings, or blank if one may."""
    return REFUSALS["no_bots"] if rulings.text("dice") == "real" else ""


def _move(frame: Frame[View], rng: Random, careful: bool) -> Choice:
    ask = frame.asks[0]
    if ask.kind == "conflict":
        return _keepers_move(frame, rng)
    if ask.kind == "roll" and frame.view.conflict:
        return "roll", _roll(frame, ask, frame.view.conflict, rng, careful)
    if ask.kind == "spend":
        return "spend", _spend(frame.view, ask, rng, careful)
    if ask.kind == "sail":
        ways = _values(ask, "to")
        fresh = [way for way in ways if way in HEADINGS][:3]
        return "sail", {"to": rng.choice(fresh if fresh and rng.random() < 0.9 else ways)}
    if ask.kind in ("give", "joint", "mariner", "welcome") or (careful and ask.kind == "save"):
        # The prompts fit together as they are dealt.
        return ask.kind, {"mariners": rng.randint(1, 2)} if ask.kind == "give" else {}
    return ask.kind, random_fields(ask.fields, rng)


def _values(ask: Ask, name: str) -> list[str]:
    """The values that may be picked in this field."""
    field = ask.field(name)
    offered = field.options if isinstance(field, Pick | Picks) else ()
    return [option.value for option in offered if not option.barred]


def _keepers_move(frame: Frame[View], rng: Random) -> Choice:
    """Meet someone, frame two to four conflicts, mostly for Odysseus, and end the island."""
    view = frame.view
    # A stranger who is lost leaves the players nobody to recruit, so another is met.
    if view.here.native or all(each.gone for each in view.here.strangers):
        return "meet", {}
    if view.episode >= rng.randint(2, 4):
        return "award", {}
    mariners = [each.id for each in view.aboard[1:]]
    stakes = rng.choices(list(STAKES), (3, 1, 2, 2))[0]
    foes = [ISLAND, *(each.id for each in view.here.strangers if not each.gone)]
    who = rng.choice(mariners) if mariners and rng.random() < 0.35 else ODYSSEUS
    return "conflict", {
        "who": who,
        "against": rng.choice(foes),
        "role": rng.choice(("active", "resisting")),
        "stakes": stakes,
        "delay": stakes == "passing" and rng.random() < 0.5,
        "strength": rng.randint(0, 2),
        "what": _trouble(frame.asks[0], stakes),
    }


def _trouble(ask: Ask, stakes: str) -> str:
    """The trouble that the ask suggests for these stakes."""
    field = ask.field("what")
    assert isinstance(field, Text)
    return field.suggestions[list(STAKES).index(stakes)]


def _roll(
    frame: Frame[View], ask: Ask, conflict: Conflict, rng: Random, careful: bool
) -> dict[str, Any]:
    character = frame.view.character(ask.about)
    # A bot cannot judge the fiction, so a few traits fit by chance.
    traits = rng.sample(character.traits, min(len(character.traits), rng.randint(1, 3)))
    if careful:
        from inglenook.games.wine_dark_sea import advice  # late: fractions are slow to import

        base, edge = frame.rulings.number("base_dice"), sum(trait.dice for trait in traits)
        points = advice.points_worth_spending(conflict, base, character.id, edge)
    else:
        points = rng.choice((0, 0, 1, 2))
    left = {(t, a): character.fate(t).along(a) for t in conflict.risks for a in AXES}
    spent = dict.fromkeys(left, 0)
    for _ in range(points):
        if usable := [key for key in left if left[key] - spent[key] > careful]:
            fullest = max(usable, key=lambda key: left[key] - spent[key])
            spent[fullest if careful else rng.choice(usable)] += 1
    fields: dict[str, Any] = {f"{track}_{axis}": n for (track, axis), n in spent.items()}
    return fields | {"traits": [trait.id for trait in traits]}


def _spend(view: View, ask: Ask, rng: Random, careful: bool) -> dict[str, Any]:
    """Try one use after another, and keep each that the purse can pay for."""
    held, aboard = view.player(ask.seat).purse, [each.id for each in view.aboard]
    orders: dict[str, Any] = {field.name: field.usual() for field in ask.fields}
    wishes: list[tuple[str, Any]] = []
    if (strangers := _values(ask, "recruit")) and rng.random() < (0.9 if len(aboard) < 3 else 0.3):
        wishes.append(("recruit", (rng.choice(strangers),)))
    if rng.random() < 0.25:
        wishes.append(("bank", rng.choice(TRACKS)))
    if careful:
        wishes += [
            (f"{each.id}_{track}_{axis}", 1)
            for each in view.aboard[1:]
            for track in TRACKS
            for axis in AXES
            if each.player == ask.seat and each.fate(track).along(axis) == 0
        ]
    for _ in range(held.new + rng.randint(0, held.bank.total)):
        who = rng.choice(aboard) if rng.random() < 0.5 else ODYSSEUS
        track, axis, by = rng.choice(TRACKS), rng.choice(AXES), rng.choice((-1, 1))
        if careful and who == ODYSSEUS and rng.random() < _STEERING:
            # Steer for the nearer of his two ends, along the axis that has farther to go.
            track = min(TRACKS, key=lambda each: (view.odysseus.fate(each).points, each != track))
            axis, by = max(AXES, key=view.odysseus.fate(track).along), -1
        wishes.append((f"{who}_{track}_{axis}", by))
    for name, value in wishes:
        trial = orders | {name: orders[name] + value if isinstance(value, int) else value}
        try:
            read_orders(ask.seat, held, aboard, Answers.from_checked(trial))
        except IllegalMove:
            continue
        orders = trial
    return orders


BOTS: dict[str, Strategy] = {
    "random": partial(_move, careful=False),
    "easy": partial(_move, careful=True),
}
