"""Shows the computer's moves one at a time, after the table has already made them all."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from inglenook.frame import Frame
from inglenook.markup import Content
from inglenook.messages import _
from inglenook_apps.device.connection import Connection
from inglenook_apps.device.device import Device
from inglenook_apps.device.paced_moves import PacedMove
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import button, row
from inglenook_apps.pages.screen_part import ScreenPart, entry

_SHORTEST, _LONGEST, _PER_LETTER = 900, 4000, 30  # milliseconds


class ComputerMoves(ScreenPart):
    prefix = "pace"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.on = False  # the browser stores this setting, and sends it with the first click
        self._connection: Connection | None = None
        self._seen = 0
        self._paced_moves: list[
            PacedMove
        ] = []  # yet to be shown; the last is shown with the next step

    @property
    def behind(self) -> bool:
        return len(self._paced_moves) > 1

    @property
    def at(self) -> int | None:
        """The number of the move on screen, while moves are shown one at a time."""
        return self._paced_moves[0].at if self._paced_moves else None

    def before_draw(self) -> None:
        connection, public = self.device.connection, self.device.public
        moves = public.moves if public else 0
        moved_back = moves < self._seen or self.device.past_move is not None
        if connection is not self._connection or moved_back:
            self._paced_moves = []
        elif connection and moves > self._seen:
            self._paced_moves = self._paced_moves if self.behind else []
            self._paced_moves += connection.paced_moves(self._seen) if self.on else []
        self._connection, self._seen = connection, moves

    def frame(self) -> Frame[Any] | None:
        """The Frame to draw: the device's, or the same seat's at the move being shown."""
        now = self.device.frame
        if now and self.behind and (earlier := self._earlier(now, 0)):
            return replace(earlier, asks=(), asides=())
        return now

    def news_from(self, frame: Frame[Any]) -> int | None:
        """Where in this Frame's log the lines of the move on show begin."""
        before = self._earlier(frame, 1)
        return len(before.log) if before else None

    def _earlier(self, frame: Frame[Any], back: int) -> Frame[Any] | None:
        connection, at = self._connection, self.at
        return connection.earlier(frame.seat, at - back) if connection and at else None

    def controls(self) -> Content:
        """Skip, and a hidden Next that the page presses after the reading time."""
        at, letters = self._paced_moves[0]
        beat = min(_LONGEST, _SHORTEST + _PER_LETTER * letters)
        return row(
            button(_("Skip"), act(self.on_skip), data_main=True, data_hotkey="escape"),
            button(_("Next"), act(self.on_next, at), data_beat=beat),
            cls="choices",
        )

    def menu(self) -> Content:
        seats = self.device.public.seats if self.device.public else ()
        label = (
            _("Computer's moves: one at a time") if self.on else _("Computer's moves: all at once")
        )
        hint = _("Tap to skip them always") if self.on else _("Tap to watch each one")
        choose = act(self.on_choose, not self.on)
        return any(seat.bot for seat in seats) and entry(label, hint, choose)

    @action
    def on_set(self, value: bool) -> None:
        self.on = value

    @action
    def on_choose(self, on: bool) -> None:
        self.on, self._paced_moves = on, []
        self.device.browser_command = {"do": "pace", "on": on}

    @action
    def on_next(self, after: int) -> None:
        if self.behind and self.at == after:
            del self._paced_moves[0]

    @action
    def on_skip(self) -> None:
        self._paced_moves = []
