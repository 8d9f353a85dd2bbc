"""The bout so far: each dancer's Will and Heat, and the Distance."""

from collections.abc import Sequence
from typing import Any

from inglenook.basics.grammar import shortened
from inglenook.games.dance.picture import CHALK, COSTUMES, NIGHT
from inglenook.games.dance.translatable import _
from inglenook.games.dance.words import STANDING, STAT_NAMES
from inglenook.languages import translate
from inglenook.lines import Line
from inglenook.markup import Html, bdi
from inglenook.messages import layout
from inglenook_apps.kit.elements import data_table

_TURNS_SHOWN = 100
_PLACE_IN_FACTS = {"turn": 0, "will0": 2, "will1": 6, "heat0": 4, "heat1": 8, "distance": 1}


def columns(log: Sequence[Line]) -> dict[str, list[int | str]]:
    """The chart's data, with one row for each of the latest turns."""
    latest: dict[int | str, tuple[int | str, ...]] = {}
    for line in reversed(log):
        if line.tag == STANDING:
            latest.setdefault(line.facts[0], line.facts)  # a correction replaces its turn's row
            if len(latest) > _TURNS_SHOWN:
                break
    return {
        name: [facts[at] for facts in reversed(latest.values())]
        for name, at in _PLACE_IN_FACTS.items()
    }


def _series(name: str, stat: str) -> str:
    return layout("{name}: {stat}").format(name=name, stat=STAT_NAMES[stat])


def make(names: tuple[str, str]) -> Any:
    """An empty Bokeh chart, for `update` to fill."""
    from bokeh.core.properties import value
    from bokeh.models import ColumnDataSource
    from bokeh.models.annotations.legends import Legend, LegendItem
    from bokeh.plotting import figure

    source = ColumnDataSource(columns(()), name="bout")
    plot: Any = figure(height=320, sizing_mode="stretch_width", tools="", toolbar_location=None)
    bars = plot.vbar(x="turn", top="distance", width=0.8, source=source, color="#5b4880")
    items = []
    for who, (name, colour) in enumerate(zip(names, COSTUMES, strict=True)):
        drawn = {"x": "turn", "source": source, "color": colour}
        marks = plot.scatter(y=f"will{who}", marker=("circle", "square")[who], size=7, **drawn)
        will = plot.line(y=f"will{who}", line_width=3, **drawn)
        heat = plot.line(y=f"heat{who}", line_width=2, line_dash=("dashed", "dotted")[who], **drawn)
        short = shortened(name, 12)
        items += [(_series(short, "will"), [will, marks]), (_series(short, "heat"), [heat])]
    legend = Legend(
        items=[
            LegendItem(label=value(f"{translate(label)}  "), renderers=renderers)
            for label, renderers in (*items, (_("Distance"), [bars]))
        ],
        ncols=2,
        label_standoff=4,
        location="center",
        label_text_color=CHALK,
        background_fill_alpha=0,
        border_line_color=None,
    )
    plot.add_layout(legend, "below")
    plot.update(background_fill_color=NIGHT, border_fill_color=NIGHT, outline_line_color=None)
    plot.update(min_border=14)
    plot.xaxis.axis_label = translate(_("Turn"))
    for axis in plot.axis:
        axis.update(major_label_text_color=CHALK, axis_label_text_color=CHALK)
        axis.update(axis_line_color=CHALK, major_tick_line_color=CHALK, minor_tick_line_color=None)
        axis.ticker.min_interval = 1
    plot.grid.grid_line_alpha = 0.12
    return plot


def update(plot: Any, log: Sequence[Line]) -> None:
    plot.renderers[0].data_source.data = columns(log)


def table(log: Sequence[Line], names: tuple[str, str]) -> Html:
    """The chart's data as an HTML table."""
    stats = [(bdi(name), ": ", STAT_NAMES[stat]) for stat in ("will", "heat") for name in names]
    rows = zip(*columns(log).values(), strict=True)
    return data_table(_("The bout, turn by turn"), [_("Turn"), *stats, _("Distance")], rows)
