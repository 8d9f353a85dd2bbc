"""Whether two orders of the same moves lead to the same position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from inglenook.fields import Pick, Picks
from inglenook.table.record import Record


def same_position(one: Record, other: Record) -> bool:
    """Whether every seat has the same things and the same choices at the end of both records.

    States are not enough to go by: they may list who answered first, and what the narrator said.
    """
    return one.steps[-1].state == other.steps[-1].state or _position(one) == _position(other)


def _position(record: Record) -> object:
    game, last = record.game, record.steps[-1]
    seats = [seat.id for seat in last.seats]
    views = [game.view(last.state, seat) for seat in (None, *seats)]
    asks = {
        (ask.seat, ask.kind): [
            {option.value for option in field.options if not option.barred}
            for field in ask.fields
            if isinstance(field, Pick | Picks)
        ]
        for ask in game.asks(last.state)
    }
    return record.standing(), asks, [_unordered(view, seats) for view in views]


def _unordered(value: Any, seats: list[str]) -> Hashable:
    """The value without the order of its lists of seats or of records."""
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Mapping):
        return frozenset((name, _unordered(each, seats)) for name, each in value.items())
    if isinstance(value, tuple | list):
        items = tuple(_unordered(each, seats) for each in value)
        answers = all(is_dataclass(each) or each in seats for each in value)
        return frozenset(Counter(items).items()) if answers else items
    found: Hashable = value
    return found
