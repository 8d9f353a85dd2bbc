"""What a seat may do now, and its answer."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass

from inglenook.answers import Answers
from inglenook.fields import Field


@dataclass(frozen=True)
class Ask:
    """One kind of move open to one seat. A seat has at most one ask of each kind."""

    seat: str
    kind: str
    label: str  # the button that makes the move: "Play these cards"
    fields: tuple[Field, ...] = ()
    _: KW_ONLY
    prompt: str = ""  # the question put to the player
    help: str = ""  # the rule behind this step, for a newcomer
    secret: bool = False  # the ask or its answer is for this seat's eyes only
    aside: bool = False  # allowed, but the table is not waiting for it
    anyone: bool = False  # one answer serves all who are asked; bots leave it to people
    weight: float = 1.0  # how often the random bot takes it; 0 for quitting and corrections
    about: str = ""  # when this changes the ask is a new one, so late answers to the old fail
    id: str = ""  # set by the table

    def field(self, name: str) -> Field:
        return {field.name: field for field in self.fields}[name]


@dataclass(frozen=True)
class Move:
    """An answer whose fields the table has already checked against its ask."""

    seat: str
    kind: str
    fields: Answers
