"""How far an undo must go back when players have made secret choices."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from inglenook.asks import built
from inglenook.table.ask_ids import Serials
from inglenook.table.open_asks import OpenAsks
from inglenook.table.steps import Step


def first_exposed(steps: Sequence[Step], first: int, serials: Callable[[int], Serials]) -> int:
    """The earliest move whose sealed answer came out at move `first` or later; else `first`."""
    reveal = next((n for n in range(first, len(steps)) if steps[n].exposes), None)
    if reveal is None or not (opener := steps[reveal].move):
        return first
    key = opener.seat, opener.kind
    for n in range(reveal - 1, 0, -1):
        step = steps[n]
        if step.exposes:
            break
        # Answers come out together if they are of one kind, or were awaited at the same time.
        at_once = serials(n - 1).get(key) == serials(reveal - 1)[key]
        alike = step.move is not None and step.move.kind == opener.kind
        if step.secret and (alike or (at_once and steps[reveal].secret)):
            first = min(first, n)
    return first


def moves_since_sealed(steps: Sequence[Step], seat: str, asks: OpenAsks) -> int:
    """How many moves back this seat made a choice that is still secret, or 0 if it made none."""
    open_kinds = {ask.kind for ask in map(built, asks.by_key.values()) if ask.secret}
    for moves, step in enumerate(reversed(steps), 1):
        if step.reveal or not step.move:
            break
        if step.secret and step.move.seat == seat and step.move.kind in open_kinds:
            return moves
    return 0
