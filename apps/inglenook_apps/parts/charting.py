"""A board's Bokeh chart. Plotting code is loaded only when somebody opens it."""

from __future__ import annotations

from typing import Any

from inglenook.markup import Content, h
from inglenook_apps.board import Board, Chart
from inglenook_apps.parts.part import Part


class Charting(Part):
    prefix = "chart"
    _figure: Any = None
    _drawn: object = None
    _wanted = False

    def section(self, board: Board[Any]) -> Content:
        chart = board.chart()
        return chart and h(
            "div", self.fold("chart", chart.title, lambda: self._open(board, chart)), cls="folds"
        )

    def settle(self) -> None:
        """After a redraw, when its place is on the page: send the figure, or let go of it."""
        if not self._wanted:
            self.close()
        elif self._figure is not None and self.shell.surface.chart is None:
            from panel.pane import Bokeh

            self.shell.surface.chart = Bokeh(self._figure, sizing_mode="stretch_width", margin=0)
        self._wanted = False

    def close(self) -> None:
        if self._figure is not None:
            self._figure = self._drawn = self.shell.surface.chart = None

    def _open(self, board: Board[Any], chart: Chart) -> Content:
        self._wanted = True
        if self._figure is None:
            self._figure = chart.make()
        frame = board.frame
        if self._drawn != (drawn := (frame.moves, frame.seat, frame.view)):
            self._drawn = drawn
            chart.update(self._figure)
        slot = h("div", cls="chart", data_chart=True, data_keep=True, data_key="chart")
        return slot, self.fold("numbers", "The same as a table", chart.table)
