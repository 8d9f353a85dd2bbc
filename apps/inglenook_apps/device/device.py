"""One device at one table. Views read it, and only actions change it."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import param

from inglenook import BadSave, BadSetup, Frame, Game, IllegalMove, Table
from inglenook.asks import Ask
from inglenook.games import find_game
from inglenook_apps.device.answer import Answer
from inglenook_apps.device.bookmark import Bookmark
from inglenook_apps.device.connection import Connection, LocalConnection, Script
from inglenook_apps.device.drafts import Drafts
from inglenook_apps.device.hand_over import HandOver
from inglenook_apps.device.pause import Pause
from inglenook_apps.device.sent_answers import SentAnswers
from inglenook_apps.device.set_up import SetUp
from inglenook_apps.kit.actions import Actor, action

log = logging.getLogger("inglenook")


@dataclass(frozen=True)
class Notice:
    words: str = ""
    refusal: bool = False
    redo: int = 0  # how many moves it offers to make again
    failed: bool = False


class Device(Actor, param.Parameterized):
    """A host's is given a `table`, and a guest's joins a connection to the host's."""

    prefix = "device"

    table = param.ClassSelector(class_=Table, doc="None at set-up and for a guest")
    connection: Connection | None = param.Parameter(doc="To the table, wherever that is")  # type: ignore[assignment]
    seat = param.String(None, constant=True, doc="The one seat that it is locked to, if any")
    disabled = param.Boolean(doc="Whether it only looks on, so that even its bots wait")
    page = param.String(doc="The prefix of the part whose page is open")
    looking = param.Integer(None, allow_None=True, doc="The move that is being looked back at")
    paused = param.Boolean(doc="The pause signal; nobody is told who gave it")
    notice = param.ClassSelector(class_=Notice, default=Notice(), instantiate=False)
    kept = param.Boolean(doc="Whether something saves every move, so that leaving loses nothing")
    errand = param.Dict(doc='What only a browser can do, such as "download" or "print"')
    drafted = param.Event(doc="A draft has changed")
    changes = param.Integer(doc="Rises when the screen should be drawn again")

    def __init__(self, game: str | Game[Any, Any], **params: Any) -> None:
        super().__init__(**params)  # type: ignore[no-untyped-call]
        self.game = find_game(game)
        self.drafts = Drafts(lambda: self.param.trigger("drafted"))
        self.set_up = SetUp(self.game, self.drafts)
        self.sent, self._pause = SentAnswers(self.drafts), Pause(self.drafts)
        self.bookmark = Bookmark(self.drafts)
        self.hand_over: HandOver | None = None
        self.script: Script | None = None  # for the bots of each table that begins here
        self.thinking = False  # a slow bot is about to move
        self._depth = 0
        self.param.watch(lambda event: self._seat(), "table")
        self.param.watch(lambda event: self._let_bots_play(), "disabled")
        self._seat()

    @property
    def public(self) -> Frame[Any] | None:
        """The spectator's Frame, once there is a game."""
        return self.hand_over.public if self.hand_over else None

    @property
    def frame(self) -> Frame[Any] | None:
        """What the screen may show."""
        if self.table and self.hand_over and self.looking is not None:
            past = self.table.frame(self.hand_over.holder, self.looking)
            return replace(past, asks=(), asides=())
        return self.hand_over.frame() if self.hand_over else None

    @property
    def leave_out(self) -> tuple[str, ...]:
        """What the group would rather not have in its story."""
        return (self.table.leave_out if self.table else ()) or tuple(self.set_up.leave_out)

    def answer(self, ask_id: str) -> Answer:
        """The answer in the making to an ask that is open here."""
        frame = self.hand_over and self.hand_over.frame()
        for ask in (*frame.asks, *frame.asides) if frame else self.set_up.asks:
            if ask.id == ask_id:
                return Answer(ask, self.drafts)
        raise IllegalMove("That has been answered already, or the table has moved on.")

    def begin(self, table: Table, drafts: object = None) -> None:
        """Play at this table, with the drafts that were kept with it. It may be of another game."""
        with self.changing():
            self.drafts.restore(self.set_up.drafts if drafts is None else drafts)
            self.drafts.values.pop("set-up/seed", None)  # or "Play again" would deal the same game
            if self.set_up.leave_out and not table.leave_out:
                with self.trying():
                    table.leave_out = self.set_up.leave_out
            self.table = table

    def join(self, connection: Connection | None) -> None:
        """Show the table at the far end of a connection, or with None go back to set-up."""
        with self.changing():
            self.close()
            self.hand_over = HandOver(connection) if connection else None
            self.page, self.looking = "", None
            self._hold(bool(connection and connection.paused))
            if connection and (public := self.public):
                if public.game != self.game.id:
                    self._change_game(self.table.game if self.table else find_game(public.game))
                connection.watch(self._moved)
            self.connection = connection

    def submit(
        self, ask: Ask, fields: dict[str, Any], then: Callable[[], object] = lambda: None
    ) -> None:
        """Make a move. `then` is called once the table has it."""
        if not (self.connection and (hand_over := self.hand_over)):
            return
        read, page, moves = hand_over.lines_now(), self.page, hand_over.public.moves

        # Only now is the draft dropped: a guest's move may yet be refused or lost.
        def made() -> None:
            self.sent.keep(ask, fields, moves)
            self.drafts.drop(ask.id)
            if ask.aside and self.page == page:  # a drawer beside the step stays open
                self.page = ""
            hand_over.after_move(read)
            with self.trying():
                then()

        self.connection.submit(ask, fields, made)

    @action
    def turn_to(self, page: str = "") -> None:
        """Open a part's page, or with none go back to the game."""
        with self.changing():
            self.page = page

    @action
    def take(self, seat: str | None) -> None:
        """Hold the device as this seat, or with None put it down."""
        if self.hand_over:
            self.hand_over.take(seat)

    @action
    def pause(self, paused: bool) -> None:
        if self.connection:
            self.connection.pause(paused)
        else:
            self._hold(paused)

    @action
    def leave(self) -> None:
        """Go back to set-up."""
        if not self.seat:
            self.table = None

    @action
    def play_again(self) -> None:
        """Go back to set-up, with the same people at the table."""
        if self.table:
            self.set_up.follow(self.table)
        self.leave()

    @action
    def say(self, words: str = "", *, refusal: bool = False, redo: int = 0) -> None:
        """A short notice, which stays until the next click."""
        with self.changing():
            self.notice = Notice(words, refusal=refusal, redo=redo)

    def download(self, name: str, kind: str, text: str) -> None:
        self.errand = {"do": "download", "name": name, "type": kind, "text": text}

    @contextmanager
    def trying(self) -> Iterator[None]:
        """What goes wrong inside becomes a notice."""
        try:
            yield
        except (IllegalMove, BadSetup, BadSave) as error:
            self.notice = Notice(str(error), refusal=True)
        except Exception:
            log.exception("The board met an unexpected error")
            self.notice = Notice(failed=True)

    @contextmanager
    def changing(self, draw: bool = True) -> Iterator[None]:
        """Have the screen drawn once, after all the changes made inside."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if draw:
                self.refresh()

    def refresh(self) -> None:
        if self._depth:
            return
        if self.connection and self.connection.answering:
            self.connection.answering = False  # the button stays pressed until the answer comes
        else:
            self.changes += 1

    def close(self) -> None:
        if self.connection:
            self.connection.close()

    def _change_game(self, game: Game[Any, Any]) -> None:
        for form in self.set_up.drafts:
            del self.drafts.values[form]
        self.game, self.set_up = game, SetUp(game, self.drafts)

    def _seat(self) -> None:
        with self.changing():
            local = LocalConnection(self.table, self._think, self.seat) if self.table else None
            if local:
                local.paused, local.script = local.paused or self._pause.on, self.script
            self.join(local)
            # Nobody waits for a table of bots, so opening one again must not add to it.
            if local and local.table.move_count and local.unattended:
                local.idle = self.disabled
            else:
                self._let_bots_play()

    def _hold(self, paused: bool) -> None:
        self._pause.set(paused)
        self.paused = paused
        if paused:
            self.take(None)

    def _let_bots_play(self) -> None:
        if isinstance(self.connection, LocalConnection):
            self.connection.idle = self.disabled
            self.connection.run_bots()

    def _moved(self) -> None:
        if self.connection and self.hand_over:
            before = self.hand_over.public.moves
            self.hand_over.update()
            self._hold(self.connection.paused)
            if self.hand_over.public.moves < before:
                self.sent.give_back(self.hand_over.public.moves)
            if self.looking is not None:
                self.looking = min(self.looking, self.hand_over.public.moves)
        self.refresh()

    def _think(self) -> None:
        """Show the player's move before a slow bot starts on its own."""
        if self.hand_over and not self.hand_over.shared:
            self.hand_over.update()
            self.thinking = True
            self.changes += 1
            self.thinking = False
