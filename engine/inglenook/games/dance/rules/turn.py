"""One turn: two actions resolve together, and every comparison uses the stats before it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add, sub
from typing import NamedTuple

from inglenook.games.dance.rules.checks import check_action, checked
from inglenook.games.dance.state import STATS, Change, Dancer, Ending, Position, Rules, Stats, Turn

DEFAULT_RULES = Rules()
_STEPS = {"advance": -1, "retreat": 1}
FRICTS = frozenset({"clash", "push", "hit"})  # the fates of an action that landed


class Footing(NamedTuple):
    """How a dancer compares with the other, for a Frict."""

    cooler: bool
    weaker: bool
    poise: int  # 1 for the better balance, 0 for equal, -1 for the worse


# Stand-ins for turns in which these make no difference, so that more turns share a cache entry.
_EVEN_FOOTING, _ANY_DANCER = Footing(False, False, 0), Dancer()


def footing(own: Stats, other: Stats, own_water: int, other_water: int) -> Footing:
    """Compare one dancer's stats with the other's."""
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


def distance_after(distance: int, first: str, second: str, rules: Rules) -> int:
    """The Distance once both actions have moved the dancers."""
    if distance == 0 and rules.retreat_escapes:
        return (first, second).count("retreat")
    return max(0, distance + _STEPS.get(first, 0) + _STEPS.get(second, 0))


def fate(action: str, reply: str, before: int, after: int, rules: Rules) -> str:
    """How an action goes against this reply, as the Distance goes from before to after."""
    reach = {"advance": 0, "touch": rules.touch_reach}
    connects, threatened = after <= reach.get(action, -1), after <= reach.get(reply, -1)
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
    """What a dancer's own action does to them, given its fate."""
    small, medium = rules.small, rules.medium
    match own:
        case "step" | "clash" | "push" | "slipped":
            yield Change("advance", "calm", -small)
            if not touching:
                yield Change("advance", "balance", rules.leaning("advance"))
        case "away":
            yield Change("retreat", "calm", -small)
            yield Change("retreat", "balance", rules.leaning("retreat"))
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
    """The net change in Will, Calm, Heat and Balance."""
    sums = dict.fromkeys(STATS, 0)
    for change in account:
        sums[change.stat] += change.amount
    return sums["will"], sums["calm"], sums["heat"], sums["balance"]


def apply_limits(stats: Stats, shift: Stats, elements: Stats) -> Stats:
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


@lru_cache(maxsize=1024)
def _changes_and_totals(
    dancer: Dancer | None, stance: Footing, fates: tuple[str, str], touching: bool, rules: Rules
) -> tuple[tuple[Change, ...], Stats]:
    """The changes that are not 0, and their totals. Only a rest depends on the dancer."""
    account = tuple(
        c for c in changes(dancer or _ANY_DANCER, stance, fates, touching, rules) if c.amount
    )
    return account, totals(account)


@lru_cache(maxsize=256)
def _limit_changes(*cuts: int) -> tuple[Change, ...]:
    """The changes that account for what the limits did to each stat."""
    limits = []
    for stat, cut in zip(STATS[1:], cuts[1:], strict=True):
        cause = "full" if stat == "calm" and cut < 0 else f"{stat}_{'low' if cut > 0 else 'high'}"
        limits.append(Change(cause, stat, cut))
        if cause != "full":
            limits.append(Change(cause, "will", -abs(cut)))
    limits.append(Change("full", "will", cuts[0] - totals(limits)[0]))
    return tuple(change for change in limits if change.amount)


def _dancer_after(
    dancer: Dancer, other: Dancer, fates: tuple[str, str], touching: bool, rules: Rules
) -> tuple[Dancer, tuple[Change, ...]]:
    """A dancer after the turn, and every change that led there."""
    stance = _EVEN_FOOTING if FRICTS.isdisjoint(fates) else footing_of(dancer, other)
    resting = dancer if fates[0] == "rest" else None
    account, shift = _changes_and_totals(resting, stance, fates, touching, rules)
    was, elements = dancer.stats, dancer.elements
    now = apply_limits(was, shift, elements)
    return Dancer(*now, *elements), account + _limit_changes(*map(sub, now, map(add, was, shift)))


def _ending(
    dancers: tuple[Dancer, Dancer], distance: int, actions: tuple[str, str], rules: Rules
) -> Ending | None:
    """How the bout ends after this turn, or None if it goes on."""
    if min(dancers[0].will, dancers[1].will) < rules.least_will:
        spent = tuple(n for n, dancer in enumerate(dancers) if dancer.will < rules.least_will)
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
    rules: Rules = DEFAULT_RULES,
) -> Turn:
    """Play one turn. Barring a repeated action is the table's job, as it knows the last turn."""
    check_action(first_action)
    check_action(second_action)
    position = checked(Position((first, second), distance, rules=rules))
    return play_turn(position, first_action, second_action)


def play_turn(position: Position, first_action: str, second_action: str) -> Turn:
    """Like `resolve`, without checking the position and the actions."""
    (first, second), distance, rules = position.dancers, position.distance, position.rules
    actions = first_action, second_action
    after = distance_after(distance, *actions, rules)
    one = fate(first_action, second_action, distance, after, rules)
    two = fate(second_action, first_action, distance, after, rules)
    first_now, first_account = _dancer_after(first, second, (one, two), distance == 0, rules)
    second_now, second_account = _dancer_after(second, first, (two, one), distance == 0, rules)
    dancers = first_now, second_now
    accounts, frict = (first_account, second_account), one in FRICTS or two in FRICTS
    ending = _ending(dancers, after, actions, rules)
    return Turn(dancers, after, distance, actions, (one, two), frict, accounts, ending)
