"""The Fate graph in Bokeh: everyone who has sailed, with whole trails to hover over."""

from dataclasses import dataclass
from typing import Any

from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import Fate, View
from inglenook.games.wine_dark_sea.picture.graph import FIELD, NIGHT, PALE, SHADES, fanned, tokens
from inglenook.games.wine_dark_sea.state import Character
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, TRACKS, Track
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import fates
from inglenook.languages import translate, translated
from inglenook.markup import Content, bdi
from inglenook_apps.kit.elements import data_table

_LINES_READ = 4000  # far more than an evening's log, and it keeps a redraw's cost level
_MARK = ("x", "y", "colour", "size", "alpha", "letter", "name", "fate", "when")


@dataclass(frozen=True)
class Stop:
    fate: Fate
    when: str


def trails(frame: Frame[View]) -> dict[tuple[str, str], list[Stop]]:
    """Every position that each character has held, by character and track."""
    found: dict[tuple[str, str], list[Stop]] = {}
    when: str = _("Ithaca")
    for line in frame.log[-_LINES_READ:]:
        if line.tag == "island":
            when = line.text
        elif line.tag == "fate":
            who, track, *numbers = line.facts
            old, new = Fate(*map(int, numbers[:2])), Fate(*map(int, numbers[2:]))
            stops = found.setdefault((str(who), str(track)), [Stop(old, _("At the start"))])
            stops.append(Stop(new, when))
    for each in frame.view.crew:
        for track in TRACKS:
            found.setdefault((each.id, track), [Stop(each.fate(track), _("At the start"))])
    return found


def make() -> Any:
    from bokeh.models import Column

    return Column(
        children=[_figure(track) for track in TRACKS],
        sizing_mode="stretch_width",
        styles={"background": NIGHT},
    )


def _figure(track: Track) -> Any:
    from bokeh.models import ColumnDataSource, HoverTool, Range1d
    from bokeh.models.annotations.geometry import BoxAnnotation
    from bokeh.plotting import figure

    plot: Any = figure(
        name=track,
        title=translate(fates.TRACK_NAMES[track]),
        height=330,
        sizing_mode="stretch_width",
        tools="pan,zoom_in,zoom_out,reset",
        active_drag=None,
        toolbar_location="above",
        x_range=Range1d(),
        y_range=Range1d(),
        x_axis_label=translate(_("Time, in islands")),
        y_axis_label=translate(_("Distance, in islands")),
        background_fill_color=FIELD,
        border_fill_color=NIGHT,
        outline_line_color=None,
    )
    plot.toolbar.logo = None
    plot.title.text_color = plot.grid.grid_line_color = PALE
    plot.grid.grid_line_alpha = 0.14
    for axis in plot.axis:
        axis.update(major_label_text_color=PALE, axis_label_text_color=PALE)
        axis.ticker.update(min_interval=1, num_minor_ticks=0, desired_num_ticks=8)
    shade = {"fill_color": SHADES[track], "fill_alpha": 0.45, "line_alpha": 0, "level": "underlay"}
    for edge in ("right", "top"):
        bounds: dict[str, Any] = {edge: 0.5, **shade}
        plot.add_layout(BoxAnnotation(**bounds))
    lines = ColumnDataSource(dict.fromkeys(("xs", "ys", "colour"), ()), name="trails")
    marks = ColumnDataSource(dict.fromkeys(_MARK, ()), name="marks")
    plot.multi_line("xs", "ys", color="colour", line_width=2, alpha=0.7, source=lines)
    discs = plot.scatter(
        "x", "y", size="size", fill_color="colour", line_color=NIGHT, alpha="alpha", source=marks
    )
    centred = {"text_align": "center", "text_baseline": "middle", "text_font_style": "bold"}
    plot.text("x", "y", "letter", text_color=NIGHT, text_font_size="12px", source=marks, **centred)
    tips: list[tuple[str, str]] = translated(
        [(_("Who"), "@name"), (fates.TRACK_NAMES[track], "@fate"), (_("When"), "@when")]
    )
    plot.add_tools(HoverTool(renderers=[discs], tooltips=tips))
    return plot


def update(figures: Any, frame: Frame[View]) -> None:
    crew, stops = frame.view.crew, trails(frame)
    marks = tokens(crew)
    for track, plot in zip(TRACKS, figures.children, strict=True):
        aside = fanned(crew, track)
        paths = [[stop.fate for stop in stops[each.id, track]] for each in crew]
        plot.select_one({"name": "trails"}).data = {
            "xs": [[fate.time for fate in path] for path in paths],
            "ys": [[fate.distance for fate in path] for path in paths],
            "colour": [marks[each.id].colour for each in crew],
        }
        past, present = [], []
        for each in crew:
            *earlier, last = stops[each.id, track]
            colour, (across, up) = marks[each.id].colour, aside[each.id]
            past += [
                (s.fate.time, s.fate.distance, colour, 9, 0.8, "", each.name, _score(s), s.when)
                for s in earlier
            ]
            spot = last.fate.time + across * 0.2, last.fate.distance + up * 0.3
            look = colour, 26 if each.id == ODYSSEUS else 20, 0.55 if each.gone else 1
            present.append(
                (*spot, *look, marks[each.id].letter, each.name, _score(last), _now(each))
            )
        columns = map(list, zip(*translated(past), *translated(present), strict=True))
        plot.select_one({"name": "marks"}).data = dict(zip(_MARK, columns, strict=True))
        values = [n for path in paths for fate in path for n in (fate.time, fate.distance)]
        low, high = min(0, *values) - 0.7, max(4, *values) + 0.7
        for span in (plot.x_range, plot.y_range):
            span.update(start=low, end=high, reset_start=low, reset_end=high)


def table(frame: Frame[View]) -> Content:
    stops = trails(frame)
    rows = (
        (
            bdi(each.name),
            *(" → ".join(str(stop.fate) for stop in stops[each.id, track]) for track in TRACKS),
            _now(each),
        )
        for each in frame.view.crew
    )
    head = (_("Who"), _("Mortality"), _("Wanderlust"), _("Now"))
    return data_table(_("Each position held, as time then distance"), head, rows)


def _score(stop: Stop) -> str:
    return _("{position} (score {score})").format(
        position=fates.position(stop.fate), score=stop.fate.score
    )


def _now(character: Character) -> str:
    return fates.EXITS[character.gone] if character.gone else _("Aboard")
