"""The Frame, which holds everything that one seat may know."""

from __future__ import annotations

import json
from typing import Any, Generic, TypeVar, get_type_hints

from inglenook.asks import Ask
from inglenook.basics import codec
from inglenook.basics.answers import Answers
from inglenook.basics.catalogue import by_id
from inglenook.basics.edits import Edits
from inglenook.basics.frozen import frozen
from inglenook.basics.seat import Seat as Seat
from inglenook.lines import ENDED_EARLY, Line
from inglenook.toolkit.legal_moves import legal_moves

V = TypeVar("V")


class _GameSlot:
    """Gives a Frame room for its Game outside its fields, so it is never compared or encoded."""

    __slots__ = ("_rules",)


@frozen
class Frame(_GameSlot, Generic[V]):
    """What one seat, or a spectator, may know at one moment. Boards and bots get only this.

    Attributes:
        game: The game's id.
        seat: The id of the seat whose frame it is, or None for a spectator.
        seats: Every seat at the table.
        view: What the game's `view` returned for this seat.
        asks: The table is waiting for this seat to answer one of these.
        asides: Moves that are allowed but not awaited: narrating, correcting, ending the game.
        log: The lines that this seat may read.
        waiting: The ids of the seats whose move it is.
        moves: How many moves have been made.
        options: The options that were chosen at set-up.
        rulings: The rulings that were chosen at set-up.
        edits: The story's `title`, and its edited `paragraphs`.
        cues: Public questions for whoever must narrate now, the best first.
    """

    game: str
    seat: str | None
    seats: tuple[Seat, ...]
    view: V
    asks: tuple[Ask, ...]
    asides: tuple[Ask, ...]
    log: tuple[Line, ...]
    waiting: tuple[str, ...]
    moves: int
    options: Answers
    rulings: Answers
    edits: Edits = Edits()
    cues: tuple[str, ...] = ()

    def __repr__(self) -> str:
        asked = ", ".join(ask.kind for ask in self.asks) or "nothing"
        stage = "over" if self.over else f"asked: {asked}"
        return (
            f"<Frame of {self.game} for {self.seat or 'a spectator'} at move {self.moves}, {stage}>"
        )

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return not self.waiting

    @property
    def ended_early(self) -> bool:
        """Whether the players ended the game before its rules did."""
        return self.over and any(line.tag == ENDED_EARLY for line in reversed(self.log))

    def ask(self, kind: str, seat: str | None = None) -> Ask | None:
        """The open ask or aside of this `kind`, or None. `seat` restricts it to one seat's."""
        for ask in (*self.asks, *self.asides):
            if ask.kind == kind and seat in (None, ask.seat):
                return ask
        return None

    def choices(self, game: Any = None) -> list[tuple[str, dict[str, Any]]]:
        """The awaited moves that are legal, as (kind, fields) with texts left blank.

        Above 1,000, a repeatable sample. Only a copied or unpickled frame of your own game
        needs to be given that `game`.
        """
        game = game or getattr(self, "_rules", None) or by_id(self.game)
        allows = getattr(game, "allows", None)
        return legal_moves(self.asks, lambda kind, given: not allows or allows(self, kind, given))

    def bound_to(self, game: Any) -> Frame[V]:
        """Record which Game made this frame, for `choices`, and return the frame."""
        object.__setattr__(self, "_rules", game)
        return self

    def name(self, seat: str) -> str:
        """The display name of the seat with this id."""
        return {each.id: each.name for each in self.seats}[seat]

    def to_json(self) -> str:
        """The frame as JSON text, which `from_json` reads."""
        return json.dumps(codec.encode(self), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str, game: Any = None) -> Frame[Any]:
        """Rebuild a Frame, or raise ValueError.

        Pass a `game` of your own to get its typed view back, and not plain lists and dicts.
        """
        data = json.loads(text)
        if not isinstance(data, dict) or not codec.fits(cls, data):
            raise ValueError("this is not a Frame")
        found = game if getattr(game, "id", None) == data["game"] else by_id(data["game"])
        data = with_later_choices(data, found) if found else data
        hints = get_type_hints(cls) | {"view": found.view_kind() if found else Any}
        return cls(**{name: codec.decode(hints[name], data[name]) for name in data}).bound_to(found)


def with_later_choices(data: dict[str, Any], game: Any) -> dict[str, Any]:
    """Add to a Frame's JSON the options and rulings that are newer than it."""
    data, added = dict(data), game.added_since(1)
    for part, fields in ("options", game.options), ("rulings", game.choices):
        if isinstance(chosen := data[part], dict):
            later = [f.name for f in fields if f.name in added and f.name not in chosen]
            data[part] = chosen | {name: codec.encode(added[name]) for name in later}
    return data
