"""A board draws one Frame. It knows no rules, and not whether its table is local or in a room."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, ClassVar, Generic, TypeVar, final

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.markup import Content, h, said
from inglenook_apps.actor import Actor
from inglenook_apps.controls import box, button, row
from inglenook_apps.drafts import Drafts
from inglenook_apps.forms import Form

V = TypeVar("V")


@final
@dataclass(frozen=True)
class Chart:
    """A Bokeh figure, made once when the player opens it and then updated in place.

    Import Bokeh inside `make`, and size the figure with sizing_mode="stretch_width".
    """

    title: str
    make: Callable[[], Any]
    update: Callable[[Any], None]  # called with the figure after `make` and on each new Frame
    table: Callable[[], Content]  # the same numbers, for those who cannot see it


class Board(Actor, Generic[V]):
    """The default board, playable from the asks alone. A game's board overrides what it likes.

    On a shared device `frame` is often the spectator's, carrying the open (not secret) asks of
    every seat there, so go by `ask.seat`, not `frame.seat`. While a player looks back in time, it
    has no asks. Keep choices in the forms' drafts; attributes are for what may be lost on reload.
    """

    prefix = "board"
    css: ClassVar[str] = ""  # a path for `assets.read`, such as "boards/chess/board.css"
    roles: ClassVar[tuple[str, ...]] = ()  # what set-up calls the first players, such as "Dealer"
    featured: ClassVar[tuple[str, ...]] = ()  # the options and rulings that set-up shows unfolded
    quick_start_note: ClassVar[str] = "You against the computer, with everything filled in."
    together: ClassVar[frozenset[str]] = frozenset()  # kinds shown for all asked seats at once

    frame: Frame[V]

    def __init__(self, game: Game[Any, V], drafts: Drafts) -> None:
        self.game = game
        self._drafts = drafts
        self._tab: str | None = None

    @classmethod
    def quick_start(cls, game: Game[Any, V]) -> dict[str, Any]:
        """Arguments for `inglenook.new`: players, options, rulings and bots."""
        return {"bots": {seat.id: "easy" for seat in game.set_up().seats[1:]}}

    @property
    def view(self) -> V:
        return self.frame.view

    @property
    def hands(self) -> bool:
        """Whether seats hold secrets between moves, which they may ask to see."""
        return False

    def form(self, ask: Ask) -> Form:
        return Form(ask, self._drafts)

    def scene(self) -> Content:
        """The signature picture of the table now. It comes first on a phone, so keep it short."""
        if self.game.picture:
            return self.game.picture(self.frame)
        view = self.view
        if is_dataclass(view):
            facts = {field.name: getattr(view, field.name) for field in fields(view)}
        else:
            facts = view if isinstance(view, dict) else {"table": view}
        terms = (
            h("div", h("dt", str(name).replace("_", " ")), h("dd", _worded(value)))
            for name, value in facts.items()
        )
        return box(None, h("dl", terms, cls="facts"))

    def moves(self) -> Content:
        """What can be done now: one seat's asks at a time, unless their kind is `together`."""
        asks = [*self.frame.asks, *(ask for ask in self.frame.asides if ask.weight)]
        seats = list(dict.fromkeys(ask.seat for ask in asks if not self._shared(ask)))
        seat = self._tab if self._tab in seats else next(iter(seats), None)
        tabs = (
            button(
                said(self.frame.name(each)), self.act("tab", seat=each), aria_pressed=each == seat
            )
            for each in seats
        )
        return (
            len(seats) > 1 and row(tabs, cls="tabs"),
            [self.controls(ask) for ask in asks if ask.seat == seat or self._shared(ask)],
        )

    def controls(self, ask: Ask) -> Content:
        """The controls for one ask. Return None for one that is answered in the scene."""
        first = next((each for each in self.frame.asks if each.seat == ask.seat), None)
        return self.form(ask).whole("primary" if ask is first else "")

    def ending(self) -> Content:
        """Shown in place of the moves once the game is over."""
        return None

    def details(self) -> Content:
        """What players look up: below the moves on a phone, below the scene on a wide screen."""
        return None

    def coach(self) -> Callable[[], Content] | None:
        """What draws the odds for this viewer, if there are any. It runs only while unfolded."""
        return None

    def chart(self) -> Chart | None:
        return None

    def sheets(self) -> Content:
        """Character sheets to print, from the spectator's Frame: a `box` each, in plain HTML."""
        return None

    def on_tab(self, seat: str) -> None:
        self._tab = seat

    def _shared(self, ask: Ask) -> bool:
        return ask.anyone or ask.kind in self.together


def _worded(value: object) -> str:
    if isinstance(value, tuple | list):
        return ", ".join(map(_worded, value)) or "none"
    return "none" if value is None else str(value)
