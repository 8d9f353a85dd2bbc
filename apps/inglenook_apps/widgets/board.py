"""A game as a Panel widget. Python draws HTML, and the browser patches the page to match."""

from __future__ import annotations

from pathlib import Path
from typing import Any, ClassVar, Self, cast

import param
from panel.viewable import Child
from panel.widgets.base import WidgetBase

import inglenook
from inglenook import BadSetup, Frame, Game, MalformedMove, Table
from inglenook.basics.catalogue import IDS
from inglenook.errors import brief
from inglenook.languages import ENGLISH, find_language
from inglenook_apps.device.device import Device, log
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.drawing.lookup import board_class
from inglenook_apps.kit import assets
from inglenook_apps.kit.comparable import comparable
from inglenook_apps.pages.screen import Screen
from inglenook_apps.widgets.html_export import guard_export
from inglenook_apps.widgets.panel_internals import BareComponent, run_held_callbacks

# A table holds every secret.
_NOT_SENT = ("value", "frame", "moves", "over", "seat", "label", "language")
_DRAWN = ("frame", "moves", "over", "html", "css", "chart")
# The site's builder puts the finished script here, which spares the page from compiling it.
_BUNDLE = Path(__file__).with_name("inglenook_apps.widgets.bundle.js")
_MIN_WIDTH = 280  # pixels; a board has no width of its own, so it would shrink to nothing


