"""A board's Bokeh chart. Plotting code is loaded only when somebody opens it."""

from typing import Any

from inglenook.frame import Frame
from inglenook.languages import current_language
from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.drawing.base import BoardDrawing, Chart
from inglenook_apps.kit.folding import HasFolds


class ChartSection(HasFolds):
    prefix = "chart"
    figure: Any = None
    _drawn: object = None
    _language = ""

    def clear(self) -> None:
        self.figure = self._drawn = None

    def update(self, board: BoardDrawing, frame: Frame[Any]) -> None:
        """Keep the figure up to date while its section is open, and drop it otherwise."""
        if not ("chart" in self.unfolded and (chart := board.chart_for(frame))):
            self.clear()
            return
        if self.figure is None or self._language != current_language():
            self.figure, self._drawn, self._language = chart.make(), None, current_language()
        if self._drawn != (drawn := (frame.moves, frame.seat, frame.view)):
            self._drawn = drawn
            chart.update(self.figure)

    def section(self, chart: Chart | None) -> Content:
        return chart and h(
            "div", self.fold("chart", chart.title, lambda: self._open(chart)), cls="folds"
        )

    def _open(self, chart: Chart) -> Content:
        slot = h("div", cls="chart", data_chart=True, data_keep=True, data_key="chart")
        return slot, self.fold("numbers", _("The same as a table"), chart.table)
