"""Draws one Frame of a game. It never knows whether its table is here or in a room."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar, final

from inglenook.asks import Ask
from inglenook.basics.catalogue import IDS, package_of
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.markup import Content
from inglenook_apps.device.drafts import Drafts
from inglenook_apps.device.pause import Pause
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import action
from inglenook_apps.kit.elements import tabs
from inglenook_apps.kit.facts import facts
from inglenook_apps.kit.folding import Folding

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


class Tabletop(Folding, Generic[V]):
    """The default, playable from the asks alone. A game's own overrides what it likes.

    On a shared device `frame` is often the spectator's, carrying the open (not secret) asks of
    every seat there, so go by `ask.seat`, not `frame.seat`. While a player looks back in time, it
    has no asks. Keep choices in the forms' drafts; attributes are for what may be lost on reload.
    Drawing changes nothing: only actions and `follow` do.
    """

    prefix = "board"
    css: ClassVar[str] = ""  # a path for `assets.read`, such as "boards/chess/board.css"
    roles: ClassVar[tuple[str, ...]] = ()  # what set-up calls the first players, such as "Dealer"
    featured: ClassVar[tuple[str, ...]] = ()  # the options and rulings that set-up shows unfolded
    quick_start_note: ClassVar[str] = "You against the computer, with everything filled in."
    together: ClassVar[frozenset[str]] = frozenset()  # kinds shown for all asked seats at once
    # By a move's kind, the kinds of form beside it whose typed words are sent ahead of it.
    sent_first: ClassVar[dict[str, tuple[str, ...]]] = {}

    frame: Frame[V]

    def __init__(self, game: Game[Any, V], drafts: Drafts) -> None:
        super().__init__()
        self.game = game
        self.printable: Callable[[str], bool] = bool  # whether `sheets` may show a description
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

    @property
    def has_details(self) -> bool:
        """Whether there is a Sheets drawer. It is known without drawing one."""
        return type(self).details is not Tabletop.details

    def clock(self) -> float:
        """Seconds, for a timer. They stand still while the table is paused."""
        return Pause(self._drafts).clock()

    def follow(self) -> None:
        """`frame` has been set, and is about to be drawn: bring what you remember up to date."""

    def form(self, ask: Ask) -> Form:
        return Form(ask, self._drafts)

    def scene(self) -> Content:
        """The signature picture of the table now. It is shrunk to fit what the step leaves."""
        return self.game.picture(self.frame) if self.game.picture else facts(self.frame)

    def result(self) -> Content:
        """What just happened and why, in a sentence or two. With None, the log's latest lines."""
        return None

    def moves(self) -> Content:
        """The step: one seat's asks at a time, unless their kind is `together`.

        It scrolls inside its sheet. The `row` that holds its `data-main` buttons stays in sight,
        and so does anything of class "pinned": have one such row.
        """
        asks = [*self.frame.asks, *(ask for ask in self.frame.asides if ask.weight)]
        seats = {ask.seat: self.frame.name(ask.seat) for ask in asks if not self._shared(ask)}
        seat = self._tab if self._tab in seats else next(iter(seats), None)
        return (
            tabs(seats, seat, self.on_tab),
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
        """What players look up, in the Sheets drawer."""
        return None

    def coach(self) -> Callable[[], Content] | None:
        """What draws the odds for this viewer, in the Coach drawer. With None there is no tab."""
        return None

    def chart(self) -> Chart | None:
        return None

    def sheets(self) -> Content:
        """Character sheets to print, from the spectator's Frame: a `box` each, in plain HTML."""
        return None

    @action
    def on_tab(self, seat: str) -> None:
        self._tab = seat

    def _shared(self, ask: Ask) -> bool:
        return ask.anyone or ask.kind in self.together


Lay = Callable[[Game[Any, Any], Drafts], Tabletop[Any]]


def lay(game: Game[Any, Any], drafts: Drafts) -> Tabletop[Any]:
    return tabletop_for(game.id)(game, drafts)


def tabletop_for(game_id: str) -> type[Tabletop[Any]]:
    """The game's own, or the default one for a game of your own."""
    if game_id not in IDS:
        return Tabletop
    own: type[Tabletop[Any]] = import_module(
        f"inglenook_apps.boards.{package_of(game_id)}"
    ).TABLETOP
    return own
