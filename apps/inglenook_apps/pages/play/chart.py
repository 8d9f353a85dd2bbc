"""A board's Bokeh chart. Plotting code is loaded only when somebody opens it."""

from typing import Any

from inglenook.markup import Content, h
from inglenook_apps.boards.tabletop import Chart, Tabletop
from inglenook_apps.kit.folding import Folding


class Charting(Folding):
    prefix = "chart"
    figure: Any = None
    _drawn: object = None

    def follow(self, tabletop: Tabletop[Any] | None) -> None:
        """Keep the figure up to date while it is in sight, and let go of it when it is not."""
        if not (tabletop and "chart" in self.unfolded and (chart := tabletop.chart())):
            self.figure = self._drawn = None
            return
        if self.figure is None:
            self.figure = chart.make()
        frame = tabletop.frame
        if self._drawn != (drawn := (frame.moves, frame.seat, frame.view)):
            self._drawn = drawn
            chart.update(self.figure)

    def section(self, chart: Chart | None) -> Content:
        return chart and h(
            "div", self.fold("chart", chart.title, lambda: self._open(chart)), cls="folds"
        )

    def _open(self, chart: Chart) -> Content:
        slot = h("div", cls="chart", data_chart=True, data_keep=True, data_key="chart")
        return slot, self.fold("numbers", "The same as a table", chart.table)
