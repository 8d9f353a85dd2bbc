"""Corrections and quitting: the moves that bots never make."""

from __future__ import annotations

from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook.table import NARRATE
from inglenook_apps.kit.actions import action
from inglenook_apps.kit.elements import box, note, tabs
from inglenook_apps.pages.menu.seats import about_seats
from inglenook_apps.pages.play.page import PlayPage
from inglenook_apps.pages.screen_part import ScreenPart, entry


class CorrectionsPage(ScreenPart):
    prefix = "correct"
    title = _("Correct or end the game")
    _seat = ""

    def __init__(self, playing: PlayPage) -> None:
        super().__init__(playing.device)
        self._playing = playing

    def menu(self) -> Content:
        here, public = self.device.connection, self.device.public
        playing = here and public and (here.seats or here.all_bot_seats) and not public.over
        return bool(playing) and entry(
            self.title, _("When the group overrules the table"), self.opens()
        )

    def page(self) -> Content:
        if not (frame := self._playing.frame):
            return None
        board = self._playing.board
        asks = [ask for ask in frame.asides if not ask.weight and ask.kind != NARRATE]
        asks = [ask for ask in asks if not about_seats(ask)]
        seats = {ask.seat: frame.name(ask.seat) for ask in asks if not ask.anyone}
        seat = self._seat if self._seat in seats else next(iter(seats), "")
        return (
            note(
                _("These go in the log for everyone to see.")
                if asks
                else _("Nothing to correct now.")
            ),
            tabs(seats, seat, self.on_seat, h("span", _("Acting as"), cls="label")),
            [
                box(a.label, board.draw_controls(frame, a))
                for a in asks
                if a.anyone or a.seat == seat
            ],
        )

    @action
    def on_seat(self, seat: str) -> None:
        self._seat = seat
