"""Puts a seat's name where a game gave its id, so that no player reads "p1"."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from inglenook.asks import Ask
from inglenook.basics.frozen import replace
from inglenook.fields import Field, Pick, Picks, Split
from inglenook.frame import Seat
from inglenook.lines import Drawn, Line, MoveLog


def in_lines(told: Iterable[Line | Drawn], seats: tuple[Seat, ...]) -> MoveLog:
    """The lines, with each speaker as a name and each audience as a tuple of ids."""
    return tuple(
        [
            _line(each, seats) if type(each) is Line and (each.by or each.audience) else each
            for each in told
        ]
    )


def _line(line: Line, seats: tuple[Seat, ...]) -> Line:
    by: Any = line.by
    readers: Any = line.audience
    if isinstance(by, Seat):
        by = by.id
    by = next((seat.name for seat in seats if seat.id == by), by)
    if readers is not None:
        ids = {seat.name: seat.id for seat in seats} | {seat.id: seat.id for seat in seats}
        given = [readers] if isinstance(readers, str | Seat) else readers
        readers = tuple([e.id if isinstance(e, Seat) else ids.get(e, e) for e in given])
    return replace(line, by=by, audience=readers)


def in_ask(ask: Ask, seats: tuple[Seat, ...]) -> Ask:
    """The ask, with a seat's name on each option or share that is labelled with its id."""
    if not ask.fields:
        return ask
    names = {seat.id: seat.name for seat in seats}
    return replace(ask, fields=tuple([_field(field, names) for field in ask.fields]))


def _field(field: Field, names: dict[str, str]) -> Field:
    def named(choices: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(
            replace(each, label=names[each.value])
            if each.value in names and each.label == each.value
            else each
            for each in choices
        )

    if isinstance(field, Pick | Picks) and any(each.label in names for each in field.options):
        return replace(field, options=named(field.options))
    if isinstance(field, Split) and any(each.label in names for each in field.shares):
        return replace(field, shares=named(field.shares))
    return field
