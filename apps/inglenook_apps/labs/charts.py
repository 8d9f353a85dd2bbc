"""Bokeh plots that are updated in place, each with hover values and its numbers as a table."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product, zip_longest
from typing import Any, SupportsFloat

import panel as pn
from bokeh.core.properties import value as literally
from bokeh.models import ColumnDataSource, NumeralTickFormatter
from bokeh.models.annotations.labels import Title
from bokeh.models.annotations.legends import Legend, LegendItem
from bokeh.plotting import figure
from bokeh.transform import linear_cmap
from panel.io.document import unlocked

from inglenook.languages import current_language, reading_in
from inglenook.markup import h
from inglenook.messages import Message, _, number, pgettext
from inglenook_apps.kit.elements import data_table
from inglenook_apps.kit.language import widget_text
from inglenook_apps.labs.style import COLOURS, HATCHES, LEGEND, LOSS_TO_GAIN, PLOT, SHEET, Caption

Values = Mapping[str, SupportsFloat | None]  # by category; None keeps a row, with no bar
_BAR_COLUMNS = ("place", "value", "category", "shown", "low", "high")


class Chart(pn.viewable.Viewer):
    """A titled plot, with a caption and a table below it."""

    def __init__(self, title: str, x: str, y: str, **options: Any) -> None:
        super().__init__()  # type: ignore[no-untyped-call,unused-ignore]
        self._language = current_language()  # updates come later, from callbacks
        title, x, y = map(self._text, (title, x, y))
        heading = Title(text=title, text_font_size="15px", align="center")
        self.plot: Any = figure(title=heading, x_axis_label=x, y_axis_label=y, **PLOT, **options)
        for axis in self.plot.axis:
            axis.update(axis_label_text_font_style="normal", major_label_text_font_size="12px")
            axis.update(minor_tick_line_color=None, major_tick_line_color=None)
        self.plot.ygrid.visible = False
        self.note, self.numbers = Caption(), Caption()
        # A group of one, since Bokeh's lone check box has no name for a screen reader.
        self.tabled = pn.widgets.CheckBoxGroup(
            options=[self._text(_("As a table"))], margin=0, stylesheets=[SHEET]
        )
        self._head: Sequence[str] = ()
        self._rows: list[Sequence[str]] = []
        pn.bind(self._show_table, self.tabled, watch=True)
        picture = pn.pane.Bokeh(self.plot, sizing_mode="stretch_width", margin=(0, 0, 10, 0))
        self._layout = pn.Column(
            picture, self.note, self.tabled, self.numbers, sizing_mode="stretch_width", margin=0
        )

    def __panel__(self) -> pn.Column:
        return self._layout

    def _text(self, text: str) -> str:
        if not isinstance(text, Message):
            return text
        with reading_in(self._language):
            return widget_text(text)

    def _tabulate(self, note: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        self.note.html = h("p", self._text(note))
        self._head, self._rows = head, list(rows)
        self._show_table(self.tabled.value)

    def _show_table(self, wanted: object) -> None:
        title = self.plot.title.text
        self.numbers.html = data_table(title, self._head, self._rows) if wanted else ""


class Bars(Chart):
    """A row of bars for each category, and in it a bar for each series.

    Args:
        title: Its heading.
        x: What the bars' lengths measure.
        y: What the categories are.
        chances: Whether the values are shown as percentages.
    """

    def __init__(self, title: str, x: str, y: str, chances: bool = True) -> None:
        # A range that followed the data by itself would have each plot painted twice.
        super().__init__(title, x, y, x_range=(0, 1), y_range=[])
        self._format = ".1%" if chances else ".2f"
        self._shape: object = None
        self._margins: list[Any] = []
        self._bars: list[Any] = []  # a renderer for each series, or Bokeh hatches each bar anew
        self._legend = Legend(visible=False)
        self._legend.update(background_fill_alpha=0, border_line_color=None, padding=0, margin=4)
        self._legend.update(location="top_left", stylesheets=[LEGEND])
        self.plot.add_layout(self._legend, "below")
        self.plot.hover.tooltips = [
            (self._text(y), "@category"),
            (self._text(pgettext("a bar's series", "Of")), "$name"),
            (self._text(x), "@shown"),
        ]
        self.plot.xaxis.ticker.desired_num_ticks = 4
        if chances:
            self.plot.xaxis.formatter = NumeralTickFormatter(format="0%")

    def update(
        self,
        series: Mapping[str, Values],
        note: str = "",
        margins: Mapping[str, float] | None = None,
    ) -> None:
        """Show new numbers.

        Args:
            series: {name: {category: value}}. A value of None keeps a row, with no bar.
            note: A caption.
            margins: Each category's uncertainty, which is drawn as a line.
        """
        series = {
            self._text(name): {self._text(c): value for c, value in values.items()}
            for name, values in series.items()
        }
        margins = {self._text(category): each for category, each in (margins or {}).items()}
        categories = list(dict.fromkeys(name for values in series.values() for name in values))
        thickness = 0.8 / max(1, len(series))
        columns = [
            self._columns(values, 0.4 - thickness * (n + 0.5), margins)
            for n, values in enumerate(series.values())
        ]
        longest = max((high for each in columns for high in each["high"]), default=0)
        with unlocked():  # a server lets a background task change a plot only in here
            if self._shape != (shape := (list(series), categories, bool(margins))):
                self._shape = shape
                self._arrange(*shape, thickness)
            self.plot.x_range.end = 1.05 * longest if longest > 0 else 1
            for bars, data in zip_longest(self._bars, columns):
                bars.data_source.data = data or {name: [] for name in _BAR_COLUMNS}
        shown = [dict(zip(each["category"], each["shown"], strict=True)) for each in columns]
        rows = ([name, *(each.get(name, "–") for each in shown)] for name in categories)
        self._tabulate(note, [self.plot.yaxis.axis_label, *series], rows)

    def _columns(
        self, values: Values, offset: float, margins: Mapping[str, float]
    ) -> dict[str, list[Any]]:
        columns: dict[str, list[Any]] = {name: [] for name in _BAR_COLUMNS}
        for category, given in values.items():
            if given is None:
                continue
            value, margin = float(given), margins.get(category, 0)
            shown = self._formatted(value) + f" ± {self._text(number(margin, '.2f'))}" * bool(
                margin
            )
            bar = (category, offset), value, category, shown, value - margin, value + margin
            for column, cell in zip(columns.values(), bar, strict=True):
                column.append(cell)
        return columns

    def _arrange(
        self, series: list[str], categories: list[str], margins: bool, thickness: float
    ) -> None:
        """Set up the axis, legend and height. This lays the page out again, so call it seldom."""
        for n in range(len(self._bars), len(series)):
            source = ColumnDataSource({name: [] for name in _BAR_COLUMNS})
            looks = {"fill_color": COLOURS[n % len(COLOURS)], "line_color": None}
            hatching = {"hatch_pattern": HATCHES[n % len(HATCHES)], "hatch_color": "#ffffff80"}
            self._bars.append(
                self.plot.hbar(y="place", right="value", source=source, **looks, **hatching)
            )
        for bars in self._bars[len(self._margins) :] if margins else ():
            ends = "low", "place", "high", "place"
            line = self.plot.segment(*ends, source=bars.data_source, color="#888", width=3)
            self._margins.append(line)
        for bars, name in zip(self._bars, series, strict=False):
            bars.name, bars.glyph.height = name, thickness * 0.9
        self.plot.hover.renderers = list(self._bars)
        self._legend.visible = len(series) > 1
        if self._legend.visible:
            self._legend.items = [
                LegendItem(label=literally(bars.name), renderers=[bars])
                for bars in self._bars[: len(series)]
            ]
        self.plot.y_range.factors = categories[::-1]
        self.plot.height = 130 + 22 * len(series) + len(categories) * (14 + 10 * len(series))

    def _formatted(self, value: float) -> str:
        written = number(value, self._format)
        return self._text(_("under 0.1%") if value and written == "0.0%" else written)


class HeatMap(Chart):
    """A grid of losses and gains, each with its number on it.

    Args:
        title: Its heading.
        x: What the columns are.
        y: What the rows are.
        value: What the numbers measure.
    """

    def __init__(self, title: str, x: str, y: str, value: str) -> None:
        super().__init__(title, x, y, x_range=[], y_range=[])
        self.source = ColumnDataSource({name: [] for name in ("row", "column", "value", "shown")})
        self._shades: Any = linear_cmap("value", LOSS_TO_GAIN, -1, 1)
        cells = self.plot.rect("column", "row", 0.96, 0.96, color=self._shades, source=self.source)
        ink = {"color": "#1d1712", "align": "center", "baseline": "middle", "font_size": "13px"}
        styled = {f"text_{name}": each for name, each in ink.items()}
        self.plot.text("column", "row", "shown", source=self.source, **styled)
        self.plot.hover.renderers = [cells]
        self.plot.hover.tooltips = [
            (self._text(y), "@row"),
            (self._text(x), "@column"),
            (self._text(value), "@shown"),
        ]
        self.plot.xaxis.major_label_orientation = 0.7
        self.plot.xgrid.visible = False
        self.plot.height = 340

    def update(
        self,
        rows: Sequence[str],
        columns: Sequence[str],
        values: Sequence[Sequence[float]],
        note: str = "",
    ) -> None:
        """Show new numbers: a list of `values` for each of the `rows`, and a caption."""
        rows, columns = list(map(self._text, rows)), list(map(self._text, columns))
        flat = [value for row in values for value in row]
        shown = [[f"{round(value):+}" if round(value) else "0" for value in row] for row in values]
        reach = max(1, *map(abs, flat))
        with unlocked():
            self._shades.transform.update(low=-reach, high=reach)
            self.plot.x_range.factors, self.plot.y_range.factors = list(columns), list(rows)[::-1]
            self.source.data = {
                "row": [row for row, _ in product(rows, columns)],
                "column": [column for _, column in product(rows, columns)],
                "value": flat,
                "shown": [cell for row in shown for cell in row],
            }
        body = ([row, *cells] for row, cells in zip(rows, shown, strict=True))
        self._tabulate(note, [self.plot.yaxis.axis_label, *columns], body)