class Board(BoardDrawing, WidgetBase, BareComponent):
    """Plays a game by clicks, while cells and callbacks play at its `value`.

    `Board("dance")` starts at set-up, and `Board(table)` shows a game in play. Watchers fire once
    for each move, undo or new game. To draw a game, subclass it and override its drawing
    methods. Draw from their `frame` argument alone, because `value` holds every seat's secrets.

    Attributes:
        game: The game that a subclass draws.
    """

    game: ClassVar[str | Game[Any, Any] | None] = None

    value = param.ClassSelector(
        class_=Table, doc="The table in play. During set-up, one that starts if it is played at."
    )
    frame = param.ClassSelector(
        class_=Frame, constant=True, doc="What `seat` may know, or with no seat a spectator."
    )
    moves = param.Integer(0, constant=True, doc="How many moves have been made.")
    over = param.Boolean(False, constant=True, doc="Whether the game has ended.")
    seat = param.String(None, constant=True, doc="The one seat that it shows and moves for.")
    disabled = param.Boolean(False, doc="Whether it is only to be looked at.")
    language = param.String(ENGLISH, doc='The language that it is shown in, such as "es".')

    html = param.String()
    css = param.String()
    connected = param.Boolean(False, doc="Whether Python is known to be listening from the start.")
    chart = Child(default=None, allow_None=True)

    _esm = assets.script()
    _bundle = _BUNDLE if _BUNDLE.is_file() else None
    _rename: ClassVar[dict[str, None]] = dict.fromkeys(_NOT_SENT)

    def __init__(self, game: str | Game[Any, Any] | Table | Screen | None = None, **params: Any):
        table = game if isinstance(game, Table) else params.get("value")
        if isinstance(game, Screen):
            self.screen = game
        else:
            given = table if isinstance(table, Table) else game or self.game
            which = given.game if isinstance(given, Table) else given
            if which is None:
                raise BadSetup('Give a board its game or its table, as in Board("dance").')
            if params.get("seat") is not None:
                table = table or inglenook.new(which)
                params["seat"] = seat_id(table, params["seat"])
            device = Device(which, seat=params.get("seat"), disabled=params.get("disabled", False))
            self.screen = Screen.of_seat(device) if device.seat else Screen.of_host(device)
        self.device = self.screen.device
        if (language := params.get("language")) is not None:
            self.device.language = find_language(language)
        params["language"] = self.device.language
        self._first_game_id = self.device.game.id
        self.screen.playing.board_for = self._board_for
        self.attach(self.device.game, self.device.drafts)
        draws = (type(self).draw_picture, type(self).draw_controls)
        usual = board_class(self._first_game_id)
        overrides = draws != (Board.draw_picture, Board.draw_controls)
        if usual and overrides and not isinstance(self, usual) and self._may_draw(self.device.game):
            raise BadSetup(f"{self.device.game.title} draws itself: subclass {usual.__name__}.")
        self._stretches = not params.get("width") and "sizing_mode" not in params
        if self._stretches:
            params["sizing_mode"] = "stretch_width"
        if not params.get("width"):
            params.setdefault("min_width", _MIN_WIDTH)
        super().__init__(**{"margin": 0, **params, "value": table})
        guard_export()
        self._followed: Table | None = None
        self._published: object = None
        self._closed = False
        self._unfollow: Any = lambda: None
        self.on_msg(lambda event: self._on_message(**event.data))
        # On the site, only a game of your own has code that could read `value` or `frame`.
        published = not (self.connected and self._first_game_id in IDS)
        if published:
            self.device.param.watch(lambda event: self._follow(), "connection")
        self.device.param.watch(lambda event: self._draw(), "changes", precedence=1)  # after saving
        self.device.param.watch(lambda event: setattr(self, "language", event.new), "language")
        self.device.param.watch(self._send_command, "browser_command", onlychanged=False)
        if table:
            self.device.begin(table)
        else:
            if published:
                self._follow()
            self._draw()

    def __repr__(self, depth: int = 0) -> str:
        return f"{type(self).__name__}({self.value!r})"

    @classmethod
    def lab(cls, game: Game[Any, Any], frame: Frame[Any] | None = None) -> Any:
        """The game's `Lab`. By default, bots compare the settings of its rulings and options.

        Import Panel's widgets and `inglenook_apps.labs` inside this method, so that players
        download them only when they open the lab.

        Args:
            game: The game.
            frame: What the player could see, if they came from a game in play.
        """
        from inglenook_apps.labs.default import default_lab

        return default_lab(game, frame)

    @classmethod
    def has_lab(cls, game: Game[Any, Any]) -> bool:
        """Whether it has a lab of its own, or else the default one has something to compare."""
        if sum("lab" in vars(each) for each in cls.__mro__) > 1:
            return True
        needs_people = game.people_only(game.usual_options, game.usual_rulings)
        return not needs_people and bool(comparable((*game.choices, *game.options)))

    @property
    def table(self) -> Table:
        """The same as `value`."""
        return cast(Table, self.value)

    @table.setter
    def table(self, table: Table) -> None:
        if not isinstance(table, Table):
            raise TypeError(
                f"A board shows a Table, from inglenook.new or load, not {brief(table)}."
            )
        self.value = table

    def _board_for(self, game: Game[Any, Any]) -> BoardDrawing:
        """This board if it can draw the game. Otherwise the game's own, as for an opened save."""
        usual = board_class(game.id) or Board
        return self if isinstance(self, usual) and self._may_draw(game) else usual(game)

    def _may_draw(self, game: Game[Any, Any]) -> bool:
        return getattr(self.game, "id", self.game) in (None, game.id)

    def clone(self, *objects: Any, **params: Any) -> Self:
        """Another board at the same table. `clone(seat="p2")` shows what that seat knows."""
        own = {"name", *_DRAWN, *(("sizing_mode", "min_width") if self._stretches else ())}
        kept = {k: v for k, v in self.param.values(onlychanged=True).items() if k not in own}
        if not self.device.table:
            del kept["value"]  # at set-up there is no game to share
        game = None if "value" in params else self.device.game
        return type(self)(game, *objects, **kept | params)

    def close(self) -> None:
        """Detach from the table: the board no longer follows it, moves its bots or saves it."""
        self.disabled = self._closed = True
        self._unfollow()
        self.screen.close()

    @param.depends("value", watch=True)
    def _show(self) -> None:
        if self.value is self._followed:
            return
        try:
            if self._closed:
                raise BadSetup("This board is closed. Make another with play().")
            if self.value is None:
                self.device.leave()
            else:
                if self.seat:
                    seat_id(self.value, self.seat)
                self.device.begin(self.value)
        finally:
            if self.value is not self._followed:  # it was refused
                with param.parameterized.discard_events(self):
                    self.value = self._followed

    @param.depends("width", watch=True)
    def _apply_width(self) -> None:
        if self._stretches:
            self.sizing_mode = None if self.width else "stretch_width"

    @param.depends("language", watch=True)
    def _apply_language(self) -> None:
        try:
            self.device.language = find_language(self.language)
        finally:
            with param.parameterized.discard_events(self):
                self.language = self.device.language

    @param.depends("disabled", watch=True)
    def _disable(self) -> None:
        self.device.disabled = self.disabled or self._closed

    def _follow(self) -> None:
        table = self.device.table or inglenook.new(self.device.game)
        self._unfollow()
        self._followed, self._unfollow = table, table.watch(self._moved)
        # Whoever set the value has already told its watchers.
        self._publish(table, told=table is self.value)

    def _moved(self) -> None:
        if table := self._followed:
            self._publish(table)
            if not self.device.connection:  # a cell has played at the table that set-up keeps
                self.device.begin(table)

    def _publish(self, table: Table, told: bool = False) -> None:
        frame = table.frame(self.seat)
        now = table, frame.moves, frame.seats, len(frame.log), frame.edits
        if self._published == now:
            return
        self._published = now
        try:
            with param.parameterized.batch_call_watchers(self):
                with param.edit_constant(self):
                    self.param.update(frame=frame, moves=frame.moves, over=frame.over)
                if not told:
                    self.value = table
        except Exception:
            log.exception("A watcher of this board raised an error")

    def _on_message(self, act: str = "", args: Any = None, token: str = "") -> None:
        run_held_callbacks(self)
        if not act:
            self._welcome(token)
        elif not self.device.disabled:
            self.screen.handle(act, args, token)

    def _welcome(self, viewer: str) -> None:
        """Send the current state to a view that has just connected, as it may have missed some."""
        self.reconnect()
        now = {name: getattr(self, name) for name in ("css", "html", "disabled")}
        self.send({"do": "welcome", "token": viewer, "now": now})
        if chart := self.chart:
            self.chart = None
            self.chart = chart

    def _send_command(self, event: param.parameterized.Event) -> None:
        self.send({**event.new, "token": self.screen.token})

    def _draw(self) -> None:
        html = self.screen.update()  # first, as it may change which board draws
        self.css, self.html = self.screen.css, html
        # After the page, so that its place is there.
        figure = self.screen.playing.chart_section.figure
        if figure is None and self.chart is not None:
            self.chart = None
        elif figure is not None and (self.chart is None or self.chart.object is not figure):
            from panel.pane import Bokeh

            self.chart = Bokeh(figure, sizing_mode="stretch_width", margin=0)


def seat_id(table: Table, seat: str) -> str:
    """The id of a seat, given its id or its name."""
    try:
        return cast(str, table.frame("" if seat is None else seat).seat)
    except MalformedMove as error:
        raise BadSetup(str(error)) from None
