"""The drawing half of a `Board`: every method and attribute that a game's board may override."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, final

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.markup import Content, bdi, h
from inglenook.messages import _, number
from inglenook_apps.device.drafts import Drafts
from inglenook_apps.device.guide import Guide
from inglenook_apps.device.pause import Pause
from inglenook_apps.drawing.default_controls import default_controls
from inglenook_apps.drawing.default_picture import default_picture
from inglenook_apps.forms.form import Form
from inglenook_apps.kit import assets
from inglenook_apps.kit.actions import action
from inglenook_apps.kit.elements import tabs
from inglenook_apps.kit.folding import HasFolds


@final
@dataclass(frozen=True)
class Chart:
    """A Bokeh figure, made once when the player opens it and then updated in place.

    Import Bokeh inside `make`, and size the figure with sizing_mode="stretch_width".

    Args:
        title: Its heading.
        make: Returns the figure.
        update: Is called with the figure after `make`, and for each new frame.
        table: Draws the same numbers, for those who cannot see the figure.
    """

    title: str
    make: Callable[[], Any]
    update: Callable[[Any], None]
    table: Callable[[], Content]


class BoardDrawing(HasFolds):
    """Draws a game from the Frame that each method is given. The defaults can play any game.

    On a shared device that frame is often the spectator's, with the open (not secret) asks of
    every seat, so go by `ask.seat`, not `frame.seat`. While a player looks back at an earlier move,
    it has no asks. Keep choices in `drafts`: attributes are lost on a reload. Drawing must change
    nothing; only actions, `reset_board` and `before_draw` may.

    Attributes:
        style: CSS, which is added to that of the base classes. It holds the palette.
        cover: The art on the game's card, at set-up and on the TV: SVG, or a picture from
            `beside`. It is 320 by 180, or of that shape.
        guide: The guided first round. Without one, there is no "Teach us" button.
        roles: What set-up calls the first players, such as `("Dealer",)`.
        featured: The names of the options and rulings that set-up shows unfolded.
        quick_start_note: The sentence under Quick start.
        sent_first: For a kind of move, the kinds of form beside it whose typed text is submitted
            before it.
    """

    prefix = "board"
    style: ClassVar[str] = assets.read("static/default_board.css")
    cover: ClassVar[str] = ""
    guide: ClassVar[Guide[Any] | None] = None
    roles: ClassVar[tuple[str, ...]] = ()
    featured: ClassVar[tuple[str, ...]] = ()
    quick_start_note: ClassVar[str] = _("You against the computer, with everything filled in.")
    sent_first: ClassVar[dict[str, tuple[str, ...]]] = {}

    current_game: Game[Any, Any]
    drafts: Drafts
    open_tab: str | None  # the seat whose asks are shown, when several seats are asked
    _views_differ: bool | None

    @final
    def attach(self, game: Game[Any, Any], drafts: Drafts) -> None:
        """Get ready to draw a new table of this game, and forget the last one."""
        self.current_game, self.drafts = game, drafts
        self.unfolded, self.open_tab, self._views_differ = set(), None, None
        self.reset_board()

    @final
    @classmethod
    def all_styles(cls) -> str:
        """The `style` of each base class, and then this one's."""
        return "".join(vars(each).get("style", "") for each in reversed(cls.__mro__))

    def reset_board(self) -> None:
        """Called for each new table. Set the attributes that the board's actions change."""

    def before_draw(self, frame: Frame[Any]) -> None:
        """Called with each frame before it is drawn, to update those attributes."""

    def draw_picture(self, frame: Frame[Any]) -> Content:
        """The table. By default, the game's `picture` or else the view's values.

        It is shrunk to fit the space that the step leaves. The TV shows it too, unless the game
        has a `picture`.
        """
        picture = self.current_game.picture
        return picture(frame) if picture else default_picture(frame)

    def draw_result(self, frame: Frame[Any]) -> Content:
        """What just happened and why, in a sentence or two. None shows the log's latest lines."""
        return None

    def draw_step(self, frame: Frame[Any]) -> Content:
        """The controls for all open asks, with a tab for each seat if several are asked.

        The step scrolls. The `row` that holds its `data-main` buttons stays in sight, and so does
        anything of class "pinned": have only one such row.
        """
        asks = [*frame.asks, *(ask for ask in frame.asides if ask.weight)]
        seats = {ask.seat: frame.name(ask.seat) for ask in asks if not ask.anyone}
        seat = self.open_tab if self.open_tab in seats else next(iter(seats), None)
        return (
            tabs(seats, seat, self.on_tab),
            [self.draw_controls(frame, ask) for ask in asks if ask.seat == seat or ask.anyone],
        )

    def draw_controls(self, frame: Frame[Any], ask: Ask) -> Content:
        """The controls for one ask, by default a form. None if it is answered in the picture."""
        first = next((each for each in frame.asks if each.seat == ask.seat), None)
        return default_controls(Form(ask, self.drafts), "primary" if ask is first else "")

    def draw_ending(self, frame: Frame[Any]) -> Content:
        """Shown in place of the step once the rules have ended the game. By default, the scores."""
        if not (score_of := self.current_game.score):
            return None
        scores = [(score_of(frame.view, seat.id), seat.name) for seat in frame.seats]
        scores.sort(key=lambda each: -each[0])
        places = (
            h(
                "li",
                bdi(name),
                h("span", number(score, "g")),
                cls=(score == scores[0][0] and "best",),
            )
            for score, name in scores
        )
        return h("ol", places, cls="standings", aria_label=_("Scores"))

    def draw_details(self, frame: Frame[Any]) -> Content:
        """What players look up. A board that overrides this gets a Sheets drawer."""
        return None

    def draw_sheets(self, frame: Frame[Any], printable: Callable[[str], bool]) -> Content:
        """Character sheets to print, a `box` each. Show a description only if it is `printable`."""
        return None

    def coach_for(self, frame: Frame[Any]) -> Callable[[], Content] | None:
        """A function that draws this viewer's odds in the Coach drawer, or None for no drawer."""
        return None

    def chart_for(self, frame: Frame[Any]) -> Chart | None:
        """A chart for the Sheets drawer."""
        return None

    def has_secrets(self, frame: Frame[Any]) -> bool:
        """Whether a shared device offers "Look at your own hand" between moves.

        By default, whether any seat's first view differs from the spectator's.
        """
        if self._views_differ is None:
            game, setup = self.current_game, self.current_game.set_up()
            public = game.view(state := game.start(setup), None)
            self._views_differ = any(game.view(state, seat.id) != public for seat in setup.seats)
        return self._views_differ

    @classmethod
    def quick_start(cls, game: Game[Any, Any]) -> dict[str, Any]:
        """Quick start's arguments for `inglenook.new`: players, options, rulings and bots.

        By default, the computer takes every seat but the first.
        """
        return {"bots": {seat.id: "easy" for seat in game.set_up().seats[1:]}}

    def form(self, ask: Ask) -> Form:
        """The form for an ask, from which to take single fields and buttons."""
        return Form(ask, self.drafts)

    def plays(self, ask: Ask, /, **fields: Any) -> dict[str, Any]:
        """The attributes of a button that answers this ask: `h("button", "Go", **plays)`."""
        return Form(ask, self.drafts).plays(**fields)

    def clock(self) -> float:
        """Seconds, for a timer. They stand still while the table is paused."""
        return Pause(self.drafts).clock()

    @action
    def on_tab(self, seat: str) -> None:
        self.open_tab = seat
