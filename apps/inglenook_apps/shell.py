"""Everything around a board, for the site and for notebooks alike."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

import param
from panel.viewable import Viewer

from inglenook.asks import Ask
from inglenook.errors import BadSave, BadSetup, IllegalMove
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.games import find_game
from inglenook.table import Table
from inglenook_apps import assets, screen
from inglenook_apps.board import Board
from inglenook_apps.boards import board_for
from inglenook_apps.drafts import Drafts
from inglenook_apps.holding import Holding
from inglenook_apps.link import Link, LocalLink
from inglenook_apps.parts.answering import Answering
from inglenook_apps.parts.charting import Charting
from inglenook_apps.parts.corrections import Corrections
from inglenook_apps.parts.history import History
from inglenook_apps.parts.menu import Menu, NewGame
from inglenook_apps.parts.part import Part
from inglenook_apps.parts.pausing import Pausing
from inglenook_apps.parts.playing import Playing
from inglenook_apps.parts.rules_page import RulesPage
from inglenook_apps.parts.save_files import SaveFiles
from inglenook_apps.parts.seating import Seating
from inglenook_apps.parts.setting_up import SettingUp
from inglenook_apps.parts.storybook import Storybook
from inglenook_apps.surface import Surface

P = TypeVar("P", bound=Part)
_log = logging.getLogger("inglenook")
_STYLES = ("static/theme.css", "static/controls.css", "static/shell.css")


class Shell(Viewer):
    """Shows a game's set-up, then its board. Parts add the rest; see `add`."""

    table = param.ClassSelector(class_=Table, doc="None at set-up and for a guest")
    drafted = param.Event(doc="A draft has changed")

    def __init__(self, game: str | Game[Any, Any], **params: Any) -> None:
        super().__init__(**params)  # type: ignore[no-untyped-call]
        self.surface = Surface()
        self.surface.on_msg(lambda event: self.handle(**event.data))
        self.drafts = Drafts(lambda: self.param.trigger("drafted"))
        self.link: Link | None = None
        self.holding: Holding | None = None
        self.board: Board[Any] | None = None
        self.page: Part | None = None
        self.notice = screen.Notice()
        self.kept = False  # whether something saves every move, so that leaving loses nothing
        self.fresh = True  # until the first click at this table
        self.token = ""  # of the last click handled, which tells the page that it has caught up
        self._read: dict[str | None, int] = {}  # how much of each log was there at the last move
        self._depth = 0
        self.parts: dict[str, Part] = {}
        self._choose(find_game(game))
        self.add(Answering(self))
        self.playing = self.add(Playing(self))
        self.charting = self.add(Charting(self))
        self.storybook = self.add(Storybook(self))
        self.add(RulesPage(self))
        self.history = self.add(History(self))
        self.add(Corrections(self))
        self.add(Seating(self))
        self.save_files = self.add(SaveFiles(self))
        self.add(NewGame(self))
        self.pausing = self.add(Pausing(self))
        self.menu = self.add(Menu(self))
        self.param.watch(lambda event: self._seat(event.new), "table")
        self._seat(self.table)

    def __panel__(self) -> Surface:
        return self.surface

    def add(self, part: P) -> P:
        self.parts[part.prefix] = part
        if part.css:
            self._restyle()
        return part

    def begin(self, table: Table, drafts: object = None) -> None:
        """Play at this table, with the drafts that were kept with it. It may be of another game."""
        with self.changing():
            set_up = {k: v for k, v in self.drafts.values.items() if k.startswith("set-up/")}
            self.drafts.restore(set_up if drafts is None else drafts)
            self.drafts.values.pop("set-up/seed", None)  # or "Play again" would deal the same game
            self.table = table

    def join(self, link: Link | None) -> None:
        """Show the table at the far end of a link, or with None go back to set-up."""
        with self.changing():
            if self.link:
                self.link.close()
            self.charting.close()
            self.link, self.page, self.history.looking = link, None, None
            self.holding = self.board = None
            self.fresh, self._read = True, {}
            if link:
                self.holding = Holding(link)
                if self.holding.public.game != self.game.id:
                    self._choose(
                        self.table.game if self.table else find_game(self.holding.public.game)
                    )
                self.board = self.board_type(self.game, self.drafts)
                link.watch(self._moved)

    def submit(self, ask: Ask, fields: dict[str, Any]) -> None:
        if not (self.link and self.holding):
            return
        holder = self.holding.holder
        read = {None: len(self.holding.public.log), holder: len(self.holding.frame().log)}
        self.link.submit(ask, fields)
        # A guest's move may yet be refused or lost, and then its draft is still wanted.
        if self.table:
            self.drafts.drop(ask.id)
        self._read, self.page = read, None
        self.holding.after_move(read[None])

    def open_asks(self) -> tuple[Ask, ...]:
        """The asks that this screen may answer."""
        if not self.holding:
            return self.setting_up.asks
        frame = self.holding.frame()
        return (*frame.asks, *frame.asides)

    def news_from(self, frame: Frame[Any]) -> int:
        """Where in this Frame's log the lines since the last move made here begin."""
        end = len(frame.log)
        if self.history.looking is not None or not self.holding:
            return end
        if frame.seat in self._read:
            return min(end, self._read[frame.seat])
        unread = len(self.holding.public.log) - self._read.get(None, 0)
        while end and unread > 0:
            end -= 1
            unread -= frame.log[end].audience is None
        return end

    def turn_to(self, page: Part | None) -> None:
        """Open a part's page, or with None go back to the game."""
        with self.changing():
            self.page = page

    def say(self, words: str, *, refusal: bool = False, redo: bool = False) -> None:
        """A short notice, which stays until the next click."""
        with self.changing():
            self.notice = screen.Notice(words, refusal=refusal, redo=redo)

    def tell(self, errand: str, **details: Any) -> None:
        self.surface.tell(errand, token=self.token, **details)

    def download(self, name: str, kind: str, text: str) -> None:
        self.tell("download", name=name, type=kind, text=text)

    def handle(self, act: str, args: dict[str, Any], token: str = "click") -> None:
        """Carry out what the page sent. Typing comes without a token and draws nothing."""
        owner, _, action = act.partition(".")
        actor = {"shell": self, "board": self.board}.get(owner) or self.parts.get(owner)
        with self.changing(draw=bool(token)):
            if token:
                self.token, self.notice, self.fresh = token, screen.Notice(), False
            try:
                if actor:
                    getattr(actor, f"on_{action}")(**args)
            except (IllegalMove, BadSetup, BadSave) as error:
                self.notice = screen.Notice(str(error), refusal=True)
            except Exception:
                self.failed()

    def failed(self) -> None:
        """Report the exception in hand, and tell the players that their game is safe."""
        _log.exception("The board met an unexpected error")
        self.notice = screen.Notice(failed=True)

    @contextmanager
    def changing(self, draw: bool = True) -> Iterator[None]:
        """Draw once, after all the changes made inside."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if draw:
                self.refresh()

    def refresh(self) -> None:
        if not self._depth:
            self._draw()

    def close(self) -> None:
        for part in self.parts.values():
            part.close()
        if self.link:
            self.link.close()

    def on_open(self, page: str) -> None:
        self.page = self.parts.get(page)

    def on_dismiss(self) -> None:
        self.notice = screen.Notice()

    def on_new(self) -> None:
        self.table = None

    def _choose(self, game: Game[Any, Any]) -> None:
        if self.parts:
            self.drafts.values = {
                k: v for k, v in self.drafts.values.items() if not k.startswith("set-up/")
            }
        self.game = game
        self.board_type = board_for(game.id)
        self.setting_up = self.add(SettingUp(self))
        self._restyle()

    def _restyle(self) -> None:
        own = (self.board_type.css,) if self.board_type.css else ()
        styles = *map(assets.read, _STYLES + own), *(part.css for part in self.parts.values())
        self.surface.css = "".join(styles)

    def _seat(self, table: Table | None) -> None:
        with self.changing():
            link = LocalLink(table, self._thinking) if table else None
            self.join(link)
            if link:
                link.run_bots()

    def _moved(self) -> None:
        if self.holding:
            self.holding.update()
            if self.history.looking is not None:
                self.history.looking = min(self.history.looking, self.holding.public.moves)
        self.refresh()

    def _thinking(self) -> None:
        """Show the player's move before a slow bot starts on its own."""
        if self.holding and not self.holding.shared:
            self.holding.update()
            self._draw(caught_up=False)

    def _draw(self, caught_up: bool = True) -> None:
        if self.board and self.holding:
            at = self.history.looking
            if self.table and at is not None:
                past = self.table.frame(self.holding.holder, at)
                self.board.frame = replace(past, asks=(), asides=())
            else:
                self.board.frame = self.holding.frame()
        self.surface.html = screen.draw(self, self.token if caught_up else "")
        self.charting.settle()
