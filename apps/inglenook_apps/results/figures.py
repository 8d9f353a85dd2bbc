"""Plain Bokeh figures of standings, matrices and comparisons."""

from collections.abc import Sequence
from typing import Any

from bokeh.models import ColumnDataSource
from bokeh.plotting import figure
from bokeh.transform import linear_cmap

from inglenook.drawing.rows import Row, cell_text
from inglenook_apps.labs.style import COLOURS, LOSS_TO_GAIN, PLOT

_MAX_LABEL = 16  # letters; a phone has no room for more beside a plot
_MAX_NUMBERED = 8  # columns; with more, a cell's number shows only on hover
_GREY = "#8a8a8a"


def standings_figure(standings: Sequence[Row]) -> Any:
    """Plot each bot's score, or its rating, with its interval."""
    labels = _axis_labels([row["bot"] for row in standings])
    measure = "rating" if "rating" in standings[0] else "score"
    title = measure.capitalize()
    plot = _figure("Standings", labels, 34, x_axis_label=f"{title}, and 95% interval")
    data = {
        "label": labels,
        "bot": [row["bot"] for row in standings],
        "shown": [_with_interval(row, measure) for row in standings],
        "forfeits": [row["forfeits"] for row in standings],
        "value": [row[measure] for row in standings],
        "low": [_interval_end(row, "low", measure) for row in standings],
        "high": [_interval_end(row, "high", measure) for row in standings],
        "colour": [COLOURS[1]] * len(labels),
    }
    _draw_intervals(plot, data, [("Bot", "@bot"), (title, "@shown"), ("Forfeits", "@forfeits")])
    plot.xaxis.ticker.desired_num_ticks = 4
    return plot


def comparison_figure(comparison: Sequence[Row]) -> Any:
    """Plot each difference with its interval. Units differ, so each row has its own scale."""
    labels = [row["column"] for row in comparison]
    plot = _figure("b less a", labels, 44, x_range=(-1.15, 1.15))
    ends = [
        [_interval_end(row, end, "difference") for end in ("low", "high")] for row in comparison
    ]
    scales = [max(-low, high) or 1 for low, high in ends]
    data = {
        "label": labels,
        "shown": [_with_interval(row, "difference") for row in comparison],
        "value": [row["difference"] / by for row, by in zip(comparison, scales, strict=True)],
        "low": [low / by for (low, _), by in zip(ends, scales, strict=True)],
        "high": [high / by for (_, high), by in zip(ends, scales, strict=True)],
        "colour": [COLOURS[0] if low < high and low * high > 0 else _GREY for low, high in ends],
        **{side: [cell_text(row[side]) for row in comparison] for side in "ab"},
    }
    plot.vspan(x=[0], line_color="#88888866")
    source = _draw_intervals(plot, data, [("a", "@a"), ("b", "@b"), ("b less a", "@shown")])
    above = {"y_offset": -9, "text_align": "center", "text_font_size": "12px"}
    plot.text(0, "label", "shown", source=source, text_color=_GREY, **above)
    plot.xaxis[0].update(ticker=[0], axis_label="Each row to its own scale")
    plot.xgrid.visible = False
    return plot


def matrix_figure(matrix: Any, title: str) -> Any:
    """Plot a heat map of anything that has `rows`, `columns` and `values`."""
    rows, columns = _axis_labels(matrix.rows), _axis_labels(matrix.columns)
    cells = [
        {"y": y, "x": x, "row": row, "column": column, "value": float(value)}
        for y, row, values in zip(rows, matrix.rows, matrix.values, strict=True)
        for x, column, value in zip(columns, matrix.columns, values, strict=True)
        if value is not None
    ]
    data: dict[str, Any] = {name: [cell[name] for cell in cells] for name in cells[0]}
    source = ColumnDataSource(data | {"shown": list(map(cell_text, data["value"]))})
    plot = _figure(title, rows, 44 if len(rows) <= _MAX_NUMBERED else 22, x_range=columns)
    low, high = min(data["value"]), max(data["value"])
    all_equal = low == high
    shades = linear_cmap("value", LOSS_TO_GAIN, low - all_equal, high + all_equal)
    plot.hover.renderers = [plot.rect("x", "y", 0.96, 0.92, color=shades, source=source)]
    plot.hover.tooltips = [("Of", "@row"), ("Against", "@column"), ("Score", "@shown")]
    if len(columns) <= _MAX_NUMBERED:
        ink = {"text_color": "#1d1712", "text_align": "center", "text_baseline": "middle"}
        plot.text("x", "y", "shown", source=source, text_font_size="12px", **ink)
    plot.xaxis[0].update(major_label_orientation=0.9, axis_label="Against")
    plot.xgrid.visible = False
    return plot


def _figure(title: str, labels: list[str], row_height: int, **options: Any) -> Any:
    """An empty figure with one row for each label."""
    options |= {"y_range": labels[::-1], "frame_height": row_height * len(labels)}
    plot: Any = figure(title=title, **PLOT, **options)
    plot.title.update(text_font_size="15px", align="center")
    for axis in plot.axis:
        axis.update(axis_label_text_font_style="normal", major_label_text_font_size="12px")
        axis.update(minor_tick_line_color=None, major_tick_line_color=None)
    plot.ygrid.visible = False
    return plot


def _draw_intervals(
    plot: Any, data: dict[str, Any], tips: list[tuple[str, str]]
) -> ColumnDataSource:
    """Draw a dot for each value, on a line from `low` to `high`."""
    source = ColumnDataSource(data)
    plot.segment("low", "label", "high", "label", source=source, color="colour", width=3)
    plot.hover.renderers = [plot.scatter("value", "label", source=source, color="colour", size=12)]
    plot.hover.tooltips = tips
    return source


def _axis_labels(names: Sequence[object]) -> list[str]:
    """Shorten names for an axis, and number them if that makes two alike."""
    short = [
        text if len(text) <= _MAX_LABEL else f"{text[: _MAX_LABEL - 1]}…"
        for text in map(str, names)
    ]
    return short if len(set(short)) == len(short) else [f"{n}. {s}" for n, s in enumerate(short, 1)]


def _interval_end(row: Row, end: str, middle: str) -> float:
    """One end of a row's interval, or its `middle` column if it has no interval."""
    return float(row[middle] if row[end] is None else row[end])


def _with_interval(row: Row, middle: str) -> str:
    if row["low"] is None:
        return cell_text(row[middle])
    return f"{cell_text(row[middle])} ({cell_text(row['low'])} to {cell_text(row['high'])})"
