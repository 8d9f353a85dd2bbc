"""The drawers whose content the game's board draws: Table, Sheets and Coach."""

from __future__ import annotations

from typing import Any

from inglenook.frame import Frame
from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.pages.play.page import PlayPage
from inglenook_apps.pages.screen_part import Drawer


class BoardDrawer(Drawer):
    def __init__(self, playing: PlayPage) -> None:
        super().__init__(playing.device)
        self._playing = playing

    @property
    def _board(self) -> BoardDrawing:
        return self._playing.board

    @property
    def _frame(self) -> Frame[Any]:
        if not self._playing.frame:
            raise RuntimeError("no game is in play")
        return self._playing.frame


class TableDrawer(BoardDrawer):
    """The picture at full size, for a phone where the step has squeezed it."""

    prefix = "table"
    title = _("The table")
    label = _("Table")

    def page(self) -> Content:
        return h("div", self._board.draw_picture(self._frame), cls="stack", inert=True)


class SheetsDrawer(BoardDrawer):
    prefix = "sheets"
    title = label = _("Sheets")

    @property
    def offered(self) -> bool:
        return type(self._board).draw_details is not BoardDrawing.draw_details

    def before_draw(self) -> None:
        if self.shown and not self.device.paused and self._playing.frame:
            self._playing.chart_section.update(self._board, self._frame)
        else:
            self._playing.chart_section.clear()

    def page(self) -> Content:
        chart = self._playing.chart_section.section(self._board.chart_for(self._frame))
        return self._board.draw_details(self._frame), chart


class CoachDrawer(BoardDrawer):
    prefix = "coach"
    title = _("Coach: the odds")
    label = _("Coach")

    @property
    def offered(self) -> bool:
        return self._board.coach_for(self._frame) is not None

    def page(self) -> Content:
        coach = self._board.coach_for(self._frame)
        return coach and self._playing.explained(coach())
