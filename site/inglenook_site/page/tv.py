"""A game on a second window: Python's half of web/tv.js. Only what is public is sent there."""

from dataclasses import replace
from typing import Any

from inglenook.basics.message_json import pack, unpack
from inglenook.markup import Content
from inglenook.messages import (
    _,
)
from inglenook.table import Table
from inglenook_apps.device.device import Device
from inglenook_apps.pages.play.undo import UndoAndTimeline
from inglenook_apps.pages.screen import Screen
from inglenook_apps.pages.screen_part import BACK, ScreenPart, entry
from inglenook_apps.pages.tv import TvContent, TvScreen, open_questions
from inglenook_site.page import bus, stage
from inglenook_site.page.rooms.frame_sync import FrameCopy, FrameSender

_WAITING = _("Waiting for the game. Open it in another window of this browser.")


class TvSender(ScreenPart):
    """Sends the public frame to the TV window, from the window that holds the game."""

    prefix = "tv"
    wanted = False
    _feed: FrameSender | None = None
    _table: Table | None = None
    _last_status: object = None

    def menu(self) -> Content:
        hint = _("The public table, in a second window")
        return self.device.table and entry(_("Show on a TV"), hint, BACK, data_open_tv=True)

    def start(self, wanted: bool) -> None:
        """Start sending, with a whole frame first, or stop if the TV is no longer `wanted`."""
        self.wanted, self._feed = wanted, None
        self.before_draw()

    def before_draw(self) -> None:
        if not (self.wanted and (table := self.device.table)):
            return
        public, feed = table.frame(), self._feed
        status = {
            "questions": pack(open_questions(table)),
            "paused": self.device.paused,
            "leave_out": self.device.leave_out,
            "cue": pack(self.device.connection.cue(public)) if self.device.connection else "",
        }
        if feed and table is self._table:
            if (change := feed.advance(public)) or status != self._last_status:
                bus.send("tv.cast", status | {"change": change})
        else:
            self._feed, self._table = FrameSender(public), table
            bus.send("tv.cast", status | {"whole": self._feed.full_copy()})
        self._last_status = status


class SecondWindow(TvScreen):
    """The TV window's screen, which draws what `TvSender` sends."""

    def __init__(self, game: str) -> None:
        super().__init__(Device(game), None)
        self._copy: FrameCopy | None = None
        self._tv_content = TvContent(status=_WAITING)

    def tv_content(self) -> TvContent:
        return self._tv_content

    def receive(self, message: dict[str, Any] | None) -> None:
        """Show an update. None means that the game's window has closed: the last picture stays."""
        if message and "whole" in message:
            self._copy = FrameCopy(message["whole"])
        elif message and self._copy:
            self._copy.advance(message["change"])
        if message and self._copy:
            status = unpack(message["questions"]), message["paused"], message["leave_out"]
            self._tv_content = TvContent(self._copy.frame, *status, cue=unpack(message["cue"]))
        else:
            self._tv_content = replace(self._tv_content, status=_WAITING)
        self.device.refresh()


@stage.on_show
def add_sender(screen: Screen) -> None:
    if screen.find(UndoAndTimeline):  # only a device that holds its own table has one
        screen.add(TvSender(screen.device))


@bus.handle("tv.wanted")
def set_wanted(wanted: bool) -> None:
    if stage.screen and (sender := stage.screen.find(TvSender)):
        sender.start(wanted)


@bus.handle("tv.open")
def open_window(message: dict[str, str]) -> None:
    stage.show(SecondWindow(message["game"]))


@bus.handle("tv.heard")
def receive(message: dict[str, Any] | None) -> None:
    if isinstance(stage.screen, SecondWindow):
        stage.screen.receive(message)
