"""One turn: two actions resolve together, and every comparison uses the stats before it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inglenook.games.dance.checks import check_action, checked
from inglenook.games.dance.state import LEANS, STATS, Change, Dancer, Ending, Position, Rules, Turn

Stats = tuple[int, int, int, int]

USUAL = Rules()
_STEPS = {"advance": -1, "retreat": 1}
_REACH = {"advance": 0, "touch": 1}
FRICTS = frozenset({"clash", "push", "hit"})  # the fates of an action that landed


class Footing(NamedTuple):
    """How a dancer compares with the other, for a Frict."""

    cooler: bool
    weaker: bool
    poise: int  # 1 for the better balance, 0 for equal, -1 for the worse


def footing(own: Stats, other: Stats, own_water: int, other_water: int) -> Footing:
    # Cross-multiplied, so that |Balance / Water| is compared exactly.
    tilt, other_tilt = abs(own[3]) * other_water, abs(other[3]) * own_water
    return Footing(own[2] < other[2], own[0] < other[0], (tilt < other_tilt) - (tilt > other_tilt))


def footing_of(dancer: Dancer, other: Dancer) -> Footing:
    return footing(dancer.stats, other.stats, dancer.water, other.water)


def frict(stance: Footing, rules: Rules, heated: bool = True) -> Iterator[Change]:
    """What one Frict does to a dancer."""
    if heated:
        if stance.cooler:
            yield Change("cooler", "heat", rules.medium)
        yield Change(
            ("worse", "equal", "better")[stance.poise + 1],
            "heat",
            (rules.large, rules.medium, rules.small)[stance.poise + 1],
        )
    if stance.weaker:
        yield Change("weaker", "balance", -rules.small)


def frict_heat(dancer: Dancer, other: Dancer, rules: Rules) -> int:
    """The Heat that this dancer would take from a Frict now."""
    changes = frict(footing_of(dancer, other), rules)
    return sum(change.amount for change in changes if change.stat == "heat")


def lean(action: str, rules: Rules) -> int:
    """How an Advance or a Retreat shifts Balance."""
    return LEANS[rules.lean][action] * rules.small


def moved(distance: int, first: str, second: str, rules: Rules) -> int:
    if distance == 0 and rules.retreat_escapes:
        return (first, second).count("retreat")
    return max(0, distance + _STEPS.get(first, 0) + _STEPS.get(second, 0))


def fate(action: str, reply: str, before: int, after: int) -> str:
    """How an action goes against this reply, as the Distance goes from before to after."""
    connects, threatened = after <= _REACH.get(action, -1), after <= _REACH.get(reply, -1)
    match action:
        case "advance" if not connects:
            return "step"
        case "advance":
            return "slipped" if reply == "evade" else "clash" if before else "push"
        case "touch":
            return "miss" if not connects else "parried" if reply == "evade" else "hit"
        case "evade":
            return "dodge" if threatened else "flinch"
        case "breathe":
            return "gasp" if threatened else "rest"
        case "jest" if reply == "breathe":
            return "flat"
        case "jest":
            return "sting" if reply in ("retreat", "evade") else "tease"
    return "away"


def changes(
    dancer: Dancer, stance: Footing, fates: tuple[str, str], touching: bool, rules: Rules
) -> Iterator[Change]:
    """All that a turn does to one dancer, before the limits. Their own action's fate is first."""
    own, other = fates
    yield from _own_changes(dancer, own, touching, rules)
    if other in ("tease", "sting"):
        yield Change("jested", "heat", rules.small)
        yield Change("jested", "balance", rules.small)
    if other == "sting":
        yield Change("stung", "heat", rules.medium)
    # For each action that landed, whether it heats this dancer: one's own Touch does not.
    landed = [own != "hit"] * (own in FRICTS) + [True] * (other in FRICTS)
    if landed:
        for heated in landed if rules.fricts_stack else [any(landed)]:
            yield from frict(stance, rules, heated)


