"""Everything that one seat may know."""

from __future__ import annotations

import json
from dataclasses import dataclass, fields
from typing import Any, Generic, TypeVar, get_type_hints

from inglenook import codec
from inglenook.answers import Answers
from inglenook.asks import Ask
from inglenook.game import Seat
from inglenook.games import find_game
from inglenook.lines import Line

V = TypeVar("V")


@dataclass(frozen=True)
class Frame(Generic[V]):
    game: str
    seat: str | None  # None for a spectator
    seats: tuple[Seat, ...]
    view: V
    asks: tuple[Ask, ...]  # the table is waiting for this seat to answer one of these
    asides: tuple[Ask, ...]  # also allowed: narrating, correcting, quitting
    log: tuple[Line, ...]
    waiting: tuple[str, ...]  # the seats that have asks
    moves: int
    options: Answers
    rulings: Answers

    @property
    def over(self) -> bool:
        return not self.waiting

    def ask(self, kind: str, seat: str | None = None) -> Ask | None:
        """The open ask or aside of this kind, if there is one."""
        for ask in (*self.asks, *self.asides):
            if ask.kind == kind and seat in (None, ask.seat):
                return ask
        return None

    def name(self, seat: str) -> str:
        return {each.id: each.name for each in self.seats}[seat]

    def to_json(self) -> str:
        return json.dumps(codec.encode(self), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Frame[Any]:
        """Rebuild a Frame with its typed view, or raise ValueError."""
        data = json.loads(text)
        names = [field.name for field in fields(cls)]
        if not isinstance(data, dict) or data.keys() != set(names):
            raise ValueError("this is not a Frame")
        hints = get_type_hints(cls) | {"view": find_game(data["game"]).view_type}
        return cls(**{name: codec.decode(hints[name], data[name]) for name in names})
