"""The state behind one screen. Drawing reads it, and only actions change it."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import param

from inglenook import BadSave, BadSetup, Frame, Game, IllegalMove, Table
from inglenook.asks import Ask
from inglenook.games import find_game
from inglenook.languages import ENGLISH
from inglenook.messages import _, reason
from inglenook_apps.device.answer import Answer
from inglenook_apps.device.connection import BotScript, Connection, LocalConnection
from inglenook_apps.device.drafts import Drafts
from inglenook_apps.device.guide_progress import GuideProgress
from inglenook_apps.device.hand_over import HandOver
from inglenook_apps.device.pause import Pause
from inglenook_apps.device.sent_answers import SentAnswers
from inglenook_apps.device.set_up import SetUp
from inglenook_apps.kit.actions import HasActions, action

log = logging.getLogger("inglenook")


@dataclass(frozen=True)
class Notice:
    """A short message at the foot of the screen. `failed` marks an unexpected error."""

    words: str = ""
    refusal: bool = False
    redo: int = 0  # how many moves it offers to make again
    failed: bool = False


class Device(HasActions, param.Parameterized):
    """One device at one table. A host sets its `table`; a guest calls `join` with a connection."""

    prefix = "device"

    table = param.ClassSelector(class_=Table, doc="None at set-up and for a guest")
    connection: Connection | None = param.Parameter(doc="The link to the table, here or remote")  # type: ignore[assignment]
    seat = param.String(None, constant=True, doc="The one seat that it is locked to, if any")
    disabled = param.Boolean(doc="Whether it is read-only. Its bots then wait too")
    language = param.String(ENGLISH, doc="The code of the reader's language")
    page = param.String(doc="The prefix of the part whose page is open")
    past_move = param.Integer(None, allow_None=True, doc="The past move that the timeline shows")
    paused = param.Boolean(doc="The pause signal; nobody is told who gave it")
    notice = param.ClassSelector(class_=Notice, default=Notice(), instantiate=False)
    autosaved = param.Boolean(
        doc="Whether something saves every move, so that leaving loses nothing"
    )
    browser_command = param.Dict(doc='A command for the browser, such as "download" or "print"')
    draft_changed = param.Event(doc="A draft has changed")
    changes = param.Integer(doc="Rises when the screen should be drawn again")

    def __init__(self, game: str | Game[Any, Any], **params: Any) -> None:
        super().__init__(**params)  # type: ignore[no-untyped-call]
        self.game = find_game(game)
        self.drafts = Drafts(lambda: self.param.trigger("draft_changed"))
        self.set_up = SetUp(self.game, self.drafts)
        self.sent, self._pause = SentAnswers(self.drafts), Pause(self.drafts)
        self.guide_progress = GuideProgress(self.drafts)
        self.hand_over: HandOver | None = None
        self.script: BotScript | None = None  # for the bots of each table that begins here
        self.thinking = False  # a slow bot is about to move
        # The menu calls this. The site replaces it, to download the catalogue first.
        self.request_language: Callable[[str], object] = partial(setattr, self, "language")
        self._depth = 0
        self.param.watch(lambda event: self.refresh(), "language", precedence=1)
        self.param.watch(lambda event: self._connect_to_table(), "table")
        self.param.watch(lambda event: self._let_bots_play(), "disabled")
        self._connect_to_table()

    @property
    def public(self) -> Frame[Any] | None:
        """The spectator's Frame, once there is a game."""
        return self.hand_over.public if self.hand_over else None

    @property
    def frame(self) -> Frame[Any] | None:
        """The Frame that the screen may show, given who holds the device."""
        if self.table and self.hand_over and self.past_move is not None:
            past = self.table.frame(self.hand_over.holder, self.past_move)
            return replace(past, asks=(), asides=())
        return self.hand_over.frame() if self.hand_over else None

    @property
    def leave_out(self) -> tuple[str, ...]:
        """The topics that the group has agreed to leave out of its story."""
        return (self.table.leave_out if self.table else ()) or tuple(self.set_up.leave_out)

    def answer(self, ask_id: str) -> Answer:
        """The draft answer to an ask that is open on this device."""
        frame = self.hand_over and self.hand_over.frame()
        for ask in (*frame.asks, *frame.asides) if frame else self.set_up.asks:
            if ask.id == ask_id:
                return Answer(ask, self.drafts)
        raise IllegalMove(_("That has been answered already, or the table has moved on."))

    def begin(self, table: Table, drafts: object = None) -> None:
        """Play at this table, with the drafts that were kept with it. It may be of another game."""
        with self.batching_redraws():
            self.drafts.restore(self.set_up.drafts if drafts is None else drafts)
            self.drafts.values.pop("set-up/seed", None)  # or "Play again" would deal the same game
            if self.set_up.leave_out and not table.leave_out:
                with self.reporting_errors():
                    table.leave_out = self.set_up.leave_out
            self.table = table

    def join(self, connection: Connection | None) -> None:
        """Show a connection's table. With None, go back to set-up."""
        with self.batching_redraws():
            self.close()
            self.hand_over = HandOver(connection) if connection else None
            self.page, self.past_move = "", None
            self._set_paused(bool(connection and connection.paused))
            if connection and (public := self.public):
                if public.game != self.game.id:
                    self._change_game(self.table.game if self.table else find_game(public.game))
                connection.watch(self._on_table_change)
            self.connection = connection

    def submit(
        self, ask: Ask, fields: dict[str, Any], then: Callable[[], object] = lambda: None
    ) -> None:
        """Make a move. `then` is called once the table has it."""
        if not (self.connection and (hand_over := self.hand_over)):
            return
        read, page, moves = hand_over.log_lengths(), self.page, hand_over.public.moves

        # Only now is the draft dropped: a guest's move may yet be refused or lost.
        def made() -> None:
            self.sent.keep(ask, fields, moves)
            self.drafts.drop(ask.id)
            if ask.aside and self.page == page:  # a drawer beside the step stays open
                self.page = ""
            hand_over.after_move(read)
            with self.reporting_errors():
                then()

        self.connection.submit(ask, fields, made)

    @action
    def open_page(self, page: str = "") -> None:
        """Open a part's page, or with none go back to the game."""
        with self.batching_redraws():
            self.page = page

    @action
    def take(self, seat: str | None) -> None:
        """Show this seat's secrets on a shared device. With None, hide all secrets."""
        if self.hand_over:
            self.hand_over.take(seat)

    @action
    def pause(self, paused: bool) -> None:
        if self.connection:
            self.connection.pause(paused)
        else:
            self._set_paused(paused)

    @action
    def another_cue(self) -> None:
        if self.connection and (public := self.public) and public.cues:
            place = public.cues.index(self.connection.cue(public))
            self.connection.show_cue(public.moves, place + 1)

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
        """Show a short notice until the next click."""
        with self.batching_redraws():
            self.notice = Notice(words, refusal=refusal, redo=redo)

    def download(self, name: str, kind: str, text: str) -> None:
        self.browser_command = {"do": "download", "name": name, "type": kind, "text": text}

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Turn any exception raised inside into a notice on the screen."""
        try:
            yield
        except (IllegalMove, BadSetup, BadSave) as error:
            self.notice = Notice(reason(error), refusal=True)
        except Exception:
            log.exception("The board met an unexpected error")
            self.notice = Notice(failed=True)

    @contextmanager
    def batching_redraws(self, draw: bool = True) -> Iterator[None]:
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

    def _connect_to_table(self) -> None:
        with self.batching_redraws():
            local = (
                LocalConnection(self.table, self._show_before_slow_bot, self.seat)
                if self.table
                else None
            )
            if local:
                local.paused, local.script = local.paused or self._pause.on, self.script
            self.join(local)
            # Reopening a game that only bots play must not make more moves.
            if local and local.table.move_count and local.all_bot_seats:
                local.idle = self.disabled
            else:
                self._let_bots_play()

    def _set_paused(self, paused: bool) -> None:
        self._pause.set(paused)
        self.paused = paused
        if paused:
            self.take(None)

    def _let_bots_play(self) -> None:
        if isinstance(self.connection, LocalConnection):
            self.connection.idle = self.disabled
            self.connection.run_bots()

    def _on_table_change(self) -> None:
        if self.connection and self.hand_over:
            before = self.hand_over.public.moves
            self.hand_over.update()
            self._set_paused(self.connection.paused)
            if self.hand_over.public.moves < before:
                self.sent.restore_undone(self.hand_over.public.moves)
            if self.past_move is not None:
                self.past_move = min(self.past_move, self.hand_over.public.moves)
        self.refresh()

    def _show_before_slow_bot(self) -> None:
        """Show the player's move before a slow bot starts on its own."""
        if self.hand_over and not self.hand_over.shared:
            self.hand_over.update()
            self.thinking = True
            self.changes += 1
            self.thinking = False