def _own_changes(dancer: Dancer, own: str, touching: bool, rules: Rules) -> Iterator[Change]:
    small, medium = rules.small, rules.medium
    match own:
        case "step" | "clash" | "push" | "slipped":
            yield Change("advance", "calm", -small)
            if not touching:
                yield Change("advance", "balance", lean("advance", rules))
        case "away":
            yield Change("retreat", "calm", -small)
            yield Change("retreat", "balance", lean("retreat", rules))
        case "hit" | "miss" | "parried":
            yield Change("touch", "calm", -medium)
        case "tease" | "sting" | "flat":
            yield Change("jest", "calm", -medium)
        case "dodge":
            yield Change("dodge", "calm", small)
        case "flinch":
            yield Change("flinch", "calm", -medium)
        case "gasp":
            yield Change("gasp", "calm", rules.large)
        case "rest":
            cooling = small if rules.cold_breath_hurts else min(small, dancer.heat)
            yield Change("breathe", "will", small)
            yield Change("breathe", "calm", dancer.air - dancer.calm)
            yield Change("breathe", "heat", -cooling)
            yield Change("breathe", "balance", -max(-small, min(small, dancer.balance)))


def totals(account: Sequence[Change]) -> Stats:
    sums = dict.fromkeys(STATS, 0)
    for change in account:
        sums[change.stat] += change.amount
    return sums["will"], sums["calm"], sums["heat"], sums["balance"]


def settle(stats: Stats, shift: Stats, elements: Stats) -> Stats:
    """Add a turn's changes. What will not fit within Calm, Heat or Balance comes off Will."""
    earth, air, fire, water = elements
    will, calm = stats[0] + shift[0], stats[1] + shift[1]
    heat, balance = stats[2] + shift[2], stats[3] + shift[3]
    if calm < 0:
        will, calm = will + calm, 0
    elif calm > air:
        calm = air
    if heat > fire:
        will, heat = will - (heat - fire), fire
    elif heat < 0:
        will, heat = will + heat, 0
    if balance > water:
        will, balance = will - (balance - water), water
    elif balance < -water:
        will, balance = will + (balance + water), -water
    return will if will < earth else earth, calm, heat, balance


def _after(dancer: Dancer, account: list[Change]) -> tuple[Dancer, tuple[Change, ...]]:
    shift = totals(account)
    stats = settle(dancer.stats, shift, dancer.elements)
    cuts = [now - was - by for now, was, by in zip(stats, dancer.stats, shift, strict=True)]
    limits = []
    for stat, cut in zip(STATS[1:], cuts[1:], strict=True):
        cause = "full" if stat == "calm" and cut < 0 else f"{stat}_{'low' if cut > 0 else 'high'}"
        limits.append(Change(cause, stat, cut))
        if cause != "full":
            limits.append(Change(cause, "will", -abs(cut)))
    limits.append(Change("full", "will", cuts[0] - totals(limits)[0]))
    return Dancer(*stats, *dancer.elements), tuple(c for c in (*account, *limits) if c.amount)


def _ending(
    dancers: tuple[Dancer, Dancer], distance: int, actions: tuple[str, str], rules: Rules
) -> Ending | None:
    if spent := tuple(n for n, dancer in enumerate(dancers) if dancer.will < rules.least_will):
        return Ending("both" if len(spent) == 2 else "exhausted", spent)
    if rules.flight and distance > rules.max_distance:
        return Ending("flight", tuple(n for n, act in enumerate(actions) if act == "retreat"))
    return None


def resolve(
    first: Dancer,
    second: Dancer,
    distance: int,
    first_action: str,
    second_action: str,
    rules: Rules = USUAL,
) -> Turn:
    """Play one turn. Barring a repeated action is the table's job, as it knows the last turn."""
    check_action(first_action)
    check_action(second_action)
    position = checked(Position((first, second), distance, rules=rules))
    return play_turn(position, first_action, second_action)


def play_turn(position: Position, first_action: str, second_action: str) -> Turn:
    """`resolve`, for a position and actions that come from a table."""
    (first, second), distance, rules = position.dancers, position.distance, position.rules
    actions = first_action, second_action
    after = moved(distance, *actions, rules)
    one = fate(first_action, second_action, distance, after)
    two = fate(second_action, first_action, distance, after)
    (first_now, first_account), (second_now, second_account) = (
        _after(own, list(changes(own, footing_of(own, other), fates, distance == 0, rules)))
        for own, other, fates in ((first, second, (one, two)), (second, first, (two, one)))
    )
    dancers = first_now, second_now
    return Turn(
        dancers=dancers,
        distance=after,
        distance_before=distance,
        actions=actions,
        fates=(one, two),
        frict=one in FRICTS or two in FRICTS,
        changes=(first_account, second_account),
        ending=_ending(dancers, after, actions, rules),
    )
