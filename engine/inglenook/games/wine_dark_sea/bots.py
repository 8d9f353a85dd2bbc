"""Two ways to play: by whim, and with an eye on the odds. Neither counts the islands."""

from __future__ import annotations

from random import Random
from typing import Any

from inglenook.answers import Answers
from inglenook.asks import Ask
from inglenook.errors import IllegalMove
from inglenook.fields import Pick, Picks, check_fields, random_fields
from inglenook.frame import Frame
from inglenook.game import Choice
from inglenook.games.wine_dark_sea import aftermath, dice
from inglenook.games.wine_dark_sea.fate import AXES, TRACKS
from inglenook.games.wine_dark_sea.prompts import TROUBLES
from inglenook.games.wine_dark_sea.sea_chart import HEADINGS
from inglenook.games.wine_dark_sea.spending import read_orders
from inglenook.games.wine_dark_sea.state import ISLAND, ODYSSEUS, Conflict
from inglenook.games.wine_dark_sea.view import View

_STEERING = 0.7  # how often a careful player's point on Odysseus has an ending in mind
_RISK_TAKEN = 0.25  # a careful player buys dice while lasting harm is likelier than this


def by_whim(frame: Frame[View], rng: Random) -> Choice:
    return _move(frame, rng, careful=False)


def with_care(frame: Frame[View], rng: Random) -> Choice:
    return _move(frame, rng, careful=True)


def _move(frame: Frame[View], rng: Random, careful: bool) -> Choice:
    view, ask = frame.view, frame.asks[0]
    if view.phase == "island":
        return _keep(view, rng)
    if ask.kind == "roll" and view.conflict:
        return "roll", _roll(frame, ask, view.conflict, rng, careful)
    if ask.kind == "spend":
        return "spend", _spend(view, ask, rng, careful)
    if ask.kind == "sail":
        ways = _values(ask, "to")
        fresh = [way for way in ways if way in HEADINGS][:3]
        return "sail", {"to": rng.choice(fresh if fresh and rng.random() < 0.9 else ways)}
    if ask.kind in ("give", "joint", "mariner", "welcome") or (careful and ask.kind == "save"):
        # The prompts fit together as they are dealt.
        return ask.kind, {"mariners": rng.randint(1, 2)} if ask.kind == "give" else {}
    return ask.kind, random_fields(ask.fields, rng)


def _values(ask: Ask, name: str) -> list[str]:
    field = ask.field(name)
    offered = field.options if isinstance(field, Pick | Picks) else ()
    return [option.value for option in offered if not option.barred]


def _keep(view: View, rng: Random) -> Choice:
    """An island is a meeting and two to four conflicts, most of them for Odysseus."""
    if view.here.native or not view.here.strangers:
        return "meet", {}
    if view.episode >= rng.randint(2, 4):
        return "award", {}
    mariners = [each.id for each in view.aboard[1:]]
    stakes = rng.choices(list(TROUBLES), (3, 1, 2, 2))[0]
    foes = [ISLAND, *(each.id for each in view.here.strangers if not each.gone)]
    who = rng.choice(mariners) if mariners and rng.random() < 0.35 else ODYSSEUS
    return "conflict", {
        "who": who,
        "against": rng.choice(foes),
        "role": rng.choice(("active", "resisting")),
        "stakes": stakes,
        "delay": stakes == "passing" and rng.random() < 0.5,
        "strength": rng.randint(0, 2),
        "what": TROUBLES[stakes][view.tally.conflicts % len(TROUBLES[stakes])],
    }


def _roll(
    frame: Frame[View], ask: Ask, conflict: Conflict, rng: Random, careful: bool
) -> dict[str, Any]:
    character = frame.view.character(ask.about)
    # A bot cannot judge the fiction, so a few traits fit by chance.
    traits = rng.sample(character.traits, min(len(character.traits), rng.randint(1, 3)))
    if careful:
        points = _worth(frame, conflict, character.id, sum(trait.dice for trait in traits))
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


def _worth(frame: Frame[View], conflict: Conflict, who: str, edge: int) -> int:
    from inglenook.games.wine_dark_sea.odds import degrees

    base, acts = frame.rulings.number("base_dice"), conflict.active.who == who
    other = conflict.resisting if acts else conflict.active
    against = dice.pool(base, other.edge, other.spent)
    for points in range(2):
        own = dice.pool(base, edge, points)
        chances = degrees(own, against) if acts else degrees(against, own)
        harm = sum(p for n, p in enumerate(chances) if aftermath.victim(conflict, n) == who)
        if harm <= _RISK_TAKEN:
            return points
    return 2


def _spend(view: View, ask: Ask, rng: Random, careful: bool) -> dict[str, Any]:
    """Try one use after another, and keep each that the purse can pay for."""
    held, aboard = view.player(ask.seat).purse, [each.id for each in view.aboard]
    orders = check_fields(ask.fields, {}).plain()
    wishes: list[tuple[str, Any]] = []
    if (strangers := _values(ask, "recruit")) and rng.random() < (0.9 if len(aboard) < 3 else 0.3):
        wishes.append(("recruit", [rng.choice(strangers)]))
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
            read_orders(ask.seat, held, aboard, Answers(trial))
        except IllegalMove:
            continue
        orders = trial
    return orders
