"""A position made by hand in a notebook may hold what no bout could."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from inglenook.errors import MalformedMove, shown, whole
from inglenook.games.dance.state import ACTIONS, ELEMENTS, LEANS, STATS, Dancer, Position, Rules

_SIZES = ("small", "medium", "large", "max_distance")


def checked(position: Position) -> Position:
    """The same position in plain numbers, or MalformedMove."""
    if not isinstance(position, Position):
        raise MalformedMove(f"Give a Position or `table.frame().view`, not {shown(position)}.")
    for name, pair in ("dancers", position.dancers), ("last", position.last):
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise MalformedMove(f"A position's {name} is a pair, not {shown(pair)}.")
    for action in filter(None, position.last):
        check_action(action)
    first, second = map(_dancer, position.dancers)
    distance = _whole("The Distance", position.distance, 0)
    return Position((first, second), distance, position.last, _rules(position.rules))


def check_action(action: object) -> None:
    if action not in ACTIONS:
        raise MalformedMove(f"{shown(action)} is not an action ({', '.join(ACTIONS)}).")


def _whole(name: str, value: Any, least: int | None = None) -> int:
    if (number := whole(value)) is None:
        raise MalformedMove(f"{name} is a whole number, not {shown(value)}.")
    if least is not None and number < least:
        raise MalformedMove(f"{name} is {least} or more, not {number}.")
    return number


def _dancer(dancer: Dancer) -> Dancer:
    if not isinstance(dancer, Dancer):
        raise MalformedMove(f"Give a Dancer, such as Dancer(will=5), not {shown(dancer)}.")
    stats = list(map(_whole, STATS, dancer.stats, (None, 0, 0, None)))
    elements = list(map(_whole, ELEMENTS, dancer.elements, (1, 0, 0, 1)))
    for stat, value, element, limit in zip(STATS, stats, ELEMENTS, elements, strict=True):
        if (abs(value) if stat == "balance" else value) > limit:
            raise MalformedMove(f"{stat}={value} is past {element}={limit}. Raise {element} too.")
    return Dancer(*stats, *elements)


def _rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise MalformedMove(f"Give Rules, such as Rules(large=5), not {shown(rules)}.")
    if rules.lean not in LEANS:
        raise MalformedMove(f"lean is one of {', '.join(LEANS)}, not {shown(rules.lean)}.")
    sizes: dict[str, Any] = {name: _whole(name, getattr(rules, name), 0) for name in _SIZES}
    return replace(rules, **sizes)
