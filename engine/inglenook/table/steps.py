"""The table after each move, and how a save writes a move down."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import count
from typing import Any

from inglenook.asks import Move
from inglenook.basics import stock
from inglenook.basics.answers import unwrapped
from inglenook.basics.frozen import replace
from inglenook.drawing import story
from inglenook.frame import Seat
from inglenook.lines import Drawn, Line, Told
from inglenook.table.result import checksum

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=unwrapped)
_FACTS_ENCODER = json.JSONEncoder(check_circular=False)


@dataclass
class Step:
    """The table just after a move, or at the start. Records share steps, so none is changed."""

    number: int  # of moves so far
    move: Move | None
    told: Told  # as the game told it, with no ids
    state: Any
    seats: tuple[Seat, ...]
    secret: bool  # the move answered a secret ask that the table was waiting for

    # Written when first wanted, which a simulation never does, and then kept.
    @cached_property
    def entry(self) -> str:
        """The move as a save has it."""
        return compact(entry(self.move, self.told)) if self.move else ""

    @cached_property
    def story(self) -> str:
        return written(self.told)

    @cached_property
    def checksum(self) -> int:
        return checksum(entry(self.move, self.told), self.number) if self.move else 0

    @cached_property
    def lines(self) -> list[Line]:
        """With an id on each line of the story. Private ones go uncounted, so ids betray none."""
        places = count()
        return [
            replace(each, id=f"{self.number}.{each.key or next(places)}") if each.editable else each
            for each in self.told
            if isinstance(each, Line)
        ]

    @property
    def reveal(self) -> bool:
        return any(isinstance(each, Drawn) or each.reveal for each in self.told)

    @property
    def exposes(self) -> bool:
        """Whether a player's secret came out, and not just a card or a die."""
        return any(isinstance(each, Line) and each.reveal for each in self.told)

    def heard(self, seat: str | None) -> list[Line]:
        return [line for line in self.lines if line.audience is None or seat in line.audience]


def _digest(facts: Sequence[object]) -> str:
    return sha256(_FACTS_ENCODER.encode(facts).encode()).hexdigest()[:8]


_NO_FACTS = _digest([])


def outcome(told: Told) -> dict[str, Any]:
    """The chance, and a short check on the public facts. Wording is left out, so it can improve."""
    found: dict[str, Any] = {}
    facts = []
    for each in told:
        if not isinstance(each, Line):
            found.setdefault("chance", []).append([each.stream, *each.values])
        elif each.facts and each.audience is None:
            facts.append(each.facts)
    found["digest"] = _digest(facts) if facts else _NO_FACTS
    return found


def entry(move: Move, told: Told) -> dict[str, Any]:
    """A move as a save has it."""
    fields = stock.written(move.fields)
    return {"seat": move.seat, "kind": move.kind, "fields": fields, **outcome(told)}


def written(told: Iterable[Line | Drawn]) -> str:
    """The story in these lines, as items of a JSON list."""
    lines = (each for each in told if isinstance(each, Line))
    return ",\n".join(map(compact, story.paragraphs(lines)))


def compact(value: object) -> str:
    # ASCII only, so that no editor's choice of encoding can alter a name.
    return _ENCODER.encode(value)
