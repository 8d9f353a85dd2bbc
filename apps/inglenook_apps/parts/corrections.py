"""Corrections and quitting: the moves that bots never make."""

from __future__ import annotations

from inglenook.markup import Content, h, said
from inglenook.table import NARRATE
from inglenook_apps.controls import box, button, note, row
from inglenook_apps.parts.part import Part, entry


class Corrections(Part):
    prefix = "correct"
    title = "Correct or end the game"
    _seat = ""

    def menu(self) -> Content:
        holding = self.shell.holding
        playing = holding and holding.seats and not holding.public.over
        return bool(playing) and entry(
            self.title, "When the group overrules the table", self.opens()
        )

    def page(self) -> Content:
        if not (board := self.shell.board):
            return None
        frame = board.frame
        asks = [ask for ask in frame.asides if not ask.weight and ask.kind != NARRATE]
        seats = list(dict.fromkeys(ask.seat for ask in asks if not ask.anyone))
        seat = self._seat if self._seat in seats else next(iter(seats), "")
        tabs = (
            button(said(frame.name(each)), self.act("seat", seat=each), aria_pressed=each == seat)
            for each in seats
        )
        return (
            note("These go in the log for everyone to see." if asks else "Nothing to correct now."),
            len(seats) > 1 and row(h("span", "Acting as", cls="label"), tabs, cls="tabs"),
            [box(a.label, board.controls(a)) for a in asks if a.anyone or a.seat == seat],
        )

    def on_seat(self, seat: str) -> None:
        self._seat = seat
