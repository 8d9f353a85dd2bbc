"""A Step is the table after one move. This module also writes a move as a save holds it."""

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
from inglenook.basics.answers import answers_as_dict
from inglenook.basics.frozen import replace
from inglenook.drawing import story
from inglenook.frame import Seat
from inglenook.lines import Drawn, Line, MoveLog
from inglenook.table.result import checksum

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=answers_as_dict)
_FACTS_ENCODER = json.JSONEncoder(check_circular=False)


@dataclass
class Step:
    """The table just after a move, or at the start. Records share steps, so never change one."""

    number: int  # of moves so far
    move: Move | None
    told: MoveLog  # the lines and draws that `apply` returned, with no ids
    state: Any
    seats: tuple[Seat, ...]
    secret: bool  # the move answered a secret ask that the table was waiting for
    ended: bool = False  # the players have ended the game early, by this move or before it

    # These are computed on first use. Simulations never read them, and would take 40% longer.
    @cached_property
    def entry(self) -> str:
        """The move as JSON text, for the save."""
        return compact(entry(self.move, self.told)) if self.move else ""

    @cached_property
    def story(self) -> str:
        """The move's paragraphs as JSON text, for the save."""
        return written(self.told)

    @cached_property
    def checksum(self) -> int:
        """The move's part of the save's checksum."""
        return checksum(entry(self.move, self.told), self.number) if self.move else 0

    @cached_property
    def lines(self) -> list[Line]:
        """The move's lines, with ids on the editable ones.

        Private lines are not counted, so an id does not reveal that there are any.
        """
        places = count()
        return [
            replace(each, id=f"{self.number}.{each.key or next(places)}") if each.editable else each
            for each in self.told
            if isinstance(each, Line)
        ]

    @property
    def reveal(self) -> bool:
        """Whether the move drew a card, rolled a die or revealed a secret."""
        return any(isinstance(each, Drawn) or each.reveal for each in self.told)

    @property
    def exposes(self) -> bool:
        """Whether the move revealed a player's secret, and not just a card or a die."""
        return any(isinstance(each, Line) and each.reveal for each in self.told)

    def lines_for(self, seat: str | None) -> list[Line]:
        """The move's lines that this seat may read. None is a spectator."""
        return [line for line in self.lines if line.audience is None or seat in line.audience]


def _digest(facts: Sequence[object]) -> str:
    return sha256(_FACTS_ENCODER.encode(facts).encode()).hexdigest()[:8]


_NO_FACTS = _digest([])


def outcome(told: MoveLog) -> dict[str, Any]:
    """A move's draws, and a digest of its public facts. Wording is left out, so it may change."""
    found: dict[str, Any] = {}
    facts = []
    for each in told:
        if not isinstance(each, Line):
            found.setdefault("chance", []).append([each.stream, *each.values])
        elif each.facts and each.audience is None:
            facts.append(each.facts)
    found["digest"] = _digest(facts) if facts else _NO_FACTS
    return found


def entry(move: Move, told: MoveLog) -> dict[str, Any]:
    """A move as a dict, for a save or a link."""
    fields = stock.with_ids(move.fields)
    return {"seat": move.seat, "kind": move.kind, "fields": fields, **outcome(told)}


def written(told: Iterable[Line | Drawn]) -> str:
    """The story's lines as the items of a JSON list. One that runs on starts with a space."""
    lines = (each for each in told if isinstance(each, Line))
    texts = (" " * line.runs_on + text for line in lines for text in story.paragraphs([line]))
    return ",\n".join(map(compact, texts))


def compact(value: object) -> str:
    """The value as JSON text with no spaces."""
    # ASCII only, so that no editor's choice of encoding can alter a name.
    return _ENCODER.encode(value)
