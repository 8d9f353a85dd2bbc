"""A game on a second window: Python's half of web/tv.js. Only what is public is sent there."""

from dataclasses import replace
from typing import Any

from inglenook.markup import Content
from inglenook.table import Table
from inglenook_apps.device.device import Device
from inglenook_apps.pages.part import BACK, Part, entry
from inglenook_apps.pages.play.undo import History
from inglenook_apps.pages.screen import Screen
from inglenook_apps.pages.tv import Programme, TvScreen, open_questions
from inglenook_site.page import bus, stage
from inglenook_site.page.rooms.frame_sync import FrameCopy, FrameSender

_ABSENT = "Waiting for the game. Open it in another window of this browser."


class Casting(Part):
    """In the window that holds the game."""

    prefix = "tv"
    wanted = False
    _feed: FrameSender | None = None
    _table: Table | None = None
    _said: object = None

    def menu(self) -> Content:
        hint = "The public table, in a second window"
        return self.device.table and entry("Show on a TV", hint, BACK, data_open_tv=True)

    def start(self, wanted: bool) -> None:
        self.wanted, self._feed = wanted, None
        self.follow()

    def follow(self) -> None:
        if not (self.wanted and (table := self.device.table)):
            return
        public, feed = table.frame(), self._feed
        said = {
            "questions": open_questions(table),
            "paused": self.device.paused,
            "leave_out": self.device.leave_out,
        }
        if feed and table is self._table:
            if (change := feed.advance(public)) or said != self._said:
                bus.send("tv.cast", said | {"change": change})
        else:
            self._feed, self._table = FrameSender(public), table
            bus.send("tv.cast", said | {"whole": self._feed.full_copy()})
        self._said = said


class SecondWindow(TvScreen):
    def __init__(self, game: str) -> None:
        super().__init__(Device(game), None)
        self._copy: FrameCopy | None = None
        self._programme = Programme(status=_ABSENT)

    def programme(self) -> Programme:
        return self._programme

    def hear(self, news: dict[str, Any] | None) -> None:
        """None says that the game's window has gone. The last picture stays."""
        if news and "whole" in news:
            self._copy = FrameCopy(news["whole"])
        elif news and self._copy:
            self._copy.advance(news["change"])
        if news and self._copy:
            said = news["questions"], news["paused"], news["leave_out"]
            self._programme = Programme(self._copy.frame, *said)
        else:
            self._programme = replace(self._programme, status=_ABSENT)
        self.device.refresh()


@stage.on_show
def add_casting(screen: Screen) -> None:
    if screen.find(History):  # only a device that holds its own table has one
        screen.add(Casting(screen.device))


@bus.handle("tv.wanted")
def want(wanted: bool) -> None:
    if stage.screen and (casting := stage.screen.find(Casting)):
        casting.start(wanted)


@bus.handle("tv.open")
def open_window(message: dict[str, str]) -> None:
    stage.show(SecondWindow(message["game"]))


@bus.handle("tv.heard")
def hear(news: dict[str, Any] | None) -> None:
    if isinstance(stage.screen, SecondWindow):
        stage.screen.hear(news)
