"""One move as a save holds it."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import Any

from inglenook.asks import Move
from inglenook.lines import Drawn, Line, Told


def digest(told: Told) -> str:
    """A short check on the public facts. Wording is left out, so that it can be improved."""
    facts = [
        line.facts
        for line in told
        if isinstance(line, Line) and line.audience is None and line.facts
    ]
    return sha256(json.dumps(facts).encode()).hexdigest()[:8]


def outcome(told: Told) -> dict[str, Any]:
    drawn = [[each.stream, *each.values] for each in told if isinstance(each, Drawn)]
    return {"chance": drawn, "digest": digest(told)} if drawn else {"digest": digest(told)}


def entry(move: Move, told: Told) -> dict[str, Any]:
    return {"seat": move.seat, "kind": move.kind, "fields": move.fields.plain(), **outcome(told)}


def compact(value: object) -> str:
    # ASCII only, so that no editor's choice of encoding can alter a name.
    return json.dumps(value, separators=(",", ":"))
