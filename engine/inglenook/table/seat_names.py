"""Puts a seat's name where a game gave its id, so that no player reads "p1"."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from inglenook.asks import Ask
from inglenook.basics.frozen import changed, replace
from inglenook.basics.silence import is_silent
from inglenook.fields import Field, Pick, Picks, Split
from inglenook.frame import Seat
from inglenook.lines import Drawn, Line, MoveLog

_CHOICES: dict[type, str] = {Pick: "options", Picks: "options", Split: "shares"}


def in_lines(told: Iterable[Line | Drawn], seats: tuple[Seat, ...]) -> MoveLog:
    """The lines, with each speaker as a name and each audience as a tuple of ids."""
    if is_silent():  # nobody will read them
        return tuple(told)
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


def in_ask(ask: Ask, names: Mapping[str, str]) -> Ask:
    """The ask, with a seat's name on each option or share that is labelled with its id."""
    for field in ask.fields:
        if part := _CHOICES.get(type(field)):
            for choice in getattr(field, part):
                if choice.label in names:
                    return replace(ask, fields=tuple([_field(each, names) for each in ask.fields]))
    return ask


def _field(field: Field, names: Mapping[str, str]) -> Field:
    if not (part := _CHOICES.get(type(field))):
        return field
    choices = (
        replace(each, label=names.get(each.value, each.label)) if each.label == each.value else each
        for each in getattr(field, part)
    )
    return changed(field, {part: tuple(choices)})
