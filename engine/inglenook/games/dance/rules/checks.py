"""Checks on a position that was made by hand, as in a notebook."""

from functools import partial
from typing import Any

from inglenook.basics.frozen import replace
from inglenook.basics.ranges import checked_int
from inglenook.errors import MalformedMove, brief
from inglenook.games.dance.state import ACTIONS, ELEMENTS, LEANS, STATS, Dancer, Position, Rules
from inglenook.games.dance.words import refusals

_whole = partial(checked_int, error=MalformedMove)
_SIZES = ("small", "medium", "large", "max_distance", "touch_reach")


def checked(position: Position) -> Position:
    """The same position in plain numbers, or MalformedMove."""
    if not isinstance(position, Position):
        raise MalformedMove(refusals.NOT_POSITION.format(brief(position)))
    for name, pair in ("dancers", position.dancers), ("last", position.last):
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise MalformedMove(refusals.NOT_PAIR.format(name, brief(pair)))
    for action in filter(None, position.last):
        check_action(action)
    first, second = map(_checked_dancer, position.dancers)
    distance = _whole("The Distance", position.distance, 0)
    return Position((first, second), distance, position.last, _checked_rules(position.rules))


def check_action(action: object) -> None:
    if action not in ACTIONS:
        raise MalformedMove(refusals.NOT_ACTION.format(brief(action), ", ".join(ACTIONS)))


def _checked_dancer(dancer: Dancer) -> Dancer:
    if not isinstance(dancer, Dancer):
        raise MalformedMove(refusals.NOT_DANCER.format(brief(dancer)))
    stats = list(map(_whole, STATS, dancer.stats, (None, 0, 0, None)))
    elements = list(map(_whole, ELEMENTS, dancer.elements, (1, 0, 0, 1)))
    for stat, value, element, limit in zip(STATS, stats, ELEMENTS, elements, strict=True):
        if (abs(value) if stat == "balance" else value) > limit:
            raise MalformedMove(refusals.PAST_ELEMENT.format(stat, value, element, limit))
    return Dancer(*stats, *elements)


def _checked_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise MalformedMove(refusals.NOT_RULES.format(brief(rules)))
    if rules.lean not in LEANS:
        raise MalformedMove(refusals.NOT_LEAN.format(", ".join(LEANS), brief(rules.lean)))
    sizes: dict[str, Any] = {name: _whole(name, getattr(rules, name), 0) for name in _SIZES}
    return replace(rules, **sizes)
